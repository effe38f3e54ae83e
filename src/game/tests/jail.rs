//! With a jail, a team's score is the prisoners that it holds now.

use super::*;
use crate::game::Phase;
use crate::rules::SECOND;

const HANDS: [(&str, &str); 6] =
    [("r0", "marshal"), ("b0", "sergeant"), ("b1", "sergeant"), ("b2", "spy"), ("b3", "spy"), ("b4", "flag")];

fn prisoners() -> Evening {
    Evening::with(Rulebook::built_in("prisoners").unwrap()).playing(&HANDS)
}

fn freed_one(which: Value) -> Value {
    with(freed("blue"), which)
}

/// Sends each a second after the last.
fn play(evening: &mut Evening, reports: &[(Role, Value)]) {
    for (role, report) in reports {
        evening.ok(*role, report.clone());
        evening.wait(SECOND);
    }
}

fn held_by_red(evening: &Evening) -> Value {
    evening.view(LEADER)["scores"]["red"]["prisoners"].clone()
}

#[test]
fn a_rescue_wipes_out_what_every_witness_told_and_gives_the_cards_back() {
    let mut evening = prisoners();
    play(&mut evening, &[(BLUE, lost("b0")), (REFEREE, tag("general", "spy b2")), (RED, hand_in("red", "miner"))]);
    evening.ok(BLUE, hand_in("blue", "major"));
    assert_eq!((evening.totals(), held_by_red(&evening)), ((3, 1), json!(3)));
    assert_eq!([evening.card_of("b0"), evening.card_of("b2")], [Value::Null, Value::Null]);
    assert_eq!(evening.view(BLUE)["teams"]["blue"]["players"][0]["jailed"], "sergeant");

    assert_eq!(evening.refusal(BLUE, freed("blue")), "forbidden");
    evening.ok(RED, named("rescue", freed("blue")));
    assert_eq!((evening.totals(), &evening.view(RED)["teams"]["red"]["pile"]), ((0, 1), &json!({})));
    assert_eq!([evening.card_of("b0"), evening.card_of("b2")], ["sergeant", "spy"]);
    assert_eq!(evening.view(BLUE)["teams"]["blue"]["pool"]["sergeant"], 0);
    assert_eq!(evening.listed(), [""; 0]);

    evening.ok(REFEREE, tag("general", "sergeant b0"));
    assert_eq!(evening.totals(), (1, 1));
    evening.ok(RED, void("rescue"));
    assert_eq!(evening.totals(), (3, 1));
}

#[test]
fn one_prisoner_goes_free_by_name_or_by_card_whoever_told_of_them() {
    let witnesses = [
        vec![(BLUE, lost("b0")), (BLUE, lost("b1"))],
        vec![(REFEREE, tag("general", "sergeant b0")), (REFEREE, tag("general", "sergeant b1"))],
        vec![(REFEREE, tag("general", "sergeant")), (REFEREE, tag("major", "sergeant"))],
        vec![(RED, hand_in("red", "sergeant")), (RED, hand_in("red", "sergeant"))],
    ];
    for told in (1..16).filter(|told| told & 6 != 6) {
        for which in [json!({"player": "b0"}), json!({"card": "sergeant"})] {
            let mut evening = prisoners();
            (0..4)
                .filter(|witness| told >> witness & 1 == 1)
                .for_each(|witness| play(&mut evening, &witnesses[witness]));
            assert_eq!(held_by_red(&evening), 2);
            evening.ok(REFEREE, freed_one(which.clone()));
            assert_eq!((held_by_red(&evening), evening.card_of("b0")), (json!(1), json!("sergeant")), "{told} {which}");
        }
    }
}

#[test]
fn nobody_is_a_prisoner_twice_and_a_deal_takes_none() {
    let mut evening = prisoners();
    evening.ok(BLUE, lost("b0"));
    evening.wait(300 * SECOND);
    play(&mut evening, &[(REFEREE, tag("general", "sergeant b0")), (LEADER, tag("general", "sergeant b0"))]);
    play(&mut evening, &[(BLUE, lost("b0")), (BLUE, deal("b1", "miner"))]);
    assert_eq!((evening.totals(), evening.listed()), ((1, 0), vec![]));
}

