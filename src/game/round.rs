//! One round: its plan, its clock and its reports.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::{Claim, Ledger, Report, RoundScore, Tally, Terms};
use crate::floor::Bout;
use crate::rules::{ByTeam, Card, CardId, CommandId, MINUTE, Millis, Moment, Refusal, Role, Rulebook, Team, Victor};

/// What the leader may change before a round starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub length_ms: Millis,
    pub flag_points: Option<i64>,
    pub late_cards: Vec<CardId>,
}

impl Plan {
    pub(super) fn by_the_book(rules: &Rulebook, round: u32) -> Plan {
        let late_cards = rules.late_cards().filter(|(_, unlock)| unlock.rounds.contains(&round));
        Plan {
            length_ms: Millis::from(rules.round_minutes) * MINUTE,
            flag_points: rules.flag_points,
            late_cards: late_cards.map(|(card, _)| card.id.clone()).collect(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EndedBy {
    Time,
    Flag,
    Capture,
    Leader,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Setup {
        starts: Option<Moment>,
    },
    Running {
        ends: Moment,
    },
    Paused {
        left: Millis,
    },
    /// On the floor, where there is no clock.
    Untimed,
    Over {
        whistle: Moment,
        left: Millis,
        by: EndedBy,
    },
}

/// A refused report. It waits on the review list, where it can be counted after all if `report` could be made out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    pub id: CommandId,
    pub by: Role,
    pub refusal: Refusal,
    pub report: Option<Report>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub number: u32,
    /// Its own, since the rules can change between rounds.
    pub rules: Arc<Rulebook>,
    pub plan: Plan,
    pub stage: Stage,
    pub started: Option<Moment>,
    pub unlocked: BTreeMap<CardId, Moment>,
    pub ledger: Ledger,
    pub rejected: Vec<Rejected>,
    /// Reports that came after the round was confirmed, in order of arrival. They do not count.
    pub late: Vec<Report>,
    pub confirmed: Option<RoundScore>,
    /// The board, in the floor game.
    pub bout: Option<Bout>,
    /// Worked out on first use, so that replaying a log does not work it out for every entry.
    pub(super) tally: OnceLock<Tally>,
}

impl Round {
    pub(super) fn open(number: u32, rules: Arc<Rulebook>) -> Round {
        Round {
            number,
            plan: Plan::by_the_book(&rules, number),
            rules,
            stage: Stage::Setup { starts: None },
            started: None,
            unlocked: BTreeMap::new(),
            ledger: Ledger::default(),
            rejected: Vec::new(),
            late: Vec::new(),
            confirmed: None,
            bout: None,
            tally: OnceLock::new(),
        }
    }

    pub fn terms(&self) -> Terms<'_> {
        Terms { rules: &self.rules, flag_points: self.plan.flag_points, started: self.started }
    }

    pub fn tally(&self) -> &Tally {
        self.tally.get_or_init(|| Tally::of(self.ledger.standing(), &self.terms()))
    }

    pub fn score(&self) -> &RoundScore {
        self.confirmed.as_ref().unwrap_or_else(|| &self.tally().score)
    }

    pub fn adjustment(&self, to: Team) -> i64 {
        let points = |report: &Report| match report.claim {
            Claim::Adjust { team, points } if team == to => points,
            _ => 0,
        };
        self.ledger.standing().iter().map(points).sum()
    }

    pub fn points(&self) -> ByTeam<i64> {
        ByTeam::from_fn(|team| self.score().hauls[team].points() + self.adjustment(team))
    }

    /// Who wins it if the score stands.
    pub fn ahead(&self) -> Victor {
        self.score().outright.map_or_else(|| self.points().ahead(), Victor::Team)
    }

    /// `None` until the round is confirmed.
    pub fn winner(&self) -> Option<Victor> {
        self.confirmed.is_some().then(|| self.ahead())
    }

    pub fn remaining(&self, now: Moment) -> Millis {
        match self.stage {
            Stage::Untimed => 0,
            Stage::Setup { .. } if self.bout.is_some() => 0,
            Stage::Setup { .. } => self.plan.length_ms,
            Stage::Running { ends } => (ends - now).max(0),
            Stage::Paused { left } | Stage::Over { left, .. } => left,
        }
    }

    pub fn is_on(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Paused { .. })
    }

    pub fn ending(&self) -> Option<(Moment, EndedBy)> {
        match self.stage {
            Stage::Over { whistle, by, .. } => Some((whistle, by)),
            _ => None,
        }
    }

    pub fn ended_by(&self) -> Option<EndedBy> {
        self.ending().map(|(_, by)| by)
    }

    /// This round's late cards, each with the time left on the clock at its release.
    pub fn late_cards(&self) -> impl Iterator<Item = (&Card, Millis)> {
        let planned = self.rules.late_cards().filter(|(card, _)| self.plan.late_cards.contains(&card.id));
        planned.map(|(card, unlock)| (card, Millis::from(unlock.last_minutes) * MINUTE))
    }

    /// The reports that would end the round again if it were reopened.
    pub fn enders(&self) -> impl Iterator<Item = &CommandId> {
        self.tally().enders(self.ledger.standing(), &self.rules)
    }

    /// The required cards that nobody on a team holds.
    pub fn undealt(&self, team: Team) -> impl Iterator<Item = &Card> {
        let base = &self.tally().sides[team].base;
        self.rules.cards.iter().filter(move |card| card.required && !base.holds(&card.id))
    }

    pub fn flag_unchecked(&self, team: Team) -> bool {
        self.plan.flag_points.is_some() && !self.tally().sides[team].ready
    }
}
