//! Input at and past each limit, sent to a server that is capped at 512 MB while other games are played on it.

use std::io::{Cursor, Write};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use rlimit::Resource;
use serde_json::{Value, json};
use tokio::time::sleep_until;

use crate::alone::{SCREENS, seated};
use crate::client::{Game, Line};
use crate::contenders::{Contender, Kind, data_folder};
use crate::flooder::{Flooder, MEGABYTE, SLOWEST_REFUSAL_MS, expect, export_with_tags, tag};
use crate::{crowds, percentile};

const CAP: u64 = 512 * MEGABYTE as u64;

type Case = fn(&Flooder);

pub async fn limits() {
    let folder = data_folder();
    let start = || {
        let server =
            Contender::start_with(Kind::Ours, folder.path(), &["--self-serve", "--trusted-proxy", "127.0.0.1"]);
        // An allocation past this fails, which ends the server.
        rlimit::prlimit(server.process.id() as i32, Resource::DATA, Some((CAP, CAP)), None).unwrap();
        server
    };
    let cases: [(&str, Case); 15] = [
        ("requests", requests),
        ("devices, players and whistles", devices_players_and_whistles),
        ("named devices and removed players", named_devices_and_removed_players),
        ("typed text", typed_text),
        ("moves", moves),
        ("visitors and rates", visitors_and_rates),
        ("rules and rounds", rules_and_rounds),
        ("roster files", roster_files),
        ("reports", reports),
        ("history", history),
        ("visitors' imports", visitors_imports),
        ("connections", crowds::connections),
        ("stalled uploads", crowds::stalled_uploads),
        ("stalled downloads", crowds::stalled_downloads),
        ("many large games", crowds::many_large_games),
    ];
    // The allocator keeps most of the cap for itself after the largest import, so that has a start of its own.
    let server = start();
    let mut all_times = play_beside(&server, "the host's largest imports", largest_imports).await;
    println!("most resident memory with those: {:.0} MiB", server.peak_memory());
    drop(server);
    let server = start();
    for (name, case) in cases {
        all_times.extend(play_beside(&server, name, case).await);
    }
    println!("most resident memory: {:.0} MiB", server.peak_memory());
    drop(server);
    let server = start();
    all_times.extend(play_beside(&server, "a restart with all of those stored", crowds::after_a_restart).await);
    println!("most resident memory after the restart: {:.0} MiB", server.peak_memory());
    println!("the other games throughout: {}", summary(&mut all_times));
    println!("the slowest refusal: {} ms", SLOWEST_REFUSAL_MS.load(Ordering::Relaxed));
}

/// These are apart from the other limits, whose figures would look better for the long wait.
pub async fn time_limits() {
    let folder = data_folder();
    let server = Contender::start_with(Kind::Ours, folder.path(), &["--trusted-proxy", "127.0.0.1"]);
    crowds::time_limits(&Flooder::of(&server));
}

/// Plays other games for as long as the case runs, and returns how long each of their reports took.
async fn play_beside(server: &Contender, name: &str, case: Case) -> Vec<Duration> {
    println!("{name}:");
    let mut line = Line::to(server).await;
    // They take turns, since one game with so many reports would fill its review list with hasty deals.
    let mut others = Vec::new();
    for _ in 0..10 {
        let game = Game::running(&mut line, 40, true).await;
        others.push((seated(server, &game, &SCREENS).await, game));
    }
    let flooder = Flooder::of(server);
    let flood = thread::spawn(move || case(&flooder));
    let (mut times, mut due) = (Vec::new(), tokio::time::Instant::now());
    while !flood.is_finished() {
        due += Duration::from_millis(25);
        sleep_until(due).await;
        let (audience, game) = &mut others[times.len() % 10];
        audience.time(game.report(&mut line)).await;
        // From when it was due, so that a stall also counts against the reports that it delays.
        times.push(due.elapsed());
    }
    flood.join().unwrap();
    println!("  the other games: {}", summary(&mut times));
    times
}

fn summary(times: &mut [Duration]) -> String {
    let [median, slow, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(times, share));
    format!("p50 {median:.1} ms, p99 {slow:.1} ms, most {slowest:.0} ms, of {} reports", times.len())
}

fn ready() -> Value {
    json!({"type": "ready", "team": "red"})
}

fn crowd(ids: std::ops::Range<usize>, name: &str) -> Value {
    let players: Vec<Value> = ids.map(|n| json!({"id": format!("{n:064}"), "name": name})).collect();
    json!({"type": "add_players", "players": players})
}