#[test]
fn every_order_of_delivery_gives_the_same_prisoners() {
    let reports = [
        (BLUE, lost("b0")),
        (REFEREE, tag("general", "sergeant b1")),
        (RED, freed("blue")),
        (BLUE, lost("b0")),
        (RED, hand_in("red", "miner")),
        (REFEREE, freed_one(json!({"card": "miner"}))),
    ];
    for mut order in 0..720 {
        let (mut evening, mut waiting) = (prisoners(), Vec::from_iter(0..reports.len()));
        evening.wait(600 * SECOND);
        while !waiting.is_empty() {
            let (next, rest) = (order % waiting.len(), order / waiting.len());
            let place = waiting.remove(next);
            evening.ok(reports[place].0, aged((600 - 90 * place as i64) * SECOND, reports[place].1.clone()));
            order = rest;
        }
        assert_eq!(json!(evening.round().score().hauls[Team::Red].cards), json!({"sergeant": 1}));
        assert_eq!([evening.card_of("b0"), evening.card_of("b1")], [Value::Null, json!("sergeant")]);
    }
}

#[test]
fn it_takes_all_the_spies_at_once_and_reopening_undoes_only_the_last() {
    let mut evening = prisoners();
    let spy = || (RED, hand_in("red", "spy"));
    play(&mut evening, &[spy(), (REFEREE, tag("general", "spy b2")), (RED, freed("blue")), spy()]);
    assert_eq!(evening.game.phase(), Phase::Running);
    play(&mut evening, &[spy()]);
    let view = evening.view(LEADER);
    assert_eq!((&view["phase"], &view["ending"]), (&json!("counting"), &json!({"team": "red", "card": "spy"})));
    assert_eq!(evening.round().outright(), Some(Team::Red));
    evening.ok(LEADER, json!({"type": "reopen_round", "undo_ending": true}));
    assert_eq!((evening.game.phase(), evening.totals()), (Phase::Running, (1, 0)));
}

#[test]
fn an_outright_win_that_nobody_counted_is_an_estimate() {
    let mut evening = prisoners();
    play(&mut evening, &[(); 3].map(|()| (RED, hand_in("red", "spy"))));
    evening.lead(&["confirm_round", "finish"]);
    let view = evening.view(Role::Scoreboard);
    assert_eq!([&view["table"][0]["outright"], &view["winner"]], ["red", "red"]);
    assert_eq!(view["winner_estimate"], true);
}

#[test]
fn all_of_a_card_can_end_a_round_without_a_jail() {
    let mut evening =
        Evening::with_rules("id = \"spy\"", "id = \"spy\"\ncapture = \"ends_round\"\ncapture_needs = \"all\"")
            .playing(&[("b0", "spy")]);
    assert_eq!(evening.refusal(REFEREE, freed("blue")), "no_jail");
    play(&mut evening, &[(BLUE, deal("b0", "spy"))]);
    assert_eq!(evening.game.phase(), Phase::Running);
    play(&mut evening, &[(BLUE, lost("b0"))]);
    assert_eq!(evening.game.phase(), Phase::Counting);
}

#[test]
fn a_rescue_that_was_out_of_range_takes_back_an_ending_and_a_freed_flag_makes_none() {
    let mut evening = prisoners();
    play(&mut evening, &[(REFEREE, tag("general", "spy b2"))]);
    evening.wait(200 * SECOND);
    play(&mut evening, &[(REFEREE, tag("general", "spy b3"))]);
    evening.ok(RED, aged(130 * SECOND, freed("blue")));
    evening.remedy("ending_undone");
    evening.ok(BLUE, aged(150 * SECOND, lost("b4")));
    assert_eq!((evening.game.phase(), evening.totals()), (Phase::Running, (1, 0)));
}

#[test]
fn a_rescue_after_a_count_is_reviewed_even_if_only_the_count_knew_of_the_prisoners() {
    for (count, rescue, left) in [
        (count("red", json!({"sergeant": 2, "miner": 1})), freed("blue"), 0),
        (count("red", json!({"sergeant": 2, "miner": 1})), freed_one(json!({"player": "b0"})), 2),
        (with(count("red", json!({})), json!({"unsorted": 3})), freed_one(json!({"card": "miner"})), 2),
    ] {
        let mut evening = prisoners();
        play(&mut evening, &[(LEADER, count), (REFEREE, rescue)]);
        assert_eq!(evening.totals(), (3, 0));
        evening.remedy("left_out");
        assert_eq!(evening.totals(), (left, 0));
    }
}

#[test]
fn a_rescue_that_two_people_told_of_is_reviewed_only_if_it_costs_a_prisoner() {
    let mut evening = prisoners();
    play(&mut evening, &[(RED, hand_in("red", "miner")), (RED, freed("blue")), (REFEREE, freed("blue"))]);
    assert_eq!(evening.listed(), [""; 0]);
    evening.wait(200 * SECOND);
    play(&mut evening, &[(RED, freed("blue")), (RED, hand_in("red", "major")), (REFEREE, freed("blue"))]);
    evening.remedy("twins");
    assert_eq!(evening.totals(), (1, 0));
}

