//! Every role against every command and route.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// Each command, and who may send it besides the leader.
fn commands() -> Vec<(Value, &'static str)> {
    let mut commands = vec![
        (json!({"type": "deal", "player": "ava", "card": "scout"}), "scorekeeper red"),
        (json!({"type": "swap", "player": "gus", "card": "scout"}), "scorekeeper blue"),
        (json!({"type": "lost", "player": "ava"}), "scorekeeper red"),
        (json!({"type": "pass_card", "from": "ava", "to": "ava"}), "scorekeeper"),
        (json!({"type": "ready", "team": "blue"}), "scorekeeper blue"),
        (json!({"type": "stop_tracking", "team": "red"}), "scorekeeper red"),
        (tag(), "scorekeeper referee"),
        (json!({"type": "flag", "team": "red"}), "scorekeeper referee"),
        (json!({"type": "count", "team": "red", "cards": {}}), "scorekeeper red"),
        (json!({"type": "claim_flag", "team": "blue"}), "scorekeeper blue"),
        (json!({"type": "pass_card", "from": "ava", "to": "ava", "exchange": true}), "scorekeeper red"),
        (json!({"type": "mark_all_present", "team": "red"}), "scorekeeper red"),
        (json!({"type": "freed", "team": "blue"}), "scorekeeper referee red"),
        (json!({"type": "hand_in", "team": "blue", "card": "scout"}), "scorekeeper blue"),
        (json!({"type": "recount", "team": "red", "cards": {}}), "scorekeeper"),
        (json!({"type": "uphold", "team": "blue", "tag": "by-referee"}), "scorekeeper"),
        (json!({"type": "strike_flag", "team": "red"}), "scorekeeper"),
        (json!({"type": "accept_late", "item": "x"}), "scorekeeper"),
        (json!({"type": "adjust", "team": "red", "points": 1, "reason": "x"}), "scorekeeper"),
        (json!({"type": "void", "report": "by-referee"}), "scorekeeper referee"),
        (json!({"type": "restore", "report": "by-referee"}), "scorekeeper"),
        (json!({"type": "dismiss", "item": "x"}), "scorekeeper"),
        (json!({"type": "add_players", "players": [{"id": "p", "name": "P", "team": "red"}]}), "red"),
        (json!({"type": "add_players", "players": [{"id": "q", "name": "Q"}]}), ""),
        (json!({"type": "update_players", "players": []}), ""),
        (json!({"type": "undo_roster", "command": "x"}), ""),
        (json!({"type": "update_team", "team": "red"}), ""),
        (json!({"type": "take_base", "team": "blue", "device": "d"}), "blue"),
        (json!({"type": "mark_present", "player": "ava", "present": true}), "scorekeeper red"),
        (json!({"type": "set_clock", "remaining_ms": 1000}), ""),
        (json!({"type": "set_rulebook", "rulebook_toml": include_str!("../../static/rulebooks/classic.toml")}), ""),
        (json!({"type": "place", "team": "red", "rows": []}), "red"),
        (json!({"type": "move", "from": "a4", "to": "a5"}), "red blue"),
        (json!({"type": "resign", "team": "blue"}), "blue"),
        (json!({"type": "set_teams", "teams": 2}), ""),
        (json!({"type": "show", "screen": "briefing"}), ""),
        (json!({"type": "hide_scores", "hidden": true}), ""),
        (json!({"type": "rename_game", "name": "x"}), ""),
        (json!({"type": "set_briefing", "own_lines": ["We meet at the door."]}), ""),
        (json!({"type": "name_device", "name": "x", "device": "d"}), "scorekeeper referee red blue"),
    ];
    let bare = "even_teams call_in end_call plan_round start_round cancel_start pause resume end_round reopen_round \
                confirm_round add_round finish set_options take_back erase_names";
    commands.extend(bare.split(' ').map(|kind| (json!({"type": kind}), "")));
    commands
}

/// Each route under a game, and who may use it besides the leader.
const ROUTES: &[(&str, &str, &str)] = &[
    ("GET", "view", "scorekeeper referee scoreboard red blue"),
    ("POST", "commands/batch", "scorekeeper referee scoreboard red blue"),
    ("GET", "rulebook", "scorekeeper referee scoreboard red blue"),
    ("GET", "rulebook.toml", "scorekeeper referee scoreboard red blue"),
    ("POST", "rulebook/preview", ""),
    ("POST", "roster/preview", ""),
    ("GET", "rounds/1", "scorekeeper"),
    ("GET", "devices", "scorekeeper"),
    ("GET", "briefings", "scorekeeper referee scoreboard red blue"),
    ("GET", "results.csv", "scorekeeper"),
    ("GET", "results.xlsx", "scorekeeper"),
    ("GET", "report", "scorekeeper"),
    ("GET", "kit", ""),
    ("GET", "export", ""),
    ("GET", "listing", ""),
    ("GET", "invites", ""),
    ("PUT", "address", ""),
    ("POST", "keys/nobody", ""),
];

