//! The pile and the count, and where they meet reopening, hidden scores and late delivery.

use super::*;

const KEEPER: Role = Role::Scorekeeper;

fn counting(evening: Evening) -> Evening {
    let mut evening = evening.playing(&[]);
    evening.lead(&["end_round"]);
    evening.wait(10_000);
    evening
}

#[test]
fn the_pile_and_the_losses_give_the_greater_of_each_card() {
    let mut evening = Evening::new();
    assert_eq!(evening.refusal(RED, hand_in("red", "scout")), "not_running");
    let mut evening = evening.playing(&[("b1", "scout"), ("b2", "major")]);
    assert_eq!(evening.refusal(RED, hand_in("red", "atom-bomb")), "card_locked");
    evening.ok(BLUE, lost("b1"));
    evening.ok(BLUE, lost("b2"));
    for card in ["scout", "scout", "spy", "spy", "spy"] {
        evening.ok(RED, hand_in("red", card));
    }
    // Two Scouts, the Major, and the deck's two Spies.
    assert_eq!(evening.totals(), (800, 0));
    assert_eq!(evening.view(RED)["teams"]["red"]["pile"], json!({"scout": 2, "spy": 3}));
    evening.ok(BLUE, hand_in("blue", "general"));
    let view = evening.view(Role::Scoreboard);
    assert_eq!((&view["phase"], &view["ending"]), (&json!("counting"), &json!({"team": "blue", "card": "general"})));
}

#[test]
fn a_score_is_an_estimate_until_its_cards_are_counted_unless_there_are_none() {
    let estimates =
        |evening: &Evening| Team::BOTH.map(|team| evening.view(RED)["scores"][team.id()]["estimate"].clone());
    assert_eq!(estimates(&Evening::new()), [false, false]);
    let mut evening = counting(Evening::new());
    evening.ok(BLUE, count("blue", json!({})));
    evening.ok(KEEPER, count("red", json!({})));
    assert_eq!(estimates(&evening), [false, true]);
    evening.ok(LEADER, json!({"type": "set_options", "cardless": true}));
    assert_eq!(estimates(&evening), [false, false]);
}

#[test]
fn reopening_sets_counts_and_proposals_aside_even_those_still_on_their_way() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, tag("marshall", "major"));
    evening.ok(REFEREE, flag("red"));
    evening.ok(KEEPER, with(count("red", json!({"major": 1})), json!({"flag": true})));
    evening.ok(BLUE, count("blue", json!({"spy": 1})));
    evening.wait(20_000);
    assert_eq!(evening.refusal(LEADER, json!({"type": "reopen_round"})), "still_ended");
    assert_eq!(evening.totals(), (950, 0));
    evening.ok(LEADER, json!({"type": "reopen_round", "undo_ending": true}));
    evening.ok(KEEPER, aged(10_000, count("red", json!({"spy": 2}))));
    evening.ok(REFEREE, tag("marshall", "colonel"));
    let view = evening.view(LEADER);
    assert_eq!((evening.totals(), &view["phase"], &view["review"]), ((450, 0), &json!("running"), &json!([])));
    assert_eq!(view["counts"]["blue"]["proposed"], Value::Null);
}

#[test]
fn a_flag_scores_after_a_count_that_says_nothing_of_it() {
    let mut evening = counting(Evening::new());
    evening.ok(KEEPER, count("red", json!({"major": 1})));
    evening.ok(REFEREE, aged(30_000, flag("red")));
    assert_eq!((evening.totals(), evening.listed()), ((950, 0), vec![]));
}

#[test]
fn a_flag_or_a_general_that_a_count_leaves_out_and_that_arrives_after_it_goes_to_review() {
    for (late, points) in [(flag("red"), 950), (tag("spy", "general"), 700), (hand_in("red", "general"), 700)] {
        let mut evening = counting(Evening::new());
        evening.ok(KEEPER, with(count("red", json!({"major": 1})), json!({"flag": false})));
        evening.ok(REFEREE, aged(40_000, tag("spy", "major")));
        assert_eq!(evening.listed(), [""; 0]);
        evening.ok(LEADER, aged(30_000, late));
        assert_eq!((evening.totals(), &evening.view(RED)["ending"]), ((200, 0), &Value::Null));
        evening.remedy("left_out");
        assert_eq!(evening.totals(), (points, 0));
    }
}

