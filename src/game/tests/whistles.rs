//! A leader whose phone is out of range, and what the others report meanwhile.

use fastrand::Rng;

use super::*;
use crate::rules::{MINUTE, SECOND};

fn whistle(kind: &str, device: &str, minutes_ago: Millis) -> Value {
    from_phone(device, aged(minutes_ago * MINUTE, json!({"type": kind, "force": true})))
}

/// Half an hour into the set-up of round 1, as far as the server knows.
fn waiting() -> Evening {
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "plan_round", "late_cards": ["atom-bomb"]}));
    evening.wait(30 * MINUTE);
    evening
}

/// The phase, and the whole minutes left.
fn clock(evening: &Evening) -> (Value, i64) {
    let view = evening.view(LEADER);
    (view["phase"].clone(), (view["clock"]["remaining_ms"].as_i64().unwrap() + SECOND) / MINUTE)
}

#[test]
fn a_late_pause_takes_back_an_end_by_time_and_a_release_that_it_came_before() {
    let mut evening = waiting();
    evening.ok(LEADER, whistle("start_round", "phone", 16));
    assert_eq!((clock(&evening), &evening.view(RED)["heard_late"]), ((json!("counting"), 0), &json!(true)));
    evening.ok(LEADER, whistle("pause", "phone", 12));
    assert_eq!(clock(&evening), (json!("paused"), 11));
    evening.ok(LEADER, whistle("resume", "phone", 2));
    assert_eq!((clock(&evening), &evening.view(RED)["unlocked"]), ((json!("running"), 9), &json!([])));
    evening.ok(LEADER, whistle("end_round", "phone", 0));
    assert_eq!(evening.view(RED)["heard_late"], false);
}

#[test]
fn a_whistle_from_while_the_laptop_slept_shows_that_play_went_on() {
    let mut evening = waiting().playing(&[]);
    evening.record(after_gap(&evening.game, evening.now, Some(20 * MINUTE)).unwrap().into());
    evening.wait(20 * MINUTE);
    assert_eq!(clock(&evening), (json!("paused"), 14));
    evening.ok(LEADER, whistle("end_round", "phone", 9));
    let view = evening.view(LEADER);
    assert_eq!(clock(&evening), (json!("counting"), 3));
    assert_eq!((&view["unlocked"], &view["interruption"]), (&json!(["atom-bomb"]), &Value::Null));
}

#[test]
fn no_whistle_is_placed_before_its_rounds_set_up() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["end_round", "confirm_round"]);
    evening.wait(MINUTE);
    assert_eq!(evening.refusal(LEADER, whistle("pause", "phone", 0)), "wrong_phase");
    evening.ok(LEADER, with(whistle("start_round", "phone", 60), json!({"round": 2})));
    assert_eq!(clock(&evening), (json!("running"), 14));
}

#[test]
fn of_the_same_whistle_from_two_devices_the_earlier_stands() {
    for order in [[("laptop", 4), ("phone", 5)], [("phone", 5), ("laptop", 4)]] {
        let mut evening = waiting();
        for (kind, later) in [("start_round", 0), ("pause", 2), ("end_round", 4)] {
            for (device, minutes_ago) in order {
                evening.ok(LEADER, whistle(kind, device, minutes_ago - later));
            }
        }
        assert_eq!((clock(&evening), evening.listed()), ((json!("counting"), 13), vec![]));
    }
}

#[test]
fn where_two_devices_disagree_the_earlier_tap_decides_and_the_leader_is_told() {
    let mut evening = waiting();
    for (kind, minutes_ago) in [("start_round", 10), ("pause", 4), ("resume", 3)] {
        evening.ok(LEADER, whistle(kind, "laptop", minutes_ago));
    }
    evening.ok(LEADER, whistle("end_round", "phone", 6));
    assert_eq!((clock(&evening), evening.listed()), ((json!("counting"), 11), vec!["whistle_contradicted".into()]));
    evening.leave_it();
}

#[test]
fn a_flag_stops_the_clock_at_its_tap_unless_the_leader_played_on() {
    let mut evening = waiting();
    evening.ok(LEADER, whistle("start_round", "phone", 10));
    evening.ok(REFEREE, aged(8 * MINUTE, flag("red")));
    assert_eq!((clock(&evening), &evening.view(RED)["heard_late"]), ((json!("counting"), 13), &json!(false)));
    evening.ok(LEADER, whistle("pause", "phone", 5));
    assert_eq!((clock(&evening), evening.listed()), ((json!("counting"), 10), vec![]));
}

