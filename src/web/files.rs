//! Taking a game away: its results as a spreadsheet, and the whole of it as one file.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;

use super::access::{Applicant, Leader, Official};
use super::admission::Ticket;
use super::error::ApiError;
use super::links::{Created, created};
use super::{Site, body, workbook};
use crate::game::Export;
use crate::view::{Spreadsheet, results_csv};

/// The results as a CSV file, in English. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/results.csv", responses((status = 200, body = String, content_type = "text/csv")))]
pub async fn results(Official(room): Official) -> Result<Response, ApiError> {
    let sheet = room.read(|game, _| results_csv(game)).await.map_err(ApiError::logged)?;
    Ok(body::download(sheet, "text/csv; charset=utf-8", "results.csv"))
}

/// The results as an Excel workbook. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/results.xlsx", responses((status = 200, content_type = workbook::XLSX)))]
pub async fn results_xlsx(Official(room): Official) -> Result<Response, ApiError> {
    let table = room.read(|game, _| Spreadsheet::of(game)).await;
    let file = tokio::task::spawn_blocking(move || workbook::write(&table)).await.map_err(ApiError::logged)?;
    Ok(body::download(file.map_err(ApiError::logged)?, workbook::XLSX, "results.xlsx"))
}

/// The whole game as one file. For the leader.
#[utoipa::path(get, path = "/api/games/{id}/export", responses((status = 200, body = Export)))]
pub async fn export(Leader(room): Leader) -> Result<Response, ApiError> {
    let file = room.export().await?;
    Ok(body::download(file, "application/json", "human-stratego-game.json"))
}

/// Make a game from an export. For the host, or anyone on a self-serve server.
#[utoipa::path(post, path = "/api/import", security((), ("key" = [])), request_body = Export, responses((status = 201, body = Created)))]
pub async fn import(
    applicant: Applicant,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let creator = applicant.check(&site, None).await?;
    // Reading the file is the costly part, so one that turns out to be unreadable counts too.
    let ticket = match Ticket::for_game(&site, creator).await {
        Ok(ticket) => ticket,
        Err(refusal) => {
            // A browser that is cut off mid-upload never sees the refusal.
            body::read(body, 0).await.ok();
            return Err(refusal);
        }
    };
    let bytes = body::read(body, Export::MOST_MEGABYTES).await?;
    site.hub.check_room_for(bytes.len())?;
    let export = body::digest(&bytes, Export::read).await.map_err(ApiError::UnreadableExport)?;
    let room = ticket.create(export).await?;
    Ok(created(&site, &headers, &room).await)
}
