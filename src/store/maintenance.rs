//! The slow jobs, on a thread and a connection of their own: backups, and scrubbing erased text off the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::erasure::scrub;
use super::{StoreError, backups, database};

/// After a backup, the next waits this many times as long as it took, which bounds the load on a busy server.
const PAUSE_FACTOR: u32 = 10;

pub enum Task {
    BackUp,
    Scrub(oneshot::Sender<Result<(), StoreError>>),
}

pub fn run_maintenance(folder: PathBuf, tasks: mpsc::Receiver<Task>) {
    let (mut wanted, mut not_before) = (false, Instant::now());
    loop {
        let wait = if wanted { not_before.saturating_duration_since(Instant::now()) } else { Duration::MAX };
        match tasks.recv_timeout(wait) {
            Ok(Task::BackUp) => wanted = true,
            Ok(Task::Scrub(done)) => drop(done.send(scrub(&folder))),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                let began = Instant::now();
                let copied = database::connect(&folder.join(database::FILE)).and_then(|db| backups::add(&db, &folder));
                copied.inspect_err(|error| tracing::error!("no backup was made: {error}")).ok();
                (wanted, not_before) = (false, Instant::now() + began.elapsed() * PAUSE_FACTOR);
            }
        }
    }
}
