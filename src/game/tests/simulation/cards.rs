//! Rounds in which cards or lives change hands, played by honest people who type late and miss taps.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::*;
use crate::rules::{Card, CardId, Ruling, SECOND};

/// How the captains keep their bases.
struct Habits {
    name: &'static str,
    /// Out of 100.
    missed_deals: u32,
    missed_hand_ins: u32,
    /// Blue goes by its pile alone, and Red by name.
    mixed_ways: bool,
}

const CAREFUL: Habits = Habits { name: "miss nothing", missed_deals: 0, missed_hand_ins: 0, mixed_ways: false };
const CARELESS: [Habits; 3] = [
    Habits { name: "miss one deal in ten", missed_deals: 10, ..CAREFUL },
    Habits { name: "miss one deal and one hand-in in ten", missed_deals: 10, missed_hand_ins: 10, ..CAREFUL },
    Habits { name: "go by name against a pile", missed_hand_ins: 70, mixed_ways: true, ..CAREFUL },
];

#[derive(Clone, Default)]
struct Child<'a> {
    card: Option<&'a Card>,
    trophies: Vec<CardId>,
    /// When they reach their base, if they are on their way.
    at_base: Option<Millis>,
    /// When they are back in the field.
    out_from: Millis,
    /// With lives: how many they have lost that their base has not heard of, and how many in all.
    lives_untold: u32,
    lives_lost: u32,
    /// Their base thinks that they hold a card which they have lost.
    unreported: bool,
}

struct Round<'a> {
    rng: Rng,
    teams: Teams,
    rules: &'a Rulebook,
    ground: &'a Ground,
    habits: &'a Habits,
    pools: ByTeam<Vec<&'a Card>>,
    children: ByTeam<Vec<Child<'a>>>,
    keeps_pile: ByTeam<bool>,
    taken: ByTeam<Cards>,
    /// Who took each flag, by its owners and its number.
    flags: BTreeMap<(Team, u32), Team>,
    outboxes: Outboxes,
}

