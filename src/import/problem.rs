//! What stops a file from being read, why a row is left out, and what the leader should check. Rows and columns count from 1.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    TooManyPlayers,
    /// It has too much text or too many cells, or reading it took too much time or memory.
    TooFull,
    /// The rectangle around its values has too many cells, most of which may be empty.
    SpreadsheetTooSpread,
    DamagedSpreadsheet,
    Password,
    /// HTML, which some sites hand out as XLS.
    WebPage,
    /// PDF, RTF or Word.
    FormattedDocument,
    ControlCharacter {
        row: usize,
    },
    UnclosedQuote {
        row: usize,
    },
    NoNames,
    /// A library panicked on the file.
    ReaderCrashed,
}

impl Unreadable {
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooManyPlayers | Self::TooFull | Self::SpreadsheetTooSpread)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LeftOutReason)]
pub enum Reason {
    /// Headings, or a label over a part of the list.
    Heading,
    Note,
    /// A number that nobody put their name beside.
    EmptyPlace,
    NoName,
    ErrorCell,
    TooLong,
    Adult,
    DroppedOut,
    Waiting,
    /// Hidden, filtered out or struck through.
    Hidden,
    OtherSheet,
    OtherSection,
    /// The leader took a player of this name off the roster.
    Removed,
    OnRoster,
}

impl Reason {
    /// The row has a name, which the leader may well want back.
    pub fn is_of_person(self) -> bool {
        self >= Reason::Adult
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mention {
    pub row: usize,
    pub text: String,
}

/// Each kind is given once, with all the rows that it is about.
#[derive(Debug, PartialEq, Eq)]
pub enum Warning {
    /// The file has its own names for the teams: `labels` were read as `teams`.
    GuessedTeams {
        labels: [String; 2],
        teams: [String; 2],
    },
    Rows(Doubt, Vec<Mention>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    UnknownTeam,
    LostLetters,
    KeptAsTyped,
    Remark,
    Namesake,
    LeftOut(Reason),
}
