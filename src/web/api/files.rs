//! Taking a game away: its results as a spreadsheet, and the whole of it as one file.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use tokio::sync::Mutex;

use super::access::{Creator, GameMaker, Leader, Official};
use super::admission::{admit_game, create_game};
use super::links::{Created, created};
use super::workbook_writer;
use crate::game::Export;
use crate::live::run_blocking;
use crate::view::{Spreadsheet, results_csv};
use crate::web::Site;
use crate::web::errors::api_error::ApiError;
use crate::web::limits::body::{self, GROWTH, Upload};
use crate::web::limits::capacity::{HOST_IMPORTS, UPLOADS};

/// The results as a CSV file, in English. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/results.csv", responses((status = 200, body = String, content_type = "text/csv")))]
pub async fn results(Official(room): Official) -> Result<Response, ApiError> {
    let sheet = room.read(|game, _| results_csv(game)).await.map_err(ApiError::logged)?;
    Ok(body::download(sheet, "text/csv; charset=utf-8", "results.csv"))
}

/// The results as an Excel workbook. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/results.xlsx", responses((status = 200, content_type = workbook_writer::XLSX)))]
pub async fn results_xlsx(Official(room): Official) -> Result<Response, ApiError> {
    let table = room.read(|game, _| Spreadsheet::of(game)).await;
    let file = run_blocking(0, || workbook_writer::write(&table)).await.map_err(ApiError::logged)?;
    Ok(body::download(file, workbook_writer::XLSX, "results.xlsx"))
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
    maker: GameMaker,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upload: Upload,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let creator = maker.check(&site, None).await?;
    // Reading the file is the costly part, so one that turns out to be unreadable counts too.
    admit_game(&site, creator).await?;
    let file = match creator {
        Creator::Visitor(_) => upload.read(Export::MOST_MEGABYTES_FOR_VISITORS, &UPLOADS).await?,
        Creator::Host => upload.read(Export::MOST_MEGABYTES, &HOST_IMPORTS).await?,
    };
    // Only one file at a time is in memory as a game that is not yet counted among the open ones.
    static IMPORTING: Mutex<()> = Mutex::const_new(());
    let _importing = IMPORTING.lock().await;
    site.hub.make_room(file.0.len())?;
    let history = run_blocking(file.0.len() * GROWTH, move || Export::read(file.as_ref())).await;
    let room = create_game(&site, creator, history.map_err(ApiError::UnreadableExport)?).await?;
    Ok(created(&site, &headers, &room).await)
}
