//! All that can happen to one round on the field. This is a stored format.

use serde::{Deserialize, Serialize};

use super::account::Revision;
use super::{Call, Late, Lowering, Plan, Rejected, ScoreChange, Whistle};
use crate::field::Report;
use crate::rules::{CommandId, Moment};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoundEvent {
    RoundPlanned {
        at: Moment,
        plan: Plan,
    },
    Whistled {
        whistle: Whistle,
    },
    /// When a capture stopped the clock of a confirmed round, if one did, now that more is known.
    StopCorrected {
        at: Option<Moment>,
    },
    Reported {
        report: Report,
    },
    /// Somebody's undo, with the time of their tap.
    Undone {
        undo: Report,
    },
    /// A report was undone as a part of something else that was done.
    Voided {
        report: CommandId,
    },
    /// All that the round's reopenings set aside, now that more is known.
    SetAside {
        reports: Vec<CommandId>,
    },
    ReportRefused {
        rejected: Rejected,
    },
    ReportedLate {
        late: Late,
    },
    /// An official has left these late reports out.
    LateSettled {
        reports: Vec<CommandId>,
    },
    Lowered {
        lowering: Lowering,
    },
    /// A confirmed round's first account, or a change to it.
    Accounted {
        revision: Box<Revision>,
    },
    /// A confirmed round's score has changed with no official's word.
    ScoreChanged {
        change: ScoreChange,
    },
    ScoreChangeSeen,
}

impl RoundEvent {
    pub fn can_change_account(&self) -> bool {
        use RoundEvent::*;
        match self {
            Reported { report } => !report.claim.is_adjustment(),
            Undone { .. } | Voided { .. } | SetAside { .. } | RoundPlanned { .. } | Whistled { .. } => true,
            StopCorrected { .. } | ReportRefused { .. } | ReportedLate { .. } | LateSettled { .. } => false,
            Lowered { .. } | Accounted { .. } | ScoreChanged { .. } | ScoreChangeSeen => false,
        }
    }

    /// The report that somebody tapped, whether or not it counts.
    pub fn report(&self) -> Option<&Report> {
        use RoundEvent::*;
        match self {
            Reported { report } | Undone { undo: report } | ReportedLate { late: Late { report, .. } } => Some(report),
            ReportRefused { rejected } => rejected.report.as_ref(),
            RoundPlanned { .. } | Whistled { .. } | StopCorrected { .. } | Voided { .. } | LateSettled { .. } => None,
            SetAside { .. } | Lowered { .. } | Accounted { .. } | ScoreChanged { .. } | ScoreChangeSeen => None,
        }
    }

    pub fn reopens(&self) -> bool {
        matches!(self, RoundEvent::Whistled { whistle: Whistle { call: Call::Reopen { .. }, .. } })
    }

    pub fn confirms(&self) -> bool {
        matches!(self, RoundEvent::Whistled { whistle: Whistle { call: Call::Confirm, .. } })
    }
}
