//! Guessing, flooding and dawdling are cut off, and those with a good key play on.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;
use tungstenite::Message;

use crate::support::*;

/// Its officials' views are over 300 kB, so a few of them fill any socket's buffers.
fn crowded_game(server: &Server) -> Game {
    let game = server.running_game();
    let crowd: Vec<_> = (0..990).map(|n| json!({"id": format!("p{n}"), "name": "𝒩".repeat(80)})).collect();
    server.lead(&game, json!({"type": "add_players", "players": crowd}));
    game
}

/// Guesses from many connections at once, until one is turned away unanswered.
fn guess_until_refused(guess: impl Fn() -> u16 + Sync) {
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let guessers: Vec<_> = (0..150).map(|_| scope.spawn(&guess)).collect();
        guessers.into_iter().map(|guesser| guesser.join().unwrap()).collect()
    });
    assert!(statuses.contains(&429) && statuses.iter().filter(|status| **status != 429).count() >= 100, "{statuses:?}");
}

#[test]
fn wrong_keys_never_hold_up_a_role_at_the_same_address() {
    let server = Server::start();
    let game = server.running_game();
    assert!((0..200).all(|n| server.call("GET", &game.path("view"), &format!("guess-{n}"), "").status == 401));
    assert_eq!(server.get(&game, "red", "view").status, 200);
}

