//! Undoing a report, counting one after all, and settling the review list.

use super::Decider;
use crate::field::{Claim, Count, EndedBy, Ledger, Report, Tally};
use crate::game::event::Event;
use crate::game::parts::{CorrectionEvent::*, Corrections};
use crate::game::play::{Lowering, Round, RoundEvent::*};
use crate::game::review::{Concern, LateBatch, left_out, review_item};
use crate::rules::{CommandId, Millis, Refusal, Role, SECOND, Team, ensure};

/// An undo this soon after its report mends a slip of the finger.
const SLIP: Millis = 20 * SECOND;

impl Decider<'_> {
    pub(super) fn void(&mut self, id: &CommandId, withdraw: bool) -> Result<(), Refusal> {
        let rounds = || self.game.rounds_with_reports().rev();
        if let Some((round, report)) = rounds().find_map(|round| Some((round, round.ledger.find_undoable(id)?))) {
            return self.undo(round, report);
        }
        let has_it = |round: &&Round| {
            round.for_review.late.iter().any(|late| late.report.id == *id)
                || round.for_review.rejected.iter().any(|(_, rejected)| rejected.id == *id)
                || round.ledger.find_voided(id).is_some()
        };
        self.events.push(match rounds().find(has_it) {
            Some(round) => Event::in_round(round.number, Voided { report: id.clone() }),
            None if withdraw => Event::Correction(Withdrawn { report: id.clone(), by: self.role }),
            None => return Err(Refusal::NothingToUndo),
        });
        Ok(())
    }

    /// An undo that cannot be taken is kept for review, as a report would be.
    fn undo(&mut self, round: &Round, report: &Report) -> Result<(), Refusal> {
        self.is_correction |= report.is_correction() && self.role.is_official();
        let undo = self.report_of(Claim::Undo { report: report.id.clone() }, self.time_pressed());
        if self.is_late(round, undo.at) {
            let is_new = round.for_review.late.iter().all(|late| late.settled || late.report.claim != undo.claim);
            return Err(self.keep_late(round, is_new.then_some(undo)));
        }
        self.has_base().inspect_err(|why| self.reject(round, why, Some(&undo)))?;
        let is_remarkable = matches!(self.role, Role::Captain(_)) && !is_slip(round, report, &undo);
        self.record(round.number, Undone { undo });
        if is_remarkable {
            self.note_lowering(round, &round.ledger.without(report), report, true);
        }
        Ok(())
    }

    /// Records it for review if `after`, the ledger with this command, has a team's reported score fall.
    pub(super) fn note_lowering(&mut self, round: &Round, after: &Ledger, report: &Report, undone: bool) {
        let Some(team) =
            report.claim.base().and_then(|base| round.teams.sole_opponent(base)).filter(|_| round.confirmed.is_none())
        else {
            return;
        };
        let (before, now) = (round.tally(), Tally::of(after.standing(), &round.terms()));
        let points = before.sides[team].reported.points() - now.sides[team].reported.points();
        let loses_win = before.score.outright == Some(team) && now.score.outright != Some(team);
        // That has a review item of its own.
        let undoes_ending = matches!(round.timing.whistle(), Some((_, EndedBy::Capture)))
            && round.enders().next().is_some()
            && now.enders(after.standing(), &round.rules).next().is_none();
        if (points > 0 || loses_win) && !undoes_ending {
            let (id, report) = (self.command.id.clone(), report.id.clone());
            let lowering = Lowering { id, by: self.role, report, undone, team, points };
            self.record(round.number, Lowered { lowering });
        }
    }

    /// Counts a voided or refused report on an official's word, without judging it again.
    pub(super) fn restore(&mut self, id: &CommandId) -> Result<(), Refusal> {
        let rounds = || self.game.rounds_with_reports().rev();
        ensure(rounds().all(|round| round.ledger.find_standing(id).is_none()), Refusal::NothingToRestore)?;
        // An adjustment that was moved to the last round played is restored there.
        for round in rounds().rev() {
            let refused = round.for_review.rejected.iter().filter_map(|(_, rejected)| rejected.report.as_ref());
            if let Some(report) = round.ledger.voided().iter().chain(refused).find(|report| report.id == *id) {
                self.is_correction = true;
                self.file(round, round.as_restored(report).ok_or(Refusal::BeforeTheStart)?, self.now);
                return Ok(());
            }
        }
        Err(Refusal::NothingToRestore)
    }

    /// Takes the flag from a team, whether reports or its count gave it.
    pub(super) fn strike_flag(&mut self, round: &Round, team: Team) -> Result<(), Refusal> {
        ensure(round.clock().started.is_some(), self.wrong_phase())?;
        self.is_correction = round.confirmed.is_some();
        let flags = round.ledger.standing().iter().filter(|report| report.claim.is_flag_for(team));
        self.events.extend(flags.map(|flag| Event::in_round(round.number, Voided { report: flag.id.clone() })));
        let counted = round.tally().sides[team].count.as_ref().and_then(Report::count);
        if let Some(count) = counted.filter(|count| count.flags_taken() > Some(0)) {
            self.count_again(round, team, count.clone().with_flags(Some(0)));
        }
        Ok(())
    }

    fn count_again(&mut self, round: &Round, team: Team, count: Count) {
        let report = self.report_of(Claim::Count { team, count }, self.now);
        self.record(round.number, Reported { report });
    }

    /// An item that has gone already is no fault, here or in `dismiss`: two officials may be working through the list.
    pub(super) fn accept_late(&mut self, item: &str) {
        let Some(Concern::Late(batch)) = review_item(self.game, item).map(|item| item.concern) else { return };
        self.is_correction = true;
        let round = batch.round.number;
        self.events.extend(batch.accepted_by(self.role).map(|report| Event::in_round(round, Reported { report })));
        let accepted = batch.round_if_accepted(self.now);
        for left_out in self.game.teams().iter().filter_map(|team| left_out(&accepted, team)) {
            self.count_again(batch.round, left_out.team, left_out.amended_count());
        }
    }

    pub(super) fn dismiss(&mut self, item: &str) {
        self.events.push(match review_item(self.game, item).map(|item| (item.round.number, item.concern)) {
            Some((_, Concern::Late(batch))) => settled(&batch),
            Some((round, Concern::ScoreChanged(_))) => Event::in_round(round, ScoreChangeSeen),
            None if item != Corrections::INTERRUPTION => return,
            _ => Event::Correction(Dismissed { item: item.to_owned() }),
        });
    }
}

fn settled(batch: &LateBatch) -> Event {
    Event::in_round(
        batch.round.number,
        LateSettled { reports: batch.reports.iter().map(|report| report.id.clone()).collect() },
    )
}

/// After the whistle, the officials have seen a score, so only a slip that was never part of it passes unremarked.
fn is_slip(round: &Round, report: &Report, undo: &Report) -> bool {
    undo.at <= report.at + SLIP
        && round.timing.blown_at().is_none_or(|whistle| {
            (report.at > whistle) == (undo.at > whistle) && round.ledger.changed_after(whistle).contains(&report.id)
        })
}
