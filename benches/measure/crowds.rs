//! Loads that need no key, or many addresses. The server trusts loopback as a proxy, so each client names its address.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::flooder::{Flooder, MEGABYTE, expect, export_with_tags};

/// An answer, and the connection that it came on.
type Answered = ((u16, String), TcpStream);

fn address(n: usize) -> String {
    format!("192.0.2.{n}")
}

/// Sends a request's headers and leaves the connection open.
fn begin(flooder: &Flooder, from: usize, request: &str, headers: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&flooder.address).unwrap();
    let head = format!("{request} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {}\r\n{headers}\r\n", address(from));
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

/// 0 if the server hangs up without an answer.
fn status(stream: &mut TcpStream) -> (u16, String) {
    let mut start = [0; 12];
    (stream.read_exact(&mut start).map_or(0, |()| str::from_utf8(&start[9..]).unwrap().parse().unwrap()), String::new())
}

fn stalled_upload(flooder: &Flooder, from: usize, path: &str, announced: usize, sent: usize) -> TcpStream {
    let mut stream = begin(flooder, from, &format!("POST {path}"), &format!("Content-Length: {announced}\r\n"));
    stream.write_all(&vec![b' '; sent]).unwrap();
    stream
}

pub fn stalled_uploads(flooder: &Flooder) {
    let export = export_with_tags(flooder, |each| MEGABYTE / each, 20_000);
    let imports = [1, 2].map(|from| stalled_upload(flooder, from, "/api/import", 12 * MEGABYTE, 11 * MEGABYTE));
    let imported = expect("an import beside two stalled ones", 201, || flooder.import_from(&address(3), &export));
    flooder.adopt(&imported).delete();
    drop(imports);
    let stall = |from| stalled_upload(flooder, from, "/api/join", MEGABYTE, 120_000);
    let _stalled: Vec<_> = (0..2000).map(|n| stall(10 + n % 40)).collect();
    sleep(Duration::from_secs(5));
    expect("one more after 2,000 stalled uploads of 120 kB", 503, || status(&mut stall(4)));
    expect("a captain's page meanwhile", 200, || status(&mut begin(flooder, 4, "GET /captain", "")));
}

pub fn connections(flooder: &Flooder) {
    let ask = |from| {
        let mut stream = begin(flooder, from, "GET /healthz", "");
        (status(&mut stream), stream)
    };
    let mut held: Vec<_> = (0..499).map(|_| ask(1)).collect();
    expect("an address's 500th connection", 200, || held.push_mut(ask(1)).0.clone());
    expect("one more", 0, || ask(1).0);
    held.extend((0..3000).map(|n| ask(2 + n / 500)).take_while(|((status, _), _)| *status == 200));
    assert!((2990..3000).contains(&held.len()), "{}", held.len());
    println!("  {} connections were taken, beside the benchmark's own", held.len());
    drop(held);
    sleep(Duration::from_secs(1));

    let (game, upgrade) =
        (flooder.game(), "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n");
    let headers = format!("{upgrade}Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    let dial = || {
        let mut stream = begin(flooder, 1, &format!("GET {}", game.path("live")), &headers);
        (status(&mut stream), stream)
    };
    let sockets: Vec<_> = (0..2000).map(|_| dial()).collect();
    assert!(sockets.iter().all(|((status, _), _)| *status == 101));
    expect("an address's 2,001st socket", 503, || dial().0);
}

/// Leaves exports unread until the server has no room for more. Returns them, and a way to ask for another.
fn stall_downloads(flooder: &Flooder) -> (Vec<TcpStream>, impl Fn(usize) -> Answered) {
    let export = export_with_tags(flooder, |each| 8 * MEGABYTE / each, 20_000);
    let game = flooder.adopt(&flooder.import(&export).1);
    let download = move |from| {
        let key = format!("Authorization: Bearer {}\r\n", game.key("leader"));
        let mut stream = begin(flooder, from, &format!("GET {}", game.path("export")), &key);
        (status(&mut stream), stream)
    };
    let taken = (1..100).map(&download).take_while(|((status, _), _)| *status == 200);
    (taken.map(|(_, stream)| stream).collect(), download)
}

pub fn stalled_downloads(flooder: &Flooder) {
    let (stalled, download) = stall_downloads(flooder);
    expect(&format!("one more after {} stalled downloads of 8 MB", stalled.len()), 503, || download(200).0);
}

/// It takes a minute and a half.
pub fn time_limits(flooder: &Flooder) {
    let ((_stalled, download), began) = (stall_downloads(flooder), Instant::now());
    let upload = status(&mut stalled_upload(flooder, 1, "/api/join", 100, 1)).0;
    println!("  a stalled upload: {upload} after {} s", began.elapsed().as_secs());
    assert_eq!(upload, 408);
    while download(200).0.0 != 200 {
        assert!(began.elapsed() < Duration::from_secs(100));
        sleep(Duration::from_secs(1));
    }
    println!("  stalled downloads gave their room back after {} s", began.elapsed().as_secs());
}

/// Each is a little smaller than the last, so that it takes the place of an earlier one and none is refused.
pub fn many_large_games(flooder: &Flooder) {
    for n in 0..81 {
        let export = export_with_tags(flooder, |each| (4 * MEGABYTE - 20_000) / each - 3 * n, 20_000);
        assert_eq!(flooder.import_from(&address(100 + n), &export).0, 201);
    }
    let larger = export_with_tags(flooder, |each| 6 * MEGABYTE / each, 20_000);
    expect("a larger game after 81 of 4 MB with running clocks", 503, || flooder.import_from(&address(5), &larger));
    expect("an ordinary one", 201, || flooder.post_as(&address(5), "/api/games", json!({"name": "Ours"}).to_string()));
}

pub fn after_a_restart(flooder: &Flooder) {
    sleep(Duration::from_secs(5));
    expect("a new game", 201, || flooder.post_as(&address(5), "/api/games", json!({"name": "Ours"}).to_string()));
}
