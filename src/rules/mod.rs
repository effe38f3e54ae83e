//! The words that every other part shares: teams, roles, ids, game time, cards and duels.

mod by_team;
mod card_number;
mod deck;
mod duel;
mod duel_table;
mod evening;
mod ids;
mod language;
mod reader;
mod refusal;
mod role;
mod rulebook;
mod schema;
mod shared_numbers;
mod team;
mod text;
mod time;

pub use by_team::ByTeam;
pub use duel::{Outcome, Ruling};
pub use duel_table::DuelTable;
pub use evening::Evening;
pub use ids::{CardId, CommandId, DeviceId, GameId, PlayerId};
pub use language::Language;
pub use reader::{CardLabel, Fault, Faults, Mistake, Place};
pub use refusal::{Code, Miscount, Refusal, Wanting, ensure};
pub use role::Role;
#[cfg(test)]
pub use rulebook::Gender;
pub use rulebook::{
    BUILT_IN, Capture, Card, CardName, Dealing, DuelResult, Exception, Insignia, Moves, OnLoss, Rulebook, Tie, Unlock,
    Winner,
};
pub use shared_numbers::*;
pub use team::{Colour, MOST_PLAYERS, Team, Teams, Victor};
pub use text::{Line, LineFault};
pub use time::{MINUTE, Millis, Moment, SECOND};
