//! Tests through the real binary and real sockets, all on loopback.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod access;
mod api;
mod browsers;
mod capacity;
mod club;
mod data_folder;
mod expiry;
mod faults;
mod files;
mod languages;
mod limits;
mod released;
mod removals;
mod restarts;
#[cfg(target_os = "linux")]
mod second_start;
mod self_serve;
mod support;
