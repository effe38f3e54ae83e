use super::*;

/// The kind of each item on the list.
fn listed(evening: &Evening) -> Vec<String> {
    let view = evening.view(LEADER);
    let items = view["review"].as_array().unwrap().iter();
    items.map(|item| item["id"].as_str().unwrap().split(':').next().unwrap().into()).collect()
}

/// Checks that the list has just this item, takes its first remedy, and checks that the list is then clear.
#[track_caller]
fn remedy(evening: &mut Evening, kind: &str) {
    assert_eq!(listed(evening), [kind]);
    for command in evening.view(LEADER)["review"][0]["remedies"][0]["commands"].as_array().unwrap() {
        evening.ok(Role::Scorekeeper, command.clone());
    }
    assert_eq!(listed(evening), [""; 0]);
}

#[test]
fn the_same_tag_from_two_devices() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, from_phone("a", tag("major", "scout")));
    evening.ok(REFEREE, from_phone("a", tag("major", "scout")));
    evening.wait(21_000);
    evening.ok(REFEREE, from_phone("b", tag("major", "scout b1")));
    evening.ok(REFEREE, from_phone("a", tag("major", "scout b2")));
    assert_eq!(listed(&evening), [""; 0]);
    evening.ok(REFEREE, from_phone("c", tag("major", "scout")));
    assert_eq!(evening.totals(), (250, 0));
    remedy(&mut evening, "twins");
    assert_eq!(evening.totals(), (200, 0));
}

#[test]
fn repeated_deals() {
    let mut evening = Evening::new().playing(&[("r0", "scout"), ("r0", "major")]);
    evening.ok(RED, from_phone("a", deal("r0", "spy")));
    evening.wait(15_000);
    evening.ok(RED, from_phone("b", deal("r0", "spy")));
    remedy(&mut evening, "twins");
    evening.ok(RED, deal("r1", "captain"));
    evening.wait(4000);
    evening.ok(RED, deal("r1", "colonel"));
    remedy(&mut evening, "quick_deals");
    assert_eq!((evening.totals(), evening.card_of("r1")), ((0, 200), json!("colonel")));
}

#[test]
fn a_tag_that_a_swap_contradicts() {
    let mut evening = Evening::new().playing(&[("b1", "scout")]);
    evening.ok(REFEREE, tag("major", "scout b1"));
    evening.ok(BLUE, swap("b1", "spy"));
    remedy(&mut evening, "contradicted_tag");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn what_comes_after_the_whistle() {
    let mut evening = Evening::new().playing(&[("b1", "scout")]);
    evening.ok(REFEREE, flag("red"));
    evening.ok(BLUE, deal("b1", "spy"));
    remedy(&mut evening, "deal_after_whistle");
    evening.ok(REFEREE, flag("blue"));
    remedy(&mut evening, "both_flags");
    evening.wait(21_000);
    evening.ok(REFEREE, aged(30_000, tag("spy", "major")));
    evening.ok(REFEREE, tag("major", "scout"));
    remedy(&mut evening, "after_whistle");
    assert_eq!(evening.totals(), (950, 0));
}

#[test]
fn counts_that_differ_or_are_needed() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(BLUE, json!({"type": "stop_tracking", "team": "blue"}));
    evening.lead(&["end_round"]);
    evening.ok(BLUE, json!({"type": "count", "team": "blue", "cards": {"spy": 0}}));
    remedy(&mut evening, "count_needed");
    evening.ok(RED, json!({"type": "count", "team": "red", "cards": {"spy": 2}}));
    remedy(&mut evening, "count_differs");
    assert_eq!(evening.totals(), (500, 0));
}

#[test]
fn what_the_old_phone_sends_is_uncounted_until_an_official_says() {
    let mut evening = Evening::new().playing(&[("r0", "major")]);
    evening.ok(RED, from_phone("new", json!({"type": "take_base", "team": "red"})));
    assert_eq!(evening.refusal(RED, from_phone("old", aged(30_000, lost("r0")))), "base_taken_over");
    assert_eq!(evening.totals(), (0, 0));
    remedy(&mut evening, "refused");
    assert_eq!(evening.totals(), (0, 200));
}

#[test]
fn reports_for_a_closed_round_are_weighed_together() {
    let mut evening = Evening::new().playing(&[("b1", "scout"), ("b2", "spy")]);
    evening.lead(&["end_round", "confirm_round"]);
    evening.refusal(REFEREE, aged(40_000, tag("major", "scout")));
    evening.refusal(BLUE, aged(30_000, lost("b1")));
    remedy(&mut evening, "round_closed");
    evening.refusal(BLUE, aged(20_000, lost("b2")));
    remedy(&mut evening, "round_closed");
    assert_eq!(evening.view(LEADER)["table"][0]["points"], json!({"red": 300, "blue": 0}));
}
