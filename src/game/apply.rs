//! Adds an entry to a game, by handing each event to the part that owns it. Nothing is judged here and nothing can fail,
//! so a log always replays.

use std::sync::Arc;

use super::event::{Entry, Event, NewEntry};
use super::parts::{HISTORY, Mode, Programme, REPORTS_A_ROUND, Roster, RosterChange, TypedText, json_size};
use super::play::{FloorEvent, FloorGame, Phase, Play, Round, Series, Stage};
use super::state::Game;
use crate::rules::Teams;

impl Game {
    /// `None` if the log does not begin as a game's does.
    pub fn replay(log: &[Entry], words: TypedText) -> Option<Game> {
        let Event::RulebookSet { rulebook } = log.first()?.events.first()? else { return None };
        let mut game = Game {
            seq: 0,
            latest: Default::default(),
            rulebook_seq: 0,
            erased_seq: 0,
            play: Play::Field(Series::starting_with(Round::open(1, rulebook.clone(), Teams::TWO))),
            rounds_planned: rulebook.rounds,
            finished: false,
            options: Default::default(),
            language: Default::default(),
            evening: None,
            roster: Roster::new(),
            roll_call: Default::default(),
            screen: Default::default(),
            receipts: Default::default(),
            corrections: Default::default(),
            words,
            history: Default::default(),
        };
        log.iter().for_each(|entry| game.apply(entry));
        Some(game)
    }

    /// Applies an entry that has been stored, with its typed text.
    pub fn adopt(&mut self, new_entry: NewEntry) {
        if new_entry.entry.erases_names() {
            self.words.erase_names();
        }
        self.words.extend(new_entry.words);
        self.apply(&new_entry.entry);
    }

    pub fn apply(&mut self, entry: &Entry) {
        let (at, sender) = (entry.at, entry.receipt.as_ref().map(|receipt| receipt.by));
        self.latest = self.latest.max(at);
        self.seq += u64::from(!entry.receipt.as_ref().is_some_and(|receipt| receipt.is_refusal()));
        if let Some(receipt) = &entry.receipt {
            self.receipts.record(receipt);
            if let Some(kind) = receipt.roster_change().filter(|_| !receipt.is_refusal()) {
                let (command, round, in_set_up) =
                    (receipt.id.clone(), self.play.number(), self.phase() == Phase::Setup);
                self.roster.changes.push(RosterChange { command, kind, at, round, in_set_up, players: Vec::new() });
            }
        }
        self.history.add(HISTORY, sender, json_size(entry));
        if let Some(round) = entry.adds_report_to().and_then(|number| self.round_mut(number)) {
            round.reports.add(REPORTS_A_ROUND, sender, 1);
        }
        self.watch_clock(|game| {
            if let Some(round) = game.round_mut(game.play.number()) {
                round.let_time_pass(at);
            }
        });
        for event in &entry.events {
            self.watch_clock(|game| game.follow(event, entry));
        }
    }

    fn round_mut(&mut self, number: u32) -> Option<&mut Round> {
        if let Play::Field(rounds) = &mut self.play { rounds.numbered_mut(number) } else { None }
    }

    /// A slide that was left up must not come to show what the leader did not put there, such as a winner who is still a
    /// secret or the names of the next children to be added. So some events take it down.
    fn follow(&mut self, event: &Event, entry: &Entry) {
        let (number, at, hidden) = (self.play.number(), entry.at, self.options.scores_hidden);
        match event {
            Event::RulebookSet { rulebook } => {
                if rulebook.rounds != self.rules().rounds {
                    self.rounds_planned = rulebook.rounds.max(number);
                }
                self.rulebook_seq = self.seq;
                self.play.set_rules(rulebook, at);
            }
            Event::TeamsSet { teams } => {
                self.roster.set_teams(*teams);
                self.play.set_teams(*teams);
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
            Event::ModeSet { mode: Mode::Field } => {}
            Event::ModeSet { mode: Mode::Floor } => {
                self.play = Play::Floor(Series::starting_with(FloorGame::open(number, self.play.rules().clone())));
            }
            Event::EveningDescribed { evening } => self.evening = Some(*evening),
            Event::Shown { showing } => self.screen.show(*showing, at),
            Event::NamesErased => {
                self.erased_seq = self.seq;
                self.screen.take_down(|programme| programme == Programme::Teams);
            }
            Event::RoundOpened => self.play.open_next(),
            Event::RoundAdded { after } => {
                let device = entry.receipt.as_ref().and_then(|receipt| receipt.device.clone());
                self.receipts.rounds_added.push((*after, device));
            }
            Event::RoundsPlanned { rounds } => {
                self.screen.take_down(|programme| programme.tells_a_result() && (hidden || self.finished));
                self.screen.shown_before.remove(&Programme::Finale);
                (self.rounds_planned, self.finished) = (*rounds, false);
            }
            Event::Finished => {
                if hidden && self.screen.showing.screen.tells_a_result() {
                    self.screen.showing.step = 0;
                }
                (self.rounds_planned, self.finished) = (number - u32::from(!self.play.is_settled()), true);
            }
            Event::Round { round, event } => {
                if let Some(report) = event.report() {
                    self.receipts.record_tap(report);
                }
                if let Some(round) = self.round_mut(*round) {
                    round.follow(event, at);
                }
            }
            Event::Roster(event) => self.roster.follow(event, at),
            Event::RollCall(event) => self.roll_call.follow(event),
            Event::Correction(event) => self.corrections.follow(event),
            Event::Floor(event) => self.follow_floor(event),
        }
    }

    /// The evening is over whenever the game on the board is, until the leader adds another.
    fn follow_floor(&mut self, event: &FloorEvent) {
        let Play::Floor(games) = &mut self.play else { return };
        games.follow(event);
        if games.current.bout.finish.is_some() {
            (self.rounds_planned, self.finished) = (games.current.number, true);
        }
        self.finished &= *event != FloorEvent::TakenBack;
        self.screen.take_down(|_| matches!(event, FloorEvent::Started | FloorEvent::TakenBack));
    }

    /// Makes a change, and follows whatever it does to the clock. Play and its last whistle take the scoreboard back
    /// from any slides. Moving a stopped clock answers the notice of an interruption, and the whistle makes any notice stale.
    fn watch_clock(&mut self, change: impl FnOnce(&mut Game)) {
        let stage_of = |game: &Game| game.round().map(|round| round.clock().stage);
        let before = stage_of(self);
        change(self);
        let Some(stage) = stage_of(self).filter(|stage| Some(*stage) != before) else { return };
        let is_over = matches!(stage, Stage::Over { .. });
        let has_just_ended = is_over && !matches!(before, Some(Stage::Over { .. }));
        let is_under_way = matches!(stage, Stage::Running { .. } | Stage::Setup { starts: Some(_) });
        self.screen.take_down(|_| has_just_ended || is_under_way);
        self.corrections.interruption.take_if(|notice| notice.stopped || is_over);
    }
}
