//! What was tapped after its round had been confirmed. None of it counts until an official accepts it.

use super::counts::left_out;
use crate::field::{Report, RoundScore};
use crate::game::play::{Round, RoundEvent};
use crate::rules::{Moment, Role};

/// One phone's late reports for a round. They are accepted or left out together.
pub struct LateBatch<'a> {
    pub round: &'a Round,
    /// Never empty.
    pub reports: Vec<&'a Report>,
}

pub fn late_batches(round: &Round) -> Vec<LateBatch<'_>> {
    let mut open: Vec<&Report> =
        round.for_review.late.iter().filter(|late| !late.settled).map(|late| &late.report).collect();
    open.sort_by_key(|report| (report.by, &report.device));
    let by_phone = open.chunk_by(|one, other| one.has_sender_of(other));
    by_phone.map(|reports| LateBatch { round, reports: reports.to_vec() }).collect()
}

impl LateBatch<'_> {
    /// Its reports as they are filed on an official's word. A captain's count is then that official's.
    pub fn accepted_by(&self, official: Role) -> impl Iterator<Item = Report> {
        self.reports.iter().map(move |&report| {
            let by = if report.count().is_some() { official } else { report.by };
            Report { by, correction: true, ..report.clone() }
        })
    }

    /// The round with these reports in it.
    pub fn round_if_accepted(&self, now: Moment) -> Round {
        let mut round = self.round.clone();
        self.accepted_by(Role::Leader).for_each(|report| round.follow(&RoundEvent::Reported { report }, now));
        round
    }

    /// Accepting also adds to a count what it leaves out, such as a late flag.
    pub fn score_if_accepted(&self, now: Moment) -> RoundScore {
        let round = self.round_if_accepted(now);
        let hauls = round.teams.by_team(|team| match left_out(&round, team) {
            Some(left_out) => left_out.amended,
            None => round.tally().score.hauls[team].clone(),
        });
        round.tally().score_with(hauls, &round.rules)
    }
}
