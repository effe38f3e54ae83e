//! What the passing of time does to a game: starts, releases and final whistles, and gaps in the server's life.

use super::event::Event;
use super::{EndedBy, Entry, Game, Interruption, Stage};
use crate::rules::{Millis, Moment};

impl Game {
    /// What will happen next if nobody does anything, stamped with the moment at which it is due.
    pub fn next_due(&self) -> Option<Entry> {
        let round = self.round()?;
        let locked = round.late_cards().filter(|(card, _)| !round.unlocked.contains_key(&card.id));
        let release = locked.max_by_key(|(_, window)| *window);
        let release = release.map(|(card, window)| (window, Event::Unlocked { card: card.id.clone() }));
        let (at, event) = match (round.stage, release) {
            (Stage::Setup { starts }, _) => (starts?, Event::Started),
            (Stage::Running { ends }, Some((window, unlocked))) if ends > self.latest => (ends - window, unlocked),
            (Stage::Running { ends }, _) => (ends, Event::Ended { by: EndedBy::Time }),
            (Stage::Paused { left }, Some((window, unlocked))) if (1..=window).contains(&left) => {
                (self.latest, unlocked)
            }
            _ => return None,
        };
        let (at, mut events) = (at.max(self.latest), vec![event]);
        // A flag that was reported in the last moments of a countdown.
        if events == [Event::Started] && round.ledger.standing().iter().any(|report| report.held) {
            let mut started = round.clone();
            started.follow(&Event::Started, at, None);
            events.extend(started.unheeded_ending().map(|by| Event::Ended { by }));
        }
        Some(Entry::unprompted(at, events))
    }

    /// What a gap in the server's life means for the round. The server was last known to be awake at `anchor`, and
    /// `gap` is `None` if the date went backwards.
    pub fn after_gap(&self, anchor: Moment, gap: Option<Millis>) -> Option<Entry> {
        let anchor = anchor.max(self.latest);
        let round = self.round()?;
        let (ends, at, stop) = match round.stage {
            Stage::Running { ends } => (ends, anchor, vec![Event::Paused]),
            // The players were told when to start, and will have.
            Stage::Setup { starts: Some(starts) } if gap.is_some() => {
                (starts + round.plan.length_ms, starts, vec![Event::Started, Event::Paused])
            }
            Stage::Setup { starts: Some(starts) } => (starts, anchor, vec![Event::StartScheduled { starts: None }]),
            _ => return None,
        };
        let stopped = gap.is_none_or(|gap| anchor + gap >= ends);
        let told = Event::Interrupted { interruption: Interruption { gap_ms: gap, stopped } };
        Some(if stopped {
            Entry::unprompted(at, stop.into_iter().chain([told]).collect())
        } else {
            Entry::unprompted(anchor, vec![told])
        })
    }
}
