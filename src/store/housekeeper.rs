//! The slow jobs, on a thread and a connection of their own: backups, and scrubbing erased text off the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::games::erase_words;
use super::{StoreError, backups, database, unusable};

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

/// The list of erasures is cleared last, so that a scrub which a crash cuts short is done again at the next start.
fn scrub(folder: &Path) -> Result<(), StoreError> {
    let db = database::connect(&folder.join(database::FILE))?;
    let games: Vec<String> =
        db.prepare("SELECT game FROM erasures")?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    if games.is_empty() {
        return Ok(());
    }
    backups::discard_unfinished(folder);
    for (_, path) in backups::list(folder) {
        let scrubbed = Connection::open(&path).map_err(StoreError::from).and_then(|backup| {
            games.iter().try_for_each(|game| erase_words(&backup, game))?;
            Ok(backup.execute_batch("VACUUM")?)
        });
        // The promise to a child's parents comes before a spare copy.
        if scrubbed.is_err() {
            fs::remove_file(&path).map_err(unusable(&path))?;
        }
    }
    db.execute_batch("VACUUM")?;
    if db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(StoreError::NotSaved("another program is reading the database".into()));
    }
    games.iter().try_for_each(|game| db.execute("DELETE FROM erasures WHERE game = ?", [game]).map(drop))?;
    Ok(())
}
