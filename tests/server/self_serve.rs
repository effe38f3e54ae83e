//! A server on which anyone may create a game, and nobody may touch another's.

use serde_json::{Value, json};

use crate::support::*;

const BEHIND_A_PROXY: &str = "--self-serve --trusted-proxy 10.0.0.0/8 --trusted-proxy 127.0.0.1";

fn order(client: &Client, key: &str, order: Value) -> Reply {
    client.call("POST", "/api/games", key, order.to_string())
}

fn create(client: &Client) -> Reply {
    order(client, "", json!({"name": "Ours"}))
}

fn demo(client: &Client, key: &str) -> Reply {
    client.call("POST", "/api/demo", key, r#"{"beat_ms": 60000}"#)
}

#[test]
fn a_visitor_creates_reuses_exports_and_imports_only_their_own() {
    let server = Server::start_with(binary_with("--self-serve"));
    let (own, other) = (Game(create(&server).body), server.running_game());
    let again = |key| order(&server, key, json!({"name": "Again", "like": other.0["id"]}));
    let strangers = ["", "guess", own.key("leader"), other.key("scorekeeper")];
    assert_eq!(strangers.map(|key| again(key).status), [401, 401, 403, 403]);
    assert_eq!(strangers.map(|key| server.call("GET", "/api/games", key, "").status), [401, 401, 403, 403]);
    for key in [other.key("leader"), HOST_KEY] {
        assert!(server.get(&Game(again(key).body), "leader", "view").text.contains("Ava"));
    }
    let imported = server.call("POST", "/api/import", "", server.get(&own, "leader", "export").bytes);
    let listing = server.get(&Game(imported.body), "leader", "listing").body;
    assert_eq!(listing["name"], "Ours");
    assert_eq!(listing, server.call("GET", "/api/games", HOST_KEY, "").body["games"][0]);
}

#[test]
fn without_the_flag_a_leader_cannot_reuse_their_game() {
    let server = Server::start();
    let game = server.running_game();
    assert_eq!(create(&server).status, 401);
    assert_eq!(order(&server, game.key("leader"), json!({"name": "x", "like": game.0["id"]})).status, 403);
}

#[test]
fn games_and_imports_are_limited_by_the_address_that_the_proxy_saw() {
    let server = Server::start_with(binary_with(BEHIND_A_PROXY));
    let phone = |n: u32| server.forwarding(&format!("192.0.2.{n}, 2001:db8::{n}, 10.0.0.1"));
    assert_eq!(order(&phone(0), "", json!({"name": "x", "rulebook": "none"})).status, 422);
    assert!((0..20).all(|n| create(&phone(n)).status == 201));
    let refused = create(&phone(20));
    assert_eq!(refused.refusal(), (429, "too_fast"));
    assert!(refused.text.contains(" minutes."));
    assert!(refused.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap() > 3000);
    assert_eq!(phone(21).call("POST", "/api/import", "", vec![b' '; 4_000_000]).refusal(), (429, "too_fast"));
    assert_eq!(order(&phone(22), HOST_KEY, json!({"name": "x"})).status, 201);
    assert_eq!(create(&server.forwarding("2001:db8:0:1::1")).status, 201);
}

#[test]
fn an_address_is_not_taken_from_anyone_else() {
    let server = Server::start_with(binary_with("--self-serve --trusted-proxy 10.0.0.1"));
    let made = (0..25).filter(|n| create(&server.forwarding(&format!("192.0.2.{n}"))).status == 201);
    assert_eq!(made.count(), 20);
}

#[test]
fn a_full_server_turns_visitors_away_until_a_game_is_deleted() {
    let mut command = binary();
    command.envs([("HUMAN_STRATEGO_SELF_SERVE", "true"), ("HUMAN_STRATEGO_MAX_GAMES", "3")]);
    let server = Server::start_with(command);
    assert_eq!(demo(&server, "").status, 201);
    let replies: Vec<Reply> = std::thread::scope(|scope| {
        let visitors: Vec<_> = (0..8).map(|_| scope.spawn(|| create(&server))).collect();
        visitors.into_iter().map(|visitor| visitor.join().unwrap()).collect()
    });
    let (mut made, refused): (Vec<_>, Vec<_>) = replies.into_iter().partition(|reply| reply.status == 201);
    assert_eq!((made.len(), refused[0].refusal()), (3, (409, "limit_reached")));
    let game = Game(made.remove(0).body);
    server.call("DELETE", &game.path(""), game.key("leader"), "");
    assert_eq!([create(&server).status, create(&server).status], [201, 409]);
    server.create(json!({"name": "The host's"}));
}

#[test]
fn demos_are_bounded_and_only_their_age_ends_them() {
    let mut server = Server::start_with(binary_with(BEHIND_A_PROXY));
    let client = server.client.clone();
    let visitor = |n: u32| client.forwarding(&format!("192.0.2.{n}"));
    let mut demos: Vec<Game> = (0..25).map(|n| Game(demo(&visitor(n / 5), "").body)).collect();
    let export = server.get(&demos[0], "leader", "export").bytes;
    assert_eq!(demo(&visitor(0), "").refusal(), (429, "too_fast"));
    assert_eq!(visitor(0).call("POST", "/api/import", "", &export).refusal(), (429, "too_fast"));
    demos.extend((0..5).map(|_| Game(demo(&visitor(0), HOST_KEY).body)));
    for refused in [demo(&visitor(9), ""), demo(&server, HOST_KEY), visitor(9).call("POST", "/api/import", "", &export)]
    {
        assert_eq!(refused.refusal(), (409, "limit_reached"));
    }
    assert!(demos.iter().all(|demo| server.get(demo, "leader", "view").status == 200));

    server.kill();
    let age = "UPDATE games SET created_ms = created_ms - 31 * 60000 WHERE id = ?";
    server.database().execute(age, [demos[0].0["id"].as_str()]).unwrap();
    server.restart_with(binary_with(BEHIND_A_PROXY));
    eventually(|| (server.get(&demos[0], "leader", "view").status == 404).then_some(()));
    assert_eq!([demo(&server, "").status, demo(&server, "").status], [201, 409]);
}

#[test]
fn a_short_code_works_for_15_minutes_after_the_leader_asked_for_it_and_a_link_for_good() {
    for (flags, late_status) in [("--self-serve", 404), ("", 200)] {
        let server = Server::start_with(binary_with(flags));
        let client = server.with_header("Host", "hall.test");
        let game = server.running_game();
        let query = "SELECT code FROM keys WHERE code NOT NULL";
        let code: String = server.database().query_row(query, [], |row| row.get(0)).unwrap();
        let join = || server.call("POST", "/api/join", "", json!({"code": code}).to_string()).status;
        let minutes_later = |minutes: i64| {
            server.database().execute("UPDATE games SET code_asked_ms = code_asked_ms - ?", [minutes * 60_000]).unwrap()
        };
        assert_eq!(client.get(&game, "leader", "kit").text.contains(&code), late_status == 200);
        assert_eq!(join(), late_status);
        for _ in 0..2 {
            assert!(server.get(&game, "leader", "invites").text.contains(&code));
            minutes_later(14);
            assert_eq!(join(), 200);
            minutes_later(2);
            assert_eq!(join(), late_status);
        }
        assert_eq!(server.get(&game, "scoreboard", "view").status, 200);
    }
}

#[test]
fn the_log_warns_when_every_visitor_has_one_address() {
    for (addresses, warns) in [(1, true), (2, false)] {
        let (command, log) = logging(binary_with(BEHIND_A_PROXY));
        let server = Server::start_with(command);
        assert!((0..20).all(|n| create(&server.forwarding(&format!("172.18.0.{}", n % addresses))).status == 201));
        // A fault, so that there is a later line to wait for.
        let game = server.running_game();
        server.database().execute("DROP TABLE log", []).unwrap();
        server.send(&game, "referee", tag());
        assert_eq!(log.wait_for("cannot be saved").contains("every visitor so far has had the same address"), warns);
    }
}
