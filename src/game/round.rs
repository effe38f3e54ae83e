//! One round on the field: its plan, its clock and its reports.

use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::clock::{Call, Clock, Schedule, Whistle};
use super::event::Event;
use super::limits::Usage;
use super::{Account, EndedBy, Late, Stage};
use crate::field::{Claim, Ledger, PROMPT, Report, RoundScore, Tally, Terms};
use crate::rules::{
    ByTeam, Card, CardId, CommandId, DeviceId, MINUTE, Millis, Moment, PlayerId, Refusal, Role, Rulebook, Team, Victor,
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

/// What a confirmed round's score was when an official last saw it. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreChange {
    /// The latest command that changed it.
    pub command: CommandId,
    /// Without the adjustments.
    pub points: ByTeam<i64>,
    pub ahead: Victor,
    /// The phones that have come back since. Empty if the leader's own phone was the one out of range.
    pub senders: Vec<(Role, Option<DeviceId>)>,
}

/// Worked out on first use, so that replaying a log does not work it out for every entry.
#[derive(Debug, Clone, Default)]
pub(super) struct Derived {
    tally: OnceLock<Tally>,
    account: OnceLock<Account>,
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
    /// When that plan was tapped.
    pub planned_at: Moment,
    /// In time order.
    pub whistles: Vec<Whistle>,
    /// As of the game's latest entry.
    pub clock: Clock,
    /// When the server learned of the clock's present stage.
    stage_heard: Moment,
    pub ledger: Ledger,
    /// Each with the time of its arrival.
    pub rejected: Vec<(Moment, Rejected)>,
    pub lowerings: Vec<Lowering>,
    /// What was tapped after the round was confirmed, and has not been accepted.
    pub late: Vec<Late>,
    pub confirmed: Option<Account>,
    /// When the leader confirmed it, if they were in range then and so could see the review list.
    pub seen_until: Option<Moment>,
    pub changed: Option<ScoreChange>,
    pub(super) reports: Usage,
    pub(super) derived: Derived,
}

impl Round {
    pub(super) fn open(number: u32, rules: Arc<Rulebook>) -> Round {
        Round {
            number,
            plan: Plan::by_the_book(&rules, number),
            rules,
            planned_at: Moment::default(),
            whistles: Vec::new(),
            clock: Clock::default(),
            stage_heard: Moment::default(),
            ledger: Ledger::default(),
            rejected: Vec::new(),
            lowerings: Vec::new(),
            late: Vec::new(),
            confirmed: None,
            seen_until: None,
            changed: None,
            reports: Usage::default(),
            derived: Derived::default(),
        }
    }

    /// Takes one of its own events, which arrived at `now`.
    pub(super) fn follow(&mut self, event: &Event, now: Moment) {
        match event {
            Event::RulebookSet { rulebook } => {
                (self.plan, self.rules) = (Plan::by_the_book(rulebook, self.number), rulebook.clone());
                self.set_clock_to(now);
            }
            Event::RoundPlanned { plan, at, .. } => {
                (self.plan, self.planned_at) = (plan.clone(), *at);
                self.set_clock_to(now);
            }
            Event::Whistled { whistle, .. } => self.hear(whistle, now),

            Event::Reported { report, .. } | Event::Undone { undo: report, .. } => self.file(report.clone(), now),
            Event::Voided { report, .. } => {
                self.forget_refusal_of(report);
                self.ledger.void(report, now);
                self.derived = Derived::default();
            }
            Event::ReportRefused { rejected, .. } => self.rejected.push((now, rejected.clone())),
            Event::ReportedLate { late, .. } => self.late.push(late.clone()),
            Event::LateSettled { reports, .. } => {
                let settled: HashSet<_> = reports.iter().collect();
                self.late.iter_mut().for_each(|late| late.settled |= settled.contains(&late.report.id));
            }
            Event::Lowered { lowering, .. } => {
                self.lowerings.retain(|earlier| earlier.report != lowering.report);
                self.lowerings.push(lowering.clone());
            }

            Event::Accounted { revision, .. } => self.confirmed.get_or_insert_default().revise(revision),
            Event::ScoreChanged { change, .. } => {
                let first = self.changed.get_or_insert_with(|| change.clone());
                first.command = change.command.clone();
                let others: Vec<_> = change.senders.iter().filter(|phone| !first.senders.contains(phone)).collect();
                first.senders.extend(others.into_iter().cloned());
            }
            Event::ScoreChangeSeen { .. } => self.changed = None,
            _ => {}
        }
    }

    pub(super) fn file(&mut self, report: Report, now: Moment) {
        self.forget_refusal_of(&report.id);
        self.ledger.file(report, now);
        self.derived = Derived::default();
    }

    fn forget_refusal_of(&mut self, report: &CommandId) {
        self.rejected.retain(|(_, rejected)| rejected.id != *report);
        self.late.retain(|late| late.report.id != *report);
    }

    /// Confirming makes whatever was tapped after it late, even if that reached the server first.
    fn hear(&mut self, whistle: &Whistle, now: Moment) {
        self.whistles.insert(self.whistles.partition_point(|earlier| earlier.at <= whistle.at), whistle.clone());
        if whistle.call == Call::Confirm {
            let after = self.ledger.take_after(whistle.at, now);
            self.late.extend(after.into_iter().map(|report| Late { report, settled: false }));
            self.seen_until = self.seen_until.or((now <= whistle.at + PROMPT).then_some(now));
        }
        self.set_clock_to(now);
    }

