//! Works out which column is which, from the headings if there are any and otherwise from the cells.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cell::could_be_name;
use super::vocabulary::{heading, is_team_label, same_label, team};
use super::{Known, Row, Warning};

/// A title and some notes can come above the headings.
const HEADINGS_WITHIN: usize = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    Nothing,
    Name,
    FirstName,
    LastName,
    Team,
    /// Names, on the team that heads the column.
    TeamList,
}

#[derive(Debug)]
pub struct Layout {
    /// The place of the row of headings among the rows.
    pub headings: Option<usize>,
    pub columns: Vec<Use>,
}

impl Layout {
    pub fn of(rows: &[Row], known: &Known, chosen: Option<Vec<Use>>, warnings: &mut Vec<Warning>) -> Layout {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let candidates = rows.iter().take(HEADINGS_WITHIN).enumerate();
        let headed = candidates.filter_map(|(place, row)| Some((place, by_headings(row, known)?)));
        // A title can be the one word "Players", so of the rows that could be headings, the fullest is taken.
        let headed = headed.rev().max_by_key(|(place, _)| rows[*place].filled().count());
        let headings = headed.as_ref().map(|(place, _)| *place);
        let mut layout = match (chosen, headed) {
            (Some(columns), _) => {
                let first_row =
                    columns.contains(&Use::TeamList).then(|| rows.iter().position(|row| row.filled().count() > 1));
                Layout { headings: headings.or(first_row.flatten()), columns }
            }
            (None, Some((place, mut columns))) => {
                columns.resize(width, Use::Nothing);
                find_team_column(&rows[place + 1..], known, &mut columns);
                Layout { headings, columns }
            }
            (None, None) => by_cells(rows, width, known, warnings),
        };
        layout.columns.resize(width, Use::Nothing);
        layout
    }

    pub fn columns_of(&self, wanted: Use) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&column| self.columns[column] == wanted)
    }
}

/// The columns' uses, if this row can be read as their headings.
fn by_headings(row: &Row, known: &Known) -> Option<Vec<Use>> {
    column_per_team(row, known).or_else(|| name_columns(row))
}

/// Headings such as "Red, Blue".
fn column_per_team(row: &Row, known: &Known) -> Option<Vec<Use>> {
    let labels: Vec<&str> = row.filled().filter(|cell| is_team_label(cell, known)).collect();
    let has_several_teams = labels.iter().any(|label| !same_label(label, labels[0]));
    let has_name_heading = row.filled().any(|cell| heading(cell) == Some(Use::Name));
    let use_of = |cell: &String| if is_team_label(cell, known) { Use::TeamList } else { Use::Nothing };
    (has_several_teams && !has_name_heading).then(|| row.cells.iter().map(use_of).collect())
}

/// Headings such as "Name, Team" or "First name, Surname".
fn name_columns(row: &Row) -> Option<Vec<Use>> {
    let mut columns: Vec<Use> = row.cells.iter().map(|cell| heading(cell).unwrap_or(Use::Nothing)).collect();
    // Beside "Vorname", "Name" is the surname, and beside "Apellido", "Nombre" is the first name.
    let plain_name = match (columns.contains(&Use::FirstName), columns.contains(&Use::LastName)) {
        (true, true) => Use::Nothing,
        (true, false) if row.filled().any(|cell| cell.to_lowercase().contains("full")) => Use::Name,
        (true, false) => Use::LastName,
        (false, true) => Use::FirstName,
        (false, false) => Use::Name,
    };
    // Only the first column of each use is read.
    let mut seen = Vec::new();
    for column in &mut columns {
        let meant = match *column {
            Use::Name => plain_name,
            Use::FirstName if plain_name == Use::Name => Use::Nothing,
            other => other,
        };
        *column = if seen.contains(&meant) { Use::Nothing } else { meant };
        seen.push(meant);
    }
    columns.iter().any(|column| matches!(column, Use::Name | Use::FirstName | Use::LastName)).then_some(columns)
}

/// Whether more than half of a column's filled cells pass the test.
fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * cells().filter(|cell| test(cell)).count() > cells().count()
}

/// If no column gives the teams yet, takes the first unused one that mostly names them.
fn find_team_column(rows: &[Row], known: &Known, columns: &mut [Use]) {
    if !columns.contains(&Use::Team) && !columns.contains(&Use::TeamList) {
        let holds_teams = |&column: &usize| {
            columns[column] == Use::Nothing && mostly(rows, column, |cell| team(cell, known).is_some())
        };
        if let Some(column) = (0..columns.len()).find(holds_teams) {
            columns[column] = Use::Team;
        }
    }
}

fn by_cells(rows: &[Row], width: usize, known: &Known, warnings: &mut Vec<Warning>) -> Layout {
    if width == 1 {
        return Layout { headings: None, columns: vec![Use::Name] };
    }
    // A first row with any known heading, such as "Prenume, Email", is taken as headings and not as a player.
    let headings = rows
        .iter()
        .position(|row| row.filled().count() > 1)
        .filter(|&place| rows[place].filled().any(|cell| heading(cell).is_some() && !cell.contains('@')));
    let rows = &rows[headings.map_or(0, |place| place + 1)..];
    let mut columns = vec![Use::Nothing; width];
    find_team_column(rows, known, &mut columns);
    let names: Vec<usize> =
        (0..width).filter(|&column| columns[column] == Use::Nothing && mostly(rows, column, could_be_name)).collect();
    let single_words = |column| mostly(rows, column, |cell| !super::cell::unlisted(cell).contains(' '));
    let capitals = |column| mostly(rows, column, |cell| !cell.starts_with(char::is_lowercase));
    match names[..] {
        [] => {}
        [only] => columns[only] = Use::Name,
        [first, last]
            if last == first + 1 && single_words(first) && single_words(last) && capitals(last) == capitals(first) =>
        {
            (columns[first], columns[last]) = (Use::FirstName, Use::LastName);
            warnings.push(Warning::GuessedFirstAndLastName);
        }
        [_, _, _, ..] if names.len() == width && headings.is_none() && names.iter().all(|&column| capitals(column)) => {
            columns.fill(Use::Name);
            warnings.push(Warning::GuessedAllColumnsAreNames);
        }
        [first, ..] => {
            columns[first] = Use::Name;
            warnings.push(Warning::GuessedNameColumn { column: first + 1 });
        }
    }
    Layout { headings, columns }
}
