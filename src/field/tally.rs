//! Three witnesses, one score: a pure function of a round's standing reports and their times.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pairing::pair;
use super::{Base, Cards, Claim, Loss, Report};
use crate::rules::{ByTeam, Capture, CardId, CommandId, Moment, PlayerId, Rulebook, Team};

/// What a round is played under.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub rules: &'a Rulebook,
    pub flag_points: Option<i64>,
    pub started: Option<Moment>,
}

impl Terms<'_> {
    pub fn in_play(&self, at: Moment) -> bool {
        self.started.is_some_and(|start| at >= start)
    }
}

/// What one team took in a round. This is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Haul {
    pub cards: Cards,
    pub card_points: i64,
    pub flag: bool,
    pub flag_points: i64,
}

impl Haul {
    /// Leaves out what the deck cannot hold.
    pub fn new(claimed: &Cards, flag: bool, terms: &Terms) -> Haul {
        let mut haul = Haul { flag, flag_points: terms.flag_points.filter(|_| flag).unwrap_or(0), ..Haul::default() };
        for card in &terms.rules.cards {
            let taken = claimed.get(&card.id).map_or(0, |&count| count.min(card.count));
            if taken > 0 {
                haul.cards.insert(card.id.clone(), taken);
                haul.card_points += card.points * i64::from(taken);
            }
        }
        haul
    }

    pub fn points(&self) -> i64 {
        self.card_points + self.flag_points
    }
}

/// A round's score before adjustments. It is stored when the round is confirmed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundScore {
    pub hauls: ByTeam<Haul>,
    /// The team that first won the round outright, whatever the points.
    pub outright: Option<Team>,
}

/// One team's side of a round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Side {
    pub base: Base,
    /// The cards that this team lost.
    pub losses: Vec<Loss>,
    /// What this team took, going by the bases and the referees.
    pub reported: Haul,
    /// The first report that it took the flag.
    pub flag: Option<Report>,
    /// The latest count by an official, which replaces `reported`.
    pub count: Option<Report>,
    /// Its captain's latest count, unless an official has counted since.
    pub proposal: Option<Report>,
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

    /// What a count comes to, or without one the reports.
    pub fn haul_by(&self, count: Option<&Report>, terms: &Terms) -> Haul {
        match count.map(|count| &count.claim) {
            Some(Claim::Count { cards, flag, .. }) => Haul::new(cards, flag.unwrap_or(self.reported.flag), terms),
            _ => self.reported.clone(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub sides: ByTeam<Side>,
    pub score: RoundScore,
}

impl Tally {
    /// `reports` are in time order.
    pub fn of(reports: &[Report], terms: &Terms) -> Tally {
        let mut sides = ByTeam::<Side>::default();
        for report in reports {
            note(&mut sides, report);
        }
        for team in Team::BOTH {
            let side = &mut sides[team];
            side.base = Base::replay(team, reports, terms);
            side.losses = pair(team, reports, &side.base.losses);
            side.tagged_out = tagged_out(&side.base, &side.losses);
            let mut lost = Cards::new();
            for loss in &side.losses {
                *lost.entry(loss.card.clone()).or_default() += 1;
            }
            let takers = &mut sides[team.opponent()];
            takers.reported = Haul::new(&lost, takers.flag.is_some(), terms);
        }
        let hauls = ByTeam::from_fn(|team| sides[team].haul_by(sides[team].count.as_ref(), terms));
        let won_at = ByTeam::from_fn(|team| won_outright_at(team, &hauls[team], &sides, terms));
        let outright = Team::BOTH
            .into_iter()
            .find(|team| won_at[*team].is_some_and(|own| won_at[team.opponent()].is_none_or(|other| own < other)));
        Tally { sides, score: RoundScore { hauls, outright } }
    }

    /// The reports that tell of a flag taken, or of a capture that ends the round.
    pub fn enders<'a>(&'a self, reports: &'a [Report], rules: &'a Rulebook) -> impl Iterator<Item = &'a CommandId> {
        let flags = reports.iter().filter(|report| matches!(report.claim, Claim::Flag { .. }));
        let losses = self.sides.red.losses.iter().chain(&self.sides.blue.losses);
        let captures = losses.filter(|loss| rules.card(&loss.card).is_some_and(|card| card.capture.is_some()));
        flags.map(|flag| &flag.id).chain(captures.flat_map(|loss| loss.tag.iter().chain(&loss.base)))
    }
}

fn note(sides: &mut ByTeam<Side>, report: &Report) {
    match report.claim {
        Claim::Ready { team } => sides[team].ready = true,
        Claim::StopTracking { team } => sides[team].stopped_tracking = Some(report.id.clone()),
        Claim::Flag { team } => drop(sides[team].flag.get_or_insert_with(|| report.clone())),
        Claim::Count { team, .. } if report.by.is_official() => {
            sides[team].count = Some(report.clone());
            sides[team].proposal = None;
        }
        Claim::Count { team, .. } => sides[team].proposal = Some(report.clone()),
        _ => {}
    }
}

fn tagged_out(base: &Base, losses: &[Loss]) -> HashSet<PlayerId> {
    let unpaired = losses.iter().filter(|loss| loss.base.is_none());
    unpaired
        .filter_map(|loss| loss.player.clone().filter(|id| base.hands.get(id).is_some_and(|hand| hand.since < loss.at)))
        .collect()
}

/// A win that only a count tells of has no time of its own, so it comes after every win that has one.
fn won_outright_at(team: Team, haul: &Haul, sides: &ByTeam<Side>, terms: &Terms) -> Option<Moment> {
    const UNTIMED: Moment = Moment(i64::MAX);
    let by_flag = (haul.flag && terms.rules.flag_wins).then(|| sides[team].flag.as_ref().map_or(UNTIMED, |f| f.at));
    let winning = terms.rules.cards.iter().filter(|card| card.capture == Some(Capture::WinsRound));
    let by_capture = winning.filter(|card| haul.cards.contains_key(&card.id)).map(|card| {
        sides[team.opponent()].losses.iter().find(|loss| loss.card == card.id).map_or(UNTIMED, |loss| loss.at)
    });
    by_capture.chain(by_flag).min()
}
