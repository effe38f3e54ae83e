//! What arrives after its round was confirmed.

use super::*;
use crate::view::Trace;

fn confirmed(mut evening: Evening) -> Evening {
    evening.lead(&["end_round", "confirm_round"]);
    evening.wait(10_000);
    evening
}

fn text(evening: &Evening) -> Value {
    evening.view(LEADER)["review"][0]["text"].clone()
}

#[test]
fn reports_are_weighed_together_and_each_is_shown() {
    let mut evening = confirmed(Evening::new().playing(&[("b1", "scout"), ("b2", "spy")]));
    evening.refusal(REFEREE, aged(40_000, tag("scout", "scout")));
    evening.refusal(BLUE, aged(30_000, lost("b1")));
    assert_eq!(
        text(&evening),
        "2 reports came after round 1 was closed, worth +50 to Red and +50 to Blue.\n\
         Referee: Red Scout and Blue Scout both lose (+50 to Red and +50 to Blue)\n\
         Blue captain: Child 1 is back without a card (no points)"
    );
    evening.remedy("round_closed");
    evening.refusal(BLUE, aged(20_000, lost("b2")));
    evening.remedy("round_closed");
    assert_eq!(evening.view(LEADER)["table"][0]["points"], json!({"red": 300, "blue": 50}));
}

#[test]
fn a_count_is_offered_as_an_adjustment_and_can_be_traced() {
    let mut evening = confirmed(Evening::new().playing(&[]));
    evening.refusal(RED, aged(5000, count("red", json!({"marshall": 2, "spy": 2, "major": 1}))));
    assert_eq!(
        text(&evening),
        "1 report came after round 1 was closed, worth +1,300 to Red.\n\
         Red captain: The count for Red is 5 cards, 1,300 points (+1,300 to Red)"
    );
    evening.remedy("round_closed");
    let trace = Trace::of(&evening.game, evening.game.round_numbered(1).unwrap());
    assert_eq!((evening.totals(), &*trace.late[0].by), ((1300, 0), "Red captain"));
}

#[test]
fn a_count_from_before_a_reopening_is_not_offered() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["end_round"]);
    evening.wait(20_000);
    evening.lead(&["reopen_round"]);
    evening.ok(REFEREE, tag("marshall", "major"));
    let mut evening = confirmed(evening);
    assert_eq!(evening.refusal(RED, aged(20_000, count("red", json!({})))), "round_closed");
    assert_eq!((evening.totals(), evening.listed()), ((200, 0), vec![]));
}

#[test]
fn an_undo_is_kept_for_review_once() {
    let mut evening = Evening::new().playing(&[("b1", "major")]);
    evening.ok(BLUE, named("slip", lost("b1")));
    let mut evening = confirmed(evening);
    for _ in 0..2 {
        assert_eq!(evening.refusal(BLUE, void("slip")), "round_closed");
    }
    assert_eq!(
        text(&evening),
        "1 report came after round 1 was closed, worth −200 to Red.\n\
         Blue captain: Undo “Child 1 loses the Major” (−200 to Red)"
    );
    evening.remedy("round_closed");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn in_a_counted_round_only_what_the_count_left_out_has_a_worth() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(LEADER, count("red", json!({"major": 1})));
    let mut evening = confirmed(evening);
    evening.refusal(REFEREE, aged(30_000, tag("spy", "major")));
    evening.refusal(REFEREE, aged(20_000, tag("spy", "general")));
    evening.remedy("round_closed");
    assert_eq!(evening.totals(), (700, 0));
}

#[test]
fn a_capture_that_wins_the_round_is_worth_the_round() {
    let mut evening = confirmed(Evening::with(Rulebook::built_in("classic").unwrap()).playing(&[]));
    evening.refusal(REFEREE, aged(20_000, tag("scout", "flag")));
    assert_eq!(evening.view(LEADER)["review"][0]["remedies"][0]["effect"], "no points, and Red wins the round");
    evening.remedy("round_closed");
    assert_eq!(evening.view(LEADER)["table"][0]["winner"], "red");
}

#[test]
fn a_replaced_phone_does_not_have_one_loss_counted_twice() {
    let mut evening = Evening::new().playing(&[("b1", "major"), ("b2", "scout")]);
    evening.ok(BLUE, from_phone("new", json!({"type": "take_base", "team": "blue"})));
    evening.ok(BLUE, from_phone("new", deal("b1", "spy")));
    let mut evening = confirmed(evening);
    for report in [deal("b1", "colonel"), lost("b2")] {
        evening.refusal(BLUE, from_phone("old", aged(30_000, report)));
    }
    assert!(text(&evening).as_str().unwrap().contains("the new phone has already reported it"));
    evening.remedy("round_closed");
    assert_eq!(evening.totals(), (250, 0));
}
