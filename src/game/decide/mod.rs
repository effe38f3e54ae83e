//! Judges a command against the game as it stands. The game itself is not changed here.

mod clock;
mod corrections;
mod floor;
mod people;
mod reports;

use std::sync::Arc;

use super::command::Action;
use super::event::{Acceptance, Event, Receipt};
use super::{Answer, Command, Entry, Game, Mode, Options, Phase, Showing, TextKey, TypedText};
use crate::floor::{Why, check_rules};
use crate::rules::{Code, Moment, Outcome, Refusal, Role, Victor, ensure};

pub enum Response {
    /// Not this role's business.
    Forbidden,
    /// There is nothing to store.
    Answered(Answer),
    /// To be stored and applied before it is answered.
    New(Box<NewEntry>, Answer),
}

#[derive(Debug, Clone)]
pub struct NewEntry {
    pub entry: Entry,
    pub words: TypedText,
}

impl From<Entry> for NewEntry {
    fn from(entry: Entry) -> Self {
        NewEntry { entry, words: TypedText::new() }
    }
}

/// One command being judged, and what has come of it so far.
struct Decider<'a> {
    game: &'a Game,
    role: Role,
    command: &'a Command,
    now: Moment,
    events: Vec<Event>,
    words: TypedText,
    /// What to keep if the command is refused.
    on_refusal: Option<Event>,
    duel: Option<(Outcome, String)>,
}

impl Game {
    /// The caller has applied everything that was due by `now`.
    pub fn decide(&self, role: Role, command: &Command, now: Moment) -> Response {
        let kind = command.action.kind();
        match self.receipts.get(&command.id) {
            Some(first) if first.by == role && first.kind == kind => return Response::Answered(first.answer.clone()),
            _ if !self.permits(role, &command.action) => return Response::Forbidden,
            Some(_) => {
                let refusal = Code::IdReused.because("Another command already has this id. Send it with a new one.");
                return Response::Answered(Answer::Refused(refusal));
            }
            None => {}
        }
        let now = now.max(self.latest.just_after());
        let mut decider = Decider {
            game: self,
            role,
            command,
            now,
            events: vec![],
            words: TypedText::new(),
            on_refusal: None,
            duel: None,
        };
        let (answer, events, words) = match decider.decide() {
            Ok(()) => {
                let (outcome, say) = decider.duel.unzip();
                (Answer::Accepted(Acceptance { seq: self.seq + 1, outcome, say }), decider.events, decider.words)
            }
            Err(refusal) => (Answer::Refused(refusal), decider.on_refusal.into_iter().collect(), TypedText::new()),
        };
        let (id, device) = (command.id.clone(), command.device.clone());
        let receipt = Some(Receipt { id, kind: kind.into(), by: role, device, answer: answer.clone() });
        Response::New(Box::new(NewEntry { entry: Entry { at: now, receipt, events }, words }), answer)
    }

    /// Applies a new_entry that has been stored.
    pub fn adopt(&mut self, new_entry: NewEntry) {
        if new_entry.entry.erases_names() {
            self.words.retain(|key, _| TextKey::LASTING.contains(&key.as_str()));
        }
        self.words.extend(new_entry.words);
        self.apply(&new_entry.entry);
    }
}

