//! The players that were read, the rows that were left out, and what is in doubt.

mod entries;
mod roster;
mod teams;
mod warnings;

use serde::Serialize;
use utoipa::ToSchema;

use self::entries::{Entry, LONGEST_NAME};
pub use self::teams::Group;
use super::question::Interview;
use super::row::Cells;
use super::table::columns::{self, Layout};
use super::table::parts;
use super::table::sections::{self, Section};
use super::{Known, Question, Reason, Said, Sheet, Unreadable, Use, Warning};
use crate::rules::{MOST_PLAYERS, Team};

const LONGEST_SAMPLE: usize = 40;

#[derive(Debug)]
pub struct Draft {
    pub players: Vec<DraftPlayer>,
    pub left_out: Vec<LeftOut>,
    pub groups: Vec<Group>,
    /// At most one of them is open.
    pub questions: Vec<Question>,
    pub warnings: Vec<Warning>,
    pub columns: Vec<Column>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DraftPlayer {
    pub name: String,
    pub team: Option<Team>,
    /// True if the sheet has this name above one that is on the roster, so it may have been left out or renamed before.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub maybe_seen: bool,
    #[cfg(test)]
    #[serde(skip)]
    pub row: usize,
}

#[derive(Debug)]
pub struct LeftOut {
    pub sheet: Option<String>,
    pub row: usize,
    /// Short enough to be a player's name.
    pub text: String,
    pub team: Option<Team>,
    pub reason: Reason,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Column {
    heading: String,
    pub(super) sample: String,
    #[serde(rename = "use")]
    used_as: Use,
}

pub fn draft_roster(sheets: &[Sheet], known: &Known, said: &Said) -> Result<Draft, Unreadable> {
    let mut interview = Interview { said: said.clone(), questions: Vec::new() };
    let mut sections = sections::of(sheets, known, &mut interview);
    parts::choose(&mut sections, &mut interview);
    let layouts = columns::layouts(&sections, known, &mut interview);
    let main = columns::main_section(&sections).map(|place| (&sections[place], &*layouts[place]));
    let mut entries = entries::of(&sections, &layouts, known);
    if entries.iter().filter(|entry| entry.left_out.is_none()).count() > MOST_PLAYERS {
        return Err(Unreadable::TooManyPlayers);
    }
    roster::recognise(&mut entries, known);
    let is_listed = |entry: &mut Entry| entry.left_out.is_none_or(|reason| reason == Reason::OnRoster);
    let mut listed: Vec<Entry> = entries.extract_if(.., is_listed).collect();
    if let Some((_, layout)) = main {
        teams::fill_merged_cells(&mut listed, layout);
    }
    let guessed_teams = teams::choose_sides(&mut listed, known);
    let new = || listed.iter().enumerate().filter(|(_, entry)| entry.left_out.is_none());
    let mut groups = teams::groups_of(new().map(|(_, entry)| entry.group));
    let last_known = listed.iter().rposition(|entry| entry.left_out.is_some());
    // A group that everyone is in, such as a class, cannot be put on one side.
    groups.retain(|group| group.players.len() < listed.len());
    let player = |(place, entry): (usize, &Entry)| DraftPlayer {
        name: entry.text.clone(),
        team: entry.side,
        maybe_seen: Some(place) < last_known,
        #[cfg(test)]
        row: entry.row.number,
    };
    let players = new().map(player).collect();
    entries.extend(listed);
    let warnings = guessed_teams.into_iter().chain(warnings::of(&entries)).collect();
    let left_out = entries.iter().filter_map(left_out).collect();
    let columns = main.map(|(section, layout)| describe_columns(section, layout)).unwrap_or_default();
    Ok(Draft { players, left_out, groups, questions: interview.questions, warnings, columns })
}

impl Draft {
    /// There is someone in the file, though perhaps nobody new.
    pub fn has_people(&self) -> bool {
        !self.players.is_empty() || self.left_out.iter().any(|row| row.reason.is_of_person())
    }
}

fn left_out(entry: &Entry) -> Option<LeftOut> {
    Some(LeftOut {
        sheet: entry.sheet.map(String::from),
        row: entry.row.number,
        text: shortened(&entry.text, LONGEST_NAME),
        team: entry.side,
        reason: entry.left_out?,
    })
}

fn shortened(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

fn describe_columns(section: &Section, layout: &Layout) -> Vec<Column> {
    let column = |(place, &used_as): (usize, &Use)| Column {
        heading: shortened(section.headings.text(place), LONGEST_SAMPLE),
        sample: shortened(Cells::of(section.body.iter().copied(), place).0.first().unwrap_or(&""), LONGEST_SAMPLE),
        used_as,
    };
    layout.uses.iter().enumerate().map(column).collect()
}
