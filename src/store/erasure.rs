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

/// How much of a long log is written or removed while other games wait.
pub const BYTES_A_STEP: usize = 128 * 1024;
/// Its log, typed text, keys and devices go with it.
const DELETE_GAME: &str = "DELETE FROM games WHERE id = ?";

/// Returns how many texts there were.
pub fn erase_words(db: &Connection, game: &str) -> Stored<usize> {
    db.execute("INSERT OR IGNORE INTO erasures VALUES (?)", [game])?;
    let all_but_lasting = "DELETE FROM words WHERE game = ? AND slot != ? AND slot NOT GLOB ? || '*'";
    Ok(db.execute(all_but_lasting, [game, &TextKey::Game.name(), TextKey::OF_TEAM])?)
}

/// The list of erasures is cleared last, so that a scrub which fails or is cut short is done again.
pub fn scrub(folder: &Path, db: &Mutex<Connection>, stopping: &Stopping) -> Stored<()> {
    let lock = || stopping.check().map(|()| db.blocking_lock());
    let query = "SELECT game, game NOT IN (SELECT id FROM kept_games) FROM erasures";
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
    with_room(&|| {
        let some_of_log = "DELETE FROM log WHERE game = ?1 AND n IN (SELECT n FROM (
                               SELECT n, sum(size) OVER (ORDER BY n) - size AS bytes_before
                               FROM (SELECT n, octet_length(entry) AS size FROM log WHERE game = ?1 ORDER BY n LIMIT 300)
                           ) WHERE bytes_before < ?2)";
        for (game, _) in games.iter().filter(|(_, is_deleted)| *is_deleted) {
            while lock()?.execute(some_of_log, (game, BYTES_A_STEP as i64))? > 0 {}
            lock()?.execute(DELETE_GAME, [game])?;
        }
        rewrite::move_words_to_fresh_pages(&lock)
    })?;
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
        removed += if *is_deleted { backup.execute(DELETE_GAME, [game])? } else { erase_words(&backup, game)? };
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
