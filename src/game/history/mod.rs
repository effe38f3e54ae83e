//! A game as it is stored and exported: its log, in this release's format or an earlier one's.

mod bounds;
mod export;
mod replay;
mod upgrade;

pub use bounds::Excess;
pub use export::{Export, ExportFault};
pub use replay::{History, Replay};
pub use upgrade::{FORMAT, UpgradeError};
