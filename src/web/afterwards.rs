//! Taking a game away: its results as a spreadsheet, and the whole of it as one file.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde_json::Value;

use super::access::{Host, Leader, Official};
use super::error::ApiError;
use super::host::created;
use super::{Site, body};
use crate::game::Export;
use crate::view::results_csv;

const LARGEST_EXPORT_MB: usize = 64;

pub async fn results(Official(room): Official) -> Result<Response, ApiError> {
    let sheet = room.read(|game, _| results_csv(game)).await.map_err(ApiError::logged)?;
    Ok(body::download(sheet, "text/csv; charset=utf-8", "results.csv"))
}

pub async fn export(Leader(room): Leader) -> Result<Response, ApiError> {
    let file = serde_json::to_vec(&room.export().await?).map_err(ApiError::logged)?;
    Ok(body::download(file, "application/json", "human-stratego-game.json"))
}

pub async fn import(
    _: Host,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let bytes = body::read(body, LARGEST_EXPORT_MB).await?;
    let read = tokio::task::spawn_blocking(move || Export::read(&bytes)).await.map_err(ApiError::logged)?;
    let export = read.map_err(|why| ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "unreadable", why))?;
    let room = site.hub.create(export).await?;
    Ok(created(&site, &headers, &room).await)
}
