//! Crashes, full disks, damage, backups and signals.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

fn one_point(id: &str) -> Value {
    json!({"id": id, "type": "adjust", "team": "red", "points": 1, "reason": "A point"})
}

/// `KILLS=200` is the long run.
#[test]
fn nothing_answered_is_lost_or_doubled_by_kills_under_load() {
    let kills: usize = std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut server = Server::start();
    let mut rng = fastrand::Rng::with_seed(8420);
    let (sent, mut answered) = (AtomicUsize::new(0), 0);
    let mut games: Vec<(Game, BTreeSet<String>)> = Vec::new();
    for kill in 0..kills {
        // Fresh games now and then, so that no round fills up.
        if kill % 10 == 0 {
            games = (0..2).map(|_| (server.running_game(), BTreeSet::new())).collect();
        }
        let client = server.client.clone();
        let write = |game: &Game| {
            let mut acknowledged = Vec::new();
            loop {
                let id = format!("c{}", sent.fetch_add(1, Ordering::Relaxed));
                match client.try_call("POST", &game.path("commands"), game.key("leader"), one_point(&id).to_string()) {
                    Ok(reply) if reply.status == 200 => acknowledged.push(id),
                    Ok(reply) => panic!("{reply:?}"),
                    Err(_) => return (acknowledged, id),
                }
            }
        };
        let written: Vec<_> = thread::scope(|scope| {
            let writers: Vec<_> = games.iter().cycle().take(6).map(|(game, _)| scope.spawn(|| write(game))).collect();
            thread::sleep(Duration::from_micros(rng.u64(..150_000)));
            server.kill();
            writers.into_iter().map(|writer| writer.join().unwrap()).collect()
        });
        server.restart();

        for (writer, (acknowledged, unanswered)) in written.into_iter().enumerate() {
            let (game, expected) = &mut games[writer % 2];
            answered += acknowledged.len();
            server.lead(game, one_point(&unanswered));
            expected.extend(acknowledged.into_iter().chain([unanswered]));
        }
        for (game, expected) in &games {
            let round = server.get(game, "leader", "rounds/1").body;
            let stored =
                round["reports"].as_array().unwrap().iter().map(|report| report["id"].as_str().unwrap().to_owned());
            assert_eq!(&stored.collect::<BTreeSet<_>>(), expected);
            assert_eq!(round["totals"]["red"]["points"], expected.len());
        }
    }
    assert!(answered > 0);
    println!("{kills} kills, {answered} commands answered before a kill, none lost or doubled");
}

#[test]
fn one_game_that_will_not_load_leaves_the_others_playing() {
    let mut server = Server::start();
    let games = [(); 3].map(|()| server.running_game());
    server.kill();
    let spoil = |game: &Game, entry: &str| {
        server
            .database()
            .execute("UPDATE log SET entry = ? WHERE game = ? AND n = 1", [entry, game.0["id"].as_str().unwrap()])
            .unwrap()
    };
    spoil(&games[0], "not JSON");
    // This one parses, and its score overflows with one more point.
    let claim = json!({"type": "adjust", "team": "red", "points": i64::MAX});
    let report = json!({"id": "huge", "at": 1, "by": "leader", "claim": claim});
    spoil(&games[1], &json!({"at": 1, "events": [{"type": "reported", "round": 1, "report": report}]}).to_string());
    server.restart();
    assert_eq!(server.get(&games[0], "leader", "view").refusal(), (500, "fault"));
    if cfg!(debug_assertions) {
        let mut screen = server.watch(&games[1], games[1].key("leader"));
        screen.next("view").unwrap();
        assert_eq!(server.send(&games[1], "leader", one_point("next")).refusal(), (500, "fault"));
        // The game is closed, and opened afresh from what is stored.
        assert_eq!(screen.next("nothing"), None);
        eventually(|| (server.get(&games[1], "leader", "rulebook").status == 200).then_some(()));
    }
    server.lead(&games[2], tag());
    assert_eq!(server.call("GET", "/api/games", HOST_KEY, "").body["games"].as_array().unwrap().len(), 3);
}

#[test]
fn each_confirmed_round_is_backed_up_and_a_burst_of_them_leaves_older_backups() {
    let server = Server::start();
    let game = server.running_game();
    assert!(server.task(&["backup"]).status.success());
    let first =
        std::fs::File::options().write(true).open(server.folder.path().join("backups/backup-000001.db")).unwrap();
    let long_ago = std::time::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    first.set_modified(long_ago).unwrap();
    server.lead(&game, json!({"type": "erase_names"}));
    assert_eq!(first.metadata().unwrap().modified().unwrap(), long_ago);

    let throwaway = server.create(json!({"name": "Long night"}));
    for number in 2..=10 {
        for step in ["add_round", "start_round", "end_round", "confirm_round"] {
            server.lead(&throwaway, json!({"type": step, "force": true}));
        }
        server.wait_for_backup(number);
    }
    server.lead(&throwaway, json!({"type": "erase_names"}));
    let kept = server.backups();
    assert!([1, 2, 6, 7, 8, 9, 10].iter().all(|n| kept.contains(&format!("backup-{n:06}.db"))), "{kept:?}");
    // One more is kept if a new hour began meanwhile.
    assert!(kept.len() <= 8, "{kept:?}");
}

