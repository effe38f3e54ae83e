//! Why a game could not be reached or changed. These sentences are for the log: `web` words them for people.

use tokio::task::JoinError;

use crate::game::UpgradeError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum LiveError {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the command may have waited while the server slept")]
    JustWoke,
    #[error("other games are using the memory that this one needs")]
    Busy,
    #[error("the game was saved by a newer human-stratego")]
    TooNew,
    #[error("the game cannot be opened or has failed: {0}")]
    Broken(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<JoinError> for LiveError {
    fn from(panic: JoinError) -> Self {
        LiveError::Broken(panic.to_string())
    }
}

impl From<UpgradeError> for LiveError {
    fn from(error: UpgradeError) -> Self {
        if matches!(error, UpgradeError::TooNew) { LiveError::TooNew } else { LiveError::Broken(error.to_string()) }
    }
}
