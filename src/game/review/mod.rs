//! The review list. Whatever would change a score is either in that score or here, until an official settles it.

mod counts;
mod late;

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::play::{Lowering, Rejected, Round, ScoreChange};
use super::state::Game;
use crate::field::{Claim, Doubt, Report, WhichFlag, already_told, doubts};
use crate::rules::{Code, Moment, Team};
use counts::overtaken_count;
pub use counts::{LeftOut, left_out, proposal};
pub use late::LateBatch;
use late::late_batches;

pub enum Concern<'a> {
    Doubt(Doubt<'a>),
    /// A captain's count, or another official's, that is not the one in the score.
    CountDiffers {
        team: Team,
        count: &'a Report,
    },
    LeftOut(LeftOut<'a>),
    FlagClaimed {
        team: Team,
        which: WhichFlag,
        claim: &'a Report,
    },
    Lowered {
        lowering: &'a Lowering,
        report: &'a Report,
    },
    /// The round is over, and the flag or capture that ended it has been undone.
    EndingUndone {
        whistle: Moment,
        report: Option<&'a Report>,
    },
    Rejected {
        rejected: &'a Rejected,
        /// The report in which the phone that took the base over tells of the same loss.
        repeats: Option<&'a Report>,
    },
    Late(LateBatch<'a>),
    /// A confirmed round no longer has the score that the leader saw.
    ScoreChanged(&'a ScoreChange),
    /// Two of the leader's devices disagree about the clock.
    WhistleContradicted(Moment),
    /// Reports of play are being kept for a round that is not going to be played. Never empty.
    Unplayed(Vec<&'a Report>),
}

/// What sort of item a concern is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ConcernKind {
    Twins,
    QuickDeals,
    DealAfterWhistle,
    ContradictedTag,
    CardsDiffer,
    AfterRescue,
    BothFlags,
    FlagTakenTwice,
    CaptorsUnknown,
    AfterWhistle,
    CountNeeded,
    OutOfPlay,
    BeforeStart,
    FlagClaimed,
    CountDiffers,
    LeftOut,
    Lowered,
    EndingUndone,
    Refused,
    RoundClosed,
    ScoreChanged,
    WhistleContradicted,
    UnplayedRound,
}

/// One item on the list.
pub struct Item<'a> {
    pub round: &'a Round,
    pub kind: ConcernKind,
    /// Stays the same for as long as the concern does. Dismissals are stored by it.
    pub id: String,
    pub concern: Concern<'a>,
}

impl<'a> Item<'a> {
    fn new(round: &'a Round, concern: Concern<'a>) -> Item<'a> {
        use ConcernKind as Kind;
        let last_of = |reports: &[&Report]| reports.last().map(|report| report.id.to_string()).unwrap_or_default();
        let (kind, subject) = match &concern {
            Concern::Doubt(doubt) => match doubt {
                Doubt::Twins { second, .. } => (Kind::Twins, second.id.to_string()),
                Doubt::QuickDeals { second, .. } => (Kind::QuickDeals, second.id.to_string()),
                Doubt::DealAfterWhistle(deal) => (Kind::DealAfterWhistle, deal.id.to_string()),
                Doubt::Contradicted { tag, swap } => (Kind::ContradictedTag, format!("{}:{}", tag.id, swap.id)),
                Doubt::CardsDiffer { tag, base, .. } => (Kind::CardsDiffer, format!("{}:{}", tag.id, base.id)),
                Doubt::TagAfterRescue { tag, .. } => (Kind::AfterRescue, tag.id.to_string()),
                Doubt::BothFlags => (Kind::BothFlags, round.number.to_string()),
                Doubt::FlagTakenTwice { second, .. } => (Kind::FlagTakenTwice, second.id.to_string()),
                Doubt::CaptorsUnknown { report, .. } => (Kind::CaptorsUnknown, report.to_string()),
                Doubt::Late(report) => (Kind::AfterWhistle, report.id.to_string()),
                Doubt::CountNeeded(team) => (Kind::CountNeeded, format!("{}:{}", round.number, team.id())),
                Doubt::OutOfPlay { team, since, .. } => (Kind::OutOfPlay, format!("{since}:{}", team.id())),
                Doubt::BeforeStart(report) => (Kind::BeforeStart, report.id.to_string()),
            },
            Concern::FlagClaimed { claim, .. } => (Kind::FlagClaimed, claim.id.to_string()),
            Concern::CountDiffers { count, .. } => (Kind::CountDiffers, count.id.to_string()),
            Concern::LeftOut(LeftOut { count, amended, cause, .. }) => {
                let cause = cause.unwrap_or(&count.id);
                let cards: String = amended.cards.iter().map(|(card, copies)| format!("{copies}{card},")).collect();
                (Kind::LeftOut, format!("{}:{cause}:{cards}{},{}", count.id, amended.unsorted, amended.flag))
            }
            Concern::Lowered { lowering, .. } => (Kind::Lowered, lowering.id.to_string()),
            Concern::EndingUndone { whistle, .. } => (Kind::EndingUndone, whistle.0.to_string()),
            Concern::Rejected { rejected, .. } => (Kind::Refused, rejected.id.to_string()),
            Concern::Late(batch) => (Kind::RoundClosed, last_of(&batch.reports)),
            Concern::ScoreChanged(change) => (Kind::ScoreChanged, change.command.to_string()),
            Concern::WhistleContradicted(at) => (Kind::WhistleContradicted, at.0.to_string()),
            Concern::Unplayed(reports) => (Kind::UnplayedRound, last_of(reports)),
        };
        Item { round, kind, id: format!("{}:{subject}", <&str>::from(kind)), concern }
    }
}

/// The items that nobody has dismissed, round by round.
pub fn review_list(game: &Game) -> impl Iterator<Item = Item<'_>> {
    let items = game.rounds_with_reports().flat_map(|round| {
        let concerns = concerns(round, game.options.cardless).chain(unplayed(game, round));
        concerns.map(move |concern| Item::new(round, concern))
    });
    items.filter(|item| is_open(game, item))
}

