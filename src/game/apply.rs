//! Adds an entry to a game. Nothing is judged here and nothing can fail, so a log always replays.

use std::sync::Arc;

use super::event::Event;
use super::play::Series;
use super::roster_change::{Kind, RosterChange};
use super::{Answer, Entry, FloorGame, Game, Mode, Play, Programme, RollCall, Round, Showing, Stage};
use crate::field::Report;
use crate::floor::Bout;
use crate::rules::CommandId;

impl Game {
    pub fn apply(&mut self, entry: &Entry) {
        self.latest = self.latest.max(entry.at);
        if !entry.receipt.as_ref().is_some_and(|receipt| matches!(receipt.answer, Answer::Refused(_))) {
            self.seq += 1;
        }
        if let Some(receipt) = &entry.receipt {
            if let Some(device) = &receipt.device {
                self.answered.record(receipt.by, device, &receipt.id);
            }
            self.receipts.insert(receipt.id.clone(), receipt.clone());
        }
        self.count_usage(entry);
        self.roster_changes.extend(RosterChange::of(entry, self));
        self.watch_clock(|rounds| rounds.current.let_time_pass(entry.at));
        for event in &entry.events {
            self.guard_the_screen(event);
            self.follow(event, entry);
            self.watch_clock(|rounds| rounds.follow(event, entry));
            if let Play::Floor(games) = &mut self.play {
                games.follow(event);
            }
        }
    }

    /// Changes the rounds on the field, and follows whatever that does to the clock.
    fn watch_clock(&mut self, change: impl FnOnce(&mut Series<Round>)) {
        let Play::Field(rounds) = &mut self.play else { return };
        let before = rounds.current.clock.stage;
        change(rounds);
        let stage = rounds.current.clock.stage;
        if stage != before {
            self.follow_clock(before, stage);
        }
    }

    /// A slide that was left up must not come to show what the leader did not put there: a winner who is still a
    /// secret, or the names of the next children to be added.
    fn guard_the_screen(&mut self, event: &Event) {
        let (screen, hidden) = (self.showing.screen, self.options.scores_hidden);
        match event {
            Event::RoundsPlanned { .. } if screen.tells_a_result() && (hidden || self.finished) => {
                self.showing = Showing::default();
            }
            Event::Finished if screen.tells_a_result() && hidden => self.showing.step = 0,
            Event::NamesErased if screen == Programme::Teams => self.showing = Showing::default(),
            _ => {}
        }
    }

    /// What an event does to the evening as a whole.
    fn follow(&mut self, event: &Event, entry: &Entry) {
        let (number, at) = (self.play.number(), entry.at);
        match event {
            Event::RulebookSet { rulebook } => {
                if rulebook.rounds != self.rules().rounds {
                    self.rounds_planned = rulebook.rounds.max(number);
                }
                self.rulebook_seq = self.seq;
            }
            Event::OptionsSet { options } => self.options = *options,
            Event::LanguageSet { language, renaming } => {
                self.language = *language;
                if let Some(renaming) = renaming {
                    let current = self.play.rules().clone();
                    for rules in self.play.rulebooks_mut() {
                        renaming.apply(Arc::make_mut(rules), &current);
                    }
                    self.rulebook_seq = self.seq;
                }
            }
            Event::ModeSet { mode: Mode::Floor } => {
                self.play = Play::Floor(Series::starting_with(FloorGame::open(number, self.play.rules().clone())));
            }
            Event::Shown { showing } => (self.showing, self.shown_at) = (*showing, at),
            Event::NamesErased => self.erased_seq = self.seq,

            Event::PlayerSet { player, team, status, starred } => self.roster.set(player, *team, *status, *starred, at),
            Event::RosterChangeUndone { command } => self.drop_roster_change(command),
            Event::StrongCardsCarried { players } => self.strong_before = players.iter().cloned().collect(),
            Event::ColourSet { team, colour } => self.colours[*team] = *colour,
            Event::BaseTaken { team, device } => self.base_phones[*team] = Some(device.clone()),
            Event::CalledIn { at, alarm } => self.roll_call.get_or_insert(RollCall::open(*at)).call(*at, *alarm),
            Event::PresenceMarked { player, present } => {
                self.roll_call.iter_mut().for_each(|call| call.mark(player, *present));
            }
            Event::CallEnded { at } => (self.roll_call, self.roll_call_closed) = (None, *at),

            Event::Reported { report, .. } | Event::Undone { undo: report, .. } => self.note_time_of(report),
            Event::ReportRefused { rejected, .. } => {
                rejected.report.iter().for_each(|report| self.note_time_of(report))
            }
            Event::ReportedLate { late, .. } => self.note_time_of(&late.report),
            Event::Withdrawn { report, by } => drop(self.withdrawn.insert((*by, report.clone()))),
            Event::Dismissed { item } if item == Game::INTERRUPTION => self.interruption = None,
            Event::Dismissed { item } => drop(self.dismissed.insert(item.clone())),

            Event::Interrupted { interruption } => self.interruption = Some(*interruption),
            Event::RoundAdded { after } => {
                self.rounds_added.push((*after, entry.receipt.as_ref().and_then(|receipt| receipt.device.clone())));
            }
            Event::RoundsPlanned { rounds } => (self.rounds_planned, self.finished) = (*rounds, false),
            Event::Finished => {
                (self.rounds_planned, self.finished) = (number - u32::from(!self.play.is_settled()), true)
            }
            Event::BoutFinished { .. } => (self.rounds_planned, self.finished) = (number, true),
            Event::GameDropped => (self.rounds_planned, self.finished) = (number.saturating_sub(1).max(1), true),
            Event::Started => self.showing = Showing::default(),
            Event::TakenBack => (self.showing, self.finished) = (Showing::default(), false),
            _ => {}
        }
    }