fn requests(flooder: &Flooder) {
    let game = flooder.started_game();
    let padded = |bytes: usize| {
        let command = r#"{"id":"padded","type":"ready","team":"red"}"#;
        command.to_owned() + &" ".repeat(bytes - command.len())
    };
    expect("a request of 1 MB", 200, || game.post("red", "commands", padded(MEGABYTE)));
    expect("a byte more", 413, || game.post("red", "commands", padded(MEGABYTE + 1)));
    expect("a batch of 500", 200, || game.batch("red", vec![ready(); 500]));
    expect("a batch of 501", 413, || game.batch("red", vec![ready(); 501]));
    let cards: Value = (0..70_000).map(|n| (format!("card{n}"), 1)).collect();
    let count = json!({"id": "count", "type": "count", "team": "red", "cards": cards}).to_string();
    let send = |n: usize| game.post("red", "commands", count.replacen("count", &format!("c{n}"), 1));
    thread::scope(|scope| (0..39).for_each(|n| drop(scope.spawn(move || send(n)))));
    expect("the last of 40 counts of 1 MB, 39 of them at once", 409, || send(39));
}

fn devices_players_and_whistles(flooder: &Flooder) {
    let game = flooder.started_game();
    game.flood("red", 2400, |n| json!({"type": "ready", "team": "red", "device": format!("{n:036}")}));
    let view = expect("a captain's view after 2,400 devices", 200, || game.get("red", "view"));
    println!("  which is {} bytes", view.len());
    expect("1,000 players", 200, || game.send("leader", crowd(0..1000, &"𝒩".repeat(80))));
    expect("one more", 409, || game.send("leader", crowd(1000..1001, "Child")));
    let set_clock = json!({"type": "set_clock", "remaining_ms": 600_000});
    game.flood("leader", 998, |_| set_clock.clone());
    expect("a round's 1,000th whistle", 200, || game.send("leader", set_clock.clone()));
    expect("one more", 409, || game.send("leader", set_clock.clone()));
}

