use super::*;
use crate::view::{Results, effects_of_saving};

fn changed(change: impl FnOnce(&mut Rulebook)) -> Rulebook {
    let mut rules = Rulebook::default();
    change(&mut rules);
    rules
}

fn save(rules: &Rulebook) -> Value {
    json!({"type": "set_rulebook", "rulebook_toml": rules.to_toml()})
}

#[test]
fn a_save_from_rules_that_have_since_changed_is_refused() {
    let mut evening = Evening::new();
    let edited = json!({"after_seq": evening.view(LEADER)["rulebook_seq"]});
    let (first, second) = (changed(|rules| rules.round_minutes = 8), changed(|rules| rules.swaps = false));
    evening.ok(LEADER, named("first", with(save(&first), edited.clone())));
    assert_eq!(evening.refusal(LEADER, with(save(&second), edited.clone())), "rules_changed");
    evening.ok(LEADER, named("first", with(save(&first), edited)));
    assert_eq!(evening.game.rules(), &first);
    evening.ok(LEADER, save(&second));
    assert_eq!(evening.game.rules(), &second);
}

#[test]
fn cards_that_leave_the_deck_are_handed_back_and_their_holders_named() {
    let mut evening = Evening::new();
    let hands = [
        ("r0", "marshall"),
        ("r2", "colonel"),
        ("r1", "colonel"),
        ("r3", "major"),
        ("r4", "captain"),
        ("b0", "general"),
    ];
    for (player, card) in hands {
        evening.ok(LEADER, deal(player, card));
    }
    evening.ok(LEADER, with(deal("b1", "general"), json!({"force": true})));
    let rules = changed(|rules| {
        (rules.cards[3].count, rules.cards[4].count) = (1, 0);
        rules.cards[5].unlock = rules.cards[10].unlock.clone();
        rules.cards.remove(1);
    });
    assert_eq!(
        effects_of_saving(&evening.game, &rules),
        [
            "Red must deal again to Child 0, Child 1, Child 3 and Child 4, since the new deck does not have the cards that they hold."
        ]
    );
    evening.ok(LEADER, save(&rules));
    let held = ["r0", "r1", "r2", "r3", "r4", "b1"].map(|player| evening.card_of(player));
    assert_eq!(json!(held), json!([null, null, "colonel", null, null, "general"]));

    let check = |evening: &Evening| evening.view(LEADER)["readiness"]["red"][1].clone();
    for player in ["r0", "r1", "r3"] {
        evening.ok(RED, deal(player, "scout"));
    }
    assert_eq!(check(&evening)["text"], "Deal again to Child 4");
    evening.ok(RED, deal("r4", "scout"));
    assert_eq!(check(&evening)["kind"], "required_card");
    assert_eq!(evening.listed(), [""; 0]);
}

#[test]
fn the_leader_is_told_when_saving_resets_a_plan() {
    let mut evening = Evening::new();
    let effects =
        |evening: &Evening, change: fn(&mut Rulebook)| effects_of_saving(&evening.game, &changed(change)).join(" ");
    assert_eq!(effects(&evening, |rules| (rules.rounds, rules.round_minutes) = (3, 9)), "");
    evening.ok(LEADER, json!({"type": "plan_round", "length_ms": 9 * 60_000, "last": true}));
    assert!(
        effects(&evening, |rules| rules.swaps = false).starts_with("What you set under “Change this round” is reset")
    );
    assert_eq!(effects(&evening, |rules| rules.round_minutes = 9), "");
    assert_eq!(
        effects(&evening, |rules| (rules.rounds, rules.round_minutes) = (3, 9)),
        "The number of rounds becomes 3, in place of the 1 that you had planned."
    );
}

#[test]
fn the_results_tell_each_round_s_ending_by_its_own_rules() {
    let mut evening = Evening::new();
    for carried in [true, false] {
        evening.ok(LEADER, save(&changed(|rules| rules.flag_carried = carried)));
        evening = evening.playing(&[]);
        evening.ok(REFEREE, flag("red"));
        evening.lead(&["confirm_round"]);
    }
    let endings: Vec<_> = Results::of(&evening.game).rows.into_iter().map(|row| row.ended_by).collect();
    assert_eq!(endings, ["Flag brought home", "Flag"]);
}
