//! Judges a command against the game as it stands. The game itself is not changed here.

mod accounts;
mod corrections;
mod floor;
mod limits;
mod opening;
mod people;
mod permit;
mod reports;
mod roll_call;
mod roster_undo;
mod rounds;
mod teams;
mod time;
mod whistles;

use std::borrow::Cow;
use std::sync::Arc;

use super::command::{Action, Command, ControlAction};
use super::dealing::losing_cards_under;
use super::event::{Entry, Event, NewEntry};
use super::parts::{CorrectionEvent::*, Options, Renaming, RosterEvent::*, Showing, TextKey, TypedText};
use super::play::{
    Call,
    FloorEvent::*,
    Phase, Play, Round,
    RoundEvent::{self, *},
    ScoreChange,
};
use super::receipts::{Accepted, Answer, Receipt, Verdict};
use super::review::review_item;
use super::state::Game;
use crate::field::{Claim, EndedBy};
use crate::floor::{Bout, Why, check_placement, check_rules};
use crate::rules::{Language, Moment, Outcome, Refusal, Role, Rulebook, Victor, ensure};
pub use limits::{MOST_EVER_LISTED, MOST_MOVES};
use limits::{check_limits, has_room_for};
pub use opening::Opening;
use opening::has_namesake_teams;
pub use time::{after_gap, next_due};

/// One command being judged, and what has come of it so far.
struct Decider<'a> {
    game: &'a Game,
    role: Role,
    command: &'a Command,
    now: Moment,
    events: Vec<Event>,
    words: TypedText,
    /// What to keep if the command is refused.
    on_refusal: Vec<Event>,
    duel: Option<(Outcome, Verdict)>,
    /// The command is an official's word on a round that may be confirmed already.
    is_correction: bool,
    /// The score that the leader had on their screen, if the command confirms a round.
    shown: Option<ScoreChange>,
}

/// Gives the answer, or `None` if the role may not send the command, and what must be stored and applied before that is
/// sent. The caller has checked the command's form, and has applied everything that was due by `now`.
pub fn decide(game: &Game, role: Role, command: &Command, now: Moment) -> (Option<Answer>, Option<NewEntry>) {
    let kind = command.action.kind();
    match game.receipts.get(&command.id) {
        Some(first) if first.by == role && first.kind == kind => return (Some(first.answer.clone()), None),
        _ if !permit::permits(game, role, &command.action) => return (None, None),
        Some(_) => return (Some(Answer::Refused(Refusal::IdReused)), None),
        None if !has_room_for(game, role, command.erases_names()) => {
            return (Some(Answer::Refused(Refusal::GameFull)), None);
        }
        None => {}
    }
    let now = now.max(game.latest.just_after());
    let (events, words, on_refusal, duel, is_correction, shown) = Default::default();
    let mut decider = Decider { game, role, command, now, events, words, on_refusal, duel, is_correction, shown };
    let (answer, events, words) = match decider.decide() {
        Ok(()) => {
            let (outcome, verdict) = decider.duel.unzip();
            (Answer::Accepted(Accepted { seq: game.seq + 1, outcome, verdict }), decider.events, decider.words)
        }
        Err(refusal) => (Answer::Refused(refusal), decider.on_refusal, TypedText::default()),
    };
    let storing = |answer: Answer, events, words| {
        let (id, device) = (command.id.clone(), command.device.clone());
        let receipt = Some(Receipt { id, kind, by: role, device, answer: answer.clone() });
        (Some(answer), Some(NewEntry { entry: Entry { at: now, receipt, events }, words }))
    };
    let judged = storing(answer, events, words);
    match judged.1.iter().try_for_each(|new_entry| check_limits(game, role, new_entry)) {
        Ok(()) => judged,
        Err(refusal) => storing(Answer::Refused(refusal), Vec::new(), TypedText::default()),
    }
}

/// Judges commands in order, each as if it were sent alone.
pub fn decide_all(game: &Game, role: Role, commands: &[Command], now: Moment) -> (Vec<Option<Answer>>, Vec<NewEntry>) {
    let (mut game, mut answers, mut new_entries) = (Cow::Borrowed(game), Vec::new(), Vec::new());
    for (place, command) in commands.iter().enumerate() {
        let (answer, new_entry) = decide(&game, role, command, now);
        // The game is copied only when there is a further command to judge against it.
        if let Some(new_entry) = new_entry.as_ref().filter(|_| place + 1 < commands.len()) {
            game.to_mut().adopt(new_entry.clone());
        }
        answers.push(answer);
        new_entries.extend(new_entry);
    }
    (answers, new_entries)
}

impl<'a> Decider<'a> {
    fn decide(&mut self) -> Result<(), Refusal> {
        if self.is_settled_already() {
            return Ok(());
        }
        let teams = self.game.teams();
        ensure(self.command.action.named_teams().into_iter().all(|team| teams.contains(team)), Refusal::UnknownTeam)?;
        match (&self.command.action, &self.game.play) {
            (Action::Report(report), Play::Field(rounds)) => self.report(report, &rounds.current),
            (Action::Report(_), Play::Floor(_)) => Err(Refusal::FloorTakesNoReports),
            (Action::Control(control), _) => self.control(control),
        }?;
        self.revise_accounts();
        Ok(())
    }