pub fn review_item<'a>(game: &'a Game, id: &str) -> Option<Item<'a>> {
    review_list(game).find(|item| item.id == id)
}

fn is_open(game: &Game, item: &Item) -> bool {
    !game.corrections.dismissed.contains(&item.id)
}

fn unplayed<'a>(game: &Game, round: &'a Round) -> Option<Concern<'a>> {
    let kept: Vec<&Report> = round.kept_reports().filter(|_| round.number > game.rounds_planned).collect();
    (!kept.is_empty()).then_some(Concern::Unplayed(kept))
}

/// Whether a captain's claim of the flag still waits for an official's answer.
pub fn claims_flag(game: &Game, round: &Round, team: Team) -> bool {
    let mut claims = flag_claims(round, team).filter(|_| round.confirmed.is_none());
    claims.any(|(claim, which)| is_open(game, &Item::new(round, Concern::FlagClaimed { team, which, claim })))
}

/// Whether an official has seen this count, and kept the score as it was.
pub fn is_turned_down(game: &Game, round: &Round, team: Team, count: &Report) -> bool {
    !is_open(game, &Item::new(round, Concern::CountDiffers { team, count }))
}

/// What officials should look at in a round. Once the round is confirmed, that is only what the leader cannot have
/// seen when they confirmed it.
fn concerns(round: &Round, cardless: bool) -> impl Iterator<Item = Concern<'_>> {
    let is_unseen = |report: &Report| round.ledger.arrival(&report.id) > round.for_review.seen_until;
    let mut concerns: Vec<Concern> = score_change(round).into_iter().collect();
    concerns.extend(late_batches(round).into_iter().map(Concern::Late));
    concerns.extend(round.clock().contradicted.map(Concern::WhistleContradicted));
    if round.confirmed.is_none() {
        concerns.extend(ending_undone(round));
        let found = doubts(round.ledger.standing(), round.tally(), &round.terms(), round.timing.blown_at());
        let is_answerable = |doubt: &Doubt| !(cardless && matches!(doubt, Doubt::CountNeeded(_)));
        concerns.extend(found.into_iter().filter(is_answerable).map(Concern::Doubt));
    }
    let has_news = round.confirmed.is_none() || round.ledger.last_change() > round.for_review.seen_until;
    if has_news && round.confirmed.is_some() && round.score().has_rival_flags(&round.rules) {
        concerns.push(Concern::Doubt(Doubt::BothFlags));
    }
    for team in round.teams.iter().filter(|_| has_news) {
        let claims = flag_claims(round, team).filter(|(claim, _)| is_unseen(claim));
        concerns.extend(claims.map(|(claim, which)| Concern::FlagClaimed { team, which, claim }));
        let counts = proposal(round, team).into_iter().chain(overtaken_count(round, team));
        // Until the leader's phone has told of the start, there is no score to compare a count with.
        let counts = counts.filter(|count| round.clock().started.is_some() && is_unseen(count));
        let differing = counts.filter(|count| !round.haul_by(count).agrees_with(&round.score().hauls[team]));
        concerns.extend(differing.map(|count| Concern::CountDiffers { team, count }));
        concerns.extend(left_out(round, team).map(Concern::LeftOut));
    }
    // Each of these takes a pass over the round, so only those that are asked for are worked out.
    let lowered = round.for_review.lowerings.iter().filter_map(|lowering| still_lowered(round, lowering));
    let rejected = round.for_review.rejected.iter().filter(|(arrived, _)| Some(*arrived) > round.for_review.seen_until);
    concerns.into_iter().chain(lowered).chain(rejected.filter_map(|(_, rejected)| still_rejected(round, rejected)))
}

