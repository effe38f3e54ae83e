//! Reads request bodies within their limits, and says what is wrong with one in the API's own error format.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::task::block_in_place;

use super::bulk::{LARGE_REQUEST, Reservation};
use super::error::ApiError;
use super::problem::Problem;
use crate::game::MEGABYTE;
use crate::live::in_slow_lane;
use crate::rules::Invalid;

const QUICKLY_PARSED: usize = 8 * 1024;
const LONGEST_UPLOAD: Duration = Duration::from_secs(60);
/// A sender that is cut off mid-body sees a broken connection instead of the refusal, so some excess is read first.
const MOST_DRAINED: usize = 32 * MEGABYTE;

/// Keep the bytes for as long as what is parsed from them: a large body's share of the server's memory goes with them.
pub async fn read(mut body: Body, most_megabytes: usize) -> Result<Bytes, ApiError> {
    let most = most_megabytes * MEGABYTE;
    let expected = body.size_hint().exact().map_or(most, |size| size.try_into().unwrap_or(usize::MAX));
    let (mut kept, mut seen, mut reservation) = (Vec::new(), 0, None);
    let whole = tokio::time::timeout(LONGEST_UPLOAD, async {
        while let Some(frame) = body.frame().await.filter(|_| seen < most + MOST_DRAINED) {
            let chunk = frame.ok()?.into_data().unwrap_or_default();
            seen += chunk.len();
            if seen > LARGE_REQUEST && expected <= most && reservation.is_none() {
                reservation =
                    Some(Reservation::for_request(expected).inspect(|_| kept.reserve_exact(expected - kept.len())));
            }
            if seen <= LARGE_REQUEST || (seen <= most && matches!(reservation, Some(Ok(_)))) {
                kept.extend_from_slice(&chunk);
            }
        }
        Some(())
    });
    match (whole.await, reservation) {
        _ if seen > most => Err(Problem::BodyTooLarge { megabytes: most_megabytes }.into()),
        (Ok(Some(())), None) => Ok(kept.into()),
        (Ok(Some(())), Some(reservation)) => Ok(reservation?.tie_to(kept.into())),
        _ => Err(Problem::BodyIncomplete.into()),
    }
}

/// Runs the parsing of `bytes` where it holds up no game.
pub async fn digest<T: Send>(bytes: &[u8], parse: impl FnOnce(&[u8]) -> T + Send) -> T {
    match bytes.len() {
        ..=QUICKLY_PARSED => parse(bytes),
        size if size <= LARGE_REQUEST => block_in_place(|| parse(bytes)),
        _ => in_slow_lane(|| parse(bytes)).await,
    }
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(bytes).map_err(|error| {
        if let Some(invalid) = Invalid::in_error(&error) {
            return Problem::Invalid(invalid).into();
        }
        let whole = error.to_string();
        let reason = whole.rsplit_once(" at line ").map_or(&*whole, |(reason, _)| reason).trim_end_matches('.');
        if error.is_data() {
            Problem::BadField { detail: reason.into() }.into()
        } else {
            Problem::NotJson { detail: whole }.into()
        }
    })
}

/// A JSON body of up to 1 MB, whatever its content type.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        digest(&read(request.into_body(), 1).await?, parse).await.map(JsonBody)
    }
}

/// An answer that a browser saves as a file. The name is never typed text.
pub fn download(content: impl Into<Body>, kind: &'static str, name: &'static str) -> Response {
    let headers = [(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    (headers, content.into()).into_response()
}
