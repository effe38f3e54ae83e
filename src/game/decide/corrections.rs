//! Undoing a report, counting one after all, and clearing the review list.

use super::Hearing;
use crate::field::{Claim, Report};
use crate::game::event::Event;
use crate::game::{Game, Round};
use crate::rules::{Code, CommandId, Refusal, ensure};

impl Hearing<'_> {
    pub(super) fn void(&mut self, id: &CommandId, withdraw: bool) -> Result<(), Refusal> {
        for round in self.game.rounds().rev() {
            let standing = round.ledger.standing().iter().rfind(|report| report.id == *id);
            let uncounted = round.ledger.voided().iter().chain(&round.late).any(|report| report.id == *id)
                || round.rejected.iter().any(|rejected| rejected.id == *id);
            if standing.is_some() || uncounted {
                standing.map_or(Ok(()), |report| still_open(round, report))?;
                self.events.push(Event::Voided { round: round.number, report: id.clone() });
                return Ok(());
            }
        }
        ensure(withdraw, Code::UnknownReport, "There is no such report to undo.")?;
        self.events.push(Event::Withdrawn { report: id.clone(), by: self.role });
        Ok(())
    }

    /// Counts a voided or refused report on an official's word, without judging it again.
    pub(super) fn restore(&mut self, id: &CommandId) -> Result<(), Refusal> {
        for round in self.game.rounds().rev() {
            let refused = round.rejected.iter().filter_map(|rejected| rejected.report.as_ref());
            if let Some(report) = round.ledger.voided().iter().chain(refused).find(|report| report.id == *id) {
                still_open(round, report)?;
                let needs_play = matches!(report.claim, Claim::Tag { .. } | Claim::Flag { .. } | Claim::Count { .. });
                let mut report = report.clone();
                if needs_play {
                    let unstarted = || Code::NotRunning.because("The round has not started. Wait for the whistle.");
                    report.at = report.at.max(round.started.ok_or_else(unstarted)?);
                }
                self.file(round, report);
                return Ok(());
            }
        }
        Err(Code::UnknownReport.because("No report with that id was undone or refused."))
    }

    /// An item that has gone already is no fault: two officials may be working through the list.
    pub(super) fn dismiss(&mut self, item: &str) {
        let game = self.game;
        if item == Game::INTERRUPTION || game.review().any(|concern| concern.id(game.round.number) == item) {
            self.events.push(Event::Dismissed { item: item.to_owned() });
        }
    }
}

fn still_open(round: &Round, report: &Report) -> Result<(), Refusal> {
    let open = round.confirmed.is_none() || matches!(report.claim, Claim::Adjust { .. });
    ensure(open, Code::RoundClosed, format!("Round {} is confirmed. Use an adjustment instead.", round.number))
}
