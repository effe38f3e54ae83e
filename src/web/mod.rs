//! HTTP and WebSocket: routes, keys, pages and assets.

mod api;
mod client;
pub mod errors;
mod limits;
mod pages;
mod routes;
mod server;
mod site;

pub use api::{in_link, read_workbook_for_parent};
pub use client::network::{Network, PublicUrl};
pub use client::proxies::TrustedProxy;
pub use server::{check_health, listen, serve};
pub use site::{Site, Terms};
