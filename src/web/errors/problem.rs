//! What the server itself can find wrong with a request, each with its status, its code and its sentence.

use super::roster_wording;
use crate::catalogue::{Catalogue, t};
use crate::import::Unreadable;

#[derive(Debug)]
pub enum Problem {
    UnknownKey,
    Forbidden,
    UnknownCode,
    TooManyCommands,
    TooManyGuesses,
    TooManyCodes,
    NoSuchRoute,
    NoSuchFile,
    NoSuchGame,
    NoSuchRound,
    NoSuchRole,
    NoSuchRulebook { built_in: Vec<String> },
    NoSuchAddress,
    BadField { detail: String },
    BadQuery { detail: String },
    CannotFitDeck { least: u32, most: u32 },
    UnreadableRoster(Unreadable),
    NotJson { detail: String },
    NotWebsocket,
    WrongMethod,
    BodyTooLarge { megabytes: usize },
    BatchTooLarge { most: usize },
    BodyIncomplete,
    TooManyGames,
    FullForVisitors,
    TooManyDemos,
    TooManyGamesFromHere { minutes: u32 },
    TooManyDemosFromHere { minutes: u32 },
    KitTooLarge { most: usize },
    GameTooNew,
    JustWoke,
    Busy,
    NotSaved,
    Damaged,
    Internal,
}

impl Problem {
    /// Its HTTP status, its code and its sentence.
    pub fn describe(&self, text: &Catalogue) -> (u16, &'static str, String) {
        match self {
            Self::UnknownKey => (401, "unknown_key", text.get("error-unknown-key")),
            Self::Forbidden => (403, "forbidden", text.get("error-forbidden")),
            Self::UnknownCode => (404, "unknown_code", text.get("error-unknown-code")),
            Self::TooManyCommands => (429, "too_fast", text.get("error-too-many-commands")),
            Self::TooManyGuesses => (429, "too_fast", text.get("error-too-many-guesses")),
            Self::TooManyCodes => (429, "too_fast", text.get("error-too-many-codes")),
            Self::NoSuchRoute => (404, "not_found", text.get("error-no-such-route")),
            Self::NoSuchFile => (404, "not_found", text.get("error-no-such-file")),
            Self::NoSuchGame => (404, "not_found", text.get("error-no-such-game")),
            Self::NoSuchRound => (404, "not_found", text.get("error-no-such-round")),
            Self::NoSuchRole => (404, "not_found", text.get("error-no-such-role")),
            Self::NoSuchRulebook { built_in } => {
                (422, "malformed", t!(text, "error-no-such-rulebook", built_in = built_in))
            }
            Self::NoSuchAddress => (422, "malformed", text.get("error-no-such-address")),
            Self::BadField { detail } => (422, "malformed", t!(text, "error-bad-field", detail = detail)),
            Self::BadQuery { detail } => (422, "malformed", t!(text, "error-bad-query", detail = detail)),
            Self::CannotFitDeck { least, most } => {
                (422, "malformed", t!(text, "rulebook-cannot-fit", least = least, most = most))
            }
            Self::UnreadableRoster(why) if why.is_too_large() => {
                (413, "too_large", roster_wording::unreadable(text, why))
            }
            Self::UnreadableRoster(why) => (422, "unreadable", roster_wording::unreadable(text, why)),
            Self::NotJson { detail } => (400, "malformed", t!(text, "error-not-json", detail = detail)),
            Self::NotWebsocket => (400, "malformed", text.get("error-not-websocket")),
            Self::WrongMethod => (405, "wrong_method", text.get("error-wrong-method")),
            Self::BodyTooLarge { megabytes } => {
                (413, "too_large", t!(text, "error-body-too-large", megabytes = megabytes))
            }
            Self::BatchTooLarge { most } => (413, "too_large", t!(text, "error-batch-too-large", most = most)),
            Self::BodyIncomplete => (408, "incomplete", text.get("error-body-incomplete")),
            Self::TooManyGames => (409, "limit_reached", text.get("error-too-many-games")),
            Self::FullForVisitors => (409, "limit_reached", text.get("error-full-for-visitors")),
            Self::TooManyDemos => (409, "limit_reached", text.get("error-too-many-demos")),
            Self::KitTooLarge { most } => (409, "limit_reached", t!(text, "error-kit-too-large", most = most)),
            Self::TooManyGamesFromHere { minutes } => {
                (429, "too_fast", t!(text, "error-too-many-games-from-here", minutes = minutes))
            }
            Self::TooManyDemosFromHere { minutes } => {
                (429, "too_fast", t!(text, "error-too-many-demos-from-here", minutes = minutes))
            }
            Self::GameTooNew => (409, "too_new", text.get("error-game-too-new")),
            Self::JustWoke => (503, "just_woke", text.get("error-just-woke")),
            Self::Busy => (503, "busy", text.get("error-busy")),
            Self::NotSaved => (503, "not_saved", text.get("error-not-saved")),
            Self::Damaged => (503, "damaged", text.get("error-damaged")),
            Self::Internal => (500, "fault", text.get("error-internal")),
        }
    }
}
