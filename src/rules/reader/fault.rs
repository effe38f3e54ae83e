//! What can be wrong with a rulebook, and where. A `detail` is the TOML library's own message.

use crate::rules::{CardId, LineFault};

/// Everything that is wrong with one rulebook.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    NotText,
    Syntax { line: usize, detail: String },
    CodeFence { line: usize },
    InvisibleCharacter { lines: Vec<usize> },
    CurlyQuotes { lines: Vec<usize> },
    At(Place, Mistake),
    NoCardsToStart,
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        Faults(vec![fault])
    }
}

/// A table of the file. Numbers count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    Settings,
    Card(CardLabel),
    Unlock(CardLabel),
    Exception(usize),
}

/// Whatever a faulty card can be recognised by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CardLabel {
    NameAndId { name: String, id: String },
    NameOrId(String),
    Number(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    Missing { key: String },
    UnknownKey { key: String, nearest: Option<String> },
    WrongValue { key: String, detail: String },
    UnknownChoice { key: String, choice: String, choices: &'static [&'static str] },
    BadLine { key: String, fault: LineFault },
    OutOfRange { key: String, least: i64, most: i64 },
    QuotedNumber { key: String },
    QuotedSwitch { key: String },
    TooManyTables { key: String, count: usize, most: usize },
    NoCards,
    FlagWinsWithoutFlag,
    FlagCarriedWithoutFlag,
    FlagsWithoutPoints,
    FlagWinsWithoutEnding,
    LivesWithoutLosingThem,
    NotOneEmoji,
    NeedsAllWithoutCapture,
    DuplicateId,
    DuplicateName,
    RequiredCardNotInPlay,
    NoSuchRound,
    UnknownCard { id: CardId, nearest: Option<String> },
    AgainstNobody,
}
