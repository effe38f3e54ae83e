//! The database file: its lock, its schema's version, and the connections to it.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row};
use rusqlite_migration::M;

use super::error::{StoreError, Stored, io_error};

pub const FILE: &str = "human-stratego.db";
pub const MIGRATIONS: &[M] = &[
    M::up(include_str!("../../migrations/001-games.sql")),
    M::up(include_str!("../../migrations/002-format.sql")),
    M::up(include_str!("../../migrations/003-changed.sql")),
    M::up(include_str!("../../migrations/004-deleted.sql")),
];
/// How long to wait for another connection, such as that of the `backup` command.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let mut builder = fs::DirBuilder::new();
    // Only its owner may read the folder: it holds keys and children's names.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(io_error(folder))?;
    let file =
        File::options().create(true).append(true).read(true).open(folder.join("lock")).map_err(io_error(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(io_error(folder)(error)),
    }
}

/// How many migrations a database has had.
pub fn version(connection: &Connection, path: &Path) -> Result<usize, StoreError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version > MIGRATIONS.len() { Err(StoreError::TooNew(path.into())) } else { Ok(version) }
}

pub fn connect(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // Without FULL, and `fullfsync` on macOS, a power cut can lose a commit that was already answered. Scratch tables
    // stay in memory, so that no names are left in a temporary folder.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(connection)
}

/// Such a connection can read for as long as it likes, without holding up the writer.
pub fn open_read_only(path: &Path) -> Stored<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?)
}

pub fn rows<T, All: FromIterator<T>>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Stored<T>,
) -> Stored<All> {
    db.prepare_cached(query)?.query_and_then(values, read)?.collect()
}

/// Moves all that is in the journal to the database file, and empties the journal. False if some reader still needed it
/// after `patience`. Nothing can be written meanwhile.
pub fn empty_journal(connection: &Connection, patience: Duration) -> Result<bool, StoreError> {
    connection.busy_timeout(patience)?;
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!is_busy?)
}

pub fn check_for_damage(connection: &Connection, path: &Path) -> Stored<()> {
    let found: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if found == "ok" { Ok(()) } else { Err(StoreError::Damaged(path.into(), found.replace('\n', " "))) }
}

/// Turns SQLite's errors for a corrupt file into `Damaged`, which tells the user how to restore.
pub fn detect_damage(error: StoreError, path: &Path) -> StoreError {
    match error.code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            StoreError::Damaged(path.into(), error.to_string())
        }
        _ => error,
    }
}

/// How slow work on a connection learns that the server is stopping.
#[derive(Clone, Default)]
pub struct Stopping(Arc<AtomicBool>);

impl Stopping {
    pub fn begin(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Stored<()> {
        if self.0.load(Ordering::Relaxed) { Err(StoreError::Stopped) } else { Ok(()) }
    }

    /// Makes this connection's statements fail once the server is stopping. They call `meanwhile` every few dozen rows.
    pub fn interrupts(&self, db: &mut Connection, mut meanwhile: impl FnMut() + Send + 'static) -> Stored<()> {
        let stopping = self.clone();
        let must_end = move || {
            meanwhile();
            stopping.check().is_err()
        };
        Ok(db.progress_handler(200, Some(must_end))?)
    }
}
