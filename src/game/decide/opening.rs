//! The first entry of a new game.

use std::collections::HashSet;
use std::sync::Arc;

use super::teams::{colours_for, shared_out};
use crate::catalogue::Catalogue;
use crate::floor::check_rules;
use crate::game::dealing::strong_cards_to_carry;
use crate::game::event::{Entry, Event, NewEntry};
use crate::game::parts::{Mode, Options, RosterEvent::*, Status, TextKey, translated};
use crate::game::state::Game;
use crate::rules::{Evening, Language, Moment, Refusal, Rulebook, Teams, ensure};

/// What a new game is made of.
#[derive(Default)]
pub struct Opening {
    pub rulebook: Rulebook,
    pub mode: Mode,
    pub teams: Teams,
    pub options: Options,
    pub language: Language,
    /// The rules are made to suit it. The floor game has no rounds to plan, and always its whole deck.
    pub evening: Option<Evening>,
}

impl Opening {
    /// With an earlier game's rules, mode, number of teams and options.
    pub fn like(game: &Game, language: Language) -> Opening {
        Opening {
            rulebook: translated(game.rules(), game.language, language),
            mode: game.mode(),
            teams: game.teams(),
            options: Options { scores_hidden: false, demo: false, ..game.options },
            language,
            evening: None,
        }
    }

    pub fn entry(self) -> Result<NewEntry, Refusal> {
        let Opening { mut rulebook, mode, teams, options, language, evening } = self;
        rulebook.check_teams(teams)?;
        if mode == Mode::Floor {
            ensure(teams == Teams::TWO, Refusal::NeedsTwoTeams)?;
            check_rules(&rulebook)?;
        }
        let evening = evening.filter(|_| mode == Mode::Field);
        if let Some(evening) = evening {
            rulebook.suit(evening, teams);
        }
        let mut events = vec![
            Event::RulebookSet { rulebook: Arc::new(rulebook) },
            Event::ModeSet { mode },
            Event::OptionsSet { options },
            Event::LanguageSet { language, renaming: None },
        ];
        if teams != Teams::TWO {
            events.push(Event::TeamsSet { teams });
        }
        events.extend(evening.map(|evening| Event::EveningDescribed { evening }));
        Ok(Entry::unprompted(Moment::default(), events).into())
    }

    /// The same with an earlier game's teams and briefing, and its players if `with_roster`.
    pub fn rematch(self, game: &Game, with_roster: bool) -> Result<NewEntry, Refusal> {
        let (teams, language, told_before) =
            (self.teams, self.language, game.evening.filter(|_| self.evening.is_none()));
        let mut opening = self.entry()?;
        let (events, colours) = (&mut opening.entry.events, colours_for(game, teams));
        events.extend(teams.iter().map(|team| Event::Roster(ColourSet { team, colour: colours[team] })));
        events.extend(told_before.map(|evening| Event::EveningDescribed { evening }));
        let players = || game.named_players().filter(move |_| with_roster);
        events.extend(shared_out(players(), teams).into_iter().map(|(player, team)| {
            Event::Roster(PlayerSet {
                player: player.id.clone(),
                team,
                status: if player.status == Status::Captain { Status::Captain } else { Status::Playing },
                starred: player.starred,
            })
        }));
        let strong = strong_cards_to_carry(game);
        let strong: Vec<_> = players().map(|player| player.id.clone()).filter(|id| strong.contains(&id)).collect();
        if !strong.is_empty() {
            events.push(Event::Roster(StrongCardsCarried { players: strong }));
        }
        // An earlier release let both teams have one name. Those go by their colours again.
        let named = game.teams().iter().filter(|team| teams.contains(*team) && !has_namesake_teams(game, language));
        let keys = players().map(|player| TextKey::Player(&player.id)).chain(named.map(TextKey::Team));
        let keys = keys.chain([TextKey::OwnLines, TextKey::FlagRules]);
        opening.words.extend(keys.filter_map(|key| Some((key.name(), game.typed_text(key)?.to_owned()))));
        Ok(opening)
    }
}

/// Whether two teams could not be told apart by name. Capitals make no difference.
pub fn has_namesake_teams(game: &Game, language: Language) -> bool {
    let mut names = HashSet::new();
    !game.teams().iter().all(|team| names.insert(game.team_name_in(Catalogue::of(language), team).to_lowercase()))
}
