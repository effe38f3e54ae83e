//! The players that were read, with warnings about what was left out or is in doubt.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::layout::Layout;
use super::names::{Found, find_names};
use super::teams::{fill_merged_cells, teams_of};
use super::{Known, Row, Unreadable, Use, Warning};
use crate::rules::{MOST_PLAYERS, Team};

const LONGEST_SAMPLE: usize = 40;
const MOST_WARNINGS: usize = 30;
const MOST_ROWS_NAMED: usize = 5;

#[derive(Debug)]
pub struct Draft {
    pub players: Vec<DraftPlayer>,
    pub warnings: Vec<Warning>,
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
        mut warnings: Vec<Warning>,
    ) -> Result<Draft, Unreadable> {
        let mut found = find_names(rows, layout, known, &mut warnings);
        if found.len() > MOST_PLAYERS {
            return Err(Unreadable::TooManyPlayers);
        }
        fill_merged_cells(&mut found, layout);
        let teams = teams_of(&found, known, &mut warnings);
        warn_of_namesakes(&found, known, &mut warnings);
        if warnings.len() > MOST_WARNINGS {
            let count = warnings.split_off(MOST_WARNINGS).len();
            warnings.push(Warning::More { count });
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

fn warn_of_namesakes(found: &[Found], known: &Known, warnings: &mut Vec<Warning>) {
    let mut by_name: BTreeMap<String, Vec<&Found>> = BTreeMap::new();
    found.iter().for_each(|found| by_name.entry(found.name.to_lowercase()).or_default().push(found));
    let on_roster: Vec<String> = known.players.iter().map(|name| name.to_lowercase()).collect();
    for (lowercase, namesakes) in by_name {
        let name = namesakes[0].name.clone();
        if namesakes.len() > 1 {
            let rows = namesakes.iter().take(MOST_ROWS_NAMED).map(|found| found.row).collect();
            warnings.push(Warning::Namesakes { name, count: namesakes.len(), rows });
        } else if on_roster.contains(&lowercase) {
            warnings.push(Warning::AlreadyOnRoster { row: namesakes[0].row, name });
        }
    }
}
