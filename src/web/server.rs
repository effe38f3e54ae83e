//! Accepts connections. `axum::serve` is not used because it would wait for ever on a request's headers.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Notify;
use tokio::time::timeout;
use tower::ServiceExt;

use super::Site;
use super::client::caller::Caller;
use super::client::proxies::{client_address, is_trusted};
use super::limits::capacity::CONNECTIONS;
use super::routes::router;

/// This is also how long an idle connection is kept, so a proxy must give up its own sooner.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// From a request's headers until the last byte of its answer has been taken.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(90);
/// Also the most that a request's headers may take.
const BUFFER_BYTES: usize = 16 * 1024;
/// Large, because every screen reconnects at once after a restart.
const BACKLOG: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // Each screen takes a file descriptor, and the usual allowance is 1,024 or less.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take the port straight back. On Windows it would let a second server share the port.
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Asks the server that listens on this computer whether it is ready.
pub fn check_health(listening: SocketAddr) -> io::Result<()> {
    const TIMEOUT: Duration = Duration::from_secs(3);
    let own = match listening.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let mut stream = std::net::TcpStream::connect_timeout(&SocketAddr::new(own, listening.port()), TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let answer = io::read_to_string(stream)?;
    let is_ready = answer.split(' ').nth(1) == Some("200");
    if is_ready { Ok(()) } else { Err(io::Error::other(answer.lines().last().unwrap_or_default())) }
}

/// Returns as soon as `stop` does. Whatever was answered is on disk, and pages send the rest again.
pub async fn serve(listener: TcpListener, site: Arc<Site>, stop: impl Future<Output = ()>) {
    // Building it takes some memory for a moment. On a worker thread, connections can use that memory afterwards.
    let for_router = site.clone();
    let router = tokio::spawn(async { router(for_router) }).await.expect("the routes do not overlap");
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, from)) => drop(tokio::spawn(serve_connection(stream, from, site.clone(), router.clone()))),
                Err(error) => {
                    tracing::warn!("a connection was not accepted: {error}");
                    tokio::time::sleep(Duration::from_millis(200)).await;
                }
            }
        }
    };
    tokio::select! {
        _ = accept => {}
        () = stop => {}
    }
    site.hub.close().await;
}

/// A connection for which there is no room is closed without an answer.
async fn serve_connection(stream: TcpStream, from: SocketAddr, site: Arc<Site>, router: Router) {
    stream.set_nodelay(true).ok();
    let own = stream.local_addr().ok().map(|own| own.ip().to_canonical());
    let proxies = &site.terms.trusted_proxies;
    let limited_as = |address| (Some(address) != own && !is_trusted(proxies, address)).then(|| address.into());
    let Ok(permit) = CONNECTIONS.take(limited_as(from.ip().to_canonical()), 1) else { return };
    let (permit, request_began) = (Mutex::new(permit), Notify::new());
    let service = service_fn(|mut request: hyper::Request<_>| {
        request_began.notify_one();
        let address = client_address(proxies, from.ip(), request.headers());
        let caller = Caller::new(address, own, limited_as(address), request.headers());
        request.extensions_mut().insert(caller);
        // A proxy's connection counts as that of the client whose request it has carried last.
        let counted = permit.lock().move_to(caller.limited_as).map_err(|_| io::ErrorKind::QuotaExceeded);
        // As a task of its own, a request cannot be cancelled halfway through a change when its connection ends.
        let answer = counted.map(|()| tokio::spawn(router.clone().oneshot(request)));
        async { answer?.await?.map_err(io::Error::other) }
    });
    let mut http = http1::Builder::new();
    // With `half_close`, a client that hangs up still counts until its request has been dealt with.
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(BUFFER_BYTES).half_close(true);
    tokio::select! {
        // An error here is a phone that walked out of range, which is not worth logging.
        _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
        () = async { while timeout(LONGEST_EXCHANGE, request_began.notified()).await.is_ok() {} } => {}
    }
}
