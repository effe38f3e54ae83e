//! The parts of a game that are the same on the field and on the floor. Each owns its state, and the events that change it.

mod corrections;
mod options;
mod roll_call;
mod roster;
mod screen;
mod translation;
mod typed_text;
mod usage;

pub use corrections::{CorrectionEvent, Corrections, Interruption};
pub use options::{Mode, Options};
pub use roll_call::{RollCall, RollCallEvent};
pub use roster::{ChangeKind, Player, Roster, RosterChange, RosterEvent, Status};
pub use screen::{Programme, Screen, Showing};
pub use translation::{Renaming, translated};
pub use typed_text::{TextKey, TypedText, json_size};
pub use usage::{HISTORY, MEGABYTE, REPORTS_A_ROUND, Usage};