    /// Every command that is not a report.
    fn control(&mut self, control: &ControlAction) -> Result<(), Refusal> {
        use ControlAction::*;
        let (game, command, on_floor) = (self.game, self.command, matches!(self.game.play, Play::Floor(_)));
        match control {
            Void { report, withdraw } => self.void(report, *withdraw)?,
            Restore { report } => self.restore(report)?,
            StrikeFlag { team } => self.strike_flag(self.round()?, *team)?,
            AcceptLate { item } => self.accept_late(item),
            Dismiss { item } => self.dismiss(item),

            AddPlayers { players } => self.add_players(players)?,
            UpdatePlayers { players } => self.update_players(players)?,
            EvenTeams => self.even_teams()?,
            SetTeams { teams } => self.set_teams(*teams)?,
            UndoRoster { command } => self.undo_roster(command)?,
            UpdateTeam { team, name, colour } => self.update_team(*team, name.clone(), *colour)?,
            TakeBase { team } => {
                self.events
                    .extend(command.device.clone().map(|device| Event::Roster(BaseTaken { team: *team, device })));
            }
            CallIn { calm } => self.call_in(*calm)?,
            MarkPresent { player, present } => self.mark_present(vec![player.clone()], *present)?,
            MarkAllPresent { team } => self.mark_all_present(*team)?,
            EndCall => self.end_call(),

            StartRound { .. } if on_floor => self.start_bout(self.bout()?)?,
            CancelStart if on_floor => self.expect(&[Phase::Setup])?,
            Finish { .. } if on_floor && game.phase() == Phase::Setup && game.play.number() > 1 => {
                self.step(&[Phase::Setup], Event::Floor(GameDropped))?;
            }
            EndRound | Finish { .. } if on_floor => self.concede(Victor::Draw, Why::Agreed)?,
            ConfirmRound { .. } if on_floor => self.step(&[Phase::Finished], Event::Floor(ArmiesShown))?,
            ReopenRound { .. } if on_floor => return Err(self.wrong_phase()),
            Place { team, rows } => {
                self.bout()?;
                self.step(&[Phase::Setup], Event::Floor(Placed { team: *team, rows: rows.clone() }))?;
                check_placement(game.rules(), rows)?;
            }
            Move { from, to, after_moves } => self.make_move(self.bout()?, *from, *to, *after_moves)?,
            Resign { team } => self.concede(Victor::Team(team.opponent()), Why::Resignation)?,
            TakeBack => self.take_back(self.bout()?)?,

            PlanRound { changes } => self.plan_round(self.round()?, changes)?,
            StartRound { in_ms, force } => self.start_round(self.round()?, in_ms.unwrap_or(0), *force)?,
            CancelStart => self.blow(self.round()?, Call::CancelStart)?,
            Pause => self.blow(self.round()?, Call::Pause)?,
            Resume => self.blow(self.round()?, Call::Resume).map(|()| self.end_call())?,
            SetClock { remaining_ms } => self.set_clock(self.round()?, *remaining_ms)?,
            EndRound => self.blow(self.round()?, Call::End { by: EndedBy::Leader })?,
            ReopenRound { undo_ending, remaining_ms } => {
                self.reopen_round(self.round()?, *undo_ending, *remaining_ms)?
            }
            ConfirmRound { closing } => self.confirm_round(self.round()?, closing)?,
            Finish { closing } => self.finish(self.round()?, closing)?,
            AddRound => self.add_round(),

            SetRulebook { rulebook_toml, after_seq } => {
                if let Ok(rulebook) = &rulebook_toml.read {
                    self.set_rulebook(rulebook, *after_seq)?;
                }
            }
            HideScores { hidden } => {
                self.events.push(Event::OptionsSet { options: Options { scores_hidden: *hidden, ..game.options } });
            }
            SetOptions { cardless, show_ranks, show_names, language } => {
                let options = Options {
                    cardless: cardless.unwrap_or(game.options.cardless),
                    show_ranks: show_ranks.unwrap_or(game.options.show_ranks),
                    show_names: show_names.unwrap_or(game.options.show_names),
                    ..game.options
                };
                self.events.push(Event::OptionsSet { options });
                if let Some(language) = language {
                    self.set_language(*language)?;
                }
            }
            Show { .. } if self.is_slide_stale() => {}
            Show { screen, step } => {
                self.events.push(Event::Shown { showing: Showing { screen: *screen, step: *step } })
            }
            SetBriefing { own_lines, flag_rules } => {
                for (key, lines) in [(TextKey::OwnLines, own_lines), (TextKey::FlagRules, flag_rules)] {
                    if let Some(lines) = lines {
                        self.write(key, lines.iter().cloned().map(String::from).collect::<Vec<_>>().join("\n"));
                    }
                }
            }
            EraseNames => self.events.push(Event::NamesErased),
            RenameGame { name } => self.write(TextKey::Game, name.clone()),
            NameDevice { name } => {
                if let Some(device) = &command.device {
                    self.write(TextKey::Device(device), name.clone());
                }
            }
        }
        Ok(())
    }

