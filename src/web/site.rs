//! The state that all requests share.

use std::sync::Arc;

use super::network::Network;
use super::throttle::Throttle;
use crate::live::Hub;

pub struct Site {
    pub(super) hub: Arc<Hub>,
    pub(super) host_key: String,
    pub(super) network: Network,
    pub(super) throttle: Throttle,
}

impl Site {
    pub fn new(hub: Arc<Hub>, host_key: String, network: Network) -> Arc<Site> {
        Arc::new(Site { hub, host_key, network, throttle: Throttle::new() })
    }
}
