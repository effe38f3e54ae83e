//! Confirmed rounds: what still belongs to one, what is too late for it, and how it is put right.

use super::*;
use crate::rules::MINUTE;
use crate::view::{Results, Trace, results_csv};

const KEEPER: Role = Role::Scorekeeper;

/// Ten seconds after the round was confirmed.
fn confirmed(mut evening: Evening) -> Evening {
    evening.lead(&["end_round", "confirm_round"]);
    evening.wait(10_000);
    evening
}

fn text(evening: &Evening) -> Value {
    evening.view(LEADER)["review"][0]["text"].clone()
}

fn row(evening: &Evening) -> Value {
    evening.view(LEADER)["table"][0].clone()
}

fn in_round(round: u32, command: Value) -> Value {
    with(command, json!({"round": round}))
}

fn recount(team: &str, cards: Value) -> Value {
    in_round(1, with(count(team, cards), json!({"type": "recount"})))
}

fn slide(evening: &mut Evening, screen: &str, step: u16) -> Value {
    evening.ok(LEADER, json!({"type": "show", "screen": screen, "step": step}));
    evening.view(Role::Scoreboard)["slide"].clone()
}

#[test]
fn a_round_that_nobody_counted_stays_an_estimate_everywhere_until_it_is_counted_again() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, tag("major", "scout"));
    evening.lead(&["end_round"]);
    evening.ok(KEEPER, count("blue", json!({})));
    evening.lead(&["confirm_round", "finish"]);
    let marks = |evening: &mut Evening| {
        let (view, results) = (evening.view(RED), Results::of(&evening.game));
        let csv = String::from_utf8(results_csv(&evening.game).unwrap()).unwrap();
        assert_eq!(
            (&view["table"][0]["estimate"]["blue"], &view["scores"]["blue"]["uncounted_rounds"]),
            (&json!(false), &json!([]))
        );
        let printed = [&results.headline, &results.rows[0].winner].map(|words| words.ends_with("(estimate)"));
        let figures =
            [&results.rows[0].points[Team::Red], &results.totals[Team::Red]].map(|figure| figure.starts_with('≈'));
        let mut marks =
            vec![view["scores"]["red"]["uncounted_rounds"] == json!([1]), csv.matches("Estimate").count() == 2];
        marks.extend(printed.into_iter().chain(figures).chain([results.traces[0].totals[Team::Red].estimate]));
        marks.extend([&view["table"][0]["estimate"]["red"], &view["winner_estimate"]].map(|mark| mark == true));
        let slides = [("race", 1), ("reveal", 3), ("finale", 1), ("finale", 2)];
        marks.extend(slides.map(|(screen, step)| slide(evening, screen, step)["totals_estimate"]["red"] == true));
        marks
    };
    assert_eq!(marks(&mut evening), [true; 13]);
    assert_eq!(evening.refusal(RED, recount("red", json!({}))), "forbidden");
    evening.ok(KEEPER, named("again", recount("red", json!({"major": 1}))));
    assert_eq!((marks(&mut evening), evening.totals(), evening.listed()), (vec![false; 13], (200, 0), vec![]));
    evening.ok(KEEPER, void("again"));
    assert_eq!((marks(&mut evening), evening.totals()), (vec![true; 13], (50, 0)));
}

#[test]
fn a_recount_gives_a_flag_that_wins_the_round_to_the_right_team() {
    let mut evening = Evening::with(Rulebook::built_in("levend-stratego").unwrap()).playing(&[]);
    assert_eq!(evening.refusal(LEADER, recount("red", json!({}))), "wrong_phase");
    evening.ok(REFEREE, flag("red"));
    evening.lead(&["confirm_round", "finish"]);
    evening.ok(LEADER, with(recount("blue", json!({})), json!({"flag": true})));
    assert_eq!(evening.listed(), ["both_flags"]);
    evening.ok(LEADER, with(recount("red", json!({})), json!({"flag": false})));
    let view = evening.view(LEADER);
    assert_eq!([&view["table"][0]["outright"], &view["winner"]], ["blue", "blue"]);
    assert_eq!((slide(&mut evening, "race", 0)["ending"]["team"].clone(), evening.listed()), (json!("blue"), vec![]));
}

