//! Games are deleted, names and all, when their days are up.

use serde_json::json;

use crate::support::*;

const DAY: i64 = 86_400_000;

fn game_with(server: &Server, name: &str) -> Game {
    let game = server.create(json!({"name": "Friday night"}));
    server.lead(&game, json!({"type": "add_players", "players": [{"id": "p", "name": name}]}));
    game
}

/// Starts the server again as if it had been running for that many days.
fn days_later(server: &mut Server, days: i64, flags: &str) {
    server.kill();
    let earlier = days * DAY;
    let age = format!(
        "UPDATE games SET changed_ms = changed_ms - {earlier}, anchor_wall = anchor_wall - {earlier};
         UPDATE settings SET value = value - {earlier} WHERE name = 'keep_days_since'"
    );
    server.database().execute_batch(&age).unwrap();
    server.restart_with(binary_with(flags));
}

/// To the server, moving every stored date back is the same as the computer's date jumping ahead.
fn date_jumps(server: &Server, days: i64) {
    let shift = format!(
        "BEGIN; UPDATE games SET changed_ms = changed_ms - {0}, anchor_wall = anchor_wall - {0};
         UPDATE settings SET value = value - {0} WHERE name IN ('keep_days_since', 'date_last_seen'); COMMIT",
        days * DAY
    );
    server.database().execute_batch(&shift).unwrap();
}

fn restart_after_jump(server: &mut Server, days: i64) {
    server.kill();
    date_jumps(server, days);
    server.restart_with(binary_with("--self-serve"));
}

/// An old demo goes in any sweep, and a sweep ends by clearing the list of erasures.
fn wait_for_sweep(server: &Server, demo: &Game) {
    let age = "UPDATE games SET created_ms = 0 WHERE id = ?";
    server.database().execute(age, [demo.0["id"].as_str()]).unwrap();
    eventually(|| (server.get(demo, "leader", "view").status == 404).then_some(()));
    eventually(|| (!server.database().prepare("SELECT 1 FROM erasures").unwrap().exists([]).unwrap()).then_some(()));
}

/// In days from now, to the nearest.
fn days_left(server: &Server, game: &Game) -> Option<i64> {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let reply = server.get(game, "leader", "listing");
    assert_eq!(reply.status, 200);
    reply.body["expires_ms"].as_i64().map(|expires| (expires - now + DAY / 2) / DAY)
}

fn is_on_disk(server: &Server, text: &str) -> bool {
    let folders = [server.folder.path().to_owned(), server.folder.path().join("backups")];
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap().flatten());
    files.filter_map(|file| std::fs::read(file.path()).ok()).any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[test]
fn a_change_keeps_a_game_and_watching_it_does_not() {
    let mut server = Server::start_with(binary_with("--self-serve"));
    let (watched, changed) = (game_with(&server, "Wilhelmina"), game_with(&server, "Cornelius"));
    assert!(server.task(&["backup"]).status.success());
    assert_eq!(days_left(&server, &watched), Some(30));

    days_later(&mut server, 20, "--self-serve");
    server.get(&watched, "leader", "view?device=phone");
    server.watch(&watched, watched.key("leader")).next("clock").unwrap();
    server.lead(&changed, json!({"type": "rename_game", "name": "Saturday"}));
    assert_eq!([&watched, &changed].map(|game| days_left(&server, game)), [Some(10), Some(30)]);
    assert!(is_on_disk(&server, "Wilhelmina"));

    days_later(&mut server, 11, "--self-serve");
    eventually(|| (!is_on_disk(&server, "Wilhelmina")).then_some(()));
    assert_eq!(server.get(&watched, "leader", "view").status, 404);
    assert_eq!(days_left(&server, &changed), Some(19));
    assert!(is_on_disk(&server, "Cornelius"));
}

#[test]
fn a_new_or_shorter_limit_warns_and_waits_a_week() {
    let mut server = Server::start();
    let game = game_with(&server, "Ava");
    days_later(&mut server, 400, "");
    assert_eq!(days_left(&server, &game), None);
    for (days, flags, left) in [(0, "--keep-days 90", 7), (5, "--keep-days 90", 2), (0, "--keep-days 60", 7)] {
        days_later(&mut server, days, flags);
        assert!(server.greeting.contains(&format!("1 older game(s) will be deleted within {left} day")));
        assert_eq!(days_left(&server, &game), Some(left));
    }
    days_later(&mut server, 8, "--keep-days 60");
    eventually(|| (server.get(&game, "leader", "view").status == 404).then_some(()));
}

#[test]
fn a_jump_in_the_date_deletes_nothing_and_starts_the_grace_again() {
    let mut server = Server::start_with(binary_with("--self-serve"));
    let game = game_with(&server, "Wilhelmina");
    days_later(&mut server, 10, "--self-serve");
    let demo = |server: &Server| Game(server.call("POST", "/api/demo", "", r#"{"beat_ms": 60000}"#).body);

    restart_after_jump(&mut server, 365);
    assert!(server.greeting.contains("1 older game(s) will be deleted within 7 day"));
    wait_for_sweep(&server, &demo(&server));
    assert_eq!(days_left(&server, &game), Some(7));
    restart_after_jump(&mut server, -365);
    assert_eq!(days_left(&server, &game), Some(20));

    // This time the date is corrected while the server runs, and long after any grace.
    days_later(&mut server, 10, "--self-serve");
    // A sweep that had read the date before the stored dates moved would see what no real jump can cause.
    wait_for_sweep(&server, &demo(&server));
    date_jumps(&server, 40);
    eventually(|| (days_left(&server, &game) == Some(7)).then_some(()));
    assert!(is_on_disk(&server, "Wilhelmina"));
}

#[test]
fn a_server_that_is_only_started_once_a_fortnight_still_deletes() {
    let mut server = Server::start_with(binary_with("--self-serve"));
    let game = game_with(&server, "Ava");
    for left in [16, 7, 7] {
        restart_after_jump(&mut server, 14);
        assert_eq!(days_left(&server, &game), Some(left));
    }
    restart_after_jump(&mut server, 14);
    eventually(|| (server.get(&game, "leader", "view").status == 404).then_some(()));
}

#[test]
fn a_limit_of_no_days_is_refused() {
    let refused = Server::start().task(&["--keep-days", "0", "backup"]);
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("--keep-days"));
}
