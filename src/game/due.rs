//! What the passing of time does to a game, and what a gap in the server's life does.

use super::clock::{Call, Whistle};
use super::event::Event;
use super::{Entry, Game, Interruption, Stage};
use crate::rules::{Millis, Moment};

impl Game {
    /// The entry that marks the clock's next start, release or end. It has no events: its time is all that it says.
    pub fn next_due(&self) -> Option<Entry> {
        Some(Entry::unprompted(self.round()?.clock.next_change?, Vec::new()))
    }

    /// What a gap in the server's life means for the round. The server was last known to be awake at `anchor`, and
    /// `gap` is `None` if the date went backwards.
    pub fn after_gap(&self, anchor: Moment, gap: Option<Millis>) -> Option<Entry> {
        let anchor = anchor.max(self.latest);
        let round = self.round()?;
        let pause = gap.map_or(Call::Pause, |gap| Call::Suspend { until: anchor + gap });
        let (ends, at, call) = match round.clock.stage {
            Stage::Running { ends } => (ends, anchor, pause),
            // The players were told when to start, and will have.
            Stage::Setup { starts: Some(starts) } if gap.is_some() => (starts + round.plan.length_ms, starts, pause),
            Stage::Setup { starts: Some(starts) } => (starts, anchor, Call::CancelStart),
            _ => return None,
        };
        let stopped = gap.is_none_or(|gap| anchor + gap >= ends);
        let told = Event::Interrupted { interruption: Interruption { gap_ms: gap, stopped } };
        let stop = Event::Whistled { round: round.number, whistle: Whistle { at, call, device: None } };
        Some(if stopped { Entry::unprompted(at, vec![stop, told]) } else { Entry::unprompted(anchor, vec![told]) })
    }
}
