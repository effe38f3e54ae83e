//! Reads a sign-up sheet, however it was saved, into a draft roster. Nothing here is stored.
//!
//! [`file`] turns bytes into rows, [`table`] finds the children's names in the rows, and [`draft`] makes each row a player
//! or leaves it out. All three use [`text`] to judge a single cell or line. Three rules hold throughout:
//!
//! 1. Nothing vanishes. A row with anything in it gives a player, or is left out with its reason.
//! 2. The cells show where there are names. A heading only says whose they are.
//! 3. Each choice that the reader makes is a [`Question`]. It asks when in doubt, and otherwise says what it assumed.

mod draft;
mod file;
mod problem;
mod question;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use draft::{Column, DraftPlayer, Group, LeftOut, draft_roster};
pub use file::{decode, is_workbook, text_sheets, workbook_sheets};
pub use problem::{Doubt, Mention, Reason, Unreadable, Warning};
pub use question::{Answers, Choice, Question, Said, State, Subject, Topic, Use};
pub use row::Sheet;

use crate::rules::{ByTeam, Team};

/// What the game already knows.
#[derive(Debug, Default)]
pub struct Known {
    /// What each team is called, and its colour.
    pub teams: ByTeam<Vec<String>>,
    /// Each player's name and team. One who was taken off the roster has no team.
    pub players: Vec<(String, Option<Team>)>,
}
