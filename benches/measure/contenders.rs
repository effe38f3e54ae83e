//! Starts our server or a peer as a process of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_human-stratego");
pub const HOST_KEY: &str = "benchmark";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ours,
    SocketIo,
    Bun,
}

pub struct Contender {
    pub kind: Kind,
    pub process: Child,
    pub address: String,
}

/// Beside the build, since the system's temporary folder may be in memory, where a commit costs nothing.
pub fn data_folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

impl Contender {
    pub fn start(kind: Kind, folder: &Path) -> Contender {
        Contender::start_with(kind, folder, &[])
    }

    /// `flags` are for our server.
    pub fn start_with(kind: Kind, folder: &Path, flags: &[&str]) -> Contender {
        if kind != Kind::Ours && !Path::new("benches/peers/node_modules").exists() {
            assert!(
                Command::new("npm").args(["ci", "--silent", "--prefix", "benches/peers"]).status().unwrap().success()
            );
        }
        let ours =
            ["--listen", "127.0.0.1:0", "--no-open", "--host-key", HOST_KEY, "--data-dir", folder.to_str().unwrap()];
        let (program, arguments) = match kind {
            Kind::Ours => (BINARY, &[&ours, flags].concat()[..]),
            Kind::SocketIo => ("node", &["benches/peers/socket-io.js"][..]),
            Kind::Bun => ("benches/peers/node_modules/.bin/bun", &["benches/peers/bun.js"][..]),
        };
        let mut process =
            Command::new(program).args(arguments).env("DO_NOT_TRACK", "1").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let address = lines.find_map(|line| Some(line.split_once("http://")?.1.split('/').next()?.to_owned())).unwrap();
        Contender { kind, process, address }
    }

    /// Resident memory in MiB.
    pub fn memory(&self) -> f64 {
        self.status_in_mib("VmRSS:")
    }

    pub fn peak_memory(&self) -> f64 {
        self.status_in_mib("VmHWM:")
    }

    fn status_in_mib(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Contender {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
