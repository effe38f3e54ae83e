//! What the reader is given besides the file.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Answers;
use crate::rules::ByTeam;

/// What the game already knows.
#[derive(Debug, Default)]
pub struct Known {
    /// What each team is called, and its colour.
    pub teams: ByTeam<Vec<String>>,
    pub players: Vec<String>,
}

/// What the leader has said about this file.
#[derive(Debug, Default)]
pub struct Said {
    pub answers: Answers,
    /// Which column is which, in place of what would be worked out.
    pub columns: Option<Vec<Use>>,
}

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
