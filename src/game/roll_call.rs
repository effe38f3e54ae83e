//! Counting heads, whether in an alarm or calmly after a round.

use std::collections::BTreeMap;

use super::Game;
use super::event::Event;
use crate::rules::{Moment, PlayerId};

/// Every call that is made while one is open joins it, also a call that waited in a phone and is from long before.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RollCall {
    /// When it was first called for. A mark from before then belongs to an earlier one.
    pub opened: Moment,
    last_call: Moment,
    last_alarm: Option<Moment>,
    /// Each with a moment that their mark is known to be no older than.
    present: BTreeMap<PlayerId, Moment>,
}

impl RollCall {
    pub(super) fn open(at: Moment) -> RollCall {
        RollCall { opened: at, last_call: at, last_alarm: None, present: BTreeMap::new() }
    }

    pub(super) fn call(&mut self, at: Moment, alarm: bool) {
        (self.opened, self.last_call) = (self.opened.min(at), self.last_call.max(at));
        self.last_alarm = self.last_alarm.max(alarm.then_some(at));
    }

    pub(super) fn mark(&mut self, player: &PlayerId, present: bool) {
        if present {
            self.present.entry(player.clone()).or_insert(self.opened);
        } else {
            self.present.remove(player);
        }
    }

    /// Everyone must come in now.
    pub fn is_alarm(&self) -> bool {
        self.last_alarm.is_some()
    }

    pub fn is_present(&self, player: &PlayerId) -> bool {
        self.present.contains_key(player)
    }

    /// What an end that was tapped at this moment comes to. A call from after the tap stays open, with only the marks
    /// that are known to be its own.
    pub(super) fn end(&self, at: Moment) -> Vec<Event> {
        if at < self.opened {
            return Vec::new();
        }
        let mut events = vec![Event::CallEnded { at }];
        if at < self.last_call {
            events.push(Event::CalledIn { at: self.last_call, alarm: Some(at) < self.last_alarm });
            let own = self.present.iter().filter(|(_, since)| at < **since);
            events.extend(own.map(|(player, _)| Event::PresenceMarked { player: player.clone(), present: true }));
        }
        events
    }
}

impl Game {
    /// A roll call is open, and it is no calm head count.
    pub fn has_alarm(&self) -> bool {
        self.roll_call.as_ref().is_some_and(RollCall::is_alarm)
    }
}
