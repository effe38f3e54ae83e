//! Whatever is sent, in whatever order, these hold.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;
use crate::rules::OnLoss;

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
        1 => team().prop_map(freed),
        1 => (select(vec!["pause", "resume", "end_round"]), 1..200_000_i64).prop_map(|(kind, age)| aged(age, json!({"type": kind}))),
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

/// Runs `test` on 64 seeded evenings. It gives the number of times that it saw each of some things happen, and a
/// property proves nothing unless they all did.
fn on_many_evenings<const N: usize>(test: impl Fn(Vec<(Millis, Role, Value)>) -> [usize; N]) {
    let seen = Cell::new([0; N]);
    let outcome = TestRunner::new(seeded(64)).run(&prop::collection::vec(any_step(), 0..150), |steps| {
        let (before, more) = (seen.get(), test(steps));
        seen.set(std::array::from_fn(|place| before[place] + more[place]));
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.get().iter().all(|times| *times >= 5), "{:?}", seen.get());
}

/// Corrections are left out: after one, the bases may have dealt a card that they did not have.
#[test]
fn every_card_is_in_the_pool_in_a_hand_or_lost() {
    on_many_evenings(|mut steps| {
        steps.retain(|(_, _, command)| command.get("report").is_none());
        let [mut hands, mut losses] = [0, 0];
        play(steps, |evening| {
            for base in evening.round().tally().sides.values().map(|side| &side.base) {
                (hands, losses) = (hands.max(base.hands.len()), losses.max(base.losses.len()));
                for card in &evening.game.rules().cards {
                    let held = base.hands.values().filter(|hand| hand.card == card.id).count();
                    let lost = base.losses.iter().filter(|loss| loss.card == card.id).count();
                    assert_eq!(base.pool(card) as usize + held + lost, card.count as usize, "{}", card.id);
                }
            }
        });
        [hands, losses]
    });
}

#[test]
fn a_stored_log_replays_to_the_live_state() {
    on_many_evenings(|steps| {
        let rules = Rulebook { on_loss: [OnLoss::NewCard, OnLoss::Jail][steps.len() % 2], ..Rulebook::default() };
        let (mut live, mut dated_back, mut gaps) = (Evening::with(rules), 0, 0);
        for (wait, role, command) in steps {
            // Now and then the server is away, for up to half an hour.
            let gap = (wait % 9 == 0).then_some(wait * 20);
            if let Some(entry) = gap.and_then(|gap| after_gap(&live.game, live.now.max(live.game.latest), Some(gap))) {
                live.record(entry.into());
                gaps += 1;
            }
            live.wait(gap.unwrap_or(wait));
            let has_waited = command.get("age_ms").is_some();
            dated_back += usize::from(live.send(role, from_phone(role.id(), command)).is_ok() && has_waited);
            // Looking at each step fills the caches that replay skips.
            live.game.totals();
        }
        let stored: Vec<Entry> = serde_json::from_str(&json!(live.log).to_string()).unwrap();
        let replayed = Game::replay(&stored, live.game.words.clone()).unwrap();
        for role in Role::all(Teams::TWO) {
            assert_eq!(json!(View::of(&replayed, role, live.now)), live.view(role));
        }
        assert_eq!(replayed, live.game);
        let rescues =
            replayed.rounds().flat_map(|round| round.tally().sides.values()).map(|side| side.base.rescues.len());
        [dated_back, gaps, rescues.sum(), replayed.rounds().filter(|round| round.confirmed.is_some()).count()]
    });
}
