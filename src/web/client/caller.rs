//! The device behind a request: its address, its kind, and what it says of itself.

use std::convert::Infallible;
use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::USER_AGENT;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::proxies::ClientPrefix;
use crate::live::{Contact, DeviceKind};
use crate::rules::DeviceId;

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
    pub ip: IpAddr,
    /// Whose share of the server's capacity it uses. This computer and a trusted proxy stand for many, and have no limit.
    pub limited_as: Option<ClientPrefix>,
    kind: DeviceKind,
    remote: bool,
}

impl Caller {
    /// `own` is the address at which the request reached this computer.
    pub fn new(address: IpAddr, own: Option<IpAddr>, limited_as: Option<ClientPrefix>, headers: &HeaderMap) -> Caller {
        let agent = headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        let kinds = [("iPhone", DeviceKind::Iphone), ("iPad", DeviceKind::Ipad), ("Android", DeviceKind::Android)];
        let handheld = kinds.into_iter().find(|(word, _)| agent.contains(word)).map(|(_, kind)| kind);
        // Behind a proxy on this computer that is not named as trusted, every request seems to be its own.
        let remote = handheld.is_some() || (!address.is_loopback() && Some(address) != own);
        Caller { ip: address, limited_as, kind: handheld.unwrap_or_default(), remote }
    }

    pub fn of(parts: &Parts) -> Caller {
        *parts.extensions.get().expect("the server adds it to every request")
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
