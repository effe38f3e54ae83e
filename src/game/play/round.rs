//! One round on the field: its plan, its clock and its reports.

use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};

use super::clock::Clock;
use super::for_review::ForReview;
use super::timing::Timing;
use super::{Account, Call, Late, Plan, RoundEvent, ScoreChange, Standing};
use crate::field::{Claim, EndedBy, Haul, Ledger, PROMPT, Report, RoundScore, Tally, Terms};
use crate::game::parts::Usage;
use crate::rules::{ByTeam, Card, CardId, CommandId, DuelTable, Moment, PlayerId, Rulebook, Team, Teams, Victor};

/// Worked out on first use, so that replaying a log does not work it out for every entry.
#[derive(Debug, Clone, Default)]
struct Derived {
    tally: OnceLock<Tally>,
    account: OnceLock<Account>,
    strong_hands: ByTeam<OnceLock<HashMap<PlayerId, u32>>>,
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
    pub teams: Teams,
    pub plan: Plan,
    /// When that plan was tapped.
    pub planned_at: Moment,
    pub timing: Timing,
    pub ledger: Ledger,
    pub for_review: ForReview,
    pub confirmed: Option<Account>,
    pub reports: Usage,
    derived: Derived,
}

impl Round {
    pub fn open(number: u32, rules: Arc<Rulebook>, teams: Teams) -> Round {
        let plan = Plan::by_the_book(&rules, number);
        let timing = Timing::new(plan.schedule(&rules));
        let (planned_at, ledger, for_review, confirmed, reports, derived) = Default::default();
        Round { number, rules, teams, plan, planned_at, timing, ledger, for_review, confirmed, reports, derived }
    }

    /// Takes one of its own events, which arrived at `now`.
    pub fn follow(&mut self, event: &RoundEvent, now: Moment) {
        let kept = &mut self.for_review;
        match event {
            RoundEvent::RoundPlanned { plan, at } => {
                (self.plan, self.planned_at) = (plan.clone(), *at);
                self.set_clock_to(now);
            }
            RoundEvent::Whistled { whistle } => {
                // Confirming makes whatever was tapped after it late, even if that reached the server first.
                if whistle.call == Call::Confirm {
                    let after = self.ledger.take_after(whistle.at, now);
                    kept.late.extend(after.into_iter().map(|report| Late { report, settled: false }));
                    kept.seen_until = kept.seen_until.or((now <= whistle.at + PROMPT).then_some(now));
                }
                self.timing.add(whistle.clone());
                self.set_clock_to(now);
            }
            RoundEvent::StopCorrected { at } => {
                self.timing.move_stop_by_capture(*at);
                self.set_clock_to(now);
            }
            RoundEvent::Reported { report } | RoundEvent::Undone { undo: report } => {
                kept.forget_refusal_of(&report.id);
                self.ledger.file(report.clone(), now);
                self.derived = Derived::default();
            }
            RoundEvent::Voided { report } => {
                kept.forget_refusal_of(report);
                self.ledger.void(report, now);
                self.derived = Derived::default();
            }
            RoundEvent::SetAside { reports } => {
                self.ledger.replace_set_aside(reports, now);
                self.derived = Derived::default();
            }
            RoundEvent::ReportRefused { rejected } => kept.rejected.push((now, rejected.clone())),
            RoundEvent::ReportedLate { late } => kept.late.push(late.clone()),
            RoundEvent::LateSettled { reports } => {
                let settled: HashSet<_> = reports.iter().collect();
                kept.late.iter_mut().for_each(|late| late.settled |= settled.contains(&late.report.id));
            }
            RoundEvent::Lowered { lowering } => {
                kept.lowerings.retain(|earlier| earlier.report != lowering.report);
                kept.lowerings.push(lowering.clone());
            }
            RoundEvent::Accounted { revision } => self.confirmed.get_or_insert_default().revise(revision),
            RoundEvent::ScoreChanged { change } => kept.add_change(change),
            RoundEvent::ScoreChangeSeen => kept.changed = None,
        }
    }