#[test]
fn a_count_covers_the_cards_from_before_it_and_the_doubts_about_them() {
    let mut evening = Evening::new().playing(&[("b1", "major")]);
    evening.ok(BLUE, from_phone("new", json!({"type": "take_base", "team": "blue"})));
    evening.ok(REFEREE, named("mistake", tag("spy", "captain")));
    evening.lead(&["end_round"]);
    evening.wait(200_000);
    evening.ok(BLUE, from_phone("new", deal("b1", "scout")));
    evening.refusal(BLUE, from_phone("old", lost("b1")));
    ["a", "b"].into_iter().for_each(|phone| drop(evening.ok(REFEREE, from_phone(phone, tag("marshall", "colonel")))));
    assert_eq!(evening.listed(), ["deal_after_whistle", "after_whistle", "twins", "after_whistle", "refused"]);
    evening.ok(KEEPER, count("red", json!({"captain": 1})));
    for (role, report) in
        [(REFEREE, aged(250_000, tag("spy", "scout"))), (RED, hand_in("red", "bomb")), (REFEREE, void("mistake"))]
    {
        evening.ok(role, report);
    }
    assert_eq!((evening.totals(), evening.listed()), ((150, 0), vec![]));
}

#[test]
fn a_count_that_was_made_during_play_does_not_cover_what_was_taken_after_it() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(KEEPER, count("red", json!({"captain": 1})));
    evening.ok(REFEREE, tag("spy", "scout"));
    evening.remedy("left_out");
    assert_eq!(evening.totals(), (200, 0));
}

#[test]
fn a_leader_who_counted_out_of_range_cannot_have_struck_off_a_general() {
    for (age, listed) in [(0, vec![]), (8000, vec!["left_out"])] {
        let mut evening = Evening::new().playing(&[]);
        evening.ok(REFEREE, tag("spy", "general"));
        evening.wait(10_000);
        evening.ok(LEADER, from_phone("phone", aged(age, count("red", json!({"major": 1})))));
        assert_eq!(evening.listed().iter().filter(|kind| *kind != "ending_undone").collect::<Vec<_>>(), listed);
    }
}

#[test]
fn a_team_whose_only_live_score_is_its_pile_is_told_so_and_asked_for_a_count() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(BLUE, json!({"type": "stop_tracking", "team": "blue"}));
    evening.ok(RED, hand_in("red", "scout"));
    let by_pile = |role, team: &str| evening.view(role)["teams"][team]["scores_by_pile"].clone();
    assert_eq!([by_pile(RED, "red"), by_pile(BLUE, "blue")], [json!(true), Value::Null]);
    evening.lead(&["end_round"]);
    assert_eq!(evening.view(LEADER)["review"][0]["kind"], "count_needed");
    evening.ok(KEEPER, count("red", json!({"scout": 8, "major": 2})));
    assert_eq!(evening.listed(), [""; 0]);
}

#[test]
fn a_count_is_quoted_as_it_was_sent() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(KEEPER, named("early", count("red", json!({"major": 1}))));
    evening.ok(KEEPER, void("early"));
    evening.ok(REFEREE, flag("red"));
    assert_eq!(evening.view(LEADER)["reports"][1]["text"], "The count for Red is 1 card, 200 points");
}

#[test]
fn a_new_flag_is_news_where_the_count_struck_an_earlier_one_off() {
    let mut evening = counting(Evening::new());
    evening.ok(REFEREE, named("mistake", flag("red")));
    evening.ok(KEEPER, with(count("red", json!({})), json!({"flag": false})));
    evening.ok(REFEREE, void("mistake"));
    assert_eq!(evening.listed(), [""; 0]);
    evening.ok(REFEREE, flag("red"));
    evening.remedy("left_out");
    assert_eq!(evening.totals(), (750, 0));
}