    /// Play and its last whistle take the scoreboard back from any slides. Moving a stopped clock answers the notice of an interruption,
    /// and the whistle makes any notice stale.
    fn follow_clock(&mut self, before: Stage, stage: Stage) {
        let has_just_ended = matches!(stage, Stage::Over { .. }) && !matches!(before, Stage::Over { .. });
        if has_just_ended || matches!(stage, Stage::Running { .. } | Stage::Setup { starts: Some(_) }) {
            self.showing = Showing::default();
        }
        self.interruption.take_if(|notice| notice.stopped || matches!(stage, Stage::Over { .. }));
    }

    /// An undone shuffle never held, so a deal that was tapped for its teams and is still on its way will be refused.
    fn drop_roster_change(&mut self, command: &CommandId) {
        let Some(place) = self.roster_changes.iter().position(|change| change.command == *command) else { return };
        let change = self.roster_changes.remove(place);
        if change.kind == Kind::Shuffle {
            change.players.iter().for_each(|(player, _)| self.roster.backdate_moves(player, change.at));
        }
    }

    fn note_time_of(&mut self, report: &Report) {
        if let Some(device) = &report.device {
            let last = self.last_reports.entry((report.by, device.clone())).or_insert(report.at);
            *last = report.at.max(*last);
        }
    }
}

impl Series<Round> {
    /// A round that has not been reached is made, so that it can keep what is reported of it.
    pub(super) fn numbered_mut(&mut self, number: u32) -> Option<&mut Round> {
        for missing in self.current.number + self.later.len() as u32 + 1..=number {
            self.later.push(Round::open(missing, self.current.rules.clone()));
        }
        self.all_mut().find(|round| round.number == number)
    }

    fn follow(&mut self, event: &Event, entry: &Entry) {
        match event {
            Event::RoundOpened => {
                self.numbered_mut(self.current.number + 1);
                let next = self.later.remove(0);
                self.go_on_to(next);
            }
            Event::RulebookSet { .. } => {
                self.later.iter_mut().chain([&mut self.current]).for_each(|round| round.follow(event, entry.at));
            }
            _ => {
                if let Some(round) = event.round().and_then(|number| self.numbered_mut(number)) {
                    round.follow(event, entry.at);
                }
            }
        }
    }
}

impl Series<FloorGame> {
    fn follow(&mut self, event: &Event) {
        let game = &mut self.current;
        match event {
            // A set-up holds the old rules' pieces.
            Event::RulebookSet { rulebook } => (game.rules, game.bout) = (rulebook.clone(), Bout::default()),
            Event::RoundOpened => {
                let next = FloorGame::open(game.number + 1, game.rules.clone());
                self.go_on_to(next);
            }
            Event::GameDropped => self.earlier.pop().into_iter().for_each(|previous| self.current = previous),
            Event::Placed { team, rows } => game.bout.place(*team, rows.clone()),
            Event::Started => game.started = true,
            Event::Moved { made } => game.bout.make(made.clone()),
            Event::BoutFinished { finish } => game.bout.finish = Some(*finish),
            Event::ArmiesShown => game.bout.armies_shown = true,
            Event::TakenBack => game.bout.take_back(),
            _ => {}
        }
    }
}
