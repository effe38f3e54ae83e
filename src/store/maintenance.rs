//! The slow jobs, which take turns on a thread that no game waits for: backups, scrubs and the check for damage.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::database::{FILE, check_for_damage, empty_journal, open_read_only};
use super::error::{StoreError, Stored};
use super::{Store, backups, erasure, full_disk};

/// Any leader can cause backups in a loop, so after each the next waits this many times as long as it took.
const BACKUP_REST: u32 = 10;
/// How long a stop waits for a slow job to give up, and then for a reader to finish.
const PATIENCE_AT_STOP: Duration = Duration::from_secs(3);

impl Store {
    /// Checks the database for damage, and then makes each backup that is asked for. It never returns.
    pub async fn maintain(self: Arc<Self>) {
        self.run_slow_job("the database could not be checked", |store| {
            full_disk::set_room_aside(&store.folder);
            let (path, mut db) = (store.folder.join(FILE), open_read_only(&store.folder.join(FILE))?);
            store.stopping.interrupts(&mut db, || {})?;
            check_for_damage(&db, &path)
        })
        .await;
        loop {
            self.backup_wanted.notified().await;
            let began = Instant::now();
            self.run_slow_job("no backup was made", |store| {
                backups::add(&mut open_read_only(&store.folder.join(FILE))?, &store.folder, &store.stopping)?;
                full_disk::set_room_aside(&store.folder);
                Ok(())
            })
            .await;
            tokio::time::sleep(began.elapsed() * BACKUP_REST).await;
        }
    }

    pub fn back_up_soon(&self) {
        self.backup_wanted.notify_one();
    }

    /// Removes what has been erased or deleted from the database's unused space, its journal and the backups. A failure
    /// does not undo the erasure, so it is only logged, and the next scrub does the work again.
    pub async fn scrub(self: &Arc<Self>) {
        let scrub = |store: &Store| erasure::scrub(&store.folder, &store.connection, &store.stopping);
        self.run_slow_job("erased names are still on the disk, so removing them will be tried again", scrub).await;
    }

    async fn run_slow_job(self: &Arc<Self>, failure: &'static str, job: fn(&Store) -> Stored<()>) {
        let (store, turn) = (self.clone(), self.maintenance.clone().lock_owned().await);
        let running = tokio::task::spawn_blocking(move || {
            match store.stopping.check().and_then(|()| job(&store)).map_err(|error| store.explain(error)) {
                Ok(()) | Err(StoreError::Stopped) => drop(turn),
                Err(error) => tracing::error!("{failure}: {error}"),
            }
        });
        running.await.ok();
    }

    /// Leaves everything in the database file itself, and refuses all later work. A slow job is given up.
    pub async fn close(&self) {
        self.stopping.begin();
        tokio::time::timeout(PATIENCE_AT_STOP, self.maintenance.lock()).await.ok();
        let mut connection = self.connection.lock().await;
        if !empty_journal(&connection, PATIENCE_AT_STOP).unwrap_or(false) {
            tracing::warn!("the latest changes are still in the -wal file. Keep it with the database");
        }
        // This closes the file. The stand-in has no tables, so any job that still comes fails.
        Connection::open_in_memory().map(|stand_in| *connection = stand_in).ok();
    }
}
