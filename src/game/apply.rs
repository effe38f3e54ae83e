//! Adds an entry to a game. Nothing is judged here and nothing can fail, so a log always replays.

use super::event::Event;
use super::round::{Derived, Plan};
use super::{Account, Answer, EndedBy, Entry, Game, Mode, Round, Showing, Stage};
use crate::field::{Report, RoundScore};
use crate::floor::{Bout, Finish};
use crate::rules::{Moment, Team, Victor};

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
                // A set-up holds the old rules' pieces.
                self.on_floor(|bout| *bout = Bout::default());
                self.round.derived = Derived::default();
            }
            Event::OptionsSet { options } => self.options = *options,
            Event::ModeSet { mode } => self.round.bout = (*mode == Mode::Floor).then(Bout::default),
            Event::Shown { showing } => self.showing = *showing,
            Event::NamesErased => self.erased_seq = self.seq,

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
                    round.ledger.file(report.clone(), at);
                });
            }
            Event::ReportRefused { rejected } => {
                rejected.report.iter().for_each(|report| self.note_time_of(report));
                self.round.rejected.push(rejected.clone());
            }
            Event::ReportedLate { round, late } => {
                self.note_time_of(&late.report);
                self.amend(*round, |round| round.late.push(late.clone()));
            }
            Event::LateSettled { round, reports } => self.amend(*round, |round| {
                round.late.iter_mut().for_each(|late| late.settled |= reports.contains(&late.report.id));
            }),
            Event::Lowered { round, lowering } => self.amend(*round, |round| {
                round.lowerings.retain(|earlier| earlier.report != lowering.report);
                round.lowerings.push(lowering.clone());
            }),
            Event::CountKept { team } => self.round.count_kept[*team] = at,
            Event::Voided { round, report } => self.amend(*round, |round| {
                round.rejected.retain(|rejected| rejected.id != *report);
                round.late.retain(|late| late.report.id != *report);
                round.ledger.void(report, at);
            }),
            Event::Withdrawn { report, by } => drop(self.withdrawn.insert((*by, report.clone()))),
            Event::Dismissed { item } if item == Game::INTERRUPTION => self.interruption = None,
            Event::Dismissed { item } => drop(self.dismissed.insert(item.clone())),

            Event::RoundOpened => {
                let mut next = Round::open(self.round.number + 1, self.round.rules.clone());
                next.bout = self.round.bout.as_ref().map(|_| Bout::default());
                self.earlier_rounds.push(std::mem::replace(&mut self.round, next));
            }
            Event::RoundPlanned { plan } => {
                self.round.plan = plan.clone();
                self.round.derived = Derived::default();
            }
            Event::StartScheduled { starts } => self.enter(Stage::Setup { starts: *starts }),
            Event::Started => {
                self.round.started = Some(at);
                self.enter(if self.round.bout.is_some() { Stage::Untimed } else { Stage::Running { ends: at + left } });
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
            Event::Reopened => {
                self.round.reopened.push(at);
                // With no time left it would end again at once, so it waits for the leader to add some.
                self.enter(if left == 0 { Stage::Paused { left } } else { Stage::Running { ends: at + left } });
            }
            Event::Confirmed { account } => self.round.confirmed = Some(account.clone()),
            Event::RoundsPlanned { rounds } => (self.rounds_planned, self.finished) = (*rounds, false),
            Event::Finished => {
                self.finished = true;
                self.rounds_planned = self.round.number - u32::from(self.round.confirmed.is_none());
            }

            Event::Placed { team, rows } => self.on_floor(|bout| bout.place(*team, rows.clone())),
            Event::Moved { made } => self.on_floor(|bout| bout.make(made.clone())),
            Event::BoutFinished { finish } => self.finish_bout(*finish, at),
            Event::ArmiesShown => self.on_floor(|bout| bout.armies_shown = true),
            Event::TakenBack => {
                self.on_floor(Bout::take_back);
                (self.round.confirmed, self.finished) = (None, false);
                self.enter(Stage::Untimed);
            }
        }
    }

    fn on_floor(&mut self, change: impl FnOnce(&mut Bout)) {
        self.round.bout.as_mut().map(change);
    }

    /// A game on the floor is a round that is won outright, and there is nothing to count.
    fn finish_bout(&mut self, finish: Finish, at: Moment) {
        self.on_floor(|bout| bout.finish = Some(finish));
        let by = if finish.is_conceded() { EndedBy::Leader } else { EndedBy::Capture };
        self.enter(Stage::Over { whistle: at, left: 0, by });
        let outright = Team::BOTH.into_iter().find(|team| finish.winner == Victor::Team(*team));
        let score = RoundScore { outright, ..RoundScore::default() };
        self.round.confirmed = Some(Account { score, ended_by: Some(by), ..Account::default() });
        (self.finished, self.rounds_planned) = (true, self.round.number);
    }

    /// Moving a stopped clock answers the notice of an interruption, and the whistle makes any notice stale.
    fn enter(&mut self, stage: Stage) {
        self.round.stage = stage;
        self.round.derived = Derived::default();
        // Play takes the scoreboard back from any slides.
        if matches!(stage, Stage::Running { .. } | Stage::Untimed | Stage::Setup { starts: Some(_) }) {
            self.showing = Showing::default();
        }
        self.interruption.take_if(|notice| notice.stopped || matches!(stage, Stage::Over { .. }));
    }

    fn amend(&mut self, number: u32, change: impl FnOnce(&mut Round)) {
        if let Some(round) = self.earlier_rounds.iter_mut().chain([&mut self.round]).find(|r| r.number == number) {
            change(round);
            round.derived = Derived::default();
        }
    }

    fn note_time_of(&mut self, report: &Report) {
        if let Some(device) = &report.device {
            let last = self.last_reports.entry((report.by, device.clone())).or_insert(report.at);
            *last = report.at.max(*last);
        }
    }
}
