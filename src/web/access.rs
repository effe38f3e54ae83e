//! Who is asking. Every key that comes over HTTP is checked here, by the extractor that its route names.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::{AUTHORIZATION, USER_AGENT};
use axum::http::request::Parts;

use super::Site;
use super::error::ApiError;
use super::server::Peer;
use crate::live::{Contact, DeviceKind, LiveError, Room, same_secret};
use crate::rules::{DeviceId, GameId, Role};

/// Has the host key.
pub struct Host;

/// Has the key of a role in the game that the path names.
pub struct Seat {
    pub room: Arc<Room>,
    pub role: Role,
}

/// The leader or the scorekeeper.
pub struct Official(pub Arc<Room>);

pub struct Leader(pub Arc<Room>);

/// The game that the path names, whoever asks.
pub struct Named(pub GameId);

/// What a request shows of the device that made it.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub address: IpAddr,
    kind: DeviceKind,
    remote: bool,
}

impl Caller {
    fn of(parts: &Parts) -> Caller {
        let peer = parts.extensions.get::<Peer>();
        let agent = parts.headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        let kinds = [("iPhone", DeviceKind::Iphone), ("iPad", DeviceKind::Ipad), ("Android", DeviceKind::Android)];
        let handheld = kinds.into_iter().find(|(word, _)| agent.contains(word)).map(|(_, kind)| kind);
        Caller {
            address: peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.address),
            kind: handheld.unwrap_or_default(),
            // Behind a proxy on this computer, every request seems to be its own.
            remote: handheld.is_some() || peer.is_some_and(|peer| peer.remote),
        }
    }

    pub fn contact(self, id: DeviceId, waiting: Option<u32>) -> Contact {
        Contact { id, kind: self.kind, remote: self.remote, waiting }
    }
}

fn bearer(parts: &Parts) -> &str {
    let header = parts.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()).unwrap_or_default();
    header.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, key)| key.trim())
}

impl FromRequestParts<Arc<Site>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Site>) -> Result<Self, ApiError> {
        Ok(Caller::of(parts))
    }
}

impl FromRequestParts<Arc<Site>> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let path = RawPathParams::from_request_parts(parts, site).await.ok();
        let id = path.and_then(|path| path.iter().next().and_then(|(_, id)| id.to_owned().try_into().ok()));
        Ok(Named(id.ok_or(LiveError::NoSuchGame)?))
    }
}

impl FromRequestParts<Arc<Site>> for Host {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let key = bearer(parts);
        if same_secret(&site.host_key, key) {
            Ok(Host)
        } else if site.hub.knows_key(key).await? {
            Err(ApiError::forbidden())
        } else {
            Err(site.throttle.wrong_guess(Caller::of(parts).address, ApiError::unknown_key()))
        }
    }
}

impl FromRequestParts<Arc<Site>> for Seat {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let Named(id) = Named::from_request_parts(parts, site).await?;
        let room = site.hub.room(&id).await?;
        match room.role_of(bearer(parts)).await {
            Some(role) => Ok(Seat { room, role }),
            None => Err(site.throttle.wrong_guess(Caller::of(parts).address, ApiError::unknown_key())),
        }
    }
}

impl FromRequestParts<Arc<Site>> for Official {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let Seat { room, role } = Seat::from_request_parts(parts, site).await?;
        role.is_official().then_some(Official(room)).ok_or_else(ApiError::forbidden)
    }
}

impl FromRequestParts<Arc<Site>> for Leader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let Seat { room, role } = Seat::from_request_parts(parts, site).await?;
        (role == Role::Leader).then_some(Leader(room)).ok_or_else(ApiError::forbidden)
    }
}
