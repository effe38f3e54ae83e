//! What the passing of time does to a game, and what a gap in the server's life does.

use crate::game::event::{Entry, Event};
use crate::game::parts::{CorrectionEvent::*, Interruption};
use crate::game::play::{Call, RoundEvent::*, Stage, Whistle};
use crate::game::state::Game;
use crate::rules::{Millis, Moment};

/// The entry that marks the clock's next start, release or end. It has no events: its time is all that it says.
pub fn next_due(game: &Game) -> Option<Entry> {
    Some(Entry::unprompted(game.round()?.clock().next_change?, Vec::new()))
}

/// What a gap in the server's life means for the round. The server was last known to be awake at `anchor`, and
/// `gap` is `None` if the date went backwards.
pub fn after_gap(game: &Game, anchor: Moment, gap: Option<Millis>) -> Option<Entry> {
    let anchor = anchor.max(game.latest);
    let round = game.round()?;
    let pause = gap.map_or(Call::Pause, |gap| Call::Suspend { until: anchor + gap });
    let (ends, at, call) = match round.clock().stage {
        Stage::Running { ends } => (ends, anchor, pause),
        // The players were told when to start, and will have.
        Stage::Setup { starts: Some(starts) } if gap.is_some() => (starts + round.plan.length_ms, starts, pause),
        Stage::Setup { starts: Some(starts) } => (starts, anchor, Call::CancelStart),
        _ => return None,
    };
    let stopped = gap.is_none_or(|gap| anchor + gap >= ends);
    let told = Event::Correction(Interrupted { interruption: Interruption { gap_ms: gap, stopped } });
    let stop = Event::in_round(round.number, Whistled { whistle: Whistle { at, call, device: None } });
    Some(if stopped { Entry::unprompted(at, vec![stop, told]) } else { Entry::unprompted(anchor, vec![told]) })
}
