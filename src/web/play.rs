//! The routes that pages use during play: views, commands, traces and devices.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Site;
use super::access::{AnyRole, Official};
use super::body::JsonBody;
use super::caller::{Caller, CheckIn};
use super::error::ApiError;
use super::problem::Problem;
use crate::catalogue::Catalogue;
use crate::game::{Answer, Command};
use crate::live::DeviceLine;
use crate::view::{Acceptance, Trace, View, word_form_fault};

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
pub async fn view(
    AnyRole { room, role }: AnyRole,
    caller: Caller,
    query: Result<Query<CheckIn>, QueryRejection>,
) -> Response {
    if let Ok(Query(CheckIn { device: Some(device), waiting })) = query {
        room.record_contact(role, caller.contact(device, waiting)).await;
    }
    let saving = (!room.is_saving().await).then_some(false);
    room.read(|game, now| Json(Polled { view: View::of(game, role, now), saving }).into_response()).await
}

/// Send one command. It is answered once it is on disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Posted, responses((status = 200, body = Acceptance)))]
pub async fn command(
    State(site): State<Arc<Site>>,
    AnyRole { room, role }: AnyRole,
    caller: Caller,
    JsonBody(Posted { command, waiting }): JsonBody<Posted>,
) -> Result<Response, ApiError> {
    site.throttle.command(&room.id, role)?;
    command.check_form().map_err(|fault| ApiError::malformed(word_form_fault(Catalogue::english(), fault)))?;
    let device = command.device.clone();
    let answer = room.submit(role, command, waiting.is_some()).await?;
    if let Some(device) = device {
        room.record_contact(role, caller.contact(device, waiting)).await;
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
    trace.ok_or(Problem::NoSuchRound.into())
}

#[derive(Serialize, ToSchema)]
pub struct Devices {
    devices: Vec<DeviceLine>,
}

/// The devices that have been heard from. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/devices", responses((status = 200, body = Devices)))]
pub async fn devices(Official(room): Official) -> Json<Devices> {
    Json(Devices { devices: room.devices(Catalogue::english()).await })
}
