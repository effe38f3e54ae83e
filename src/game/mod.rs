//! An evening: its roster, rounds and clock. `decide` turns a command into an entry, and `apply` adds it to the game.

mod apply;
mod command;
mod dealing;
mod decide;
mod event;
mod history;
mod parts;
mod play;
mod receipts;
mod review;
mod state;
#[cfg(test)]
pub mod tests;

pub use command::{Action, Closing, Command, ControlAction, FormFault, NewPlayer, ReportAction, check_evening};
pub use dealing::{awaiting_redeal, losing_cards_under, strong_cards_had};
pub use decide::{Opening, after_gap, decide_all, next_due};
pub use event::NewEntry;
pub use history::{Export, ExportFault, FORMAT, History, Replay, UpgradeError};
pub use parts::{Interruption, MEGABYTE, Mode, Options, Programme, Showing, Status, TextKey, TypedText, translated};
pub use play::{Account, Ending, FloorGame, Phase, Plan, Play, Round, ScoreChange, Stage, Standing};
pub use receipts::{Accepted, Answer, Verdict, VerdictSide};
pub use review::{Concern, ConcernKind, Item, LateBatch, LeftOut, claims_flag, is_turned_down, proposal, review_list};
pub use state::Game;
