//! Games in play: one room for each open game. A game's time comes from the real clocks only here.

mod connection;
mod demo_player;
mod demos;
mod devices;
mod error;
mod expiry;
mod game_locks;
mod heavy;
mod hub;
mod keys;
mod loading;
mod open_rooms;
mod pace;
mod room;
mod screens;
mod state;
mod ticker;
mod timeline;
mod waking;

pub use connection::{Connection, FrameKind, text_frame};
pub use devices::{Contact, DeviceLine, LeaderContact};
pub use error::LiveError;
pub use expiry::{Overdue, Retention};
pub use hub::Hub;
pub use keys::same_secret;
pub use pace::in_slow_lane;
pub use room::Room;

pub use crate::store::{DeviceKind, Keys, Listing, Summary};
