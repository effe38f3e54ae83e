//! Adds an entry to a game. Nothing is judged here and nothing can fail, so a log always replays.

use std::sync::Arc;

use foldhash::HashSet;

use super::clock::{Call, Whistle};
use super::event::Event;
use super::play::Series;
use super::roster_change::{Kind, RosterChange};
use super::round::Derived;
use super::{
    Answer, Entry, FloorGame, Game, Interruption, Mode, Plan, Play, Programme, RollCall, Round, Showing, Stage,
};
use crate::field::Report;
use crate::floor::Bout;
use crate::rules::{CommandId, DeviceId, Moment};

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
        let device = entry.receipt.as_ref().and_then(|receipt| receipt.device.as_ref());
        for event in &entry.events {
            self.guard_the_screen(event);
            self.follow(event, entry.at);
            let before = self.round().map(|round| round.stage);
            match &mut self.play {
                Play::Field(rounds) => rounds.follow(event, entry.at, device),
                Play::Floor(games) => games.follow(event),
            }
            if let Some((before, stage)) =
                before.zip(self.round().map(|round| round.stage)).filter(|(before, stage)| before != stage)
            {
                self.follow_clock(before, stage);
            }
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
    fn follow(&mut self, event: &Event, at: Moment) {
        let number = self.play.number();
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

            Event::Reported { report, .. } => self.note_time_of(report),
            Event::ReportRefused { rejected } => rejected.report.iter().for_each(|report| self.note_time_of(report)),
            Event::ReportedLate { late, .. } => self.note_time_of(&late.report),
            Event::Withdrawn { report, by } => drop(self.withdrawn.insert((*by, report.clone()))),
            Event::Dismissed { item } if item == Game::INTERRUPTION => self.interruption = None,
            Event::Dismissed { item } => drop(self.dismissed.insert(item.clone())),

            Event::Interrupted { interruption } => self.interruption = Some(*interruption),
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
    pub(super) fn numbered_mut(&mut self, number: u32) -> Option<&mut Round> {
        self.earlier.iter_mut().chain([&mut self.current]).rfind(|round| round.number == number)
    }

    fn follow(&mut self, event: &Event, at: Moment, device: Option<&DeviceId>) {
        let number = match event {
            Event::RoundOpened => {
                return self.go_on_to(Round::open(self.current.number + 1, self.current.rules.clone(), at));
            }
            Event::Reported { round, .. }
            | Event::ReportedLate { round, .. }
            | Event::LateSettled { round, .. }
            | Event::Lowered { round, .. }
            | Event::Voided { round, .. } => *round,
            _ => self.current.number,
        };
        if let Some(round) = self.numbered_mut(number) {
            round.follow(event, at, device);
        }
    }
}

impl Round {
    pub(super) fn follow(&mut self, event: &Event, at: Moment, device: Option<&DeviceId>) {
        let now = |call| Whistle { at, call, device: device.cloned() };
        match event {
            Event::RulebookSet { rulebook } => {
                (self.plan, self.rules) = (Plan::by_the_book(rulebook, self.number), rulebook.clone());
            }
            Event::RoundPlanned { plan } => self.plan = plan.clone(),

            Event::Reported { report, .. } => {
                self.rejected.retain(|rejected| rejected.id != report.id);
                self.ledger.file(report.clone(), at);
            }
            Event::ReportRefused { rejected } => self.rejected.push(rejected.clone()),
            Event::ReportedLate { late, .. } => self.late.push(late.clone()),
            Event::LateSettled { reports, .. } => {
                let settled: HashSet<_> = reports.iter().collect();
                self.late.iter_mut().for_each(|late| late.settled |= settled.contains(&late.report.id));
            }
            Event::Lowered { lowering, .. } => {
                self.lowerings.retain(|earlier| earlier.report != lowering.report);
                self.lowerings.push(lowering.clone());
            }
            Event::CountKept { team } => self.count_kept[*team] = at,
            Event::Voided { report, .. } => {
                self.rejected.retain(|rejected| rejected.id != *report);
                self.late.retain(|late| late.report.id != *report);
                self.ledger.void(report, at);
            }

            Event::Whistled { whistle } => self.hear(whistle.clone(), at),
            Event::StartScheduled { starts } => {
                self.follow_call(now(starts.map_or(Call::CancelStart, |starts| Call::Start { starts })));
            }
            Event::Started => {
                if self.stage != (Stage::Setup { starts: Some(at) }) {
                    self.follow_call(now(Call::Start { starts: at }));
                }
                (self.started, self.stage) = (Some(at), Stage::Running { ends: at + self.plan.length_ms });
            }
            Event::Paused => self.follow_call(now(Call::Pause)),
            Event::Interrupted { interruption: Interruption { gap_ms: Some(gap), stopped: true } } => {
                if let Some(pause) = self.whistles.last_mut().filter(|last| last.call == Call::Pause) {
                    pause.call = Call::Suspend { until: at + *gap };
                }
            }
            Event::Resumed => self.follow_call(now(Call::Resume)),
            Event::ClockSet { remaining_ms } => self.follow_call(now(Call::SetClock { remaining_ms: *remaining_ms })),
            Event::Unlocked { card } => drop(self.unlocked.entry(card.clone()).or_insert(at)),
            // A flag or a capture ends the round, whichever device told of it.
            Event::Ended { by } => self.follow_call(Whistle { device: None, ..now(Call::End { by: *by }) }),
            Event::Reopened => {
                self.reopened.push(at);
                self.follow_call(now(Call::Reopen));
            }
            Event::Confirmed { account } => self.confirmed = Some(account.clone()),
            _ => return,
        }
        self.derived = Derived::default();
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
