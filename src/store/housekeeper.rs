//! The slow jobs, on a thread and a connection of their own: backups, and scrubbing erased text off the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::erasure::scrub;
use super::{StoreError, backups, database};

/// However busy the server, copying takes at most about this share of its time.
const REST_PER_COPY: u32 = 10;

pub enum Chore {
    BackUp,
    Scrub(oneshot::Sender<Result<(), StoreError>>),
}

pub fn keep_house(folder: PathBuf, chores: mpsc::Receiver<Chore>) {
    let (mut wanted, mut rested) = (false, Instant::now());
    loop {
        let wait = if wanted { rested.saturating_duration_since(Instant::now()) } else { Duration::MAX };
        match chores.recv_timeout(wait) {
            Ok(Chore::BackUp) => wanted = true,
            Ok(Chore::Scrub(done)) => drop(done.send(scrub(&folder))),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                let began = Instant::now();
                let copied = database::connect(&folder.join(database::FILE)).and_then(|db| backups::add(&db, &folder));
                copied.inspect_err(|error| tracing::error!("no backup was made: {error}")).ok();
                (wanted, rested) = (false, Instant::now() + began.elapsed() * REST_PER_COPY);
            }
        }
    }
}
