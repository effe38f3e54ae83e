//! Reads a workbook in a child process, which the system ends if the file takes too much time or memory.

use std::io::{self, Read};
use std::process::Stdio;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::import::{Sheet, Unreadable, workbook_sheets};

/// This includes starting up, and waiting for a busy processor. On Windows it is the only limit.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub async fn read_in_child(file: &[u8]) -> io::Result<Result<Vec<Sheet>, Unreadable>> {
    let mut command = Command::new(std::env::current_exe()?);
    // A library's message about a file could quote names from it, so it is kept out of the log.
    command.arg("read-workbook").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.kill_on_drop(true).spawn()?;
    let reading = async {
        child.stdin.take().expect("it was piped").write_all(file).await?;
        child.wait_with_output().await
    };
    let Ok(output) = tokio::time::timeout(LONGEST_WAIT, reading).await else { return Ok(Err(Unreadable::TooFull)) };
    let output = output?;
    // A process that is ended for passing a limit has no exit code. One that panics does.
    let failure = if output.status.code().is_none() { Unreadable::TooFull } else { Unreadable::ReaderCrashed };
    Ok(serde_json::from_slice(&output.stdout).unwrap_or(Err(failure)))
}

/// The child's side: the file comes on standard input, and its sheets go to standard output as JSON.
pub fn read_workbook_for_parent() -> io::Result<()> {
    // One second of processor time, 128 MB, and no core dump with the names in it. macOS may refuse the limit on memory.
    #[cfg(unix)]
    for (resource, most) in
        [(rlimit::Resource::CPU, 1), (rlimit::Resource::DATA, 128 << 20), (rlimit::Resource::CORE, 0)]
    {
        resource.set(most, most).ok();
    }
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    Ok(serde_json::to_writer(io::stdout(), &workbook_sheets(&file))?)
}
