//! Makes one score from what the bases, the referees, the piles and the counts say. It is a pure function of a round's
//! standing reports and their times.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::haul::copies;
use super::jail;
use super::pairing::{HandIn, Sighting, pair, sightings};
use super::{Base, Cards, Claim, Count, Haul, Loss, Report, RoundScore, Terms};
use crate::rules::{
    ByTeam, Capture, Card, CardId, CommandId, Moment, PlayerId, Role, Rulebook, TYPING_LAG, Team, Teams,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EndedBy {
    Time,
    Flag,
    Capture,
    Leader,
}

/// One team's side of a round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Side {
    pub base: Base,
    /// The cards that this team lost. With a jail, these and the pile are only the prisoners who are still held.
    pub losses: Vec<Loss>,
    /// The cards that this team took and handed in, in time order.
    pub pile: Vec<HandIn>,
    /// What this team took, going by its pile and the others' losses, as far as the decks hold it.
    pub reported: Haul,
    /// For each flag that it took, the first report that says so.
    pub flags: Vec<Report>,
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
        Haul::new(&count.cards, count.unsorted, count.flags_taken().unwrap_or(self.reported.flags_taken()), terms)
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

impl Prize<'_> {
    pub fn ends_it_by(&self) -> EndedBy {
        if self.card.is_some() { EndedBy::Capture } else { EndedBy::Flag }
    }
}

impl Tally {
    /// `reports` are in time order.
    pub fn of(reports: &[Report], terms: &Terms) -> Tally {
        let mut sides = terms.teams.by_team(|_| Side::default());
        for report in reports {
            note(&mut sides, report);
        }
        for (team, report) in first_of_each_flag(reports, terms) {
            sides[team].flags.push(report.clone());
        }
        for team in terms.teams.iter() {
            let (base, mut seen) = (Base::replay(team, reports, terms), sightings(team, reports));
            jail::release(&base.rescues, &mut seen, &mut sides[team.opponent()].pile);
            let side = &mut sides[team];
            if !terms.rules.has_lives() {
                side.tagged_out = tagged_out(&base, &seen);
            }
            side.losses = pair(team, reports, seen, &base, terms);
            if terms.rules.has_jail() {
                jail::count_each_prisoner_once(&mut side.losses, terms);
            }
            side.base = base;
        }
        let mut tally = Tally { sides, score: RoundScore::default() };
        for team in terms.teams.iter() {
            let mut taken = tally.cards_taken_by(team);
            let captors = &mut tally.sides[team];
            for (card, in_pile) in captors.pile_from(|_| true) {
                let lost = taken.entry(card).or_default();
                *lost = in_pile.max(*lost);
            }
            captors.reported = Haul::new(&taken, 0, captors.flags.len() as u32, terms);
        }
        let hauls = tally.sides.map(|side| match side.count.as_ref().and_then(Report::count) {
            _ if terms.started.is_none() => Haul::default(),
            Some(count) => side.haul_by(count, terms),
            None => side.reported.clone(),
        });
        Tally { score: tally.score_with(hauls, terms.rules), ..tally }
    }

