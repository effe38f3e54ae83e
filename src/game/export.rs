//! A whole game as one file, to keep or to take to another server. It has no keys in it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::event::Event;
use super::{Entry, FORMAT, Game, NewEntry, TypedText, UpgradeError, upgrade};
use crate::rules::{Moment, Rulebook};

const KIND_OF_FILE: &str = "human-stratego-game";

/// This is a stored format.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Export {
    format: String,
    version: u64,
    /// Where its timeline stood. A running clock goes on from here.
    #[schema(value_type = i64)]
    pub at: Moment,
    #[schema(value_type = Vec<Object>)]
    pub log: Vec<Entry>,
    pub words: TypedText,
}

/// A game that has only just begun.
impl From<NewEntry> for Export {
    fn from(opening: NewEntry) -> Self {
        Export::new(opening.entry.at, vec![opening.entry], opening.words)
    }
}

impl Export {
    pub fn new(at: Moment, log: Vec<Entry>, words: TypedText) -> Export {
        Export { format: KIND_OF_FILE.into(), version: FORMAT.into(), at, log, words }
    }

    /// Replay trusts its log, so a file from outside is first held to sizes that no real game comes near.
    pub fn read(bytes: &[u8]) -> Result<Export, ExportFault> {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut file: Value = serde_json::from_slice(json).map_err(|_| ExportFault::Foreign)?;
        let (Some(KIND_OF_FILE), Some(version @ 1..)) = (file["format"].as_str(), file["version"].as_u64()) else {
            return Err(ExportFault::Foreign);
        };
        let format = u32::try_from(version).ok().filter(|format| *format <= FORMAT).ok_or(ExportFault::TooNew)?;
        if !is_within_limits("", &file) {
            return Err(ExportFault::TooLarge);
        }
        let parts = Value::from_iter(["at", "log", "words"].map(|name| file[name].take()));
        let (at, log, words) = serde_json::from_value(parts).map_err(ExportFault::Unreadable)?;
        let log = upgrade(format, log).map_err(|error| match error {
            UpgradeError::TooNew => ExportFault::TooNew,
            UpgradeError::NoGame => ExportFault::NoGame,
            UpgradeError::Unreadable(error) => ExportFault::Unreadable(error),
        })?;
        let rounds = log.iter().flat_map(|entry| &entry.events).filter(|event| **event == Event::RoundOpened).count();
        let playable = log.iter().all(Entry::is_playable) && rounds <= Rulebook::MOST_ROUNDS as usize;
        if !playable || Game::replay(&log, TypedText::new()).is_none() {
            return Err(ExportFault::NoGame);
        }
        Ok(Export::new(at, log, words))
    }
}

#[derive(Debug)]
pub enum ExportFault {
    Foreign,
    TooNew,
    TooLarge,
    NoGame,
    Unreadable(serde_json::Error),
}

fn is_within_limits(field: &str, value: &Value) -> bool {
    // Moments are in microseconds, and this is about a century of them.
    let most = if ["at", "starts", "gap_ms"].contains(&field) { 1 << 52 } else { 50_000_000 };
    match value {
        Value::Number(number) => number.as_i64().is_some_and(|number| (-most..=most).contains(&number)),
        Value::String(text) => text.len() <= 4000,
        Value::Array(items) => items.iter().all(|item| is_within_limits(field, item)),
        // Cards are counted by id, and a card could be called "at".
        Value::Object(fields) => {
            fields.iter().all(|(name, value)| is_within_limits(if field == "cards" { "" } else { name }, value))
        }
        _ => true,
    }
}
