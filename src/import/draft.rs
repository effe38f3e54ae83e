//! The players that were read, with warnings about what was left out or is in doubt.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::layout::Layout;
use super::names::{Found, find_names};
use super::teams::{fill_merged_cells, teams_of};
use super::{Known, Row, Unreadable, Use};
use crate::rules::{MOST_PLAYERS, Team, listed};

const LONGEST_SAMPLE: usize = 40;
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

impl Draft {
    pub(super) fn of(
        rows: &[Row],
        layout: &Layout,
        known: &Known,
        mut warnings: Vec<String>,
    ) -> Result<Draft, Unreadable> {
        let mut found = find_names(rows, layout, known, &mut warnings);
        if found.len() > MOST_PLAYERS {
            return Err(Unreadable::too_many());
        }
        fill_merged_cells(&mut found, layout);
        let teams = teams_of(&found, known, &mut warnings);
        warn_of_namesakes(&found, known, &mut warnings);
        if warnings.len() > MOST_WARNINGS {
            let more = warnings.split_off(MOST_WARNINGS).len();
            warnings.push(format!("There are {more} more like these."));
        }
        let players =
            found.into_iter().zip(teams).map(|(found, team)| DraftPlayer { name: found.name, team }).collect();
        Ok(Draft { players, warnings, columns: describe_columns(rows, layout) })
    }
}

fn describe_columns(rows: &[Row], layout: &Layout) -> Vec<Column> {
    let body = &rows[layout.headings.map_or(0, |place| place + 1)..];
    let short = |text: &str| text.chars().take(LONGEST_SAMPLE).collect();
    let column = |(place, &used_as): (usize, &Use)| Column {
        heading: short(layout.headings.map_or("", |row| rows[row].cell(place))),
        sample: short(body.iter().map(|row| row.cell(place)).find(|cell| !cell.is_empty()).unwrap_or_default()),
        used_as,
    };
    layout.columns.iter().enumerate().map(column).collect()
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
