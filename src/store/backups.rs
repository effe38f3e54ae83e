//! Copies of the database in the data folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{self, FILE, Stopping};
use super::error::{StoreError, io_error};
use super::rotation;

const FOLDER: &str = "backups";
/// How the name of a copy begins until all of it is on disk.
const UNFINISHED: &str = "unfinished-backup";
/// The copy that is about to take the database's place.
pub const INCOMING: &str = "restoring.db";
/// A copy goes to the disk in pieces of this size, since a commit can have to wait for all that is being flushed.
const FLUSH_BYTES: u64 = 2 << 20;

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

/// Adds a backup to the folder's own, and removes those that it makes spare.
pub fn add(connection: &mut Connection, folder: &Path, stopping: &Stopping) -> Result<PathBuf, StoreError> {
    let backups_folder = folder.join(FOLDER);
    fs::create_dir_all(&backups_folder).map_err(io_error(&backups_folder))?;
    let path = backups_folder.join(format!("backup-{:06}.db", list(folder).last().map_or(1, |(number, _)| number + 1)));
    copy(connection, &path, stopping)?;
    let dated = |(_, path): (u64, PathBuf)| Some((path.metadata().ok()?.modified().ok()?, path));
    let backups: Vec<_> = list(folder).into_iter().filter_map(dated).collect();
    rotation::spare(&backups).into_iter().try_for_each(|old| remove(old))?;
    Ok(path)
}

/// Removes a backup, and the journal that a crash may have left beside it.
fn remove(backup: &Path) -> Result<(), StoreError> {
    remove_if_there(&backup.with_extension("db-journal"))?;
    remove_if_there(backup)
}

/// Removes a backup that would otherwise have been kept, and logs which one went and why.
pub fn give_up(backup: &Path, why: impl std::fmt::Display) -> Result<(), StoreError> {
    remove(backup).inspect(|()| tracing::warn!("the backup {} was removed, because {why}", backup.display()))
}

/// Removes whatever a backup or a restore that was cut short has left, journals included. A `backup` command that is
/// running just now loses its copy and fails, which is right, since that copy may have names that are being erased.
pub fn discard_unfinished(folder: &Path) -> Result<(), StoreError> {
    let is_left_over = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_stray_journal =
            name.starts_with("backup-") && name.ends_with(".db-journal") && !path.with_extension("db").exists();
        name.starts_with(UNFINISHED) || name.starts_with(INCOMING) || is_stray_journal
    };
    let files = [folder.to_owned(), folder.join(FOLDER)].into_iter().flat_map(fs::read_dir).flatten().flatten();
    let removed: Vec<_> =
        files.map(|file| file.path()).filter(is_left_over).map(|path| remove_if_there(&path)).collect();
    removed.into_iter().collect()
}

pub fn remove_if_there(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(io_error(path)(error)),
        _ => Ok(()),
    }
}

/// The copy gets its name only once all of it is on disk. Only its owner can read it, as with any temporary file.
pub fn copy(connection: &mut Connection, path: &Path, stopping: &Stopping) -> Result<(), StoreError> {
    let draft = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, path.with_file_name("")).map_err(io_error(path))?;
    let (growing, mut flushed) = (draft.as_file().try_clone().map_err(io_error(path))?, 0);
    stopping.interrupts(connection, move || {
        if let Some(grown) = growing.metadata().ok().filter(|file| file.len() > flushed + FLUSH_BYTES) {
            flushed = grown.len();
            growing.sync_data().ok();
        }
    })?;
    let written = connection.execute("VACUUM INTO ?", [draft.path().to_string_lossy()]);
    connection.progress_handler(0, None::<fn() -> bool>).and(written)?;
    draft.as_file().sync_all().and_then(|()| Ok(draft.persist(path)?)).map(drop).map_err(io_error(path))
}

pub fn open_undamaged(path: &Path) -> Result<Connection, StoreError> {
    fs::metadata(path).map_err(io_error(path))?;
    let check = || {
        let connection = database::open_read_only(path)?;
        database::check_for_damage(&connection, path)?;
        let is_ours = database::version(&connection, path)? > 0 && connection.table_exists(None, "games")?;
        if is_ours { Ok(connection) } else { Err(StoreError::Foreign(path.into())) }
    };
    check().map_err(|error| database::detect_damage(error, path))
}

/// The `backup` command. It works beside a running server.
pub fn back_up(folder: &Path, to: Option<PathBuf>) -> Result<PathBuf, StoreError> {
    let mut connection = open_undamaged(&folder.join(FILE))?;
    match to {
        Some(path) if path.exists() => Err(io_error(&path)(ErrorKind::AlreadyExists.into())),
        Some(path) => copy(&mut connection, &path, &Stopping::default()).map(|()| path),
        None => add(&mut connection, folder, &Stopping::default()),
    }
}