fn score_change(round: &Round) -> Option<Concern<'_>> {
    round.for_review.changed.as_ref().filter(|seen| round.differs_from(seen)).map(Concern::ScoreChanged)
}

/// The latest claim that a team's captain has made of each flag, unless it has had an answer. A report of that flag, a
/// count of the flags and a reopening are all answers.
fn flag_claims(round: &Round, team: Team) -> impl Iterator<Item = (&Report, WhichFlag)> {
    let mut seen = HashSet::new();
    let latest = round.ledger.standing().iter().rev().filter_map(move |report| match report.claim {
        Claim::AllegedFlag { team: claimant, which } if claimant == team => {
            seen.insert(which.in_full(team, round.teams)).then_some((report, which))
        }
        _ => None,
    });
    latest.filter(move |(claim, which)| !is_answered(round, team, claim, which.in_full(team, round.teams)))
}

fn is_answered(round: &Round, team: Team, claim: &Report, flag: WhichFlag) -> bool {
    let side = &round.tally().sides[team];
    let denies = |count: &Report| {
        count.count().is_some_and(|count| count.flags_taken().is_some()) && round.ledger.knew_of(count, claim)
    };
    let grants = |report: &Report| report.claim.flag_taken(round.teams) == Some((team, flag));
    round.ledger.standing().iter().any(grants)
        || round.score().hauls[team].flags_taken() == round.terms().most_flags()
        || side.count.as_ref().is_some_and(denies)
        || round.ledger.voided().iter().any(|report| grants(report) && report.at > claim.at)
        || round.timing.last_reopening() > Some(claim.at)
}

fn ending_undone(round: &Round) -> Option<Concern<'_>> {
    let whistle = round.timing.blown_at()?;
    (round.is_ending_undone() && round.enders().next().is_none())
        .then(|| Concern::EndingUndone { whistle, report: round.ledger.voided_arrival(whistle) })
}

/// Once the cards are counted, the reports no longer make that team's score.
fn still_lowered<'a>(round: &'a Round, lowering: &'a Lowering) -> Option<Concern<'a>> {
    let Lowering { report, undone, team, .. } = lowering;
    let report = if *undone { round.ledger.find_voided(report) } else { round.ledger.find_standing(report) }?;
    (round.confirmed.is_none() && round.is_uncounted(*team)).then_some(Concern::Lowered { lowering, report })
}

fn still_rejected<'a>(round: &'a Round, rejected: &'a Rejected) -> Option<Concern<'a>> {
    let subject = match &rejected.report {
        Some(Report { claim: Claim::Undo { report }, .. }) => Some(round.ledger.find_standing(report)?),
        report => report.as_ref(),
    };
    if subject.is_some_and(|report| round.tally().counts_cover(report, &round.rules)) {
        return None;
    }
    let from_old_phone = rejected.report.as_ref().filter(|_| rejected.refusal.code() == Code::BaseTakenOver);
    let repeats = from_old_phone.and_then(|old| already_told(old, round.ledger.standing(), round.tally()));
    Some(Concern::Rejected { rejected, repeats })
}