    /// The other teams' losses that this team is known to have taken, in time order.
    pub fn taken_by(&self, team: Team) -> impl Iterator<Item = &Loss> + use<'_> {
        let losses = self.sides.values().flat_map(|side| &side.losses);
        let mut taken: Vec<&Loss> = losses.filter(|loss| loss.captors == Some(team)).collect();
        taken.sort_by_key(|loss| loss.at);
        taken.into_iter()
    }

    pub fn cards_taken_by(&self, team: Team) -> Cards {
        count_each(self.taken_by(team).map(|loss| &loss.card))
    }

    /// Each loss that ends the round although nobody has said who took the card, with the team that lost it.
    pub fn unclaimed_prizes(&self, rules: &Rulebook) -> impl Iterator<Item = (Team, &Loss)> {
        let losses =
            self.sides.teams().iter().flat_map(|team| self.sides[team].losses.iter().map(move |loss| (team, loss)));
        losses.filter(|(_, loss)| {
            loss.captors.is_none()
                && rules
                    .card(&loss.card)
                    .is_some_and(|card| card.captures_to_end() == Some(1) && (card.lives == 1 || loss.is_last_life))
        })
    }

    /// The cards of which the score has this team taking more than its pile or the losers' base tell of.
    pub(super) fn taken_on_tags_alone(&self, team: Team) -> Cards {
        let losers = self.sides.teams().sole_opponent(team).into_iter();
        let at_base = count_each(losers.flat_map(|losers| &self.sides[losers].base.losses).map(|loss| &loss.card));
        let pile = self.sides[team].pile_from(|_| true);
        let mut scored = self.score.hauls[team].cards.clone();
        scored.retain(|card, scored| *scored > copies(&at_base, card).max(copies(&pile, card)));
        scored
    }

    /// The score if these were the hauls. Two outright wins at the same moment cancel out.
    pub fn score_with(&self, hauls: ByTeam<Haul>, rules: &Rulebook) -> RoundScore {
        let prizes = self.prizes(&hauls, rules);
        let won_at = |team| prizes.iter().find(|prize| prize.team == team && prize.wins).map(|prize| prize.at);
        let teams = self.sides.teams();
        let is_first = |team: &Team| {
            won_at(*team).is_some_and(|own| teams.other_than(*team).filter_map(won_at).all(|at| own < at))
        };
        RoundScore { outright: teams.iter().find(is_first), hauls }
    }

    /// Earliest first. One that only a count tells of has no time of its own, so it comes last.
    pub fn prizes<'a>(&self, hauls: &ByTeam<Haul>, rules: &'a Rulebook) -> Vec<Prize<'a>> {
        const UNTIMED: Moment = Moment(i64::MAX);
        let (mut prizes, teams) = (Vec::new(), self.sides.teams());
        for team in teams.iter() {
            let (side, haul) = (&self.sides[team], &hauls[team]);
            if haul.flag && rules.flag_ends_round {
                let at = side.flags.first().map_or(UNTIMED, |flag| flag.at);
                prizes.push(Prize { team, card: None, wins: rules.flag_wins, at });
            }
            for (card, needed) in rules.cards.iter().filter_map(|card| Some((card, card.enough_to_end(teams)?))) {
                let last_life = self.last_lives(team, card).next().map(|loss| loss.at);
                if copies(&haul.cards, &card.id) < last_life.map_or(needed, |_| 1) {
                    continue;
                }
                let lost = self.taken_by(team).filter(|loss| loss.card == card.id);
                let piled = side.pile.iter().filter(|hand_in| hand_in.card == card.id);
                let last = needed as usize - 1;
                let told = [lost.map(|loss| loss.at).nth(last), piled.map(|hand_in| hand_in.at).nth(last), last_life];
                let at = told.into_iter().flatten().min().unwrap_or(UNTIMED);
                prizes.push(Prize { team, card: Some(&card.id), wins: card.capture == Some(Capture::WinsRound), at });
            }
        }
        prizes.sort_by_key(|prize| prize.at);
        prizes
    }

    /// The last lives of a card that this team took, where its pile could not tell of them.
    fn last_lives<'a>(&'a self, team: Team, card: &'a Card) -> impl Iterator<Item = &'a Loss> {
        let taken = card.hides_last_life(self.sides.teams()).then(|| self.taken_by(team));
        taken.into_iter().flatten().filter(|loss| loss.is_last_life && loss.card == card.id)
    }

    /// The flags and captures in the reports that end the round, earliest first, whatever the counts say.
    pub fn reported_prizes<'a>(&self, rules: &'a Rulebook) -> Vec<Prize<'a>> {
        self.prizes(&self.sides.map(|side| side.reported.clone()), rules)
    }

    pub fn first_ending(&self, rules: &Rulebook) -> Option<(Moment, EndedBy)> {
        let claimed = self.reported_prizes(rules).first().map(|prize| (prize.at, prize.ends_it_by()));
        let unclaimed = self.unclaimed_prizes(rules).map(|(_, loss)| (loss.at, EndedBy::Capture));
        claimed.into_iter().chain(unclaimed).min_by_key(|(at, _)| *at)
    }

    /// Each report that tells of a capture by this team which ends the round, with its card. Where it takes all of a
    /// card, that is the last of them.
    pub fn ending_captures<'a>(
        &'a self,
        team: Team,
        rules: &'a Rulebook,
    ) -> impl Iterator<Item = (&'a CardId, &'a CommandId)> {
        let piled = ending_it(self.sides[team].pile.iter(), |hand_in| &hand_in.card, rules, self.sides.teams());
        let lost = ending_it(self.taken_by(team), |loss| &loss.card, rules, self.sides.teams());
        let lost = lost.chain(rules.cards.iter().flat_map(move |card| self.last_lives(team, card)));
        let told = lost.flat_map(|loss| loss.tag.iter().chain(&loss.base).map(|report| (&loss.card, report)));
        piled.map(|hand_in| (&hand_in.card, &hand_in.report)).chain(told)
    }

    /// The reports that tell of a flag taken, or of a capture that ends the round.
    pub fn enders<'a>(&'a self, reports: &'a [Report], rules: &'a Rulebook) -> impl Iterator<Item = &'a CommandId> {
        let flags = reports.iter().filter(|report| rules.flag_ends_round && matches!(report.claim, Claim::Flag { .. }));
        let captures = self.sides.teams().iter().flat_map(|team| self.ending_captures(team, rules));
        let unclaimed = self.unclaimed_prizes(rules).flat_map(|(_, loss)| &loss.base);
        flags.map(|flag| &flag.id).chain(captures.map(|(_, report)| report)).chain(unclaimed)
    }

    /// How many of a card a team is reported to have taken after a moment.
    pub fn taken_after(&self, team: Team, card: &CardId, moment: Moment) -> u32 {
        let lost = self.taken_by(team).filter(|loss| loss.card == *card && loss.at > moment);
        let piled = self.sides[team].pile.iter().filter(|hand_in| hand_in.card == *card && hand_in.at > moment);
        lost.count().max(piled.count()) as u32
    }

    /// Whether a report tells only of ordinary cards that officials have counted, so that it cannot change the score.
    pub fn counts_cover(&self, report: &Report, rules: &Rulebook) -> bool {
        // A base's report scores for nobody where there is no telling who took the card.
        let opponent = |team: &Team| self.sides.teams().sole_opponent(*team);
        let covers = |captors: Option<Team>, card: Option<&CardId>| {
            captors.is_none_or(|captors| self.sides[captors].count.is_some())
                && !card.is_some_and(|card| rules.ends_round(card))
        };
        match &report.claim {
            Claim::Lost { team, player } => covers(opponent(team), self.sides[*team].base.card_of(player)),
            Claim::Deal { team, .. }
            | Claim::Swap { team, .. }
            | Claim::PassCard { team, .. }
            | Claim::Freed { team, .. } => covers(opponent(team), None),
            Claim::HandIn { team, card } => covers(Some(*team), Some(card)),
            Claim::Tag { .. } => {
                let mut captures = report.claim.captures().peekable();
                captures.peek().is_some() && captures.all(|(captors, side)| covers(Some(captors), Some(&side.card)))
            }
            _ => false,
        }
    }
}

