//! How much and how fast the server takes from its clients.

pub mod body;
pub mod capacity;
pub mod guesses;
pub mod throttle;
