//! Every route, and the headers that all answers carry.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use bytes::Bytes;
use serde_json::json;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::error::ApiError;
use super::{Site, afterwards, assets, host, invites, openapi, pages, play, print, setup, socket};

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

/// Whether the server is ready.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)), security(()))]
async fn health() -> &'static str {
    "ok"
}

/// A handler's own annotation gives both its route and its place in the OpenAPI document, so the two cannot differ.
fn routes() -> Router<Arc<Site>> {
    let (api, document) = OpenApiRouter::with_openapi(openapi::head())
        .routes(routes!(health))
        .routes(routes!(host::list, host::create))
        .routes(routes!(host::delete))
        .routes(routes!(host::demo))
        .routes(routes!(play::view))
        .routes(routes!(play::command))
        .routes(routes!(play::trace))
        .routes(routes!(play::devices))
        .routes(routes!(socket::live))
        .routes(routes!(setup::rulebook))
        .routes(routes!(setup::rulebook_toml))
        .routes(routes!(setup::preview_rulebook))
        .routes(routes!(setup::preview_roster))
        .routes(routes!(invites::invites))
        .routes(routes!(invites::choose_address))
        .routes(routes!(invites::replace_key))
        .routes(routes!(invites::join))
        .routes(routes!(print::kit))
        .routes(routes!(print::report))
        .routes(routes!(afterwards::results))
        .routes(routes!(afterwards::export))
        .routes(routes!(afterwards::import))
        .split_for_parts();
    let document = Bytes::from(json!(openapi::complete(document)).to_string());
    api.route("/api/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], document)))
        .route("/assets/{version}/{*path}", get(assets::file))
        .route("/service-worker.js", get(assets::service_worker))
        .merge(pages::routes())
}