#[test]
fn what_was_tapped_before_confirming_counts_and_the_officials_get_one_item() {
    let mut evening = confirmed(Evening::new().playing(&[("b1", "scout"), ("b2", "spy")]));
    evening.ok(BLUE, from_phone("b", json!({"type": "name_device", "name": "Kim"})));
    evening.ok(REFEREE, aged(40_000, tag("scout", "scout")));
    evening.ok(BLUE, from_phone("b", aged(30_000, lost("b1"))));
    evening.ok(BLUE, from_phone("b", aged(20_000, lost("b2"))));
    assert_eq!((evening.totals(), evening.listed()), ((300, 50), vec!["score_changed".into()]));
    assert_eq!(
        text(&evening),
        "Round 1 was confirmed with Red 0 and Blue 0. It now stands at Red 300 and Blue 50. The round now goes to Red. \
         Earlier taps have arrived from: Referee and Blue captain (Kim)."
    );
    evening.leave_it();
    evening.ok(RED, aged(20_000, hand_in("red", "major")));
    assert!(text(&evening).as_str().unwrap().starts_with("Round 1 was confirmed with Red 300 and Blue 50."));
    evening.ok(KEEPER, recount("red", json!({"major": 2})));
    assert_eq!((evening.totals(), evening.listed()), ((400, 50), vec![]));
}

#[test]
fn a_counted_score_does_not_change_but_for_a_card_that_ends_the_round() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["end_round"]);
    evening.ok(LEADER, count("red", json!({"major": 1})));
    evening.lead(&["confirm_round"]);
    evening.wait(10_000);
    evening.ok(REFEREE, aged(30_000, tag("marshall", "colonel")));
    assert_eq!((evening.totals(), evening.listed()), ((200, 0), vec![]));
    evening.ok(REFEREE, aged(20_000, tag("spy", "general")));
    assert_eq!(evening.totals(), (200, 0));
    evening.remedy("left_out");
    assert_eq!((evening.totals(), &row(&evening)["ended_by"]), ((700, 0), &json!("capture")));
}

#[test]
fn the_headline_the_race_and_the_awards_follow_a_general_that_is_accepted_after_confirming() {
    let kept_it_safe =
        |evening: &Evening| Results::of(&evening.game).awards.iter().any(|award| award.name == "Child 1");
    // Tapped before confirming, and after it.
    for age in [20_000, 0] {
        let mut evening = confirmed(Evening::new().playing(&[("b1", "general")]));
        assert!(kept_it_safe(&evening));
        for (command, points, ending) in [
            (named("spy", tag("spy", "general b1")), 500, json!({"team": "red", "card": "general"})),
            (void("spy"), 0, Value::Null),
        ] {
            if evening.send(REFEREE, aged(age, command)).is_err() {
                evening.remedy("round_closed");
            }
            assert_eq!((slide(&mut evening, "race", 0)["ending"].clone(), evening.totals().0), (ending, points));
            assert_eq!(slide(&mut evening, "race", 1)["turns"].as_array().unwrap().len(), usize::from(points > 0));
            assert_eq!(kept_it_safe(&evening), points == 0);
        }
    }
}

#[test]
fn what_was_tapped_after_confirming_is_one_item_for_each_phone_whichever_arrives_first() {
    for confirmed_first in [true, false] {
        let mut evening = Evening::new().playing(&[("b1", "scout"), ("b2", "spy")]);
        evening.ok(BLUE, named("fair", lost("b1")));
        evening.lead(&["end_round"]);
        evening.wait(MINUTE);
        let confirm = aged(30_000, json!({"type": "confirm_round"}));
        confirmed_first.then(|| evening.ok(LEADER, confirm.clone()));
        for (role, command) in [(BLUE, lost("b2")), (REFEREE, tag("spy", "major")), (BLUE, void("fair"))] {
            assert_eq!(evening.send(role, aged(10_000, command)).err(), confirmed_first.then(|| "round_closed".into()));
        }
        (!confirmed_first).then(|| evening.ok(LEADER, confirm));
        assert_eq!((evening.totals(), evening.listed()), ((50, 0), vec!["round_closed".to_owned(); 2]));
        let view = evening.view(LEADER);
        let item =
            view["review"].as_array().unwrap().iter().find(|item| item["text"].as_str().unwrap().starts_with("Blue"));
        assert_eq!(
            item.unwrap()["text"],
            "Blue captain tapped these 2 reports after round 1 was confirmed, so they do not count yet.\n\
             Child 2 is back without a card\nUndo “Child 1 loses the Scout”"
        );
        assert_eq!(item.unwrap()["remedies"][0]["effect"], "+200 to Red");
        evening.ok(KEEPER, item.unwrap()["remedies"][0]["commands"][0].clone());
        assert_eq!(evening.totals(), (250, 0));
        evening.leave_it();
        assert_eq!(Trace::of(&evening.game, evening.game.round_numbered(1).unwrap()).late[0].by, "Referee");
    }
}

