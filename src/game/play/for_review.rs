//! What a round keeps beside its ledger, for an official to look at.

use serde::{Deserialize, Serialize};

use crate::field::Report;
use crate::rules::{ByTeam, CommandId, DeviceId, Moment, Refusal, Role, Team, Victor};

/// A refused report. It waits on the review list, where it can be counted after all if `report` could be made out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    pub id: CommandId,
    pub by: Role,
    pub refusal: Refusal,
    pub report: Option<Report>,
}

/// A team's reported score fell, by the other captain's undo or by a report that was dated back. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lowering {
    /// The command that did it.
    pub id: CommandId,
    pub by: Role,
    pub report: CommandId,
    /// The command undid `report`, where otherwise it made it.
    pub undone: bool,
    pub team: Team,
    pub points: i64,
}

/// What a confirmed round's score was when an official last saw it. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreChange {
    /// The latest command that changed it.
    pub command: CommandId,
    /// Without the adjustments.
    pub points: ByTeam<i64>,
    pub ahead: Victor,
    /// The phones that have come back since. Empty if the leader's own phone was the one out of range.
    pub senders: Vec<(Role, Option<DeviceId>)>,
}

/// A report, a count or an undo that was tapped after its round had been confirmed. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Late {
    pub report: Report,
    /// An official has dealt with it.
    pub settled: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ForReview {
    /// The reports that were refused, each with the time of its arrival.
    pub rejected: Vec<(Moment, Rejected)>,
    pub lowerings: Vec<Lowering>,
    pub late: Vec<Late>,
    pub changed: Option<ScoreChange>,
    /// When the leader confirmed the round, if they were in range then and so could see the review list.
    pub seen_until: Option<Moment>,
}

impl ForReview {
    pub(super) fn forget_refusal_of(&mut self, report: &CommandId) {
        self.rejected.retain(|(_, rejected)| rejected.id != *report);
        self.late.retain(|late| late.report.id != *report);
    }

    /// Changes that nobody has looked at yet add up to one, which has the first score and all the senders.
    pub(super) fn add_change(&mut self, change: &ScoreChange) {
        let first = self.changed.get_or_insert_with(|| change.clone());
        first.command = change.command.clone();
        let others: Vec<_> = change.senders.iter().filter(|phone| !first.senders.contains(phone)).collect();
        first.senders.extend(others.into_iter().cloned());
    }
}
