//! One round on the field: its plan, its clock and its reports.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::clock::Whistle;
use super::limits::Usage;
use super::{Account, EndedBy, Late, LateBatch, Stage};
use crate::field::{Claim, Ledger, Report, RoundScore, Tally, Terms};
use crate::rules::{
    ByTeam, Card, CardId, CommandId, MINUTE, Millis, Moment, PlayerId, Refusal, Role, Rulebook, Team, Victor,
};

/// What the leader may change before a round starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub length_ms: Millis,
    pub flag_points: Option<i64>,
    pub late_cards: Vec<CardId>,
}

impl Plan {
    pub fn by_the_book(rules: &Rulebook, round: u32) -> Plan {
        let late_cards = rules.late_cards().filter(|(_, unlock)| unlock.rounds.contains(&round));
        Plan {
            length_ms: Millis::from(rules.round_minutes) * MINUTE,
            flag_points: rules.flag_points,
            late_cards: late_cards.map(|(card, _)| card.id.clone()).collect(),
        }
    }
}

/// A refused report. It waits on the review list, where it can be counted after all if `report` could be made out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    pub id: CommandId,
    pub by: Role,
    pub refusal: Refusal,
    pub report: Option<Report>,
}

/// A team's reported score fell, by the other captain's undo or by a report that was dated back. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lowering {
    /// The command that did it.
    pub id: CommandId,
    pub by: Role,
    pub report: CommandId,
    /// The command undid `report`, where otherwise it made it.
    pub undone: bool,
    pub team: Team,
    pub points: i64,
}

/// Worked out on first use, so that replaying a log does not work it out for every entry.
#[derive(Debug, Clone, Default)]
pub(super) struct Derived {
    tally: OnceLock<Tally>,
    account: OnceLock<Account>,
    pub late_batches: OnceLock<Vec<LateBatch>>,
    pub strong_hands: ByTeam<OnceLock<HashMap<PlayerId, u32>>>,
}

/// It follows from the rest of the round, so it makes no difference between two rounds.
impl PartialEq for Derived {
    fn eq(&self, _: &Derived) -> bool {
        true
    }
}

impl Eq for Derived {}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub number: u32,
    /// Its own, since the rules can change between rounds.
    pub rules: Arc<Rulebook>,
    pub plan: Plan,
    /// When its set-up began.
    pub opened: Moment,
    /// In time order. `stage`, `started` and `unlocked` follow from them.
    pub whistles: Vec<Whistle>,
    pub stage: Stage,
    /// The server learned of this stage well after it began.
    pub heard_late: bool,
    pub started: Option<Moment>,
    pub unlocked: BTreeMap<CardId, Moment>,
    pub ledger: Ledger,
    pub rejected: Vec<Rejected>,
    pub lowerings: Vec<Lowering>,
    /// When an official last chose to keep each team's count as it is.
    pub count_kept: ByTeam<Moment>,
    /// Each time that it was reopened.
    pub reopened: Vec<Moment>,
    /// What came after the round was confirmed, in order of arrival.
    pub late: Vec<Late>,
    pub confirmed: Option<Account>,
    pub(super) reports: Usage,
    pub(super) derived: Derived,
}

impl Round {
    pub(super) fn open(number: u32, rules: Arc<Rulebook>, opened: Moment) -> Round {
        Round {
            number,
            plan: Plan::by_the_book(&rules, number),
            rules,
            opened,
            whistles: Vec::new(),
            stage: Stage::Setup { starts: None },
            heard_late: false,
            started: None,
            unlocked: BTreeMap::new(),
            ledger: Ledger::default(),
            rejected: Vec::new(),
            lowerings: Vec::new(),
            count_kept: ByTeam::default(),
            reopened: Vec::new(),
            late: Vec::new(),
            confirmed: None,
            reports: Usage::default(),
            derived: Derived::default(),
        }
    }

    pub fn terms(&self) -> Terms<'_> {
        Terms { rules: &self.rules, flag_points: self.plan.flag_points, started: self.started }
    }

    pub fn tally(&self) -> &Tally {
        self.derived.tally.get_or_init(|| Tally::of(self.ledger.standing(), &self.terms()))
    }

    pub fn account(&self) -> &Account {
        let as_it_stands = || Account::of(self.tally(), &self.rules, self.whistle().map(|(_, by)| by));
        self.confirmed.as_ref().unwrap_or_else(|| self.derived.account.get_or_init(as_it_stands))
    }

    pub fn score(&self) -> &RoundScore {
        &self.account().score
    }

    /// The score with the late reports that officials have accepted. Their points count as an adjustment.
    pub fn accepted_score(&self) -> &RoundScore {
        let accepted = self.ledger.standing().iter().rev().find_map(|report| match &report.claim {
            Claim::AcceptLate { score, .. } => Some(&**score),
            _ => None,
        });
        accepted.unwrap_or_else(|| self.score())
    }

    pub fn adjustment(&self, to: Team) -> i64 {
        self.ledger.standing().iter().filter_map(|report| report.claim.adjustment(to)).sum()
    }

    pub fn points(&self) -> ByTeam<i64> {
        ByTeam::from_fn(|team| self.score().hauls[team].points() + self.adjustment(team))
    }

    /// The team that wins it whatever the points.
    pub fn outright(&self) -> Option<Team> {
        self.accepted_score().outright
    }

    /// Who wins it if the score stands.
    pub fn ahead(&self) -> Victor {
        self.outright().map_or_else(|| self.points().ahead(), Victor::Team)
    }

    /// `None` until the round is confirmed.
    pub fn winner(&self) -> Option<Victor> {
        self.confirmed.is_some().then(|| self.ahead())
    }

    pub fn remaining(&self, now: Moment) -> Millis {
        self.stage.remaining(self.plan.length_ms, now)
    }

    pub fn is_on(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Paused { .. })
    }

    /// When the clock stopped for good, and what stopped it. `account` says what ended the round.
    pub fn whistle(&self) -> Option<(Moment, EndedBy)> {
        match self.stage {
            Stage::Over { whistle, by, .. } => Some((whistle, by)),
            _ => None,
        }
    }

    /// Whether a flag or a capture stopped the clock, and the account has none.
    pub fn is_ending_undone(&self) -> bool {
        let by_report = matches!(self.whistle(), Some((_, EndedBy::Flag | EndedBy::Capture)));
        by_report && self.account().ending.is_none()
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

    /// A report as it is filed on an official's word. What can only happen in play is not placed before the start.
    pub fn as_restored(&self, report: &Report) -> Option<Report> {
        let needs_play = matches!(
            report.claim,
            Claim::Tag { .. }
                | Claim::Flag { .. }
                | Claim::AllegedFlag { .. }
                | Claim::HandIn { .. }
                | Claim::Freed { .. }
                | Claim::Count { .. }
        );
        let at = if needs_play { report.at.max(self.started?) } else { report.at };
        Some(Report { at, ..report.clone() })
    }

    /// The required cards that nobody on a team holds, as far as its base follows the hands.
    pub fn undealt(&self, team: Team) -> impl Iterator<Item = &Card> {
        let side = &self.tally().sides[team];
        let is_wanted =
            move |card: &&Card| card.required && side.stopped_tracking.is_none() && !side.base.holds(&card.id);
        self.rules.cards.iter().filter(is_wanted)
    }

    pub fn flag_unchecked(&self, team: Team) -> bool {
        self.plan.flag_points.is_some() && !self.tally().sides[team].ready
    }
}
