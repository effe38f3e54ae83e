//! Puts a row's names together from its cells: first and last, "Last, First", and several children in one cell.

use super::heading_rows::Table;
use crate::import::Use;
use crate::import::row::Row;
use crate::import::text::{
    Sense, Words, capitalised_words, is_data, is_full_name, is_nobody, is_proper_name, name_in, pieces, without_remarks,
};

const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// Where one child's name is in each row.
#[derive(Debug, Clone)]
pub struct NameColumns {
    /// The whole name, or the first names.
    pub first: Vec<usize>,
    /// Surnames, after their particles.
    pub last: Vec<usize>,
    /// Most cells are like "Marsh, Ivy".
    has_surname_first: bool,
    /// "Ivy, Kit" is two children.
    lists_children: bool,
    /// The heading asks for an age too, so "Ivy 9" is Ivy.
    has_ages: bool,
}

impl NameColumns {
    pub(super) fn new(table: &Table, first: Vec<usize>, mut last: Vec<usize>) -> NameColumns {
        last.sort_by_key(|&column| table.columns[column].mostly(is_proper_name));
        let column = *first.iter().chain(&last).next().unwrap_or(&0);
        let cells = &table.columns[column];
        let has_surname_first = last.is_empty()
            && cells.mostly(|cell| surname_first(cell).is_some())
            && !cells.0.iter().all(|cell| cell.split(',').all(is_full_name));
        let lists_children = !last.is_empty() || table.headings.meaning(column).is_plural;
        let has_ages = Words::of(table.headings.text(column)).any(&[Sense::Age]);
        NameColumns { first, last, has_surname_first, lists_children, has_ages }
    }

    /// From the leader's own choice. Several pairs of first and last names are several children.
    pub(super) fn from_uses(table: &Table, uses: &[Use]) -> Vec<NameColumns> {
        let used_as = |wanted: Use| (0..uses.len()).filter(|&column| uses[column] == wanted).collect::<Vec<_>>();
        let (firsts, lasts) = (used_as(Use::FirstName), used_as(Use::LastName));
        let children = firsts.len().min(lasts.len()).max(usize::from(firsts.len() + lasts.len() > 0));
        let share =
            |all: &[usize], child| all[child * all.len() / children..(child + 1) * all.len() / children].to_vec();
        let in_parts = (0..children).map(|child| (share(&firsts, child), share(&lasts, child)));
        let whole = used_as(Use::Name).into_iter().chain(used_as(Use::TeamList)).map(|column| (vec![column], vec![]));
        whole.chain(in_parts).map(|(first, last)| NameColumns::new(table, first, last)).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.first.iter().chain(&self.last).copied()
    }

    /// The column that its heading and its team are taken from.
    pub fn column(&self) -> usize {
        self.all().next().unwrap_or(0)
    }

    pub fn names_in(&self, row: &Row) -> Vec<String> {
        let joined = |columns: &[usize], clean: fn(&str) -> String| {
            let cells =
                columns.iter().map(|&column| row.cell(column)).filter(|cell| !is_nobody(cell) && !is_data(cell));
            cells.map(clean).collect::<Vec<_>>().join(" ")
        };
        let first = joined(&self.first, if self.has_ages { without_ages } else { without_remarks });
        let last = joined(&self.last, name_in);
        let names = match surname_first(&first).filter(|_| self.has_surname_first) {
            Some((surname, rest)) => split(&rest, false).iter().map(|name| format!("{name} {surname}")).collect(),
            None => with_shared_surname(split(&first, self.lists_children)),
        };
        // A surname that was typed in both columns is wanted once.
        let whole = |name: &String| format!("{} {last}", name.trim_end_matches(&format!(" {last}"))).trim().to_owned();
        names.iter().map(whole).filter(|name| !name.is_empty()).collect()
    }
}

fn without_ages(cell: &str) -> String {
    let is_age = |word: &str| word.starts_with(char::is_numeric) || Words::of(word).only(&[Sense::Age]);
    without_remarks(cell).split(' ').map(|word| if is_age(word) { "," } else { word }).collect::<Vec<_>>().join(" ")
}

/// The two parts of "Marsh, Ivy", but not of "Sam Jones, Jr.".
fn surname_first(cell: &str) -> Option<(String, String)> {
    let name = name_in(cell);
    let (surname, rest) = name.split_once(", ").filter(|(_, rest)| !rest.contains(','))?;
    (!SUFFIXES.contains(&rest.trim_end_matches('.').to_lowercase().as_str())).then(|| (surname.into(), rest.into()))
}

/// The children in one cell. After a name, a piece that is not written as one is a remark.
fn split(cell: &str, at_commas: bool) -> Vec<String> {
    let mut all = pieces(cell, true);
    if all.len() < 2 {
        return vec![name_in(cell)];
    }
    all.retain(|piece| is_proper_name(piece));
    // Two pieces may be one name: "Marsh, Ivy", "Sam Jones, Jr." or "José Ortega y Gasset".
    let is_one_name = matches!(&all[..], [one, other] if !at_commas && pieces(cell, false).len() == 1
        && !is_full_name(other) && (cell.contains(',') || is_full_name(one)));
    let starts_with_name = all.first().is_some_and(|first| cell.trim().starts_with(name_in(first).as_str()));
    if is_one_name || !starts_with_name {
        vec![name_in(cell)]
    } else {
        all.iter().map(|piece| name_in(piece)).collect()
    }
}

/// "Ivy and Kit Marsh" are both Marsh.
fn with_shared_surname(mut names: Vec<String>) -> Vec<String> {
    if let Some((last, others)) = names.split_last_mut()
        && let Some((_, surname)) = last.split_once(' ').filter(|_| is_full_name(last))
        && others.iter().all(|name| capitalised_words(name) == 1)
    {
        others.iter_mut().for_each(|name| *name = format!("{name} {surname}"));
    }
    names
}
