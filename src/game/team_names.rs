//! Whether two teams could be told apart by name.

use super::{Game, TextKey};
use crate::catalogue::{Catalogue, colour_name};
use crate::rules::{Colour, Language, Team};

/// A team that has been given no name goes by its colour. Capitals make no difference.
pub fn name_to_compare(text: &Catalogue, typed: Option<&str>, colour: Colour) -> String {
    typed.map_or_else(|| colour_name(text, colour), str::to_owned).to_lowercase()
}

impl Game {
    pub(super) fn name_to_compare(&self, text: &Catalogue, team: Team) -> String {
        name_to_compare(text, self.typed_text(TextKey::Team(team)), self.colours[team])
    }

    pub(super) fn has_namesake_teams_in(&self, language: Language) -> bool {
        let [red, blue] = Team::BOTH.map(|team| self.name_to_compare(Catalogue::of(language), team));
        red == blue
    }
}
