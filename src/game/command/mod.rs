//! A command: an action in its envelope. This is the wire format of `POST /api/games/{id}/commands`.

mod action;
mod named_teams;

use std::ops::RangeInclusive;

use derive_more::From;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::rules::{
    CommandId, DeviceId, Evening, Faults, Line, LineFault, MINUTE, MOST_BRIEFING_LINES, Millis, OLDEST_REPORT, Rulebook,
};
pub use action::{
    Action, Closing, CommandKind, ControlAction, ControlKind, NewPlayer, PlanChanges, PlayerChange, ReportAction,
};

const LONGEST_ROUND: Millis = Rulebook::MOST_MINUTES as Millis * MINUTE;
const MOST_POINTS: i64 = 1_000_000;
/// An expected score may be stored, and a stored number must fit in an export.
const MOST_EXPECTED: i64 = i32::MAX as i64;

#[derive(Debug, Clone, Deserialize, ToSchema)]
pub struct Command {
    pub id: CommandId,
    /// The round that the sender meant.
    pub round: Option<u32>,
    pub device: Option<DeviceId>,
    /// How long ago the button was pressed.
    pub age_ms: Option<Millis>,
    /// The sender knew that the round had started, so the report is in play whatever its time.
    #[serde(default)]
    pub after_start: bool,
    /// The review item that this settles. If that has gone, the command is accepted and does nothing.
    pub settles: Option<String>,
    #[serde(flatten)]
    pub action: Action,
}

/// What is wrong with a command whatever the state of the game.
#[derive(Debug, PartialEq, Eq, From)]
pub enum FormFault {
    Line(LineFault),
    Rulebook(Faults),
    OutOfRange { field: &'static str, least: i64, most: i64 },
    AgeNeedsRound,
    TooManyLines { most: usize },
    NeedsDevice { kind: CommandKind },
}

impl Command {
    /// From no device, for the current round, and now.
    pub fn new(id: CommandId, action: Action) -> Command {
        Command { id, round: None, device: None, age_ms: None, after_start: false, settles: None, action }
    }

    pub fn erases_names(&self) -> bool {
        matches!(self.action, Action::Control(ControlAction::EraseNames))
    }

    pub fn check_form(&self) -> Result<(), FormFault> {
        use {Action::*, ControlAction::*, ReportAction::*};
        within("age_ms", self.age_ms, 0, OLDEST_REPORT)?;
        within("round", self.round.map(i64::from), 1, i64::from(u32::MAX))?;
        if self.age_ms.is_some_and(|age| age > 0) && self.round.is_none() {
            return Err(FormFault::AgeNeedsRound);
        }
        match &self.action {
            Report(Adjust { points, reason, .. }) => {
                reason.check()?;
                within("points", Some(*points), -MOST_POINTS, MOST_POINTS)
            }
            Report(Count { count, .. } | Recount { count, .. }) => {
                within("unsorted", Some(count.unsorted.into()), 0, MOST_POINTS)
            }
            Control(StartRound { in_ms, .. }) => within("in_ms", *in_ms, 0, LONGEST_ROUND),
            Control(SetClock { remaining_ms }) => within("remaining_ms", Some(*remaining_ms), 0, LONGEST_ROUND),
            Control(ReopenRound { remaining_ms, .. }) => within("remaining_ms", *remaining_ms, 0, LONGEST_ROUND),
            Control(PlanRound { changes }) => {
                within("length_ms", changes.length_ms, 1, LONGEST_ROUND)?;
                for minutes in changes.last_minutes.iter().flat_map(|cards| cards.values()) {
                    within("last_minutes", Some((*minutes).into()), 1, LONGEST_ROUND / MINUTE)?;
                }
                within("flag_points", changes.flag_points, 0, MOST_POINTS)
            }
            Control(ConfirmRound { closing } | Finish { closing }) => {
                let mut expected = closing.expect.iter().flat_map(|points| points.values().copied());
                expected.try_for_each(|points| within("expect", Some(points), -MOST_EXPECTED, MOST_EXPECTED))
            }
            Control(SetBriefing { own_lines, flag_rules })
                if own_lines.iter().chain(flag_rules).any(|lines| lines.len() > MOST_BRIEFING_LINES) =>
            {
                Err(FormFault::TooManyLines { most: MOST_BRIEFING_LINES })
            }
            Control(TakeBase { .. } | NameDevice { .. }) if self.device.is_none() => {
                Err(FormFault::NeedsDevice { kind: self.action.kind() })
            }
            Control(SetBriefing { own_lines, flag_rules }) => {
                Ok(own_lines.iter().chain(flag_rules).flatten().try_for_each(Line::check)?)
            }
            Control(AddPlayers { players }) => Ok(players.iter().try_for_each(|player| player.name.check())?),
            Control(UpdatePlayers { players }) => {
                Ok(players.iter().flat_map(|it| &it.name).try_for_each(Line::check)?)
            }
            Control(UpdateTeam { name, .. }) => Ok(name.iter().try_for_each(Line::check)?),
            Control(RenameGame { name }) => Ok(name.check()?),
            Control(NameDevice { name }) => Ok(name.check()?),
            Control(SetRulebook { rulebook_toml, .. }) => {
                rulebook_toml.read.clone().map(drop).map_err(FormFault::Rulebook)
            }
            Report(Deal { .. } | Swap { .. } | Lost { .. } | PassCard { .. } | Ready { .. } | StopTracking { .. })
            | Report(Tag { .. } | Flag { .. } | ClaimFlag { .. } | HandIn { .. } | Freed { .. } | Uphold { .. })
            | Control(
                Void { .. } | Restore { .. } | StrikeFlag { .. } | AcceptLate { .. } | Dismiss { .. } | EvenTeams,
            )
            | Control(
                UndoRoster { .. } | TakeBase { .. } | CallIn { .. } | MarkPresent { .. } | MarkAllPresent { .. },
            )
            | Control(
                EndCall | CancelStart | Pause | Resume | EndRound | AddRound | Place { .. } | Move { .. } | TakeBack,
            )
            | Control(
                SetTeams { .. } | Resign { .. } | HideScores { .. } | SetOptions { .. } | Show { .. } | EraseNames,
            ) => Ok(()),
        }
    }
}

pub fn check_evening(evening: Evening) -> Result<(), FormFault> {
    let check = |field, value: u32, range: RangeInclusive<u32>| {
        within(field, Some(value.into()), (*range.start()).into(), (*range.end()).into())
    };
    check("players", evening.players, Evening::PLAYERS)?;
    check("helpers", evening.helpers, Evening::HELPERS)?;
    check("minutes", evening.minutes, Evening::MINUTES)
}

fn within(field: &'static str, value: Option<i64>, least: i64, most: i64) -> Result<(), FormFault> {
    match value {
        Some(value) if !(least..=most).contains(&value) => Err(FormFault::OutOfRange { field, least, most }),
        _ => Ok(()),
    }
}
