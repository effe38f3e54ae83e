//! A round's plan and whistles, and the clock that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clock::{Call, Clock, Schedule, Stage, Whistle};
use crate::field::{EndedBy, PROMPT};
use crate::rules::{Card, CardId, MINUTE, Millis, Moment, Rulebook, Unlock};

pub const MOST_WHISTLES: usize = 1000;
const STOP_BY_CAPTURE: Call = Call::End { by: EndedBy::Capture };

/// What the leader may change before a round starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub length_ms: Millis,
    pub flag_points: Option<i64>,
    pub late_cards: Vec<CardId>,
    /// For the late cards that come at another time than the rulebook's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub last_minutes: BTreeMap<CardId, u32>,
}

impl Plan {
    pub fn by_the_book(rules: &Rulebook, round: u32) -> Plan {
        let late_cards = rules.late_cards().filter(|(_, unlock)| unlock.rounds.contains(&round));
        Plan {
            length_ms: Millis::from(rules.round_minutes) * MINUTE,
            flag_points: rules.flag_points,
            late_cards: late_cards.map(|(card, _)| card.id.clone()).collect(),
            last_minutes: BTreeMap::new(),
        }
    }

    /// For how many minutes at the end of the round a late card is in play.
    pub fn last_minutes_of(&self, card: &Card, unlock: &Unlock) -> u32 {
        self.last_minutes.get(&card.id).copied().unwrap_or(unlock.last_minutes)
    }

    /// The round's late cards, each with the time left on the clock at its release.
    pub fn releases<'a>(&self, rules: &'a Rulebook) -> impl Iterator<Item = (&'a Card, Millis)> {
        let planned = rules.late_cards().filter(|(card, _)| self.late_cards.contains(&card.id));
        planned.map(|(card, unlock)| (card, Millis::from(self.last_minutes_of(card, unlock)) * MINUTE))
    }

    pub(super) fn schedule(&self, rules: &Rulebook) -> Schedule {
        let releases = self.releases(rules).map(|(card, window)| (card.id.clone(), window)).collect();
        Schedule { length: self.length_ms, releases }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Timing {
    pub(super) schedule: Schedule,
    /// In time order.
    pub whistles: Vec<Whistle>,
    /// As of the game's latest entry.
    pub(super) clock: Clock,
    /// When the server learned of the clock's present stage.
    stage_heard: Moment,
}

impl Timing {
    pub(super) fn new(schedule: Schedule) -> Timing {
        Timing { schedule, whistles: Vec::new(), clock: Clock::default(), stage_heard: Moment::default() }
    }

    pub(super) fn add(&mut self, whistle: Whistle) {
        self.whistles.insert(self.whistles.partition_point(|earlier| earlier.at <= whistle.at), whistle);
    }

    /// Replaces every stop by a capture since the last reopening.
    pub(super) fn move_stop_by_capture(&mut self, to: Option<Moment>) {
        let since = self.last_reopening();
        self.whistles.retain(|whistle| whistle.call != STOP_BY_CAPTURE || Some(whistle.at) <= since);
        if let Some(at) = to {
            self.add(Whistle { at, call: STOP_BY_CAPTURE, device: None });
        }
    }

    pub(super) fn stops_by_capture(&self) -> impl Iterator<Item = Moment> {
        self.whistles.iter().filter(|whistle| whistle.call == STOP_BY_CAPTURE).map(|whistle| whistle.at)
    }

    pub(super) fn set_clock_to(&mut self, now: Moment) {
        let clock = Clock::at(now, &self.whistles, &self.schedule);
        if clock.stage != self.clock.stage {
            self.stage_heard = now;
        }
        self.clock = clock;
    }

    /// What the leader's device showed at a moment. Out of range, it knew only the leader's own whistles.
    pub fn stage_seen_by_leader(&self, at: Moment, was_out_of_range: bool) -> Stage {
        let known = self.whistles.iter().filter(|whistle| whistle.call.is_by_leader() || !was_out_of_range);
        Clock::at(at, &known.cloned().collect::<Vec<_>>(), &self.schedule).stage
    }

    /// Each reopening: when it was, and whether it undid the ending.
    pub(super) fn reopenings(&self) -> impl Iterator<Item = (Moment, bool)> {
        self.whistles.iter().filter_map(|whistle| match whistle.call {
            Call::Reopen { undo_ending, .. } => Some((whistle.at, undo_ending)),
            _ => None,
        })
    }

    pub fn last_reopening(&self) -> Option<Moment> {
        self.reopenings().last().map(|(at, _)| at)
    }

    /// Whether the clock's stage began well before the server knew, so that no screen should sound its whistle. News of
    /// a flag or a capture is never too old for that: the players are still waiting for the whistle.
    pub fn is_heard_late(&self) -> bool {
        self.clock.started.is_some() && !self.is_stopped_by_report() && self.stage_heard > self.clock.since + PROMPT
    }

    /// When the players heard the last whistle, as near as can be told.
    pub fn blown_at(&self) -> Option<Moment> {
        self.whistle().map(|(at, _)| if self.is_stopped_by_report() { self.stage_heard } else { at })
    }

    pub(super) fn is_stopped_by_report(&self) -> bool {
        matches!(self.whistle(), Some((_, EndedBy::Flag | EndedBy::Capture)))
    }

    pub fn remaining(&self, now: Moment) -> Millis {
        self.clock.stage.remaining(self.schedule.length, now)
    }

    fn is_on(&self) -> bool {
        matches!(self.clock.stage, Stage::Running { .. } | Stage::Paused { .. })
    }

    /// When the clock stopped for good, and what stopped it. `account` says what ended the round.
    pub fn whistle(&self) -> Option<(Moment, EndedBy)> {
        match self.clock.stage {
            Stage::Over { whistle, by, .. } => Some((whistle, by)),
            _ => None,
        }
    }

    /// However often its clock was changed, a round can still be started, ended and confirmed.
    pub fn has_room_for(&self, call: Call) -> bool {
        let is_needed = match call {
            Call::Start { .. } => self.clock.started.is_none(),
            Call::End { .. } => self.is_on(),
            Call::Confirm => self.clock.confirmed.is_none(),
            _ => false,
        };
        self.whistles.len() < MOST_WHISTLES + if is_needed { MOST_WHISTLES / 2 } else { 0 }
            || (call == Call::Confirm && is_needed)
    }
}
