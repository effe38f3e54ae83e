//! The `restore` command: puts a backup in the database's place, without undoing what was done to keep people out.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite_migration::Migrations;

use super::backups::{self, INCOMING, open_undamaged};
use super::database::{self, FILE, MIGRATIONS, Stopping, rows};
use super::erasure::erase_words;
use super::error::{StoreError, Stored, io_error};

pub struct Restored {
    pub from: PathBuf,
    /// Where the database that was there has been kept.
    pub kept: Option<PathBuf>,
    /// False if that database could not say which keys were replaced and what was erased or deleted.
    pub removals_kept: bool,
}

/// Without `from`, it takes the newest backup.
pub fn restore(folder: &Path, from: Option<PathBuf>) -> Stored<Restored> {
    let _lock = database::lock(folder)?;
    let newest = || backups::list(folder).pop().map(|(_, path)| path);
    let from = from.or_else(newest).ok_or_else(|| StoreError::NoBackup(folder.into()))?;
    let (current, incoming) = (folder.join(FILE), folder.join(INCOMING));
    // Copied first, since keeping the current database may push this backup out of the newest few.
    backups::copy(&mut open_undamaged(&from)?, &incoming, &Stopping::default())?;
    // Opening an empty file would delete the journal beside it.
    let has_bytes = current.metadata().is_ok_and(|file| file.len() > 0);
    let removals_kept = has_bytes && keep_removals(&current, &incoming).is_ok();
    let files = ["", "-wal", "-shm"].map(|suffix| format!("{FILE}{suffix}"));
    let kept = match current.exists().then(|| open_undamaged(&current)) {
        None => None,
        Some(Ok(mut connection)) => Some(backups::add(&mut connection, folder, &Stopping::default())?),
        Some(Err(_)) => {
            let aside =
                (1..).map(|n| folder.join(format!("unreadable-{n}"))).find(|path| !path.exists()).unwrap_or_default();
            fs::create_dir(&aside).map_err(io_error(&aside))?;
            for file in files.iter().filter(|file| folder.join(file).exists()) {
                fs::rename(folder.join(file), aside.join(file)).map_err(io_error(&aside))?;
            }
            Some(aside)
        }
    };
    files[1..].iter().try_for_each(|journal| backups::remove_if_there(&folder.join(journal)))?;
    fs::rename(&incoming, &current).map_err(io_error(&current))?;
    Ok(Restored { from, kept, removals_kept })
}

/// Gives `incoming` the keys of `current`, and repeats its deletions and erasures. A game that `current` merely lacks
/// stays, since the backup may be from another server.
fn keep_removals(current: &Path, incoming: &Path) -> Stored<()> {
    let mut db = Connection::open(incoming)?;
    // This leaves `current` exactly as it is, which matters if it is damaged.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
    db.execute("ATTACH ? AS present", [current.to_string_lossy()])?;
    db.execute_batch(
        "UPDATE OR REPLACE main.keys SET key = newer.key, code = newer.code
         FROM present.keys AS newer WHERE keys.game = newer.game AND keys.role = newer.role",
    )?;
    if db.table_exists(Some("present"), "deleted_games")? {
        db.execute_batch(
            "INSERT OR IGNORE INTO main.deleted_games SELECT game FROM present.deleted_games;
             INSERT OR IGNORE INTO main.erasures SELECT id FROM main.games WHERE id IN main.deleted_games;
             DELETE FROM main.games WHERE id IN main.deleted_games",
        )?;
    }
    let erased = "SELECT id FROM main.games AS older JOIN present.games AS newer USING (id)
                  WHERE coalesce(older.summary ->> 'erased_seq', 0) < newer.summary ->> 'erased_seq'";
    let erased: Vec<String> = rows(&db, erased, [], |row| Ok(row.get(0)?))?;
    erased.iter().try_for_each(|game| erase_words(&db, game).map(drop))
}
