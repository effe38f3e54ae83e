//! The review list. Whatever would change a score is either in that score or here, until an official settles it.

use super::counts::LeftOut;
use super::round::{Lowering, Rejected};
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
    Late {
        round: &'a Round,
        batch: &'a LateBatch,
    },
}

impl Concern<'_> {
    /// Stays the same for as long as the concern does. Dismissals are stored by it.
    pub fn id(&self, round: u32) -> String {
        match self {
            Concern::Doubt(Doubt::Twins { second, .. }) => format!("twins:{}", second.id),
            Concern::Doubt(Doubt::QuickDeals { second, .. }) => format!("quick_deals:{}", second.id),
            Concern::Doubt(Doubt::DealAfterWhistle(deal)) => format!("deal_after_whistle:{}", deal.id),
            Concern::Doubt(Doubt::Contradicted { tag, swap }) => format!("contradicted_tag:{}:{}", tag.id, swap.id),
            Concern::Doubt(Doubt::CardsDiffer { tag, base, .. }) => format!("cards_differ:{}:{}", tag.id, base.id),
            Concern::Doubt(Doubt::TagAfterRescue { tag, .. }) => format!("after_rescue:{}", tag.id),
            Concern::Doubt(Doubt::BothFlags) => format!("both_flags:{round}"),
            Concern::Doubt(Doubt::Late(report)) => format!("after_whistle:{}", report.id),
            Concern::Doubt(Doubt::CountNeeded(team)) => format!("count_needed:{round}:{}", team.id()),
            Concern::Doubt(Doubt::OutOfPlay { team, since, .. }) => format!("out_of_play:{since}:{}", team.id()),
            Concern::Doubt(Doubt::BeforeStart(report)) => format!("before_start:{}", report.id),
            Concern::FlagClaimed { claim, .. } => flag_claimed_id(claim),
            Concern::CountDiffers { count, .. } => count_differs_id(count),
            Concern::LeftOut(LeftOut { count, checked, amended, .. }) => {
                let cards: String = amended.cards.iter().map(|(card, copies)| format!("{copies}{card},")).collect();
                format!("left_out:{}:{}:{cards}{},{}", count.id, checked.0, amended.unsorted, amended.flag)
            }
            Concern::Lowered { lowering, .. } => format!("lowered:{}", lowering.id),
            Concern::EndingUndone { whistle, .. } => format!("ending_undone:{}", whistle.0),
            Concern::Rejected { rejected, .. } => format!("refused:{}", rejected.id),
            Concern::Late { batch, .. } => {
                batch.lines.last().map(|line| format!("round_closed:{}", line.report.id)).unwrap_or_default()
            }
        }
    }
}

fn count_differs_id(count: &Report) -> String {
    format!("count_differs:{}", count.id)
}

fn flag_claimed_id(claim: &Report) -> String {
    format!("flag_claimed:{}", claim.id)
}

impl Game {
    /// The item to dismiss once the leader has read the notice of an interruption.
    pub(super) const INTERRUPTION: &str = "interruption";

    pub fn review(&self) -> impl Iterator<Item = Concern<'_>> {
        let late = self
            .rounds()
            .flat_map(|round| round.late_batches().iter().map(move |batch| Concern::Late { round, batch }));
        let open = self.round().filter(|round| round.confirmed.is_none()).into_iter().flat_map(Round::concerns);
        late.chain(open).filter(|concern| !self.dismissed.contains(&concern.id(self.play.number())))
    }

    pub(super) fn review_item(&self, id: &str) -> Option<Concern<'_>> {
        self.review().find(|concern| concern.id(self.play.number()) == id)
    }

    /// Whether a captain's claim of the flag still waits for an official's answer.
    pub fn claims_flag(&self, team: Team) -> bool {
        let claim = self.round().filter(|round| round.confirmed.is_none()).and_then(|round| round.flag_claim(team));
        claim.is_some_and(|claim| !self.dismissed.contains(&flag_claimed_id(claim)))
    }

    /// Whether an official has seen this count, and kept the score as it was.
    pub fn is_turned_down(&self, count: &Report) -> bool {
        self.dismissed.contains(&count_differs_id(count))
    }
}

impl Round {
    fn concerns(&self) -> impl Iterator<Item = Concern<'_>> {
        let (tally, whistle) = (self.tally(), self.whistle().map(|(at, _)| at));
        let mut concerns: Vec<Concern> = self.ending_undone().into_iter().collect();
        concerns.extend(doubts(self.ledger.standing(), tally, &self.terms(), whistle).into_iter().map(Concern::Doubt));
        for team in Team::BOTH {
            concerns.extend(self.flag_claim(team).map(|claim| Concern::FlagClaimed { team, claim }));
            let counts = self.proposal(team).into_iter().chain(self.overtaken_count(team));
            // Until the leader's phone has told of the start, there is no score to compare a count with.
            let counts = counts.filter(|_| self.terms().started.is_some());
            let differing = counts.filter(|count| !self.haul_by(count).agrees_with(&tally.score.hauls[team]));
            concerns.extend(differing.map(|count| Concern::CountDiffers { team, count }));
            concerns.extend(self.left_out(team).map(Concern::LeftOut));
        }
        // Each of these takes a pass over the round, so only those that are asked for are worked out.
        let lowered = self.lowerings.iter().filter_map(|lowering| self.still_lowered(lowering));
        let rejected = self.rejected.iter().filter_map(|rejected| self.still_rejected(rejected));
        concerns.into_iter().chain(lowered).chain(rejected)
    }

    /// Its captain's latest, unless the flag is in the score or a count has since said that it was not taken.
    fn flag_claim(&self, team: Team) -> Option<&Report> {
        let claim = self.ledger.standing().iter().rfind(|report| report.claim == Claim::AllegedFlag { team })?;
        let side = &self.tally().sides[team];
        let denies = |count: &Report| {
            count.count().is_some_and(|count| count.flag.is_some())
                && !self.ledger.changed_after(count.at).contains(&claim.id)
        };
        (side.flag.is_none() && !self.score().hauls[team].flag && !side.count.as_ref().is_some_and(denies))
            .then_some(claim)
    }

    fn ending_undone(&self) -> Option<Concern<'_>> {
        let (whistle, _) = self.whistle()?;
        (self.is_ending_undone() && self.enders().next().is_none())
            .then(|| Concern::EndingUndone { whistle, report: self.ledger.voided_arrival(whistle) })
    }

    /// Once the cards are counted, the reports no longer make that team's score.
    fn still_lowered<'a>(&'a self, lowering: &'a Lowering) -> Option<Concern<'a>> {
        let Lowering { report, undone, team, .. } = lowering;
        let report = if *undone { self.ledger.find_voided(report) } else { self.ledger.find_standing(report) }?;
        self.is_uncounted(*team).then_some(Concern::Lowered { lowering, report })
    }

    fn still_rejected<'a>(&'a self, rejected: &'a Rejected) -> Option<Concern<'a>> {
        if let Some(Report { claim: Claim::Undo { report }, .. }) = &rejected.report {
            self.ledger.find_standing(report)?;
        }
        let from_old_phone = rejected.report.as_ref().filter(|_| rejected.refusal.code() == Code::BaseTakenOver);
        let repeats = from_old_phone.and_then(|old| already_told(old, self.ledger.standing(), self.tally()));
        Some(Concern::Rejected { rejected, repeats })
    }
}
