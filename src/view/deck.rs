//! What stands on each printed card, and how many go on a sheet.

use serde::Deserialize;
use utoipa::ToSchema;

use super::matchups::{Matchup, matchups};
use super::show::{notes, worth_in_words};
use crate::catalogue::t;
use crate::game::{Game, Mode};
use crate::rules::{Card, DuelTable};

/// For one team. Cutting out more than this is an evening's work.
const MOST_LARGE_SHEETS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CardSize {
    Large,
    Small,
}

impl CardSize {
    pub(super) fn suiting(cards: usize) -> CardSize {
        if CardSize::Large.sheets_for(cards) > MOST_LARGE_SHEETS { CardSize::Small } else { CardSize::Large }
    }

    /// As `print-cards.css` lays them out.
    pub(super) fn cards_a_sheet(self) -> usize {
        match self {
            CardSize::Large => 3 * 3,
            CardSize::Small => 5 * 5,
        }
    }

    pub(super) fn sheets_for(self, cards: usize) -> usize {
        cards.div_ceil(self.cards_a_sheet())
    }

    /// As in the query and in the style sheet.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

pub struct PrintedCard<'a> {
    pub card: &'a Card,
    /// Its points or its strength, and empty if it shows neither.
    pub number: String,
    /// `None` where they are too many, and the card points to the who-beats-whom page.
    pub matchups: Option<Vec<Matchup>>,
    /// What else its holder must know, and its points where they differ between cards and `number` does not give them.
    pub notes: Vec<String>,
}

impl<'a> PrintedCard<'a> {
    /// The id of the SVG symbol that stands for it. The kit defines one for each card that has an emoji.
    pub fn emblem(&self) -> String {
        self.card.symbol.as_ref().map_or_else(|| self.card.insignia.to_string(), |_| format!("emblem-{}", self.card.id))
    }

    pub(super) fn of(game: &Game, duels: &DuelTable, card: &'a Card) -> Self {
        let (text, rules, on_floor) = (game.text(), game.rules(), game.mode() == Mode::Floor);
        let number = duels.number_on(card);
        let mut notes = notes(game, card);
        if rules.has_lives() && !on_floor {
            notes.push(t!(text, "card-lives", lives = card.lives));
        }
        if number.is_none() || rules.shows_strength() {
            notes.extend(worth_in_words(game, card));
        }
        PrintedCard {
            card,
            number: number.map(|number| text.numeral(number)).unwrap_or_default(),
            matchups: matchups(text, duels, card, on_floor),
            notes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::Evening;
    use crate::rules::Rulebook;
    use crate::view::Kit;

    #[test]
    fn a_large_deck_is_printed_small_unless_asked() {
        let sheets = |book, size| {
            let evening = Evening::with(Rulebook::built_in(book).unwrap());
            Kit::of(&evening.game, size).sheets().iter().map(Vec::len).collect::<Vec<_>>()
        };
        assert_eq!(sheets("human-stratego", None), [9, 9, 9, 9, 5]);
        assert_eq!(sheets("human-stratego", Some(CardSize::Small)), [25, 16]);
        assert_eq!(sheets("scout-chits", None), [25; 5]);
        assert_eq!(sheets("scout-chits", Some(CardSize::Large)).len(), 14);
    }

    #[test]
    fn a_card_without_a_number_gives_its_points_in_words() {
        let evening = Evening::new();
        let kit = Kit::of(&evening.game, None);
        let notes = |name| &kit.cards.iter().find(|printed| printed.card.name == name).unwrap().notes;
        assert_eq!(notes("Bomb"), &["It cannot tag.", "Worth 50 points."]);
        assert!(notes("Scout").is_empty());
    }
}
