//! The first entry of a new game.

use std::sync::Arc;

use super::event::Event;
use super::translation::translated;
use super::{Entry, Game, Mode, NewEntry, Options, Player, Status, TextKey};
use crate::floor::check_rules;
use crate::rules::{Language, Moment, Refusal, Rulebook, Team};

impl Game {
    pub fn opening(rulebook: Rulebook, mode: Mode, options: Options, language: Language) -> Result<NewEntry, Refusal> {
        if mode == Mode::Floor {
            check_rules(&rulebook)?;
        }
        let events = vec![
            Event::RulebookSet { rulebook: Arc::new(rulebook) },
            Event::ModeSet { mode },
            Event::OptionsSet { options },
            Event::LanguageSet { language, renaming: None },
        ];
        Ok(Entry::unprompted(Moment::default(), events).into())
    }

    /// A new game with this one's teams and briefing, its players if `with_roster`, and its rules and mode unless others are given.
    pub fn rematch(
        &self,
        rulebook: Option<Rulebook>,
        mode: Option<Mode>,
        language: Language,
        with_roster: bool,
    ) -> Result<NewEntry, Refusal> {
        let options = Options { scores_hidden: false, demo: false, ..self.options };
        let rulebook = rulebook.unwrap_or_else(|| translated(self.rules(), self.language, language));
        let mut opening = Game::opening(rulebook, mode.unwrap_or(self.mode()), options, language)?;
        let events = &mut opening.entry.events;
        events.extend(Team::BOTH.map(|team| Event::ColourSet { team, colour: self.colours[team] }));
        let players = || self.named_players().filter(|_| with_roster);
        events.extend(players().map(|player| Event::PlayerSet {
            player: player.id.clone(),
            team: player.team,
            status: if player.status == Status::Captain { Status::Captain } else { Status::Playing },
            starred: player.starred,
        }));
        let strong = self.strong_cards_to_carry();
        let strong: Vec<_> = players().map(|player| player.id.clone()).filter(|id| strong.contains(&id)).collect();
        events.extend((!strong.is_empty()).then_some(Event::StrongCardsCarried { players: strong }));
        // An earlier release let both teams have one name. Those go by their colours again.
        let teams = Team::BOTH.into_iter().filter(|_| !self.has_namesake_teams_in(language));
        let keys = players().map(|player| TextKey::Player(&player.id)).chain(teams.map(TextKey::Team));
        let keys = keys.chain([TextKey::OwnLines, TextKey::FlagRules]);
        opening.words.extend(keys.filter_map(|key| Some((key.name(), self.typed_text(key)?.to_owned()))));
        Ok(opening)
    }

    /// Those whom another game can take. A player whose name was erased is nobody that the leader could pick out.
    pub fn named_players(&self) -> impl Iterator<Item = &Player> {
        self.roster.listed().filter(|player| self.typed_text(TextKey::Player(&player.id)).is_some())
    }
}
