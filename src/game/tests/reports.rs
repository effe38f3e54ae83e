use super::*;

#[test]
fn a_deal_in_play_loses_the_old_card_and_a_swap_does_not() {
    let mut evening = Evening::new().playing(&[("r0", "major"), ("r0", "colonel"), ("r1", "scout")]);
    evening.ok(RED, swap("r1", "spy"));
    assert_eq!(evening.totals(), (0, 0));
    evening.ok(RED, deal("r0", "scout"));
    assert_eq!(evening.totals(), (0, 250));
    let pool = &evening.view(RED)["teams"]["red"]["pool"];
    assert_eq!([&pool["major"], &pool["colonel"], &pool["scout"], &pool["spy"]], [4, 2, 7, 1]);
}

#[test]
fn each_refusal_has_its_code_and_changes_no_score() {
    let mut evening = Evening::new();
    for early in [lost("r0"), tag("spy", "scout"), flag("red")] {
        assert_eq!(evening.refusal(LEADER, early), "not_running");
    }
    let mut evening = evening.playing(&[("r0", "general"), ("r1", "spy"), ("r2", "spy")]);
    let seq = evening.game.seq;
    for (command, code) in [
        (deal("r3", "spy"), "pool_empty"),
        (deal("r1", "spy"), "pool_empty"),
        (deal("r3", "atom-bomb"), "card_locked"),
        (deal("r0", "scout"), "cannot_swap"),
        (with(swap("r0", "scout"), json!({"force": true})), "cannot_swap"),
        (swap("r3", "scout"), "no_card"),
        (lost("r3"), "no_card"),
        (deal("nobody", "scout"), "unknown_player"),
        (deal("r3", "joker"), "unknown_card"),
        (tag("bomb", "scout"), "cannot_tag"),
        (tag("scout", "hydrogen-bomb"), "card_locked"),
        (tag("scout b1", "spy"), "not_on_team"),
        (with(tag("spy", "spy"), json!({"tagged": {"team": "red", "card": "scout"}})), "same_team"),
        (json!({"type": "count", "team": "red", "cards": {"spy": 3}}), "too_many"),
        (with(flag("red"), json!({"round": 99})), "wrong_phase"),
        (void("never-sent"), "unknown_report"),
    ] {
        assert_eq!(evening.refusal(LEADER, command), code);
    }
    assert_eq!((evening.totals(), evening.game.seq), ((0, 0), seq));
    evening.ok(RED, swap("r1", "spy"));
    evening.ok(RED, with(deal("r3", "spy"), json!({"force": true})));
    assert_eq!(evening.view(RED)["teams"]["red"]["pool"]["spy"], 0);
}

#[test]
fn a_tag_is_answered_with_a_verdict_in_colours() {
    let mut evening = Evening::new().playing(&[]);
    let answer = evening.ok(REFEREE, tag("scout r1", "bomb b1"));
    assert_eq!((&answer["outcome"], &answer["say"]), (&json!("tagged_wins"), &json!("Blue Bomb takes Red Scout.")));
    evening.ok(REFEREE, tag("spy", "colonel"));
    assert_eq!(evening.totals(), (250, 300));
    evening.ok(LEADER, json!({"type": "set_options", "cardless": true}));
    assert_eq!(evening.ok(REFEREE, tag("major", "scout"))["say"], "Red takes Blue Scout.");
}

#[test]
fn a_loss_pairs_up_to_two_minutes_before_its_tag_if_its_player_holds_that_card_again() {
    for (lag, points, new_card) in
        [(25_000, 250, json!("colonel")), (119_900, 250, json!("colonel")), (120_100, 500, Value::Null)]
    {
        let mut evening = Evening::new().playing(&[("b1", "colonel")]);
        evening.ok(BLUE, deal("b1", "colonel"));
        evening.wait(lag);
        evening.ok(REFEREE, tag("marshall", "colonel b1"));
        assert_eq!((evening.totals(), evening.card_of("b1")), ((points, 0), new_card));
    }
}

