//! The routes that pages use during play: views, traces and devices.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::{AnyRole, Official};
use crate::live::{DeviceLine, LeaderContact};
use crate::rules::{Millis, Team};
use crate::view::{Briefings, Trace, View};
use crate::web::client::caller::{Caller, CheckIn};
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;

#[derive(Serialize)]
struct Polled<'a> {
    #[serde(flatten)]
    view: View<'a>,
    /// There only when it is false. A socket has it in each heartbeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    saving: Option<bool>,
    /// The teams whose base is out of range, if any, for a page, which sends `device` or `waiting`. A socket has it in each heartbeat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bases_away: Vec<Team>,
    /// The same for the leader.
    #[serde(skip_serializing_if = "Option::is_none")]
    leader: Option<LeaderContact>,
    /// The game's own time, also for a page. It is beside the view, so that a view changes only with the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    now_ms: Option<Millis>,
}

/// The game as the key's role may know it.
#[utoipa::path(get, path = "/api/games/{id}/view", params(CheckIn), responses((status = 200, body = View)))]
pub async fn view(
    AnyRole { room, role }: AnyRole,
    caller: Caller,
    query: Result<Query<CheckIn>, QueryRejection>,
) -> Response {
    let is_from_page = query.as_ref().is_ok_and(|check_in| check_in.device.is_some() || check_in.waiting.is_some());
    if let Ok(Query(CheckIn { device: Some(device), waiting })) = query {
        room.record_contact(role, caller.contact(device, waiting)).await;
    }
    let saving = (!room.is_saving().await).then_some(false);
    let (bases_away, leader) = if is_from_page { Some(room.who_is_away().await) } else { None }.unzip();
    let bases_away = bases_away.unwrap_or_default();
    room.read(|game, now| {
        let (view, now_ms) = (View::of(game, role, now), is_from_page.then_some(now.in_millis()));
        Json(Polled { view, saving, bases_away, leader, now_ms }).into_response()
    })
    .await
}

/// A round's reports, and each total traced to them. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/rounds/{round}", responses((status = 200, body = Trace)))]
pub async fn trace(
    Official(room): Official,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Result<Response, ApiError> {
    let number = path.map_or(0, |Path((_, number))| number);
    let trace = room.read(|game, _| Some(Json(Trace::numbered(game, number)?).into_response())).await;
    trace.ok_or(Problem::NoSuchRound.into())
}

/// Every slide of both briefings.
#[utoipa::path(get, path = "/api/games/{id}/briefings", responses((status = 200, body = Briefings)))]
pub async fn briefings(AnyRole { room, .. }: AnyRole) -> Response {
    room.read(|game, _| Json(Briefings::of(game)).into_response()).await
}

#[derive(Serialize, ToSchema)]
pub struct Devices {
    devices: Vec<DeviceLine>,
}

/// The devices that have been heard from. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/devices", responses((status = 200, body = Devices)))]
pub async fn devices(Official(room): Official) -> Json<Devices> {
    Json(Devices { devices: room.devices().await })
}
