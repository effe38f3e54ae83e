//! Whatever is sent, in whatever order, these hold.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::CardId;

pub fn any_step() -> impl Strategy<Value = (Millis, Role, Value)> {
    let cards: Vec<String> = Rulebook::default().cards.iter().map(|card| card.id.to_string()).collect();
    let player = || "[rb][0-5]";
    let card = || select(cards.clone());
    let team = || select(vec!["red", "blue"]);
    let steps = vec![
        "start_round",
        "start_round",
        "pause",
        "resume",
        "end_round",
        "reopen_round",
        "confirm_round",
        "add_round",
        "call_in",
        "even_teams",
    ];
    let command = prop_oneof![
        8 => (player(), card()).prop_map(|(player, card)| deal(&player, &card)),
        3 => (player(), card()).prop_map(|(player, card)| swap(&player, &card)),
        2 => player().prop_map(|player| lost(&player)),
        3 => (card(), card(), "( b[0-5])?").prop_map(|(red, blue, who)| tag(&red, &(blue + &who))),
        4 => select(steps).prop_map(|step| json!({"type": step, "force": true})),
        1 => team().prop_map(flag),
        2 => (team(), card()).prop_map(|(team, card)| hand_in(team, &card)),
        1 => (team(), card()).prop_map(|(team, card)| json!({"type": "count", "team": team, "cards": {card: 1}})),
        1 => team().prop_map(|team| json!({"type": "adjust", "team": team, "points": -25, "reason": "Why"})),
        1 => (player(), player()).prop_map(|(from, to)| json!({"type": "pass_card", "from": from, "to": to})),
        1 => (player(), team()).prop_map(|(id, team)| json!({"type": "update_players", "players": [{"id": id, "team": team}]})),
    ];
    let correction =
        (select(vec!["void", "restore"]), 1..60).prop_map(|(kind, n)| json!({"type": kind, "report": format!("c{n}")}));
    (
        0..90_000_i64,
        select(vec![LEADER, LEADER, LEADER, RED, BLUE, REFEREE]),
        prop_oneof![10 => command, 1 => correction],
    )
}

pub fn play(steps: Vec<(Millis, Role, Value)>, mut check: impl FnMut(&Evening)) -> Evening {
    let mut evening = Evening::new();
    for (wait, role, command) in steps {
        evening.wait(wait);
        evening.send(role, from_phone(role.id(), command)).ok();
        check(&evening);
    }
    evening
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Corrections are left out: after one, the bases may have dealt a card that they did not have.
    #[test]
    fn every_card_is_in_the_pool_in_a_hand_or_lost(mut steps in prop::collection::vec(any_step(), 0..150)) {
        steps.retain(|(_, _, command)| command.get("report").is_none());
        play(steps, |evening| {
            for team in Team::BOTH {
                let base = &evening.round().tally().sides[team].base;
                for card in &evening.game.rules().cards {
                    let count = |ids: Vec<&CardId>| ids.into_iter().filter(|id| **id == card.id).count() as u32;
                    let held = count(base.hands.values().map(|hand| &hand.card).collect());
                    let lost = count(base.losses.iter().map(|loss| &loss.card).collect());
                    assert_eq!(base.pool(card) + held + lost, card.count, "{}", card.id);
                }
            }
        });
    }

    #[test]
    fn a_stored_log_replays_to_the_live_state(steps in prop::collection::vec(any_step(), 0..150)) {
        // Looking at each step fills the caches that replay skips.
        let live = play(steps, |evening| _ = evening.game.totals());
        let stored: Vec<Entry> = serde_json::from_str(&json!(live.log).to_string()).unwrap();
        let replayed = Game::replay(&stored, live.game.words.clone()).unwrap();
        for role in Role::ALL {
            prop_assert_eq!(json!(View::of(&replayed, role, live.now)), live.view(role));
        }
        replayed.rounds().chain(live.game.rounds()).for_each(|round| _ = round.tally());
        prop_assert_eq!(replayed, live.game);
    }
}
