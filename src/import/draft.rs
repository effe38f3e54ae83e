//! Picks the players out of the rows, and says what was left out or is in doubt.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::cell::{could_be_name, name_in, unlisted};
use super::layout::Layout;
use super::vocabulary::{heading, is_team_label, is_title, same_label, team};
use super::{Known, Row, Unreadable, Use};
use crate::rules::{MOST_PLAYERS, Team, listed};

const LONGEST_NAME: usize = 80;
const MOST_WARNINGS: usize = 30;

#[derive(Debug, Serialize, ToSchema)]
pub struct Draft {
    pub players: Vec<DraftPlayer>,
    pub warnings: Vec<String>,
    /// For choosing which column is which.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<Column>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DraftPlayer {
    pub name: String,
    pub team: Option<Team>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Column {
    heading: String,
    sample: String,
    #[serde(rename = "use")]
    used_as: Use,
}

/// A name, and the words that the file has for its team.
struct Found<'a> {
    row: usize,
    name: String,
    label: &'a str,
}

impl Draft {
    pub(super) fn of(
        rows: &[Row],
        layout: &Layout,
        known: &Known,
        mut warnings: Vec<String>,
    ) -> Result<Draft, Unreadable> {
        let mut found = find(rows, layout, known, &mut warnings);
        if found.len() > MOST_PLAYERS {
            return Err(Unreadable::too_many());
        }
        fill_down(&mut found, layout);
        let teams = teams_of(&found, known, &mut warnings);
        warn_of_namesakes(&found, known, &mut warnings);
        if warnings.len() > MOST_WARNINGS {
            let more = warnings.split_off(MOST_WARNINGS).len();
            warnings.push(format!("There are {more} more like these."));
        }
        let players =
            found.into_iter().zip(teams).map(|(found, team)| DraftPlayer { name: found.name, team }).collect();
        let body = &rows[layout.headings.map_or(0, |place| place + 1)..];
        let short = |text: &str| text.chars().take(40).collect();
        let column = |(place, &used_as): (usize, &Use)| Column {
            heading: short(layout.headings.map_or("", |row| rows[row].cell(place))),
            sample: short(body.iter().map(|row| row.cell(place)).find(|cell| !cell.is_empty()).unwrap_or_default()),
            used_as,
        };
        Ok(Draft { players, warnings, columns: layout.columns.iter().enumerate().map(column).collect() })
    }
}

fn lone_cell(row: &Row) -> Option<&str> {
    row.filled().next().filter(|_| row.filled().count() == 1)
}

/// Whether each row heads a team's names. One child called Blue is no heading, so it takes two, or a colon.
fn group_headings(rows: &[Row], known: &Known) -> Vec<bool> {
    let lone = || rows.iter().filter_map(lone_cell);
    let several = |test: &dyn Fn(&str) -> bool| lone().filter(|cell| test(cell)).count() > 1;
    let is_label = |cell: &str| is_team_label(cell, known);
    let has_colon = |cell: &str| cell.ends_with(':') && heading(cell).is_none();
    let (labels, colons) = (several(&is_label), several(&has_colon));
    let heads =
        |cell: &str| if is_label(cell) { labels || cell.contains([':', ' ']) } else { colons && has_colon(cell) };
    rows.iter().map(|row| lone_cell(row).is_some_and(heads)).collect()
}

