//! The error of every handler, and the one place where it is worded and becomes an answer.

use std::sync::Arc;

use axum::extract::Request;
use axum::extract::rejection::QueryRejection;
use axum::http::header::{CONTENT_LENGTH, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use derive_more::From;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::problem::Problem::{self, TooManyDemosFromHere, TooManyGamesFromHere};
use crate::catalogue::Catalogue;
use crate::game::{ExportFault, FormFault};
use crate::live::{LiveError, StoreError};
use crate::rules::{Code, Faults, Refusal};
use crate::view::{rulebook_faults, word_export_fault, word_form_fault, word_refusal};
use crate::web::client::language::Reader;

#[derive(Debug, From)]
pub enum ApiError {
    Problem(Problem),
    Refused(Refusal),
    FaultyRulebook(Faults),
    #[from(skip)]
    FaultyForm(Faults),
    /// A rulebook without faults that does not suit the kind of game that it is to open.
    #[from(skip)]
    UnplayableRulebook(Refusal),
    MalformedCommand(FormFault),
    UnreadableExport(ExportFault),
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ApiError)]
pub struct Worded {
    #[serde(skip)]
    status: u16,
    #[schema(value_type = String)]
    code: Value,
    message: String,
    /// A rulebook's faults, one by one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    error: Worded,
}

#[derive(Serialize, ToSchema)]
pub struct Failed {
    status: u16,
    error: Worded,
}

impl Worded {
    fn new(status: u16, code: impl Serialize, message: String) -> Worded {
        Worded { status, code: json!(code), message, faults: Vec::new() }
    }

    fn bad_rulebook(text: &Catalogue, faults: Vec<String>) -> Worded {
        let error = Worded::new(422, "bad_rulebook", rulebook_faults::summary(text, &faults));
        Worded { faults, ..error }
    }
}

impl ApiError {
    /// An internal error. Its cause goes to the log, and not to the page.
    pub fn logged(cause: impl std::fmt::Display) -> ApiError {
        tracing::error!("{cause}");
        Problem::Internal.into()
    }

    fn worded(&self, text: &Catalogue) -> Worded {
        match self {
            ApiError::Problem(problem) => {
                let (status, code, message) = problem.describe(text);
                Worded::new(status, code, message)
            }
            ApiError::Refused(refusal) if refusal.code() == Code::UnknownTeam => {
                Worded::new(422, "malformed", word_refusal(text, refusal))
            }
            ApiError::Refused(refusal) => Worded::new(409, refusal.code(), word_refusal(text, refusal)),
            ApiError::FaultyRulebook(faults) => Worded::bad_rulebook(text, rulebook_faults::faults(text, faults)),
            ApiError::FaultyForm(faults) => Worded::bad_rulebook(text, rulebook_faults::faults_on_form(text, faults)),
            ApiError::UnplayableRulebook(refusal @ Refusal::NeedsTwoTeams) => {
                Worded::new(422, refusal.code(), word_refusal(text, refusal))
            }
            ApiError::UnplayableRulebook(refusal) => Worded::bad_rulebook(text, vec![word_refusal(text, refusal)]),
            ApiError::MalformedCommand(fault) => Worded::new(422, "malformed", word_form_fault(text, fault)),
            ApiError::UnreadableExport(fault) => Worded::new(422, "unreadable", word_export_fault(text, fault)),
        }
    }

    /// The body of an answer with its status added, as a batch lists it.
    pub fn in_batch(&self, text: &Catalogue) -> Failed {
        let error = self.worded(text);
        Failed { status: error.status, error }
    }

    /// The body of an answer, which is also what a socket is sent before it is closed.
    pub fn body(&self, text: &Catalogue) -> Value {
        json!(ErrorBody { error: self.worded(text) })
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Problem::BadQuery { detail: rejection.body_text() }.into()
    }
}

impl From<LiveError> for ApiError {
    fn from(error: LiveError) -> Self {
        ApiError::Problem(match error {
            LiveError::NoSuchGame => Problem::NoSuchGame,
            LiveError::Busy => Problem::Busy,
            LiveError::JustWoke => Problem::JustWoke,
            LiveError::TooNew => Problem::GameTooNew,
            LiveError::Store(StoreError::Damaged(..)) => Problem::Damaged,
            LiveError::Store(_) => Problem::NotSaved,
            LiveError::Broken(_) => return ApiError::logged(error),
        })
    }
}

/// An empty answer that carries the error, for `word_errors` to finish.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (StatusCode::INTERNAL_SERVER_ERROR, Extension(Arc::new(self))).into_response()
    }
}

/// Words an error last of all, since a request's language is known only once its key has been looked at.
pub async fn word_errors(reader: Reader, request: Request, next: Next) -> Response {
    let (mut head, body) = next.run(request).await.into_parts();
    let Some(error) = head.extensions.remove::<Arc<ApiError>>() else { return Response::from_parts(head, body) };
    let worded = error.worded(reader.text());
    head.status = StatusCode::from_u16(worded.status).unwrap_or(head.status);
    head.headers.remove(CONTENT_LENGTH);
    if matches!(head.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        let seconds = match &*error {
            ApiError::Problem(TooManyGamesFromHere { minutes } | TooManyDemosFromHere { minutes }) => minutes * 60,
            _ => 1,
        };
        head.headers.insert(RETRY_AFTER, HeaderValue::from(seconds));
    }
    (head, Json(ErrorBody { error: worded })).into_response()
}
