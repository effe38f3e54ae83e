//! The number that stands on a card, on screen and on paper. Players take the higher number to win.

use std::cmp::Ordering;

use super::{Card, DuelTable, Outcome, Rulebook, Ruling};

impl Rulebook {
    /// Whether cards show their strength, because their points would put them in another order.
    pub fn shows_strength(&self) -> bool {
        let disagree = |one: &Card, other: &Card| one.points.cmp(&other.points) != one.strength.cmp(&other.strength);
        self.in_deck().any(|one| self.in_deck().any(|other| disagree(one, other)))
    }
}

impl DuelTable<'_> {
    /// Its points, or else its strength. `None` where a number would mislead about who wins.
    pub fn number_on(&self, card: &Card) -> Option<i64> {
        self.has_a_rank(card).then(|| if self.rules.shows_strength() { card.strength } else { card.points })
    }

    /// A card has none if over two thirds of its duels go against its strength, or if it is a prize that beats nobody.
    /// Cards with a count of 0 are included, so that fitting the deck does not change the answer.
    fn has_a_rank(&self, card: &Card) -> bool {
        let (mut duels, mut upsets, mut wins) = (0, 0, 0);
        for other in self.rules.cards.iter().filter(|other| other.id != card.id) {
            for (tagger, tagged) in [(card, other), (other, card)] {
                let winner = match self.duel(tagger, tagged) {
                    Ruling::CannotTag => continue,
                    Ruling::Decided(Outcome::TaggerWins) => Some(&tagger.id),
                    Ruling::Decided(Outcome::TaggedWins) => Some(&tagged.id),
                    _ => None,
                };
                let stronger = match card.strength.cmp(&other.strength) {
                    Ordering::Greater => Some(&card.id),
                    Ordering::Less => Some(&other.id),
                    Ordering::Equal => None,
                };
                duels += 1;
                upsets += u32::from(winner != stronger);
                wins += u32::from(winner == Some(&card.id));
            }
        }
        3 * upsets <= 2 * duels && (wins > 0 || card.capture.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(rules: &Rulebook) -> String {
        let duels = DuelTable::of(rules);
        let shown = |card| duels.number_on(card).map_or("-".into(), |number| number.to_string());
        rules.in_deck().map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_built_in_cards_show_what_ranks_them() {
        for (id, shown) in [
            ("human-stratego", "500 300 250 250 200 150 100 100 50 - - -"),
            ("classic", "10 9 8 7 6 5 4 3 2 1 - -"),
            ("levend-stratego", "10 9 8 7 6 5 4 3 2 1 -"),
            ("scout-chits", "10 9 8 7 6 5 4 3 2 1 -"),
            ("prisoners", "9 8 7 6 5 4 3 2 1 - -"),
        ] {
            assert_eq!(numbers(&Rulebook::built_in(id).unwrap()), shown, "{id}");
        }
    }

    #[test]
    fn points_stay_while_they_give_the_same_order_as_strength() {
        let mut rules = Rulebook::default();
        rules.cards[0].strength = 9000;
        assert!(numbers(&rules).starts_with("500 300 "));
        rules.cards[0].points = 10;
        assert!(numbers(&rules).starts_with("9000 300 "));
    }

    #[test]
    fn a_small_deck_keeps_the_numbers_of_the_whole() {
        let mut rules = Rulebook::built_in("prisoners").unwrap();
        rules.fit_deck(6);
        assert_eq!(numbers(&rules), "9 2 1 - -");
    }
}
