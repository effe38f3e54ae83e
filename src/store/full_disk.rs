//! Erasing names and deleting a game are writes too. This finds the room for them on a disk that is full.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use rusqlite::ErrorCode;

use super::backups;
use super::error::StoreError;

/// A file of zeros, which is there only to be removed when the disk is full.
const RESERVE: &str = "reserve";
const RESERVE_BYTES: u64 = 4 << 20;

pub fn set_room_aside(folder: &Path) {
    if let Ok(mut file) = fs::File::create_new(folder.join(RESERVE))
        && io::copy(&mut io::repeat(0).take(RESERVE_BYTES), &mut file).is_err()
    {
        fs::remove_file(folder.join(RESERVE)).ok();
    }
}

/// If `error` says that the disk is full, this removes the reserve, or else the oldest backup unless it is the only one.
/// It returns whether it has made room, so that the write is worth another try.
pub fn make_room(folder: &Path, error: &StoreError) -> bool {
    let remove_oldest_backup = || match &backups::list(folder)[..] {
        [(_, oldest), _, ..] => backups::give_up(oldest, "the disk is too full to erase or delete").is_ok(),
        _ => false,
    };
    error.code() == Some(ErrorCode::DiskFull)
        && (fs::remove_file(folder.join(RESERVE)).is_ok() || remove_oldest_backup())
}