    /// The round that a command of the field is for.
    fn round(&self) -> Result<&'a Round, Refusal> {
        match self.game.play {
            Play::Field(_) => self.round_meant().ok_or_else(|| self.wrong_phase()),
            Play::Floor(_) => Err(Refusal::FloorHasNoClock),
        }
    }

    /// The board that a command of the floor is for.
    fn bout(&self) -> Result<&'a Bout, Refusal> {
        match &self.game.play {
            Play::Field(_) => Err(Refusal::OnlyOnFloor),
            Play::Floor(games) => Ok(&games.current.bout),
        }
    }

    fn record(&mut self, round: u32, event: RoundEvent) {
        self.events.push(Event::in_round(round, event));
    }

    /// Cards that the new deck lacks are handed back in the same step, so that the captains see who needs one.
    fn set_rulebook(&mut self, rulebook: &Arc<Rulebook>, after_seq: Option<u64>) -> Result<(), Refusal> {
        let game = self.game;
        ensure(after_seq.is_none_or(|seq| seq == game.rulebook_seq), Refusal::RulesChanged)?;
        if let Play::Floor(_) = game.play {
            check_rules(rulebook)?;
        }
        rulebook.check_teams(game.teams())?;
        self.step(&[Phase::Setup], Event::RulebookSet { rulebook: rulebook.clone() })?;
        let players: Vec<_> = game.teams().iter().flat_map(|team| losing_cards_under(game, rulebook, team)).collect();
        if !players.is_empty() {
            let report = self.report_of(Claim::HandBack { players: players.into_iter().cloned().collect() }, self.now);
            self.record(game.play.number(), Reported { report });
        }
        Ok(())
    }

    fn set_language(&mut self, language: Language) -> Result<(), Refusal> {
        let game = self.game;
        if language != game.language {
            ensure(
                !has_namesake_teams(game, language) || has_namesake_teams(game, game.language),
                Refusal::TeamNameTaken,
            )?;
            let renaming = Some(Renaming::between(game.language, language, game.rules()));
            self.events.push(Event::LanguageSet { language, renaming });
        }
        Ok(())
    }

    /// Whether this is a remedy that was pressed twice, or by two officials. One whose item went because its round was
    /// confirmed goes on as any other command. One whose item is open is a correction.
    fn is_settled_already(&mut self) -> bool {
        let (game, Some(item)) = (self.game, &self.command.settles) else { return false };
        let is_confirmed = self.round_meant().is_some_and(|round| round.confirmed.is_some());
        let is_listed = review_item(game, item).is_some();
        self.is_correction = is_listed && is_confirmed && self.role.is_official();
        if self.is_correction && !matches!(self.command.action, Action::Control(ControlAction::Dismiss { .. })) {
            self.events.push(Event::Correction(Dismissed { item: item.clone() }));
        }
        !is_listed && (!is_confirmed || game.corrections.dismissed.contains(item))
    }

    /// The round on the field that the command names, if the game has reached it.
    fn round_meant(&self) -> Option<&'a Round> {
        self.game.round_numbered(self.command.round.unwrap_or(self.game.play.number()))
    }

    fn time_tapped(&self) -> Moment {
        self.now - self.command.age_ms.unwrap_or(0)
    }

    /// Whether the sender may have been unable to see the game as it now stands.
    fn has_waited(&self) -> bool {
        self.command.age_ms.is_some_and(|age| age > 0)
    }

    fn is_not_withdrawn(&self) -> Result<(), Refusal> {
        ensure(!self.game.corrections.is_withdrawn(self.role, &self.command.id), Refusal::Withdrawn)
    }

    fn means_current_round(&self) -> bool {
        self.command.round.is_none_or(|meant| meant == self.game.play.number())
    }

    fn write(&mut self, key: TextKey, text: impl Into<String>) {
        self.words.insert(key.name(), text.into());
    }

    /// An event that needs only the right phase.
    fn step(&mut self, phases: &[Phase], event: Event) -> Result<(), Refusal> {
        self.expect(phases)?;
        self.events.push(event);
        Ok(())
    }

    /// Also refuses a command meant for another round, as from a page that was out of date.
    fn expect(&self, phases: &[Phase]) -> Result<(), Refusal> {
        ensure(phases.contains(&self.game.phase()) && self.means_current_round(), self.wrong_phase())
    }

    fn wrong_phase(&self) -> Refusal {
        let round = self.game.play.number();
        match self.game.phase() {
            Phase::Setup => Refusal::RoundNotStarted { round },
            Phase::Running => Refusal::RoundRunning { round },
            Phase::Paused => Refusal::RoundPaused { round },
            Phase::Counting => Refusal::RoundOver { round },
            Phase::Finished => Refusal::GameFinished,
        }
    }
}
