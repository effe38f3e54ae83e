//! Four witnesses, one score: a pure function of a round's standing reports and their times.

use foldhash::{HashMap, HashSet};

use super::haul::{Told, copies};
use super::jail;
use super::pairing::{pair, sightings};
use super::{Base, Cards, Claim, Count, Haul, Loss, Report, RoundScore, Terms};
use crate::rules::{ByTeam, Capture, CardId, CommandId, Moment, PlayerId, Role, Rulebook, Team};

/// A captured card that was brought to its captors' base.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandIn {
    pub card: CardId,
    pub at: Moment,
    pub by: Role,
    pub report: CommandId,
}

/// One team's side of a round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Side {
    pub base: Base,
    /// The cards that this team lost. With a jail, these and the pile are only the prisoners who are still held.
    pub losses: Vec<Loss>,
    /// The cards that this team took and handed in, in time order.
    pub pile: Vec<HandIn>,
    /// What this team took, going by its pile, the other base and the referees.
    pub told: Told,
    /// The same, as far as the deck holds it.
    pub reported: Haul,
    /// The first report that it took the flag.
    pub flag: Option<Report>,
    /// The latest count by an official, which replaces `reported`.
    pub count: Option<Report>,
    pub ready: bool,
    /// The report with which its captain gave up following the hands.
    pub stopped_tracking: Option<CommandId>,
    /// Players whom a referee saw lose their card, and who have not been back to base since.
    tagged_out: HashSet<PlayerId>,
}

impl Side {
    /// The card that a player holds, as far as anyone knows.
    pub fn card_of(&self, player: &PlayerId) -> Option<&CardId> {
        self.base.card_of(player).filter(|_| !self.tagged_out.contains(player))
    }

    /// What a count for this team comes to.
    pub fn haul_by(&self, count: &Count, terms: &Terms) -> Haul {
        Haul::new(&count.cards, count.unsorted, count.flag.unwrap_or(self.reported.flag), terms)
    }

    /// The cards on the pile that these senders put there.
    pub fn pile_from(&self, sender: impl Fn(Role) -> bool) -> Cards {
        count_each(self.pile.iter().filter(|hand_in| sender(hand_in.by)).map(|hand_in| &hand_in.card))
    }
}

fn count_each<'a>(cards: impl Iterator<Item = &'a CardId>) -> Cards {
    let mut counted = Cards::new();
    cards.for_each(|card| *counted.entry(card.clone()).or_default() += 1);
    counted
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub sides: ByTeam<Side>,
    pub score: RoundScore,
}

/// A flag or a card that ends the round, among what a team took.
#[derive(Debug, Clone, Copy)]
pub struct Prize<'a> {
    pub team: Team,
    /// `None` for the flag.
    pub card: Option<&'a CardId>,
    pub wins: bool,
    pub at: Moment,
}

impl Tally {
    /// `reports` are in time order.
    pub fn of(reports: &[Report], terms: &Terms) -> Tally {
        let mut sides = ByTeam::<Side>::default();
        for report in reports {
            note(&mut sides, report);
        }
        for team in Team::BOTH {
            let (base, mut seen) = (Base::replay(team, reports, terms), sightings(team, reports));
            jail::release(&base.rescues, &mut seen, &mut sides[team.opponent()].pile);
            let side = &mut sides[team];
            side.losses = pair(team, reports, seen, &base.losses, terms);
            if terms.rules.has_jail() {
                jail::count_each_prisoner_once(&mut side.losses, terms);
            }
            side.base = base;
            side.tagged_out = tagged_out(&side.base, &side.losses);
            let mut taken = count_each(side.losses.iter().map(|loss| &loss.card));
            let captors = &mut sides[team.opponent()];
            for (card, in_pile) in captors.pile_from(|_| true) {
                let lost = taken.entry(card).or_default();
                *lost = in_pile.max(*lost);
            }
            captors.reported = Haul::new(&taken, 0, captors.flag.is_some(), terms);
            captors.told.cards = taken;
        }
        let hauls = ByTeam::from_fn(|team| match sides[team].count.as_ref().and_then(Report::count) {
            _ if terms.started.is_none() => Haul::default(),
            Some(count) => sides[team].haul_by(count, terms),
            None => sides[team].reported.clone(),
        });
        let tally = Tally { sides, score: RoundScore::default() };
        Tally { score: tally.score_with(hauls, terms.rules), ..tally }
    }

    /// The cards of which the score has this team losing more than its base or the captors' pile tell of.
    pub(super) fn lost_on_tags_alone(&self, team: Team) -> Cards {
        let at_base = count_each(self.sides[team].base.losses.iter().map(|loss| &loss.card));
        let pile = self.sides[team.opponent()].pile_from(|_| true);
        let mut scored = self.score.hauls[team.opponent()].cards.clone();
        scored.retain(|card, scored| *scored > copies(&at_base, card).max(copies(&pile, card)));
        scored
    }

