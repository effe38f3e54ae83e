//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::{Parser, Subcommand};

use crate::web::{PublicUrl, TrustedProxy};

const SELF_SERVE_KEEPS_DAYS: u32 = 30;

/// The live referee server for Human Stratego.
///
/// With no arguments it serves, prints the host link and the addresses that phones can use, and opens the host link
/// in a browser.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// The address and port to serve on
    #[arg(long, global = true, value_name = "ADDR", env = "HUMAN_STRATEGO_LISTEN", default_value = "0.0.0.0:8420")]
    pub listen: SocketAddr,

    /// The folder that games are kept in [default: your local application-data folder]
    #[arg(long, global = true, value_name = "DIR", env = "HUMAN_STRATEGO_DATA_DIR")]
    data_dir: Option<PathBuf>,

    /// Whoever has it may create, list and delete games [default: made on first start, then kept]
    #[arg(long, global = true, value_name = "KEY", env = "HUMAN_STRATEGO_HOST_KEY", hide_env_values = true, value_parser = host_key)]
    pub host_key: Option<String>,

    /// The address that phones use, behind a proxy or tunnel. It may have a sub-path
    #[arg(long, global = true, value_name = "URL", env = "HUMAN_STRATEGO_PUBLIC_URL")]
    pub public_url: Option<PublicUrl>,

    /// Let anyone create a game or try the demo, with no key
    #[arg(long, global = true, env = "HUMAN_STRATEGO_SELF_SERVE", value_parser = FalseyValueParser::new())]
    pub self_serve: bool,

    /// Delete each game this many days after its last change [default: 30 with --self-serve, and otherwise never]
    #[arg(long, global = true, value_name = "N", env = "HUMAN_STRATEGO_KEEP_DAYS", value_parser = clap::value_parser!(u32).range(1..=36_500))]
    keep_days: Option<u32>,

    /// With --self-serve, visitors can create a game only while the server has fewer than this
    #[arg(long, global = true, value_name = "N", env = "HUMAN_STRATEGO_MAX_GAMES", default_value_t = 1000)]
    pub max_games: usize,

    /// A proxy whose X-Forwarded-For is believed: an IP address or a CIDR range. Repeat it, or use commas
    #[arg(long, global = true, value_name = "IP", env = "HUMAN_STRATEGO_TRUSTED_PROXY", value_delimiter = ',')]
    pub trusted_proxy: Vec<TrustedProxy>,

    /// Do not open a browser
    #[arg(long, global = true, env = "HUMAN_STRATEGO_NO_OPEN", value_parser = FalseyValueParser::new())]
    pub no_open: bool,

    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Clone, Subcommand)]
pub enum Task {
    /// Serve, and open an evening that plays itself
    Demo,
    /// Succeed if the server at --listen is ready, as a container's health check
    Health,
    /// Copy the database, also while the server runs
    Backup {
        /// Where to write it [default: the data folder's backups]
        file: Option<PathBuf>,
    },
    /// Go back to a backup, keeping the present database. Stop the server first
    Restore {
        /// The backup [default: the newest in the data folder]
        file: Option<PathBuf>,
    },
    /// The server runs this itself, to read a sign-up sheet
    #[command(hide = true)]
    ReadWorkbook,
}

impl Cli {
    pub fn keep_days(&self) -> Option<u32> {
        self.keep_days.or(self.self_serve.then_some(SELF_SERVE_KEEPS_DAYS))
    }

    pub fn data_dir(&self) -> Option<PathBuf> {
        let default = || directories::BaseDirs::new().map(|dirs| dirs.data_local_dir().join("human-stratego"));
        self.data_dir.clone().or_else(default)
    }
}

/// It has to fit in a header.
fn host_key(key: &str) -> Result<String, &'static str> {
    let fits = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
    if fits { Ok(key.into()) } else { Err("a key is made of letters, digits and punctuation, with no spaces") }
}
