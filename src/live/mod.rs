//! Games in play: one room for each open game. This is the only place that reads real clocks.

mod demo_player;
mod devices;
mod error;
mod hub;
mod keeper;
mod keys;
mod open_rooms;
mod outlet;
mod room;
mod screens;
mod state;
mod timeline;
mod waking;

pub use devices::{Contact, DeviceLine};
pub use error::LiveError;
pub use hub::Hub;
pub use keys::same_secret;
pub use outlet::{Kind as FrameKind, Outlet, text_frame};
pub use room::Room;

pub use crate::store::{DeviceKind, Keys, Summary};
