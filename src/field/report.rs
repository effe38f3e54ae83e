//! What people report of a round, and the terms under which it is played.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Count, RoundScore, Terms};
use crate::rules::{ByTeam, CardId, CommandId, DeviceId, Moment, Outcome, PlayerId, Role, Team, Teams};

impl Terms<'_> {
    pub fn has_started_by(&self, at: Moment) -> bool {
        self.started.is_some_and(|start| at >= start)
    }

    pub fn in_play(&self, report: &Report) -> bool {
        report.held || self.has_started_by(report.at)
    }
}

/// One side of a tag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Duellist {
    pub team: Team,
    pub card: CardId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
}

/// Which flag a team took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct WhichFlag {
    /// Whose it was. With two teams it can be left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Team>,
    /// Which of theirs. Left out, it is the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

impl WhichFlag {
    /// The same for every report of this flag, however much it left out.
    pub fn in_full(self, taker: Team, teams: Teams) -> WhichFlag {
        WhichFlag { from: self.from.or(teams.sole_opponent(taker)), number: self.number.or(Some(1)) }
    }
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
        #[serde(default)]
        exchange: bool,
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
        #[serde(flatten)]
        which: WhichFlag,
    },
    /// Only its captain's word, which scores nothing.
    AllegedFlag {
        team: Team,
        #[serde(flatten)]
        which: WhichFlag,
    },
    /// One more card on the captors' pile.
    HandIn {
        team: Team,
        card: CardId,
    },
    /// This team's prisoners go free: all of them, or the one that `card` or `player` names.
    Freed {
        team: Team,
        card: Option<CardId>,
        player: Option<PlayerId>,
    },
    Count {
        team: Team,
        #[serde(flatten)]
        count: Count,
    },
    /// For the card that this team lost in a tag, the referee is right and its base is not.
    Uphold {
        team: Team,
        tag: CommandId,
    },
    /// The reason is typed text, so it is kept apart under the report's id.
    Adjust {
        team: Team,
        points: i64,
    },
    /// How the second release accepted late reports: as an adjustment, with the score that they made.
    AcceptLate {
        points: ByTeam<i64>,
        score: Box<RoundScore>,
    },
    /// It voids its report.
    Undo {
        report: CommandId,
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

    /// The player who is given a card.
    pub fn recipient(&self) -> Option<&PlayerId> {
        match self {
            Claim::Deal { player, .. } | Claim::Swap { player, .. } | Claim::PassCard { to: player, .. } => {
                Some(player)
            }
            _ => None,
        }
    }

    /// The points that it gives a team, if it is an adjustment for that team.
    pub fn adjustment(&self, to: Team) -> Option<i64> {
        match self {
            Claim::Adjust { team, points } if *team == to => Some(*points),
            Claim::AcceptLate { points, .. } if points[to] != 0 => Some(points[to]),
            _ => None,
        }
    }

    pub fn is_adjustment(&self) -> bool {
        matches!(self, Claim::Adjust { .. } | Claim::AcceptLate { .. })
    }

    /// Whether it can only happen once the round has started.
    pub fn needs_play(&self) -> bool {
        use Claim::*;
        match self {
            Lost { .. } | Tag { .. } | Flag { .. } | AllegedFlag { .. } | HandIn { .. } | Freed { .. } => true,
            Count { .. } | Uphold { .. } => true,
            Deal { .. } | Swap { .. } | HandBack { .. } | PassCard { .. } | Ready { .. } | StopTracking { .. } => false,
            Adjust { .. } | AcceptLate { .. } | Undo { .. } => false,
        }
    }

    /// Whether it can add a card or the flag to the estimate.
    pub fn can_score(&self) -> bool {
        use Claim::*;
        match self {
            Deal { .. } | Lost { .. } | Tag { .. } | Flag { .. } | HandIn { .. } => true,
            Swap { .. } | HandBack { .. } | PassCard { .. } | Ready { .. } | StopTracking { .. } | Freed { .. } => {
                false
            }
            AllegedFlag { .. } | Count { .. } | Uphold { .. } | Adjust { .. } | AcceptLate { .. } | Undo { .. } => {
                false
            }
        }
    }

    /// Whether a referee can report it, and so must be told when it is undone.
    pub fn is_refereed(&self) -> bool {
        use Claim::*;
        match self {
            Tag { .. } | Flag { .. } | Freed { .. } => true,
            Deal { .. } | Swap { .. } | Lost { .. } | HandBack { .. } | PassCard { .. } | HandIn { .. } => false,
            Ready { .. } | StopTracking { .. } | AllegedFlag { .. } | Count { .. } | Uphold { .. } => false,
            Adjust { .. } | AcceptLate { .. } | Undo { .. } => false,
        }
    }

    /// If this is a tag: each side that lost its card, after the team that took it.
    pub fn captures(&self) -> impl Iterator<Item = (Team, &Duellist)> {
        let sides = match self {
            Claim::Tag { tagger, tagged, outcome } => [
                outcome.tagger_loses().then_some((tagged.team, tagger)),
                outcome.tagged_loses().then_some((tagger.team, tagged)),
            ],
            _ => [None, None],
        };
        sides.into_iter().flatten()
    }

    pub fn losers(&self) -> impl Iterator<Item = &Duellist> {
        self.captures().map(|(_, loser)| loser)
    }

    /// If this is a flag: who took it, and which it is in full.
    pub fn flag_taken(&self, teams: Teams) -> Option<(Team, WhichFlag)> {
        match *self {
            Claim::Flag { team, which } => Some((team, which.in_full(team, teams))),
            _ => None,
        }
    }

    pub fn is_flag_for(&self, taker: Team) -> bool {
        matches!(self, Claim::Flag { team, .. } if *team == taker)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub id: CommandId,
    /// When the button was pressed, which can be long before the server heard of it.
    pub at: Moment,
    pub by: Role,
    pub device: Option<DeviceId>,
    /// Its sender had heard the start. It is in play whatever its time, and scores once the server knows of the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// An official made or accepted it to put the round right, so it is not late even if the round was confirmed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub correction: bool,
    pub claim: Claim,
}

impl Report {
    pub(super) fn place(&self) -> (Moment, &CommandId) {
        (self.at, &self.id)
    }

    pub fn has_sender_of(&self, other: &Report) -> bool {
        (self.by, &self.device) == (other.by, &other.device)
    }

    /// Only these can be made or voided once their round is confirmed.
    pub fn is_correction(&self) -> bool {
        self.correction || self.claim.is_adjustment()
    }

    pub fn count(&self) -> Option<&Count> {
        match &self.claim {
            Claim::Count { count, .. } => Some(count),
            _ => None,
        }
    }
}