#[test]
fn a_count_that_was_tapped_before_the_officials_and_delivered_after_it_is_not_dropped() {
    for sender in [RED, LEADER] {
        let mut evening = counting(Evening::new());
        evening.ok(KEEPER, count("red", json!({"major": 1})));
        evening.ok(sender, aged(5000, count("red", json!({"major": 2}))));
        evening.remedy("count_differs");
        assert_eq!(evening.totals(), (400, 0));
    }
}

#[test]
fn keeping_the_score_turns_a_captains_count_down_and_tells_them() {
    let mut evening = counting(Evening::new());
    evening.ok(RED, count("red", json!({"marshall": 2})));
    evening.leave_it();
    for role in [KEEPER, RED] {
        let sheet = &evening.view(role)["counts"]["red"];
        assert_eq!(
            [&sheet["proposed"], &sheet["last_count"], &sheet["turned_down"]],
            [&Value::Null, &Value::Null, &json!(true)]
        );
    }
    evening.ok(RED, count("red", json!({"marshall": 1})));
    assert_eq!(evening.view(RED)["counts"]["red"]["turned_down"], false);
    evening.remedy("count_differs");
}

#[test]
fn hidden_scores_leave_a_captain_only_what_they_handed_in_or_counted() {
    let seen = |taken: &str| {
        let mut evening = counting(Evening::new());
        evening.ok(LEADER, json!({"type": "hide_scores", "hidden": true}));
        evening.ok(RED, hand_in("red", "scout"));
        evening.ok(REFEREE, tag("marshall", taken));
        evening.ok(KEEPER, hand_in("red", taken));
        evening.ok(KEEPER, count("red", json!({taken: 2})));
        evening.view(RED)
    };
    assert_eq!(seen("major"), seen("colonel"));
    assert_eq!(seen("major")["counts"]["red"]["reported"]["cards"], json!({"scout": 1}));
}

#[test]
fn where_every_card_is_worth_the_same_a_count_can_be_one_total() {
    let total = json!({"type": "count", "team": "red", "cards": {}, "unsorted": 14});
    assert_eq!(counting(Evening::new()).refusal(KEEPER, total.clone()), "ranks_needed");
    let mut rules = Rulebook::default();
    rules.cards.iter_mut().for_each(|card| card.points = 2);
    let mut evening = counting(Evening::with(rules));
    assert_eq!(evening.refusal(KEEPER, with(total.clone(), json!({"unsorted": 41}))), "too_many");
    evening.leave_it();
    evening.ok(KEEPER, total);
    evening.ok(REFEREE, tag("major", "scout"));
    assert_eq!((evening.totals(), evening.listed()), ((28, 0), vec![]));
    evening.ok(REFEREE, tag("spy", "general"));
    evening.remedy("left_out");
    assert_eq!(evening.totals(), (30, 0));
}

#[test]
fn a_score_or_a_winner_that_changed_while_it_was_shown_is_not_confirmed() {
    for closing in ["confirm_round", "finish"] {
        let mut evening = counting(Evening::with(Rulebook::built_in("classic").unwrap()));
        let as_shown = |red| json!({"type": closing, "expect": {"red": red, "blue": 0}, "expect_winner": "red", "hide_scores": true});
        evening.ok(REFEREE, tag("marshal", "scout"));
        assert_eq!(evening.refusal(LEADER, as_shown(0)), "score_changed");
        evening.ok(BLUE, named("worthless", hand_in("blue", "flag")));
        assert_eq!(evening.refusal(LEADER, as_shown(2)), "score_changed");
        assert!(!evening.game.options.scores_hidden);
        evening.ok(BLUE, void("worthless"));
        evening.ok(LEADER, as_shown(2));
        assert!(evening.game.options.scores_hidden);
    }
}

#[test]
fn a_count_that_overtakes_the_start_is_not_weighed_until_the_start_is_known() {
    let mut evening = Evening::new();
    evening.wait(60_000);
    evening.ok(RED, with(count("red", json!({"scout": 2})), json!({"after_start": true})));
    assert_eq!(evening.listed(), [""; 0]);
    evening.ok(LEADER, aged(50_000, json!({"type": "start_round", "force": true})));
    evening.ok(LEADER, aged(10_000, json!({"type": "end_round"})));
    assert_eq!(evening.listed(), ["count_differs"]);
}
