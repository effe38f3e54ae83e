//! The embedded scripts, styles and pictures. Their folder's URL changes with their content, so they cache for good.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use rust_embed::Embed;
use serde_json::{Value, json};

use super::bundle::bundle;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;

#[derive(Embed)]
#[folder = "static"]
struct Static;

/// Changes with each release, and with any change to the scripts or styles.
static BUILD: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    env!("CARGO_PKG_VERSION").hash(&mut hasher);
    for file in Static::iter().filter_map(|name| Static::get(&name)) {
        file.metadata.sha256_hash().hash(&mut hasher);
    }
    format!("{:08x}", hasher.finish() as u32)
});

/// Relative, so that pages work under a sub-path.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| format!("assets/{}", *BUILD));

/// For a page to tell that it is from an earlier build.
pub async fn build() -> Json<Value> {
    Json(json!({"build": *BUILD}))
}

/// Another build's address has nothing, since this build's scripts would not fit that build's page.
pub async fn file(Path((build, path)): Path<(String, String)>) -> Result<Response, ApiError> {
    if build != *BUILD {
        return Err(Problem::NoSuchFile.into());
    }
    let file = embedded(&path, "max-age=31536000, immutable")?;
    // Stricter than the pages' policy.
    Ok(([(CONTENT_SECURITY_POLICY, "default-src 'none'")], file).into_response())
}

/// A service worker controls only the folder that it is served from.
pub async fn service_worker() -> Result<Response, ApiError> {
    embedded("worker/service-worker.js", "no-cache")
}

/// A page's script with all that it imports. It is joined once, except in a debug build, which reads `static` afresh.
pub fn script(path: &str) -> Option<Bytes> {
    static JOINED: Mutex<BTreeMap<String, Bytes>> = Mutex::new(BTreeMap::new());
    let is_kept = !cfg!(debug_assertions) && path.matches('/').count() == 1;
    if let Some(joined) = JOINED.lock().get(path) {
        return Some(joined.clone());
    }
    let joined = Bytes::from(bundle(path, &|path| Some(String::from_utf8_lossy(&Static::get(path)?.data).into()))?);
    if is_kept {
        JOINED.lock().insert(path.into(), joined.clone());
    }
    Some(joined)
}

/// The style sheets that `theme+controls.css` names, as one, so that a page needs just one request for them.
fn styles(file_name: &str) -> Option<Vec<u8>> {
    let names: Vec<&str> = file_name.strip_suffix(".css")?.split('+').collect();
    if names.iter().collect::<BTreeSet<_>>().len() < names.len() {
        return None;
    }
    let sheets = names.iter().map(|name| Some(Static::get(&format!("css/{name}.css"))?.data));
    Some(sheets.collect::<Option<Vec<_>>>()?.concat())
}

fn embedded(path: &str, caching: &'static str) -> Result<Response, ApiError> {
    let found = match path.split_once('/') {
        Some(("css", names)) => styles(names).map(|styles| ("text/css".to_owned(), Body::from(styles))),
        Some(("js", _)) => script(path).map(|script| ("text/javascript".to_owned(), script.into())),
        _ => Static::get(path).map(|file| (file.metadata.mimetype().to_owned(), file.data.into())),
    };
    let (kind, content) = found.ok_or(Problem::NoSuchFile)?;
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, caching.to_owned())], content).into_response())
}
