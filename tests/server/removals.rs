//! What has been erased, deleted or replaced stays so: in the backups, after `restore`, and on a full disk.

use std::fs;

use serde_json::json;

use crate::files::files_holding;
use crate::support::*;

fn game_with(server: &Server, name: &str) -> Game {
    let game = server.running_game();
    server.lead(&game, json!({"type": "add_players", "players": [{"id": "p", "name": name, "team": "red"}]}));
    game
}

fn delete(server: &Server, game: &Game) {
    assert_eq!(server.call("DELETE", &game.path(""), HOST_KEY, "").status, 204);
}

/// Stops the server, restores, starts it again, and returns what `restore` said.
fn restore(server: &mut Server, words: &[&str]) -> String {
    server.kill();
    let output = server.task(&[&["restore"], words].concat());
    assert!(output.status.success(), "{output:?}");
    server.restart();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn restore_brings_back_no_replaced_key_deleted_game_or_erased_name() {
    let (mut server, elsewhere) = (Server::start(), tempfile::tempdir().unwrap());
    let [played, deleted, erased] = ["Ava", "Wilhelmina", "Cornelius"].map(|name| game_with(&server, name));
    let spare = elsewhere.path().join("spare.db");
    let spare = spare.to_str().unwrap();
    assert!(server.task(&["backup", spare]).status.success());
    let replaced = server.call("POST", &played.path("keys/captain_red"), played.key("leader"), "").body;
    server.lead(&played, tag());
    delete(&server, &deleted);
    server.lead(&erased, json!({"type": "erase_names"}));
    let newer = server.running_game();

    assert!(!restore(&mut server, &[spare]).contains("work again"));
    assert_eq!(server.view(&played, "leader")["scores"]["red"]["total"], 0);
    assert_eq!(server.get(&played, "red", "view").status, 401);
    assert_eq!(server.call("GET", &played.path("view"), replaced["key"].as_str().unwrap(), "").status, 200);
    assert_eq!([&deleted, &erased, &newer].map(|game| server.get(game, "leader", "view").status), [404, 200, 404]);
    for name in ["Wilhelmina", "Cornelius"] {
        eventually(|| (files_holding(server.folder.path(), name) == 0).then_some(()));
    }

    // A game that only the restore took away was never deleted, so undoing the restore brings it back.
    restore(&mut server, &[]);
    assert_eq!([&deleted, &newer].map(|game| server.get(game, "leader", "view").status), [404, 200]);

    let mut other_server = Server::start();
    restore(&mut other_server, &[spare]);
    assert_eq!(other_server.get(&deleted, "red", "view").status, 200);
    other_server.kill();
    fs::remove_file(other_server.folder.path().join("human-stratego.db")).unwrap();
    assert!(restore(&mut other_server, &[spare]).contains("work again"));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_backup() {
    use std::os::unix::fs::PermissionsExt;

    let (server, elsewhere) = (Server::start(), tempfile::tempdir().unwrap());
    let spare = elsewhere.path().join("spare.db");
    assert!(server.task(&["backup", spare.to_str().unwrap()]).status.success());
    assert_eq!(spare.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_deleted_game_leaves_the_backups_with_its_log_and_keys() {
    let server = Server::start();
    let [deleted, kept] = [(); 2].map(|()| server.running_game());
    assert!(server.task(&["backup"]).status.success());
    delete(&server, &deleted);
    let backup = rusqlite::Connection::open(server.folder.path().join("backups/backup-000001.db")).unwrap();
    for table in ["log", "words", "keys"] {
        let has = |game: &Game| {
            backup.prepare(&format!("SELECT 1 FROM {table} WHERE game = ?")).unwrap().exists([game.0["id"].as_str()])
        };
        assert_eq!([has(&deleted), has(&kept)], [Ok(false), Ok(true)], "{table}");
    }
}

#[test]
fn a_game_that_is_deleted_while_its_erased_names_are_being_scrubbed_leaves_the_backups_too() {
    let server = Server::start();
    let game = game_with(&server, "Wilhelmina");
    assert!(server.task(&["backup"]).status.success());
    // The scrub waits for this reader.
    let reader = server.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM words").unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| server.client.lead(&game, json!({"type": "erase_names"})));
        eventually(|| (files_holding(&server.folder.path().join("backups"), "Wilhelmina") == 0).then_some(()));
        let deletion = scope.spawn(|| server.client.call("DELETE", &game.path(""), HOST_KEY, "").status);
        (0..5).for_each(|_| drop(server.running_game()));
        drop(reader);
        assert_eq!(deletion.join().unwrap(), 204);
    });
    assert_eq!(files_holding(&server.folder.path().join("backups"), game.key("leader")), 0);
}

/// A folder stands in for a backup that cannot be removed, as one that is open on Windows cannot.
#[test]
fn a_backup_that_cannot_be_scrubbed_or_removed_spares_no_other_copy() {
    let (command, log) = logging(binary());
    let mut server = Server::start_with(command);
    let game = game_with(&server, "Wilhelmina");
    let backups = server.folder.path().join("backups");
    fs::create_dir_all(backups.join("backup-000001.db")).unwrap();
    fs::write(backups.join("backup-000002.db"), "This is no database, Wilhelmina").unwrap();
    assert!(server.task(&["backup"]).status.success());

    server.lead(&game, json!({"type": "erase_names"}));
    assert_eq!(files_holding(server.folder.path(), "Wilhelmina"), 0);
    assert_eq!(server.backups(), ["backup-000001.db", "backup-000003.db"]);
    log.wait_for("backup-000002.db was removed, because names could not be erased from it");
    log.wait_for("will be tried again");

    fs::remove_dir(backups.join("backup-000001.db")).unwrap();
    fs::copy(backups.join("backup-000003.db"), backups.join("backup-000001.db")).unwrap();
    let released = rusqlite::Connection::open(backups.join("backup-000001.db")).unwrap();
    released.execute("INSERT INTO words VALUES (?, 'player:p', 'Wilhelmina')", [game.0["id"].as_str()]).unwrap();
    server.restart();
    eventually(|| (files_holding(server.folder.path(), "Wilhelmina") == 0).then_some(()));
}

/// The data folder is a small file system that only the server has. This needs `unshare` and user namespaces.
#[cfg(target_os = "linux")]
#[test]
fn erasing_and_deleting_work_on_a_full_disk_and_the_log_names_any_backup_that_went() {
    let mut unshare = std::process::Command::new("unshare");
    let script = r#"for folder; do :; done; mount -t tmpfs -o size=12m none "$folder" && exec "$0" --no-open "$@""#;
    unshare.args(["--map-root-user", "--mount", "sh", "-c", script, env!("CARGO_BIN_EXE_human-stratego")]);
    let (command, log) = logging(unshare);
    let server = Server::start_with(command);
    let folder =
        std::path::PathBuf::from(format!("/proc/{}/root{}", server.process.id(), server.folder.path().display()));
    let backups = || {
        let names = fs::read_dir(folder.join("backups")).into_iter().flatten().map(|file| file.unwrap().file_name());
        names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".db")).collect::<Vec<_>>()
    };
    let [playing, deleted, erased] = ["Ava", "Wilhelmina", "Cornelius"].map(|name| game_with(&server, name));
    for count in 1..=3 {
        for step in ["end_round", "confirm_round", "start_round"] {
            server.lead(&playing, json!({"type": step, "force": true}));
        }
        eventually(|| (backups().len() == count).then_some(()));
    }
    let fill_the_disk = |name: &str| {
        assert!(fs::write(folder.join(name), vec![0; 12 << 20]).is_err());
        let refused = (0..2000).map(|_| server.send(&playing, "referee", tag())).find(|reply| reply.status != 200);
        assert_eq!(refused.unwrap().refusal(), (503, "not_saved"));
    };

    fill_the_disk("films");
    delete(&server, &deleted);
    assert_eq!((backups().len(), files_holding(&folder, "Wilhelmina")), (3, 0));
    server.lead(&playing, tag());

    // The room that was set aside has been used now.
    fill_the_disk("more films");
    server.lead(&erased, json!({"type": "erase_names"}));
    assert_eq!(files_holding(&folder, "Cornelius"), 0);
    let left = backups();
    assert!(left.len() < 3 && left.contains(&"backup-000003.db".into()), "{left:?}");
    for name in
        ["backup-000001.db", "backup-000002.db"].into_iter().filter(|name| !left.iter().any(|kept| kept == name))
    {
        log.wait_for(&format!("{name} was removed, because the disk is too full"));
    }
}