impl<'a> Round<'a> {
    fn play(seed: u64, teams: Teams, rules: &'a Rulebook, ground: &'a Ground, habits: &'a Habits) -> Round<'a> {
        let mut rng = Rng::with_seed(seed);
        let deck = rules.cards.iter().filter(|card| !card.required && card.unlock.is_none());
        let deck: Vec<&Card> = deck.flat_map(|card| vec![card; card.count as usize]).collect();
        let mut round = Round {
            // With more than two teams, no base's losses score for another.
            keeps_pile: teams.by_team(|_| teams != Teams::TWO || habits.missed_hand_ins > 0 || rng.bool()),
            rng,
            teams,
            rules,
            ground,
            habits,
            pools: teams.by_team(|_| deck.clone()),
            children: teams.by_team(|_| vec![Child::default(); A_SIDE]),
            taken: teams.by_team(|_| Cards::new()),
            flags: BTreeMap::new(),
            outboxes: Default::default(),
        };
        if habits.mixed_ways {
            round.outboxes[phone(Team::Blue)].push((-40 * SECOND, json!({"type": "stop_tracking", "team": "blue"})));
        }
        let everyone = || teams.iter().flat_map(|team| (0..A_SIDE).map(move |child| (team, child)));
        everyone().for_each(|(team, child)| round.visit_base(team, child, -30 * SECOND));
        for now in (1..LENGTH / SECOND).map(|second| second * SECOND) {
            for (team, child) in everyone() {
                if round.children[team][child].at_base == Some(now) {
                    round.visit_base(team, child, now);
                }
            }
            match round.rng.u32(..100) {
                0..4 => drop(round.duel(now)),
                4 => {
                    let team = teams.any(&mut round.rng);
                    round.pick(team, now).into_iter().for_each(|child| round.walk_back(team, child, now));
                }
                5 if !rules.flag_ends_round && round.rng.u32(..3) == 0 => round.raid(now),
                _ => {}
            }
        }
        for (team, child) in everyone() {
            let now = LENGTH + round.seconds(&ground.to_base);
            round.hand_in(team, child, now);
            if round.children[team][child].unreported {
                round.at_base(team, now, lost(&id(team, child)));
            }
        }
        for team in teams.iter() {
            let flags = (!rules.flag_ends_round).then(|| round.flags_of(team));
            let count = json!({"type": "count", "team": team, "cards": round.taken[team], "flags": flags});
            round.at_base(team, LENGTH + 100 * SECOND, count);
        }
        round
    }

    fn flags_of(&self, team: Team) -> u32 {
        self.flags.values().filter(|taker| **taker == team).count() as u32
    }

    /// One or two people report a flag that is still there to take.
    fn raid(&mut self, now: Millis) {
        let (team, number) = (self.teams.any(&mut self.rng), self.rng.u32(1..=self.rules.flags));
        let owners = self.teams.any_opponent(team, &mut self.rng);
        if let Entry::Vacant(untaken) = self.flags.entry((owners, number)) {
            untaken.insert(team);
            for phone in 2..self.rng.usize(3..5) {
                let report = with(flag_from(team.id(), owners.id()), json!({"number": number}));
                let typed = now + self.seconds(&self.ground.typing);
                self.outboxes[phone].push((typed, report));
            }
        }
    }

    fn seconds(&mut self, range: &Range<Millis>) -> Millis {
        self.rng.i64(range.clone()) * SECOND
    }

    fn at_base(&mut self, team: Team, now: Millis, report: Value) {
        let goes_by_pile = self.habits.mixed_ways && team == Team::Blue;
        let missed = match report["type"].as_str().unwrap() {
            "count" => 0,
            "hand_in" if goes_by_pile => 0,
            "hand_in" => self.habits.missed_hand_ins,
            _ if goes_by_pile => 100,
            _ => self.habits.missed_deals,
        };
        if missed == 0 || self.rng.u32(..100) >= missed {
            self.outboxes[phone(team)].push((now, report));
        }
    }

    fn pick(&mut self, team: Team, now: Millis) -> Option<usize> {
        let is_out = |child: &Child| child.card.is_some() && child.at_base.is_none() && child.out_from <= now;
        self.rng.choice((0..A_SIDE).filter(|&child| is_out(&self.children[team][child])).collect::<Vec<_>>())
    }

    fn walk_back(&mut self, team: Team, child: usize, now: Millis) {
        self.children[team][child].at_base = Some(now + self.seconds(&self.ground.to_base));
    }

    /// They hand in what they took, and own up to the lives that they lost.
    fn hand_in(&mut self, team: Team, child: usize, now: Millis) {
        for _ in 0..std::mem::take(&mut self.children[team][child].lives_untold) {
            self.at_base(team, now, lost(&id(team, child)));
        }
        for card in std::mem::take(&mut self.children[team][child].trophies) {
            if self.keeps_pile[team] {
                self.at_base(team, now, hand_in(team.id(), &card));
            }
        }
    }

    fn visit_base(&mut self, team: Team, child: usize, now: Millis) {
        self.hand_in(team, child, now);
        let out_from = now + self.seconds(&self.ground.to_base);
        (self.children[team][child].at_base, self.children[team][child].out_from) = (None, out_from);
        if self.pools[team].is_empty() || (self.rules.has_lives() && now > 0) {
            return;
        }
        let place = self.rng.usize(..self.pools[team].len());
        let card = self.pools[team].swap_remove(place);
        let returned = self.children[team][child].card.replace(card);
        self.children[team][child].unreported = false;
        self.pools[team].extend(returned);
        self.at_base(team, now, (if returned.is_some() { swap } else { deal })(&id(team, child), &card.id));
    }

    fn duel(&mut self, now: Millis) -> Option<()> {
        let team = self.teams.any(&mut self.rng);
        let other = self.teams.any_opponent(team, &mut self.rng);
        let sides = [(team, self.pick(team, now)?), (other, self.pick(other, now)?)];
        let [Some(tagger), Some(tagged)] = sides.map(|(team, child)| self.children[team][child].card) else {
            return None;
        };
        let Ruling::Decided(outcome) = self.rules.duel(tagger, tagged) else { return None };
        for (place, loses) in [outcome.tagger_loses(), outcome.tagged_loses()].into_iter().enumerate() {
            let ((team, child), (captors, captor)) = (sides[place], sides[1 - place]);
            let Some(card) = self.children[team][child].card.filter(|_| loses) else { continue };
            *self.taken[captors].entry(card.id.clone()).or_default() += 1;
            self.children[captors][captor].trophies.push(card.id.clone());
            let loser = &mut self.children[team][child];
            if self.rules.has_lives() {
                (loser.lives_untold, loser.lives_lost) = (loser.lives_untold + 1, loser.lives_lost + 1);
            } else {
                loser.unreported = true;
            }
            if !self.rules.has_lives() || loser.lives_lost == card.lives {
                loser.card = None;
                self.walk_back(team, child, now);
            }
        }
        if self.rng.u32(..10) < 3 {
            let by_name = self.rng.bool();
            let side = |(team, child), card: &Card| json!({"team": team, "card": card.id, "player": by_name.then(|| id(team, child))});
            let report = json!({"type": "tag", "tagger": side(sides[0], tagger), "tagged": side(sides[1], tagged)});
            let typed = now + self.seconds(&self.ground.typing);
            self.outboxes[self.rng.usize(2..5)].push((typed, report));
        }
        Some(())
    }
}

#[test]
fn honest_rounds_are_exact_and_seldom_raise_an_alarm() {
    let rules = Rulebook::default();
    let rounds = u64::from(seeded(100).cases);
    let ways = TEAM_COUNTS.into_iter().flat_map(|count| Ground::kinds().map(|kind| (Teams::of(count), kind)));
    for (teams, (place, ground)) in ways {
        let name = format!("{} teams in the {place}", teams.count());
        let (mut alarms, mut captures) = (0, 0);
        for seed in 0..rounds {
            let mut round = Round::play(seed, teams, &rules, &ground, &CAREFUL);
            let evening = deliver(teams, &rules, &mut round.outboxes, &mut round.rng, None);
            assert_eq!(
                teams.by_team(|team| evening.round().score().hauls[team].cards.clone()),
                round.taken,
                "{name}: {seed}"
            );
            alarms += u64::from(review_list(&evening.game).next().is_some());
            captures += round.taken.values().flat_map(Cards::values).sum::<u32>();
        }
        println!("{name}: {rounds} rounds exact, {captures} captures, {alarms} rounds with a false alarm");
        assert!(captures as u64 > 20 * rounds && alarms * 20 < rounds);
    }
}

#[test]
fn honest_rounds_with_lives_and_several_flags_are_exact() {
    let life_points = Rulebook::built_in("life-points").unwrap();
    let rules = Rulebook { flags: 5, flag_points: Some(4), flag_wins: false, flag_ends_round: false, ..life_points };
    let (grounds, rounds) = (Ground::kinds(), u64::from(seeded(40).cases));
    for teams in TEAM_COUNTS.map(Teams::of) {
        let (mut lives, mut flags) = (0, 0);
        for seed in 0..rounds {
            let mut round = Round::play(seed, teams, &rules, &grounds[seed as usize % grounds.len()].1, &CAREFUL);
            let evening = deliver(teams, &rules, &mut round.outboxes, &mut round.rng, None);
            let hauls = evening.round().score().hauls.map(|haul| (haul.cards.clone(), haul.flags_taken()));
            assert_eq!(
                hauls,
                teams.by_team(|team| (round.taken[team].clone(), round.flags_of(team))),
                "{teams:?}: {seed}"
            );
            lives += round.taken.values().flat_map(Cards::values).sum::<u32>();
            flags += round.flags.len() as u64;
        }
        println!("{} teams: {rounds} rounds exact, with {lives} lives and {flags} flags", teams.count());
        assert!(u64::from(lives) > 15 * rounds && flags > rounds);
    }
}

#[test]
fn with_missed_taps_a_wrong_score_is_always_an_estimate_and_a_count_is_exact() {
    let (rules, grounds) = (Rulebook::default(), Ground::kinds());
    // With more than two teams, a missed deal cannot change the score.
    let ways = [(2, 0), (2, 1), (2, 2), (3, 1), (6, 1), (6, 2)];
    for (teams, habits) in ways.map(|(count, habits)| (Teams::of(count), &CARELESS[habits])) {
        let mut verdicts = Verdicts::default();
        for seed in 0..u64::from(seeded(30).cases) {
            let mut round = Round::play(seed, teams, &rules, &grounds[seed as usize % grounds.len()].1, habits);
            verdicts.add(&rules, &mut round.outboxes, &mut round.rng, &round.taken);
        }
        verdicts.check(&format!("{} teams that {}", teams.count(), habits.name));
    }
}