#[test]
fn named_tags_pair_first_and_only_with_their_player() {
    let mut evening = Evening::new().playing(&[("b1", "scout"), ("b2", "scout"), ("b3", "scout")]);
    evening.ok(REFEREE, tag("major", "scout"));
    evening.ok(REFEREE, tag("major", "scout b1"));
    evening.ok(BLUE, lost("b1"));
    evening.ok(BLUE, lost("b2"));
    assert_eq!(evening.totals(), (100, 0));
    evening.ok(REFEREE, tag("major", "scout b3"));
    assert_eq!((evening.totals(), evening.card_of("b3")), ((150, 0), Value::Null));
    evening.ok(BLUE, deal("b3", "spy"));
    assert_eq!((evening.totals(), evening.card_of("b3")), ((150, 0), json!("spy")));
}

#[test]
fn no_more_is_scored_than_the_deck_holds_and_a_flag_scores_once() {
    let mut evening = Evening::new().playing(&[]);
    for _ in 0..3 {
        evening.ok(REFEREE, tag("general", "marshall"));
        evening.ok(REFEREE, flag("blue"));
    }
    assert_eq!(evening.totals(), (600, 750));
}

#[test]
fn an_officials_latest_count_replaces_the_reports_and_a_captains_does_not() {
    let mut evening = Evening::new().playing(&[]);
    let count = |cards| json!({"type": "count", "team": "red", "cards": cards});
    evening.ok(REFEREE, tag("major", "scout"));
    evening.ok(LEADER, named("general", count(json!({"general": 1}))));
    assert_eq!(evening.view(LEADER)["phase"], "running");
    evening.ok(REFEREE, flag("red"));
    evening.ok(RED, count(json!({"marshall": 2})));
    assert_eq!(evening.totals(), (1250, 0));
    evening.ok(Role::Scorekeeper, named("recount", with(count(json!({"spy": 1})), json!({"flag": false}))));
    assert_eq!(evening.totals(), (250, 0));
    evening.ok(LEADER, void("recount"));
    evening.ok(LEADER, void("general"));
    assert_eq!(evening.totals(), (800, 0));
}

#[test]
fn a_report_is_judged_when_it_was_pressed() {
    let mut evening = Evening::new();
    evening.wait(60_000);
    let mut evening = evening.playing(&[]);
    assert_eq!(evening.refusal(REFEREE, aged(70_000, tag("major", "scout"))), "not_running");
    evening.ok(RED, aged(80_000, deal("r0", "general")));
    evening.ok(RED, aged(70_000, deal("r0", "major")));
    assert_eq!(evening.totals(), (0, 0));
    evening.ok(RED, aged(70_000, with(deal("r0", "spy"), json!({"after_start": true}))));
    assert_eq!(evening.totals(), (0, 200));
}

#[test]
fn a_report_is_never_placed_before_its_devices_last() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(RED, from_phone("p", aged(10_000, deal("r0", "major"))));
    evening.ok(RED, from_phone("p", aged(5_000_000, deal("r0", "scout"))));
    assert_eq!((evening.totals(), evening.card_of("r0")), ((0, 200), json!("scout")));
}

#[test]
fn after_a_void_a_swap_is_a_deal_and_a_loss_is_nothing() {
    let mut evening = Evening::new().playing(&[]);
    for (player, next) in [("r0", swap("r0", "spy")), ("r1", lost("r1"))] {
        evening.ok(RED, named(player, deal(player, "major")));
        evening.ok(RED, next);
        evening.ok(RED, void(player));
    }
    assert_eq!((evening.totals(), evening.card_of("r0")), ((0, 0), json!("spy")));
    evening.ok(LEADER, json!({"type": "restore", "report": "r1"}));
    assert_eq!(evening.totals(), (0, 200));
}

