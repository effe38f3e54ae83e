use super::*;

#[test]
fn the_same_tag_from_two_devices() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, from_phone("a", tag("major", "scout")));
    evening.ok(REFEREE, from_phone("a", tag("major", "scout")));
    evening.wait(21_000);
    evening.ok(REFEREE, from_phone("b", tag("major", "scout b1")));
    evening.ok(REFEREE, from_phone("a", tag("major", "scout b2")));
    assert_eq!(evening.listed(), [""; 0]);
    evening.ok(REFEREE, from_phone("c", tag("major", "scout")));
    assert_eq!(evening.totals(), (250, 0));
    evening.remedy("twins");
    assert_eq!(evening.totals(), (200, 0));
}

#[test]
fn repeated_deals() {
    let mut evening = Evening::new().playing(&[("r0", "scout"), ("r0", "major")]);
    evening.ok(RED, from_phone("a", deal("r0", "spy")));
    evening.wait(15_000);
    evening.ok(RED, from_phone("b", deal("r0", "spy")));
    evening.remedy("twins");
    evening.ok(RED, deal("r1", "captain"));
    evening.wait(4000);
    evening.ok(RED, deal("r1", "colonel"));
    evening.remedy("quick_deals");
    assert_eq!((evening.totals(), evening.card_of("r1")), ((0, 200), json!("colonel")));
}

#[test]
fn a_tag_that_a_swap_contradicts() {
    let mut evening = Evening::new().playing(&[("b1", "scout")]);
    evening.ok(REFEREE, tag("major", "scout b1"));
    evening.ok(BLUE, swap("b1", "spy"));
    evening.remedy("contradicted_tag");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn what_comes_after_the_whistle() {
    let mut evening = Evening::new().playing(&[("b1", "scout")]);
    evening.ok(REFEREE, flag("red"));
    evening.ok(BLUE, deal("b1", "spy"));
    evening.remedy("deal_after_whistle");
    evening.ok(REFEREE, flag("blue"));
    evening.remedy("both_flags");
    evening.wait(121_000);
    evening.ok(REFEREE, aged(2000, tag("spy", "major")));
    evening.ok(REFEREE, tag("major", "scout"));
    evening.remedy("after_whistle");
    assert_eq!(evening.totals(), (950, 0));
}

#[test]
fn counts_that_differ_or_are_needed() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(BLUE, json!({"type": "stop_tracking", "team": "blue"}));
    evening.lead(&["end_round"]);
    evening.ok(BLUE, json!({"type": "count", "team": "blue", "cards": {"spy": 0}}));
    evening.remedy("count_needed");
    evening.ok(RED, json!({"type": "count", "team": "red", "cards": {"spy": 2}}));
    evening.remedy("count_differs");
    assert_eq!(evening.totals(), (500, 0));
}

#[test]
fn what_the_old_phone_sends_is_uncounted_until_an_official_says() {
    let mut evening = Evening::new().playing(&[("r0", "major")]);
    evening.ok(RED, from_phone("new", json!({"type": "take_base", "team": "red"})));
    assert_eq!(evening.refusal(RED, from_phone("old", aged(30_000, lost("r0")))), "base_taken_over");
    assert_eq!(evening.totals(), (0, 0));
    evening.remedy("refused");
    assert_eq!(evening.totals(), (0, 200));
}

#[test]
fn like_tags_that_a_base_bears_out_raise_no_alarm_and_a_named_loser_raises_one_for_longer() {
    let mut evening = Evening::new().playing(&[("b1", "scout"), ("b2", "scout"), ("b3", "captain")]);
    for (phone, player) in [("a", "b1"), ("b", "b2")] {
        evening.ok(REFEREE, from_phone(phone, tag("major", "scout")));
        evening.ok(BLUE, lost(player));
    }
    evening.ok(REFEREE, from_phone("a", tag("major", "captain b3")));
    evening.wait(60_000);
    assert_eq!(evening.listed(), [""; 0]);
    evening.ok(REFEREE, from_phone("b", tag("major", "captain b3")));
    evening.remedy("twins");
}

#[test]
fn a_referee_and_a_base_that_name_different_cards_tell_of_one_loss() {
    let disputed = || {
        let mut evening = Evening::new().playing(&[("b1", "major")]);
        evening.ok(REFEREE, tag("marshall", "colonel b1"));
        evening.ok(BLUE, deal("b1", "scout"));
        assert_eq!((evening.totals(), evening.card_of("b1")), ((200, 0), json!("scout")));
        evening
    };
    let (mut upheld, mut left) = (disputed(), disputed());
    upheld.remedy("cards_differ");
    left.leave_it();
    assert_eq!((upheld.totals(), left.totals()), ((250, 0), (200, 0)));

    let mut typed_late = Evening::new().playing(&[("b1", "major")]);
    typed_late.ok(BLUE, deal("b1", "scout"));
    typed_late.wait(25_000);
    typed_late.ok(REFEREE, tag("marshall", "colonel b1"));
    typed_late.remedy("cards_differ");
    assert_eq!(typed_late.totals(), (200, 0));
}

