//! Erases a game's typed text: first from its table, then from every copy on the disk.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::error::{StoreError, io_error};
use super::{backups, database};
use crate::game::TextKey;

pub fn erase_words(db: &Connection, game: &str) -> Result<(), StoreError> {
    let [name, red, blue] = TextKey::LASTING;
    db.execute("DELETE FROM words WHERE game = ? AND slot NOT IN (?, ?, ?)", [game, name, red, blue])?;
    Ok(())
}

/// The list of erasures is cleared last, so that a scrub which a crash cuts short is done again at the next start.
pub fn scrub(folder: &Path) -> Result<(), StoreError> {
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
        // Erasing names matters more than keeping a backup, so one that cannot be scrubbed is deleted.
        if scrubbed.is_err() {
            fs::remove_file(&path).map_err(io_error(&path))?;
        }
    }
    db.execute_batch("VACUUM")?;
    if db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(StoreError::NotSaved("another program is reading the database".into()));
    }
    games.iter().try_for_each(|game| db.execute("DELETE FROM erasures WHERE game = ?", [game]).map(drop))?;
    Ok(())
}
