//! Opens the data folder for a server: locks it, and brings the schema up to date after making a backup.

use std::fs::File;
use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::backups;
use super::database::{FILE, MIGRATIONS, Stopping, connect, detect_damage, lock, version};
use super::error::StoreError;

/// Returns the folder's lock, and the connection.
pub fn open(folder: &Path) -> Result<(File, Connection), StoreError> {
    let lock = lock(folder)?;
    let opened = check_not_lost(folder).and_then(|()| upgrade(folder, MIGRATIONS));
    let connection = opened.map_err(|error| detect_damage(error, &folder.join(FILE)))?;
    backups::discard_unfinished(folder).inspect_err(|error| tracing::warn!("{error}")).ok();
    Ok((lock, connection))
}

/// A new database would look as if all was well, and its backups would in time replace the good ones.
fn check_not_lost(folder: &Path) -> Result<(), StoreError> {
    if backups::list(folder).is_empty() {
        return Ok(());
    }
    let path = folder.join(FILE);
    // Opening a missing file would create it, and opening an empty one would delete the journal beside it.
    let has_bytes = path.metadata().is_ok_and(|file| file.len() > 0);
    if has_bytes && Connection::open(&path)?.table_exists(None, "games")? {
        return Ok(());
    }
    Err(StoreError::Lost(folder.into()))
}

fn upgrade(folder: &Path, migrations: &[M]) -> Result<Connection, StoreError> {
    let path = folder.join(FILE);
    // Before anything is written, so that a newer release's file is left exactly as it is.
    let found = version(&Connection::open(&path)?, &path)?;
    let mut connection = connect(&path)?;
    if (1..migrations.len()).contains(&found) {
        backups::add(&mut connection, folder, &Stopping::default())?;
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
