//! The routes that pages use during play: views, commands, traces and devices.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Site;
use super::access::{Caller, Official, Seat};
use super::body::Sent;
use super::error::ApiError;
use crate::catalogue::Catalogue;
use crate::game::{Answer, Command};
use crate::live::DeviceLine;
use crate::rules::DeviceId;
use crate::view::{Acceptance, Trace, View, word_form_fault};

/// How a device says that it is there, and how many reports it still holds.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CheckIn {
    pub device: Option<DeviceId>,
    pub waiting: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
pub struct Posted {
    #[serde(flatten)]
    command: Command,
    /// The reports queued behind this one. Only a sender with an outbox gives it, and that sends again after a 503.
    waiting: Option<u32>,
}

#[derive(Serialize)]
struct Polled<'a> {
    #[serde(flatten)]
    view: View<'a>,
    /// There only when it is false. A socket has it in each heartbeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    saving: Option<bool>,
}

/// The game as the key's role may know it.
#[utoipa::path(get, path = "/api/games/{id}/view", params(CheckIn), responses((status = 200, body = View)))]
pub async fn view(seat: Seat, caller: Caller, query: Result<Query<CheckIn>, QueryRejection>) -> Response {
    if let Ok(Query(CheckIn { device: Some(device), waiting })) = query {
        seat.room.hear(seat.role, caller.contact(device, waiting)).await;
    }
    let saving = (!seat.room.is_saving().await).then_some(false);
    seat.room.read(|game, now| Json(Polled { view: View::of(game, seat.role, now), saving }).into_response()).await
}

/// Send one command. It is answered once it is on disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Posted, responses((status = 200, body = Acceptance)))]
pub async fn command(
    State(site): State<Arc<Site>>,
    Seat { room, role }: Seat,
    caller: Caller,
    Sent(Posted { command, waiting }): Sent<Posted>,
) -> Result<Response, ApiError> {
    site.throttle.command(&room.id, role)?;
    command.check_form().map_err(|fault| ApiError::malformed(word_form_fault(Catalogue::english(), fault)))?;
    let device = command.device.clone();
    let answer = room.submit(role, command, waiting.is_some()).await?;
    if let Some(device) = device {
        room.hear(role, caller.contact(device, waiting)).await;
    }
    match answer {
        Answer::Accepted(accepted) => Ok(Json(Acceptance::of(Catalogue::english(), &accepted)).into_response()),
        Answer::Refused(refusal) => Err(refusal.into()),
    }
}

/// A round's reports, and each total traced to them. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/rounds/{round}", responses((status = 200, body = Trace)))]
pub async fn trace(
    Official(room): Official,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Result<Response, ApiError> {
    let number = path.map_or(0, |Path((_, number))| number);
    let trace = room.read(|game, _| Some(Json(Trace::numbered(game, number)?).into_response())).await;
    trace.ok_or_else(|| ApiError::not_found("This game has no such round."))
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
