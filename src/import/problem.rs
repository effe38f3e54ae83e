//! What stops a file from being read, and what the leader should check in one that was. Rows and columns count from 1.

use crate::rules::ByTeam;

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooManyPlayers,
    SpreadsheetTooBig,
    DamagedSpreadsheet,
    /// XLS or DOC, or any Office file with a password.
    OldOfficeFile,
    /// PDF or RTF.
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
        matches!(self, Unreadable::TooManyPlayers | Unreadable::SpreadsheetTooBig)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Warning {
    SheetsSkipped {
        read: String,
        skipped: Vec<String>,
    },
    GuessedFirstAndLastName,
    GuessedAllColumnsAreNames,
    GuessedNameColumn {
        column: usize,
    },
    TitleLeftOut {
        row: usize,
        title: String,
    },
    NoName {
        row: usize,
    },
    NameTooLong {
        row: usize,
    },
    IgnoredQuote {
        row: usize,
    },
    LostLetters {
        row: usize,
        name: String,
    },
    KeptAsOneName {
        row: usize,
        name: String,
    },
    /// The file has its own names for the teams: `labels` were read as `teams`.
    GuessedTeams {
        labels: ByTeam<String>,
        teams: ByTeam<String>,
    },
    UnknownTeam {
        row: usize,
        label: String,
        name: String,
    },
    /// `rows` has only the first few of the `count`.
    Namesakes {
        name: String,
        count: usize,
        rows: Vec<usize>,
    },
    AlreadyOnRoster {
        row: usize,
        name: String,
    },
    /// Stands for the warnings that were cut from a long list.
    More {
        count: usize,
    },
}
