//! The memory that large requests and answers share. Those of ordinary play are small, and never wait for it.

use axum::body::{Body, Bytes, HttpBody};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::error::ApiError;
use super::problem::Problem;
use crate::game::MEGABYTE;

/// A full batch of reports is smaller.
pub const LARGE_REQUEST: usize = 128 * 1024;
/// The view of a game with 400 players is smaller.
const LARGE_ANSWER: usize = 256 * 1024;
/// How many times its own size a request can take once it is parsed.
const GROWTH: usize = 16;
/// The most that one request needs, which is what the largest import does.
const LARGEST_NEED: usize = 240 * MEGABYTE;

static BYTES: Semaphore = Semaphore::const_new(LARGEST_NEED + 32 * MEGABYTE);

/// Some of the memory, until this is dropped.
pub struct Reservation {
    _permit: SemaphorePermit<'static>,
}

struct Reserved {
    bytes: Bytes,
    _reservation: Reservation,
}

impl AsRef<[u8]> for Reserved {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Reservation {
    pub fn for_request(size: usize) -> Result<Reservation, Problem> {
        Reservation::of(size * GROWTH)
    }

    fn of(size: usize) -> Result<Reservation, Problem> {
        let permit = BYTES.try_acquire_many(size.min(LARGEST_NEED) as u32).map_err(|_| Problem::Busy)?;
        Ok(Reservation { _permit: permit })
    }

    /// Lasts for as long as any part of these bytes does.
    pub fn tie_to(self, bytes: Bytes) -> Bytes {
        Bytes::from_owner(Reserved { bytes, _reservation: self })
    }
}

/// A large answer stays in memory until its reader has taken it, however slowly that is.
pub async fn reserve_for_answer(response: Response) -> Response {
    let size = response.body().size_hint().lower() as usize;
    if size < LARGE_ANSWER {
        return response;
    }
    let (head, body) = response.into_parts();
    match (Reservation::of(size), axum::body::to_bytes(body, size).await) {
        (Ok(reservation), Ok(bytes)) => Response::from_parts(head, Body::from(reservation.tie_to(bytes))),
        _ => ApiError::from(Problem::Busy).into_response(),
    }
}