/// Those of one witness's captures, in time order, that come once enough of their card have been taken.
fn ending_it<'a, T: 'a>(
    captures: impl Iterator<Item = &'a T>,
    card_of: fn(&T) -> &CardId,
    rules: &'a Rulebook,
    teams: Teams,
) -> impl Iterator<Item = &'a T> {
    let prizes = rules.cards.iter().filter_map(|card| Some((&card.id, card.enough_to_end(teams)?)));
    let mut wanted: HashMap<_, _> = prizes.collect();
    captures.filter(move |capture| {
        wanted.get_mut(card_of(capture)).is_some_and(|left| {
            *left = left.saturating_sub(1);
            *left == 0
        })
    })
}

/// A flag scores once, however many people report it, and for the team that is first said to have it.
fn first_of_each_flag<'a>(reports: &'a [Report], terms: &Terms) -> impl Iterator<Item = (Team, &'a Report)> {
    let (mut taken, teams) = (HashSet::default(), terms.teams);
    reports.iter().filter_map(move |report| {
        let (team, flag) = report.claim.flag_taken(teams)?;
        taken.insert(flag).then_some((team, report))
    })
}

fn note(sides: &mut ByTeam<Side>, report: &Report) {
    match &report.claim {
        Claim::Ready { team } => sides[*team].ready = true,
        Claim::StopTracking { team } => sides[*team].stopped_tracking = Some(report.id.clone()),
        Claim::HandIn { team, card } => {
            let Report { id, at, by, .. } = report;
            sides[*team].pile.push(HandIn { card: card.clone(), at: *at, by: *by, report: id.clone() });
        }
        Claim::Count { team, .. } if report.by.is_official() => sides[*team].count = Some(report.clone()),
        _ => {}
    }
}

/// A tag puts its loser out, unless it was typed late for a card that their base has already replaced. `overlay.js`
/// repeats this rule.
fn tagged_out(base: &Base, seen: &[Sighting]) -> HashSet<PlayerId> {
    let last_lost: HashMap<_, _> = base.losses.iter().map(|loss| ((&loss.player, &loss.card), loss.at)).collect();
    let loser = |(tag, side): &Sighting| {
        let player = side.player.as_ref()?;
        let hand = base.hands.get(player).filter(|hand| hand.since < tag.at)?;
        let lost = last_lost.get(&(player, &side.card));
        let is_replaced = lost.is_some_and(|lost| hand.card != side.card || tag.at <= *lost + TYPING_LAG);
        (!is_replaced).then(|| player.clone())
    };
    seen.iter().filter_map(loser).collect()
}
