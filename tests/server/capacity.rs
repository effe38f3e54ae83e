//! What one address, or one game, can take of a shared server. Everyone else plays on.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::support::*;

const MEGABYTE: usize = 1 << 20;
const BEHIND_A_PROXY: &str = "--self-serve --trusted-proxy 127.0.0.1";
const GREEDY: &str = "192.0.2.1";
const OTHER: &str = "192.0.2.2";

/// Sends a request's headers as a proxy would for `client`, and leaves the connection open.
fn begin(server: &Server, client: &str, request: &str, headers: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    write!(stream, "{request} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {client}\r\n{headers}\r\n").unwrap();
    stream
}

/// `None` if the server hangs up without an answer.
fn status(stream: &mut TcpStream) -> Option<u16> {
    let mut start = [0; 12];
    stream.read_exact(&mut start).ok()?;
    str::from_utf8(&start[9..]).unwrap().parse().ok()
}

/// Makes a game count as this large from the next start, without the time that playing so much would take.
fn pad(server: &Server, game: &Game, megabytes: usize) {
    let insert = "INSERT INTO words VALUES (?, 'reason:padding', ?)";
    server.database().execute(insert, [game.0["id"].as_str().unwrap(), &"x".repeat(megabytes * MEGABYTE)]).unwrap();
}

#[test]
fn stalled_uploads_count_for_what_has_arrived_and_only_against_their_own_address() {
    let server = Server::start_with(binary_with(BEHIND_A_PROXY));
    let game = server.running_game();
    let stall = |sent: usize| {
        let mut stream = begin(&server, GREEDY, "POST /api/import", &format!("Content-Length: {}\r\n", 12 * MEGABYTE));
        stream.write_all(&vec![b' '; sent]).unwrap();
        stream
    };
    let send_large = |from: &str| {
        let command = json!({"id": "large", "type": "ready", "team": "red"}).to_string() + &" ".repeat(500_000);
        server.forwarding(from).call("POST", &game.path("commands"), game.key("red"), command)
    };
    let barely_begun = [(); 8].map(|()| stall(200_000));
    assert_eq!(send_large(GREEDY).status, 200);

    // Nothing shows from outside that the server has read an upload. A command that comes too soon has the upload refused
    // in its place, so each try gives the server twice as long.
    let mut nearly_done = Vec::new();
    let try_after = |pause| {
        nearly_done.push(stall(11 * MEGABYTE));
        std::thread::sleep(Duration::from_millis(pause));
        send_large(GREEDY)
    };
    let refused = (0..8).map(|tries| 200 << tries).map(try_after).find(|reply| reply.status != 200).unwrap();
    assert_eq!(refused.refusal(), (503, "busy"));
    assert_eq!(server.forwarding(GREEDY).send(&game, "referee", tag()).status, 200);
    assert_eq!(send_large(OTHER).status, 200);
    let export = server.get(&game, "leader", "export").text + &" ".repeat(MEGABYTE);
    assert_eq!(server.forwarding(OTHER).call("POST", "/api/import", "", export).status, 201);

    drop((barely_begun, nearly_done));
    eventually(|| (send_large(GREEDY).status == 200).then_some(()));
}

#[test]
fn a_visitor_may_import_12_megabytes_and_the_host_more() {
    let server = Server::start_with(binary_with("--self-serve"));
    let export = server.get(&server.running_game(), "leader", "export").text;
    let import =
        |key, bytes| server.call("POST", "/api/import", key, export.clone() + &" ".repeat(bytes - export.len()));
    assert_eq!(import("", 12 * MEGABYTE).status, 201);
    assert_eq!(import("", 12 * MEGABYTE + 1).refusal(), (413, "too_large"));
    assert_eq!(import(HOST_KEY, 20 * MEGABYTE).status, 201);

    // A body that does not announce its length is held to the same limit.
    let mut chunked = begin(&server, OTHER, "POST /api/import", "Transfer-Encoding: chunked\r\n");
    (0..13).for_each(|_| write!(chunked, "{MEGABYTE:x}\r\n{}\r\n", " ".repeat(MEGABYTE)).unwrap());
    assert_eq!(status(&mut chunked), Some(413));
}

#[test]
fn a_stalled_download_counts_against_its_own_address_until_it_ends() {
    let mut server = Server::start();
    let game = server.running_game();
    pad(&server, &game, 17);
    server.restart_with(binary_with(BEHIND_A_PROXY));
    let download = |from| {
        let key = format!("Authorization: Bearer {}\r\n", game.key("leader"));
        let mut stream = begin(&server, from, &format!("GET {}", game.path("export")), &key);
        (status(&mut stream), stream)
    };
    let stalled = download(GREEDY);
    assert_eq!([stalled.0, download(GREEDY).0, download(OTHER).0], [Some(200), Some(503), Some(200)]);
    assert_eq!(server.forwarding(GREEDY).get(&game, "red", "view").status, 200);
    drop(stalled);
    eventually(|| (download(GREEDY).0 == Some(200)).then_some(()));
}

#[test]
fn a_view_that_a_screen_does_not_take_counts_as_a_download() {
    let mut server = Server::start();
    let game = server.running_game();
    server.database().execute("UPDATE words SET text = ? WHERE text = 'Ava'", ["x".repeat(15 * MEGABYTE)]).unwrap();
    server.restart_with(binary_with(BEHIND_A_PROXY));
    let watch = |from: &str| {
        let mut request = format!("ws://{}{}", server.address, game.path("live")).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        let mut socket = tungstenite::client(request, TcpStream::connect(&server.address).unwrap()).unwrap().0;
        socket.send(tungstenite::Message::text(json!({"key": game.key("red")}).to_string())).unwrap();
        socket.get_ref().peek(&mut [0]).unwrap();
        Screen(socket)
    };
    let [_stalled, second, other] = [GREEDY, GREEDY, OTHER].map(watch);
    assert_eq!([second, other].map(|mut screen| screen.next("view").is_some()), [false, true]);
}

