//! Counting heads, whether in an alarm or calmly after a round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Moment, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RollCallEvent {
    CalledIn { at: Moment, alarm: bool },
    PresenceMarked { player: PlayerId, present: bool },
    CallEnded { at: Moment },
}

/// Every call that is made while one is open joins it, also a call that waited in a phone and is from long before.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RollCall {
    /// When the open roll call was first called for. A tick from before then belongs to an earlier one.
    pub opened: Option<Moment>,
    /// When the one before it was closed.
    pub closed: Moment,
    last_call: Moment,
    last_alarm: Option<Moment>,
    /// Who has been ticked off, and the earliest time at which each tick can have been made.
    present: BTreeMap<PlayerId, Moment>,
}

impl RollCall {
    pub fn follow(&mut self, event: &RollCallEvent) {
        match (event, self.opened) {
            (&RollCallEvent::CalledIn { at, alarm }, opened) => {
                self.opened = Some(opened.map_or(at, |opened| opened.min(at)));
                self.last_call = self.last_call.max(at);
                self.last_alarm = self.last_alarm.max(alarm.then_some(at));
            }
            (RollCallEvent::PresenceMarked { player, present: true }, Some(opened)) => {
                self.present.entry(player.clone()).or_insert(opened);
            }
            (RollCallEvent::PresenceMarked { player, .. }, _) => drop(self.present.remove(player)),
            (RollCallEvent::CallEnded { at }, _) => *self = RollCall { closed: *at, ..RollCall::default() },
        }
    }

    /// Everyone must come in now. Otherwise an open roll call is a calm head count.
    pub fn is_alarm(&self) -> bool {
        self.last_alarm.is_some()
    }

    pub fn is_present(&self, player: &PlayerId) -> bool {
        self.present.contains_key(player)
    }

    /// What comes of closing it with a tap at this moment. A call from after the tap stays open, with only the ticks
    /// that are known to be its own.
    pub fn end(&self, at: Moment) -> Vec<RollCallEvent> {
        if self.opened.is_none_or(|opened| at < opened) {
            return Vec::new();
        }
        let mut events = vec![RollCallEvent::CallEnded { at }];
        if at < self.last_call {
            events.push(RollCallEvent::CalledIn { at: self.last_call, alarm: Some(at) < self.last_alarm });
            let own = self.present.iter().filter(|(_, since)| at < **since).map(|(player, _)| player.clone());
            events.extend(own.map(|player| RollCallEvent::PresenceMarked { player, present: true }));
        }
        events
    }
}
