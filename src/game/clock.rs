//! A round's clock, worked out from its whistles and their times, as its score is from its reports.

use serde::{Deserialize, Serialize};

use super::{EndedBy, Round};
use crate::rules::{DeviceId, Millis, Moment, SECOND};

/// A whistle that the server hears of later than this is in the past, and no screen sounds it.
const STILL_NEWS: Millis = 5 * SECOND;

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
    End {
        by: EndedBy,
    },
    Reopen,
}

/// This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whistle {
    pub at: Moment,
    pub call: Call,
    pub device: Option<DeviceId>,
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
    pub(super) fn after(self, call: Call, length: Millis, at: Moment) -> Option<Stage> {
        let left = self.remaining(length, at);
        Some(match (self, call) {
            (Stage::Setup { .. }, Call::Start { starts }) => Stage::Setup { starts: Some(starts) },
            (Stage::Setup { .. }, Call::CancelStart) => Stage::Setup { starts: None },
            (Stage::Running { .. }, Call::Pause | Call::Suspend { .. }) => Stage::Paused { left },
            (Stage::Paused { .. }, Call::Resume) => Stage::Running { ends: at + left },
            (Stage::Running { .. }, Call::SetClock { remaining_ms }) => Stage::Running { ends: at + remaining_ms },
            (Stage::Paused { .. }, Call::SetClock { remaining_ms }) => Stage::Paused { left: remaining_ms },
            (Stage::Running { .. } | Stage::Paused { .. }, Call::End { by }) => Stage::Over { whistle: at, left, by },
            // With no time left it would end again at once, so it waits for the leader to add some.
            (Stage::Over { .. }, Call::Reopen) if left == 0 => Stage::Paused { left },
            (Stage::Over { .. }, Call::Reopen) => Stage::Running { ends: at + left },
            _ => return None,
        })
    }
}

/// The clock as some whistles leave it.
pub(super) struct Run<'a> {
    length: Millis,
    pub stage: Stage,
    started: Option<Moment>,
    /// Each stage that it has been at, and from when.
    history: Vec<(Moment, Stage)>,
    /// The whistles that made sense when they were blown. The others changed nothing.
    pub heeded: Vec<&'a Whistle>,
}

impl<'a> Run<'a> {
    /// `whistles` are in time order. Those after `until` are left out.
    pub fn of(whistles: &'a [Whistle], length: Millis, until: Moment) -> Run<'a> {
        let stage = Stage::Setup { starts: None };
        let mut run = Run { length, stage, started: None, history: Vec::new(), heeded: Vec::new() };
        for whistle in whistles.iter().take_while(|whistle| whistle.at <= until) {
            run.let_time_pass(whistle.at);
            if let Some(stage) = run.stage.after(whistle.call, length, whistle.at) {
                run.enter(stage, whistle.at);
                run.heeded.push(whistle);
            }
        }
        run.let_time_pass(until);
        run
    }

    fn enter(&mut self, stage: Stage, at: Moment) {
        self.stage = stage;
        self.history.push((at, stage));
    }

    fn let_time_pass(&mut self, until: Moment) {
        if let Stage::Setup { starts: Some(starts) } = self.stage
            && starts <= until
        {
            self.started = Some(starts);
            self.enter(Stage::Running { ends: starts + self.length }, starts);
        }
        if let Stage::Running { ends } = self.stage
            && ends <= until
        {
            self.enter(Stage::Over { whistle: ends, left: 0, by: EndedBy::Time }, ends);
        }
    }

    /// When the clock first showed `window` or less with the round still on.
    fn first_within(&self, window: Millis, until: Moment) -> Option<Moment> {
        let ends_of_stages = self.history.iter().skip(1).map(|(from, _)| *from).chain([until]);
        self.history.iter().zip(ends_of_stages).find_map(|(&(from, stage), to)| match stage {
            Stage::Running { ends } if ends > from && ends - window <= to => Some(from.max(ends - window)),
            Stage::Paused { left } if (1..=window).contains(&left) => Some(from),
            _ => None,
        })
    }
}

impl Round {
    /// Its whistles, given that the leader blew another at this moment, and so was running the round then.
    pub(super) fn whistles_around(&self, moment: Moment) -> Vec<Whistle> {
        let is_disproved = |whistle: &&Whistle| matches!(whistle.call, Call::Suspend { until } if whistle.at < moment && moment < until);
        self.whistles.iter().filter(|whistle| !is_disproved(whistle)).cloned().collect()
    }

    /// Its whistles with one more, in its place by time.
    pub(super) fn whistles_with(&self, whistle: Whistle) -> Vec<Whistle> {
        let mut whistles = self.whistles_around(whistle.at);
        whistles.insert(whistles.partition_point(|earlier| earlier.at <= whistle.at), whistle);
        whistles
    }

    /// Takes a whistle that may be from some time ago, and brings the clock up to `now` again. A late card that was
    /// released stays released.
    pub(super) fn hear(&mut self, whistle: Whistle, now: Moment) {
        let whistles = self.whistles_with(whistle);
        let run = Run::of(&whistles, self.plan.length_ms, now);
        let releases =
            self.late_cards().filter_map(|(card, window)| Some((card.id.clone(), run.first_within(window, now)?)));
        for (card, released) in releases.collect::<Vec<_>>() {
            let known = self.unlocked.entry(card).or_insert(released);
            *known = released.min(*known);
        }
        self.heard_late = run.history.last().is_some_and(|(since, _)| now - *since > STILL_NEWS);
        (self.stage, self.started) = (run.stage, run.started);
        self.whistles = whistles;
    }

    /// Takes a call that is made as the server hears of it.
    pub(super) fn follow_call(&mut self, whistle: Whistle) {
        if let Some(stage) = self.stage.after(whistle.call, self.plan.length_ms, whistle.at) {
            (self.stage, self.heard_late) = (stage, false);
            // The end of time is no whistle: an earlier pause can still take it back.
            if whistle.call != (Call::End { by: EndedBy::Time }) {
                self.whistles.push(whistle);
            }
        }
    }

    /// What must stop the clock if it is going: a flag or a capture that the server heard of while it was not.
    pub(super) fn unheeded_ending(&self) -> Option<EndedBy> {
        let is_flag = self.tally().sides.red.flag.is_some() || self.tally().sides.blue.flag.is_some();
        (self.is_on() && self.enders().next().is_some()).then_some(if is_flag {
            EndedBy::Flag
        } else {
            EndedBy::Capture
        })
    }
}