#[test]
fn a_card_that_ends_the_round_is_never_overruled_by_the_base() {
    let mut evening = Evening::new().playing(&[("b1", "major")]);
    evening.ok(REFEREE, tag("spy", "general b1"));
    evening.ok(BLUE, lost("b1"));
    assert_eq!((evening.totals(), &evening.view(RED)["ending"]["card"]), ((700, 0), &json!("general")));
}

#[test]
fn a_captain_who_lowers_the_other_teams_score_after_the_whistle_is_at_the_top_of_the_reports() {
    for (lowering, left) in
        [(void("old"), 0), (aged(70_000, deal("b1", "general")), 0), (aged(70_000, deal("b1", "scout")), 50)]
    {
        let mut evening = Evening::new();
        evening.ok(BLUE, deal("b1", "marshall"));
        evening.wait(60_000);
        let mut evening = evening.playing(&[]);
        evening.ok(BLUE, named("old", deal("b1", "scout")));
        for _ in 0..40 {
            evening.ok(RED, json!({"type": "ready", "team": "red"}));
        }
        evening.lead(&["end_round"]);
        evening.wait(1000);
        evening.ok(BLUE, named("lowering", lowering));
        assert_eq!(evening.totals(), (left, 0));
        assert!(["old", "lowering"].contains(&evening.view(LEADER)["reports"][0]["id"].as_str().unwrap()));
        evening.remedy("lowered");
        assert_eq!(evening.totals(), (300, 0));
    }
}

#[test]
fn a_slip_that_is_undone_at_once_raises_no_alarm_and_an_old_deal_does() {
    let mut evening = Evening::new().playing(&[("b1", "major"), ("b2", "scout")]);
    evening.ok(BLUE, named("old", lost("b2")));
    evening.wait(30_000);
    for (id, whistles) in [("in-play", &[][..]), ("after", &["end_round"])] {
        evening.lead(whistles);
        evening.ok(BLUE, named(id, lost("b1")));
        evening.wait(3000);
        evening.ok(BLUE, void(id));
        assert_eq!(evening.listed(), [""; 0]);
    }
    evening.lead(&["reopen_round"]);
    evening.ok(BLUE, void("old"));
    evening.remedy("lowered");
}

#[test]
fn a_round_whose_ending_was_undone_asks_the_leader_to_reopen_it() {
    let mut evening = Evening::new().playing(&[("r0", "general")]);
    evening.ok(RED, named("slip", lost("r0")));
    evening.ok(RED, void("slip"));
    let for_keeper = evening.view(Role::Scorekeeper)["review"].to_string();
    assert!(for_keeper.contains("The leader can reopen it") && !for_keeper.contains("reopen_round"));
    evening.remedy("ending_undone");
    assert_eq!(evening.view(RED)["phase"], "running");
}

#[test]
fn a_replaced_phone_cannot_undo_and_is_marked_where_it_repeats_the_new_one() {
    let mut evening = Evening::new().playing(&[("b1", "major"), ("b2", "scout")]);
    evening.ok(BLUE, from_phone("old", named("earlier", lost("b2"))));
    evening.wait(60_000);
    evening.ok(BLUE, from_phone("new", json!({"type": "take_base", "team": "blue"})));
    evening.ok(BLUE, from_phone("new", deal("b1", "colonel")));
    assert_eq!(evening.refusal(BLUE, from_phone("old", void("earlier"))), "base_taken_over");
    assert_eq!(evening.totals(), (250, 0));
    evening.remedy("refused");
    assert_eq!(evening.totals(), (200, 0));

    evening.refusal(BLUE, from_phone("old", deal("b1", "colonel")));
    let item = &evening.view(LEADER)["review"][0];
    assert!(
        item["text"]
            .as_str()
            .unwrap()
            .ends_with("“Child 1 loses the Major and gets the Colonel”, so this may count twice.")
    );
    assert_eq!(item["remedies"][0]["effect"], "+250 to Red");
}

#[test]
fn the_general_does_not_leave_play_unnoticed() {
    let mut evening = Evening::new().playing(&[("r0", "general"), ("r1", "scout")]);
    assert_eq!(evening.refusal(LEADER, json!({"type": "pass_card", "from": "r1", "to": "r0"})), "cannot_swap");
    evening.leave_it();
    evening.ok(LEADER, json!({"type": "update_players", "players": [{"id": "r0", "status": "gone_home"}]}));
    assert_eq!(evening.listed(), ["out_of_play"]);
    evening.ok(RED, swap("r1", "general"));
    assert_eq!(evening.listed(), [""; 0]);
}

#[test]
fn a_tag_that_names_a_card_which_its_player_no_longer_holds_is_that_loss_however_late_it_is_typed() {
    // With the same card again, it can be a second loss.
    for (dealt, points, holds) in [("scout", 300, json!("scout")), ("marshall", 600, Value::Null)] {
        let mut evening = Evening::new().playing(&[("b1", "marshall")]);
        evening.ok(BLUE, deal("b1", dealt));
        evening.wait(125_000);
        evening.ok(REFEREE, tag("general", "marshall b1"));
        assert_eq!((evening.totals(), evening.card_of("b1"), evening.listed()), ((points, 0), holds, vec![]));
    }
}
