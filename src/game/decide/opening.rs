//! The first entry of a new game.

use std::collections::HashSet;
use std::sync::Arc;

use crate::catalogue::Catalogue;
use crate::floor::check_rules;
use crate::game::dealing::strong_cards_to_carry;
use crate::game::event::{Entry, Event, NewEntry};
use crate::game::parts::{Mode, Options, RosterEvent::*, Status, TextKey, translated};
use crate::game::state::Game;
use crate::rules::{Evening, Language, Moment, Refusal, Rulebook, Teams};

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

/// Makes a new game's rules suit the leader's evening. The floor game has no rounds to plan, and always its whole deck.
pub fn suit_evening(opening: &mut NewEntry, evening: Evening) {
    let events = &mut opening.entry.events;
    if events.contains(&Event::ModeSet { mode: Mode::Floor }) {
        return;
    }
    if let Some(Event::RulebookSet { rulebook }) = events.first_mut() {
        Arc::make_mut(rulebook).suit(evening, Teams::TWO);
    }
    events.push(Event::EveningDescribed { evening });
}

/// A new game with an earlier one's teams and briefing, its players if `with_roster`, and its rules and mode unless others are given.
pub fn rematch(
    game: &Game,
    rulebook: Option<Rulebook>,
    mode: Option<Mode>,
    language: Language,
    with_roster: bool,
) -> Result<NewEntry, Refusal> {
    let options = Options { scores_hidden: false, demo: false, ..game.options };
    let rulebook = rulebook.unwrap_or_else(|| translated(game.rules(), game.language, language));
    let mut opening = self::opening(rulebook, mode.unwrap_or(game.mode()), options, language)?;
    let events = &mut opening.entry.events;
    events.extend(game.teams().iter().map(|team| Event::Roster(ColourSet { team, colour: game.roster.colours[team] })));
    events.extend(game.evening.map(|evening| Event::EveningDescribed { evening }));
    let players = || game.named_players().filter(|_| with_roster);
    events.extend(players().map(|player| {
        Event::Roster(PlayerSet {
            player: player.id.clone(),
            team: player.team,
            status: if player.status == Status::Captain { Status::Captain } else { Status::Playing },
            starred: player.starred,
        })
    }));
    let strong = strong_cards_to_carry(game);
    let strong: Vec<_> = players().map(|player| player.id.clone()).filter(|id| strong.contains(&id)).collect();
    events.extend((!strong.is_empty()).then_some(Event::Roster(StrongCardsCarried { players: strong })));
    // An earlier release let both teams have one name. Those go by their colours again.
    let teams = game.teams().iter().filter(|_| !has_namesake_teams(game, language));
    let keys = players().map(|player| TextKey::Player(&player.id)).chain(teams.map(TextKey::Team));
    let keys = keys.chain([TextKey::OwnLines, TextKey::FlagRules]);
    opening.words.extend(keys.filter_map(|key| Some((key.name(), game.typed_text(key)?.to_owned()))));
    Ok(opening)
}

/// Whether two teams could not be told apart by name. Capitals make no difference.
pub fn has_namesake_teams(game: &Game, language: Language) -> bool {
    let mut names = HashSet::new();
    !game.teams().iter().all(|team| names.insert(game.team_name_in(Catalogue::of(language), team).to_lowercase()))
}
