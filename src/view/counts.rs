//! A team's count sheet: what it took, by each witness.

use serde::Serialize;
use utoipa::ToSchema;

use super::common::PlanView;
use crate::field::{Count, EndedBy, Haul, Report, WhichFlag};
use crate::game::{Ending, Game, Round, is_turned_down, proposal};
use crate::rules::{ByTeam, CommandId, Role, Team};

#[derive(Default, Serialize, ToSchema)]
pub struct CountSheet<'a> {
    /// By its pile, the other base and the referees.
    reported: Haul,
    /// Its captain's count, while that waits for an official.
    proposed: Option<Haul>,
    /// An official's count, which is the one that scores.
    counted: Option<&'a Haul>,
    /// `proposed` or else `counted`, as it was sent. A new count starts from this, or without one from the pile.
    last_count: Option<&'a Count>,
    /// An official has seen its captain's latest count, and kept the score as it was.
    turned_down: bool,
}

/// What a recount of a confirmed round starts from.
#[derive(Serialize, ToSchema)]
pub struct ConfirmedRound<'a> {
    round: u32,
    plan: PlanView<'a>,
    hauls: &'a ByTeam<Haul>,
    #[serde(flatten)]
    endings: Endings,
}

/// What a phone needs to work out how a round ended, once it has changed the score by itself.
#[derive(Default, Serialize, ToSchema)]
pub struct Endings {
    /// Each reported flag or capture that ends the round, earliest first, whatever the counts say.
    reported_endings: Vec<Ending>,
    /// What stopped the clock, even if it is no longer in the score.
    stopped_by: Option<EndedBy>,
    /// A base has lost a card that ends the round, and nobody has said who took it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unclaimed_ending: bool,
}

/// A report that a team took a flag. Several can tell of one flag, which scores for the team in the first of them.
#[derive(Serialize, ToSchema)]
pub struct FlagReport<'a> {
    report: &'a CommandId,
    team: Team,
    flag: WhichFlag,
}

impl<'a> FlagReport<'a> {
    /// Earliest first.
    pub fn all(round: &'a Round) -> Vec<Self> {
        let of = |report: &'a Report| {
            let (team, flag) = report.claim.flag_taken(round.teams)?;
            Some(FlagReport { report: &report.id, team, flag })
        };
        round.ledger.standing().iter().filter_map(of).collect()
    }
}

impl Endings {
    pub fn of(round: &Round) -> Endings {
        let prizes = round.tally().reported_prizes(&round.rules).into_iter();
        Endings {
            reported_endings: prizes.map(|prize| Ending { team: prize.team, card: prize.card.cloned() }).collect(),
            stopped_by: round.timing.whistle().map(|(_, by)| by),
            unclaimed_ending: round.tally().unclaimed_prizes(&round.rules).next().is_some(),
        }
    }
}

impl<'a> ConfirmedRound<'a> {
    pub fn all(game: &'a Game) -> Vec<Self> {
        let confirmed = game.rounds().filter_map(|round| {
            let hauls = &round.confirmed.as_ref()?.score.hauls;
            Some(ConfirmedRound { round: round.number, plan: PlanView::of(round), hauls, endings: Endings::of(round) })
        });
        confirmed.collect()
    }
}

impl<'a> CountSheet<'a> {
    pub fn of(game: &Game, round: &'a Round, team: Team) -> Self {
        let side = &round.tally().sides[team];
        let (proposal, turned_down) = waiting_count(game, round, team);
        CountSheet {
            reported: side.reported.clone(),
            proposed: proposal.map(|proposal| round.haul_by(proposal)),
            counted: side.count.as_ref().map(|_| &round.score().hauls[team]),
            last_count: proposal.or(side.count.as_ref()).and_then(Report::count),
            turned_down,
        }
    }

    /// While scores are hidden, a captain is told only what they handed in or counted themselves.
    pub fn captains_own(game: &Game, round: &'a Round, team: Team) -> Self {
        let terms = round.terms();
        let (proposal, turned_down) = waiting_count(game, round, team);
        let last_count = proposal.and_then(Report::count);
        let pile = round.tally().sides[team].pile_from(|sender| sender == Role::Captain(team));
        CountSheet {
            reported: Haul::new(&pile, 0, 0, &terms),
            proposed: last_count.map(|own| own.as_sent(&terms)),
            counted: None,
            last_count,
            turned_down,
        }
    }
}

/// The captain's count if it is waiting, and whether it was turned down instead.
fn waiting_count<'a>(game: &Game, round: &'a Round, team: Team) -> (Option<&'a Report>, bool) {
    let latest = proposal(round, team);
    let turned_down = latest.is_some_and(|count| is_turned_down(game, round, team, count));
    (latest.filter(|_| !turned_down), turned_down)
}
