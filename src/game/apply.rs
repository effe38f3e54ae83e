//! Adds an entry to a game. Nothing is judged here and nothing can fail, so a log always replays.

use super::event::Event;
use super::round::Plan;
use super::{Answer, Entry, Game, Round, Stage};
use crate::field::Report;
use crate::rules::Moment;

impl Game {
    pub fn apply(&mut self, entry: &Entry) {
        self.latest = self.latest.max(entry.at);
        if !entry.receipt.as_ref().is_some_and(|receipt| matches!(receipt.answer, Answer::Refused(_))) {
            self.seq += 1;
        }
        if let Some(receipt) = &entry.receipt {
            if let Some(device) = &receipt.device {
                self.answered.insert((receipt.by, device.clone()), receipt.id.clone());
            }
            self.receipts.insert(receipt.id.clone(), receipt.clone());
        }
        for event in &entry.events {
            self.follow(event, entry.at);
        }
    }

    fn follow(&mut self, event: &Event, at: Moment) {
        let left = self.round.remaining(at);
        match event {
            Event::RulebookSet { rulebook } => {
                if rulebook.rounds != self.round.rules.rounds {
                    self.rounds_planned = rulebook.rounds.max(self.round.number);
                }
                self.rulebook_seq = self.seq;
                self.round.plan = Plan::by_the_book(rulebook, self.round.number);
                self.round.rules = rulebook.clone();
                self.round.tally.take();
            }
            Event::OptionsSet { options } => self.options = *options,

            Event::PlayerSet { player, team, status, starred } => self.roster.set(player, *team, *status, *starred, at),
            Event::ColourSet { team, colour } => self.colours[*team] = *colour,
            Event::BaseTaken { team, device } => self.base_phones[*team] = Some(device.clone()),
            Event::CalledIn => drop(self.roll_call.get_or_insert_default()),
            Event::PresenceMarked { player, present } => {
                if let Some(those_in) = &mut self.roll_call {
                    if *present {
                        those_in.insert(player.clone())
                    } else {
                        those_in.remove(player)
                    };
                }
            }
            Event::CallEnded => self.roll_call = None,

            Event::Reported { round, report } => {
                self.note_time_of(report);
                self.amend(*round, |round| {
                    round.rejected.retain(|rejected| rejected.id != report.id);
                    round.ledger.file(report.clone());
                });
            }
            Event::ReportRefused { rejected } => {
                rejected.report.iter().for_each(|report| self.note_time_of(report));
                self.round.rejected.push(rejected.clone());
            }
            Event::ReportedLate { round, report } => {
                self.note_time_of(report);
                self.amend(*round, |round| round.late.push(report.clone()));
            }
            Event::Voided { round, report } => self.amend(*round, |round| {
                round.rejected.retain(|rejected| rejected.id != *report);
                round.late.retain(|late| late.id != *report);
                round.ledger.void(report);
            }),
            Event::Withdrawn { report, by } => drop(self.withdrawn.insert((*by, report.clone()))),
            Event::Dismissed { item } if item == Game::INTERRUPTION => self.interruption = None,
            Event::Dismissed { item } => drop(self.dismissed.insert(item.clone())),

            Event::RoundOpened => {
                let next = Round::open(self.round.number + 1, self.round.rules.clone());
                self.earlier_rounds.push(std::mem::replace(&mut self.round, next));
            }
            Event::RoundPlanned { plan } => {
                self.round.plan = plan.clone();
                self.round.tally.take();
            }
            Event::StartScheduled { starts } => self.enter(Stage::Setup { starts: *starts }),
            Event::Started => {
                self.round.started = Some(at);
                self.round.tally.take();
                self.enter(Stage::Running { ends: at + left });
            }
            Event::Paused => self.enter(Stage::Paused { left }),
            Event::Resumed => self.enter(Stage::Running { ends: at + left }),
            Event::ClockSet { remaining_ms } => self.enter(match self.round.stage {
                Stage::Running { .. } => Stage::Running { ends: at + *remaining_ms },
                _ => Stage::Paused { left: *remaining_ms },
            }),
            Event::Unlocked { card } => drop(self.round.unlocked.entry(card.clone()).or_insert(at)),
            Event::Interrupted { interruption } => self.interruption = Some(*interruption),
            Event::Ended { by } => self.enter(Stage::Over { whistle: at, left, by: *by }),
            // With no time left it would end again at once, so it waits for the leader to add some.
            Event::Reopened if left == 0 => self.enter(Stage::Paused { left }),
            Event::Reopened => self.enter(Stage::Running { ends: at + left }),
            Event::Confirmed { score } => self.round.confirmed = Some(score.clone()),
            Event::RoundsPlanned { rounds } => (self.rounds_planned, self.finished) = (*rounds, false),
            Event::Finished => {
                self.finished = true;
                self.rounds_planned = self.round.number - u32::from(self.round.confirmed.is_none());
            }
        }
    }

    /// Moving a stopped clock answers the notice of an interruption, and the whistle makes any notice stale.
    fn enter(&mut self, stage: Stage) {
        self.round.stage = stage;
        self.interruption.take_if(|notice| notice.stopped || matches!(stage, Stage::Over { .. }));
    }

    fn amend(&mut self, number: u32, change: impl FnOnce(&mut Round)) {
        if let Some(round) = self.earlier_rounds.iter_mut().chain([&mut self.round]).find(|r| r.number == number) {
            change(round);
            round.tally.take();
        }
    }

    fn note_time_of(&mut self, report: &Report) {
        if let Some(device) = &report.device {
            let last = self.last_reports.entry((report.by, device.clone())).or_insert(report.at);
            *last = report.at.max(*last);
        }
    }
}