#[test]
fn a_withdrawn_report_is_barred_if_it_turns_up() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, with(void("slip"), json!({"withdraw": true})));
    assert_eq!(evening.refusal(REFEREE, named("slip", flag("red"))), "withdrawn");
    assert_eq!(evening.view(LEADER)["phase"], "running");
}

#[test]
fn a_repeated_id_gets_its_first_answer() {
    let mut evening = Evening::new();
    assert_eq!(evening.refusal(REFEREE, named("early", tag("major", "scout"))), "not_running");
    let mut evening = evening.playing(&[]);
    let first = evening.ok(REFEREE, named("once", tag("major", "scout")));
    assert_eq!(evening.ok(REFEREE, named("once", aged(900, tag("major", "scout")))), first);
    assert_eq!(evening.refusal(REFEREE, named("early", tag("major", "scout"))), "not_running");
    assert_eq!(evening.refusal(LEADER, named("once", tag("major", "scout"))), "id_reused");
    assert_eq!(evening.refusal(REFEREE, named("once", flag("red"))), "id_reused");
    assert_eq!(evening.totals(), (50, 0));
}

#[test]
fn a_confirmed_round_takes_only_adjustments_and_they_can_change_the_winner() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, named("seen", tag("major", "scout")));
    evening.lead(&["end_round", "confirm_round", "finish"]);
    assert_eq!(evening.view(RED)["winner"], "red");
    assert_eq!(evening.refusal(REFEREE, aged(0, flag("blue"))), "round_closed");
    assert_eq!(evening.refusal(LEADER, void("seen")), "round_closed");
    let adjust = aged(0, json!({"type": "adjust", "team": "blue", "points": 50, "reason": "Fair play"}));
    evening.ok(LEADER, adjust.clone());
    assert_eq!(evening.view(RED)["winner"], "draw");
    evening.ok(LEADER, named("second", adjust));
    assert_eq!(evening.view(RED)["winner"], "blue");
    evening.ok(LEADER, void("second"));
    assert_eq!(evening.totals(), (50, 50));
}

#[test]
fn house_rules_for_ties_swaps_and_the_flag_are_kept() {
    let mut evening = Evening::with_rules("tie = \"both_lose\"", "tie = \"referee_decides\"").playing(&[]);
    assert_eq!(evening.refusal(REFEREE, tag("scout", "scout")), "outcome_needed");
    evening.ok(REFEREE, with(tag("scout", "scout"), json!({"outcome": "tagged_wins"})));
    evening.ok(REFEREE, with(tag("spy", "major"), json!({"outcome": "tagged_wins"})));
    assert_eq!(evening.totals(), (200, 50));

    let mut evening = Evening::with_rules("swaps = true", "swaps = false").playing(&[("r0", "scout")]);
    assert_eq!(evening.refusal(RED, swap("r0", "spy")), "cannot_swap");

    let mut evening = Evening::with_rules("flag_points = 750", "").playing(&[]);
    assert_eq!(evening.refusal(REFEREE, flag("red")), "no_flag");
}

#[test]
fn the_first_outright_win_takes_the_round_whatever_the_points() {
    let mut evening = Evening::with_rules("flag_wins = false", "flag_wins = true").playing(&[]);
    evening.ok(REFEREE, tag("general", "marshall"));
    evening.ok(REFEREE, flag("red"));
    evening.ok(REFEREE, aged(5000, flag("blue")));
    evening.lead(&["confirm_round"]);
    assert_eq!(evening.view(LEADER)["table"][0]["winner"], "blue");
}

#[test]
fn classic_is_decided_by_rounds_won() {
    let mut evening = Evening::with(Rulebook::built_in("classic").unwrap()).playing(&[("r0", "flag")]);
    evening.ok(REFEREE, tag("spy", "marshal"));
    evening.ok(RED, lost("r0"));
    assert_eq!(evening.view(LEADER)["ended_by"], "capture");
    evening.lead(&["finish"]);
    assert_eq!((evening.totals(), &evening.view(RED)["winner"]), ((10, 0), &json!("blue")));
}
