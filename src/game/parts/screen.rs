//! What the leader has put on the scoreboard.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Moment;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Programme {
    #[default]
    Live,
    Briefing,
    Reveal,
    Finale,
    ShortBriefing,
    Teams,
    Race,
}

impl Programme {
    pub fn tells_a_result(self) -> bool {
        matches!(self, Programme::Reveal | Programme::Race | Programme::Finale)
    }
}

/// What the leader has put on the scoreboard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Showing {
    pub screen: Programme,
    pub step: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Screen {
    pub showing: Showing,
    /// When the leader last put something up.
    pub shown_at: Moment,
    /// What the leader has put up so far, so that each of their devices offers the same next step.
    pub shown_before: BTreeSet<Programme>,
}

impl Screen {
    pub fn show(&mut self, showing: Showing, at: Moment) {
        (self.showing, self.shown_at) = (showing, at);
        if showing.screen != Programme::Live {
            self.shown_before.insert(showing.screen);
        }
    }

    /// Goes back to the live scoreboard if this programme is one that `must_go`.
    pub fn take_down(&mut self, must_go: impl Fn(Programme) -> bool) {
        if must_go(self.showing.screen) {
            self.showing = Showing::default();
        }
    }
}
