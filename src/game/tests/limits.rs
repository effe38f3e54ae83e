//! Nothing that a key can send makes a game grow without end, shuts the others out, or spoils its export.

use super::*;
use crate::game::ExportFault;
use crate::game::history::Excess;

fn ready() -> Value {
    json!({"type": "ready", "team": "red"})
}

#[track_caller]
fn assert_imports_whole(evening: &Evening) {
    assert!(Export::read(&evening.export()).unwrap().game == evening.game);
}

/// Sends until the command is refused for a limit, and returns how many were not.
fn flood(evening: &mut Evening, role: Role, command: impl Fn(usize) -> Value) -> usize {
    (0..1_000_000).take_while(|n| evening.send(role, command(*n)) != Err("limit_reached".into())).count()
}

fn crowd(ids: std::ops::Range<usize>) -> Value {
    let players: Vec<Value> = ids.map(|n| json!({"id": format!("p{n:063}"), "name": "Child"})).collect();
    json!({"type": "add_players", "players": players})
}

fn set_status(ids: std::ops::Range<usize>, status: &str) -> Value {
    let players: Vec<Value> = ids.map(|n| json!({"id": format!("p{n:063}"), "status": status})).collect();
    json!({"type": "update_players", "players": players})
}

#[test]
fn a_refused_count_of_a_megabyte_is_not_kept() {
    let mut evening = Evening::new().playing(&[]);
    let cards: Value = (0..70_000).map(|n| (format!("card-{n}"), 1)).collect();
    let before = evening.game.size();
    assert_eq!(evening.refusal(RED, count("red", cards)), "unknown_card");
    assert!(evening.game.size() - before < 300);
    assert_eq!(evening.listed(), ["refused"]);
}

#[test]
fn a_view_names_only_the_latest_devices() {
    let mut evening = Evening::new();
    evening.ok(BLUE, from_phone("quiet", named("blues", json!({"type": "ready", "team": "blue"}))));
    for n in 0..2400 {
        evening.ok(RED, from_phone(&format!("phone-{n}"), named(&format!("r{n}"), ready())));
    }
    let answered = evening.view(RED)["answered"].clone();
    assert_eq!((answered.as_object().unwrap().len(), &answered["phone-2399"]), (40, &json!("r2399")));
    assert_eq!(evening.view(BLUE)["answered"], json!({"quiet": "blues"}));
    let naming = |n| from_phone(&format!("phone-{n}"), json!({"type": "name_device", "name": "Mine"}));
    assert_eq!(flood(&mut evening, RED, naming), 240);
    evening.ok(RED, naming(0));
}

#[test]
fn a_flood_of_reports_leaves_everyone_else_room_to_finish_the_round() {
    for flooding in [ready(), with(ready(), json!({"round": 99}))] {
        let mut evening = Evening::new().playing(&[]);
        assert_eq!(flood(&mut evening, RED, |_| flooding.clone()), 21_000);
        assert_eq!(evening.refusal(RED, with(ready(), json!({"round": 98}))), "limit_reached");
        evening.ok(REFEREE, tag("major", "scout"));
        evening.ok(BLUE, hand_in("blue", "major"));
        evening.lead(&["end_round"]);
        evening.ok(Role::Scorekeeper, count("red", json!({"scout": 2})));
        evening.ok(LEADER, json!({"type": "adjust", "team": "red", "points": 5, "reason": "Kindness"}));
        evening.lead(&["confirm_round"]);
        assert_eq!(evening.totals(), (105, 200));
        evening.ok(RED, ready());
        assert_imports_whole(&evening);
    }
}

#[test]
fn a_full_game_stores_nothing_more_for_that_key_and_its_names_can_still_be_erased() {
    let mut evening = Evening::new();
    evening.ok(LEADER, crowd(0..988));
    flood(&mut evening, LEADER, |_| json!({"type": "even_teams"}));
    let full = evening.game.size();
    assert!((8..9).contains(&(full >> 20)), "{full}");
    assert_eq!(evening.refusal(LEADER, ready()), "limit_reached");
    assert_eq!(evening.game.size(), full);
    evening.ok(Role::Scorekeeper, json!({"type": "adjust", "team": "red", "points": 5, "reason": "Kindness"}));
    evening.lead(&["erase_names"]);
    assert_eq!(evening.refusal(LEADER, json!({"type": "erase_names"})), "limit_reached");
    assert_imports_whole(&evening);
}

#[test]
fn no_way_leads_past_the_last_round_or_the_last_player() {
    let mut evening = Evening::with_rules("rounds = 4", "rounds = 50");
    (1..50).for_each(|_| evening.lead(&["start_round", "end_round", "confirm_round"]));
    assert_eq!(evening.refusal(LEADER, json!({"type": "plan_round", "last": false})), "limit_reached");
    assert_eq!(evening.refusal(LEADER, json!({"type": "add_round"})), "limit_reached");

    evening.ok(LEADER, crowd(0..500));
    evening.ok(LEADER, set_status(0..500, "removed"));
    evening.ok(LEADER, crowd(500..1487));
    assert_eq!(evening.refusal(LEADER, set_status(0..2, "playing")), "limit_reached");
    evening.ok(LEADER, set_status(0..1, "playing"));
    assert_eq!(evening.game.roster.listed().count(), 1000);
}

