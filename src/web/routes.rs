//! Every route, and the headers that all answers carry.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{delete, get, post, put};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::error::ApiError;
use super::{Site, assets, files, host, invites, openapi, pages, play, print, setup, socket};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      worker-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'";

pub fn router(site: Arc<Site>) -> Router {
    let mut router = routes();
    // A proxy may pass the sub-path on or strip it.
    if let Some(path) = site.network.sub_path() {
        let folder = format!("{path}/");
        let to_folder = Redirect::temporary(&folder);
        router = router.nest(&folder, routes()).route(path, get(async || to_folder));
    }
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    router
        .fallback(async || ApiError::new(StatusCode::NOT_FOUND, "not_found", "There is nothing at this address."))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "This address does not take that method.")
        })
        .layer(CatchPanicLayer::custom(|_| ApiError::fault().into_response()))
        .layer(always(CONTENT_SECURITY_POLICY, POLICY))
        .layer(always(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(REFERRER_POLICY, "no-referrer"))
        .layer(always(CACHE_CONTROL, "no-store"))
        .layer(CompressionLayer::new())
        .with_state(site)
}

fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/healthz", get(host::health))
        .route("/api/openapi.json", get(openapi::document))
        .route("/api/games", get(host::list).post(host::create))
        .route("/api/games/{id}", delete(host::delete))
        .route("/api/games/{id}/view", get(play::view))
        .route("/api/games/{id}/commands", post(play::command))
        .route("/api/games/{id}/rounds/{round}", get(play::trace))
        .route("/api/games/{id}/devices", get(play::devices))
        .route("/api/games/{id}/live", get(socket::live))
        .route("/api/games/{id}/rulebook", get(setup::rulebook))
        .route("/api/games/{id}/rulebook.toml", get(setup::rulebook_toml))
        .route("/api/games/{id}/rulebook/preview", post(setup::preview_rulebook))
        .route("/api/games/{id}/roster/preview", post(setup::preview_roster))
        .route("/api/games/{id}/invites", get(invites::invites))
        .route("/api/games/{id}/address", put(invites::choose_address))
        .route("/api/games/{id}/keys/{role}", post(invites::replace_key))
        .route("/api/games/{id}/kit", get(print::kit))
        .route("/api/games/{id}/report", get(print::report))
        .route("/api/games/{id}/results.csv", get(files::results))
        .route("/api/games/{id}/export", get(files::export))
        .route("/api/import", post(files::import))
        .route("/api/demo", post(host::demo))
        .route("/api/join", post(invites::join))
        .route("/assets/{version}/{*path}", get(assets::file))
        .route("/service-worker.js", get(assets::service_worker))
        .merge(pages::routes())
}
