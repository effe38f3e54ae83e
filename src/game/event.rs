//! A game's log. This is the stored format: a change to it raises `FORMAT`, and gets a step in `upgrade`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::account::Revision;
use super::clock::{Call, Whistle};
use super::round::{Lowering, Plan, Rejected, ScoreChange};
use super::translation::Renaming;
use super::{Late, Status};
use crate::field::Report;
use crate::floor::{Finish, Move, Rows};
use crate::rules::{
    CardName, Colour, CommandId, DeviceId, Language, Millis, Moment, Outcome, PlayerId, Refusal, Role, Rulebook, Team,
};

/// One step of a game: a command and what came of it, or just the time at which the clock did something.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
    pub events: Vec<Event>,
}

/// Lets a command that is sent again get its first answer again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub id: CommandId,
    pub kind: String,
    pub by: Role,
    pub device: Option<DeviceId>,
    pub answer: Answer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Accepted(Accepted),
    Refused(Refusal),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    pub seq: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

/// Whom to name in announcing the outcome of a tag or an attack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Duel {
        tagger: VerdictSide,
        tagged: VerdictSide,
        /// Whoever loses goes to jail.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        jail: bool,
    },
    /// As the first release stored it.
    AlreadyWorded(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct VerdictSide {
    pub colour: Colour,
    /// `None` where the rank must stay secret.
    pub card: Option<CardName>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Always a game's first event.
    RulebookSet {
        rulebook: Arc<Rulebook>,
    },
    OptionsSet {
        options: Options,
    },
    LanguageSet {
        language: Language,
        /// `None` in a game's first entry, whose rulebook is in that language already.
        renaming: Option<Renaming>,
    },
    /// Only in a game's first entry.
    ModeSet {
        mode: Mode,
    },
    Shown {
        showing: Showing,
    },
    NamesErased,

    /// Adds the player, or changes them.
    PlayerSet {
        player: PlayerId,
        team: Team,
        status: Status,
        starred: bool,
    },
    /// Follows the events that put the players back.
    RosterChangeUndone {
        command: CommandId,
    },
    /// Who had a strong card in the game that this one's players came from. Only in a game's first entry.
    StrongCardsCarried {
        players: Vec<PlayerId>,
    },
    ColourSet {
        team: Team,
        colour: Colour,
    },
    BaseTaken {
        team: Team,
        device: DeviceId,
    },
    CalledIn {
        at: Moment,
        alarm: bool,
    },
    PresenceMarked {
        player: PlayerId,
        present: bool,
    },
    CallEnded {
        at: Moment,
    },

    Reported {
        round: u32,
        report: Report,
    },
    ReportRefused {
        round: u32,
        rejected: Rejected,
    },
    /// Refused because it was tapped after its round had been confirmed.
    ReportedLate {
        round: u32,
        late: Late,
    },
    /// Accepted or left out.
    LateSettled {
        round: u32,
        reports: Vec<CommandId>,
    },
    Lowered {
        round: u32,
        lowering: Lowering,
    },
    /// Somebody's undo, with the time of their tap.
    Undone {
        round: u32,
        undo: Report,
    },
    /// As a part of something else that was done.
    Voided {
        round: u32,
        report: CommandId,
    },
    Withdrawn {
        report: CommandId,
        by: Role,
    },
    Dismissed {
        item: String,
    },

    RoundOpened,
    RoundPlanned {
        round: u32,
        at: Moment,
        plan: Plan,
    },
    Whistled {
        round: u32,
        whistle: Whistle,
    },
    Interrupted {
        interruption: Interruption,
    },
    /// A confirmed round's first account, or a change to it.
    Accounted {
        round: u32,
        revision: Revision,
    },
    /// A confirmed round's score has changed with no official's word.
    ScoreChanged {
        round: u32,
        change: ScoreChange,
    },
    ScoreChangeSeen {
        round: u32,
    },
    /// The round that the leader's device was showing when they added one.
    RoundAdded {
        after: u32,
    },
    RoundsPlanned {
        rounds: u32,
    },
    Finished,

    Placed {
        team: Team,
        rows: Rows,
    },
    Started,
    Moved {
        made: Move,
    },
    BoutFinished {
        finish: Finish,
    },
    TakenBack,
    ArmiesShown,
    /// A game on the floor that was added and never started is taken away again.
    GameDropped,
}

impl Event {
    /// The round on the field whose account it can change.
    pub(super) fn round_scored(&self) -> Option<u32> {
        match self {
            Event::Reported { report, .. } if report.claim.is_adjustment() => None,
            Event::Reported { round, .. }
            | Event::Undone { round, .. }
            | Event::Voided { round, .. }
            | Event::RoundPlanned { round, .. }
            | Event::Whistled { round, .. } => Some(*round),
            _ => None,
        }
    }

    /// The round on the field that it belongs to.
    pub(super) fn round(&self) -> Option<u32> {
        match self {
            Event::Reported { round, .. }
            | Event::ReportRefused { round, .. }
            | Event::ReportedLate { round, .. }
            | Event::LateSettled { round, .. }
            | Event::Lowered { round, .. }
            | Event::Accounted { round, .. }
            | Event::ScoreChanged { round, .. }
            | Event::ScoreChangeSeen { round } => Some(*round),
            _ => self.round_scored(),
        }
    }

    pub(super) fn confirms(&self) -> bool {
        matches!(self, Event::Whistled { whistle: Whistle { call: Call::Confirm, .. }, .. })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Field,
    Floor,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Programme {
    #[default]
    Live,
    Briefing,
    Reveal,
    Finale,
    ShortBriefing,
    Teams,
    Race,
}

impl Programme {
    pub fn tells_a_result(self) -> bool {
        matches!(self, Programme::Reveal | Programme::Race | Programme::Finale)
    }
}

/// What the leader has put on the scoreboard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Showing {
    pub screen: Programme,
    pub step: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Options {
    pub scores_hidden: bool,
    pub cardless: bool,
    /// Whether the feed says which card was captured.
    pub show_ranks: bool,
    /// Whether the scoreboard is sent children's names.
    pub show_names: bool,
    /// Played by simulated children, and never listed with real games.
    pub demo: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options { scores_hidden: false, cardless: false, show_ranks: true, show_names: false, demo: false }
    }
}

/// The server was off or asleep during a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Interruption {
    /// `None` when the computer's date went backwards, so that the length is unknown.
    pub gap_ms: Option<Millis>,
    /// The clock stopped for the leader to choose, where otherwise it carried on.
    pub stopped: bool,
}
