//! What can go wrong with the data folder. These sentences are for the terminal and the log.

use std::path::{Path, PathBuf};

pub type Stored<T> = Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another human-stratego is already using the data folder {0}. Close it, or choose another with --data-dir")]
    InUse(PathBuf),
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, std::io::Error),
    #[error("{0} was written by a newer human-stratego. Upgrade this one to open it")]
    TooNew(PathBuf),
    #[error("{0} is damaged ({1}). With the server stopped, `human-stratego restore` goes back to the newest backup")]
    Damaged(PathBuf, String),
    #[error(
        "the database in {0} is missing or empty, but there are backups beside it, so the server has not started. \
         `human-stratego restore` goes back to the newest. To start afresh instead, move the folder `backups` out of \
         there, or choose another data folder with --data-dir"
    )]
    Lost(PathBuf),
    #[error("{0} is not a human-stratego database")]
    Foreign(PathBuf),
    #[error("there is no backup in {0}. Name the file to restore")]
    NoBackup(PathBuf),
    #[error("the database failed: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the database could not be upgraded: {0}")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("a stored record cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("another program is reading the database")]
    BeingRead,
    #[error("the server is stopping")]
    Stopped,
}

impl StoreError {
    pub(super) fn code(&self) -> Option<rusqlite::ErrorCode> {
        if let StoreError::Sqlite(cause) = self { cause.sqlite_error_code() } else { None }
    }
}

pub fn io_error(path: &Path) -> impl Fn(std::io::Error) -> StoreError {
    move |error| StoreError::Folder(path.into(), error)
}
