//! What arrives for a round that is already confirmed. None of it counts until an official accepts it, as an adjustment.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::field::{Claim, Count, Ledger, Report, RoundScore, Tally, already_told};
use crate::rules::{ByTeam, Team};

/// Finding one report's own worth takes a pass over the round, so any beyond these are weighed together.
const MOST_WEIGHED_SINGLY: usize = 40;

/// A report, a count or an undo. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Late {
    pub report: Report,
    /// It comes from a phone whose base another has taken over.
    pub replaced: bool,
    /// An official has accepted it or left it out.
    pub settled: bool,
}

/// Late reports that are accepted or left out together, since a loss that two of them tell of is still one loss.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LateBatch {
    pub lines: Vec<LateLine>,
    pub replaced: bool,
    /// The round's score if they are accepted.
    pub score: RoundScore,
    pub worth: ByTeam<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LateLine {
    pub report: Report,
    /// What it adds to the lines before it.
    pub worth: Option<ByTeam<i64>>,
    /// The phone that took the base over has told of the same loss, so this one is left out.
    pub repeats: bool,
}

impl Round {
    /// A batch of reports and undos, one of what replaced phones sent, and one for each team's counts.
    pub fn late_batches(&self) -> &[LateBatch] {
        self.derived.late_batches.get_or_init(|| {
            let kind = |late: &Late| match late.report.claim {
                Claim::Count { team, .. } => (late.replaced, Some(team)),
                _ => (late.replaced, None),
            };
            let kinds = [false, true]
                .into_iter()
                .flat_map(|replaced| [None, Some(Team::Red), Some(Team::Blue)].map(|counted| (replaced, counted)));
            let batch = |wanted: (bool, Option<Team>)| {
                let open = self.late.iter().filter(|late| !late.settled && kind(late) == wanted);
                let reports: Vec<&Report> = open.map(|late| &late.report).collect();
                (!reports.is_empty()).then(|| self.weigh(&reports, wanted.0))
            };
            kinds.filter_map(batch).collect()
        })
    }

    /// Reports that were left out still say who held which card, and are not offered a second time.
    fn ledger_with_settled(&self) -> Ledger {
        let mut ledger = self.ledger.clone();
        let settled = self.late.iter().filter(|late| late.settled && !late.replaced);
        settled.for_each(|late| ledger.file(late.report.clone(), late.report.at));
        ledger
    }

    fn weigh(&self, reports: &[&Report], replaced: bool) -> LateBatch {
        let (terms, before) = (self.terms(), self.accepted_score());
        let mut ledger = self.ledger_with_settled();
        let then = Tally::of(ledger.standing(), &terms);
        let repeats = |report| replaced && already_told(report, ledger.standing(), &then).is_some();
        let mut lines: Vec<LateLine> = reports
            .iter()
            .map(|&report| LateLine { report: report.clone(), worth: None, repeats: repeats(report) })
            .collect();

        let (mut score, last) = (before.clone(), lines.len() - 1);
        for (place, line) in lines.iter_mut().enumerate() {
            if !line.repeats {
                ledger.file(line.report.clone(), line.report.at);
            }
            if place < MOST_WEIGHED_SINGLY || place == last {
                let now = Tally::of(ledger.standing(), &terms);
                let hauls = ByTeam::from_fn(|team| match &line.report.claim {
                    Claim::Count { team: counted, count } if *counted == team => {
                        let flag = count.flag.or(Some(before.hauls[team].flag));
                        now.sides[team].haul_by(&Count { flag, ..count.clone() }, &terms)
                    }
                    // The count that settled this haul has been taken back.
                    _ if then.sides[team].count != now.sides[team].count => now.score.hauls[team].clone(),
                    _ => before.hauls[team].amended([&then, &then, &now].map(|tally| &tally.sides[team].told), &terms),
                });
                let next = if hauls == before.hauls { before.clone() } else { now.score_with(hauls, &self.rules) };
                line.worth = (place < MOST_WEIGHED_SINGLY).then(|| next.gain_over(&score));
                score = next;
            }
        }
        LateBatch { lines, replaced, worth: score.gain_over(before), score }
    }
}
