//! Who is asking. Every key that comes over HTTP is checked here, by the extractor that its route names.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::Site;
use super::caller::Caller;
use super::error::ApiError;
use super::problem::Problem;
use crate::live::{LiveError, Room, same_secret};
use crate::rules::{GameId, Role};

/// Has the host key.
pub struct Host;

/// Has the key of a role in the game that the path names.
pub struct AnyRole {
    pub room: Arc<Room>,
    pub role: Role,
}

/// The leader or the scorekeeper.
pub struct Official(pub Arc<Room>);

pub struct Leader(pub Arc<Room>);

/// The game that the path names, whoever asks.
pub struct GameInPath(pub GameId);

fn bearer(parts: &Parts) -> &str {
    let header = parts.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()).unwrap_or_default();
    header.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, key)| key.trim())
}

impl FromRequestParts<Arc<Site>> for GameInPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let path = RawPathParams::from_request_parts(parts, site).await.ok();
        let id = path.and_then(|path| path.iter().next().and_then(|(_, id)| id.to_owned().try_into().ok()));
        Ok(GameInPath(id.ok_or(LiveError::NoSuchGame)?))
    }
}

impl FromRequestParts<Arc<Site>> for Host {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let key = bearer(parts);
        if same_secret(&site.host_key, key) {
            Ok(Host)
        } else if site.hub.knows_key(key).await? {
            Err(Problem::Forbidden.into())
        } else {
            Err(site.throttle.wrong_guess(Caller::of(parts).address, Problem::UnknownKey))
        }
    }
}

impl FromRequestParts<Arc<Site>> for AnyRole {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let GameInPath(id) = GameInPath::from_request_parts(parts, site).await?;
        let room = site.hub.room(&id).await?;
        match room.role_of(bearer(parts)).await {
            Some(role) => Ok(AnyRole { room, role }),
            None => Err(site.throttle.wrong_guess(Caller::of(parts).address, Problem::UnknownKey)),
        }
    }
}

impl FromRequestParts<Arc<Site>> for Official {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let AnyRole { room, role } = AnyRole::from_request_parts(parts, site).await?;
        role.is_official().then_some(Official(room)).ok_or(Problem::Forbidden.into())
    }
}

impl FromRequestParts<Arc<Site>> for Leader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let AnyRole { room, role } = AnyRole::from_request_parts(parts, site).await?;
        (role == Role::Leader).then_some(Leader(room)).ok_or(Problem::Forbidden.into())
    }
}
