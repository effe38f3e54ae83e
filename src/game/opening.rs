//! The first entry of a new game.

use std::sync::Arc;

use super::event::Event;
use super::{Decision, Entry, Game, Mode, Options, Slot, Status};
use crate::floor::check_rules;
use crate::rules::{Moment, Refusal, Rulebook, Team};

impl Game {
    pub fn opening(rulebook: Rulebook, mode: Mode, options: Options) -> Result<Decision, Refusal> {
        if mode == Mode::Floor {
            check_rules(&rulebook)?;
        }
        let events = vec![
            Event::RulebookSet { rulebook: Arc::new(rulebook) },
            Event::ModeSet { mode },
            Event::OptionsSet { options },
        ];
        Ok(Entry::unprompted(Moment::default(), events).into())
    }

    /// A new game with this one's players and teams, and its rules and mode unless others are given.
    pub fn rematch(&self, rulebook: Option<Rulebook>, mode: Option<Mode>) -> Result<Decision, Refusal> {
        let options = Options { scores_hidden: false, demo: false, ..self.options };
        let mut opening =
            Game::opening(rulebook.unwrap_or_else(|| self.rules().clone()), mode.unwrap_or(self.mode()), options)?;
        let events = &mut opening.entry.events;
        events.extend(Team::BOTH.map(|team| Event::ColourSet { team, colour: self.colours[team] }));
        // A player whose name was erased is nobody that the leader could pick out.
        let players = || self.roster.listed().filter(|player| self.word(Slot::Player(&player.id)).is_some());
        events.extend(players().map(|player| Event::PlayerSet {
            player: player.id.clone(),
            team: player.team,
            status: if player.status == Status::Captain { Status::Captain } else { Status::Playing },
            starred: player.starred,
        }));
        let slots = players().map(|player| Slot::Player(&player.id)).chain(Team::BOTH.map(Slot::Team));
        opening.words.extend(slots.filter_map(|slot| Some((slot.key(), self.word(slot)?.to_owned()))));
        Ok(opening)
    }
}
