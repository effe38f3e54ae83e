//! Joins the API, the assets and the pages into one router, and adds the headers that all answers carry.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use super::Site;
use super::api;
use super::errors::api_error::{ApiError, word_errors};
use super::errors::problem::Problem;
use super::limits::body;
use super::pages::assets;
use super::pages::policy;
use super::pages::shells;

pub fn router(site: Arc<Site>) -> Router {
    let mut router = routes(&site);
    // A proxy may pass the sub-path on or strip it.
    if let Some(path) = site.network.sub_path() {
        let folder = format!("{path}/");
        let to_folder = Redirect::temporary(&folder);
        router = router.clone().nest(&folder, router).route(path, get(async || to_folder));
    }
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    router
        .fallback(async || ApiError::from(Problem::NoSuchRoute))
        .method_not_allowed_fallback(async || ApiError::from(Problem::WrongMethod))
        .layer(from_fn(body::limit_downloads))
        .layer(RequestBodyDeadlineLayer::new(body::LONGEST_UPLOAD))
        .layer(CatchPanicLayer::custom(|_| ApiError::from(Problem::Internal).into_response()))
        .layer(from_fn(word_errors))
        .layer(always(CONTENT_SECURITY_POLICY, policy::POLICY))
        .layer(always(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(REFERRER_POLICY, "no-referrer"))
        .layer(always(CACHE_CONTROL, "no-store"))
        .layer(CompressionLayer::new())
        .with_state(site)
}

fn routes(site: &Site) -> Router<Arc<Site>> {
    Router::from(api::router())
        .route("/assets/{version}/{*path}", get(assets::file))
        .route("/build", get(assets::build))
        .route("/service-worker.js", get(assets::service_worker))
        .merge(shells::routes(site))
}