    pub(super) fn set_rules(&mut self, rules: &Arc<Rulebook>, now: Moment) {
        (self.plan, self.rules) = (Plan::by_the_book(rules, self.number), rules.clone());
        self.set_clock_to(now);
    }

    pub(super) fn set_teams(&mut self, teams: Teams) {
        (self.teams, self.derived) = (teams, Derived::default());
    }

    pub fn let_time_pass(&mut self, now: Moment) {
        if self.clock().next_change.is_some_and(|due| due <= now) {
            self.set_clock_to(now);
        }
    }

    fn set_clock_to(&mut self, now: Moment) {
        self.timing.schedule = self.plan.schedule(&self.rules);
        self.timing.set_clock_to(now);
        self.derived = Derived::default();
    }

    pub fn clock(&self) -> &Clock {
        &self.timing.clock
    }

    /// With a jail, or where it takes all of a card, whether a capture stopped the clock depended on which other reports
    /// had arrived. This gives the event that moves such a stop to the ending in all the reports, if it is elsewhere.
    pub fn stop_correction(&self) -> Option<RoundEvent> {
        let takes_several = |card: &Card| card.enough_to_end(self.teams).is_some_and(|needed| needed > 1);
        if !self.rules.has_jail() && !self.rules.cards.iter().any(takes_several) {
            return None;
        }
        let is_since_reopening = |at: &Moment| Some(*at) > self.timing.last_reopening();
        let ending = self.tally().first_ending(&self.rules).filter(|(_, by)| *by == EndedBy::Capture);
        let at = ending.and_then(|(at, _)| Some(at.max(self.clock().started?))).filter(is_since_reopening);
        let stops = self.timing.stops_by_capture();
        (!stops.filter(is_since_reopening).eq(at)).then_some(RoundEvent::StopCorrected { at })
    }

    /// A reopening sets aside the counts before it, since those cards change hands again, and with `undo_ending` whatever
    /// had ended the round. Which reports those are depends on all the others, however late they arrive. This gives the
    /// event that brings the ledger up to date, if it is not.
    pub fn set_aside_correction(&self, now: Moment) -> Option<RoundEvent> {
        self.timing.last_reopening()?;
        let (mut ledger, mut reports) = (self.ledger.clone(), Vec::new());
        ledger.replace_set_aside(&[], now);
        for (reopened, undo_ending) in self.timing.reopenings() {
            // Without one deal, the same player's next one can become the loss of that card.
            while let stale @ [_, ..] = &self.made_stale(&ledger, reopened, undo_ending)[..] {
                stale.iter().for_each(|id| ledger.void(id, now));
                reports.extend_from_slice(stale);
            }
        }
        (reports != self.ledger.set_aside()).then_some(RoundEvent::SetAside { reports })
    }

    fn made_stale(&self, ledger: &Ledger, reopened: Moment, undo_ending: bool) -> Vec<CommandId> {
        let earlier = ledger.before(reopened);
        let tally = undo_ending.then(|| Tally::of(earlier, &self.terms()));
        let enders: Vec<&CommandId> = tally.iter().flat_map(|tally| tally.enders(earlier, &self.rules)).collect();
        let is_stale = |report: &&Report| report.count().is_some() || enders.contains(&&report.id);
        // An official who restored a report after the reopening knew of both.
        let was_restored = |report: &&Report| report.correction && ledger.arrival(&report.id) > Some(reopened);
        earlier.iter().filter(is_stale).filter(|report| !was_restored(report)).map(|report| report.id.clone()).collect()
    }

    /// The reports of play that wait for this round to start.
    pub fn kept_reports(&self) -> impl Iterator<Item = &Report> {
        let reports = if self.clock().started.is_none() { self.ledger.standing() } else { &[] };
        reports
            .iter()
            .filter(|report| report.held && !matches!(report.claim, Claim::Ready { .. } | Claim::StopTracking { .. }))
    }

