//! HTTP and WebSocket: routes, keys, pages and assets.

mod access;
mod assets;
mod body;
mod error;
mod files;
mod host;
mod invites;
mod network;
mod openapi;
mod pages;
mod play;
mod print;
mod routes;
mod server;
mod setup;
mod socket;
mod throttle;
pub mod wording;

use std::sync::Arc;

pub use invites::in_link;
pub use network::{Network, PublicUrl};
pub use server::{check_health, listen, serve};

use crate::live::Hub;
use throttle::Throttle;

/// What every request can reach.
pub struct Site {
    hub: Arc<Hub>,
    host_key: String,
    network: Network,
    throttle: Throttle,
}

impl Site {
    pub fn new(hub: Arc<Hub>, host_key: String, network: Network) -> Arc<Site> {
        Arc::new(Site { hub, host_key, network, throttle: Throttle::new() })
    }
}