    pub(super) fn let_time_pass(&mut self, now: Moment) {
        if self.clock.next_change.is_some_and(|due| due <= now) {
            self.set_clock_to(now);
        }
    }

    fn set_clock_to(&mut self, now: Moment) {
        let clock = Clock::at(now, &self.whistles, &self.schedule());
        if clock.stage != self.clock.stage {
            self.stage_heard = now;
        }
        (self.clock, self.derived) = (clock, Derived::default());
    }

    fn schedule(&self) -> Schedule {
        let releases = self.late_cards().map(|(card, window)| (card.id.clone(), window)).collect();
        Schedule { length: self.plan.length_ms, releases }
    }

    /// What the leader's device showed at a moment. Out of range, it knew only the leader's own whistles.
    pub(super) fn stage_seen_by_leader(&self, at: Moment, was_out_of_range: bool) -> Stage {
        let known = self.whistles.iter().filter(|whistle| whistle.call.is_by_leader() || !was_out_of_range);
        Clock::at(at, &known.cloned().collect::<Vec<_>>(), &self.schedule()).stage
    }

    /// Each reopening after a moment: when it was, and whether it undid the ending.
    pub(super) fn reopenings_after(&self, moment: Moment) -> impl Iterator<Item = (Moment, bool)> {
        self.whistles.iter().filter_map(move |whistle| match whistle.call {
            Call::Reopen { undo_ending } if whistle.at > moment => Some((whistle.at, undo_ending)),
            _ => None,
        })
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

    fn is_stopped_by_report(&self) -> bool {
        matches!(self.whistle(), Some((_, EndedBy::Flag | EndedBy::Capture)))
    }

    /// The reports of play that wait for this round to start.
    pub fn kept_reports(&self) -> impl Iterator<Item = &Report> {
        let reports = if self.clock.started.is_none() { self.ledger.standing() } else { &[] };
        reports
            .iter()
            .filter(|report| report.held && !matches!(report.claim, Claim::Ready { .. } | Claim::StopTracking { .. }))
    }

    pub fn terms(&self) -> Terms<'_> {
        Terms { rules: &self.rules, flag_points: self.plan.flag_points, started: self.clock.started }
    }

    pub fn tally(&self) -> &Tally {
        self.derived.tally.get_or_init(|| Tally::of(self.ledger.standing(), &self.terms()))
    }

    pub fn account(&self) -> &Account {
        self.confirmed.as_ref().unwrap_or_else(|| self.derived.account.get_or_init(|| self.account_by_reports()))
    }

    /// What today's scoring makes of the round, whatever is stored.
    pub(super) fn account_by_reports(&self) -> Account {
        Account::of(self.tally(), &self.rules, self.whistle().map(|(_, by)| by))
    }

    pub fn score(&self) -> &RoundScore {
        &self.account().score
    }

    /// Each adjustment for a team, with its points. Late reports that were accepted as one are part of any later count.
    pub fn adjustments(&self, to: Team) -> impl Iterator<Item = (&Report, i64)> {
        self.ledger.standing().iter().filter_map(move |report| {
            let points = report.claim.adjustment(to)?;
            let is_replaced = matches!(report.claim, Claim::AcceptLate { .. }) && self.is_counted_after(to, report.at);
            (!is_replaced).then_some((report, points))
        })
    }

    fn is_counted_after(&self, team: Team, moment: Moment) -> bool {
        self.tally().sides[team].count.as_ref().is_some_and(|count| count.at > moment)
    }

    pub fn adjustment(&self, to: Team) -> i64 {
        self.adjustments(to).map(|(_, points)| points).sum()
    }

    pub fn points(&self) -> ByTeam<i64> {
        ByTeam::from_fn(|team| self.score().hauls[team].points() + self.adjustment(team))
    }

    /// The team that wins it whatever the points.
    pub fn outright(&self) -> Option<Team> {
        let accepted = self.ledger.standing().iter().rev().find_map(|report| match &report.claim {
            Claim::AcceptLate { score, .. } => Some((report.at, &**score)),
            _ => None,
        });
        let is_current = |(at, _): &(Moment, _)| !Team::BOTH.iter().any(|team| self.is_counted_after(*team, *at));
        accepted.filter(is_current).map_or(self.score(), |(_, score)| score).outright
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
        self.clock.stage.remaining(self.plan.length_ms, now)
    }

    pub fn is_on(&self) -> bool {
        matches!(self.clock.stage, Stage::Running { .. } | Stage::Paused { .. })
    }

    /// When the clock stopped for good, and what stopped it. `account` says what ended the round.
    pub fn whistle(&self) -> Option<(Moment, EndedBy)> {
        match self.clock.stage {
            Stage::Over { whistle, by, .. } => Some((whistle, by)),
            _ => None,
        }
    }

    /// Whether a flag or a capture stopped the clock, and the account has none.
    pub fn is_ending_undone(&self) -> bool {
        self.is_stopped_by_report() && self.account().ending.is_none()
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

    /// A report as it is filed on an official's word. `None` for a report of play in a round that has not started.
    pub fn as_restored(&self, report: &Report) -> Option<Report> {
        let held = report.held || report.claim.needs_play();
        (held == report.held || self.clock.started.is_some()).then(|| Report {
            held,
            correction: true,
            ..report.clone()
        })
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
