//! The first moments after the server slept. A request that is read then may have been waiting since the sleep began,
//! and the `age_ms` in it leaves that wait out.

use std::collections::HashSet;

use super::timeline::Gap;
use crate::rules::{DeviceId, Millis, Moment, Role, SECOND};

/// Long enough to read every request that was waiting.
const BACKLOG: Millis = SECOND / 2;

pub struct Waking {
    slept: Millis,
    woke: Moment,
    /// A device sends in order, so once it has been answered, what it sends is fresh.
    answered: HashSet<(Role, Option<DeviceId>)>,
}

impl Waking {
    pub fn after(gap: Gap) -> Option<Waking> {
        let slept = gap.length?;
        Some(Waking { slept, woke: gap.from + slept, answered: HashSet::new() })
    }

    /// The longest that a command which reached the room at `arrived` may have waited unread.
    pub fn longest_wait(&self, arrived: Moment, sender: &(Role, Option<DeviceId>)) -> Option<Millis> {
        (arrived <= self.woke + BACKLOG && !self.answered.contains(sender))
            .then(|| self.slept + (arrived - self.woke).max(0))
    }

    pub fn note_answer(&mut self, sender: (Role, Option<DeviceId>)) {
        self.answered.insert(sender);
    }
}
