//! Games in which a loser keeps their card and hands over a life.

use super::*;
use crate::rules::Capture;
use crate::view::{Briefings, Kit};

fn life_points() -> Rulebook {
    Rulebook::built_in("life-points").unwrap()
}

fn playing(rules: Rulebook, teams: usize) -> Evening {
    Evening::of_teams(rules, teams).playing(&[("b0", "n10"), ("b1", "n5"), ("b2", "n5")])
}

/// The card at this place in the deck ends the round.
fn with_prize(place: usize) -> Rulebook {
    let mut rules = life_points();
    rules.cards[place].capture = Some(Capture::EndsRound);
    rules
}

fn lives_left(evening: &Evening, place: usize) -> Value {
    evening.view(BLUE)["teams"]["blue"]["players"][place]["lives_left"].clone()
}

#[test]
fn a_loser_keeps_their_card_until_no_life_is_left_and_gets_no_other() {
    let mut evening = playing(life_points(), 2);
    for left in [2, 1, 0] {
        evening.ok(BLUE, lost("b1"));
        assert_eq!((lives_left(&evening, 1), evening.card_of("b1")), (json!(left), json!("n5")));
    }
    assert_eq!((evening.totals(), &evening.view(BLUE)["teams"]["blue"]["pool"]["n5"]), ((3, 0), &json!(0)));
    for command in [lost("b1"), deal("b1", "n4")] {
        assert_eq!(evening.refusal(BLUE, command), "no_card");
    }
    evening.lead(&["end_round", "confirm_round"]);
    evening.ok(BLUE, deal("b1", "n4"));
    assert_eq!(lives_left(&evening, 1), 3);
}

#[test]
fn a_life_that_the_base_a_referee_and_the_pile_all_tell_of_is_lost_once() {
    let mut evening = playing(life_points(), 2);
    evening.ok(BLUE, lost("b1"));
    evening.wait(200_000);
    evening.ok(REFEREE, tag("n9", "n5 b1"));
    evening.ok(RED, hand_in("red", "n5"));
    assert_eq!((lives_left(&evening, 1), evening.totals()), (json!(2), (1, 0)));
    evening.wait(200_000);
    evening.ok(REFEREE, tag("n9", "n5 b1"));
    assert_eq!((lives_left(&evening, 1), evening.totals()), (json!(1), (2, 0)));
}

#[test]
fn a_card_that_is_passed_on_has_only_the_lives_that_it_had_left() {
    let mut evening = playing(with_prize(5), 2);
    evening.ok(REFEREE, tag("n9", "n5 b1"));
    evening.ok(BLUE, lost("b2"));
    evening.ok(LEADER, json!({"type": "pass_card", "from": "b1", "to": "b3"}));
    assert_eq!([1, 2, 3].map(|place| lives_left(&evening, place)), [Value::Null, json!(2), json!(2)]);
    for (left, phase) in [(1, "running"), (0, "counting")] {
        evening.ok(BLUE, lost("b3"));
        assert_eq!((lives_left(&evening, 3), &evening.view(RED)["phase"]), (json!(left), &json!(phase)));
    }
    assert_eq!(evening.totals(), (4, 0));
}

#[test]
fn nobody_gets_new_lives_by_a_swap_or_by_a_deal_after_a_referee_saw_the_last_go() {
    let mut evening = playing(Rulebook { swaps: true, ..life_points() }, 2);
    assert_eq!(evening.refusal(BLUE, swap("b1", "n4")), "cannot_swap");
    for _ in 0..3 {
        evening.wait(10_000);
        evening.ok(REFEREE, tag("n9", "n5 b1"));
    }
    assert_eq!(evening.refusal(BLUE, deal("b1", "n4")), "no_card");
    evening.ok(BLUE, lost("b1"));
    assert_eq!(evening.totals(), (3, 0));
}

#[test]
fn a_count_can_have_every_life_of_the_other_decks() {
    let mut evening = playing(life_points(), 3);
    evening.ok(LEADER, count("red", json!({"n5": 2 * 3 * 2})));
    assert_eq!(evening.refusal(LEADER, count("red", json!({"n5": 13}))), "too_many");
}

#[test]
fn a_capture_applies_at_the_last_life() {
    let mut evening = playing(with_prize(0), 2);
    for phase in ["running", "running", "counting"] {
        evening.ok(RED, hand_in("red", "n10"));
        assert_eq!(evening.view(RED)["phase"], phase);
    }
    assert_eq!(evening.view(RED)["ending"], json!({"team": "red", "card": "n10"}));
}

#[test]
fn lives_from_different_copies_end_nothing_and_the_last_life_ends_it_for_whoever_took_that() {
    let mut evening = playing(with_prize(5), 3);
    let tags = [("red", "n5 b1"), ("red", "n5 b1"), ("red", "n5 b2"), ("green", "n5 b1")];
    for ((captors, loser), phase) in tags.into_iter().zip(["running", "running", "running", "counting"]) {
        evening.wait(100_000);
        evening.ok(REFEREE, tag_between((captors, "n9"), ("blue", loser)));
        assert_eq!(evening.view(RED)["phase"], phase);
    }
    assert_eq!(evening.view(RED)["ending"], json!({"team": "green", "card": "n5"}));
    evening.ok(LEADER, json!({"type": "reopen_round", "undo_ending": true}));
    assert_eq!((lives_left(&evening, 1), &evening.view(RED)["phase"]), (json!(1), &json!("running")));
}

#[test]
fn a_fitted_deck_has_one_card_a_player_and_the_kit_has_every_life() {
    let mut rules = life_points();
    rules.fit_deck(25);
    let evening = Evening::with(rules);
    let lives = Kit::of(&evening.game, None).sheets_of_lives().concat().len();
    assert_eq!((evening.game.rules().deck_size(), lives), (25, 75));
    assert!(Kit::of(&Evening::new().game, None).sheets_of_lives().is_empty());
}

#[test]
fn the_briefing_speaks_of_lives_and_neither_new_rulebook_of_soldiers() {
    let told =
        |id| json!(Briefings::of(&Evening::with(Rulebook::built_in(id).unwrap()).game)).to_string().to_lowercase();
    assert!(told("life-points").contains("hands over a life") && !told("life-points").contains("new card"));
    assert!(told("woodland").contains("shake hands") && !told("woodland").contains(" life"));
    for word in ["enemy", "army", "attack", "soldier", "bomb", "captur", "prisoner", "slay"] {
        assert!(!told("life-points").contains(word) && !told("woodland").contains(word), "{word}");
    }
}

#[test]
fn a_rulebook_names_what_is_wrong_with_its_lives_flags_or_symbols() {
    let fault = |from: &str, to: &str| {
        let toml = crate::rules::BUILT_IN[5].1.replacen(from, to, 1);
        format!("{:?}", Rulebook::from_toml(&toml).unwrap_err())
    };
    assert!(fault("on_loss = \"life\"", "").contains("LivesWithoutLosingThem"));
    assert!(fault("lives = 3", "lives = 21").contains("OutOfRange"));
    assert!(fault("swaps = false", "flag_ends_round = false").contains("FlagWinsWithoutEnding"));
    assert!(fault("flag_points = 0\nflag_wins = true", "flags = 3").contains("FlagsWithoutPoints"));
    for typed in ["<b>", "🦊🦊", "A"] {
        assert!(fault("🔟", typed).contains("NotOneEmoji"));
    }
}
