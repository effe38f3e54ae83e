//! Who is asking. Every key that comes over HTTP is checked here, by the extractor that its route names.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use crate::live::{LiveError, Room, same_secret};
use crate::rules::{GameId, Role};
use crate::web::Site;
use crate::web::client::caller::Caller;
use crate::web::client::language::Reader;
use crate::web::client::proxies::ClientPrefix;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;

/// As long as one that the server makes. A shorter host key is taken to be guessable.
const LONG_KEY: usize = 32;

/// Has the host key.
pub struct Host;

/// Has the host key, or the leader's key of the game that the path names.
pub struct Owner(pub GameId);

/// Who is making a game.
#[derive(Clone, Copy)]
pub enum Creator {
    Host,
    /// Anyone else, on a self-serve server.
    Visitor(ClientPrefix),
}

/// Wants to make a game. Unless the server is self-serve, they have the host key.
pub struct GameMaker(Offered);

/// The key that came with a request, which is empty if none did.
pub struct Offered {
    key: String,
    from: ClientPrefix,
}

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

impl Offered {
    fn of(parts: &Parts) -> Offered {
        Offered { key: bearer(parts).into(), from: Caller::of(parts).ip.into() }
    }

    /// The only comparison with the host key, so that no route lets it be guessed faster.
    async fn is_host(&self, site: &Site) -> Result<bool, ApiError> {
        if self.key.is_empty() || site.host_key.len() >= LONG_KEY {
            return Ok(same_secret(&site.host_key, &self.key));
        }
        site.throttle.host_key_guesses.wait_for_turn(self.from).await?;
        let is_host = same_secret(&site.host_key, &self.key);
        if is_host {
            site.throttle.host_key_guesses.refund(self.from);
        }
        Ok(is_host)
    }

    async fn require_host(&self, site: &Site) -> Result<(), ApiError> {
        if self.is_host(site).await? {
            Ok(())
        } else if site.hub.knows_key(&self.key).await? {
            Err(Problem::Forbidden.into())
        } else {
            Err(Problem::UnknownKey.into())
        }
    }
}

impl GameMaker {
    /// Only its leader or the host may take anything from an `earlier` game.
    pub async fn check(self, site: &Site, earlier: Option<&GameId>) -> Result<Creator, ApiError> {
        let (visitor, offered) = (Creator::Visitor(self.0.from), self.0);
        match earlier {
            Some(earlier) if site.hub.is_leader(earlier, &offered.key).await? => Ok(visitor),
            Some(_) => offered.require_host(site).await.map(|()| Creator::Host),
            None => Ok(if offered.is_host(site).await? { Creator::Host } else { visitor }),
        }
    }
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
        Offered::of(parts).require_host(site).await.map(|()| Host)
    }
}

impl FromRequestParts<Arc<Site>> for GameMaker {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let offered = Offered::of(parts);
        if !site.terms.self_serve {
            offered.require_host(site).await?;
        }
        Ok(GameMaker(offered))
    }
}

impl FromRequestParts<Arc<Site>> for Owner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let GameInPath(id) = GameInPath::from_request_parts(parts, site).await?;
        let offered = Offered::of(parts);
        if !site.hub.is_leader(&id, &offered.key).await? {
            offered.require_host(site).await?;
        }
        Ok(Owner(id))
    }
}

impl FromRequestParts<Arc<Site>> for AnyRole {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let GameInPath(id) = GameInPath::from_request_parts(parts, site).await?;
        let room = site.hub.room(&id).await?;
        let role = room.role_of(bearer(parts)).await?.ok_or(Problem::UnknownKey)?;
        Reader::of(parts).follow_game(room.language().await);
        Ok(AnyRole { room, role })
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
