//! How far a round or a game on the floor has come, and who is ahead in it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::EndedBy;
use crate::rules::{ByTeam, Team, Victor};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Setup,
    Running,
    Paused,
    Counting,
    Finished,
}

/// How a round or a game on the floor stands, as a table of the evening shows it.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub round: u32,
    /// It belongs on the score sheet.
    pub is_played: bool,
    pub points: ByTeam<i64>,
    pub ended_by: Option<EndedBy>,
    /// `None` until it is settled.
    pub winner: Option<Victor>,
    pub ahead: Victor,
    pub outright: Option<Team>,
}
