//! The thread that owns the database. Jobs that arrive together share one transaction, and so one wait for the disk.

use std::path::Path;
use std::sync::mpsc;
use std::thread;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::StoreError;
use super::maintenance::{Task, run_maintenance};
use super::startup::Database;

const MOST_JOBS_A_COMMIT: usize = 512;

/// Called with the open transaction, or with why none could be opened.
type Job = Box<dyn FnOnce(Result<&Connection, &str>) -> Reply + Send>;
/// Called with the result of the commit, to answer whoever sent the job.
type Reply = Box<dyn FnOnce(Result<(), &str>)>;

#[derive(Clone)]
pub struct Store {
    jobs: mpsc::Sender<Job>,
    tasks: mpsc::Sender<Task>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let database = Database::open(folder)?;
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || {
            let database = database;
            while let Ok(first) = queue.recv() {
                commit_together(&database.connection, [first].into_iter().chain(queue.try_iter()));
            }
        };
        let (tasks, task_queue) = mpsc::channel();
        let folder = folder.to_owned();
        thread::spawn(work);
        thread::spawn(move || run_maintenance(folder, task_queue));
        Ok(Store { jobs, tasks })
    }

    /// Asks for a backup, which is made in the background.
    pub fn back_up_soon(&self) {
        self.tasks.send(Task::BackUp).ok();
    }

    /// Returns once no erased text is left in the database, its journal or the backups.
    pub async fn scrub(&self) -> Result<(), StoreError> {
        let (done, scrubbed) = oneshot::channel();
        self.tasks.send(Task::Scrub(done)).ok();
        scrubbed.await.map_err(|_| StoreError::NotSaved("the store has stopped".into()))?
    }

    /// Runs `work` as all or nothing, and returns once what it wrote is on disk.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (answer, answered) = oneshot::channel();
        let not_saved = |why: &str| StoreError::NotSaved(why.into());
        let job: Job = Box::new(move |begun| {
            let result = begun.map_err(not_saved).and_then(|connection| in_savepoint(connection, work));
            Box::new(move |ended| drop(answer.send(result.and_then(|value| ended.map(|()| value).map_err(not_saved)))))
        });
        let stopped = || not_saved("the store has stopped");
        self.jobs.send(job).map_err(|_| stopped())?;
        answered.await.map_err(|_| stopped())?
    }
}

fn commit_together(connection: &Connection, jobs: impl Iterator<Item = Job>) {
    let mut state = execute(connection, "BEGIN IMMEDIATE").map_err(|error| error.to_string());
    let mut replies = Vec::new();
    for job in jobs.take(MOST_JOBS_A_COMMIT) {
        replies.push(job(state.as_ref().map(|()| connection).map_err(String::as_str)));
        // On a full disk SQLite may roll the whole transaction back, taking the earlier jobs with it.
        if connection.is_autocommit() {
            state = state.and(Err("the transaction was rolled back".into()));
            break;
        }
    }
    let state = state.and_then(|()| execute(connection, "COMMIT").map_err(|error| error.to_string()));
    if !connection.is_autocommit() {
        execute(connection, "ROLLBACK").ok();
    }
    replies.into_iter().for_each(|reply| reply(state.as_ref().copied().map_err(String::as_str)));
}

fn in_savepoint<T>(
    connection: &Connection,
    work: impl FnOnce(&Connection) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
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
