//! Whole rounds of Prisoners with a known truth. Jailers tap in whoever arrives, and referees type late.

use super::*;
use crate::rules::{Card, Ruling, SECOND};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Whereabouts {
    /// In the field from this time on.
    Free(Millis),
    /// Caught, and at the jail from this time on.
    Caught(Millis),
}

struct Round<'a> {
    rng: Rng,
    rules: &'a Rulebook,
    ground: &'a Ground,
    hands: Vec<&'a Card>,
    children: ByTeam<Vec<Whereabouts>>,
    outboxes: Outboxes,
    rescued: usize,
    /// The jailers have no phones, and the referees tell of every duel and rescue.
    referees_only: bool,
}

impl<'a> Round<'a> {
    /// The Flag and one Spy hang back, so that the round runs its time.
    fn play(seed: u64, rules: &'a Rulebook, ground: &'a Ground, referees_only: bool) -> Round<'a> {
        let copies = |card: &Card| (card.count - u32::from(card.capture.is_some())) as usize;
        let hands: Vec<&Card> = rules.cards.iter().flat_map(|card| vec![card; copies(card)]).take(13).collect();
        let children = Teams::TWO.by_team(|_| vec![Whereabouts::Free(0); hands.len()]);
        let mut round = Round {
            rng: Rng::with_seed(seed),
            rules,
            ground,
            hands,
            children,
            outboxes: Default::default(),
            rescued: 0,
            referees_only,
        };
        for team in Team::BOTH {
            let deals = round.hands.iter().enumerate().map(|(child, card)| (-SECOND, deal(&id(team, child), &card.id)));
            round.outboxes[phone(team)].extend(deals);
        }
        for now in (1..LENGTH / SECOND + 90).map(|second| second * SECOND) {
            for (team, child) in Team::BOTH.into_iter().flat_map(|team| (0..13).map(move |child| (team, child))) {
                if round.children[team][child] == Whereabouts::Caught(now) && !referees_only {
                    let captors = team.opponent();
                    round.outboxes[phone(captors)].push((now, hand_in(captors.id(), &round.hands[child].id)));
                }
            }
            let team = Team::BOTH[round.rng.usize(..2)];
            match round.rng.u32(..600) {
                _ if now >= LENGTH => {}
                0..24 => drop(round.duel(team, now)),
                24..27 => round.rescue(team, now + 500),
                _ => {}
            }
        }
        round
    }

    fn duel(&mut self, team: Team, now: Millis) -> Option<()> {
        let mut pick = |team: Team| {
            let is_out = |child: &usize| matches!(self.children[team][*child], Whereabouts::Free(from) if from <= now);
            Some((team, self.rng.choice((0..13).filter(is_out).collect::<Vec<_>>())?))
        };
        let sides = [pick(team)?, pick(team.opponent())?];
        let Ruling::Decided(outcome) = self.rules.duel(self.hands[sides[0].1], self.hands[sides[1].1]) else {
            return None;
        };
        let (loser, child) = sides[[outcome.tagger_loses(), outcome.tagged_loses()].iter().position(|loses| *loses)?];
        self.children[loser][child] = Whereabouts::Caught(now + self.rng.i64(self.ground.to_base.clone()) * SECOND);
        if self.rng.u32(..10) < 3 || self.referees_only {
            let by_name = self.rng.bool();
            let [tagger, tagged] = sides.map(|(team, child)| {
                json!({"team": team, "card": self.hands[child].id, "player": by_name.then(|| id(team, child))})
            });
            let typed = now + self.rng.i64(self.ground.typing.clone()) * SECOND;
            self.outboxes[self.rng.usize(2..5)]
                .push((typed, json!({"type": "tag", "tagger": tagger, "tagged": tagged})));
        }
        Some(())
    }

    /// Those who are still on their way to the jail stay caught.
    fn rescue(&mut self, team: Team, now: Millis) {
        let before = self.rescued;
        for child in
            self.children[team].iter_mut().filter(|child| matches!(child, Whereabouts::Caught(at) if *at < now))
        {
            *child = Whereabouts::Free(now + 20 * SECOND);
            self.rescued += 1;
        }
        let teller = if self.referees_only { 2 } else { phone(team.opponent()) };
        self.outboxes[teller].extend((self.rescued > before).then(|| (now, freed(team.id()))));
    }

    fn held_by(&self, team: Team) -> Cards {
        let mut held = Cards::new();
        for (card, child) in self.hands.iter().zip(&self.children[team.opponent()]) {
            if let Whereabouts::Caught(_) = child {
                *held.entry(card.id.clone()).or_default() += 1;
            }
        }
        held
    }
}

#[test]
fn a_round_with_rescues_is_exact_or_says_what_to_check() {
    let rules = Rulebook::built_in("prisoners").unwrap();
    let rounds = u64::from(seeded(100).cases);
    for (name, ground) in Ground::kinds() {
        let (mut exact, mut false_alarms, mut rescued) = (0, 0, 0);
        for seed in 0..rounds {
            let mut round = Round::play(seed, &rules, &ground, false);
            let evening = deliver(Teams::TWO, &rules, &mut round.outboxes, &mut round.rng, None);
            let is_exact =
                Team::BOTH.iter().all(|team| evening.round().score().hauls[*team].cards == round.held_by(*team));
            let listed = evening.listed();
            assert!(is_exact || listed.contains(&"after_rescue".into()), "{name}: {seed}: {listed:?}");
            exact += u64::from(is_exact);
            false_alarms += u64::from(is_exact && !listed.is_empty());
            rescued += round.rescued as u64;
        }
        println!(
            "jail, {name}: {exact} of {rounds} rounds exact, {rescued} rescued, {false_alarms} with a false alarm"
        );
        assert!(rescued > 5 * rounds && exact * 4 > rounds * 3 && false_alarms * 10 < rounds);
    }
}

#[test]
fn a_wrong_jail_is_always_an_estimate_and_a_count_is_exact() {
    let (rules, grounds) = (Rulebook::built_in("prisoners").unwrap(), Ground::kinds());
    for (name, referees_only) in [("jail with jailers", false), ("jail with referees only", true)] {
        let mut verdicts = Verdicts::default();
        for seed in 0..u64::from(seeded(45).cases) {
            let mut round = Round::play(seed, &rules, &grounds[seed as usize % grounds.len()].1, referees_only);
            let truth = Teams::TWO.by_team(|team| round.held_by(team));
            verdicts.add(&rules, &mut round.outboxes, &mut round.rng, &truth);
        }
        verdicts.check(name);
    }
}
