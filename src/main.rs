//! The live referee server for Human Stratego.

mod catalogue;
mod cli;
mod demo;
mod field;
mod floor;
mod game;
mod import;
mod laptop;
mod live;
mod rules;
mod store;
mod view;
mod web;

use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::Parser;
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tracing_appender::non_blocking::NonBlockingBuilder;

use cli::{Cli, Task};
use live::{Hub, Overdue};
use store::{Restored, RunningCopy};
use web::{Network, Site, Terms};

/// Each piece of work that keeps a processor busy takes one of these for as long as it runs.
const MOST_BLOCKING_THREADS: usize = 16;

fn main() -> ExitCode {
    // A click in a Windows console blocks whoever writes to it, so only a thread of its own does.
    let (log, _flush_at_exit) = NonBlockingBuilder::default().buffered_lines_limit(1000).finish(std::io::stderr());
    tracing_subscriber::fmt().with_writer(log).with_target(false).init();
    if cfg!(debug_assertions) && std::env::var_os("HUMAN_STRATEGO_PSEUDO_LOCALE").is_some() {
        catalogue::use_pseudo_locale();
    }
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("human-stratego: {error}");
            if !error.is::<AlreadyRunning>() {
                laptop::hold_window_open();
            }
            ExitCode::FAILURE
        }
    }
}

/// It still counts as a failure, since a script that asked for a server has not got one of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}.\n\nHuman Stratego is already running, so its page has been opened. There is no need to start it again.")]
struct AlreadyRunning(anyhow::Error);

fn run(cli: Cli) -> anyhow::Result<()> {
    let folder = cli.data_dir().context("there is no home folder to keep games in. Name one with --data-dir")?;
    match cli.task.clone() {
        None | Some(Task::Demo) => {
            let runtime =
                Builder::new_multi_thread().enable_all().max_blocking_threads(MOST_BLOCKING_THREADS).build()?;
            runtime.block_on(serve(&cli, &folder)).map_err(|error| open_running_copy(&cli, &folder, error))?
        }
        Some(Task::Health) => {
            web::check_health(cli.listen).map_err(|why| anyhow!("{} is not ready: {why}", cli.listen))?
        }
        Some(Task::Backup { file }) => println!("Backed up to {}", store::back_up(&folder, file)?.display()),
        Some(Task::Restore { file }) => {
            let Restored { from, kept, removals_kept } = store::restore(&folder, file)?;
            println!("Restored {}", from.display());
            kept.inspect(|kept| println!("The database that was there is kept as {}", kept.display()));
            if !removals_kept {
                println!(
                    "There was no readable database to compare it with. Keys that were replaced after this backup was \
                     made work again, and it may have games or names that have since been deleted."
                );
            }
        }
        Some(Task::ReadWorkbook) => web::read_workbook_for_parent()?,
    }
    Ok(())
}

async fn serve(cli: &Cli, folder: &Path) -> anyhow::Result<()> {
    // The port comes first, so that a start which fails leaves the stored games untouched.
    let listener = listen(cli.listen)?;
    let hub = Hub::open(folder, cli.keep_days()).await?;
    let host_key = match cli.host_key.clone() {
        Some(key) => key,
        None => hub.host_key().await?,
    };
    let network =
        Network { listening: listener.local_addr()?, public_url: cli.public_url.clone(), shared: cli.self_serve };
    if let Err(error) = RunningCopy::announce(folder, &network.own_address()) {
        tracing::warn!("a second start will not find this server: {error}");
    }
    laptop::keep_awake(&hub);
    let overdue = hub.start_sweeping(cli.self_serve).await?;
    let terms =
        Terms { self_serve: cli.self_serve, max_games: cli.max_games, trusted_proxies: cli.trusted_proxy.clone() };
    let (link, no_open) = (host_link(cli, &network.own_address(), &host_key), cli.no_open);
    let greeting = greeting(&link, &network, &notices(cli, overdue), folder);
    let stop = stop_signal()?;
    std::thread::spawn(move || {
        std::io::stdout().write_all(greeting.as_bytes()).ok();
        if !no_open && open::that_detached(&link).is_err() {
            tracing::warn!("no browser could be opened. Open the host link yourself");
        }
    });
    web::serve(listener, Site::new(hub, host_key, network, terms), stop).await;
    Ok(())
}

fn host_link(cli: &Cli, address: &str, host_key: &str) -> String {
    let demo = if matches!(cli.task, Some(Task::Demo)) { "demo&" } else { "" };
    format!("{address}/host#{demo}key={}", web::in_link(host_key))
}

/// After a start that failed: whoever starts the program a second time is looking for its page.
fn open_running_copy(cli: &Cli, folder: &Path, error: anyhow::Error) -> anyhow::Error {
    if !cli.no_open
        && let Some(copy) = RunningCopy::find(folder)
        && let Some(key) = cli.host_key.clone().or(copy.host_key)
        && open::that_detached(host_link(cli, &copy.address, &key)).is_ok()
    {
        return AlreadyRunning(error).into();
    }
    error
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    web::listen(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is already in use, perhaps by another human-stratego. Close that, or choose a port with --listen",
            address.port()
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// Lines for the greeting, on who may create games and on what will be deleted.
fn notices(cli: &Cli, overdue: Option<Overdue>) -> String {
    let mut lines = String::new();
    if cli.self_serve {
        lines += "  Self-serve:   anyone who can reach this server may create a game\n";
        if cli.public_url.is_some() && cli.trusted_proxy.is_empty() {
            lines +=
                "  Warning:      behind a proxy, all visitors share one allowance until --trusted-proxy names it\n";
        }
    }
    if let Some(days) = cli.keep_days() {
        lines += &format!("  Games last:   {days} day(s) after their last change, and are then deleted\n");
    }
    if let Some(Overdue { games, days_left }) = overdue {
        lines += &format!(
            "  Warning:      {games} older game(s) will be deleted within {days_left} day(s). \
             To keep them, export them or raise --keep-days\n"
        );
    }
    lines
}

fn greeting(link: &str, network: &Network, notices: &str, folder: &Path) -> String {
    let addresses: Vec<String> = network.addresses(None).into_iter().map(|address| address.url).collect();
    let phones =
        if addresses.is_empty() { "nothing yet: no network reaches this server".into() } else { addresses.join("  ") };
    format!(
        "Human Stratego is ready. Keep this window open while you play.\n\n  \
         Host link:    {link}\n  Phones use:   {phones}\n{notices}  Games are in: {}\n\n",
        folder.display()
    )
}

/// Whether whoever started the server, such as `nohup`, asked for it to outlive its terminal. Only Linux says.
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals & 1 == 1)
}

/// Ctrl-C, a service manager's request to stop, or the closing of the terminal's window.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let outlives_terminal = ignores_hangups();
    #[cfg(unix)]
    let (mut interrupt, mut terminate, mut close) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?, signal(SignalKind::hangup())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate, mut close) = {
        use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
        (ctrl_c()?, ctrl_shutdown()?, ctrl_close()?)
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = close.recv(), if !outlives_terminal => {}
        }
    })
}
