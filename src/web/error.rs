//! The one map from what went wrong to a status, a code and a sentence.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::catalogue::Catalogue;
use crate::live::LiveError;
use crate::rules::{Faults, Refusal};
use crate::view::word_refusal;

#[derive(Debug, Serialize, ToSchema)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    #[schema(value_type = String)]
    code: Value,
    message: String,
    /// A rulebook's faults, one by one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    error: ApiError,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &str, message: impl Into<String>) -> ApiError {
        ApiError { status, code: code.into(), message: message.into(), faults: Vec::new() }
    }

    pub fn malformed(message: impl Into<String>) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "malformed", message)
    }

    pub fn unknown_key() -> ApiError {
        let message = "This link is not valid, or has been replaced. Ask the leader for the new join code.";
        ApiError::new(StatusCode::UNAUTHORIZED, "unknown_key", message)
    }

    pub fn forbidden() -> ApiError {
        ApiError::new(StatusCode::FORBIDDEN, "forbidden", "That is not this role's job. Ask the leader to do it.")
    }

    pub fn not_found(message: &str) -> ApiError {
        ApiError::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn too_large(message: impl Into<String>) -> ApiError {
        ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }

    pub fn too_fast(message: &str) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too_fast", message)
    }

    pub fn fault() -> ApiError {
        let message = "Something went wrong in the server. Try again, and see its window if this goes on.";
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", message)
    }

    /// A fault, whose cause is for the log and not for the page.
    pub fn logged(cause: impl std::fmt::Display) -> ApiError {
        tracing::error!("{cause}");
        ApiError::fault()
    }

    /// The body of an answer, which is also what a socket is sent before it is closed.
    pub fn body(self) -> Value {
        json!(ErrorBody { error: self })
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let message = word_refusal(Catalogue::english(), &refusal);
        ApiError { status: StatusCode::CONFLICT, code: json!(refusal.code()), message, faults: Vec::new() }
    }
}

impl From<Faults> for ApiError {
    fn from(faults: Faults) -> Self {
        let error = ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_rulebook", faults.to_string());
        ApiError { faults: faults.0, ..error }
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        ApiError::malformed(format!("{}.", rejection.body_text()))
    }
}

impl From<LiveError> for ApiError {
    fn from(error: LiveError) -> Self {
        match error {
            LiveError::NoSuchGame => {
                ApiError::not_found("This game is not on this server. Ask the leader for a new link.")
            }
            LiveError::Forbidden => ApiError::forbidden(),
            LiveError::TooManyGames => {
                ApiError::new(StatusCode::CONFLICT, "limit_reached", "This server is full. Delete some old games.")
            }
            LiveError::JustWoke => {
                let message = "The server has just woken up. Send this again, with its age worked out afresh.";
                ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "just_woke", message)
            }
            LiveError::TooNew => {
                let message = "This game was saved by a newer Human Stratego. Upgrade this one to open it.";
                ApiError::new(StatusCode::CONFLICT, "too_new", message)
            }
            LiveError::Broken(_) => ApiError::logged(error),
            LiveError::Store(_) => {
                let message = "This was not saved: the server's disk may be full. Make room on it, then try again.";
                ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "not_saved", message)
            }
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.body())).into_response();
        if matches!(response.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
