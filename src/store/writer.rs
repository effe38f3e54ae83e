//! The thread that writes the database. Jobs that arrive together share one transaction, and so one wait for the disk.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, mpsc};

use rusqlite::{Connection, ffi};
use tokio::sync::{Mutex, Notify, oneshot};

use super::database::{FILE, Stopping, detect_damage};
use super::error::{StoreError, Stored};
use super::startup;

const MOST_JOBS_A_COMMIT: usize = 512;

/// Called with the open transaction, or with the reason why none could be opened.
type Job = Box<dyn FnOnce(Result<&Connection, ffi::Error>) -> Reply + Send>;
/// Called with the result of the commit, to answer whoever sent the job.
type Reply = Box<dyn FnOnce(Result<(), ffi::Error>)>;

pub struct Store {
    pub(super) folder: PathBuf,
    /// The writer holds this for each transaction, and a scrub for each of its steps. They get it in turn.
    pub(super) connection: Mutex<Connection>,
    /// Held while a backup, a scrub or a check for damage is under way.
    pub(super) maintenance: Arc<Mutex<()>>,
    pub(super) backup_wanted: Notify,
    pub(super) stopping: Stopping,
    jobs: mpsc::Sender<Job>,
    is_damaged: OnceLock<()>,
    /// SQLite lets two processes share a file, and each would run its own clocks. The lock ends with the process.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Stored<Arc<Store>> {
        let ((lock, connection), (jobs, queue)) = (startup::open(folder)?, mpsc::channel());
        let store = Arc::new(Store {
            folder: folder.into(),
            connection: Mutex::new(connection),
            maintenance: Arc::default(),
            backup_wanted: Notify::new(),
            stopping: Stopping::default(),
            jobs,
            is_damaged: OnceLock::new(),
            _lock: lock,
        });
        let writer = store.clone();
        std::thread::spawn(move || {
            for first in &queue {
                commit_together(&writer.connection.blocking_lock(), [first].into_iter().chain(queue.try_iter()));
            }
        });
        Ok(store)
    }

    /// Runs `work` as all or nothing, and returns once what it wrote is on disk.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Stored<T> {
        let (answer, answered) = oneshot::channel();
        let failed = |code| StoreError::Sqlite(rusqlite::Error::SqliteFailure(code, None));
        let job: Job = Box::new(move |begun| {
            let result = begun.map_err(failed).and_then(|connection| in_savepoint(connection, work));
            Box::new(move |ended| drop(answer.send(result.and_then(|value| ended.map(|()| value).map_err(failed)))))
        });
        self.jobs.send(job).ok();
        answered.await.unwrap_or(Err(StoreError::Stopped)).map_err(|error| self.explain(error))
    }

    /// Every error from the database passes through here, so that damage is logged and remembered wherever it shows.
    pub(super) fn explain(&self, error: StoreError) -> StoreError {
        let error = detect_damage(error, &self.folder.join(FILE));
        if matches!(error, StoreError::Damaged(..)) {
            self.is_damaged.get_or_init(|| tracing::error!("{error}"));
        }
        self.stopping.check().err().unwrap_or(error)
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged.get().is_some()
    }
}

fn commit_together(connection: &Connection, jobs: impl Iterator<Item = Job>) {
    let rolled_back = ffi::Error::new(ffi::SQLITE_ABORT_ROLLBACK);
    let attempt = |sql| execute(connection, sql).map_err(|error| *error.sqlite_error().unwrap_or(&rolled_back));
    let (mut state, mut replies) = (attempt("BEGIN IMMEDIATE"), Vec::new());
    for job in jobs.take(MOST_JOBS_A_COMMIT) {
        replies.push(job(state.map(|()| connection)));
        // On a full disk SQLite may roll the whole transaction back, taking the earlier jobs with it.
        if connection.is_autocommit() {
            state = state.and(Err(rolled_back));
            break;
        }
    }
    let state = state.and_then(|()| attempt("COMMIT"));
    if !connection.is_autocommit() {
        execute(connection, "ROLLBACK").ok();
    }
    replies.into_iter().for_each(|reply| reply(state));
}

fn in_savepoint<T>(connection: &Connection, work: impl FnOnce(&Connection) -> Stored<T>) -> Stored<T> {
    execute(connection, "SAVEPOINT job")?;
    let result = work(connection);
    if result.is_err() && execute(connection, "ROLLBACK TO job").is_err() {
        execute(connection, "ROLLBACK").ok();
        return result;
    }
    execute(connection, "RELEASE job")?;
    result
}

fn execute(connection: &Connection, statement: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(statement)?.execute([]).map(drop)
}
