//! The host's routes: create, list and delete games, and start a demo.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Site;
use super::access::{Host, Named};
use super::body::Sent;
use super::error::ApiError;
use super::invites::{by_role, link};
use crate::game::{Game, Mode, Options, Slot};
use crate::live::{Room, Summary};
use crate::rules::{BUILT_IN, Faults, GameId, Line, Millis, Role, Rulebook, listed};

#[derive(Deserialize)]
pub struct Order {
    name: Line<80>,
    rulebook: Option<String>,
    rulebook_toml: Option<String>,
    mode: Option<Mode>,
    /// An earlier game to take the roster, teams and rules from.
    like: Option<GameId>,
}

impl Order {
    fn rulebook(&self) -> Result<Option<Rulebook>, ApiError> {
        match (&self.rulebook_toml, &self.rulebook) {
            (Some(toml), _) => Ok(Some(Rulebook::from_toml(toml)?)),
            (None, Some(id)) => Rulebook::built_in(id).map(Some).ok_or_else(|| {
                let known = listed(BUILT_IN.map(|(id, _)| format!("`{id}`")));
                ApiError::malformed(format!("There is no such rulebook. Those built in are {known}."))
            }),
            (None, None) if self.mode == Some(Mode::Floor) => Ok(Rulebook::built_in("classic")),
            (None, None) => Ok(None),
        }
    }
}

pub async fn create(
    _: Host,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    Sent(order): Sent<Order>,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let rulebook = order.rulebook()?;
    let opening = match (&order.like, order.mode.unwrap_or_default()) {
        (Some(earlier), _) => site.hub.room(earlier).await?.read(|game, _| game.rematch(rulebook, order.mode)).await,
        (None, mode) => Game::opening(rulebook.unwrap_or_default(), mode, Options::default()),
    };
    let mut opening = opening.map_err(|refusal| Faults(vec![refusal.message]))?;
    opening.words.insert(Slot::Game.key(), order.name.into());
    let room = site.hub.create(opening.into()).await?;
    Ok(created(&site, &headers, &room).await)
}

#[derive(Deserialize)]
pub struct DemoOrder {
    /// The same seed plays the same evening.
    seed: Option<u64>,
    /// How long each step of it takes.
    beat_ms: Option<u16>,
}

pub async fn demo(
    _: Host,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    Sent(DemoOrder { seed, beat_ms }): Sent<DemoOrder>,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let beat = Duration::from_millis(beat_ms.unwrap_or(1200).max(20).into());
    let room = site.hub.start_demo(seed.unwrap_or(0), beat).await?;
    Ok(created(&site, &headers, &room).await)
}

pub async fn created(site: &Site, headers: &HeaderMap, room: &Room) -> (StatusCode, Json<Value>) {
    let keys = room.keys().await;
    let base = site.network.best_address(headers);
    let links = by_role(&keys, |role, key| link(&base, &room.id, role, key));
    (StatusCode::CREATED, Json(json!({"id": room.id, "keys": by_role(&keys, |_, key| key.into()), "links": links})))
}

#[derive(Serialize)]
struct Listed {
    id: GameId,
    name: String,
    created_ms: Millis,
    #[serde(flatten)]
    summary: Summary,
    /// Relative to the host page.
    leader_link: String,
}

pub async fn list(_: Host, State(site): State<Arc<Site>>) -> Result<Json<Value>, ApiError> {
    let games = site.hub.list().await?.into_iter().map(|game| Listed {
        leader_link: link(".", &game.id, Role::Leader, &game.leader_key),
        id: game.id,
        name: game.name,
        created_ms: game.created_ms,
        summary: game.summary,
    });
    Ok(Json(json!({"games": games.collect::<Vec<_>>()})))
}

pub async fn delete(_: Host, State(site): State<Arc<Site>>, Named(id): Named) -> Result<StatusCode, ApiError> {
    site.hub.clone().delete(id).await?;
    Ok(StatusCode::NO_CONTENT)
}
