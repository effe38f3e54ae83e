use serde_json::{Value, json};

use super::awards;
use crate::game::tests::*;
use crate::rules::{Role, Rulebook};
use crate::view::tests::slide;

fn on_screen(evening: &Evening) -> Value {
    evening.view(Role::Scoreboard)["slide"].clone()
}

fn hide_scores(evening: &mut Evening, hidden: bool) {
    evening.ok(LEADER, json!({"type": "hide_scores", "hidden": hidden}));
}

fn built_in(id: &str) -> Evening {
    Evening::with(Rulebook::built_in(id).unwrap())
}

/// Each turn of the latest round's race, as "team card-or-kind points".
fn race(evening: &mut Evening) -> Vec<String> {
    let line = |turn: &Value| {
        let what = turn["face"]["name"].as_str().or(turn["what"].as_str()).unwrap();
        format!("{} {what} {}", turn["team"].as_str().unwrap(), turn["points"])
    };
    slide(evening, "race", 1)["turns"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn the_teams_are_sent_only_while_they_are_up_and_without_those_who_are_away() {
    let mut evening = Evening::new();
    let changes = json!([{"id": "r0", "status": "gone_home"}, {"id": "r1", "status": "removed"},
        {"id": "r2", "status": "sitting_out"}, {"id": "r3", "name": "abe"}, {"id": "r5", "status": "captain"}]);
    evening.ok(LEADER, json!({"type": "update_players", "players": changes}));
    let shown = slide(&mut evening, "teams", 0);
    let names: Vec<&Value> = shown["members"]["red"].as_array().unwrap().iter().map(|member| &member["name"]).collect();
    assert_eq!(names, ["Child 5", "abe", "Child 2", "Child 4"]);
    slide(&mut evening, "live", 0);
    assert!(!evening.view(Role::Scoreboard).to_string().contains("Child"));

    slide(&mut evening, "teams", 0);
    evening.lead(&["erase_names"]);
    assert_eq!(on_screen(&evening), Value::Null);
    assert_eq!(slide(&mut evening, "teams", 0)["members"], json!({"red": [], "blue": []}));
}

#[test]
fn teams_too_large_for_one_slide_are_shared_evenly_over_more() {
    let mut evening = Evening::new();
    let mut add = |numbers: std::ops::Range<u32>| {
        let players: Vec<_> =
            numbers.map(|n| json!({"id": format!("p{n}"), "name": format!("P {n}"), "team": "red"})).collect();
        evening.ok(LEADER, json!({"type": "add_players", "players": players}));
        [0, 1].map(|step| slide(&mut evening, "teams", step)["members"]["red"].as_array().unwrap().len())
    };
    assert_eq!(add(0..54), [60, 60]);
    assert_eq!(add(54..55), [31, 30]);
}

#[test]
fn in_a_race_whoever_is_behind_turns_a_card_and_the_flag_comes_last() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, flag("blue"));
    evening.ok(LEADER, count("red", json!({"general": 1, "scout": 2, "major": 1})));
    evening.ok(LEADER, count("blue", json!({"lieutenant": 1, "captain": 1})));
    evening.ok(LEADER, json!({"type": "adjust", "team": "blue", "points": -20, "reason": "Pushing"}));
    let expected = [
        "red Scout 50",
        "blue Lieutenant 100",
        "red Scout 50",
        "blue Captain 150",
        "red Major 200",
        "blue adjustment -20",
        "red General 500",
        "blue flag 750",
    ];
    assert_eq!(race(&mut evening), expected);
    evening.wait(5000);
    assert!((4990..=5000).contains(&on_screen(&evening)["age_ms"].as_i64().unwrap()));
}

#[test]
fn a_race_with_ranks_hidden_tells_no_rank_by_its_points() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(LEADER, json!({"type": "set_options", "show_ranks": false}));
    evening.lead(&["end_round"]);
    assert_eq!(race(&mut evening), [""; 0]);
    evening.ok(LEADER, count("red", json!({"general": 1, "scout": 1, "captain": 1})));
    assert_eq!(race(&mut evening), ["red cards 233", "red cards 233", "red cards 234"]);
}

#[test]
fn a_large_pile_is_turned_over_by_the_handful_and_still_adds_up() {
    let mut evening = built_in("scout-chits").playing(&[]);
    evening.lead(&["end_round"]);
    evening.ok(LEADER, with(count("red", json!({"general": 1})), json!({"unsorted": 40})));
    let turns = slide(&mut evening, "race", 1)["turns"].as_array().unwrap().clone();
    let sum = |field: &str| turns.iter().map(|turn| turn[field].as_i64().unwrap()).sum::<i64>();
    assert_eq!((turns.len(), sum("count"), sum("points")), (15, 41, evening.totals().0));
}

#[test]
fn a_secret_last_round_is_raced_only_once_the_game_is_finished_and_the_leader_says() {
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "plan_round", "last": true}));
    hide_scores(&mut evening, true);
    evening = evening.playing(&[]);
    evening.ok(REFEREE, flag("blue"));
    assert_eq!(slide(&mut evening, "race", 1)["kind"], "ended");
    evening.lead(&["confirm_round"]);
    assert_eq!(on_screen(&evening)["kind"], "drumroll");
    assert_eq!(slide(&mut evening, "race", 1)["decides_game"], true);
}

