//! An evening: its roster, rounds and clock. `decide` turns a command into an entry, and `apply` adds it to the game.

mod account;
mod action;
mod answered;
mod apply;
mod clock;
mod command;
mod counts;
mod decide;
mod due;
mod event;
mod export;
mod history;
mod late;
mod limits;
mod opening;
mod permit;
mod play;
mod redeal;
mod review;
mod roll_call;
mod roster;
mod roster_change;
mod round;
mod state;
mod strong_cards;
mod team_names;
#[cfg(test)]
pub mod tests;
mod translation;
mod typed_text;
mod upgrade;

pub use account::{Account, Ending};
pub use action::{Action, Closing, ControlAction, NewPlayer, ReportAction};
pub use clock::Stage;
pub use command::{Command, FormFault};
pub use counts::LeftOut;
pub use decide::NewEntry;
pub use event::{Accepted, Answer, Entry, Interruption, Mode, Options, Programme, Showing, Verdict, VerdictSide};
pub use export::{Export, ExportFault};
pub use history::{History, Replay};
pub use late::{Late, LateBatch};
pub use limits::{Excess, MEGABYTE};
pub use play::{FloorGame, Play, Standing};
pub use review::{Concern, ConcernKind, Item};
pub use roll_call::RollCall;
pub use roster::{Player, Status};
pub use round::{Plan, Round, ScoreChange};
pub use state::{Game, Phase};
pub use translation::translated;
pub use typed_text::{TextKey, TypedText};
pub use upgrade::{FORMAT, UpgradeError};

pub use crate::field::EndedBy;
