//! Reads request bodies within their limits, and says what is wrong with one in the API's own error format.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;

use super::error::ApiError;
use crate::rules::Invalid;

pub const MEGABYTE: usize = 1024 * 1024;
const LONGEST_UPLOAD: Duration = Duration::from_secs(60);
/// A sender that is cut off mid-body sees a broken connection instead of the refusal, so some excess is read first.
const MOST_DRAINED: usize = 32 * MEGABYTE;

pub async fn read(mut body: Body, most_megabytes: usize) -> Result<Bytes, ApiError> {
    let most = most_megabytes * MEGABYTE;
    let (mut kept, mut seen) = (Vec::new(), 0);
    let whole = tokio::time::timeout(LONGEST_UPLOAD, async {
        while let Some(frame) = body.frame().await.filter(|_| seen < most + MOST_DRAINED) {
            let chunk = frame.ok()?.into_data().unwrap_or_default();
            seen += chunk.len();
            kept.extend(if seen <= most { &chunk[..] } else { &[] });
        }
        Some(())
    });
    match whole.await {
        _ if seen > most => Err(ApiError::too_large(format!("That is over {most_megabytes} MB, which is the most."))),
        Ok(Some(())) => Ok(kept.into()),
        _ => Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "incomplete", "Only part of that arrived. Send it again.")),
    }
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(bytes).map_err(|error| {
        if let Some(invalid) = Invalid::in_error(&error) {
            return invalid.into();
        }
        let whole = error.to_string();
        let reason = whole.rsplit_once(" at line ").map_or(&*whole, |(reason, _)| reason).trim_end_matches('.');
        if error.is_data() {
            ApiError::malformed(format!("Something in that is not right: {reason}. Nothing was changed."))
        } else {
            ApiError::new(StatusCode::BAD_REQUEST, "malformed", format!("That is not JSON: {whole}."))
        }
    })
}

/// A JSON body of up to 1 MB, whatever its content type.
pub struct Sent<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Sent<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        parse(&read(request.into_body(), 1).await?).map(Sent)
    }
}

/// An answer that a browser saves as a file. The name is never typed text.
pub fn download(content: impl Into<Body>, kind: &'static str, name: &'static str) -> Response {
    let headers = [(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    (headers, content.into()).into_response()
}
