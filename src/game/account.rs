//! The one account of a round: how it ended, who won it and which captures stood, after counts and corrections.
//! Every screen, slide, award and print-out reads it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::{CapturedCard, RoundScore, Tally};
use crate::rules::{ByTeam, CardId, Rulebook, Team};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EndedBy {
    Time,
    Flag,
    Capture,
    Leader,
}

/// Who ended the round, and with which capture. `card` is `None` for the flag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ending {
    pub team: Team,
    pub card: Option<CardId>,
}

/// This is a stored format: confirming a round stores its account, so that later code cannot change it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub score: RoundScore,
    /// `None` until the round is over.
    pub ended_by: Option<EndedBy>,
    pub ending: Option<Ending>,
    /// By the team that took them. Cards that only a count tells of are in `score` alone.
    pub captures: ByTeam<Vec<CapturedCard>>,
}

impl Account {
    /// `whistle` is what stopped the clock, if anything has. The earliest flag or capture in the score is what ended
    /// the round, however late the server heard of it. If the one that stopped the clock was undone or struck off, the
    /// round is over only because the leader leaves it so.
    pub(super) fn of(tally: &Tally, rules: &Rulebook, whistle: Option<EndedBy>) -> Account {
        let prize = whistle.and_then(|_| tally.prizes(&tally.score.hauls, rules).first().copied());
        let ended_by = whistle.map(|whistle| match prize {
            Some(prize) if prize.card.is_some() => EndedBy::Capture,
            Some(_) => EndedBy::Flag,
            None if whistle == EndedBy::Time => EndedBy::Time,
            None => EndedBy::Leader,
        });
        Account {
            score: tally.score.clone(),
            ended_by,
            ending: prize.map(|prize| Ending { team: prize.team, card: prize.card.cloned() }),
            captures: ByTeam::from_fn(|team| tally.captures(team, rules)),
        }
    }
}
