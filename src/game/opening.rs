//! The first entry of a new game.

use std::sync::Arc;

use super::event::Event;
use super::{Decision, Entry, Game, Options, Slot, Status};
use crate::rules::{Moment, Rulebook, Team};

impl Game {
    pub fn opening(rulebook: Rulebook) -> Decision {
        Entry::unprompted(Moment::default(), vec![Event::RulebookSet { rulebook: Arc::new(rulebook) }]).into()
    }

    /// A new game with this one's players and teams, and its rules unless others are given.
    pub fn rematch(&self, rulebook: Option<Rulebook>) -> Decision {
        let mut opening = Game::opening(rulebook.unwrap_or_else(|| self.rules().clone()));
        let events = &mut opening.entry.events;
        events.push(Event::OptionsSet { options: Options { scores_hidden: false, ..self.options } });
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
        opening
    }
}
