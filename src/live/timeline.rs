//! Keeps a game's timeline from the computer's two clocks, and notices when the server was stopped or asleep.
//!
//! The steady clock never goes back, but on Linux and macOS it stands still while the laptop sleeps. The wall clock
//! counts sleep, but it can be set. So the timeline follows the steady clock, and the wall clock where that ran ahead.

use std::time::{Duration, Instant, SystemTime};

use crate::rules::{Millis, Moment, SECOND};
use crate::store::Anchor;

/// An open game reads the clocks every couple of seconds, so a longer interval means that the server was asleep.
const LONGEST_INTERVAL: Millis = 6 * SECOND;
/// The two clocks are read a moment apart, and drift.
const SLACK: Millis = SECOND / 2;

#[derive(Debug, Clone, Copy)]
pub struct Clocks {
    steady: Instant,
    pub wall: Millis,
}

impl Clocks {
    pub fn read() -> Clocks {
        let since_1970 = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Clocks { steady: Instant::now(), wall: since_1970.as_millis() as Millis }
    }
}

/// A stretch of time that the server missed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    pub from: Moment,
    /// `None` when the date went backwards, so that the length is unknown.
    pub length: Option<Millis>,
}

#[derive(Debug, Clone, Copy)]
pub struct Timeline {
    now: Moment,
    read: Clocks,
}

impl Timeline {
    /// Picks a timeline up from its stored anchor, with only the wall clock to go by.
    pub fn resume(anchor: Anchor, clocks: Clocks) -> (Timeline, Gap) {
        let length = Some(clocks.wall - anchor.wall).filter(|&length| length >= 0);
        (Timeline { now: anchor.at + length.unwrap_or(0), read: clocks }, Gap { from: anchor.at, length })
    }

    pub fn advance(&mut self, clocks: Clocks) -> Option<Gap> {
        let from = self.now;
        let steady = Moment(from.0 + clocks.steady.duration_since(self.read.steady).as_micros() as i64);
        let wall = from + (clocks.wall - self.read.wall);
        *self = Timeline { now: if wall > steady + SLACK { wall } else { steady }, read: clocks };
        let length = self.now - from;
        (length > LONGEST_INTERVAL).then_some(Gap { from, length: Some(length) })
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn anchor(&self) -> Anchor {
        Anchor { at: self.now, wall: self.read.wall }
    }

    pub fn until(&self, moment: Moment) -> Duration {
        Duration::from_micros((moment.0 - self.now.0).try_into().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Millis = 3600 * SECOND;

    /// The timeline's step, and the gap noticed, when the clocks move by these amounts.
    fn after(steady: Millis, wall: Millis) -> (Millis, Option<Millis>) {
        let start = Clocks { steady: Instant::now(), wall: 5 * HOUR };
        let (mut timeline, _) = Timeline::resume(Anchor { at: Moment(0), wall: start.wall }, start);
        let steady = start.steady + Duration::from_millis(steady as u64);
        let gap = timeline.advance(Clocks { steady, wall: start.wall + wall });
        (timeline.now() - Moment(0), gap.and_then(|gap| gap.length))
    }

    #[test]
    fn ordinary_time_follows_the_steady_clock() {
        assert_eq!(after(2000, 2003), (2000, None));
    }

    #[test]
    fn sleep_is_a_gap_whether_or_not_the_steady_clock_counts_it() {
        assert_eq!(after(1000, 90_000), (90_000, Some(90_000)));
        assert_eq!(after(90_000, 90_000), (90_000, Some(90_000)));
    }

    #[test]
    fn a_date_set_back_under_a_running_server_changes_nothing() {
        assert_eq!(after(2000, -HOUR), (2000, None));
    }

    #[test]
    fn a_restart_counts_the_time_away_unless_the_date_went_back() {
        let anchor = Anchor { at: Moment(7), wall: HOUR };
        let resumed = |wall| {
            let (timeline, gap) = Timeline::resume(anchor, Clocks { steady: Instant::now(), wall });
            (timeline.now(), gap.length)
        };
        assert_eq!(resumed(HOUR + 4000), (Moment(7) + 4000, Some(4000)));
        assert_eq!(resumed(0), (Moment(7), None));
    }
}
