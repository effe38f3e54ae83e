//! The review list: everything that looks wrong and that nobody has dismissed.

use super::round::Rejected;
use super::{Game, Round};
use crate::field::{Doubt, Report, Tally, doubts};
use crate::rules::ByTeam;

pub enum Concern<'a> {
    Doubt(Doubt<'a>),
    Rejected(&'a Rejected),
    /// Reports that came after their round was confirmed, and the points that they would have added.
    Stragglers {
        round: &'a Round,
        reports: &'a [Report],
        worth: ByTeam<i64>,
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
            Concern::Doubt(Doubt::BothFlags) => format!("both_flags:{round}"),
            Concern::Doubt(Doubt::Late(report)) => format!("after_whistle:{}", report.id),
            Concern::Doubt(Doubt::CountDiffers { proposal, .. }) => format!("count_differs:{}", proposal.id),
            Concern::Doubt(Doubt::CountNeeded(team)) => format!("count_needed:{round}:{}", team.id()),
            Concern::Rejected(rejected) => format!("refused:{}", rejected.id),
            Concern::Stragglers { reports, .. } => reports.last().map(straggler_id).unwrap_or_default(),
        }
    }
}

fn straggler_id(report: &Report) -> String {
    format!("round_closed:{}", report.id)
}

impl Game {
    /// The item to dismiss once the leader has read the notice of an interruption.
    pub(super) const INTERRUPTION: &str = "interruption";

    pub fn review(&self) -> impl Iterator<Item = Concern<'_>> {
        let round = &self.round;
        let mut concerns: Vec<Concern> = self.rounds().filter_map(|round| self.stragglers(round)).collect();
        if round.confirmed.is_none() {
            let whistle = round.ending().map(|(whistle, _)| whistle);
            let found = doubts(round.ledger.standing(), round.tally(), &round.terms(), whistle);
            concerns.extend(found.into_iter().map(Concern::Doubt));
            concerns.extend(round.rejected.iter().map(Concern::Rejected));
        }
        concerns.into_iter().filter(|concern| !self.dismissed.contains(&concern.id(round.number)))
    }

    /// They are weighed together, since a loss that two of them tell of is still one loss.
    fn stragglers<'a>(&self, round: &'a Round) -> Option<Concern<'a>> {
        let settled = round.late.iter().rposition(|report| self.dismissed.contains(&straggler_id(report)));
        let (settled, reports) = round.late.split_at(settled.map_or(0, |last| last + 1));
        if reports.is_empty() {
            return None;
        }
        let hauls_with = |extra: &[Report]| {
            let mut ledger = round.ledger.clone();
            extra.iter().for_each(|report| ledger.file(report.clone()));
            Tally::of(ledger.standing(), &round.terms()).score.hauls
        };
        let (before, after) = (hauls_with(settled), hauls_with(&round.late));
        let worth = ByTeam::from_fn(|team| after[team].points() - before[team].points());
        Some(Concern::Stragglers { round, reports, worth })
    }
}