fn named_devices_and_removed_players(flooder: &Flooder) {
    let game = flooder.game();
    let naming = |n: usize| json!({"type": "name_device", "name": "Mine", "device": format!("{n:036}")});
    game.flood("referee", 239, naming);
    expect("the 240th named device", 200, || game.send("referee", naming(239)));
    expect("one more", 409, || game.send("referee", naming(240)));
    for first in (0..10_000).step_by(1000) {
        let removed = (first..first + 1000).map(|n| json!({"id": format!("{n:064}"), "status": "removed"}));
        let commands = vec![
            crowd(first..first + 1000, "Child"),
            json!({"type": "update_players", "players": removed.collect::<Value>()}),
        ];
        let send = || game.batch("leader", commands);
        let answers = if first < 9000 { send().1 } else { expect("the last of 10,000 players, removed", 200, send) };
        assert_eq!(answers.matches(r#""status":200"#).count(), 2);
    }
    expect("one more", 409, || game.send("leader", crowd(10_000..10_001, "Child")));
    expect("the leader's view", 200, || game.get("leader", "view"));
    game.delete();
}

fn typed_text(flooder: &Flooder) {
    let game = flooder.started_game();
    let adjust = |n: usize| json!({"id": format!("{n:036}"), "type": "adjust", "team": "red", "points": 1, "reason": "𝒩".repeat(200)});
    // Each is stored as "reason:ID":"TEXT", and the game's own name is stored too.
    let fitting = (MEGABYTE - r#""game":"Heavy","#.len()) / (r#""reason:":"","#.len() + 36 + 800);
    thread::scope(|scope| {
        for (half, role) in ["leader", "scorekeeper"].into_iter().enumerate() {
            let (game, count) = (&game, (fitting - 1 + half) / 2);
            scope.spawn(move || game.flood(role, count, |n| adjust(2 + 2 * n + half)));
        }
    });
    thread::sleep(Duration::from_secs(1));
    expect(&format!("the last of {fitting} reasons, which make 1 MB"), 200, || game.send("leader", adjust(0)));
    expect("one more", 409, || game.send("leader", adjust(1)));
    game.delete();
}

fn moves(flooder: &Flooder) {
    let game = flooder.game_of(json!({"name": "Heavy", "mode": "floor"}));
    let army =
        [("flag", 1), ("bomb", 6), ("spy", 1), ("marshal", 1), ("general", 1), ("colonel", 2)].into_iter().chain([
            ("commander", 3),
            ("captain", 4),
            ("lieutenant", 4),
            ("sergeant", 4),
            ("minesweeper", 5),
            ("scout", 8),
        ]);
    let mut cards: Vec<&str> = army.flat_map(|(card, count)| vec![card; count]).collect();
    for team in ["red", "blue"] {
        game.send(team, json!({"type": "place", "team": team, "rows": cards.chunks(10).collect::<Vec<_>>()}));
        cards.reverse();
    }
    game.send("leader", json!({"type": "start_round"}));
    let back_and_forth = |n: usize| {
        let (team, squares) = [("red", ["a4", "a5"]), ("blue", ["j7", "j6"])][n % 2];
        game.send(team, json!({"type": "move", "from": squares[n / 2 % 2], "to": squares[1 - n / 2 % 2]}))
    };
    assert!((0..4999).all(|n| back_and_forth(n).0 == 200));
    expect("the 5,000th move", 200, || back_and_forth(4999));
    expect("one more", 409, || back_and_forth(5000));
}

fn visitors_and_rates(flooder: &Flooder) {
    for (what, path, most, order) in
        [("game", "/api/games", 20, json!({"name": "Ours"})), ("demo", "/api/demo", 5, json!({"beat_ms": 250}))]
    {
        let create = || flooder.post_as("198.51.100.1", path, order.to_string());
        assert!((1..most).all(|_| create().0 == 201));
        expect(&format!("a visitor's {most}th {what}"), 201, create);
        expect("one more", 429, create);
    }
    let game = flooder.started_game();
    game.flood("red", 2000, |_| ready());
    expect("the batch that makes 2,500 commands at once", 200, || game.batch("red", vec![ready(); 500]));
    expect("one more", 429, || game.batch("red", vec![ready(); 500]));
}

fn rules_and_rounds(flooder: &Flooder) {
    let rulebook = |cards: usize| {
        let card = |n| format!("[[cards]]\nid = \"c{n}\"\nname = \"Card {n}\"\ncount = 500\npoints = {n}\n");
        let against: Vec<String> = (0..40).map(|n| format!("c{n}")).collect();
        let duel = |n| format!("[[duels]]\ncard = \"c{}\"\nagainst = {against:?}\nresult = \"wins\"\n", n % 40);
        let tables: String = (0..cards).map(card).chain((0..400).map(duel)).collect();
        json!({"type": "set_rulebook", "rulebook_toml": format!("name = \"Huge\"\nrounds = 50\n{tables}")})
    };
    let game = flooder.game();
    expect("40 cards and 400 duels", 200, || game.send("leader", rulebook(40)));
    expect("41 cards", 422, || game.send("leader", rulebook(41)));
    game.flood("leader", 49 * 3, |n| json!({"type": (["start_round", "end_round", "confirm_round"][n % 3])}));
    game.send("leader", json!({"type": "show", "screen": "briefing"}));
    for _ in 0..2 {
        expect("the leader's view in round 50, with the briefing on", 200, || game.get("leader", "view"));
    }
    expect("the kit, with 40,000 cards", 409, || game.get("leader", "kit"));
    expect("a 51st round", 409, || game.send("leader", json!({"type": "plan_round", "last": false})));
}

fn roster_files(flooder: &Flooder) {
    let game = flooder.game();
    let preview = |file: Vec<u8>| game.post("leader", "roster/preview", file);
    let list = |players: usize, bytes: usize| {
        let row = |n| format!("Child Number{n},{}\n", "x".repeat(bytes / players - 30));
        format!("Name,Notes\n{}", (0..players).map(row).collect::<String>()).into_bytes()
    };
    expect("1,000 names in 2 MB", 200, || preview(list(1000, 2 * MEGABYTE)));
    expect("more than 2 MB", 413, || preview(list(1000, 2 * MEGABYTE + 30_000)));
    let workbook = workbook_with_one_part(500);
    expect(&format!("a {} kB workbook whose sheets share one part", workbook.len() / 1024), 413, || preview(workbook));
}

fn workbook_with_one_part(sheets: usize) -> Vec<u8> {
    let listed: String = (1..=sheets).map(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r1"/>"#)).collect();
    let row = r#"<row><c t="inlineStr"><is><t>Ava Smith</t></is></c></row>"#.repeat(250_000);
    let relation = |kind, target| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="r"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/one.xml")),
        ("xl/worksheets/one.xml", format!("<worksheet><sheetData>{row}</sheetData></worksheet>")),
    ] {
        file.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    }
    file.finish().unwrap().into_inner()
}

/// With ids as long as a page's, the history would be full before the round is.
fn with_short_id(role: &str, n: usize, mut command: Value) -> Value {
    command["id"] = format!("{role}{n}").into();
    command
}

fn reports(flooder: &Flooder) {
    let game = &flooder.started_game();
    // Like tags from different senders are all twins, which makes the longest review list.
    thread::scope(|scope| {
        for role in ["referee", "scorekeeper", "leader"] {
            scope.spawn(move || game.flood(role, 3000, |n| with_short_id(role, n, tag())));
        }
        for team in ["red", "blue"] {
            let ready = json!({"type": "ready", "team": team});
            scope.spawn(move || game.flood(team, 5500, |n| with_short_id(team, n, ready.clone())));
        }
    });
    game.flood("red", 999, |_| ready());
    thread::sleep(Duration::from_secs(1));
    expect("a captain's last report in a round of 21,000", 200, || game.send("red", ready()));
    expect("one more", 409, || game.send("red", ready()));
    expect("an official's count", 200, || game.send("leader", json!({"type": "count", "team": "blue", "cards": {}})));
    expect("the leader's view, with 9,000 like tags", 200, || game.get("leader", "view"));
    thread::scope(|scope| (0..20).for_each(|_| drop(scope.spawn(|| game.get("leader", "view")))));
    expect("the round's trace", 200, || game.get("leader", "rounds/1"));
    game.delete();
}

fn history(flooder: &Flooder) {
    let (game, shuffle) = (flooder.game(), json!({"type": "even_teams"}));
    game.send("leader", crowd(0..1000, &"𝒩".repeat(80)));
    expect("500 shuffles of 1,000 players, which fill the game", 200, || {
        game.batch("leader", vec![shuffle.clone(); 500])
    });
    expect("one more", 409, || game.send("leader", shuffle));
    let export = expect("its export", 200, || game.get("leader", "export"));
    let what = format!("the import of those {} MB", export.len() / MEGABYTE);
    flooder.adopt(&expect(&what, 201, || flooder.import_from("198.51.100.2", &export))).delete();
    expect("deleting it", 204, || game.delete());
}

fn visitors_imports(flooder: &Flooder) {
    let import = |from: usize, file: &str| flooder.import_from(&format!("198.51.100.{from}"), file);
    let [at_limit, past_limit] =
        [12 * MEGABYTE - 40_000, 13 * MEGABYTE].map(|bytes| export_with_tags(flooder, |each| bytes / each, 20_000));
    expect("13 MB", 413, || import(3, &past_limit));
    let imported = flooder.adopt(&expect("12 MB", 201, || import(3, &at_limit)));
    expect("deleting it", 204, || imported.delete());
    let replies = thread::scope(|scope| {
        let (import, at_limit) = (&import, &at_limit);
        [4, 5, 6, 7, 8, 9, 10, 11]
            .map(|from| scope.spawn(move || import(from, at_limit)))
            .map(|sent| sent.join().unwrap())
    });
    let statuses = replies.each_ref().map(|(status, _)| *status);
    println!("  8 imports of 12 MB at once: {statuses:?}");
    assert!(statuses.contains(&201) && statuses.iter().all(|status| [201, 503].contains(status)));
    for (_, created) in replies.iter().filter(|(status, _)| *status == 201) {
        flooder.adopt(created).delete();
    }
}

fn largest_imports(flooder: &Flooder) {
    let crowded = export_with_tags(flooder, |_| 136_001, usize::MAX);
    expect(&format!("{} MB with 136,001 reports in a round", crowded.len() / MEGABYTE), 422, || {
        flooder.import(&crowded)
    });
    let [at_limit, past_limit] =
        [64 * MEGABYTE - 200_000, 65 * MEGABYTE].map(|bytes| export_with_tags(flooder, |each| bytes / each, 20_000));
    expect("65 MB", 413, || flooder.import(&past_limit));
    let imported = flooder.adopt(&expect("64 MB", 201, || flooder.import(&at_limit)));
    expect("its leader's view", 200, || imported.get("leader", "view"));
    expect("its export", 200, || imported.get("leader", "export"));
    expect("deleting it", 204, || imported.delete());
}
