use super::*;

fn again(evening: &Evening) -> Evening {
    Evening::from(Opening::like(&evening.game, Language::En).rematch(&evening.game, true).unwrap())
}

/// Of Red's first three players.
fn strong_cards(evening: &Evening) -> Value {
    (0..3).map(|place| evening.view(RED)["teams"]["red"]["players"][place]["strong_cards"].clone()).collect()
}

#[test]
fn a_strong_card_counts_in_the_next_game_that_its_holder_plays() {
    let first = Evening::new().playing(&[("r0", "general"), ("r1", "marshall"), ("r2", "scout")]);
    let second = again(&first);
    assert_eq!(strong_cards(&second), json!([1, 1, 0]));
    assert_eq!(second.view(RED)["teams"]["red"]["players"][0]["strong_before"], true);
    assert_eq!(strong_cards(&again(&second)), json!([1, 1, 0]), "a game that was never played changes nothing");

    let mut second = second.playing(&[("r0", "scout"), ("r2", "general")]);
    second.ok(LEADER, json!({"type": "update_players", "players": [{"id": "r1", "status": "gone_home"}]}));
    assert_eq!(strong_cards(&again(&second)), json!([0, 1, 1]));
}

#[test]
fn a_card_from_a_round_that_never_started_does_not_carry_over() {
    let mut evening = Evening::new();
    evening.ok(RED, deal("r0", "general"));
    assert_eq!(strong_cards(&again(&evening)), json!([0, 0, 0]));
}

#[test]
fn rules_come_without_the_roster() {
    let evening = Evening::with_rules("rounds = 4", "rounds = 5").playing(&[("r0", "general")]);
    let opening = Opening::like(&evening.game, Language::En).rematch(&evening.game, false).unwrap();
    assert!(opening.words.is_empty() && !json!(opening.entry).to_string().contains("r0"));
    assert_eq!(Evening::from(opening).view(LEADER)["rounds"], 5);
}