const FOR_THE_HOST: &[(&str, &str)] =
    &[("GET", "/api/games"), ("POST", "/api/games"), ("POST", "/api/demo"), ("POST", "/api/import")];

fn may(role: &str, others: &str) -> bool {
    role == "leader" || others.split(' ').any(|other| other == role)
}

#[test]
fn each_command_is_open_to_its_roles_only() {
    let server = Server::start();
    let game = server.running_game();
    let mut seen = tag();
    seen["id"] = "by-referee".into();
    server.send(&game, "referee", seen);
    for (command, others) in commands() {
        for role in ROLES {
            let status = server.send(&game, role, command.clone()).status;
            let expected: &[u16] = if may(role, others) { &[200, 409] } else { &[403] };
            assert!(expected.contains(&status), "{role} got {status} for {command}");
        }
    }
}

#[test]
fn the_table_of_commands_is_complete() {
    let server = Server::start();
    let message = server.send(&server.running_game(), "leader", json!({"type": "?"})).text;
    let known: Vec<&str> = message.split('`').skip(3).step_by(2).collect();
    assert!(known.len() > 30);
    for kind in known {
        assert!(commands().iter().any(|(command, _)| command["type"] == kind), "`{kind}` is not in the table");
    }
}

#[test]
fn each_route_is_open_to_its_roles_only() {
    let server = Server::start();
    let game = server.running_game();
    for (method, route, others) in ROUTES {
        for role in ROLES {
            let status = server.call(method, &game.path(route), game.key(role), "").status;
            assert_eq!(![401, 403].contains(&status), may(role, others), "{role} got {status} for {route}");
        }
        for stranger in ["", "guess", HOST_KEY] {
            assert_eq!(server.call(method, &game.path(route), stranger, "").refusal(), (401, "unknown_key"));
        }
    }
    for (method, path) in FOR_THE_HOST {
        assert_eq!(server.call(method, path, "guess", "").status, 401);
        assert!(ROLES.iter().all(|role| server.call(method, path, game.key(role), "").status == 403));
    }
    let mut stranger = server.watch(&game, "guess");
    assert_eq!(stranger.next("error").unwrap()["code"], "unknown_key");
    assert_eq!(stranger.next("view"), None);
}

#[test]
fn a_game_is_deleted_by_the_host_or_its_own_leader_only() {
    for flags in ["", "--self-serve"] {
        let server = Server::start_with(binary_with(flags));
        let (game, other) = (server.running_game(), server.running_game());
        let delete = |game: &Game, key| server.call("DELETE", &game.path(""), key, "").status;
        assert_eq!(["", "guess", other.key("leader")].map(|key| delete(&game, key)), [401, 401, 403]);
        assert!(ROLES[1..].iter().all(|role| delete(&game, game.key(role)) == 403));
        assert_eq!([delete(&game, game.key("leader")), delete(&other, HOST_KEY)], [204, 204]);
        assert!([&game, &other].iter().all(|game| server.get(game, "leader", "view").status == 404));
    }
}

#[test]
fn a_replaced_key_is_out_at_once_and_for_good() {
    let mut server = Server::start();
    let game = server.running_game();
    let mut screen = server.watch(&game, game.key("red"));
    screen.next("view").unwrap();
    let new_key = server.call("POST", &game.path("keys/captain_red"), game.key("leader"), "").body["key"].clone();
    assert_eq!(screen.next("view"), None);
    for _ in 0..2 {
        assert_eq!(server.get(&game, "red", "view").status, 401);
        assert_eq!(server.call("GET", &game.path("view"), new_key.as_str().unwrap(), "").body["team"], "red");
        server.restart();
    }
}

#[test]
fn the_openapi_document_has_every_route_and_every_route_is_tested_here() {
    let server = Server::start();
    let document = server.call("GET", "/api/openapi.json", "", "").body;
    let operations = |(path, item): (&String, &Value)| {
        let methods = ["get", "post", "put", "delete"].into_iter().filter(|method| item.get(method).is_some());
        methods.map(|method| format!("{} {path}", method.to_uppercase())).collect::<Vec<_>>()
    };
    let documented: BTreeSet<String> = document["paths"].as_object().unwrap().iter().flat_map(operations).collect();
    let under_a_game =
        ROUTES.iter().map(|(method, route, _)| (*method, *route)).chain([("POST", "commands"), ("GET", "live")]);
    let under_a_game = under_a_game.map(|(method, route)| {
        format!("{method} /api/games/{{id}}/{}", route.replace("/1", "/{round}").replace("/nobody", "/{role}"))
    });
    let others = FOR_THE_HOST.iter().chain(&[
        ("GET", "/healthz"),
        ("GET", "/api/openapi.json"),
        ("POST", "/api/join"),
        ("DELETE", "/api/games/{id}"),
    ]);
    assert_eq!(documented, others.map(|(method, path)| format!("{method} {path}")).chain(under_a_game).collect());

    // The list in `api.rs` feeds both the router and the document, so only a route added here could be left out.
    assert!(!include_str!("../../src/web/routes.rs").contains("\"/api"));
}
