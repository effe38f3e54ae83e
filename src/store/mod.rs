//! SQLite: each game's log, typed text, keys and devices, in one file in the data folder.

mod backups;
mod database;
mod erasure;
mod error;
mod expiry;
mod games;
mod lifetime;
mod maintenance;
mod queue;
mod records;
mod rewrite;
mod rotation;
mod running_copy;
mod startup;
mod stopping;
mod writer;

pub use backups::{back_up, restore};
pub use error::StoreError;
pub use games::next_part;
pub use records::{Anchor, Device, DeviceKind, Key, Keys, Listing, Progress, StoredGame, Summary};
pub use running_copy::{HOST_KEY_SETTING, RunningCopy};
pub use writer::Store;
