//! Opens the data folder: locks it, makes commits durable, and brings the schema up to date.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};

use super::{StoreError, backups, unusable};

pub const FILE: &str = "human-stratego.db";
const MIGRATIONS: &[M] =
    &[M::up(include_str!("../../migrations/001-games.sql")), M::up(include_str!("../../migrations/002-format.sql"))];

pub struct Database {
    pub connection: Connection,
    /// SQLite lets two processes share a file, and each would run its own clocks. The lock ends with the process.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database, StoreError> {
        let lock = lock(folder)?;
        let connection = upgrade(folder, MIGRATIONS).map_err(|error| name_damage(error, &folder.join(FILE)))?;
        Ok(Database { connection, _lock: lock })
    }
}

pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let mut builder = fs::DirBuilder::new();
    // It holds keys and children's names.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable(folder))?;
    let file =
        File::options().create(true).append(true).read(true).open(folder.join("lock")).map_err(unusable(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(unusable(folder)(error)),
    }
}

fn upgrade(folder: &Path, migrations: &[M]) -> Result<Connection, StoreError> {
    let path = folder.join(FILE);
    // Before anything is written, so that a newer release's file is left exactly as it is.
    let found = version(&Connection::open(&path)?, &path)?;
    let mut connection = connect(&path)?;
    if (1..migrations.len()).contains(&found) {
        backups::add(&connection, folder)?;
    }
    Migrations::from_slice(migrations).to_latest(&mut connection)?;
    Ok(connection)
}

/// How many migrations a database has had.
pub fn version(connection: &Connection, path: &Path) -> Result<usize, StoreError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version > MIGRATIONS.len() { Err(StoreError::TooNew(path.into())) } else { Ok(version) }
}

pub fn connect(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open(path)?;
    // A command waits for a scrub to finish, and the other way about.
    connection.busy_timeout(Duration::from_secs(30))?;
    // Without FULL, and `fullfsync` on macOS, a power cut can lose a commit that was already answered. VACUUM's scratch
    // copy stays in memory, so that no names are left in a temporary folder.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(connection)
}

pub fn name_damage(error: StoreError, path: &Path) -> StoreError {
    match &error {
        StoreError::Sqlite(cause)
            if matches!(cause.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) =>
        {
            StoreError::Damaged(path.into(), cause.to_string())
        }
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_is_made_before_a_migration_and_not_otherwise() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            upgrade(folder.path(), MIGRATIONS).unwrap();
        }
        assert_eq!(backups::list(folder.path()), []);
        upgrade(folder.path(), &[MIGRATIONS, &[M::up("DROP TABLE words")]].concat()).unwrap();
        let (_, backup) = backups::list(folder.path()).remove(0);
        assert!(Connection::open(backup).unwrap().table_exists(None, "words").unwrap());
    }
}
