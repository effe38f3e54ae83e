//! Why a game could not be reached or changed. These sentences are for the log: `web` words them for people.

use tokio::task::JoinError;

use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum LiveError {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the command may have waited while the server slept")]
    JustWoke,
    #[error("this server holds as many games as it can")]
    TooManyGames,
    #[error("other large games are using the room that this one needs")]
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
