//! Whether two teams could be told apart by name. Capitals make no difference.

use crate::catalogue::Catalogue;
use crate::game::state::Game;
use crate::rules::{Language, Team};

pub fn has_namesake_teams(game: &Game, language: Language) -> bool {
    let [red, blue] = Team::BOTH.map(|team| game.team_name_in(Catalogue::of(language), team).to_lowercase());
    red == blue
}
