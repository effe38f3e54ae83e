//! How a second start finds the server that already has the data folder.

use std::fs;
use std::path::Path;

use super::database::{self, FILE};
use super::error::{StoreError, io_error};

pub const HOST_KEY_SETTING: &str = "host_key";
const ADDRESS_FILE: &str = "address";

pub struct RunningCopy {
    /// Where this computer's browser finds it.
    pub address: String,
    /// The stored one. A key given on the command line is never stored.
    pub host_key: Option<String>,
}

impl RunningCopy {
    /// For the server that holds the folder's lock.
    pub fn announce(folder: &Path, address: &str) -> Result<(), StoreError> {
        let file = folder.join(ADDRESS_FILE);
        fs::write(&file, address).map_err(io_error(&file))
    }

    /// The address outlives its server, so it is believed only while the folder is locked. Otherwise the host's key
    /// could go to some other program that has taken the port.
    pub fn find(folder: &Path) -> Option<RunningCopy> {
        let address = fs::read_to_string(folder.join(ADDRESS_FILE)).ok().filter(|text| text.starts_with("http"))?;
        let is_locked = matches!(database::lock(folder), Err(StoreError::InUse(_)));
        is_locked.then(|| RunningCopy { address, host_key: stored_host_key(folder).ok() })
    }
}

fn stored_host_key(folder: &Path) -> Result<String, StoreError> {
    let query = "SELECT value FROM settings WHERE name = ?";
    Ok(database::open_read_only(&folder.join(FILE))?.query_row(query, [HOST_KEY_SETTING], |row| row.get(0))?)
}