fn find<'a>(rows: &'a [Row], layout: &Layout, known: &Known, warnings: &mut Vec<String>) -> Vec<Found<'a>> {
    let headings = layout.headings.map(|place| &rows[place]);
    let places = |wanted: Use| {
        layout.columns.iter().enumerate().filter(move |(_, used)| **used == wanted).map(|(place, _)| place)
    };
    let is_listed = |row: &Row| unlisted(row.cell(0)) != row.cell(0);
    let mostly_listed = 4 * rows.iter().filter(|row| is_listed(row)).count() >= 3 * rows.len() && rows.len() > 3;
    let (mut found, mut group) = (Vec::new(), "");

    for ((place, row), heads_group) in rows.iter().enumerate().zip(group_headings(rows, known)) {
        if heads_group {
            group = lone_cell(row).unwrap_or_default();
            continue;
        }
        if layout.headings.is_some_and(|headings| place <= headings)
            || headings.is_some_and(|headings| headings.cells == row.cells)
        {
            continue;
        }
        let at_an_end = (found.is_empty() && headings.is_none()) || place + 3 >= rows.len();
        let is_remark = |cell: &str| {
            is_title(cell)
                || (mostly_listed && place == 0 && !is_listed(row))
                || (layout.columns.len() > 1 && !could_be_name(cell))
        };
        let is_total = is_title(row.cell(0)) && !row.filled().skip(1).any(could_be_name);
        if at_an_end && (is_total || lone_cell(row).is_some_and(is_remark)) {
            warnings.push(format!(
                "Row {} was left out, as it looks like a title or a note: “{}”.",
                row.number,
                row.filled().next().unwrap_or_default()
            ));
            continue;
        }

        let label = places(Use::Team).map(|place| row.cell(place)).find(|cell| !cell.is_empty()).unwrap_or(group);
        let parts: Vec<String> =
            places(Use::FirstName).chain(places(Use::LastName)).map(|place| name_in(row.cell(place))).collect();
        let whole = places(Use::Name).map(|place| (name_in(row.cell(place)), label));
        let by_team =
            places(Use::TeamList).map(|place| (name_in(row.cell(place)), headings.map_or("", |row| row.cell(place))));
        let names = whole.chain(by_team).chain([(parts.join(" ").trim().to_owned(), label)]);
        let names: Vec<_> = names.filter(|(name, _)| name.chars().any(char::is_alphabetic)).collect();
        if names.is_empty() && row.filled().any(|cell| cell.parse::<u16>().is_err()) {
            warnings.push(format!("Row {} has no name, and was left out.", row.number));
        }
        for (name, label) in names {
            if name.chars().count() > LONGEST_NAME {
                warnings.push(format!(
                    "Row {} is too long for a name, and was left out. Put one name on each line.",
                    row.number
                ));
                continue;
            }
            if name.contains(['\u{fffd}', '?']) || name.contains("Ã") && name.chars().any(char::is_lowercase) {
                warnings
                    .push(format!("Row {}: “{name}” seems to have lost some letters when it was saved.", row.number));
            }
            if name.contains([',', ';', '(', '&']) {
                warnings.push(format!("Row {}: “{name}” is kept as one name, just as it was typed.", row.number));
            }
            found.push(Found { row: row.number, name, label });
        }
    }
    found
}

/// Merged cells name each team once, beside its first player.
fn fill_down(found: &mut [Found], layout: &Layout) {
    let labelled: Vec<usize> = (0..found.len()).filter(|&place| !found[place].label.is_empty()).collect();
    if let [0, second] = labelled[..]
        && layout.columns.contains(&Use::Team)
        && (2..found.len() - 1).contains(&second)
        && !same_label(found[0].label, found[second].label)
    {
        (1..found.len()).filter(|&place| place != second).for_each(|place| found[place].label = found[place - 1].label);
    }
}

fn teams_of(found: &[Found], known: &Known, warnings: &mut Vec<String>) -> Vec<Option<Team>> {
    let mut strange: Vec<&str> = Vec::new();
    for Found { label, .. } in
        found.iter().filter(|found| !found.label.is_empty() && team(found.label, known).is_none())
    {
        if strange.len() < 3 && !strange.iter().any(|other| same_label(other, label)) {
            strange.push(label);
        }
    }
    // Two teams under other names are still two teams. "B" and "R" are taken at their word.
    let two_others = strange.len() == 2 && found.iter().all(|found| team(found.label, known).is_none());
    if two_others {
        strange.sort_by_key(|label| (!label.eq_ignore_ascii_case("r"), label.to_lowercase()));
        let [red, blue] = Team::BOTH.map(|team| known.teams[team].first().map_or(team.id(), String::as_str));
        let [one, other] = [strange[0], strange[1]].map(|label| label.trim_end_matches(':'));
        warnings.push(format!("“{one}” was read as {red}, and “{other}” as {blue}."));
    }
    let team_of = |found: &Found| {
        let other = || strange.iter().zip(Team::BOTH).find(|(label, _)| two_others && same_label(label, found.label));
        let team = team(found.label, known).or_else(|| other().map(|(_, team)| team));
        if team.is_none() && found.label.chars().any(char::is_alphanumeric) {
            warnings.push(format!(
                "Row {}: “{}” is not one of the two teams, so {} has none yet.",
                found.row, found.label, found.name
            ));
        }
        team
    };
    found.iter().map(team_of).collect()
}

fn warn_of_namesakes(found: &[Found], known: &Known, warnings: &mut Vec<String>) {
    let mut by_name: BTreeMap<String, Vec<&Found>> = BTreeMap::new();
    found.iter().for_each(|found| by_name.entry(found.name.to_lowercase()).or_default().push(found));
    let on_roster: Vec<String> = known.players.iter().map(|name| name.to_lowercase()).collect();
    for (name, namesakes) in by_name {
        let (shown, rows) = (&namesakes[0].name, listed(namesakes.iter().take(5).map(|found| found.row)));
        if namesakes.len() > 1 {
            warnings.push(format!(
                "{shown} is there {} times, in rows {rows}. All are kept: add an initial to tell them apart.",
                namesakes.len()
            ));
        } else if on_roster.contains(&name) {
            warnings.push(format!("Row {rows}: {shown} is on the roster already, and would be added again."));
        }
    }
}
