//! Games as a whole: create, list and delete games, and start a demo.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{GameMaker, Host, Leader, Owner};
use super::admission::{admit_game, create_game, start_demo};
use super::links::{Created, created, link};
use crate::catalogue::{Catalogue, colour_name};
use crate::game::{Mode, Opening, TextKey, check_evening, translated};
use crate::live::{Listing, Summary, run_blocking};
use crate::rules::{BUILT_IN, Evening, GameId, Language, Line, Millis, Role, Rulebook, Teams};
use crate::web::Site;
use crate::web::client::language::Reader;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::limits::body::{GROWTH, JsonBody};

#[derive(Deserialize, ToSchema)]
pub struct Order {
    #[schema(value_type = String, max_length = 80)]
    name: Line<80>,
    rulebook: Option<String>,
    rulebook_toml: Option<String>,
    mode: Option<Mode>,
    /// From 2 to 6. If left out, as many as the earlier game had, or else two.
    teams: Option<Teams>,
    /// An earlier game to take the roster, teams and rules from.
    like: Option<GameId>,
    /// With `false`, `like` leaves the players out.
    roster: Option<bool>,
    /// If left out, that of the earlier game, or else the one that `Accept-Language` prefers.
    language: Option<Language>,
    /// Sets the rounds, their length, the late cards' times and the size of the deck.
    evening: Option<Evening>,
}

impl Order {
    /// `None` leaves it to the earlier game. A file keeps the names that it has.
    fn rulebook(&self, language: Language) -> Result<Option<Rulebook>, ApiError> {
        let id = match (&self.rulebook_toml, &self.rulebook) {
            (Some(toml), _) => return Ok(Some(Rulebook::from_toml(toml)?)),
            (None, Some(id)) => id,
            (None, None) if self.mode == Some(Mode::Floor) => "classic",
            (None, None) if self.like.is_some() => return Ok(None),
            (None, None) => BUILT_IN[0].0,
        };
        let unknown = || Problem::NoSuchRulebook { built_in: BUILT_IN.map(|(id, _)| format!("`{id}`")).into() };
        Ok(Some(translated(&Rulebook::built_in(id).ok_or_else(unknown)?, Language::En, language)))
    }
}

/// Create a game. For the host, or anyone on a self-serve server, where `like` needs that game's leader or the host.
#[utoipa::path(post, path = "/api/games", security((), ("key" = [])), request_body = Order, responses((status = 201, body = Created)))]
pub async fn create(
    maker: GameMaker,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    reader: Reader,
    JsonBody(order): JsonBody<Order>,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    order.name.check().map_err(|fault| ApiError::MalformedCommand(fault.into()))?;
    order.evening.map(check_evening).transpose().map_err(ApiError::MalformedCommand)?;
    let creator = maker.check(&site, order.like.as_ref()).await?;
    let earlier = match &order.like {
        Some(id) => Some(site.hub.room(id).await?),
        None => None,
    };
    let language = match (order.language, &earlier) {
        (Some(language), _) => language,
        (None, Some(earlier)) => earlier.language().await,
        (None, None) => reader.language(),
    };
    let toml = order.rulebook_toml.as_deref().unwrap_or_default();
    let rulebook = run_blocking(toml.len() * GROWTH, || order.rulebook(language)).await?;
    let chosen = |usual: Opening| Opening {
        rulebook: rulebook.unwrap_or(usual.rulebook),
        mode: order.mode.unwrap_or(usual.mode),
        teams: order.teams.unwrap_or(usual.teams),
        evening: order.evening,
        ..usual
    };
    let opening = match earlier {
        Some(earlier) => {
            earlier
                .read(|game, _| chosen(Opening::like(game, language)).rematch(game, order.roster.unwrap_or(true)))
                .await
        }
        None => chosen(Opening { language, ..Opening::default() }).entry(),
    };
    let mut opening = opening.map_err(ApiError::UnplayableRulebook)?;
    opening.words.insert(TextKey::Game.name(), order.name.into());
    admit_game(&site, creator).await?;
    let room = create_game(&site, creator, opening.into()).await?;
    Ok(created(&site, &headers, &room).await)
}

#[derive(Deserialize, ToSchema)]
pub struct DemoOrder {
    /// The same seed plays the same evening.
    seed: Option<u64>,
    /// How long each step of it takes.
    beat_ms: Option<u16>,
}

/// Start a game that plays itself. For the host, or anyone on a self-serve server.
#[utoipa::path(post, path = "/api/demo", security((), ("key" = [])), request_body = DemoOrder, responses((status = 201, body = Created)))]
pub async fn demo(
    maker: GameMaker,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    reader: Reader,
    JsonBody(DemoOrder { seed, beat_ms }): JsonBody<DemoOrder>,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let beat = Duration::from_millis(beat_ms.unwrap_or(1200).max(20).into());
    let room = start_demo(&site, maker.check(&site, None).await?, reader.language(), seed.unwrap_or(0), beat).await?;
    Ok(created(&site, &headers, &room).await)
}

#[derive(Serialize, ToSchema)]
pub struct Listed {
    id: GameId,
    name: String,
    created_ms: Millis,
    /// When it will be deleted unless it changes. Null on a server that keeps games for ever.
    expires_ms: Option<Millis>,
    #[serde(flatten)]
    summary: Summary,
    /// The winning team's name.
    winner_name: Option<String>,
    /// Relative to the host page.
    leader_link: String,
}

impl Listed {
    fn of(site: &Site, game: Listing) -> Listed {
        Listed {
            leader_link: link(".", &game.id, game.summary.language, Role::Leader, &game.leader_key),
            winner_name: game.summary.winner_colour.map(|colour| {
                game.winner_name.unwrap_or_else(|| colour_name(Catalogue::of(game.summary.language), colour))
            }),
            id: game.id,
            name: game.name,
            created_ms: game.created_ms,
            expires_ms: site.hub.expiry(game.changed_ms),
            summary: game.summary,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Games {
    games: Vec<Listed>,
}

/// The real games, newest first. For the host.
#[utoipa::path(get, path = "/api/games", responses((status = 200, body = Games)))]
pub async fn list(_: Host, State(site): State<Arc<Site>>) -> Result<Json<Games>, ApiError> {
    let games = site.hub.list().await?.into_iter().map(|game| Listed::of(&site, game));
    Ok(Json(Games { games: games.collect() }))
}

/// One game as the list has it. For its leader.
#[utoipa::path(get, path = "/api/games/{id}/listing", responses((status = 200, body = Listed)))]
pub async fn listing(Leader(room): Leader, State(site): State<Arc<Site>>) -> Result<Json<Listed>, ApiError> {
    Ok(Json(Listed::of(&site, site.hub.listing(&room).await?)))
}

/// Delete a game for good. For the host or its leader.
#[utoipa::path(delete, path = "/api/games/{id}", responses((status = 204)))]
pub async fn delete(Owner(id): Owner, State(site): State<Arc<Site>>) -> Result<StatusCode, ApiError> {
    site.hub.delete(&id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Whether the server is ready. It answers 503 once it has found that its database is damaged.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)), security(()))]
pub async fn health(State(site): State<Arc<Site>>) -> Result<&'static str, ApiError> {
    if site.hub.is_damaged() { Err(Problem::Damaged.into()) } else { Ok("ok") }
}
