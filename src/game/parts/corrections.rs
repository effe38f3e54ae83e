//! What has been taken back or waved away: commands that must not count if they arrive, and items that were dismissed.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{CommandId, Millis, Role};

/// The server was off or asleep during a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Interruption {
    /// `None` when the computer's date went backwards, so that the length is unknown.
    pub gap_ms: Option<Millis>,
    /// The clock stopped for the leader to choose, where otherwise it carried on.
    pub stopped: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CorrectionEvent {
    Withdrawn { report: CommandId, by: Role },
    Dismissed { item: String },
    Interrupted { interruption: Interruption },
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Corrections {
    withdrawn: HashSet<(Role, CommandId)>,
    pub dismissed: HashSet<String>,
    /// The notice stays until the leader dismisses it or the clock makes it stale.
    pub interruption: Option<Interruption>,
}

impl Corrections {
    /// The item to dismiss once the leader has read the notice of an interruption.
    pub const INTERRUPTION: &str = "interruption";

    pub fn follow(&mut self, event: &CorrectionEvent) {
        match event {
            CorrectionEvent::Withdrawn { report, by } => drop(self.withdrawn.insert((*by, report.clone()))),
            CorrectionEvent::Dismissed { item } if item == Self::INTERRUPTION => self.interruption = None,
            CorrectionEvent::Dismissed { item } => drop(self.dismissed.insert(item.clone())),
            CorrectionEvent::Interrupted { interruption } => self.interruption = Some(*interruption),
        }
    }

    pub fn is_withdrawn(&self, by: Role, command: &CommandId) -> bool {
        self.withdrawn.contains(&(by, command.clone()))
    }
}
