//! The benchmarks: `cargo bench`, or `cargo bench -- fan-out memory` for some. Linux only, and all on loopback.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod alone;
mod client;
mod contenders;
mod race;

use std::process::Command;
use std::time::Duration;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| {
        let runs = named.is_empty() || named.iter().any(|asked| asked == name);
        runs.then(|| println!("\n## {name}")).is_some()
    };
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if wanted("fan-out") {
        race::fan_out().await;
    }
    if wanted("memory") {
        race::memory().await;
    }
    if wanted("start") {
        alone::start_and_stop().await;
    }
    if wanted("scale") {
        alone::cost_of_a_report().await;
    }
    if wanted("phone") {
        let mut script = Command::new("node");
        assert!(script.arg("benches/phone.js").env("BINARY", contenders::BINARY).status().unwrap().success());
    }
    if wanted("soak") {
        alone::soak().await;
    }
}

/// In milliseconds.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1000.0
}