    pub fn terms(&self) -> Terms<'_> {
        Terms {
            rules: &self.rules,
            teams: self.teams,
            flag_points: self.plan.flag_points,
            started: self.clock().started,
        }
    }

    pub fn tally(&self) -> &Tally {
        self.derived.tally.get_or_init(|| Tally::of(self.ledger.standing(), &self.terms()))
    }

    pub fn account(&self) -> &Account {
        self.confirmed.as_ref().unwrap_or_else(|| self.derived.account.get_or_init(|| self.account_by_reports()))
    }

    /// What today's scoring makes of the round, whatever is stored.
    pub fn account_by_reports(&self) -> Account {
        Account::of(self.tally(), &self.rules, self.timing.whistle().map(|(_, by)| by))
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
        self.teams.by_team(|team| self.score().hauls[team].points() + self.adjustment(team))
    }

    /// The team that wins it whatever the points.
    pub fn outright(&self) -> Option<Team> {
        let accepted = self.ledger.standing().iter().rev().find_map(|report| match &report.claim {
            Claim::AcceptLate { score, .. } => Some((report.at, &**score)),
            _ => None,
        });
        let is_current = |(at, _): &(Moment, _)| !self.teams.iter().any(|team| self.is_counted_after(team, *at));
        accepted.filter(is_current).map_or(self.score(), |(_, score)| score).outright
    }

    /// Who wins it if the score stands.
    pub fn ahead(&self) -> Victor {
        self.outright().map_or_else(|| self.points().ahead(), Victor::Team)
    }

    /// Whether its points or its winner are no longer those that an official last saw.
    pub fn differs_from(&self, seen: &ScoreChange) -> bool {
        seen.points != self.score().points() || seen.ahead != self.ahead()
    }

    /// `None` until the round is confirmed.
    pub fn winner(&self) -> Option<Victor> {
        self.confirmed.is_some().then(|| self.ahead())
    }

    /// Whether a flag or a capture stopped the clock, and the account has none.
    pub fn is_ending_undone(&self) -> bool {
        self.timing.is_stopped_by_report() && self.account().ended_by == Some(EndedBy::Leader)
    }

    /// The reports that would end the round again if it were reopened.
    pub fn enders(&self) -> impl Iterator<Item = &CommandId> {
        self.tally().enders(self.ledger.standing(), &self.rules)
    }

    /// A report as it is filed on an official's word. `None` for a report of play in a round that has not started.
    pub fn as_restored(&self, report: &Report) -> Option<Report> {
        let held = report.held || report.claim.needs_play();
        (held == report.held || self.clock().started.is_some()).then(|| Report {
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

    /// What a count report comes to.
    pub fn haul_by(&self, report: &Report) -> Haul {
        match &report.claim {
            Claim::Count { team, count } => self.tally().sides[*team].haul_by(count, &self.terms()),
            _ => Haul::default(),
        }
    }

    /// Whether a team's score rests on reports, which a look at its cards may change. Confirming does not alter that.
    pub fn is_uncounted(&self, team: Team) -> bool {
        self.clock().started.is_some() && self.tally().sides[team].count.is_none()
    }

    pub fn standing(&self) -> Standing {
        let points = self.points();
        Standing {
            round: self.number,
            is_played: self.clock().started.is_some() || points.any(),
            points,
            ended_by: self.account().ended_by,
            winner: self.winner(),
            ahead: self.ahead(),
            outright: self.outright(),
        }
    }

    /// How many strong cards each player held at this base.
    pub fn strong_hands(&self, team: Team) -> &HashMap<PlayerId, u32> {
        let count = || {
            let (duels, base) = (DuelTable::of(&self.rules), &self.tally().sides[team].base);
            let strong: Vec<&CardId> = self.rules.cards.iter().filter(|c| duels.is_strong(c)).map(|c| &c.id).collect();
            let held = base.hands.iter().map(|(player, hand)| (player, &hand.card));
            let had = base.carried.iter().map(|(player, card)| (player, card)).chain(held);
            let mut counts = HashMap::default();
            had.filter(|(_, card)| strong.contains(card))
                .for_each(|(id, _)| *counts.entry(id.clone()).or_default() += 1);
            counts
        };
        self.derived.strong_hands[team].get_or_init(count)
    }
}
