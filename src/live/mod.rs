//! Games in play: one room for each open game. A game's time comes from the real clocks only here.

mod blocking;
mod connection;
mod demos;
mod devices;
mod error;
mod expiry;
mod game_locks;
mod hub;
mod keys;
mod open_rooms;
mod room;
mod screens;
mod state;
mod ticker;
mod timeline;
mod waking;

pub use blocking::run_blocking;
pub use connection::{Connection, FrameKind, text_frame};
pub use devices::{Contact, DeviceLine, LeaderContact};
pub use error::LiveError;
pub use expiry::Overdue;
pub use hub::Hub;
pub use keys::same_secret;
pub use room::Room;

pub use crate::store::{DeviceKind, Keys, Listing, StoreError, Summary};
