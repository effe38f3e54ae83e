//! A round's clock. It is a function of the round's whistles and the time, so the order in which they arrived is of no
//! account.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::field::EndedBy;
use crate::rules::{CardId, DeviceId, Millis, Moment};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Setup { starts: Option<Moment> },
    Running { ends: Moment },
    Paused { left: Millis },
    Over { whistle: Moment, left: Millis, by: EndedBy },
}

/// What a whistle asks of the clock. This is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Call {
    /// A start at once, or after a countdown.
    Start {
        starts: Moment,
    },
    CancelStart,
    Pause,
    /// The server's own pause, after it was away until then. It stands only while nobody is known to have played on.
    Suspend {
        until: Moment,
    },
    Resume,
    SetClock {
        remaining_ms: Millis,
    },
    /// By the leader, or by a report of the flag or of a capture.
    End {
        by: EndedBy,
    },
    Reopen {
        /// The flag or capture from before it is set aside, whenever its report arrives.
        undo_ending: bool,
        /// What the leader's clock showed, if their device said.
        remaining_ms: Option<Millis>,
    },
    /// Closes the round for good. No later whistle changes its clock.
    Confirm,
}

/// This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whistle {
    pub at: Moment,
    pub call: Call,
    pub device: Option<DeviceId>,
}

impl Call {
    fn is_by_report(self) -> bool {
        matches!(self, Call::End { by: EndedBy::Flag | EndedBy::Capture })
    }

    pub fn is_by_leader(self) -> bool {
        !self.is_by_report() && !matches!(self, Call::Suspend { .. })
    }
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::Setup { starts: None }
    }
}

impl Stage {
    pub fn remaining(self, length: Millis, now: Moment) -> Millis {
        match self {
            Stage::Setup { .. } => length,
            Stage::Running { ends } => (ends - now).max(0),
            Stage::Paused { left } | Stage::Over { left, .. } => left,
        }
    }

    /// The stage after a call, or `None` if the call makes no sense at this one.
    pub fn after(self, call: Call, length: Millis, at: Moment) -> Option<Stage> {
        let left = self.remaining(length, at);
        Some(match (self, call) {
            (Stage::Setup { .. }, Call::Start { starts }) => Stage::Setup { starts: Some(starts) },
            (Stage::Setup { .. }, Call::CancelStart) => Stage::Setup { starts: None },
            (Stage::Running { .. }, Call::Pause | Call::Suspend { .. }) => Stage::Paused { left },
            (Stage::Paused { .. }, Call::Resume) => Stage::Running { ends: at + left },
            (Stage::Running { .. }, Call::SetClock { remaining_ms }) => Stage::Running { ends: at + remaining_ms },
            (Stage::Paused { .. }, Call::SetClock { remaining_ms }) => Stage::Paused { left: remaining_ms },
            (Stage::Running { .. } | Stage::Paused { .. }, Call::End { by }) => Stage::Over { whistle: at, left, by },
            (Stage::Over { .. }, Call::Reopen { remaining_ms, .. }) => match remaining_ms.unwrap_or(left) {
                // With no time left it would end again at once, so it waits for the leader to add some.
                0 => Stage::Paused { left: 0 },
                left => Stage::Running { ends: at + left },
            },
            (Stage::Over { .. }, Call::Confirm) => self,
            (_, Call::Confirm) => Stage::Over { whistle: at, left, by: EndedBy::Leader },
            _ => return None,
        })
    }

    /// Whether a call that changed nothing shows that its device saw another game. One that was only given twice does not.
    fn contradicts(self, call: Call) -> bool {
        match (self, call) {
            (Stage::Over { by: EndedBy::Time, .. }, Call::Pause) => false,
            (Stage::Setup { .. }, _) => call.is_by_leader(),
            (Stage::Over { .. }, Call::Pause | Call::Resume | Call::SetClock { .. } | Call::Reopen { .. }) => true,
            (_, call) => call == Call::CancelStart,
        }
    }
}

