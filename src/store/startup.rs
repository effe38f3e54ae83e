//! Opens the data folder for a server: locks it, and brings the schema up to date after making a backup.

use std::fs::File;
use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::backups;
use super::database::{FILE, MIGRATIONS, connect, detect_damage, lock, version};
use super::error::StoreError;

pub struct Database {
    pub connection: Connection,
    /// SQLite lets two processes share a file, and each would run its own clocks. The lock ends with the process.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database, StoreError> {
        let lock = lock(folder)?;
        let connection = upgrade(folder, MIGRATIONS).map_err(|error| detect_damage(error, &folder.join(FILE)))?;
        Ok(Database { connection, _lock: lock })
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
