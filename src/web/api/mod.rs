//! The list of the API's handlers. Each one's `#[utoipa::path]` gives its method and path, both to the router and to
//! the OpenAPI document.

mod access;
mod admission;
mod commands;
mod files;
mod games;
mod invites;
mod links;
mod openapi;
mod play;
mod print;
mod rulebook;
mod sign_up;
mod socket;
mod workbook_reader;
mod workbook_writer;

use std::sync::{Arc, LazyLock};

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::Site;
use crate::web::errors::api_error::ErrorBody;

pub use links::in_link;
pub use workbook_reader::read_workbook_for_parent;

#[derive(OpenApi)]
#[openapi(components(schemas(ErrorBody)), security(("key" = [])), servers((url = "..")))]
struct Document;

pub fn router() -> OpenApiRouter<Arc<Site>> {
    OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(document))
        .routes(routes!(games::health))
        .routes(routes!(games::list, games::create))
        .routes(routes!(games::listing))
        .routes(routes!(games::delete))
        .routes(routes!(games::demo))
        .routes(routes!(play::view))
        .routes(routes!(commands::command))
        .routes(routes!(commands::batch))
        .routes(routes!(play::trace))
        .routes(routes!(play::devices))
        .routes(routes!(play::briefings))
        .routes(routes!(socket::live))
        .routes(routes!(rulebook::rulebook))
        .routes(routes!(rulebook::rulebook_toml))
        .routes(routes!(rulebook::preview_rulebook))
        .routes(routes!(sign_up::preview_roster))
        .routes(routes!(invites::invites))
        .routes(routes!(invites::choose_address))
        .routes(routes!(invites::replace_key))
        .routes(routes!(invites::join))
        .routes(routes!(print::kit))
        .routes(routes!(print::report))
        .routes(routes!(files::results))
        .routes(routes!(files::results_xlsx))
        .routes(routes!(files::export))
        .routes(routes!(files::import))
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, body = Object)), security(()))]
async fn document() -> impl IntoResponse {
    // It is put together again when it is first asked for, since most servers never need to keep it in memory.
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::complete(router().into_openapi()).to_string());
    ([(CONTENT_TYPE, "application/json")], DOCUMENT.as_str())
}
