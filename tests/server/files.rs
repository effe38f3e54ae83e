//! What is kept of a game, and what is erased.

use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::*;

const CHILD: &str = "Wilhelmina Quist";

fn played_game(server: &Server, reason: &str) -> Game {
    let game = server.running_game();
    server.lead(&game, json!({"type": "add_players", "players": [{"id": "w", "name": CHILD, "team": "red"}]}));
    server.lead(&game, json!({"type": "deal", "player": "w", "card": "spy"}));
    server.lead(&game, tag());
    server.lead(&game, json!({"type": "adjust", "team": "blue", "points": -20, "reason": reason}));
    server.lead(&game, json!({"type": "flag", "team": "red"}));
    server.lead(&game, json!({"type": "confirm_round"}));
    game
}

pub fn files_holding(folder: &Path, text: &str) -> usize {
    let holding = |entry: std::fs::DirEntry| match std::fs::read(entry.path()) {
        Ok(bytes) => usize::from(bytes.windows(text.len()).any(|window| window == text.as_bytes())),
        Err(_) if entry.path().is_dir() => files_holding(&entry.path(), text),
        Err(_) => 0,
    };
    std::fs::read_dir(folder).unwrap().flatten().map(holding).sum()
}

#[test]
fn an_erased_name_is_in_no_byte_of_the_data_folder() {
    for erasing in [true, false] {
        let mut server = Server::start();
        let bystander = server.running_game();
        let game = played_game(&server, &format!("{CHILD} hid the flag"));
        server.lead(&game, json!({"type": "update_players", "players": [{"id": "w", "name": "Wilhelmina Q."}]}));
        server.lead(&game, json!({"type": "name_device", "device": "d", "name": "Wilhelmina's phone"}));
        server.wait_for_backup(1);
        assert!(files_holding(server.folder.path(), "Wilhelmina") >= 2);

        if erasing {
            server.lead(&game, json!({"type": "erase_names"}));
        } else {
            assert_eq!(server.call("DELETE", &game.path(""), HOST_KEY, "").status, 204);
        }
        assert_eq!(files_holding(server.folder.path(), "Wilhelmina"), 0);
        assert_eq!(server.backups().len(), 1);
        for _ in (0..2).filter(|_| erasing) {
            let view = server.view(&game, "leader");
            assert_eq!(
                (&view["scores"]["red"]["total"], &view["teams"]["red"]["players"][1]["name"]),
                (&json!(800), &json!("Player 3"))
            );
            server.restart();
        }
        assert_eq!(server.view(&bystander, "red")["teams"]["red"]["players"][0]["name"], "Ava");
    }
}

#[test]
fn an_export_imported_elsewhere_gives_equal_views() {
    let (here, there) = (Server::start(), Server::start());
    let game = played_game(&here, "Guarded the flag");
    for step in ["start_round", "pause"] {
        here.lead(&game, json!({"type": step, "force": true}));
    }
    here.send(&game, "red", json!({"type": "lost", "player": "ava", "device": "phone"}));
    let file = here.get(&game, "leader", "export").text;
    assert!(ROLES.iter().all(|role| !file.contains(game.key(role))));
    let copy = Game(there.call("POST", "/api/import", HOST_KEY, &file).body);
    assert_eq!(ROLES.map(|role| there.view(&copy, role)), ROLES.map(|role| here.view(&game, role)));
    assert_eq!(there.get(&copy, "leader", "rounds/1").body, here.get(&game, "leader", "rounds/1").body);

    for (bad, why) in [
        ("{}", "not a game"),
        (&file.replace("\"version\":3", "\"version\":4"), "newer"),
        (&file.replace("\"deal\"", "7"), "damaged"),
    ] {
        let reply = there.call("POST", "/api/import", HOST_KEY, bad);
        assert!(reply.refusal() == (422, "unreadable") && reply.text.contains(why), "{reply:?}");
    }
}

#[test]
fn results_open_in_excel_and_typed_text_is_never_a_formula() {
    let server = Server::start();
    let game = played_game(&server, "@SUM(A1);=1+1");
    server.lead(&game, json!({"type": "update_team", "team": "red", "name": "=cmd|' /C calc'!A0"}));
    server.lead(&game, json!({"type": "rename_game", "name": "+Soirée, \"Friday\""}));
    server.lead(&game, json!({"type": "finish"}));
    assert_eq!(
        server.get(&game, "scorekeeper", "results.csv").text.split("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}Game,Round,Team,Cards taken,Card points,Flag points,Adjustments,Points,Result,Ended by,Reasons for adjustments,Note",
            "\"'+Soirée, \"\"Friday\"\"\",1,'=cmd|' /C calc'!A0,1,50,750,0,800,Won,Flag,,Estimate",
            "\"'+Soirée, \"\"Friday\"\"\",1,Blue,0,0,0,-20,-20,Lost,Flag,'@SUM(A1);'=1+1,Estimate",
            "\"'+Soirée, \"\"Friday\"\"\",Total,'=cmd|' /C calc'!A0,1,50,750,0,800,Won,,,Estimate",
            "\"'+Soirée, \"\"Friday\"\"\",Total,Blue,0,0,0,-20,-20,Lost,,'@SUM(A1);'=1+1,Estimate",
            "",
        ]
    );
}