#[test]
fn an_address_behind_a_proxy_has_500_connections() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start_with(binary_with(BEHIND_A_PROXY));
    let ask = |from| {
        let mut stream = begin(&server, from, "GET /healthz", "");
        (status(&mut stream), stream)
    };
    let held: Vec<_> = (0..500).map(|_| ask(GREEDY)).collect();
    assert!(held.iter().all(|(status, _)| *status == Some(200)));
    assert_eq!([ask(GREEDY).0, ask(OTHER).0], [None, Some(200)]);
    drop(held);
    eventually(|| ask(GREEDY).0);
}

/// Linux answers at every address in 127.0.0.0/8.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_address_that_connects_directly_has_500_connections_also_if_it_says_nothing() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start();
    let mut connections = tokio::task::JoinSet::new();
    for _ in 0..501 {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind("127.0.0.2:0".parse().unwrap()).unwrap();
        let (mut reader, writer) = socket.connect(server.address.parse().unwrap()).await.unwrap().into_split();
        connections.spawn(async move { (reader.read_u8().await.is_ok(), writer) });
    }
    let (answered, mut refused) = connections.join_next().await.unwrap().unwrap();
    refused.shutdown().await.ok();
    assert!(!answered);
    assert_eq!(server.call("GET", "/healthz", "", "").status, 200);
    tokio::task::yield_now().await;
    assert!(connections.try_join_next().is_none());
}

#[test]
fn when_open_games_fill_their_memory_the_largest_makes_way_for_a_smaller_one() {
    let mut server = Server::start();
    let [largest, large, middling, small] = [(); 4].map(|()| server.running_game());
    for (game, megabytes) in [(&largest, 42), (&large, 36), (&middling, 4)] {
        server.lead(game, json!({"type": "pause"}));
        pad(&server, game, megabytes);
    }
    server.restart();
    let watch = |game: &Game| {
        let mut screen = server.watch(game, game.key("scoreboard"));
        screen.next("view").unwrap();
        screen
    };
    let (mut on_largest, mut on_large) = (watch(&largest), watch(&large));
    let _on_middling = watch(&middling);
    assert_eq!(on_largest.next("nothing"), None);
    assert_eq!(server.get(&largest, "leader", "view").refusal(), (503, "busy"));
    server.lead(&small, tag());
    assert!(on_large.next("clock").is_some());

    // A game that nobody needs makes way for any other.
    drop(on_large);
    eventually(|| (server.get(&largest, "leader", "view").body["phase"] == "paused").then_some(()));
}

/// With one thread for requests, any slow work that stayed on it would stop every game.
#[test]
fn a_slow_game_holds_up_no_other() {
    let mut command = binary();
    command.env("TOKIO_WORKER_THREADS", "1");
    let server = Server::start_with(command);
    let (slow, other) = (server.create(json!({"name": "Huge"})), server.running_game());
    let crowd: Value = (0..1000).map(|n| json!({"id": format!("p{n}"), "name": "Child"})).collect();
    server.lead(&slow, json!({"type": "add_players", "players": crowd}));
    let shuffles: Value = (0..500).map(|n| json!({"id": format!("s{n}"), "type": "even_teams"})).collect();
    let batch = json!({"commands": shuffles}).to_string();
    std::thread::scope(|scope| {
        let shuffling =
            scope.spawn(|| server.client.call("POST", &slow.path("commands/batch"), slow.key("leader"), batch));
        for _ in 0..20 {
            server.lead(&other, tag());
        }
        // The shuffles have not been stored yet, so they are still being judged.
        let count = "SELECT count(*) FROM log WHERE game = ?";
        assert_eq!(server.database().query_row(count, [slow.0["id"].as_str()], |row| row.get(0)), Ok(2));
        assert!(shuffling.join().unwrap().text.contains("limit_reached"));
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_workbook_that_takes_too_much_time_or_memory_is_refused() {
    let zipped = |files: &[(&str, &str)]| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, content) in files {
            archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(content.as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    };
    let repeats = r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="999999"><table:table-cell
        office:value-type="string" table:number-columns-repeated="99"><text:p>x</text:p></table:table-cell>
        </table:table-row></table:table>"#;
    let every_cell_filled = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", repeats),
    ]);
    // Each of its sheets is the same long part, which has nothing in it that would take memory.
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, to| {
        format!(r#"<Relationships><Relationship Id="r" Type="{kinds}/{kind}" Target="{to}"/></Relationships>"#)
    };
    let sheets: String = (1..=50).map(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r"/>"#)).collect();
    let slow_to_read = zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &format!(r#"<workbook xmlns:r="r"><sheets>{sheets}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "one.xml")),
        ("xl/one.xml", &format!("<worksheet><sheetData>{}</sheetData></worksheet>", "<row/>".repeat(1_000_000))),
    ]);

    let server = Server::start();
    let game = server.running_game();
    let preview = |file: &[u8]| server.call("POST", &game.path("roster/preview"), game.key("leader"), file);
    for file in [&every_cell_filled, &slow_to_read, &include_bytes!("../rosters/one-string-in-every-cell.xls")[..]] {
        assert_eq!(preview(file).refusal(), (413, "too_large"));
    }
    assert_eq!(preview(&slow_to_read[..900]).refusal(), (422, "unreadable"));
    assert_eq!(preview(include_bytes!("../rosters/sign-up.xlsx")).body["players"][0]["name"], "Renée Dubois");
}
