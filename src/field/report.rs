//! Reports, and the ledger that keeps a round's in the order in which they happened.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{CardId, CommandId, DeviceId, Moment, Outcome, PlayerId, Role, Team};

/// How many of each card.
pub type Cards = BTreeMap<CardId, u32>;

/// One side of a tag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Duellist {
    pub team: Team,
    pub card: CardId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
}

/// What a report says happened. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Claim {
    Deal {
        team: Team,
        player: PlayerId,
        card: CardId,
    },
    Swap {
        team: Team,
        player: PlayerId,
        card: CardId,
    },
    Lost {
        team: Team,
        player: PlayerId,
    },
    /// Their cards went back unscored, because these players left their team or the game.
    HandBack {
        players: Vec<PlayerId>,
    },
    PassCard {
        team: Team,
        from: PlayerId,
        to: PlayerId,
    },
    Ready {
        team: Team,
    },
    StopTracking {
        team: Team,
    },
    Tag {
        tagger: Duellist,
        tagged: Duellist,
        outcome: Outcome,
    },
    Flag {
        team: Team,
    },
    /// Where `flag` is `None`, the flag reports still decide.
    Count {
        team: Team,
        cards: Cards,
        flag: Option<bool>,
    },
    /// The reason is typed text, so it is kept apart under the report's id.
    Adjust {
        team: Team,
        points: i64,
    },
}

impl Claim {
    /// The team whose base reports this.
    pub fn base(&self) -> Option<Team> {
        match self {
            Claim::Deal { team, .. }
            | Claim::Swap { team, .. }
            | Claim::Lost { team, .. }
            | Claim::PassCard { team, .. } => Some(*team),
            _ => None,
        }
    }

    /// The sides that lost their card, if this is a tag.
    pub fn losers(&self) -> impl Iterator<Item = &Duellist> {
        let sides = match self {
            Claim::Tag { tagger, tagged, outcome } => {
                [outcome.tagger_loses().then_some(tagger), outcome.tagged_loses().then_some(tagged)]
            }
            _ => [None, None],
        };
        sides.into_iter().flatten()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub id: CommandId,
    /// When the button was pressed, which can be long before the server heard of it.
    pub at: Moment,
    pub by: Role,
    pub device: Option<DeviceId>,
    pub claim: Claim,
}

impl Report {
    fn place(&self) -> (Moment, &CommandId) {
        (self.at, &self.id)
    }
}

/// A round's accepted reports. They are ordered by time and then id, never by arrival, so that the order in which
/// phones deliver them cannot matter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ledger {
    standing: Vec<Report>,
    voided: Vec<Report>,
}

impl Ledger {
    pub fn file(&mut self, report: Report) {
        self.voided.retain(|voided| voided.id != report.id);
        let place = self.standing.partition_point(|earlier| earlier.place() < report.place());
        self.standing.insert(place, report);
    }

    pub fn void(&mut self, id: &CommandId) {
        if let Some(place) = self.standing.iter().rposition(|report| report.id == *id) {
            self.voided.push(self.standing.remove(place));
        }
    }

    pub fn standing(&self) -> &[Report] {
        &self.standing
    }

    pub fn voided(&self) -> &[Report] {
        &self.voided
    }

    /// The standing reports from before a moment.
    pub fn before(&self, moment: Moment) -> &[Report] {
        &self.standing[..self.standing.partition_point(|report| report.at < moment)]
    }
}