#[test]
fn restore_goes_back_to_a_backup_and_keeps_what_it_replaces() {
    let mut server = Server::start();
    let game = server.running_game();
    let points = |server: &Server| server.view(&game, "leader")["scores"]["red"]["total"].clone();
    server.lead(&game, tag());
    assert!(server.task(&["backup"]).status.success());
    server.lead(&game, tag());
    assert!(String::from_utf8_lossy(&server.task(&["restore"]).stderr).contains("already using"));
    for expected in [50, 100] {
        server.kill();
        assert!(!server.task(&["restore", "Cargo.toml"]).status.success());
        assert!(server.task(&["restore"]).status.success());
        server.restart();
        assert_eq!(points(&server), expected);
    }

    server.kill();
    std::fs::remove_file(server.folder.path().join("human-stratego.db-wal")).unwrap();
    std::fs::write(server.folder.path().join("human-stratego.db"), [7; 9000]).unwrap();
    assert!(server.task(&["restore"]).status.success());
    assert_eq!(std::fs::read(server.folder.path().join("unreadable-1/human-stratego.db")).unwrap(), [7; 9000]);
    server.restart();
    assert_eq!(points(&server), 50);
}

/// Overwrites the first page of a table, with the server stopped and everything in the database file.
fn damage(server: &mut Server, table: &str) {
    server.kill();
    let query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?";
    let (page, size): (u32, u32) = server.database().query_row(query, [table], |row| row.try_into()).unwrap();
    let path = server.folder.path().join("human-stratego.db");
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[((page - 1) * size) as usize..][..size as usize].fill(7);
    std::fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_page_is_called_that_in_the_answer_the_log_and_the_health_check() {
    for table in ["log", "devices"] {
        let mut server = Server::start();
        let game = server.running_game();
        server.lead(&game, json!({"type": "pause"}));
        assert!(server.task(&["backup"]).status.success());
        server.call("POST", &game.path("keys/referee"), game.key("leader"), "");
        damage(&mut server, table);
        let (command, log) = logging(binary());
        server.restart_with(command);

        // Before any request has come across it.
        assert!(log.wait_for("is damaged").contains("`human-stratego restore`"));
        for reply in [server.call("GET", "/healthz", "", ""), server.send(&game, "leader", tag())] {
            assert_eq!(reply.refusal(), (503, "damaged"));
            assert!(reply.text.contains("is damaged") && reply.text.contains("`human-stratego restore`"));
        }
        let health = server.task(&["health", "--listen", &server.address]);
        assert!(!health.status.success() && String::from_utf8_lossy(&health.stderr).contains("is damaged"));

        server.kill();
        assert!(server.task(&["restore"]).status.success());
        server.restart();
        assert_eq!(server.call("GET", "/healthz", "", "").status, 200);
        assert_eq!(["leader", "referee"].map(|role| server.get(&game, role, "view").status), [200, 401]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

    use super::*;

    /// A server that outlives a write past its limit on the size of files.
    fn server_with_small_disk() -> Server {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            "trap '' XFSZ; exec \"$0\" --no-open \"$@\" 2>/dev/null",
            env!("CARGO_BIN_EXE_human-stratego"),
        ]);
        Server::start_with(shell)
    }

    /// A limit on the size of files makes every write fail, as a full disk does.
    fn set_disk_full(server: &Server, is_full: bool) {
        let limit = Rlimit { current: is_full.then_some(0), maximum: None };
        prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
    }

    #[test]
    fn a_phone_that_joined_while_the_disk_was_full_is_still_known_after_a_restart() {
        let mut server = server_with_small_disk();
        let game = server.create(json!({"name": "Friday night"}));
        let mut leader = server.watch(&game, game.key("leader"));
        leader.next("view").unwrap();

        set_disk_full(&server, true);
        server.get(&game, "referee", "view?device=in-the-woods");
        while leader.next("saving").unwrap() != false {}
        set_disk_full(&server, false);
        while leader.next("saving").unwrap() != true {}

        server.restart();
        assert!(server.get(&game, "leader", "devices").text.contains("in-the-woods"));
    }

    #[test]
    fn a_full_disk_answers_503_changes_nothing_and_play_resumes_when_there_is_room() {
        let mut server = server_with_small_disk();
        let game = server.running_game();
        let mut leader = server.watch(&game, game.key("leader"));
        let seq = server.view(&game, "leader")["seq"].as_u64().unwrap();

        set_disk_full(&server, true);
        assert_eq!(server.send(&game, "leader", one_point("again")).refusal(), (503, "not_saved"));
        let view = server.view(&game, "leader");
        assert_eq!(
            (&view["seq"], &view["scores"]["red"]["total"], &view["saving"]),
            (&json!(seq), &json!(0), &json!(false))
        );
        while leader.next("saving").unwrap() != false {}

        set_disk_full(&server, false);
        assert_eq!(server.lead(&game, one_point("again"))["seq"], seq + 1);
        while leader.next("saving").unwrap() != true {}
        server.restart();
        assert_eq!(server.view(&game, "leader")["scores"]["red"]["total"], 1);
    }

    #[test]
    fn under_nohup_it_outlives_its_terminal() {
        let mut nohup = std::process::Command::new("nohup");
        nohup.args([env!("CARGO_BIN_EXE_human-stratego"), "--no-open"]);
        let server = Server::start_with(nohup);
        let game = server.running_game();
        let mut screen = server.watch(&game, game.key("scoreboard"));
        kill_process(Pid::from_child(&server.process), Signal::HUP).unwrap();
        assert!(screen.next("clock").is_some());
        server.lead(&game, tag());
    }

    #[test]
    fn a_request_to_stop_ends_it_cleanly_with_screens_still_open() {
        for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
            let mut server = Server::start();
            let game = server.running_game();
            let mut screen = server.watch(&game, game.key("scoreboard"));
            screen.next("view").unwrap();
            kill_process(Pid::from_child(&server.process), signal).unwrap();
            assert_eq!(screen.next("view"), None);
            assert!(server.process.wait().unwrap().success());
        }
    }
}
