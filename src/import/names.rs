//! Picks the names out of the rows, leaving out headings, titles and notes.

use super::cell::{could_be_name, name_in, unlisted};
use super::layout::Layout;
use super::vocabulary::{heading, is_team_label, is_title};
use super::{Known, Row, Use, Warning};

const LONGEST_NAME: usize = 80;
/// A total or a note is looked for in this many rows at the bottom.
const FOOTER_ROWS: usize = 3;

pub struct Found<'a> {
    pub row: usize,
    pub name: String,
    /// What the file calls this player's team. Empty if it gives none.
    pub label: &'a str,
}

pub fn find_names<'a>(rows: &'a [Row], layout: &Layout, known: &Known, warnings: &mut Vec<Warning>) -> Vec<Found<'a>> {
    let headings = layout.headings.map(|place| &rows[place]);
    let (mut found, mut group) = (Vec::new(), "");
    for ((place, row), group_heading) in rows.iter().enumerate().zip(group_headings(rows, known)) {
        if let Some(label) = group_heading {
            group = label;
            continue;
        }
        let is_below_headings = layout.headings.is_none_or(|headings| place > headings);
        let repeats_headings = headings.is_some_and(|headings| headings.cells == row.cells);
        if !is_below_headings || repeats_headings {
            continue;
        }
        let is_at_top = found.is_empty() && headings.is_none();
        let is_at_bottom = place + FOOTER_ROWS >= rows.len();
        if (is_at_top || is_at_bottom) && is_title_or_note(rows, place, layout) {
            let title = row.filled().next().unwrap_or_default().into();
            warnings.push(Warning::TitleLeftOut { row: row.number, title });
            continue;
        }
        found.extend(checked(names_in(row, layout, headings, group), row, warnings));
    }
    found
}

/// For each row, its text if it heads a team's names. A lone "Blue" could be a child, so one word counts as a heading
/// only if it has a colon or the list has another team's heading.
fn group_headings<'a>(rows: &'a [Row], known: &Known) -> Vec<Option<&'a str>> {
    let lone_cells = || rows.iter().filter_map(Row::lone_cell);
    let ends_in_colon = |cell: &str| cell.ends_with(':') && heading(cell).is_none();
    let several_labels = lone_cells().filter(|cell| is_team_label(cell, known)).count() > 1;
    let several_colons = lone_cells().filter(|cell| ends_in_colon(cell)).count() > 1;
    let heads_group = |cell: &&str| {
        if is_team_label(cell, known) {
            several_labels || cell.contains([':', ' '])
        } else {
            several_colons && ends_in_colon(cell)
        }
    };
    rows.iter().map(|row| row.lone_cell().filter(heads_group)).collect()
}

fn is_title_or_note(rows: &[Row], place: usize, layout: &Layout) -> bool {
    let row = &rows[place];
    let is_total = is_title(row.cell(0)) && !row.filled().skip(1).any(could_be_name);
    let is_note = |cell: &str| {
        is_title(cell)
            || (place == 0 && starts_with_title_above_bullets(rows))
            || (layout.columns.len() > 1 && !could_be_name(cell))
    };
    is_total || row.lone_cell().is_some_and(is_note)
}

/// Three rows in four have a bullet or a number, and the first has none.
fn starts_with_title_above_bullets(rows: &[Row]) -> bool {
    let has_bullet = |row: &Row| unlisted(row.cell(0)) != row.cell(0);
    let bulleted = rows.iter().filter(|row| has_bullet(row)).count();
    rows.len() > 3 && 4 * bulleted >= 3 * rows.len() && !has_bullet(&rows[0])
}

/// `group` is the team's heading that the row stands under, which counts if the row itself names no team.
fn names_in<'a>(row: &'a Row, layout: &Layout, headings: Option<&'a Row>, group: &'a str) -> Vec<Found<'a>> {
    let name_at = |column| name_in(row.cell(column));
    let heading_at = |column| headings.map_or("", |headings| headings.cell(column));
    let mut team_cells = layout.columns_of(Use::Team).map(|column| row.cell(column));
    let label = team_cells.find(|cell| !cell.is_empty()).unwrap_or(group);

    let whole = layout.columns_of(Use::Name).map(|column| (name_at(column), label));
    let under_team = layout.columns_of(Use::TeamList).map(|column| (name_at(column), heading_at(column)));
    let parts: Vec<_> =
        layout.columns_of(Use::FirstName).chain(layout.columns_of(Use::LastName)).map(name_at).collect();
    let joined = (parts.join(" ").trim().to_owned(), label);

    let names = whole.chain(under_team).chain([joined]).filter(|(name, _)| name.chars().any(char::is_alphabetic));
    names.map(|(name, label)| Found { row: row.number, name, label }).collect()
}

/// Those of a row's names that can be used, with a warning for whatever the leader should look at.
fn checked<'a>(mut names: Vec<Found<'a>>, row: &Row, warnings: &mut Vec<Warning>) -> Vec<Found<'a>> {
    // A numbered place that nobody signed up for is not worth a warning.
    let has_only_numbers = row.filled().all(|cell| cell.parse::<u16>().is_ok());
    if names.is_empty() && !has_only_numbers {
        warnings.push(Warning::NoName { row: row.number });
    }
    if row.filled().any(has_ignored_quote) {
        warnings.push(Warning::IgnoredQuote { row: row.number });
    }
    names.retain(|Found { row, name, .. }| {
        if name.chars().count() > LONGEST_NAME {
            warnings.push(Warning::NameTooLong { row: *row });
            return false;
        }
        if has_lost_letters(name) {
            warnings.push(Warning::LostLetters { row: *row, name: name.clone() });
        }
        if name.contains([',', ';', '(', '&']) {
            warnings.push(Warning::KeptAsOneName { row: *row, name: name.clone() });
        }
        true
    });
    names
}

/// In CSV a quote counts only straight after the separator. After a space it stays in the cell, and the text that it was
/// meant to hold together is split.
fn has_ignored_quote(cell: &str) -> bool {
    cell.strip_prefix('"').is_some_and(|rest| !rest.contains('"'))
}

/// A letter that an encoding lacks is saved as "?" or U+FFFD, and UTF-8 that was read as Windows-1252 has "Ã©" for "é".
fn has_lost_letters(name: &str) -> bool {
    name.contains(['\u{fffd}', '?']) || (name.contains('Ã') && name.chars().any(char::is_lowercase))
}