#[test]
fn a_rescue_from_before_confirming_counts_when_it_arrives() {
    let mut evening = prisoners();
    play(&mut evening, &[(REFEREE, tag("general", "sergeant")), (REFEREE, tag("general", "miner"))]);
    evening.wait(60 * SECOND);
    evening.lead(&["end_round", "confirm_round"]);
    evening.ok(RED, aged(30 * SECOND, freed("blue")));
    assert_eq!((evening.totals(), evening.listed()), ((0, 0), vec!["score_changed".into()]));
}

#[test]
fn the_referee_knows_how_many_spies_are_caught_and_the_scoreboard_knows_of_a_rescue() {
    let mut evening = prisoners();
    play(&mut evening, &[(REFEREE, tag("general", "spy")), (REFEREE, tag("general", "miner"))]);
    assert_eq!(evening.view(REFEREE)["caught"], json!({"red": {"spy": 0}, "blue": {"spy": 1}}));
    assert_eq!(evening.view(LEADER)["reports"][0]["text"], "Red General sends Blue Miner to jail");
    assert_eq!(evening.view(Role::Scoreboard)["rescue"], Value::Null);

    play(&mut evening, &[(RED, freed_one(json!({"card": "spy"}))), (REFEREE, tag("general", "major"))]);
    assert_eq!(evening.view(REFEREE)["caught"]["blue"]["spy"], 0);
    let board = evening.view(Role::Scoreboard);
    assert_eq!([&board["rescue"]["team"], &board["rescue"]["all"]], [&json!("blue"), &json!(false)]);
    assert_eq!([&board["feed"][0]["before_rescue"], &board["feed"][1]["before_rescue"]], [&Value::Null, &json!(true)]);

    evening.ok(LEADER, json!({"type": "hide_scores", "hidden": true}));
    assert_eq!(evening.view(Role::Scoreboard)["rescue"], Value::Null);
}

#[test]
fn with_referees_alone_a_tag_from_just_after_a_rescue_is_questioned() {
    let mut evening = prisoners();
    play(&mut evening, &[(REFEREE, freed("blue")), (REFEREE, tag("general", "sergeant b0"))]);
    evening.lead(&["end_round"]);
    evening.remedy("after_rescue");
    assert_eq!(evening.totals(), (0, 0));
}

#[test]
fn nobody_is_freed_who_is_not_in_jail_and_the_jailers_learn_nothing_by_trying() {
    let mut evening = prisoners();
    play(&mut evening, &[(RED, hand_in("red", "sergeant"))]);
    assert_eq!(evening.refusal(REFEREE, freed_one(json!({"card": "miner"}))), "not_in_jail");
    for player in ["b0", "b2"] {
        assert_eq!(evening.refusal(RED, freed_one(json!({"player": player}))), "not_in_jail");
    }
    assert_eq!(evening.view(Role::Scoreboard)["rescue"], Value::Null);
    // One that waited is taken, since the tag that it answers may be in another phone.
    evening.ok(RED, aged(100, freed_one(json!({"player": "b0"}))));
    assert_eq!(evening.view(RED)["teams"]["red"]["pile"], json!({"sergeant": 1}));
}

#[test]
fn the_jailers_are_told_the_names_of_their_prisoners_and_of_nobody_else() {
    let mut evening = prisoners();
    play(
        &mut evening,
        &[(REFEREE, tag("general", "sergeant b0")), (BLUE, lost("b1")), (REFEREE, tag("general", "spy"))],
    );
    let named = |id: &str| json!({"id": id, "name": format!("Child {}", &id[1..]), "card": "sergeant"});
    let jail = json!({"cards": {"sergeant": 2, "spy": 1}, "named": [named("b0"), named("b1")]});
    assert_eq!(evening.view(RED)["teams"]["red"]["jail"], jail);
    evening.ok(LEADER, json!({"type": "hide_scores", "hidden": true}));
    assert_eq!(evening.view(RED)["teams"]["red"]["jail"], json!({"cards": null, "named": []}));
}

#[test]
fn a_spy_who_goes_home_needs_a_new_holder() {
    let mut evening = prisoners();
    evening.ok(LEADER, json!({"type": "update_players", "players": [{"id": "b2", "status": "gone_home"}]}));
    play(&mut evening, &[(REFEREE, tag("general", "spy b3"))]);
    assert_eq!(evening.listed(), ["out_of_play"]);
    evening.ok(BLUE, deal("b5", "spy"));
    assert_eq!(evening.listed(), [""; 0]);
}
