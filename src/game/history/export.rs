//! A whole game as one file, to keep or to take to another server. It has no keys in it.

use derive_more::From;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::bounds::{can_be_summed, excess, is_playable};
use super::{Excess, FORMAT, History, Replay, UpgradeError};
use crate::game::parts::{MEGABYTE, TypedText};
use crate::rules::Moment;

const KIND_OF_FILE: &str = "human-stratego-game";
/// A parsed value takes up to 700 bytes however short its text is, so values are counted before any is parsed.
const MOST_VALUES_AN_ENTRY: usize = 400_000;
const SHORTEST_ENTRY: usize = r#"{"at":0,"events":[]}"#.len();
/// As much as any release let a game have.
const MOST_TYPED_BYTES: usize = 8 * MEGABYTE;
/// Moments are in microseconds, and this is about a century of them.
const LARGEST_NUMBER: u64 = 1 << 52;
const LONGEST_TYPED_TEXT: usize = 1000;

/// This is a stored format.
#[derive(Debug, Serialize, ToSchema)]
pub struct Export {
    format: String,
    version: u64,
    /// Where its timeline stood. A running clock goes on from here.
    #[schema(value_type = i64)]
    at: Moment,
    #[schema(value_type = Vec<Object>)]
    log: Vec<Box<RawValue>>,
    words: TypedText,
}

/// A file's parts, each still unread.
#[derive(Deserialize)]
struct Parts<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    at: Option<&'a RawValue>,
    log: Option<&'a RawValue>,
    words: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(try_from = "&RawValue", bound(deserialize = "'de: 'a"))]
struct UnreadEntry<'a>(&'a str);

impl<'a> TryFrom<&'a RawValue> for UnreadEntry<'a> {
    type Error = &'static str;

    fn try_from(json: &'a RawValue) -> Result<Self, Self::Error> {
        (json.get().len() >= SHORTEST_ENTRY).then_some(UnreadEntry(json.get())).ok_or("an entry is incomplete")
    }
}

impl Export {
    /// The largest file that any release has exported.
    pub const MOST_MEGABYTES: usize = 64;
    /// Room for a game whose history, reserves and typed text are all full.
    pub const MOST_MEGABYTES_FOR_VISITORS: usize = 12;

    /// The file for a stored log.
    pub fn write(at: Moment, log: Vec<String>, words: TypedText) -> serde_json::Result<Vec<u8>> {
        let mut file = Vec::with_capacity(log.iter().map(|entry| entry.len() + 1).sum::<usize>() + words.bytes() + 200);
        let log = log.into_iter().map(RawValue::from_string).collect::<Result<_, _>>()?;
        serde_json::to_writer(
            &mut file,
            &Export { format: KIND_OF_FILE.into(), version: FORMAT.into(), at, log, words },
        )?;
        Ok(file)
    }

    /// Replay trusts its log, so a file from outside is held to the limits that commands are, entry by entry.
    pub fn read(bytes: &[u8]) -> Result<History, ExportFault> {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let file: Parts = serde_json::from_slice(json).map_err(|_| ExportFault::Foreign)?;
        if file.format != KIND_OF_FILE || file.version == 0 {
            return Err(ExportFault::Foreign);
        }
        let mut replay = Replay::of_imported(u32::try_from(file.version).unwrap_or(u32::MAX))?;
        let [at, log, words] = [file.at, file.log, file.words].map(|part| part.map_or("null", RawValue::get));
        let (at, words): (i64, _) = (serde_json::from_str(at)?, read_words(words)?);
        require(is_within_limits(&at.into()), ExportFault::TooLarge)?;
        // Each entry is followed by a comma, and the rest of a file takes under a kilobyte.
        let most_bytes = Export::MOST_MEGABYTES * MEGABYTE - 1024 - words.bytes();
        for (commas, UnreadEntry(json)) in serde_json::from_str::<Vec<_>>(log)?.into_iter().enumerate() {
            let values = json.bytes().filter(|byte| b",[{".contains(byte)).count();
            require(values <= MOST_VALUES_AN_ENTRY, ExportFault::TooLarge)?;
            require(is_within_limits(&serde_json::from_str(json)?), ExportFault::TooLarge)?;
            let entry = replay.read(json)?;
            require(is_playable(&entry), UpgradeError::NoGame.into())?;
            require(entry.events.iter().all(can_be_summed), ExportFault::TooLarge)?;
            let game = replay.follow(entry)?;
            if let Some(excess) = excess(game).or((game.size() + commas > most_bytes).then_some(Excess::History)) {
                return Err(ExportFault::Excess(excess));
            }
        }
        let (game, log) = replay.finish(words)?;
        Ok(History { at: Moment(at).max(game.latest), log: log.unwrap_or_default(), game })
    }
}

#[derive(Debug, From)]
pub enum ExportFault {
    Foreign,
    TooLarge,
    Excess(Excess),
    Unreadable(serde_json::Error),
    NotReplayed(UpgradeError),
}

fn require(holds: bool, fault: ExportFault) -> Result<(), ExportFault> {
    if holds { Ok(()) } else { Err(fault) }
}

fn read_words(json: &str) -> Result<TypedText, ExportFault> {
    // The margin is for a file that someone has indented.
    require(json.len() <= MOST_TYPED_BYTES + MOST_TYPED_BYTES / 4, ExportFault::TooLarge)?;
    let words: TypedText = serde_json::from_str(json)?;
    let fits = |text: &String| text.chars().count() <= LONGEST_TYPED_TEXT;
    require(words.len() <= 100_000 && words.iter().all(|(key, text)| fits(key) && fits(text)), ExportFault::TooLarge)?;
    Ok(words)
}

/// The loosest bounds, which hold in every format. `bounds` has the rest, for an entry that has been read.
fn is_within_limits(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_i64().is_some_and(|number| number.unsigned_abs() <= LARGEST_NUMBER),
        Value::String(text) => text.len() <= 16_000,
        Value::Array(items) => items.iter().all(is_within_limits),
        Value::Object(fields) => fields.values().all(is_within_limits),
        Value::Null | Value::Bool(_) => true,
    }
}
