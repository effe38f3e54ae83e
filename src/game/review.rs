//! The review list. Whatever would change a score is either in that score or here, until an official settles it.

use serde::Serialize;
use utoipa::ToSchema;

use super::counts::LeftOut;
use super::round::{Lowering, Rejected, ScoreChange};
use super::{Game, LateBatch, Round};
use crate::field::{Claim, Doubt, Report, already_told, doubts};
use crate::rules::{Code, Moment, Team};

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

impl Game {
    /// The item to dismiss once the leader has read the notice of an interruption.
    pub(super) const INTERRUPTION: &str = "interruption";

    /// Round by round.
    pub fn review(&self) -> impl Iterator<Item = Item<'_>> {
        let items = self.rounds().chain(self.later_rounds()).flat_map(|round| {
            let concerns = round.concerns(self.options.cardless).chain(self.unplayed(round));
            concerns.map(move |concern| Item::new(round, concern))
        });
        items.filter(|item| self.is_open(item))
    }

    pub(super) fn review_item(&self, id: &str) -> Option<Item<'_>> {
        self.review().find(|item| item.id == id)
    }

    fn is_open(&self, item: &Item) -> bool {
        !self.dismissed.contains(&item.id)
    }

    fn unplayed<'a>(&self, round: &'a Round) -> Option<Concern<'a>> {
        let kept: Vec<&Report> = round.kept_reports().filter(|_| round.number > self.rounds_planned).collect();
        (!kept.is_empty()).then_some(Concern::Unplayed(kept))
    }

    /// Whether a captain's claim of the flag still waits for an official's answer.
    pub fn claims_flag(&self, team: Team) -> bool {
        self.round().filter(|round| round.confirmed.is_none()).is_some_and(|round| {
            round
                .flag_claim(team)
                .is_some_and(|claim| self.is_open(&Item::new(round, Concern::FlagClaimed { team, claim })))
        })
    }

    /// Whether an official has seen this count of the current round, and kept the score as it was.
    pub fn is_turned_down(&self, team: Team, count: &Report) -> bool {
        self.round().is_some_and(|round| !self.is_open(&Item::new(round, Concern::CountDiffers { team, count })))
    }
}

impl Round {
    /// Of a confirmed round, only what the leader cannot have seen when they confirmed it.
    fn concerns(&self, cardless: bool) -> impl Iterator<Item = Concern<'_>> {
        let is_unseen = |report: &Report| self.ledger.arrival(&report.id) > self.seen_until;
        let mut concerns: Vec<Concern> = self.score_change().into_iter().collect();
        concerns.extend(self.late_batches().into_iter().map(Concern::Late));
        concerns.extend(self.clock.contradicted.map(Concern::WhistleContradicted));
        if self.confirmed.is_none() {
            concerns.extend(self.ending_undone());
            let found = doubts(self.ledger.standing(), self.tally(), &self.terms(), self.blown_at());
            let is_answerable = |doubt: &Doubt| !(cardless && matches!(doubt, Doubt::CountNeeded(_)));
            concerns.extend(found.into_iter().filter(is_answerable).map(Concern::Doubt));
        }
        let has_news = self.confirmed.is_none() || self.ledger.last_change() > self.seen_until;
        if has_news && self.confirmed.is_some() && Team::BOTH.iter().all(|team| self.score().hauls[*team].flag) {
            concerns.push(Concern::Doubt(Doubt::BothFlags));
        }
        for team in Team::BOTH.into_iter().filter(|_| has_news) {
            let claim = self.flag_claim(team).filter(|claim| is_unseen(claim));
            concerns.extend(claim.map(|claim| Concern::FlagClaimed { team, claim }));
            let counts = self.proposal(team).into_iter().chain(self.overtaken_count(team));
            // Until the leader's phone has told of the start, there is no score to compare a count with.
            let counts = counts.filter(|count| self.clock.started.is_some() && is_unseen(count));
            let differing = counts.filter(|count| !self.haul_by(count).agrees_with(&self.score().hauls[team]));
            concerns.extend(differing.map(|count| Concern::CountDiffers { team, count }));
            concerns.extend(self.left_out(team).map(Concern::LeftOut));
        }
        // Each of these takes a pass over the round, so only those that are asked for are worked out.
        let lowered = self.lowerings.iter().filter_map(|lowering| self.still_lowered(lowering));
        let rejected = self.rejected.iter().filter(|(arrived, _)| Some(*arrived) > self.seen_until);
        concerns.into_iter().chain(lowered).chain(rejected.filter_map(|(_, rejected)| self.still_rejected(rejected)))
    }

    fn score_change(&self) -> Option<Concern<'_>> {
        let differs = |change: &&ScoreChange| change.points != self.score().points() || change.ahead != self.ahead();
        self.changed.as_ref().filter(differs).map(Concern::ScoreChanged)
    }

    /// Its captain's latest, unless it has had an answer: the flag, a count that says it was not taken, or a reopening.
    fn flag_claim(&self, team: Team) -> Option<&Report> {
        let claim = self.ledger.standing().iter().rfind(|report| report.claim == Claim::AllegedFlag { team })?;
        let side = &self.tally().sides[team];
        let denies = |count: &Report| {
            count.count().is_some_and(|count| count.flag.is_some()) && self.ledger.knew_of(count, claim)
        };
        let granted = |flag: &Report| flag.claim == Claim::Flag { team } && flag.at > claim.at;
        let is_answered = side.flag.is_some()
            || self.score().hauls[team].flag
            || side.count.as_ref().is_some_and(denies)
            || self.ledger.voided().iter().any(granted)
            || self.reopenings_after(claim.at).next().is_some();
        (!is_answered).then_some(claim)
    }

    fn ending_undone(&self) -> Option<Concern<'_>> {
        let whistle = self.blown_at()?;
        (self.is_ending_undone() && self.enders().next().is_none())
            .then(|| Concern::EndingUndone { whistle, report: self.ledger.voided_arrival(whistle) })
    }

    /// Once the cards are counted, the reports no longer make that team's score.
    fn still_lowered<'a>(&'a self, lowering: &'a Lowering) -> Option<Concern<'a>> {
        let Lowering { report, undone, team, .. } = lowering;
        let report = if *undone { self.ledger.find_voided(report) } else { self.ledger.find_standing(report) }?;
        (self.confirmed.is_none() && self.is_uncounted(*team)).then_some(Concern::Lowered { lowering, report })
    }

    fn still_rejected<'a>(&'a self, rejected: &'a Rejected) -> Option<Concern<'a>> {
        let subject = match &rejected.report {
            Some(Report { claim: Claim::Undo { report }, .. }) => Some(self.ledger.find_standing(report)?),
            report => report.as_ref(),
        };
        if subject.is_some_and(|report| self.tally().counts_cover(report, &self.rules)) {
            return None;
        }
        let from_old_phone = rejected.report.as_ref().filter(|_| rejected.refusal.code() == Code::BaseTakenOver);
        let repeats = from_old_phone.and_then(|old| already_told(old, self.ledger.standing(), self.tally()));
        Some(Concern::Rejected { rejected, repeats })
    }
}
