//! What became of each command, so that one that is sent again gets its first answer again.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::command::{CommandKind, ControlKind};
use super::parts::ChangeKind;
use crate::field::Report;
use crate::rules::{CardName, Colour, CommandId, DeviceId, Moment, Outcome, Refusal, Role};

/// Every view of a role lists its devices' latest commands, so only the devices that sent most recently are kept.
const MOST_DEVICES_A_ROLE: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub id: CommandId,
    pub kind: CommandKind,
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

impl Receipt {
    pub fn is_refusal(&self) -> bool {
        matches!(self.answer, Answer::Refused(_))
    }

    /// `None` unless its command is one that `undo_roster` can take back.
    pub fn roster_change(&self) -> Option<ChangeKind> {
        match self.kind {
            CommandKind::Control(ControlKind::AddPlayers) => Some(ChangeKind::Import),
            CommandKind::Control(ControlKind::EvenTeams) => Some(ChangeKind::Shuffle),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Receipts {
    by_id: HashMap<CommandId, Receipt>,
    /// Each device's latest command. The device that has been silent longest comes first.
    latest: Vec<(Role, DeviceId, CommandId)>,
    /// When each device's latest report was tapped.
    last_taps: HashMap<(Role, DeviceId), Moment>,
    /// Each round after which one was added, and the device that added it.
    pub(super) rounds_added: Vec<(u32, Option<DeviceId>)>,
}

impl Receipts {
    pub(super) fn record(&mut self, receipt: &Receipt) {
        self.by_id.insert(receipt.id.clone(), receipt.clone());
        let (role, Some(device)) = (receipt.by, &receipt.device) else { return };
        self.latest.retain(|(by, other, _)| (*by, other) != (role, device));
        if self.latest_of(role).count() == MOST_DEVICES_A_ROLE
            && let Some(oldest) = self.latest.iter().position(|(by, ..)| *by == role)
        {
            self.latest.remove(oldest);
        }
        self.latest.push((role, device.clone(), receipt.id.clone()));
    }

    pub(super) fn record_tap(&mut self, report: &Report) {
        if let Some(device) = &report.device {
            let last = self.last_taps.entry((report.by, device.clone())).or_insert(report.at);
            *last = report.at.max(*last);
        }
    }

    pub fn get(&self, command: &CommandId) -> Option<&Receipt> {
        self.by_id.get(command)
    }

    pub fn last_tap(&self, role: Role, device: &DeviceId) -> Option<Moment> {
        self.last_taps.get(&(role, device.clone())).copied()
    }

    /// The latest command from each of a role's devices, so that its page knows what a view already includes.
    pub fn latest_of(&self, role: Role) -> impl DoubleEndedIterator<Item = (&DeviceId, &CommandId)> {
        self.latest.iter().filter(move |(by, ..)| *by == role).map(|(_, device, command)| (device, command))
    }
}
