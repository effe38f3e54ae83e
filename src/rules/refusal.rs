//! An expected "no", with a code for programs and a sentence for the volunteer.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadSetup,
    BaseTakenOver,
    CannotSwap,
    CannotTag,
    CardLocked,
    ColourTaken,
    DuplicatePlayer,
    IdReused,
    IllegalMove,
    LimitReached,
    NoCard,
    NoFlag,
    NotOnTeam,
    NotPlaying,
    NotReady,
    NotRunning,
    NotYourTurn,
    OutcomeNeeded,
    PoolEmpty,
    RanksNeeded,
    RoundClosed,
    SameTeam,
    ScoreChanged,
    StillEnded,
    TooMany,
    UnknownCard,
    UnknownPlayer,
    UnknownReport,
    Withdrawn,
    WrongMode,
    WrongPhase,
}

/// Refusals are stored for good, so the message names cards and colours, never people.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}

pub fn ensure(holds: bool, code: Code, message: impl Into<String>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(code.because(message)) }
}
