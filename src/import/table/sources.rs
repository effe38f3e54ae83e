//! The places in a table where names could be: a column of whole names, or first names with their surnames.

use std::cmp::Reverse;

use super::heading_rows::Table;
use super::names::NameColumns;
use crate::import::question::MOST_CHOICES;
use crate::import::row::Cells;
use crate::import::text::{Holds, Whose, Words, could_be_name, is_data, is_full_name, is_nobody, is_proper_name};

/// From left to right. `taken` is a column that is known to hold something else.
pub fn find(table: &Table, taken: Option<usize>) -> Vec<NameColumns> {
    let meaning = |column: usize| table.headings.meaning(column);
    let found = (0..table.columns.len()).filter(|&column| Some(column) != taken && has_names(table, column));
    let mut free: Vec<usize> = found.take(4 * MOST_CHOICES).collect();
    // Words in small letters under an unknown heading count only when there is nothing better.
    let is_plain = |column: usize| meaning(column).is_known() || table.columns[column].mostly(is_proper_name);
    if free.iter().any(|&column| is_plain(column) && meaning(column).whose >= Whose::Unsaid) {
        free.retain(|&column| is_plain(column));
    }
    let is_headed = free.iter().any(|&column| meaning(column).has_names() && meaning(column).whose > Whose::Adults);
    let lasts: Vec<usize> = free.extract_if(.., |column| meaning(*column).holds == Holds::LastNames).collect();
    let is_half =
        |&column: &usize| table.headings.team(column).is_empty() && !table.columns[column].mostly(is_full_name);
    let halves =
        |holds| free.iter().copied().filter(|&column| meaning(column).holds == holds).filter(is_half).collect();
    let [plain, unknown]: [Vec<usize>; 2] = [Holds::WholeNames, Holds::Unknown].map(halves);

    // First names choose their surname first, and siblings can share one. Beside "Apellido", "Nombre" is a first name too.
    free.sort_by_key(|&column| (meaning(column).holds != Holds::FirstNames, Reverse(meaning(column).whose)));
    let mut sources: Vec<(usize, Vec<usize>)> = Vec::new();
    for column in free {
        let used: Vec<usize> = sources.iter().flat_map(|(_, last)| last.clone()).collect();
        let is_first = meaning(column).holds == Holds::FirstNames;
        let open: Vec<usize> = lasts.iter().copied().filter(|last| is_first || !used.contains(last)).collect();
        let mut last = if meaning(column).has_names() { surnames(table, column, &open) } else { Vec::new() };
        if is_first && last.is_empty() {
            // Beside "Vorname", "Name" is the surname. A column with an unknown heading may be, so the leader is asked.
            last = surnames(table, column, &plain);
            let near = unknown.iter().filter(|other| other.abs_diff(column) < 3);
            sources.extend(near.map(|&other| (column, vec![other])));
        } else if !is_headed && unknown.contains(&column) && unknown.contains(&(column + 1)) {
            // With no heading to go by, two columns of single words side by side are one name.
            last = vec![column + 1];
        }
        if !used.contains(&column) {
            sources.push((column, last));
        }
    }
    if sources.is_empty() {
        sources.extend(lasts.iter().map(|&last| (last, Vec::new())));
    }
    sources.sort();
    sources.into_iter().map(|(first, last)| NameColumns::new(table, vec![first], last)).collect()
}

/// The nearest surname that is the same person's, or else nobody's in particular, as a family's is. A particle, or a second
/// surname as Spanish names have, comes with it.
fn surnames(table: &Table, first: usize, among: &[usize]) -> Vec<usize> {
    let meaning = |column: usize| table.headings.meaning(column);
    let whose = meaning(first).whose;
    let fitting = among.iter().copied().filter(|&other| [whose, Whose::Unsaid].contains(&meaning(other).whose));
    let surnames_lead = (0..*among.first().unwrap_or(&0)).all(|column| meaning(column).holds != Holds::FirstNames);
    let distance =
        |&other: &usize| (meaning(other).whose != whose, other.abs_diff(first), (other < first) != surnames_lead);
    let Some(last) = fitting.min_by_key(distance) else { return Vec::new() };
    let is_beside = |&other: &usize| {
        let mut between = other.min(last) + 1..other.max(last);
        let is_alike = meaning(other).holds == Holds::LastNames && meaning(other).whose == meaning(last).whose;
        other == last || is_alike && between.len() < 2 && !between.any(|column| meaning(column).has_names())
    };
    among.iter().copied().filter(is_beside).collect()
}

/// The less that the heading says of names, the more the cells must look like them.
fn has_names(table: &Table, column: usize) -> bool {
    let heading = table.headings.meaning(column);
    let cells = Cells(table.columns[column].0.iter().copied().filter(|cell| !is_nobody(cell)).collect());
    let look_like = |is_name: fn(&str) -> bool| {
        cells.vary() && cells.mostly(|cell| is_name(cell) && !Words::of(cell).are_all_known())
    };
    let is_team_list = !table.headings.team(column).is_empty();
    match heading.holds {
        Holds::WholeNames | Holds::FirstNames | Holds::LastNames => {
            cells.mostly(|cell| !is_data(cell)) && (heading.says_name && heading.is_clear || cells.vary())
        }
        Holds::Unknown | Holds::Teams if is_team_list => cells.vary() && cells.mostly(|cell| !is_data(cell)),
        Holds::Unknown => look_like(could_be_name),
        Holds::Details | Holds::Teams | Holds::Groups => {
            (!heading.is_clear || heading.whose == Whose::Children)
                && look_like(if heading.says_name { is_proper_name } else { is_full_name })
        }
    }
}
