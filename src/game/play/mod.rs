//! What is played: rounds on the field, or games on the floor.

mod account;
mod clock;
mod floor_game;
mod for_review;
mod round;
mod round_event;
mod series;
mod standing;
mod timing;

pub use account::{Account, Ending};
pub use clock::{Call, Stage, Whistle};
pub use floor_game::{FloorEvent, FloorGame};
pub use for_review::{Late, Lowering, Rejected, ScoreChange};
pub use round::Round;
pub use round_event::RoundEvent;
pub use series::{Play, Series};
pub use standing::{Phase, Standing};
pub use timing::{MOST_WHISTLES, Plan};
