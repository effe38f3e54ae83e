//! Opens the data folder: locks it, makes commits durable, and brings the schema up to date.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};

use super::StoreError;

const FILE: &str = "human-stratego.db";
const MIGRATIONS: &[M] = &[M::up(include_str!("../../migrations/001-games.sql"))];

pub struct Database {
    pub connection: Connection,
    /// SQLite lets two processes share a file, and each would run its own clocks. The lock ends with the process.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database, StoreError> {
        let lock = lock(folder)?;
        let path = folder.join(FILE);
        let connection = connect(&path).map_err(|error| name_damage(error, path))?;
        Ok(Database { connection, _lock: lock })
    }
}

fn lock(folder: &Path) -> Result<File, StoreError> {
    let unusable = |error| StoreError::Folder(folder.into(), error);
    let mut builder = fs::DirBuilder::new();
    // It holds keys and children's names.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join("lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version as usize > MIGRATIONS.len() {
        return Err(StoreError::TooNew(path.into()));
    }
    // Without FULL, and `fullfsync` on macOS, a power cut can lose a commit that was already answered.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    Ok(connection)
}

fn name_damage(error: StoreError, path: PathBuf) -> StoreError {
    match &error {
        StoreError::Sqlite(cause)
            if matches!(cause.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) =>
        {
            StoreError::Damaged(path, cause.to_string())
        }
        _ => error,
    }
}