#[test]
fn a_late_undo_is_kept_once() {
    let mut evening = Evening::new().playing(&[("b1", "major")]);
    evening.ok(BLUE, named("slip", lost("b1")));
    let mut evening = confirmed(evening);
    for _ in 0..2 {
        assert_eq!(evening.refusal(BLUE, void("slip")), "round_closed");
    }
    assert_eq!(text(&evening).as_str().unwrap().lines().count(), 2);
    evening.remedy("round_closed");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn a_captains_count_that_arrives_after_confirming_is_accepted_with_one_press() {
    for (age, kind) in [(15_000, "count_differs"), (5000, "round_closed")] {
        let mut evening = confirmed(Evening::new().playing(&[]));
        evening.send(RED, aged(age, count("red", json!({"marshall": 2, "spy": 2, "major": 1})))).ok();
        evening.remedy(kind);
        assert_eq!((evening.totals(), &row(&evening)["estimate"]["red"]), ((1300, 0), &json!(false)));
    }
}

#[test]
fn a_count_from_before_a_reopening_is_not_offered() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["end_round"]);
    evening.wait(20_000);
    evening.lead(&["reopen_round"]);
    evening.ok(REFEREE, tag("marshall", "major"));
    let mut evening = confirmed(evening);
    evening.ok(RED, aged(20_000, count("red", json!({}))));
    assert_eq!((evening.totals(), evening.listed()), ((200, 0), vec![]));
}

#[test]
fn accepting_late_reports_adds_to_a_count_only_what_it_cannot_cover() {
    let mut evening = Evening::new().playing(&[]);
    evening.lead(&["end_round"]);
    evening.ok(LEADER, count("red", json!({"major": 1})));
    evening.lead(&["confirm_round"]);
    evening.refusal(REFEREE, in_round(1, tag("marshall", "colonel")));
    evening.refusal(REFEREE, in_round(1, tag("spy", "general")));
    evening.remedy("round_closed");
    assert_eq!(evening.totals(), (700, 0));
}

#[test]
fn a_late_capture_that_wins_the_round_is_worth_the_round() {
    let mut evening = confirmed(Evening::with(Rulebook::built_in("classic").unwrap()).playing(&[]));
    evening.refusal(REFEREE, in_round(1, tag("scout", "flag")));
    assert_eq!(evening.view(LEADER)["review"][0]["remedies"][0]["effect"], "no points, and Red wins the round");
    evening.remedy("round_closed");
    assert_eq!(row(&evening)["winner"], "red");
}

#[test]
fn a_replaced_phone_is_listed_for_a_confirmed_round_and_marked_where_it_repeats_the_new_one() {
    let mut evening = Evening::new().playing(&[("b1", "major"), ("b2", "scout")]);
    evening.ok(BLUE, from_phone("new", json!({"type": "take_base", "team": "blue"})));
    evening.ok(BLUE, from_phone("new", deal("b1", "spy")));
    let mut evening = confirmed(evening);
    assert_eq!(evening.refusal(BLUE, from_phone("old", aged(30_000, deal("b1", "colonel")))), "base_taken_over");
    assert!(text(&evening).as_str().unwrap().ends_with("so this may count twice."));
    evening.leave_it();
    evening.refusal(BLUE, from_phone("old", aged(20_000, lost("b2"))));
    evening.remedy("refused");
    assert_eq!(evening.totals(), (250, 0));
}