/// How long a round lasts, and each surprise card with the time that is left on the clock at its release.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule {
    pub length: Millis,
    pub releases: Vec<(CardId, Millis)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Clock {
    pub stage: Stage,
    /// When this stage began.
    pub since: Moment,
    pub started: Option<Moment>,
    /// When each surprise card was released.
    pub unlocked: BTreeMap<CardId, Moment>,
    pub reopenings: usize,
    pub confirmed: Option<Moment>,
    /// The latest whistle that changed nothing, because another of the leader's devices had done something else first.
    pub contradicted: Option<Moment>,
    /// When it will next change if nobody does anything.
    pub next_change: Option<Moment>,
}

impl Clock {
    /// `whistles` are in time order. Those after `now` are left out.
    pub fn at(now: Moment, whistles: &[Whistle], schedule: &Schedule) -> Clock {
        let mut clock = Clock::default();
        for (at, call) in calls_in_force(whistles).into_iter().take_while(|(at, _)| *at <= now) {
            clock.let_time_pass(at, schedule);
            match clock.stage.after(call, schedule.length, at).filter(|_| clock.confirmed.is_none()) {
                Some(stage) => clock.heed(call, stage, at),
                None if clock.stage.contradicts(call) => clock.contradicted = Some(at),
                None => {}
            }
        }
        clock.let_time_pass(now, schedule);
        clock
    }

    fn heed(&mut self, call: Call, stage: Stage, at: Moment) {
        if stage != self.stage {
            (self.stage, self.since) = (stage, at);
        }
        self.reopenings += usize::from(matches!(call, Call::Reopen { .. }));
        if call == Call::Confirm {
            (self.started, self.confirmed) = (self.started.or(Some(at)), Some(at));
        }
    }

    fn let_time_pass(&mut self, until: Moment, schedule: &Schedule) {
        loop {
            let next = self.next_by_itself(schedule);
            self.next_change = next.map(|(at, _)| at);
            match (next.filter(|(at, _)| *at <= until), self.stage) {
                (None, _) => return,
                (Some((at, Some(card))), _) => drop(self.unlocked.insert(card.clone(), at)),
                (Some((at, None)), Stage::Setup { .. }) => {
                    (self.stage, self.since, self.started) =
                        (Stage::Running { ends: at + schedule.length }, at, Some(at));
                }
                (Some((at, None)), _) => {
                    (self.stage, self.since) = (Stage::Over { whistle: at, left: 0, by: EndedBy::Time }, at);
                }
            }
        }
    }

    /// When the next thing happens by itself: the release of a card, or else the start or the end.
    fn next_by_itself<'a>(&self, schedule: &'a Schedule) -> Option<(Moment, Option<&'a CardId>)> {
        let locked = schedule.releases.iter().filter(|(card, _)| !self.unlocked.contains_key(card));
        match (self.stage, locked.max_by_key(|(_, window)| *window)) {
            (Stage::Setup { starts }, _) => Some((starts?, None)),
            (Stage::Running { ends }, Some((card, window))) if ends > self.since => {
                Some((self.since.max(ends - *window), Some(card)))
            }
            (Stage::Running { ends }, _) => Some((ends, None)),
            (Stage::Paused { left }, Some((card, window))) if (1..=*window).contains(&left) => {
                Some((self.since, Some(card)))
            }
            _ => None,
        }
    }
}

/// Only the leader's real whistle stops the players. So a stop that the leader did not make gives way to any sign that
/// they played on: the server's own pause is dropped, and a report's stop moves to just after their last whistle of play.
fn calls_in_force(whistles: &[Whistle]) -> Vec<(Moment, Call)> {
    let (mut next_by_leader, mut played_until, mut calls) = (None, None, Vec::new());
    for &Whistle { at, call, .. } in whistles.iter().rev() {
        match call {
            Call::Suspend { until } if next_by_leader.is_some_and(|blown| at < blown && blown < until) => {}
            Call::Suspend { .. } => calls.push((at, call)),
            _ if call.is_by_report() => calls.push((played_until.unwrap_or(at), call)),
            _ => {
                let is_of_play = matches!(call, Call::Pause | Call::Resume | Call::SetClock { .. } | Call::End { .. });
                played_until = if is_of_play { played_until.or(Some(at)) } else { None };
                next_by_leader = Some(at);
                calls.push((at, call));
            }
        }
    }
    calls.reverse();
    calls.sort_by_key(|(at, call)| (*at, call.is_by_report()));
    calls
}
