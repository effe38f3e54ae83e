//! Copies of the database in the data folder, and putting one back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::database::{self, FILE};
use super::error::{StoreError, io_error};

const KEPT: usize = 5;
const FOLDER: &str = "backups";
const UNFINISHED: &str = "unfinished-backup";

/// Oldest first. They are numbered, not dated, because a computer's date can be wrong.
pub fn list(folder: &Path) -> Vec<(u64, PathBuf)> {
    let numbered = |entry: fs::DirEntry| {
        let number = entry.file_name().to_str()?.strip_prefix("backup-")?.strip_suffix(".db")?.parse().ok()?;
        Some((number, entry.path()))
    };
    let mut backups: Vec<_> =
        fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten().filter_map(numbered).collect();
    backups.sort();
    backups
}

/// Adds a backup to the folder's own, and keeps the newest few.
pub fn add(connection: &Connection, folder: &Path) -> Result<PathBuf, StoreError> {
    let (backups_folder, earlier) = (folder.join(FOLDER), list(folder));
    fs::create_dir_all(&backups_folder).map_err(io_error(&backups_folder))?;
    let path = backups_folder.join(format!("backup-{:06}.db", earlier.last().map_or(1, |(number, _)| number + 1)));
    copy(connection, &path)?;
    for (_, old) in earlier.iter().rev().skip(KEPT - 1) {
        fs::remove_file(old).map_err(io_error(old))?;
    }
    Ok(path)
}

/// Removes what a crash may have left of a backup.
pub fn discard_unfinished(folder: &Path) {
    fs::remove_file(folder.join(FOLDER).join(UNFINISHED)).ok();
}

/// The copy gets its name only once all of it is on disk.
fn copy(connection: &Connection, path: &Path) -> Result<(), StoreError> {
    let draft = path.with_file_name(UNFINISHED);
    fs::remove_file(&draft).ok();
    let copied =
        connection.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map_err(StoreError::from).and_then(|_| {
            let synced = File::options().write(true).open(&draft).and_then(|file| file.sync_all());
            synced.and_then(|()| fs::rename(&draft, path)).map_err(io_error(path))
        });
    copied.inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn open_to_read(path: &Path) -> Result<Connection, StoreError> {
    fs::metadata(path).map_err(io_error(path))?;
    let check = || {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let health: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        match (&*health, database::version(&connection, path)?) {
            ("ok", 1..) if connection.table_exists(None, "games")? => Ok(connection),
            ("ok", _) => Err(StoreError::Foreign(path.into())),
            _ => Err(StoreError::Damaged(path.into(), health)),
        }
    };
    check().map_err(|error| database::detect_damage(error, path))
}

/// The `backup` command. It works beside a running server.
pub fn back_up(folder: &Path, to: Option<PathBuf>) -> Result<PathBuf, StoreError> {
    let connection = open_to_read(&folder.join(FILE))?;
    match to {
        Some(path) if path.exists() => Err(io_error(&path)(std::io::ErrorKind::AlreadyExists.into())),
        Some(path) => copy(&connection, &path).map(|()| path),
        None => add(&connection, folder),
    }
}

/// The `restore` command, by default from the newest backup. Returns what it restored, and where it kept the
/// database that was there.
pub fn restore(folder: &Path, from: Option<PathBuf>) -> Result<(PathBuf, Option<PathBuf>), StoreError> {
    let _lock = database::lock(folder)?;
    let from =
        from.or_else(|| list(folder).pop().map(|(_, path)| path)).ok_or_else(|| StoreError::NoBackup(folder.into()))?;
    let (current, incoming) = (folder.join(FILE), folder.join("restoring.db"));
    // Copied first, since keeping the current database may push this backup out of the newest few.
    copy(&open_to_read(&from)?, &incoming)?;
    let files = ["", "-wal", "-shm"].map(|suffix| format!("{FILE}{suffix}"));
    let kept = match current.exists().then(|| open_to_read(&current)) {
        None => None,
        Some(Ok(connection)) => Some(add(&connection, folder)?),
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
    for journal in files[1..].iter().map(|file| folder.join(file)).filter(|path| path.exists()) {
        fs::remove_file(&journal).map_err(io_error(&journal))?;
    }
    fs::rename(&incoming, &current).map_err(io_error(&current))?;
    Ok((from, kept))
}
