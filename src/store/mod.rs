//! SQLite: each game's log, typed text, keys and devices, in one file in the data folder.

mod backups;
mod database;
mod erasure;
mod error;
mod expiry;
mod full_disk;
mod games;
mod maintenance;
mod records;
mod restore;
mod rewrite;
mod rotation;
mod running_copy;
mod startup;
mod writer;

pub use backups::back_up;
pub use error::StoreError;
pub use records::{Anchor, Device, DeviceKind, Key, Keys, Listing, LogRow, Progress, StoredGame, Summary};
pub use restore::{Restored, restore};
pub use running_copy::{HOST_KEY_SETTING, RunningCopy};
pub use writer::Store;
