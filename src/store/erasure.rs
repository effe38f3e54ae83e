//! Removes an erased game's typed text, and the whole of a deleted game, from every copy on the disk.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::Mutex;

use super::database::{BUSY_TIMEOUT, Stopping, empty_journal, rows};
use super::error::{StoreError, Stored, io_error};
use super::{backups, full_disk, rewrite};
use crate::game::TextKey;

/// Returns how many texts there were.
pub fn erase_words(db: &Connection, game: &str) -> Stored<usize> {
    let [name, red, blue] = TextKey::LASTING;
    db.execute("INSERT OR IGNORE INTO erasures VALUES (?)", [game])?;
    Ok(db.execute("DELETE FROM words WHERE game = ? AND slot NOT IN (?, ?, ?)", [game, name, red, blue])?)
}

/// Its log, typed text, keys and devices go with it. Returns how many such games there were.
pub fn delete_game(db: &Connection, game: &str) -> Stored<usize> {
    db.execute("INSERT OR IGNORE INTO erasures SELECT id FROM games WHERE id = ?", [game])?;
    Ok(db.execute("DELETE FROM games WHERE id = ?", [game])?)
}

/// The list of erasures is cleared last, so that a scrub which fails or is cut short is done again.
pub fn scrub(folder: &Path, db: &Mutex<Connection>, stopping: &Stopping) -> Stored<()> {
    let lock = || stopping.check().map(|()| db.blocking_lock());
    let query = "SELECT game, game NOT IN (SELECT id FROM games) FROM erasures";
    let games: Vec<(String, bool)> = rows(&*lock()?, query, [], |row| Ok(row.try_into()?))?;
    if games.is_empty() {
        return Ok(());
    }
    let with_room = |work: &dyn Fn() -> Stored<()>| loop {
        match work() {
            Err(error) if full_disk::make_room(folder, &error) => {}
            result => return result,
        }
    };
    // On Windows a file that another program has open cannot be removed. That must not spare the other copies.
    let mut scrubbed = backups::discard_unfinished(folder);
    for (_, path) in backups::list(folder) {
        // Erasing names matters more than keeping a backup, so one that cannot be scrubbed is removed.
        if let Err(error) = with_room(&|| scrub_backup(&path, &games, stopping)) {
            stopping.check()?;
            scrubbed = scrubbed.and(backups::give_up(&path, format!("names could not be erased from it ({error})")));
        }
    }
    with_room(&|| rewrite::move_words_to_fresh_pages(&lock))?;
    // Games never wait for a reader of the database. This asks again until there is none.
    let began = Instant::now();
    with_room(&|| {
        while !empty_journal(&*lock()?, Duration::ZERO)? {
            if began.elapsed() > BUSY_TIMEOUT {
                return Err(StoreError::BeingRead);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    })?;
    scrubbed?;
    let done = "DELETE FROM erasures WHERE game IN (SELECT value ->> 0 FROM json_each(?))";
    Ok(lock()?.execute(done, [serde_json::to_string(&games)?]).map(drop)?)
}

/// `games` has each id with whether that game was deleted.
fn scrub_backup(path: &Path, games: &[(String, bool)], stopping: &Stopping) -> Stored<()> {
    // Making room may have removed it.
    if !path.exists() {
        return Ok(());
    }
    let made = path.metadata().and_then(|file| file.modified()).map_err(io_error(path))?;
    let mut backup = Connection::open(path)?;
    backup.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; BEGIN")?;
    stopping.interrupts(&mut backup, || {})?;
    // The `backup` command can have copied the database in the middle of a rewrite.
    let mut removed = usize::from(backup.table_exists(None, "spare_words")?);
    for (game, is_deleted) in games {
        removed += if *is_deleted { delete_game(&backup, game)? } else { erase_words(&backup, game)? };
    }
    if removed > 0 {
        let backup = Mutex::new(backup);
        rewrite::move_words_to_fresh_pages(&|| Ok(backup.blocking_lock()))?;
        backup.into_inner().execute_batch("DELETE FROM erasures; COMMIT")?;
        // Its date decides how long it is kept.
        File::options().write(true).open(path).and_then(|file| file.set_modified(made)).ok();
    }
    Ok(())
}
