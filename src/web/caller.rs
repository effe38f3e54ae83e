//! The device behind a request: its address, its kind, and what it says of itself.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr};

use axum::extract::FromRequestParts;
use axum::http::header::USER_AGENT;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::proxies::Subscriber;
use crate::live::{Contact, DeviceKind};
use crate::rules::DeviceId;

/// Where a request came from.
#[derive(Debug, Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    /// From another computer than this one.
    pub remote: bool,
}

/// How a device says that it is there, and how many reports it still holds.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CheckIn {
    pub device: Option<DeviceId>,
    pub waiting: Option<u32>,
}

/// What a request shows of the device that made it.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub address: Subscriber,
    ip: IpAddr,
    kind: DeviceKind,
    remote: bool,
}

impl Caller {
    pub fn of(parts: &Parts) -> Caller {
        let peer = parts.extensions.get::<Peer>();
        let agent = parts.headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        let kinds = [("iPhone", DeviceKind::Iphone), ("iPad", DeviceKind::Ipad), ("Android", DeviceKind::Android)];
        let handheld = kinds.into_iter().find(|(word, _)| agent.contains(word)).map(|(_, kind)| kind);
        let ip = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.address);
        Caller {
            address: ip.into(),
            ip,
            kind: handheld.unwrap_or_default(),
            // Behind a proxy on this computer that is not named as trusted, every request seems to be its own.
            remote: handheld.is_some() || peer.is_some_and(|peer| peer.remote),
        }
    }

    pub fn contact(self, id: DeviceId, waiting: Option<u32>) -> Contact {
        Contact { id, kind: self.kind, remote: self.remote, address: self.ip, waiting }
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Caller::of(parts))
    }
}
