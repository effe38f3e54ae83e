//! An evening: its roster, rounds and clock. `decide` turns a command into an entry, and `apply` adds it to the game.

mod apply;
mod command;
mod decide;
mod due;
mod event;
mod export;
mod opening;
mod permit;
mod review;
mod roster;
mod round;
mod state;
#[cfg(test)]
pub mod tests;
mod words;

pub use command::Command;
pub use decide::{Decision, Verdict};
pub use event::{Acceptance, Answer, Entry, Interruption, Mode, Options, Programme, Showing};
pub use export::Export;
pub use review::Concern;
pub use roster::{Player, Status};
pub use round::{EndedBy, Round, Stage};
pub use state::{Game, Phase};
pub use words::{Slot, Words};
