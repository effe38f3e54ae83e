//! What the data folder holds after a stop, a loss, a cut-short copy or an erasure.

use std::fs;

use serde_json::json;

use crate::files::files_holding;
use crate::support::*;

const DATABASE: &str = "human-stratego.db";

fn add_players(server: &Server, game: &Game, ids: std::ops::Range<usize>, name: &str) {
    let players: Vec<_> =
        ids.map(|n| json!({"id": format!("p{n}"), "name": format!("{name} {n}"), "team": "red"})).collect();
    server.lead(game, json!({"type": "add_players", "players": players}));
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_clean_stop_the_database_file_alone_holds_everything() {
    use rustix::process::{Pid, Signal, kill_process};

    for stop in 0..6 {
        let mut server = Server::start();
        let game = server.running_game();
        // While another connection is open, SQLite does not empty the journal of its own accord.
        let onlooker = (stop < 3).then(|| server.database());
        if let Some(db) = &onlooker {
            db.execute_batch(
                "CREATE TABLE ballast AS WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
                 SELECT zeroblob(500) FROM n",
            )
            .unwrap();
        }
        // This asks for a backup, which the ballast makes slow enough to be under way at the stop.
        for command in [tag(), json!({"type": "end_round"}), json!({"type": "confirm_round", "force": true})] {
            server.lead(&game, command);
        }
        server.lead(&game, json!({"type": "rename_game", "name": "The last word"}));
        kill_process(Pid::from_child(&server.process), [Signal::TERM, Signal::INT, Signal::HUP][stop % 3]).unwrap();
        assert!(server.process.wait().unwrap().success());
        assert!(server.backups().iter().all(|name| name.ends_with(".db")), "{:?}", server.backups());

        let elsewhere = tempfile::tempdir().unwrap();
        fs::copy(server.folder.path().join(DATABASE), elsewhere.path().join(DATABASE)).unwrap();
        drop(onlooker);
        server.folder = elsewhere;
        server.restart();
        let view = server.view(&game, "leader");
        assert_eq!((&view["name"], &view["scores"]["red"]["total"]), (&json!("The last word"), &json!(50)));
    }
}

#[test]
fn a_lost_database_beside_backups_stops_the_start_until_it_is_restored_or_they_are_moved() {
    let mut server = Server::start();
    let game = server.running_game();
    assert!(server.task(&["backup"]).status.success());
    let folder = server.folder.path().to_owned();
    let lose = |server: &mut Server, how: &str| {
        server.kill();
        ["", "-wal", "-shm"].iter().for_each(|end| drop(fs::remove_file(folder.join(format!("{DATABASE}{end}")))));
        match how {
            "no bytes" => fs::write(folder.join(DATABASE), "").unwrap(),
            "no tables" => server.database().execute_batch("VACUUM").unwrap(),
            _ => {}
        }
    };
    for how in ["missing", "no bytes", "no tables"] {
        lose(&mut server, how);
        let mut start = binary();
        start.args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(&folder).stderr(std::process::Stdio::piped());
        let (mut process, greeting) = launch(&mut start);
        if !greeting.is_empty() {
            process.kill().unwrap();
        }
        let output = process.wait_with_output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{how}");
        assert!(said.contains("`human-stratego restore`") && said.contains("To start afresh"), "{said}");

        assert!(server.task(&["restore"]).status.success());
        assert_eq!(server.backups(), ["backup-000001.db"]);
        server.restart();
        assert_eq!(server.view(&game, "leader")["name"], "Friday night");
    }
    lose(&mut server, "missing");
    fs::rename(folder.join("backups"), folder.join("old backups")).unwrap();
    server.restart();
    assert_eq!(server.call("GET", "/api/games", HOST_KEY, "").body["games"], json!([]));
}

#[test]
fn what_a_backup_or_a_restore_left_unfinished_goes_at_an_erasure_a_deletion_or_a_start() {
    let mut server = Server::start();
    assert!(server.task(&["backup"]).status.success());
    for occasion in ["erasure", "deletion", "start"] {
        let game = server.running_game();
        for name in [
            "restoring.db",
            "unfinished-backup",
            "unfinished-backup-77",
            "unfinished-backup-77-journal",
            "backups/unfinished-backup-77",
            "backups/unfinished-backup-journal",
            "backups/backup-000000.db-journal",
        ] {
            fs::write(server.folder.path().join(name), "Wilhelmina").unwrap();
        }
        match occasion {
            "erasure" => drop(server.lead(&game, json!({"type": "erase_names"}))),
            "deletion" => assert_eq!(server.call("DELETE", &game.path(""), HOST_KEY, "").status, 204),
            _ => server.restart(),
        }
        assert_eq!(files_holding(server.folder.path(), "Wilhelmina"), 0, "{occasion}");
        assert_eq!(server.backups(), ["backup-000001.db"]);
    }
}

/// Games that grow side by side make SQLite move rows between pages, which leaves copies that deleting does not reach.
#[test]
fn no_copy_of_an_erased_name_is_left_among_the_names_of_other_games() {
    let server = Server::start();
    let games: Vec<_> =
        ('A'..='L').map(|letter| (server.create(json!({"name": "Camp"})), format!("Child{letter}"))).collect();
    for batch in 0..6 {
        games.iter().for_each(|(game, name)| add_players(&server, game, batch * 25..batch * 25 + 25, name));
    }
    assert!(server.task(&["backup"]).status.success());
    for (game, name) in &games {
        assert!(files_holding(server.folder.path(), name) >= 2);
        server.lead(game, json!({"type": "erase_names"}));
        assert_eq!(files_holding(server.folder.path(), name), 0, "{name}");
    }
    assert_eq!(server.backups().len(), 1);
}

#[test]
fn a_deletion_that_waits_for_a_reader_holds_up_no_other_game() {
    let server = Server::start();
    let (doomed, other) = (server.running_game(), server.running_game());
    add_players(&server, &doomed, 0..1, "Wilhelmina");
    let reader = server.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM words").unwrap();
    std::thread::scope(|scope| {
        let deletion = scope.spawn(|| server.client.call("DELETE", &doomed.path(""), HOST_KEY, "").status);
        eventually(|| server.database().query_row("SELECT 1 FROM erasures", [], |_| Ok(())).ok());
        for _ in 0..20 {
            server.lead(&other, tag());
        }
        server.running_game();
        assert!(!deletion.is_finished());
        drop(reader);
        assert_eq!(deletion.join().unwrap(), 204);
    });
    assert_eq!(files_holding(server.folder.path(), "Wilhelmina"), 0);
}

#[test]
fn a_deleted_game_s_long_log_goes_too_and_an_erased_one_s_stays() {
    let server = Server::start();
    let [deleted, erased] = [(); 2].map(|()| server.running_game());
    let rows = |game: &Game, table: &str| -> u32 {
        let count = format!("SELECT count(*) FROM {table} WHERE game = ?");
        server.database().query_row(&count, [game.0["id"].as_str()], |row| row.get(0)).unwrap()
    };
    let lengthen = "WITH RECURSIVE n(i) AS (VALUES (100) UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
                    INSERT INTO log SELECT ?, i, '{}' FROM n";
    server.database().execute(lengthen, [deleted.0["id"].as_str()]).unwrap();
    let before = rows(&erased, "log");
    server.lead(&erased, json!({"type": "erase_names"}));
    assert_eq!(server.call("DELETE", &deleted.path(""), HOST_KEY, "").status, 204);
    assert_eq!(["log", "words", "keys"].map(|table| rows(&deleted, table)), [0; 3]);
    assert_eq!(rows(&erased, "log"), before + 1);
}
