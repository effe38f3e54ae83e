//! The state that all requests share.

use std::sync::Arc;

use super::client::network::Network;
use super::client::proxies::TrustedProxy;
use super::limits::throttle::Throttle;
use crate::live::Hub;

/// On what terms the host offers this server.
pub struct Terms {
    /// Anyone may create a game.
    pub self_serve: bool,
    /// Visitors can create a game only while the server has fewer than this.
    pub max_games: usize,
    pub trusted_proxies: Vec<TrustedProxy>,
}

pub struct Site {
    pub(super) hub: Arc<Hub>,
    pub(super) host_key: String,
    pub(super) network: Network,
    pub(super) terms: Terms,
    pub(super) throttle: Throttle,
}

impl Site {
    pub fn new(hub: Arc<Hub>, host_key: String, network: Network, terms: Terms) -> Arc<Site> {
        Arc::new(Site { hub, host_key, network, terms, throttle: Throttle::new() })
    }
}