#[test]
fn a_report_from_after_a_start_that_the_server_has_not_heard_of_counts_once_it_has() {
    let mut evening = waiting();
    let in_play = |minutes_ago, report| aged(minutes_ago * MINUTE, with(report, json!({"after_start": true})));
    evening.ok(BLUE, aged(20 * MINUTE, deal("b1", "major")));
    evening.ok(BLUE, in_play(8, lost("b1")));
    evening.ok(REFEREE, in_play(3, flag("red")));
    assert_eq!((evening.totals(), evening.card_of("b1"), clock(&evening).0), ((0, 0), Value::Null, json!("setup")));
    evening.ok(LEADER, whistle("start_round", "phone", 10));
    assert_eq!(
        (evening.totals(), &evening.view(RED)["ended_by"], evening.listed()),
        ((950, 0), &json!("flag"), vec![])
    );
}

#[test]
fn a_loss_from_long_before_the_start_is_questioned() {
    let mut evening = waiting();
    evening.ok(BLUE, deal("b1", "major"));
    evening.ok(BLUE, with(deal("b1", "scout"), json!({"after_start": true})));
    evening.wait(10 * MINUTE);
    evening.lead(&["start_round"]);
    evening.remedy("before_start");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn every_order_of_delivery_gives_the_true_score_and_clock() {
    let report = |minutes_ago: Millis, report| (minutes_ago, with(report, json!({"after_start": minutes_ago < 20})));
    let outboxes = [
        (
            LEADER,
            ["start_round", "call_in", "resume", "end_round"]
                .into_iter()
                .zip([20, 15, 12, 4])
                .map(|(kind, ago)| (ago, json!({"type": kind, "force": true})))
                .collect(),
        ),
        (
            RED,
            vec![report(25, deal("r1", "major")), report(6, swap("r1", "atom-bomb")), report(3, hand_in("red", "spy"))],
        ),
        (BLUE, vec![report(25, deal("b1", "spy")), report(18, deal("b1", "colonel")), report(3, lost("b1"))]),
        (
            REFEREE,
            vec![
                report(18, tag("marshall", "spy b1")),
                report(5, tag("atom-bomb", "colonel")),
                report(5, flag("blue")),
            ],
        ),
    ];
    for seed in 0..60 {
        let (mut evening, mut queues, mut rng) = (waiting(), outboxes.clone(), Rng::with_seed(seed));
        while let Some((role, queue)) =
            rng.choice(queues.iter_mut().filter(|(_, queue)| !queue.is_empty()).collect::<Vec<_>>())
        {
            let (minutes_ago, command) = queue.remove(0);
            evening.ok(*role, from_phone(role.id(), aged(minutes_ago * MINUTE, command)));
        }
        let view = evening.view(LEADER);
        assert_eq!((evening.totals(), clock(&evening)), ((500, 750), (json!("counting"), 2)), "{seed}");
        assert_eq!((&view["roll_call"], &view["review"]), (&Value::Null, &json!([])), "{seed}");
    }
}

#[test]
fn a_roll_call_takes_only_its_own_marks_and_ends_with_its_round() {
    let mut evening = waiting().playing(&[]);
    let mark =
        |minutes_ago| aged(minutes_ago * MINUTE, json!({"type": "mark_present", "player": "r0", "present": true}));
    evening.lead(&["call_in"]);
    assert_eq!(evening.view(RED)["roll_call"]["alarm"], true);
    evening.wait(5 * MINUTE);
    evening.lead(&["end_call", "end_round", "call_in"]);
    evening.ok(RED, mark(3));
    evening.ok(LEADER, whistle("end_call", "phone", 2));
    evening.ok(BLUE, json!({"type": "mark_all_present", "team": "blue"}));
    assert_eq!(evening.view(RED)["roll_call"], json!({"present": 6, "expected": 12, "alarm": false}));
    evening.lead(&["confirm_round"]);
    assert_eq!(evening.view(RED)["roll_call"], Value::Null);
}

#[test]
fn a_roll_call_that_a_phone_held_and_ended_out_of_range_leaves_a_later_one_as_it_was() {
    let mark = |player| json!({"type": "mark_present", "player": player, "present": true});
    for calm in [false, true] {
        let mut evening = waiting().playing(&[]);
        evening.wait(10 * MINUTE);
        evening.ok(LEADER, from_phone("laptop", json!({"type": "call_in", "calm": calm})));
        evening.ok(RED, mark("r0"));
        evening.ok(LEADER, whistle("call_in", "phone", 8));
        for player in ["r0", "r1"] {
            evening.ok(LEADER, from_phone("phone", aged(7 * MINUTE, mark(player))));
        }
        evening.ok(LEADER, whistle("resume", "phone", 6));
        assert_eq!(evening.view(RED)["roll_call"], json!({"present": 1, "expected": 12, "alarm": !calm}));
        assert_eq!(clock(&evening), (json!("paused"), 6));
        evening.lead(&["end_call"]);
        assert_eq!(evening.view(RED)["roll_call"], Value::Null);
    }
}

#[test]
fn ending_a_head_count_out_of_range_does_not_end_an_alarm_that_was_raised_since() {
    let mut evening = waiting();
    evening.ok(LEADER, json!({"type": "call_in", "calm": true}));
    evening.ok(RED, json!({"type": "mark_all_present", "team": "red"}));
    evening.wait(5 * MINUTE);
    evening.ok(LEADER, from_phone("laptop", json!({"type": "call_in", "calm": false})));
    evening.ok(LEADER, whistle("end_call", "phone", 3));
    assert_eq!(evening.view(RED)["roll_call"], json!({"present": 0, "expected": 12, "alarm": true}));
}

#[test]
fn a_countdown_is_time_to_hide_the_flags_and_the_whistle_takes_a_slide_down() {
    let mut evening = Evening::new();
    evening.ok(RED, deal("r0", "general"));
    evening.ok(BLUE, json!({"type": "stop_tracking", "team": "blue"}));
    assert_eq!(evening.refusal(LEADER, json!({"type": "start_round"})), "not_ready");
    evening.ok(LEADER, json!({"type": "start_round", "in_ms": 20 * MINUTE}));
    evening.wait(21 * MINUTE);
    evening.ok(LEADER, json!({"type": "show", "screen": "briefing"}));
    evening.wait(15 * MINUTE);
    assert_eq!(evening.view(Role::Scoreboard)["slide"], Value::Null);
}

#[test]
fn a_captains_claim_of_the_flag_scores_nothing_and_waits_for_an_official() {
    let mut evening = Evening::new().playing(&[]);
    assert_eq!(evening.refusal(RED, flag("red")), "forbidden");
    evening.ok(RED, json!({"type": "claim_flag", "team": "red"}));
    let view = evening.view(LEADER);
    assert_eq!(
        (evening.totals(), &view["phase"], &view["teams"]["red"]["claims_flag"]),
        ((0, 0), &json!("running"), &json!(true))
    );
    evening.remedy("flag_claimed");
    assert_eq!((evening.totals(), &evening.view(RED)["teams"]["red"]["claims_flag"]), ((750, 0), &json!(false)));
}

#[test]
fn a_claim_that_was_granted_does_not_come_back_when_the_flag_is_undone() {
    for undoing in [json!({"type": "reopen_round", "undo_ending": true}), void("granted")] {
        let mut evening = Evening::new().playing(&[]);
        let claim = json!({"type": "claim_flag", "team": "red"});
        evening.ok(RED, claim.clone());
        evening.ok(LEADER, named("granted", flag("red")));
        evening.ok(LEADER, undoing);
        assert_eq!(evening.view(LEADER)["teams"]["red"]["claims_flag"], false);
        evening.ok(RED, claim);
        assert_eq!(evening.view(LEADER)["teams"]["red"]["claims_flag"], true);
    }
}

#[test]
fn in_set_up_a_captain_moves_the_general_with_one_command() {
    let mut evening = Evening::new();
    let exchange = json!({"type": "pass_card", "from": "r0", "to": "r1", "exchange": true});
    for command in [deal("r0", "general"), deal("r1", "scout"), exchange.clone()] {
        evening.ok(RED, command);
    }
    assert_eq!([evening.card_of("r0"), evening.card_of("r1")], ["scout", "general"]);
    assert_eq!(evening.playing(&[]).refusal(RED, exchange), "cannot_swap");
}
