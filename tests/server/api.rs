//! The routes, as a program outside would use them.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_new_game_has_a_key_and_a_link_for_each_role() {
    let server = Server::start();
    assert_eq!(server.call("GET", "/healthz", "", "").status, 200);
    let game = server.create(json!({"name": "Friday night", "rulebook": "classic", "mode": "field"}));
    for role in ROLES {
        let links = &game.0["links"];
        let link = links.get(role).unwrap_or(&links["captains"][role]).as_str().unwrap();
        let (page, fragment) = link.split_once('#').unwrap();
        assert!(fragment.ends_with(game.key(role)) && !page.contains(game.key(role)));
        assert!(server.call("GET", page.split_once(&server.address).unwrap().1, "", "").text.contains("<main"));
    }
    let view = server.view(&game, "red");
    assert_eq!([&view["role"], &view["phase"], &view["round"]], [&json!("captain"), &json!("setup"), &json!(1)]);
    assert_eq!(view["clock"], json!({"remaining_ms": 900_000, "running": false, "starts_in_ms": null}));
    assert_eq!(view["teams"]["red"]["pool"]["minesweeper"], 5);
}

#[test]
fn a_game_is_made_for_an_evening_and_a_number_of_teams() {
    let server = Server::start();
    let game =
        server.create(json!({"name": "Camp", "teams": 3, "evening": {"players": 36, "helpers": 2, "minutes": 60}}));
    let view = server.view(&game, "leader");
    assert_eq!((&view["rounds"], &view["plan"]["length_ms"]), (&json!(3), &json!(600_000)));
    assert_eq!(server.view(&game, "green")["team"], "green");
    server.lead(&game, json!({"type": "plan_round", "late_cards": ["atom-bomb"], "last_minutes": {"atom-bomb": 2}}));
    assert_eq!(server.view(&game, "green")["plan"]["late_cards"][0]["at_remaining_ms"], 120_000);
    server.lead(&game, json!({"type": "set_teams", "teams": 2}));
    assert_eq!(server.get(&game, "green", "view").status, 401);

    let refused = |order: Value| server.call("POST", "/api/games", HOST_KEY, order.to_string());
    for order in
        [json!({"name": "x", "teams": 3, "rulebook": "prisoners"}), json!({"name": "x", "teams": 3, "mode": "floor"})]
    {
        assert_eq!(refused(order).refusal(), (422, "needs_two_teams"));
    }
    for order in
        [json!({"name": "x", "teams": 7}), json!({"name": "x", "evening": {"players": 36, "helpers": 2, "minutes": 0}})]
    {
        assert_eq!(refused(order).status, 422);
    }
}

#[test]
fn a_socket_brings_views_heartbeats_and_the_servers_own_whistle() {
    let server = Server::start();
    let game = server.running_game();
    let mut screen = server.watch(&game, game.key("scoreboard"));
    assert_eq!(screen.next("view").unwrap()["phase"], "running");
    let seq = server.send(&game, "referee", tag()).body["seq"].clone();
    assert_eq!(screen.view_where(|view| view["seq"] == seq)["scores"]["red"]["round"], 50);
    assert_eq!(screen.next("clock").unwrap()["running"], true);
    server.lead(&game, json!({"type": "set_clock", "remaining_ms": 50}));
    assert_eq!(screen.view_where(|view| view["phase"] == "counting")["ended_by"], "time");
}

#[test]
fn games_are_kept_apart_and_can_be_deleted() {
    let server = Server::start();
    let [one, other] = [server.running_game(), server.running_game()];
    server.lead(&one, tag());
    assert_eq!(server.view(&other, "leader")["scores"]["red"]["total"], 0);
    assert_eq!(server.call("GET", &other.path("view"), one.key("leader"), "").refusal(), (401, "unknown_key"));

    let mut screen = server.watch(&one, one.key("red"));
    screen.next("view").unwrap();
    assert_eq!(server.call("DELETE", &one.path(""), HOST_KEY, "").status, 204);
    assert_eq!(screen.next("view"), None);
    assert_eq!(server.get(&one, "leader", "view").refusal(), (404, "not_found"));
    let listed = server.call("GET", "/api/games", HOST_KEY, "").body;
    assert_eq!((listed["games"].as_array().unwrap().len(), &listed["games"][0]["phase"]), (1, &json!("running")));
}

