//! What is stored about a game besides its log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::{Game, NewEntry, Phase, TypedText, next_due};
use crate::rules::{Colour, DeviceId, GameId, Language, Millis, Moment, Role, Victor};

/// Ties a game's timeline to the wall clock, so that time can be picked up after a restart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Anchor {
    pub at: Moment,
    /// Milliseconds since 1970.
    pub wall: Millis,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Key {
    pub secret: String,
    pub short_code: Option<String>,
}

pub type Keys = BTreeMap<Role, Key>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceKind {
    Iphone,
    Ipad,
    Android,
    #[default]
    Computer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub role: Role,
    pub id: DeviceId,
    /// Counts a game's devices in order of arrival, to tell alike ones apart.
    pub number: usize,
    pub kind: DeviceKind,
    /// It is not the computer that the server runs on.
    pub remote: bool,
    pub heard: Moment,
    pub waiting: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Summary {
    #[serde(default)]
    pub language: Language,
    pub phase: Phase,
    pub round: u32,
    pub rounds: u32,
    pub players: usize,
    /// How many of them have a name, and so would come along to a new game. Null if the game cannot be opened.
    pub named_players: Option<usize>,
    /// As in a view.
    #[serde(default)]
    pub erased_seq: u64,
    /// Null until the game is finished, and while its scores are hidden.
    pub winner: Option<Victor>,
    pub winner_colour: Option<Colour>,
    /// The winner depends on a round whose cards nobody counted.
    #[serde(default)]
    pub winner_estimate: bool,
}

/// How far a game has got. It trails the log by a moment, and nothing depends on it but the list and start-up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    pub summary: Summary,
    /// Something will fall due, so the game must be opened at start-up.
    pub ticking: bool,
}

impl Progress {
    pub fn of(game: &Game) -> Progress {
        let (phase, players) = (game.phase(), game.roster.listed().count());
        let winner = game.winner().filter(|_| !game.options.scores_hidden);
        let summary = Summary {
            language: game.language,
            phase,
            round: game.play.number(),
            rounds: game.rounds_planned,
            players,
            named_players: Some(game.named_players().count()),
            erased_seq: game.erased_seq,
            winner,
            winner_estimate: winner.is_some() && game.has_estimated_winner(),
            winner_colour: if let Some(Victor::Team(team)) = winner { Some(game.roster.colours[team]) } else { None },
        };
        Progress { summary, ticking: next_due(game).is_some() }
    }
}

/// A new entry, ready for the writer, which should not spend its time on making JSON.
pub struct LogRow {
    pub(super) json: String,
    pub(super) words: TypedText,
    pub(super) erases_names: bool,
}

impl LogRow {
    pub fn of(NewEntry { entry, words }: &NewEntry) -> LogRow {
        LogRow { json: entry.to_json(), words: words.clone(), erases_names: entry.erases_names() }
    }
}

#[derive(Debug, Clone)]
pub struct StoredGame {
    pub id: GameId,
    pub anchor: Anchor,
    /// Of its log.
    pub format: u32,
    pub words: TypedText,
    pub keys: Keys,
    pub devices: Vec<Device>,
    pub address: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub id: GameId,
    pub name: String,
    pub created_ms: Millis,
    pub changed_ms: Millis,
    pub summary: Summary,
    /// The name that was typed for the winning team.
    pub winner_name: Option<String>,
    pub leader_key: String,
}
