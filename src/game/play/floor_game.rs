//! One game on the floor. It has no clock and no points.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Standing;
use crate::field::EndedBy;
use crate::floor::{Bout, Finish, Move, Rows};
use crate::rules::{ByTeam, Rulebook, Team, Teams, Victor};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FloorEvent {
    Placed { team: Team, rows: Rows },
    Started,
    Moved { made: Move },
    BoutFinished { finish: Finish },
    TakenBack,
    ArmiesShown,
    // A game that was added and never started is taken away again.
    GameDropped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FloorGame {
    pub number: u32,
    pub rules: Arc<Rulebook>,
    pub started: bool,
    pub bout: Bout,
}

impl FloorGame {
    pub fn open(number: u32, rules: Arc<Rulebook>) -> FloorGame {
        FloorGame { number, rules, started: false, bout: Bout::default() }
    }

    pub fn standing(&self) -> Standing {
        let finish = self.bout.finish;
        let winner = finish.map(|finish| finish.winner);
        Standing {
            round: self.number,
            is_played: self.started,
            points: ByTeam::default(),
            ended_by: finish.map(|finish| if finish.is_conceded() { EndedBy::Leader } else { EndedBy::Capture }),
            winner,
            ahead: winner.unwrap_or(Victor::Draw),
            outright: Teams::TWO.iter().find(|team| winner == Some(Victor::Team(*team))),
        }
    }
}
