//! Games in which each team has several flags.

use super::*;
use crate::view::Kit;

fn raid(teams: usize) -> Evening {
    let rules = Rulebook { flags: 3, flag_points: Some(100), flag_ends_round: false, ..Rulebook::default() };
    Evening::of_teams(rules, teams).playing(&[])
}

fn numbered(number: u32, flag: Value) -> Value {
    with(flag, json!({"number": number}))
}

#[test]
fn each_flag_scores_once_and_play_goes_on() {
    let mut evening = raid(2);
    for report in [flag("red"), numbered(1, flag_from("red", "blue")), numbered(3, flag("red")), flag("blue")] {
        evening.ok(REFEREE, report);
    }
    let view = evening.view(Role::Scoreboard);
    assert_eq!(
        (evening.totals(), &view["phase"], &view["scores"]["red"]["flags"]),
        ((200, 100), &json!("running"), &json!(2))
    );
    assert_eq!(evening.listed(), [""; 0]);
    assert_eq!(evening.refusal(REFEREE, numbered(4, flag("red"))), "no_flag");
    evening.lead(&["end_round"]);
    assert_eq!(evening.view(RED)["ended_by"], "leader");
}

#[test]
fn a_count_gives_the_number_of_flags() {
    let mut evening = raid(3);
    let with_flags = |flags| with(count("red", json!({})), flags);
    evening.ok(LEADER, with_flags(json!({"flags": 6})));
    assert_eq!(evening.totals().0, 600);
    evening.ok(LEADER, with_flags(json!({"flag": true})));
    assert_eq!(evening.totals().0, 100);
    assert_eq!(evening.refusal(LEADER, with_flags(json!({"flags": 7}))), "too_many");
}

#[test]
fn each_flag_that_a_captain_claims_waits_for_its_own_answer() {
    let mut evening = raid(2);
    for number in [1, 2, 2] {
        evening.ok(RED, json!({"type": "claim_flag", "team": "red", "number": number}));
    }
    assert_eq!(evening.listed(), ["flag_claimed"; 2]);
    evening.ok(REFEREE, flag("red"));
    evening.remedy("flag_claimed");
    assert_eq!(evening.totals(), (200, 0));
}

#[test]
fn the_kit_numbers_the_flags_where_there_are_several() {
    assert_eq!(Kit::of(&raid(2).game, None).sheets_of_flags(), [[1, 2, 3]]);
    assert!(Kit::of(&Evening::new().game, None).sheets_of_flags().is_empty());
}
