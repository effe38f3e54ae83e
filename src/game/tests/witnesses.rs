//! A simulated round with a known truth, reported by phones that deliver in any order.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::rules::{ByTeam, Card, MINUTE, Ruling};

/// A meeting in the woods or a trip to base, after a wait.
#[derive(Debug, Clone)]
struct Happening {
    wait: Millis,
    is_duel: bool,
    team: Team,
    players: [usize; 2],
    new_card: Index,
    /// Which referee saw it, how late they typed, and whether they knew each player.
    seen: Option<(usize, Millis, [bool; 2])>,
}

fn happenings() -> impl Strategy<Value = Vec<Happening>> {
    let seen = prop::option::of((0..2_usize, 0..100_000_i64, any::<[bool; 2]>()));
    let parts = (1..9000_i64, any::<bool>(), any::<bool>(), [0..6_usize, 0..6], any::<Index>(), seen);
    let happening = parts.prop_map(|(wait, is_duel, red, players, new_card, seen)| Happening {
        wait,
        is_duel,
        team: Team::BOTH[usize::from(red)],
        players,
        new_card,
        seen,
    });
    prop::collection::vec(happening, 0..90)
}

const PHONES: [Role; 4] = [RED, BLUE, REFEREE, REFEREE];

struct Truth {
    points: ByTeam<i64>,
    /// Each phone's reports, with the times after the start at which they were pressed.
    outboxes: [Vec<(Millis, Value)>; 4],
}

fn simulate(happenings: &[Happening]) -> Truth {
    let rules = Rulebook::default();
    let id = |team: Team, n: usize| format!("{}{n}", &team.id()[..1]);
    let base = |team| usize::from(team == Team::Blue);
    let deck = rules.cards.iter().filter(|card| !card.required && card.unlock.is_none());
    let deck: Vec<&Card> = deck.flat_map(|card| vec![card; card.count as usize]).collect();
    let mut pools = crate::rules::Teams::TWO.by_team(|_| deck.clone());
    let mut hands = ByTeam::<[Option<&Card>; 6]>::default();
    // Players whose base thinks that they hold a card which they have lost.
    let mut unreported = ByTeam::<[bool; 6]>::default();
    let mut truth = Truth { points: ByTeam::default(), outboxes: Default::default() };
    let mut now = 0;

    for Happening { wait, is_duel, team, players: [own, other], new_card, seen } in happenings.iter().cloned() {
        now += wait;
        let sides = [(team, own), (team.opponent(), other)];
        if let (true, [Some(tagger), Some(tagged)]) = (is_duel, sides.map(|(team, n)| hands[team][n])) {
            let Ruling::Decided(outcome) = rules.duel(tagger, tagged) else { continue };
            for ((team, n), loses) in sides.into_iter().zip([outcome.tagger_loses(), outcome.tagged_loses()]) {
                if let Some(card) = hands[team][n].take_if(|_| loses) {
                    truth.points[team.opponent()] += card.points;
                    unreported[team][n] = true;
                }
            }
            if let Some((referee, lag, known)) = seen {
                let side = |at: usize, card: &Card| {
                    let (team, n) = sides[at];
                    json!({"team": team, "card": card.id, "player": known[at].then(|| id(team, n))})
                };
                let report = json!({"type": "tag", "tagger": side(0, tagger), "tagged": side(1, tagged)});
                truth.outboxes[2 + referee].push((now + lag, report));
            }
        } else if !pools[team].is_empty() {
            let place = new_card.index(pools[team].len());
            let card = pools[team].swap_remove(place);
            let returned = hands[team][own].replace(card);
            pools[team].extend(returned);
            unreported[team][own] = false;
            let report = if returned.is_some() { swap } else { deal };
            truth.outboxes[base(team)].push((now, report(&id(team, own), &card.id)));
        }
    }
    for team in Team::BOTH {
        let empty_handed = (0..6).filter(|&n| unreported[team][n]);
        truth.outboxes[base(team)].extend(empty_handed.map(|n| (now + 1, lost(&id(team, n)))));
    }
    truth.outboxes.iter_mut().for_each(|outbox| outbox.sort_by_key(|(at, _)| *at));
    truth
}

/// Delivers the outboxes after the whistle, each in order, taking turns as `turns` says and then in order.
fn deliver(outboxes: &[Vec<(Millis, Value)>], turns: &[Index], mut check: impl FnMut(&Evening)) -> Evening {
    let mut evening = Evening::new();
    evening.lead(&["start_round"]);
    let start = evening.round().clock().started.unwrap();
    evening.wait(20 * MINUTE);
    let mut queues: Vec<VecDeque<_>> = outboxes.iter().map(|outbox| outbox.iter().enumerate().collect()).collect();
    for turn in 0.. {
        let busy: Vec<usize> = (0..queues.len()).filter(|&phone| !queues[phone].is_empty()).collect();
        let Some(&first) = busy.first() else { break };
        let phone = turns.get(turn).map_or(first, |index| *index.get(&busy));
        let (n, (pressed, report)) = queues[phone].pop_front().unwrap();
        // Whole milliseconds apart, so that each report lands exactly when it was pressed.
        evening.now = start + (20 * MINUTE + 1 + turn as Millis);
        let report = aged(evening.now - start - pressed, from_phone(&phone.to_string(), report.clone()));
        evening.ok(PHONES[phone], named(&format!("{phone}-{n}"), report));
        check(&evening);
    }
    evening
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_round_is_never_over_scored_and_is_exact_once_the_bases_have_reported(
        happenings in happenings(),
        turns in prop::collection::vec(any::<Index>(), 120),
    ) {
        let Truth { points, outboxes } = simulate(&happenings);
        let evening = deliver(&outboxes, &turns, |evening| {
            let (red, blue) = evening.totals();
            assert!(red <= points[Team::Red] && blue <= points[Team::Blue]);
        });
        prop_assert_eq!(evening.game.totals(), points);
        prop_assert_eq!(deliver(&outboxes[..2], &turns, |_| {}).game.totals(), points);
    }

    /// With the bases' last reports missing, so that the score depends on how tags are paired.
    #[test]
    fn delivery_order_never_changes_the_score(
        happenings in happenings(),
        cut in any::<[Index; 2]>(),
        turns in prop::collection::vec(any::<Index>(), 120),
    ) {
        let mut outboxes = simulate(&happenings).outboxes;
        for (outbox, cut) in outboxes.iter_mut().zip(cut) {
            outbox.truncate(cut.index(outbox.len() + 1));
        }
        let [shuffled, in_order] = [&turns[..], &[]].map(|turns| deliver(&outboxes, turns, |_| {}));
        prop_assert_eq!(shuffled.round().tally(), in_order.round().tally());
    }
}