#[test]
fn the_workbook_has_numbers_as_numbers_and_typed_text_as_it_was_typed() {
    let server = Server::start();
    let game = played_game(&server, "@SUM(A1);=1+1");
    server.lead(&game, json!({"type": "update_team", "team": "red", "name": "=1+1"}));
    server.lead(&game, json!({"type": "rename_game", "name": "007"}));
    server.lead(&game, json!({"type": "finish"}));
    let reply = server.get(&game, "scorekeeper", "results.xlsx");
    assert_eq!(reply.headers["content-type"], "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
    let mut workbook = Xlsx::new(std::io::Cursor::new(reply.bytes)).unwrap();
    assert!(workbook.worksheet_formula(&workbook.sheet_names()[0]).unwrap().is_empty());
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    let csv = server.get(&game, "leader", "results.csv").text;
    assert!(csv.contains(&format!("{}\r\n", sheet.headers().unwrap().join(","))));
    let typed = |cell: &Data| match cell {
        Data::Float(number) => json!(*number as i64),
        other => json!(other.to_string()),
    };
    assert_eq!(
        sheet.rows().skip(1).map(|row| row.iter().map(typed).collect()).collect::<Vec<serde_json::Value>>(),
        [
            json!(["007", 1, "=1+1", 1, 50, 750, 0, 800, "Won", "Flag", "", "Estimate: not counted"]),
            json!(["007", 1, "Blue", 0, 0, 0, -20, -20, "Lost", "Flag", "@SUM(A1);=1+1", "Estimate: not counted"]),
            json!(["007", "Total", "=1+1", 1, 50, 750, 0, 800, "Won", "", "", "Estimate: not counted"]),
            json!(["007", "Total", "Blue", 0, 0, 0, -20, -20, "Lost", "", "@SUM(A1);=1+1", "Estimate: not counted"]),
        ]
    );
}

#[test]
fn a_roster_preview_keeps_only_names_and_saves_nothing() {
    let server = Server::start();
    let game = server.running_game();
    let preview = |file: &[u8]| server.call("POST", &game.path("roster/preview"), game.key("leader"), file);
    let reply = preview(b"Name;Email;Team\r\nZo\xeb;z@example.org;Blue\r\nKim;;\r\n");
    assert_eq!(
        reply.body,
        json!({
            "players": [{"name": "Zoë", "team": "blue"}, {"name": "Kim", "team": null}],
            "left_out": [{"row": 1, "text": "Name, Email, Team", "team": null, "reason": "heading", "why": "a heading"}],
            "assumed": [{
                "topic": "column",
                "text": "Which column has the children who are playing?",
                "choices": [{"label": "Name", "samples": ["Zoë", "Kim"]}],
                "taken": 0,
                "outcome": "The names come from “Name”.",
            }],
            "questions": [],
            "warnings": [],
        })
    );
    let answering = |answers| {
        server.call(
            "POST",
            &game.path(&format!("roster/preview?answers={answers}")),
            game.key("leader"),
            "Jo Lee,Kim Lee\nAl Fox,Sam Fox",
        )
    };
    assert_eq!(
        answering("").body["questions"][0]["choices"][1],
        json!({"label": "Column 2", "samples": ["Kim Lee", "Sam Fox"]})
    );
    let answered = answering("column:1").body;
    assert_eq!((&answered["players"][0]["name"], &answered["questions"]), (&json!("Kim Lee"), &json!([])));
    assert_eq!(answering("column:second").refusal(), (422, "malformed"));
    assert_eq!(files_holding(server.folder.path(), "Zoë"), 0);
    assert_eq!(preview(b" \n").refusal(), (422, "unreadable"));
    assert_eq!(preview(&b"Kim\n".repeat(1001)).refusal(), (413, "too_large"));
    assert_eq!(preview(&vec![b' '; (2 << 20) + 1]).refusal(), (413, "too_large"));
}

#[test]
fn a_roster_preview_leaves_out_who_was_taken_off_but_not_an_import_that_was_undone() {
    let server = Server::start();
    let game = server.running_game();
    for (id, name) in [("kim", "Kim Lee"), ("sam", "Sam Fox")] {
        server.lead(&game, json!({"id": id, "type": "add_players", "players": [{"id": id, "name": name}]}));
    }
    server.lead(&game, json!({"type": "undo_roster", "command": "sam"}));
    server.lead(&game, json!({"type": "update_players", "players": [{"id": "kim", "status": "removed"}]}));
    let draft = server.call("POST", &game.path("roster/preview"), game.key("leader"), "Kim Lee\nSam Fox").body;
    assert_eq!(draft["players"], json!([{"name": "Sam Fox", "team": null}]));
    assert_eq!(draft["left_out"][0]["reason"], "removed");
}

#[test]
fn faults_found_while_a_command_is_parsed_are_put_into_words() {
    let server = Server::start();
    let game = server.running_game();
    let message = |command: serde_json::Value| {
        let reply = server.call("POST", &game.path("commands"), game.key("leader"), command.to_string());
        assert_eq!(reply.refusal(), (422, "malformed"));
        reply.body["error"]["message"].clone()
    };
    assert_eq!(
        message(json!({"id": "a", "type": "set_rulebook", "rulebook_toml": "name = 'Bare'"})),
        "Something in that is not right: The rulebook has 1 fault. Settings: there are no cards. \
         Add at least one [[cards]] section. Nothing was changed."
    );
    assert_eq!(
        message(json!({"id": "b", "type": "rename_game", "name": "x".repeat(81)})),
        "Nothing was changed, because the text has 81 characters and only 80 fit."
    );
}
