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
    pub fn read(bytes: &[u8]) -> Result<Export, String> {
        let foreign = || "That is not a game exported from Human Stratego.".to_owned();
        let damaged = |why: &dyn std::fmt::Display| format!("That game file is damaged: {why}.");
        let mut file: Value = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
            .map_err(|_| foreign())?;
        let (Some(KIND_OF_FILE), Some(version @ 1..)) = (file["format"].as_str(), file["version"].as_u64()) else {
            return Err(foreign());
        };
        let Some(format) = u32::try_from(version).ok().filter(|format| *format <= FORMAT) else {
            return Err("That game comes from a newer Human Stratego. Upgrade this one.".into());
        };
        if !is_within_limits("", &file) {
            return Err(damaged(&"a number or a text in it is too large"));
        }
        let mut part = |name| file[name].take();
        let (at, log, words) = serde_json::from_value(Value::from_iter(["at", "log", "words"].map(&mut part)))
            .map_err(|error| damaged(&error))?;
        let export = Export::new(at, upgrade(format, log).map_err(|error| damaged(&error))?, words);
        let events = export.log.iter().flat_map(|entry| &entry.events);
        let rounds = events.filter(|event| matches!(event, Event::RoundOpened)).count();
        let playable = export.log.iter().all(Entry::is_playable) && rounds <= Rulebook::MOST_ROUNDS as usize;
        if !playable || Game::replay(&export.log, TypedText::new()).is_none() {
            return Err(damaged(&UpgradeError::NoGame));
        }
        Ok(export)
    }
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