#[test]
fn a_confirmation_that_waited_is_taken_and_a_difference_goes_to_the_review_list() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, tag("major", "scout"));
    evening.wait(MINUTE);
    let confirm = json!({"type": "confirm_round", "expect": {"red": 0, "blue": 0}, "expect_winner": "draw"});
    evening.ok(LEADER, aged(30_000, confirm));
    evening.ok(LEADER, in_round(2, aged(20_000, json!({"type": "start_round"}))));
    assert_eq!((evening.totals(), &evening.view(RED)["phase"]), ((50, 0), &json!("running")));
    assert!(text(&evening).as_str().unwrap().ends_with("The leader’s phone had not received all the reports yet."));
}

#[test]
fn a_report_for_a_later_round_is_kept_with_its_true_time() {
    let mut evening = Evening::new().playing(&[]);
    evening.wait(40 * MINUTE);
    let ago = |minutes: Millis, round, command| in_round(round, aged(minutes * MINUTE, command));
    evening.ok(BLUE, ago(20, 2, deal("b1", "major")));
    evening.ok(BLUE, ago(19, 2, swap("b1", "scout")));
    evening.ok(BLUE, ago(10, 2, deal("b1", "spy")));
    evening.ok(REFEREE, ago(9, 2, tag("marshall", "colonel")));
    assert_eq!(
        (evening.totals(), evening.listed(), &evening.view(LEADER)["kept_reports"]),
        ((0, 0), vec![], &json!(1))
    );
    evening.ok(LEADER, ago(22, 1, json!({"type": "confirm_round"})));
    evening.ok(LEADER, ago(12, 2, json!({"type": "start_round"})));
    assert_eq!((evening.totals(), evening.card_of("b1"), evening.listed()), ((300, 0), json!("spy"), vec![]));
}

#[test]
fn finishing_tells_the_leader_of_what_is_being_kept_and_that_round_can_still_be_played() {
    let mut evening = confirmed(Evening::new().playing(&[]));
    for report in [tag("major", "scout"), flag("red")] {
        evening.ok(REFEREE, with(report, json!({"after_start": true})));
    }
    assert_eq!(evening.view(LEADER)["kept_reports"], 2);
    evening.lead(&["finish"]);
    assert_eq!(
        text(&evening),
        "Helpers sent 2 reports from round 2, which is not being played, so they do not count.\n\
         Red Major takes Blue Scout\nRed takes the flag"
    );
    evening.remedy("unplayed_round");
    evening.lead(&["start_round"]);
    assert_eq!((evening.totals(), &evening.view(RED)["ended_by"]), ((800, 0), &json!("flag")));
}

#[test]
fn a_report_for_a_round_that_is_not_planned_is_refused_and_still_counts_if_it_is_added() {
    let mut evening = Evening::with_rules("rounds = 4", "rounds = 1").playing(&[]);
    assert_eq!(evening.refusal(REFEREE, in_round(2, tag("major", "scout"))), "wrong_phase");
    assert_eq!(evening.listed(), ["unplayed_round"]);
    evening.lead(&["add_round", "end_round", "confirm_round", "start_round"]);
    assert_eq!((evening.totals(), evening.listed()), ((50, 0), vec![]));
}

#[test]
fn an_adjustment_for_a_round_that_is_never_played_moves_to_the_last_that_was() {
    let adjust = |points| json!({"type": "adjust", "team": "red", "points": points, "reason": "Kindness"});
    let mut evening = Evening::new().playing(&[]);
    evening.ok(BLUE, hand_in("blue", "marshall"));
    let mut evening = confirmed(evening);
    evening.ok(KEEPER, named("bonus", adjust(300)));
    evening.ok(LEADER, json!({"type": "finish", "hide_scores": true}));
    evening.ok(KEEPER, adjust(100));
    let (view, race) = (evening.view(LEADER), slide(&mut evening, "race", 1));
    assert_eq!(
        (view["table"].as_array().unwrap().len(), &view["table"][0]["points"]),
        (1, &json!({"red": 400, "blue": 300}))
    );
    assert_eq!(
        [&view["winner"], &race["winner"], &race["before"]],
        [&json!("red"), &json!("red"), &json!({"red": 0, "blue": 0})]
    );
    evening.ok(KEEPER, void("bonus"));
    assert_eq!(evening.totals(), (100, 300));
}
