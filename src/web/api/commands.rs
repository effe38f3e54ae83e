//! The routes that take commands, one at a time or a whole outbox at once.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::access::AnyRole;
use crate::catalogue::Catalogue;
use crate::game::{Answer, Command};
use crate::rules::LARGEST_BATCH;
use crate::view::Acceptance;
use crate::web::Site;
use crate::web::client::caller::Caller;
use crate::web::client::language::Reader;
use crate::web::errors::api_error::{ApiError, Failed};
use crate::web::errors::problem::Problem;
use crate::web::limits::body::{self, Upload};

#[derive(Deserialize, ToSchema)]
pub struct Posted {
    #[serde(flatten)]
    command: Command,
    /// The reports queued behind this one. Only a sender with an outbox gives it, and that sends again after a 503.
    waiting: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
pub struct Batch {
    /// Read one by one, so that a malformed command holds up no other.
    #[schema(value_type = Vec<Posted>, max_items = 500)]
    commands: Vec<Box<RawValue>>,
}

#[derive(Serialize, ToSchema)]
pub struct BatchAnswers {
    answers: Vec<BatchAnswer>,
}

/// What the single route would have answered, with its HTTP status.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BatchAnswer {
    Accepted(Succeeded),
    Failed(Failed),
}

#[derive(Serialize, ToSchema)]
struct Succeeded {
    status: u16,
    #[serde(flatten)]
    acceptance: Acceptance,
}

/// Send one command. It is answered once it is on disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Posted, responses((status = 200, body = Acceptance)))]
pub async fn command(
    State(site): State<Arc<Site>>,
    sender: AnyRole,
    caller: Caller,
    reader: Reader,
    upload: Upload,
) -> Result<Json<Acceptance>, ApiError> {
    let (posted, _permit) = upload.parse_with(body::parse).await?;
    submit(&site, sender, caller, reader.text(), vec![Ok(posted)]).await?.remove(0).map(Json)
}

/// Send up to 500 commands. Each is judged as if sent alone, in order, and all are answered once they are on disk.
#[utoipa::path(post, path = "/api/games/{id}/commands/batch", request_body = Batch, responses((status = 200, body = BatchAnswers)))]
pub async fn batch(
    State(site): State<Arc<Site>>,
    sender: AnyRole,
    caller: Caller,
    reader: Reader,
    upload: Upload,
) -> Result<Json<BatchAnswers>, ApiError> {
    let (posted, _permit) = upload.parse_with(read_batch).await?;
    let answers = submit(&site, sender, caller, reader.text(), posted).await?.into_iter().map(|answer| match answer {
        Ok(acceptance) => BatchAnswer::Accepted(Succeeded { status: 200, acceptance }),
        Err(error) => BatchAnswer::Failed(error.in_batch(reader.text())),
    });
    Ok(Json(BatchAnswers { answers: answers.collect() }))
}

fn read_batch(bytes: &[u8]) -> Result<Vec<Result<Posted, ApiError>>, ApiError> {
    let Batch { commands } = body::parse(bytes)?;
    if commands.len() > LARGEST_BATCH {
        return Err(Problem::BatchTooLarge { most: LARGEST_BATCH }.into());
    }
    Ok(commands.iter().map(|command| body::parse(command.get().as_bytes())).collect())
}

/// An answer for each of `posted`, in order. If this fails as a whole, any of them may be sent again.
async fn submit(
    site: &Site,
    AnyRole { room, role }: AnyRole,
    caller: Caller,
    text: &Catalogue,
    posted: Vec<Result<Posted, ApiError>>,
) -> Result<Vec<Result<Acceptance, ApiError>>, ApiError> {
    site.throttle.commands(&room.id, role, posted.len())?;
    let (mut commands, mut faults, mut last_sender) = (Vec::new(), Vec::new(), (None, None));
    for posted in posted {
        let checked = posted.and_then(|Posted { command, waiting }| {
            command.check_form().map_err(ApiError::MalformedCommand)?;
            last_sender = (command.device.clone(), waiting);
            commands.push(command);
            Ok(())
        });
        faults.push(checked.err());
    }
    let (device, waiting) = last_sender;
    let mut answers = room.submit(role, commands, waiting.is_some()).await?.into_iter();
    // The game has grown, so the open games together may now be too large.
    site.hub.make_room(0).ok();
    if let Some(device) = device {
        room.record_contact(role, caller.contact(device, waiting)).await;
    }
    let mut next_answer = || match answers.next().flatten() {
        Some(Answer::Accepted(accepted)) => Ok(Acceptance::of(text, &accepted)),
        Some(Answer::Refused(refusal)) => Err(refusal.into()),
        None => Err(Problem::Forbidden.into()),
    };
    Ok(faults.into_iter().map(|fault| fault.map_or_else(&mut next_answer, Err)).collect())
}