#[test]
fn guesses_at_a_short_host_key_queue_and_the_right_one_still_works() {
    let server = Server::start_with(binary_with("--self-serve"));
    let game = server.running_game();
    // This route takes any key, and would otherwise give the host's away by not limiting it.
    guess_until_refused(|| server.call("POST", "/api/games", "guess", r#"{"name": "x", "rulebook": "none"}"#).status);
    assert_eq!(server.call("GET", "/api/games", HOST_KEY, "").status, 200);
    assert_eq!(server.get(&game, "red", "view").status, 200);
}

#[test]
fn guesses_at_short_codes_queue_and_the_right_one_still_works() {
    let server = Server::start();
    let game = server.running_game();
    let join = |code: &str| server.call("POST", "/api/join", "", json!({"code": code}).to_string());
    guess_until_refused(|| join("AAAAAA").status);
    let invites = server.get(&game, "leader", "invites").body;
    let code = invites["invites"].as_array().unwrap().iter().find_map(|invite| invite["short_code"].as_str()).unwrap();
    assert!(join(code).body["link"].as_str().unwrap().ends_with(game.key("scoreboard")));
}

#[test]
fn an_outbox_of_2000_drains_and_a_flood_is_told_to_wait() {
    let server = Server::start();
    let game = server.running_game();
    let repeat = json!({"id": "same", "type": "ready", "team": "red"});
    // In batches, since a busy machine cannot send single commands faster than they are allowed.
    let batch = json!({"commands": vec![repeat; 500]}).to_string();
    let send = || server.call("POST", &game.path("commands/batch"), game.key("red"), &batch);
    let (batches, refused) = (0..100).map(|sent| (sent, send())).find(|(_, reply)| reply.status != 200).unwrap();
    assert!(batches * 500 >= 2000, "{batches}");
    assert_eq!(refused.refusal(), (429, "too_fast"));
    assert_eq!(server.send(&game, "referee", tag()).status, 200);
}

#[test]
fn slow_headers_silent_sockets_and_oversized_messages_are_cut_off() {
    let server = Server::start();
    let game = server.running_game();
    let mut dawdler = TcpStream::connect(&server.address).unwrap();
    dawdler.write_all(b"GET /healthz HTTP/1.1\r\nHost: ").unwrap();
    let mut silent = server.dial(&game);
    let mut loud = server.watch(&game, game.key("red"));
    loud.next("view").unwrap();
    loud.0.send(Message::text("x".repeat(5000))).unwrap();

    assert_eq!(server.send(&game, "referee", tag()).status, 200);
    assert_eq!(loud.next("nothing"), None);
    assert_eq!(silent.next("view"), None);
    dawdler.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    dawdler.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_screen_that_never_reads_is_dropped_and_holds_nobody_up() {
    let server = Server::start();
    let game = crowded_game(&server);
    let mut stuck = server.watch(&game, game.key("referee"));
    let mut board = server.watch(&game, game.key("scoreboard"));
    (0..50).for_each(|_| drop(server.lead(&game, tag())));
    let seq = server.lead(&game, tag())["seq"].clone();
    board.view_where(|view| view["seq"] == seq);
    // Writing to it fails once the server has hung up.
    let hung_up = (0..120).any(|_| {
        std::thread::sleep(Duration::from_millis(500));
        stuck.0.send(Message::text("{}")).is_err()
    });
    assert!(hung_up);
}

#[test]
fn every_answer_has_a_strict_policy_and_no_key_reaches_the_log() {
    let (command, log) = logging(binary());
    let mut server = Server::start_with(command);
    let game = server.running_game();
    for path in ["/", "/leader", "/nowhere", &game.path("view")] {
        let reply = server.call("GET", path, game.key("leader"), "");
        let policy = reply.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe") && !policy.contains('*'));
    }
    // A fault, so that there is a log to look at.
    server.database().execute("DROP TABLE log", []).unwrap();
    assert_eq!(server.send(&game, "referee", tag()).status, 503);
    let written = log.wait_for("cannot be saved");
    server.kill();
    assert!(ROLES.iter().all(|role| !written.contains(game.key(role))) && !written.contains(HOST_KEY));
}

#[test]
fn a_screen_that_falls_behind_skips_to_the_latest_view_and_its_pings_are_answered() {
    let server = Server::start();
    let game = crowded_game(&server);
    let mut slow = server.watch(&game, game.key("referee"));
    slow.next("view").unwrap();
    let sent: Vec<_> = (0..30).map(|_| server.lead(&game, tag())["seq"].clone()).collect();
    let before_the_last = std::iter::from_fn(|| slow.next("view")).take_while(|view| Some(&view["seq"]) != sent.last());
    assert!(before_the_last.count() < sent.len() - 1);
    slow.0.send(Message::Ping("here".into())).unwrap();
    assert!((0..30).any(|_| slow.0.read().unwrap() == Message::Pong("here".into())));
}

#[test]
fn a_game_that_was_caught_half_stored_is_gone_after_a_start() {
    let mut server = Server::start();
    let [halved, whole] = [(); 2].map(|()| server.running_game());
    server.kill();
    server.database().execute("DELETE FROM keys WHERE game = ?", [halved.0["id"].as_str()]).unwrap();
    server.restart();
    let left = "SELECT (SELECT count(*) FROM log WHERE game = ?1) + (SELECT count(*) FROM words WHERE game = ?1)";
    eventually(|| {
        (server.database().query_row(left, [halved.0["id"].as_str()], |row| row.get(0)) == Ok(0)).then_some(())
    });
    assert_eq!([&halved, &whole].map(|game| server.get(game, "leader", "view").status), [404, 200]);
}

#[test]
fn a_kit_with_too_many_cards_and_lives_is_refused() {
    let server = Server::start();
    let kit = |count: u32| {
        let card = format!("id = 'one'\nname = 'One'\npoints = 1\nlives = 19\ncount = {count}");
        let rules = format!("name = 'Many'\non_loss = 'life'\n[[cards]]\n{card}");
        server.get(&server.create(json!({"name": "Many", "teams": 6, "rulebook_toml": rules})), "leader", "kit")
    };
    assert_eq!(kit(50).status, 200);
    assert_eq!(kit(51).refusal(), (409, "limit_reached"));
}

#[test]
fn an_export_whose_rounds_take_no_time_is_refused() {
    let server = Server::start();
    let export = server.get(&server.running_game(), "leader", "export").text;
    let edited = export.replace("\"round_minutes\":15", "\"round_minutes\":0");
    assert_eq!([export, edited].map(|file| server.call("POST", "/api/import", HOST_KEY, file).status), [201, 422]);
}
