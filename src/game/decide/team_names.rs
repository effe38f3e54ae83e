//! Whether two teams could be told apart by name. Capitals make no difference.

use std::collections::HashSet;

use crate::catalogue::Catalogue;
use crate::game::state::Game;
use crate::rules::Language;

pub fn has_namesake_teams(game: &Game, language: Language) -> bool {
    let mut names = HashSet::new();
    !game.teams().iter().all(|team| names.insert(game.team_name_in(Catalogue::of(language), team).to_lowercase()))
}