#[test]
fn bad_input_gets_a_sentence_and_changes_nothing() {
    let server = Server::start();
    let game = server.running_game();
    let seq = server.view(&game, "leader")["seq"].clone();
    let post = |body: &str| server.call("POST", &game.path("commands"), game.key("leader"), body);
    for body in ["", "{", "\u{0}"] {
        assert_eq!(post(body).refusal(), (400, "malformed"));
    }
    for command in [
        json!([]),
        json!({"type": "pause"}),
        json!({"id": "a b", "type": "pause"}),
        json!({"id": "x".repeat(65), "type": "pause"}),
        json!({"id": "a", "type": "dance"}),
        json!({"id": "a", "type": "flag", "team": "green"}),
        json!({"id": "a", "type": "flag", "team": "red", "age_ms": 5}),
        json!({"id": "a", "type": "flag", "team": "red", "age_ms": -5, "round": 1}),
        json!({"id": "a", "type": "flag", "team": "red", "age_ms": i64::MAX, "round": 1}),
        json!({"id": "a", "type": "set_clock", "remaining_ms": i64::MAX}),
        json!({"id": "a", "type": "count", "team": "red", "cards": {"spy": -1}}),
        json!({"id": "a", "type": "adjust", "team": "red", "points": i64::MIN, "reason": "x"}),
        json!({"id": "a", "type": "adjust", "team": "red", "points": 5, "reason": "x".repeat(201)}),
        json!({"id": "a", "type": "add_players", "players": [{"id": "p", "name": " ", "team": "red"}]}),
    ] {
        assert_eq!(post(&command.to_string()).refusal(), (422, "malformed"), "{command}");
    }
    assert_eq!(post(&" ".repeat(3 << 20)).refusal(), (413, "too_large"));
    let crowd: Vec<_> = (0..999).map(|n| json!({"id": format!("p{n}"), "name": "P"})).collect();
    let crowded = server.send(&game, "leader", json!({"type": "add_players", "players": crowd}));
    assert_eq!(crowded.refusal(), (409, "limit_reached"));
    assert_eq!(server.view(&game, "leader")["seq"], seq);

    for order in [json!({}), json!({"name": "x", "rulebook": "chess"}), json!({"name": "x", "rulebook_toml": "a ="})] {
        assert_eq!(server.call("POST", "/api/games", HOST_KEY, order.to_string()).refusal().0, 422);
    }
    assert_eq!(server.call("GET", "/api/games/%ff/view", "", "").refusal().0, 404);
    assert_eq!(server.call("GET", "/nowhere", "", "").refusal().0, 404);
    assert_eq!(server.call("PUT", "/api/games", "", "").refusal().0, 405);
}

#[test]
fn no_qr_code_carries_loopback() {
    let server = Server::start();
    let invites = server.get(&server.running_game(), "leader", "invites").body;
    assert_eq!(invites["addresses"], json!([]));
    assert_eq!(invites["invites"].as_array().unwrap().iter().filter(|invite| invite["qr"].is_null()).count(), 6);
}

#[test]
fn the_manuals_rulebook_is_a_good_one() {
    let example = include_str!("../../docs/house-rules.md").split("```").nth(1).unwrap().trim_start_matches("toml");
    let server = Server::start();
    let game = server.create(json!({"name": "Friday night", "rulebook_toml": example}));
    let duels = server.get(&game, "red", "rulebook").body["duel_table"].clone();
    assert_eq!(duels, json!([["both_lose", "tagger_wins"], ["tagger_wins", "both_lose"]]));
}

#[test]
fn a_batch_is_judged_in_order_and_a_refusal_stops_nothing() {
    let mut server = Server::start();
    let game = server.running_game();
    let commands = json!([
        {"id": "a", "type": "deal", "player": "gus", "card": "major"},
        {"id": "b", "type": "flag", "team": "blue"},
        {"id": "c", "type": "deal", "player": "gus"},
        {"id": "d", "type": "lost", "player": "gus"},
        {"id": "e", "type": "lost", "player": "gus"},
        {"id": "a", "type": "deal", "player": "gus", "card": "major"},
    ]);
    let send = |server: &Server, commands: &Value| {
        server.call("POST", &game.path("commands/batch"), game.key("blue"), json!({"commands": commands}).to_string())
    };
    let first = send(&server, &commands).body;
    let answers = first["answers"].as_array().unwrap();
    assert_eq!(answers.iter().map(|answer| &answer["status"]).collect::<Vec<_>>(), [200, 403, 422, 200, 409, 200]);
    assert_eq!((&answers[4]["error"]["code"], &answers[5]), (&json!("no_card"), &answers[0]));
    server.restart();
    assert_eq!(send(&server, &commands).body, first);
    assert_eq!(server.view(&game, "leader")["scores"]["red"]["total"], 200);
    assert_eq!(send(&server, &json!(vec![&commands[0]; 501])).refusal(), (413, "too_large"));
}
