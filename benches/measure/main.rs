//! The benchmarks: `cargo bench`, or `cargo bench -- fan-out memory` for some. Linux only, and all on loopback.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod alone;
mod client;
mod contenders;
mod crowds;
mod flooder;
mod limits;
mod race;

use std::process::Command;
use std::time::Duration;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    part("fan-out", race::fan_out()).await;
    part("memory", race::memory()).await;
    part("start", alone::start_and_stop()).await;
    part("scale", alone::cost_of_a_report()).await;
    part("phone", in_a_browser("benches/phone.js")).await;
    part("projector", in_a_browser("benches/projector.js")).await;
    part("limits", limits::limits()).await;
    part("time-limits", limits::time_limits()).await;
    part("soak", alone::soak()).await;
}

/// Runs one part, unless the command line names only others.
async fn part(name: &str, measure: impl Future<Output = ()>) {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if named.is_empty() || named.iter().any(|asked| asked == name) {
        println!("\n## {name}");
        let (stolen_before, all_before) = processor_ticks();
        measure.await;
        let (stolen, all) = processor_ticks();
        println!("steal time: {:.0}%", 100.0 * (stolen - stolen_before) / (all - all_before));
    }
}

async fn in_a_browser(script: &str) {
    assert!(Command::new("node").arg(script).env("BINARY", contenders::BINARY).status().unwrap().success());
}

/// Those that a virtual machine's host gave to others, and all of them. A busy host lengthens every time measured.
fn processor_ticks() -> (f64, f64) {
    let counts = std::fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<f64> = counts.split_whitespace().skip(1).take(8).map(|count| count.parse().unwrap()).collect();
    (ticks[7], ticks.iter().sum())
}

/// In milliseconds.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1000.0
}
