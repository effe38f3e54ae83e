use super::*;
use crate::rules::MINUTE;

fn state(evening: &Evening) -> (String, i64) {
    let view = evening.view(Role::Scoreboard);
    (view["phase"].as_str().unwrap().into(), (view["clock"]["remaining_ms"].as_i64().unwrap() + 500) / 1000)
}

fn set_clock(remaining_ms: Millis) -> Value {
    json!({"type": "set_clock", "remaining_ms": remaining_ms})
}

#[test]
fn a_start_needs_both_generals_and_both_flags() {
    let mut evening = Evening::new();
    let ready = |team| json!({"type": "ready", "team": team});
    for wanted in [deal("r0", "general"), deal("b0", "general"), ready("red"), ready("blue")] {
        assert_eq!(evening.refusal(LEADER, json!({"type": "start_round"})), "not_ready");
        evening.ok(LEADER, wanted);
    }
    evening.ok(LEADER, json!({"type": "start_round", "in_ms": 30_000}));
    evening.wait(29_000);
    assert_eq!(state(&evening), ("setup".into(), 900));
    evening.wait(11_000);
    assert_eq!(state(&evening), ("running".into(), 890));
}

#[test]
fn a_pause_holds_the_clock_and_time_ends_the_round() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["pause"]);
    evening.wait(60 * MINUTE);
    assert_eq!(state(&evening), ("paused".into(), 840));
    assert_eq!(evening.refusal(LEADER, json!({"type": "pause"})), "wrong_phase");
    evening.lead(&["resume"]);
    evening.wait(14 * MINUTE);
    assert_eq!((state(&evening), &evening.view(RED)["ended_by"]), (("counting".into(), 0), &json!("time")));
}

#[test]
fn the_late_bombs_come_in_their_rounds_and_stay() {
    let mut evening = Evening::new();
    let atom = json!(["atom-bomb"]);
    for expected in [
        [json!([]), json!([])],
        [json!([]), json!([])],
        [atom.clone(), atom.clone()],
        [atom, json!(["atom-bomb", "hydrogen-bomb"])],
    ] {
        evening.lead(&["start_round"]);
        evening.wait(10 * MINUTE - 1);
        assert_eq!(evening.view(RED)["unlocked"], json!([]));
        evening.wait(3 * MINUTE);
        assert_eq!(evening.view(RED)["unlocked"], expected[0]);
        evening.wait(1);
        evening.ok(LEADER, set_clock(10 * MINUTE));
        assert_eq!(evening.view(RED)["unlocked"], expected[1]);
        evening.lead(&["end_round", "confirm_round"]);
    }
    assert_eq!(evening.view(RED)["winner"], "draw");
}

#[test]
fn a_late_card_is_locked_to_a_report_from_before_its_release() {
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "plan_round", "late_cards": ["atom-bomb"], "last": true, "flag_points": 10}));
    let mut evening = evening.playing(&[]);
    evening.ok(LEADER, set_clock(MINUTE));
    evening.wait(5000);
    assert_eq!(evening.refusal(RED, aged(6000, deal("r0", "atom-bomb"))), "card_locked");
    evening.ok(RED, aged(4000, deal("r0", "atom-bomb")));
    evening.ok(REFEREE, flag("red"));
    evening.lead(&["confirm_round"]);
    assert_eq!((evening.totals(), state(&evening).0), ((10, 0), "finished".into()));
}

#[test]
fn a_round_reopens_with_its_time_once_its_ending_is_voided() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, named("spy", tag("spy", "general")));
    evening.wait(MINUTE);
    assert_eq!(evening.refusal(LEADER, json!({"type": "reopen_round"})), "still_ended");
    evening.ok(REFEREE, void("spy"));
    assert_eq!(state(&evening), ("counting".into(), 840));
    evening.lead(&["reopen_round"]);
    assert_eq!((state(&evening), &evening.view(RED)["ended_by"]), (("running".into(), 840), &Value::Null));
}

#[test]
fn rounds_can_be_added_before_and_after_the_finish() {
    let mut evening = Evening::new();
    let place = |evening: &Evening| (evening.round().number, evening.game.rounds_planned, state(evening).0);
    evening.lead(&["add_round", "start_round", "end_round", "confirm_round"]);
    assert_eq!(place(&evening), (2, 5, "setup".into()));
    evening.lead(&["finish", "add_round"]);
    assert_eq!(place(&evening), (2, 2, "setup".into()));
    evening.lead(&["start_round", "end_round", "confirm_round"]);
    assert_eq!(place(&evening), (2, 2, "finished".into()));
    evening.lead(&["add_round"]);
    assert_eq!(place(&evening), (3, 3, "setup".into()));
    assert_eq!(evening.refusal(LEADER, json!({"type": "start_round", "force": true, "round": 2})), "wrong_phase");
}

#[test]
fn a_gap_carries_on_if_it_fits_and_otherwise_pauses_at_the_anchor() {
    for (gap, expected, stopped) in [
        (Some(4 * MINUTE), ("running", 600), false),
        (Some(15 * MINUTE), ("paused", 840), true),
        (None, ("paused", 840), true),
    ] {
        let mut evening = Evening::new().playing(&[]);
        evening.record(after_gap(&evening.game, evening.now, gap).unwrap().into());
        evening.wait(gap.unwrap_or(0));
        assert_eq!(state(&evening), (expected.0.into(), expected.1));
        assert_eq!(evening.view(LEADER)["interruption"], json!({"gap_ms": gap, "stopped": stopped}));
    }
}

#[test]
fn a_round_that_started_in_a_gap_still_takes_its_reports() {
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "start_round", "in_ms": MINUTE, "force": true}));
    evening.record(after_gap(&evening.game, evening.now, Some(20 * MINUTE)).unwrap().into());
    evening.wait(19 * MINUTE);
    evening.ok(REFEREE, aged(10 * MINUTE, tag("major", "scout")));
    assert_eq!((state(&evening), evening.totals()), (("paused".into(), 900), (50, 0)));
}
