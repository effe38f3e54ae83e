//! The bodies of requests and answers: their limits, and what is wrong with one in the API's own error format.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use derive_more::AsRef;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;

use super::capacity::{Capacity, DOWNLOADS, Permit, UPLOADS};
use crate::game::MEGABYTE;
use crate::live::run_blocking;
use crate::web::client::caller::Caller;
use crate::web::client::proxies::ClientPrefix;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;

pub const LONGEST_UPLOAD: Duration = Duration::from_secs(60);
/// The requests and answers of ordinary play are smaller than these, and are never refused for lack of memory.
const SMALL_REQUEST: usize = 16 * 1024;
const SMALL_ANSWER: usize = 64 * 1024;
/// About how many times its own size a request takes once it is parsed.
pub const GROWTH: usize = 12;

/// A request's body that has not been read yet.
pub struct Upload {
    unread: Option<Body>,
    limited_as: Option<ClientPrefix>,
}

/// Bytes that count against the server's capacity until they are dropped.
#[derive(AsRef)]
pub struct Counted(#[as_ref([u8])] pub Bytes, Permit);

impl<S: Sync> FromRequest<S> for Upload {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let (parts, body) = request.into_parts();
        Ok(Upload { unread: Some(body), limited_as: Caller::of(&parts).limited_as })
    }
}

/// A browser that is cut off while it is sending never sees the refusal, so the rest is read and thrown away.
impl Drop for Upload {
    fn drop(&mut self) {
        if let Some(mut body) = self.unread.take() {
            tokio::spawn(async move { while let Some(Ok(_)) = body.frame().await {} });
        }
    }
}

impl Upload {
    /// Only the bytes that have arrived are counted, so an upload that stalls keeps nobody else out.
    pub async fn read(mut self, megabytes: usize, capacity: &'static Capacity) -> Result<Counted, ApiError> {
        let (mut bytes, mut permit) = (Vec::new(), capacity.take(self.limited_as, 0)?);
        let mut known_size = self.unread.as_ref().map_or(0, |body| body.size_hint().lower());
        while let Some(body) = self.unread.as_mut().filter(|_| known_size <= (megabytes * MEGABYTE) as u64) {
            let Some(frame) = body.frame().await else {
                self.unread = None;
                return Ok(Counted(bytes.into(), permit));
            };
            let chunk = frame.map_err(|_| Problem::BodyIncomplete)?.into_data().unwrap_or_default();
            let size = bytes.len() + chunk.len();
            permit.resize(if size > SMALL_REQUEST { size } else { 0 })?;
            bytes.reserve_exact(chunk.len());
            bytes.extend_from_slice(&chunk);
            known_size = known_size.max(size as u64);
        }
        Err(Problem::BodyTooLarge { megabytes }.into())
    }

    /// For a body of up to 1 MB. Keep the permit for as long as what was parsed.
    pub async fn parse_with<T: Send>(
        self,
        parse: impl FnOnce(&[u8]) -> Result<T, ApiError> + Send,
    ) -> Result<(T, Permit), ApiError> {
        let Counted(bytes, mut permit) = self.read(1, &UPLOADS).await?;
        permit.resize(if bytes.len() > SMALL_REQUEST { bytes.len() * GROWTH } else { 0 })?;
        Ok((run_blocking(bytes.len() * GROWTH, || parse(&bytes)).await?, permit))
    }
}

/// A large answer stays in memory until its reader has taken it, so it counts until then.
pub async fn limit_downloads(caller: Caller, request: Request, next: Next) -> Result<Response, ApiError> {
    let (head, mut body) = next.run(request).await.into_parts();
    let size = body.size_hint().lower() as usize;
    if size > SMALL_ANSWER {
        let permit = DOWNLOADS.take(caller.limited_as, size)?;
        let bytes = axum::body::to_bytes(body, size).await.map_err(ApiError::logged)?;
        body = Bytes::from_owner(Counted(bytes, permit)).into();
    }
    Ok(Response::from_parts(head, body))
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(bytes).map_err(|error| {
        let detail = error.to_string();
        if error.is_data() { Problem::BadField { detail }.into() } else { Problem::NotJson { detail }.into() }
    })
}

/// A JSON body of up to 1 MB, whatever its content type.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        Ok(JsonBody(Upload::from_request(request, state).await?.parse_with(parse).await?.0))
    }
}

/// An answer that a browser saves as a file. The name is never typed text.
pub fn download(content: impl Into<Body>, kind: &'static str, name: &'static str) -> Response {
    let headers = [(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    (headers, content.into()).into_response()
}
