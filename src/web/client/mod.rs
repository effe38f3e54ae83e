//! Who is at the other end of a request: their address, their device and their language.

pub mod caller;
pub mod language;
pub mod network;
pub mod proxies;