#[test]
fn removed_players_and_typed_text_do_not_pile_up_without_end() {
    let mut evening = Evening::new();
    for first in (0..9880).step_by(988) {
        evening.ok(LEADER, crowd(first..first + 988));
        evening.ok(LEADER, set_status(first..first + 988, "removed"));
    }
    assert_eq!(evening.refusal(LEADER, crowd(9880..9989)), "limit_reached");
    evening.ok(LEADER, crowd(9880..9988));

    let adjust = json!({"type": "adjust", "team": "red", "points": 5, "reason": "Kindness"});
    evening.ok(LEADER, adjust.clone());
    evening.game.words.extend((0..10_000).map(|n| (format!("reason:{n}"), "𝒩".repeat(200))));
    assert_eq!(evening.refusal(LEADER, adjust.clone()), "limit_reached");
    evening.lead(&["erase_names"]);
    evening.ok(LEADER, adjust);
}

#[test]
fn a_clock_that_was_changed_too_often_can_still_be_ended() {
    let mut evening = Evening::new().playing(&[]);
    assert_eq!(flood(&mut evening, LEADER, |_| json!({"type": "set_clock", "remaining_ms": 600_000})), 999);
    evening.lead(&["end_round"]);
    assert_eq!(evening.refusal(LEADER, json!({"type": "reopen_round"})), "limit_reached");
    evening.lead(&["confirm_round", "start_round"]);
}

#[test]
fn the_largest_numbers_that_commands_take_import_again() {
    let mut evening = Evening::with_rules("count = 8\npoints = 50", "count = 500\npoints = 100000").playing(&[]);
    for copies in [99_999_999, u32::MAX] {
        assert_eq!(evening.refusal(RED, count("red", json!({"scout": copies}))), "too_many");
    }
    assert_eq!(evening.refusal(RED, with(ready(), json!({"round": u32::MAX}))), "wrong_phase");
    evening.ok(LEADER, count("red", json!({"scout": 500, "major": 1})));
    evening.lead(&["end_round", "confirm_round"]);
    assert_eq!(evening.refusal(BLUE, aged(0, count("blue", json!({"scout": u32::MAX})))), "round_closed");
    assert_eq!(evening.view(LEADER)["scores"]["red"]["total"], 50_000_200);
    assert_imports_whole(&evening);
}

#[test]
fn an_import_is_held_to_the_limit_on_reports() {
    let mut evening = Evening::new();
    evening.ok(RED, named("again", ready()));
    let mut log: Vec<String> = evening.log.iter().map(Entry::to_json).collect();
    let report = log.pop().unwrap();
    log.extend((0..136_001).map(|n| report.replace("again", &format!("r{n}"))));
    let file = Export::write(evening.now, log, evening.game.words).unwrap();
    assert!(matches!(Export::read(&file), Err(ExportFault::Excess(Excess::Reports))));
}

#[test]
fn a_game_that_the_first_release_let_run_past_its_last_round_imports_and_plays_on() {
    let evening = Evening::new();
    let mut file: Value = serde_json::from_slice(&evening.export()).unwrap();
    let opened = (2..=54)
        .map(|n| json!({"at": 0, "events": [{"type": "rounds_planned", "rounds": n}, {"type": "round_opened"}]}));
    file["log"].as_array_mut().unwrap().extend(opened);
    file["version"] = 1.into();
    let mut evening = Evening { game: Export::read(file.to_string().as_bytes()).unwrap().game, ..evening };
    assert_eq!(evening.refusal(LEADER, json!({"type": "add_round"})), "limit_reached");
    evening.lead(&["start_round", "end_round", "confirm_round"]);
    assert_eq!((evening.game.play.number(), evening.game.finished), (54, true));
}

#[test]
fn a_file_of_countless_tiny_values_is_refused_before_they_are_parsed() {
    let file = |log: &str| format!(r#"{{"format":"human-stratego-game","version":2,"at":0,"log":{log},"words":{{}}}}"#);
    let read = |log: &str| Export::read(file(log).as_bytes()).err();
    let values = vec!["{}"; 500_000].join(",");
    assert!(matches!(read(&format!("[{values}]")), Some(ExportFault::Unreadable(_))));
    assert!(matches!(read(&format!(r#"[{{"at":0,"events":[{values}]}}]"#)), Some(ExportFault::TooLarge)));
}

#[test]
fn among_12000_like_tags_a_twin_is_found_and_a_view_weighs_only_a_few() {
    let mut evening = Evening::new().playing(&[]);
    (0..12_000).for_each(|_| drop(evening.ok(REFEREE, from_phone("one", tag("major", "scout")))));
    assert_eq!(evening.listed(), [""; 0]);
    (0..30).for_each(|_| drop(evening.ok(REFEREE, from_phone("other", tag("major", "scout")))));
    assert_eq!(evening.listed(), ["twins"; 30]);
    assert_eq!(evening.view(LEADER)["review"].as_array().unwrap().len(), 8);
}

#[test]
fn strong_cards_are_counted_over_50_rounds_of_40_cards_and_400_duels() {
    let card = |n| format!("[[cards]]\nid = \"c{n}\"\nname = \"Card {n}\"\ncount = 5\npoints = {n}\n");
    let duel = |n| format!("[[duels]]\ncard = \"c{}\"\nagainst = [\"c{}\"]\nresult = \"wins\"\n", n % 10, n / 10);
    let tables: String = (0..40).map(card).chain((0..400).map(duel)).collect();
    let mut evening = Evening::with(Rulebook::from_toml(&format!("name = \"Huge\"\nrounds = 50\n{tables}")).unwrap());
    for _ in 1..50 {
        evening.ok(LEADER, deal("r0", "c0"));
        evening.ok(LEADER, deal("r1", "c20"));
        evening.lead(&["start_round", "end_round", "confirm_round"]);
    }
    let players = evening.view(LEADER)["teams"]["red"]["players"].clone();
    assert_eq!([&players[0]["strong_cards"], &players[1]["strong_cards"]], [49, 0]);
}
