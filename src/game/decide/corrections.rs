//! Undoing a report, counting one after all, and settling the review list.

use super::Decider;
use crate::field::{Claim, Count, Ledger, Report, Tally};
use crate::game::event::Event;
use crate::game::round::Lowering;
use crate::game::{Concern, EndedBy, Game, LateBatch, Phase, Round};
use crate::rules::{CommandId, Millis, Refusal, Role, SECOND, Team, ensure};

/// An undo this soon after its report mends a slip of the finger.
const SLIP: Millis = 20 * SECOND;

impl Decider<'_> {
    pub(super) fn void(&mut self, id: &CommandId, withdraw: bool) -> Result<(), Refusal> {
        for round in self.game.rounds().rev() {
            let late = round.late.iter().find(|late| late.report.id == *id);
            let accepted_late = late.filter(|late| late.settled).map(|late| &late.report);
            if let Some(report) = round.ledger.find_standing(id).or(accepted_late) {
                return self.undo(round, report);
            }
            let refused = round.rejected.iter().any(|rejected| rejected.id == *id);
            if late.is_some() || refused || round.ledger.find_voided(id).is_some() {
                self.events.push(Event::Voided { round: round.number, report: id.clone() });
                return Ok(());
            }
        }
        ensure(withdraw, Refusal::NothingToUndo)?;
        self.events.push(Event::Withdrawn { report: id.clone(), by: self.role });
        Ok(())
    }

    /// An undo that cannot be taken is kept for review, as a report would be.
    fn undo(&mut self, round: &Round, report: &Report) -> Result<(), Refusal> {
        let undo = self.report_of(Claim::Undo { report: report.id.clone() }, self.time_pressed(round));
        if round.confirmed.is_some() && !report.claim.is_adjustment() {
            let is_new = round.late.iter().all(|late| late.settled || late.report.claim != undo.claim);
            return Err(self.keep_late(round, is_new.then_some(undo)));
        }
        self.has_base().inspect_err(|why| self.reject(why, Some(&undo)))?;
        self.events.push(Event::Voided { round: round.number, report: report.id.clone() });
        if matches!(self.role, Role::Captain(_)) && !is_slip(round, report, &undo) {
            self.note_lowering(round, &round.ledger.without(report), report, true);
        }
        Ok(())
    }

    /// Records it for review if `after`, the ledger with this command, has a team's reported score fall.
    pub(super) fn note_lowering(&mut self, round: &Round, after: &Ledger, report: &Report, undone: bool) {
        let Some(team) = report.claim.base().map(Team::opponent) else { return };
        let (before, now) = (round.tally(), Tally::of(after.standing(), &round.terms()));
        let points = before.sides[team].reported.points() - now.sides[team].reported.points();
        let loses_win = before.score.outright == Some(team) && now.score.outright != Some(team);
        // That has a review item of its own.
        let undoes_ending = matches!(round.whistle(), Some((_, EndedBy::Capture)))
            && round.enders().next().is_some()
            && now.enders(after.standing(), &round.rules).next().is_none();
        if (points > 0 || loses_win) && !undoes_ending {
            let (id, report) = (self.command.id.clone(), report.id.clone());
            let lowering = Lowering { id, by: self.role, report, undone, team, points };
            self.events.push(Event::Lowered { round: round.number, lowering });
        }
    }

    /// Counts a voided or refused report on an official's word, without judging it again.
    pub(super) fn restore(&mut self, id: &CommandId) -> Result<(), Refusal> {
        for round in self.game.rounds().rev() {
            let refused = round.rejected.iter().filter_map(|rejected| rejected.report.as_ref());
            if let Some(report) = round.ledger.voided().iter().chain(refused).find(|report| report.id == *id) {
                ensure(
                    round.confirmed.is_none() || report.claim.is_adjustment(),
                    Refusal::OnlyAdjustable { round: round.number },
                )?;
                self.file(round, round.as_restored(report).ok_or(Refusal::BeforeTheStart)?);
                return Ok(());
            }
        }
        Err(Refusal::NothingToRestore)
    }

    /// Takes the flag from a team, whether reports or its count gave it.
    pub(super) fn strike_flag(&mut self, round: &Round, team: Team) -> Result<(), Refusal> {
        self.expect(&[Phase::Running, Phase::Paused, Phase::Counting])?;
        let flags = round.ledger.standing().iter().filter(|report| report.claim == Claim::Flag { team });
        self.events.extend(flags.map(|flag| Event::Voided { round: round.number, report: flag.id.clone() }));
        let counted = round.tally().sides[team].count.as_ref().and_then(Report::count);
        if let Some(count) = counted.filter(|count| count.flag == Some(true)) {
            let claim = Claim::Count { team, count: Count { flag: Some(false), ..count.clone() } };
            self.file(round, self.report_of(claim, self.now));
        }
        Ok(())
    }

    /// An item that has gone already is no fault, here or in `dismiss`: two officials may be working through the list.
    pub(super) fn accept_late(&mut self, item: &str) {
        if let Some(Concern::Late { round, batch }) = self.game.review_item(item) {
            let claim = Claim::AcceptLate { points: batch.worth, score: Box::new(batch.score.clone()) };
            self.events.push(Event::Reported { round: round.number, report: self.report_of(claim, self.now) });
            self.events.push(settled(round, batch));
        }
    }

    pub(super) fn dismiss(&mut self, item: &str) {
        self.events.push(match self.game.review_item(item) {
            Some(Concern::Late { round, batch }) => settled(round, batch),
            Some(Concern::LeftOut(left_out)) => Event::CountKept { team: left_out.team },
            None if item != Game::INTERRUPTION => return,
            _ => Event::Dismissed { item: item.to_owned() },
        });
    }
}

fn settled(round: &Round, batch: &LateBatch) -> Event {
    Event::LateSettled { round: round.number, reports: batch.lines.iter().map(|line| line.report.id.clone()).collect() }
}

/// After the whistle, the officials have seen a score, so only a slip that was never part of it passes unremarked.
fn is_slip(round: &Round, report: &Report, undo: &Report) -> bool {
    undo.at <= report.at + SLIP
        && round.whistle().is_none_or(|(whistle, _)| {
            (report.at > whistle) == (undo.at > whistle) && round.ledger.changed_after(whistle).contains(&report.id)
        })
}