impl Decider<'_> {
    fn decide(&mut self) -> Result<(), Refusal> {
        let (game, command) = (self.game, self.command);
        let on_floor = game.mode() == Mode::Floor;
        match &command.action {
            _ if self.is_settled_already() => {}

            Action::Place { team, rows } => self.place(*team, rows)?,
            Action::StartRound { .. } if on_floor => self.start_bout()?,
            Action::Move { from, to, after_moves } => self.make_move(*from, *to, *after_moves)?,
            Action::Resign { team } => self.concede(Victor::Team(team.opponent()), Why::Resignation)?,
            Action::ConfirmRound { .. } if on_floor => self.show_armies()?,
            Action::EndRound | Action::Finish { .. } if on_floor => self.concede(Victor::Draw, Why::Agreed)?,
            Action::TakeBack => self.take_back()?,
            Action::PlanRound { .. } | Action::Pause | Action::Resume | Action::SetClock { .. } if on_floor => {
                return Err(Code::WrongMode.because("The floor game has no clock."));
            }

            Action::Deal { .. }
            | Action::Swap { .. }
            | Action::Lost { .. }
            | Action::PassCard { .. }
            | Action::Ready { .. }
            | Action::StopTracking { .. }
            | Action::Tag { .. }
            | Action::Flag { .. }
            | Action::HandIn { .. }
            | Action::Count { .. }
            | Action::Uphold { .. }
            | Action::Adjust { .. } => self.report()?,

            Action::Void { report, withdraw } => self.void(report, *withdraw)?,
            Action::Restore { report } => self.restore(report)?,
            Action::StrikeFlag { team } => self.strike_flag(*team)?,
            Action::AcceptLate { item } => self.accept_late(item),
            Action::Dismiss { item } => self.dismiss(item),

            Action::AddPlayers { players } => self.add_players(players)?,
            Action::UpdatePlayers { players } => self.update_players(players)?,
            Action::EvenTeams => self.even_teams()?,
            Action::UpdateTeam { team, name, colour } => self.update_team(*team, name.clone(), *colour)?,
            Action::TakeBase { team } => {
                self.events.extend(command.device.clone().map(|device| Event::BaseTaken { team: *team, device }));
            }
            Action::CallIn => self.call_in(),
            Action::MarkPresent { player, present } => self.mark_present(player, *present)?,
            Action::EndCall => self.events.push(Event::CallEnded),

            Action::PlanRound { length_ms, flag_points, late_cards, last } => {
                self.plan_round(*length_ms, *flag_points, late_cards.as_deref(), *last)?;
            }
            Action::StartRound { in_ms, force } => self.start_round(in_ms.unwrap_or(0), *force)?,
            Action::CancelStart => self.step(&[Phase::Setup], Event::StartScheduled { starts: None })?,
            Action::Pause => self.step(&[Phase::Running], Event::Paused)?,
            Action::Resume => self.resume()?,
            Action::SetClock { remaining_ms } => self.set_clock(*remaining_ms)?,
            Action::EndRound => self.end_round()?,
            Action::ReopenRound { undo_ending } => self.reopen_round(*undo_ending)?,
            Action::ConfirmRound { closing } => self.confirm_round(closing)?,
            Action::AddRound => self.add_round()?,
            Action::Finish { closing } => self.finish(closing)?,

            Action::SetRulebook { rulebook } => {
                if on_floor {
                    check_rules(rulebook)?;
                }
                self.step(&[Phase::Setup], Event::RulebookSet { rulebook: Arc::new(*rulebook.clone()) })?;
            }
            Action::HideScores { hidden } => {
                self.events.push(Event::OptionsSet { options: Options { scores_hidden: *hidden, ..game.options } });
            }
            Action::SetOptions { cardless, show_ranks, show_names } => {
                let options = Options {
                    cardless: cardless.unwrap_or(game.options.cardless),
                    show_ranks: show_ranks.unwrap_or(game.options.show_ranks),
                    show_names: show_names.unwrap_or(game.options.show_names),
                    ..game.options
                };
                self.events.push(Event::OptionsSet { options });
            }
            Action::Show { screen, step } => {
                self.events.push(Event::Shown { showing: Showing { screen: *screen, step: *step } });
            }
            Action::EraseNames => self.events.push(Event::NamesErased),
            Action::RenameGame { name } => self.write(TextKey::Game, name.clone()),
            Action::NameDevice { name } => {
                command.device.iter().for_each(|device| self.write(TextKey::Device(device), name.clone()));
            }
        }
        Ok(())
    }

    /// A remedy that was pressed twice, or by two officials. One that missed its round goes on, to be kept as late.
    fn is_settled_already(&self) -> bool {
        let (game, command) = (self.game, self.command);
        let is_open = game.round.confirmed.is_none() && command.round.is_none_or(|meant| meant == game.round.number);
        command.settles.as_ref().is_some_and(|item| is_open && game.review_item(item).is_none())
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
        let (phase, number) = (self.game.phase(), self.game.round.number);
        let state = match phase {
            Phase::Setup => format!("round {number} has not started"),
            Phase::Running => format!("round {number} is running"),
            Phase::Paused => format!("round {number} is paused"),
            Phase::Counting => format!("round {number} is over and waits to be confirmed"),
            Phase::Finished => "the game is finished".to_owned(),
        };
        let fits = phases.contains(&phase) && self.command.round.is_none_or(|meant| meant == number);
        ensure(fits, Code::WrongPhase, format!("That cannot be done now: {state}."))
    }
}
