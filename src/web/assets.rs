//! The embedded scripts, styles and pictures. Their folder's URL changes with their content, so they cache for good.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use super::error::ApiError;

#[derive(Embed)]
#[folder = "static"]
struct Static;

/// Relative, so that pages work under a sub-path.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for file in Static::iter().filter_map(|name| Static::get(&name)) {
        file.metadata.sha256_hash().hash(&mut hasher);
    }
    format!("assets/{:08x}", hasher.finish() as u32)
});

pub async fn file(Path((version, path)): Path<(String, String)>) -> Result<Response, ApiError> {
    let is_current = FOLDER.strip_prefix("assets/") == Some(&version);
    let file = embedded(&path, if is_current { "max-age=31536000, immutable" } else { "no-store" })?;
    // Stricter than the pages' policy, and shorter, which counts over some thirty files.
    Ok(([(CONTENT_SECURITY_POLICY, "default-src 'none'")], file).into_response())
}

/// A service worker controls only the folder that it is served from.
pub async fn service_worker() -> Result<Response, ApiError> {
    embedded("worker/service-worker.js", "no-cache")
}

fn embedded(path: &str, caching: &'static str) -> Result<Response, ApiError> {
    let file = Static::get(path).ok_or_else(|| ApiError::not_found("There is no such file."))?;
    Ok(([(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, caching)], file.data.clone()).into_response())
}
