//! Games in play: one room for each open game. This is the only place that reads real clocks.

mod demo_player;
mod devices;
mod hub;
mod keeper;
mod keys;
mod outlet;
mod room;
mod screens;
mod state;
mod timeline;
mod waking;

pub use devices::{Contact, DeviceLine};
pub use hub::Hub;
pub use keys::same_secret;
pub use outlet::{Kind as FrameKind, Outlet, text_frame};
pub use room::Room;

pub use crate::store::{DeviceKind, Keys, Listing, StoreError, Summary};

#[derive(Debug, thiserror::Error)]
pub enum LiveError {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("this role may not do that")]
    Forbidden,
    #[error("the command may have waited while the server slept")]
    JustWoke,
    #[error("this server holds as many games as it can")]
    TooManyGames,
    #[error("the game was saved by a newer human-stratego")]
    TooNew,
    #[error("the game cannot be opened or has failed: {0}")]
    Broken(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}