    /// The score if these were the hauls. Two outright wins at the same moment cancel out.
    pub fn score_with(&self, hauls: ByTeam<Haul>, rules: &Rulebook) -> RoundScore {
        let prizes = self.prizes(&hauls, rules);
        let won_at = |team| prizes.iter().find(|prize| prize.team == team && prize.wins).map(|prize| prize.at);
        let is_first = |team: &Team| won_at(*team).is_some_and(|own| won_at(team.opponent()).is_none_or(|at| own < at));
        RoundScore { outright: Team::BOTH.into_iter().find(is_first), hauls }
    }

    /// Earliest first. One that only a count tells of has no time of its own, so it comes last.
    pub fn prizes<'a>(&self, hauls: &ByTeam<Haul>, rules: &'a Rulebook) -> Vec<Prize<'a>> {
        const UNTIMED: Moment = Moment(i64::MAX);
        let mut prizes = Vec::new();
        for team in Team::BOTH {
            let (side, haul) = (&self.sides[team], &hauls[team]);
            if haul.flag {
                let at = side.flag.as_ref().map_or(UNTIMED, |flag| flag.at);
                prizes.push(Prize { team, card: None, wins: rules.flag_wins, at });
            }
            for (card, needed) in rules.cards.iter().filter_map(|card| Some((card, card.captures_to_end()?))) {
                if copies(&haul.cards, &card.id) < needed {
                    continue;
                }
                let lost = self.sides[team.opponent()].losses.iter().filter(|loss| loss.card == card.id);
                let piled = side.pile.iter().filter(|hand_in| hand_in.card == card.id);
                let last = needed as usize - 1;
                let told = [lost.map(|loss| loss.at).nth(last), piled.map(|hand_in| hand_in.at).nth(last)];
                let at = told.into_iter().flatten().min().unwrap_or(UNTIMED);
                prizes.push(Prize { team, card: Some(&card.id), wins: card.capture == Some(Capture::WinsRound), at });
            }
        }
        prizes.sort_by_key(|prize| prize.at);
        prizes
    }

    /// The reports that tell of a flag taken, or of a capture that ends the round. Where it takes all of a card, that
    /// is the last of them.
    pub fn enders<'a>(&'a self, reports: &'a [Report], rules: &'a Rulebook) -> impl Iterator<Item = &'a CommandId> {
        let piles = Team::BOTH.map(|team| ending_it(&self.sides[team].pile, |hand_in| &hand_in.card, rules));
        let piled: HashSet<_> = piles.into_iter().flatten().map(|hand_in| &hand_in.report).collect();
        let direct = reports.iter().filter(move |report| match &report.claim {
            Claim::HandIn { .. } => piled.contains(&report.id),
            claim => matches!(claim, Claim::Flag { .. }),
        });
        let losses = Team::BOTH.map(|team| ending_it(&self.sides[team].losses, |loss| &loss.card, rules));
        let captures = losses.into_iter().flatten();
        direct.map(|report| &report.id).chain(captures.flat_map(|loss| loss.tag.iter().chain(&loss.base)))
    }
}

/// Those of one witness's captures, in time order, that come once enough of their card have been taken.
fn ending_it<'a, T>(captures: &'a [T], card_of: fn(&T) -> &CardId, rules: &'a Rulebook) -> impl Iterator<Item = &'a T> {
    let prizes = rules.cards.iter().filter_map(|card| Some((&card.id, card.captures_to_end()?)));
    let mut wanted: HashMap<_, _> = prizes.collect();
    captures.iter().filter(move |capture| {
        wanted.get_mut(card_of(capture)).is_some_and(|left| {
            *left = left.saturating_sub(1);
            *left == 0
        })
    })
}

fn note(sides: &mut ByTeam<Side>, report: &Report) {
    match &report.claim {
        Claim::Ready { team } => sides[*team].ready = true,
        Claim::StopTracking { team } => sides[*team].stopped_tracking = Some(report.id.clone()),
        Claim::Flag { team } => {
            sides[*team].flag.get_or_insert_with(|| report.clone());
            sides[*team].told.flags += 1;
        }
        Claim::HandIn { team, card } => {
            let Report { id, at, by, .. } = report;
            sides[*team].pile.push(HandIn { card: card.clone(), at: *at, by: *by, report: id.clone() });
        }
        Claim::Count { team, .. } if report.by.is_official() => sides[*team].count = Some(report.clone()),
        _ => {}
    }
}

fn tagged_out(base: &Base, losses: &[Loss]) -> HashSet<PlayerId> {
    let unpaired = losses.iter().filter(|loss| loss.base.is_none());
    unpaired
        .filter_map(|loss| loss.player.clone().filter(|id| base.hands.get(id).is_some_and(|hand| hand.since < loss.at)))
        .collect()
}