#[test]
fn adding_a_round_and_finishing_again_shows_no_result_that_was_left_up() {
    for (screen, step, hidden) in [("finale", 1, false), ("finale", 2, true), ("race", 1, true), ("reveal", 9, true)] {
        let mut evening = Evening::new().playing(&[]);
        evening.ok(REFEREE, flag("blue"));
        evening.lead(&["finish"]);
        hide_scores(&mut evening, hidden);
        slide(&mut evening, screen, step);
        evening.lead(&["add_round"]);
        assert_eq!(on_screen(&evening), Value::Null, "{screen}");
        evening.ok(LEADER, json!({"type": "finish", "hide_scores": true}));
        assert_eq!(on_screen(&evening), Value::Null, "{screen}");
    }
}

#[test]
fn the_short_briefing_has_a_quiz_every_safety_rule_and_the_leader_s_own_lines() {
    for id in ["human-stratego", "levend-stratego", "prisoners", "scout-chits"] {
        let mut evening = built_in(id);
        let steps = super::slide_count(&evening.game, crate::game::Programme::ShortBriefing);
        assert!((8..=11).contains(&steps), "{id} has {steps}");
        evening.ok(LEADER, json!({"type": "set_briefing", "own_lines": ["No stream."], "flag_rules": ["Hang it."]}));
        let told =
            json!((0..15).map(|step| slide(&mut evening, "short_briefing", step)).collect::<Vec<_>>()).to_string();
        let safety = ["light touch", "playing area", "do not run", "is hurt", "One whistle", "lots of whistles"];
        for words in ["No stream.", "\"quiz\""].into_iter().chain(safety) {
            assert!(told.contains(words), "{id} lacks {words}");
        }
        assert_eq!(told.contains("Hang it."), evening.round().plan.flag_points.is_some());
        assert_eq!(told.contains("chain"), evening.game.rules().has_jail());
    }
}

#[test]
fn only_an_underdog_slays_a_giant() {
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "plan_round", "length_ms": 100_000, "late_cards": ["hydrogen-bomb"]}));
    evening = evening.playing(&[]);
    evening.ok(REFEREE, tag("hydrogen-bomb r0", "marshall b0"));
    evening.ok(REFEREE, tag("marshall r1", "bomb b1"));
    evening.lead(&["end_round", "finish"]);
    assert!(awards(&evening.game).is_empty());

    let mut evening = built_in("levend-stratego").playing(&[]);
    evening.ok(REFEREE, tag("spy r0", "marshal b0"));
    evening.lead(&["end_round", "finish"]);
    assert_eq!(awards(&evening.game)[0].title, "Small but mighty");
}

#[test]
fn a_prisoner_who_is_struck_off_in_the_count_earns_no_award_for_ending_the_round() {
    for (counted, awarded) in [(json!({"flag": 1}), 1), (json!({}), 0)] {
        let mut evening = built_in("prisoners").playing(&[]);
        evening.ok(REFEREE, tag("major r0", "flag b0"));
        evening.ok(LEADER, count("red", counted));
        evening.lead(&["finish"]);
        assert_eq!(awards(&evening.game).iter().filter(|award| award.name == "Child 0").count(), awarded);
    }
}

#[test]
fn a_third_child_with_the_same_feat_gets_an_award_while_there_is_room() {
    let mut evening = Evening::new().playing(&[("r0", "general"), ("b0", "general")]);
    evening.lead(&["end_round", "confirm_round"]);
    evening = evening.playing(&[("r1", "general")]);
    evening.lead(&["end_round", "finish"]);
    assert_eq!(awards(&evening.game).len(), 3);
}

#[test]
fn the_chart_keeps_its_place_in_the_finale_whatever_decides_the_game() {
    for rulebook in ["human-stratego", "levend-stratego"] {
        let mut evening = built_in(rulebook);
        evening.ok(LEADER, json!({"type": "plan_round", "last": true}));
        evening.ok(LEADER, json!({"type": "start_round", "force": true}));
        evening.lead(&["end_round", "confirm_round"]);
        assert_eq!(slide(&mut evening, "finale", 2)["kind"], "chart", "{rulebook}");
    }
}

#[test]
fn the_short_briefing_says_what_nobody_can_play_without_and_keeps_the_surprises() {
    let told = |id| {
        let mut evening = built_in(id);
        json!((0..15).map(|step| slide(&mut evening, "short_briefing", step)).collect::<Vec<_>>()).to_string()
    };
    let usual = told("human-stratego");
    assert!(usual.contains("Hide it on your team’s side") && usual.contains("give each other your cards"));
    assert!(!usual.contains("Atom") && !usual.contains("Hydrogen"), "{usual}");
    let blind = crate::catalogue::t!(built_in("classic").game.text(), "topic-base-random", cardless = false);
    assert!(told("scout-chits").contains(&blind) && !usual.contains(&blind));
    assert!(!told("prisoners").contains("give each other"));
}
