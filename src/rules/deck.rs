//! The deck as a whole: its size, and fitting it to the head count.

use super::{Card, Rulebook};

const CARDS_PER_PLAYER: u32 = 3;

impl Rulebook {
    /// Cards in one team's deck, late cards included.
    pub fn deck_size(&self) -> u32 {
        self.cards.iter().map(|card| card.count).sum()
    }

    /// Resizes the deck to about three cards a player, keeping its proportions and at least one of each kind. With a
    /// jail nobody fetches another, so it is one card each, and a small team goes without some plain ranks.
    pub fn fit_deck(&mut self, players_a_side: u32) {
        let (kept, mut scaled): (Vec<usize>, Vec<usize>) =
            (0..self.cards.len()).partition(|&index| self.keeps_its_count(&self.cards[index]));
        let first_count = |card: &Card| card.fitted_from.unwrap_or(card.count);
        let (first, counts): (Vec<u32>, Vec<u32>) =
            scaled.iter().map(|&index| (first_count(&self.cards[index]), self.cards[index].count)).unzip();
        // Counts that were changed by hand since the last fit are the new proportions.
        let by_hand = !is_apportioned(&first, &counts);
        if by_hand && !self.keeps_card() {
            scaled.retain(|&index| self.cards[index].count > 0);
        }
        let ordinary = kept.iter().map(|&index| &self.cards[index]).filter(|card| card.unlock.is_none());
        let wanted = players_a_side * if self.keeps_card() { 1 } else { CARDS_PER_PLAYER };
        let mut places = wanted.saturating_sub(ordinary.map(|card| card.count).sum());
        if !self.keeps_card() {
            places = places.max(scaled.len() as u32);
        } else if (places as usize) < scaled.len() {
            scaled.sort_by_key(|&index| !self.is_in_an_exception(&self.cards[index]));
        }
        let share = |card: &Card| if by_hand { card.count.max(1) } else { first_count(card) };
        let shares: Vec<u32> = scaled.iter().map(|&index| share(&self.cards[index])).collect();
        for ((index, count), &share) in scaled.into_iter().zip(apportion(&shares, places)).zip(&shares) {
            let card = &mut self.cards[index];
            (card.count, card.fitted_from) = (count, (share != count).then_some(share));
        }
    }

    fn is_in_an_exception(&self, card: &Card) -> bool {
        self.duels.iter().any(|row| row.card == card.id || row.against.iter().flatten().any(|id| *id == card.id))
    }

    /// The cards that can end a round, and those that hunt them, set the pace of a round whatever its size.
    fn keeps_its_count(&self, card: &Card) -> bool {
        let is_key = |card: &Card| card.required || card.capture.is_some();
        let mut named_prey =
            self.duels.iter().filter(|row| row.card == card.id).flat_map(|row| row.against.iter().flatten());
        (card.count == 0 && card.fitted_from.is_none())
            || is_key(card)
            || card.unlock.is_some()
            || named_prey.any(|id| self.card(id).is_some_and(is_key))
    }
}

/// Gives each share one place while there are any, then each further place to the share that is furthest behind (the Sainte-Laguë method).
fn apportion(shares: &[u32], places: u32) -> Vec<u32> {
    let mut counts = (0..shares.len()).map(|place| u32::from(place < places as usize)).collect::<Vec<_>>();
    for _ in shares.len()..places as usize {
        let behind =
            |a: &usize, b: &usize| (shares[*a] * (2 * counts[*b] + 1)).cmp(&(shares[*b] * (2 * counts[*a] + 1)));
        if let Some(next) = (0..shares.len()).max_by(behind) {
            counts[next] += 1;
        }
    }
    counts
}

/// Whether `apportion` can give these counts, in any order of the cards: no place is more owed to another share.
fn is_apportioned(shares: &[u32], counts: &[u32]) -> bool {
    let pairs = || shares.iter().zip(counts);
    pairs()
        .filter(|(_, count)| **count > 1)
        .all(|(share, count)| pairs().all(|(other, has)| other * (2 * count - 1) <= share * (2 * has + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(players: u32) -> Vec<u32> {
        let mut rules = Rulebook::built_in("human-stratego").unwrap();
        rules.fit_deck(players);
        rules.cards.iter().map(|card| card.count).collect()
    }

    #[test]
    fn the_ordinary_deck_is_39_cards_worth_5500_and_fits_13_a_side() {
        let rules = Rulebook::built_in("human-stratego").unwrap();
        assert_eq!(rules.deck_size(), 39 + 2);
        assert_eq!(rules.cards.iter().map(|card| card.points * i64::from(card.count)).sum::<i64>(), 5500);
        assert_eq!(fitted(13), [1, 2, 2, 3, 4, 5, 6, 4, 8, 4, 1, 1]);
    }

    #[test]
    fn fitting_twice_gives_what_fitting_once_does_even_through_a_file() {
        for (id, _) in crate::rules::BUILT_IN {
            let fit = |mut rules: Rulebook, players| {
                rules.fit_deck(players);
                rules
            };
            let book = Rulebook::built_in(id).unwrap();
            for first in [5, 6, 9, 13, 20, 47, 100] {
                let saved = Rulebook::from_toml(&fit(book.clone(), first).to_toml()).unwrap();
                for second in 5..=100 {
                    assert_eq!(fit(saved.clone(), second), fit(book.clone(), second), "{id}: {first}, then {second}");
                }
            }
        }
    }

    #[test]
    fn with_a_jail_there_are_as_many_cards_as_players() {
        for players in 5..=100 {
            let mut rules = Rulebook::built_in("prisoners").unwrap();
            rules.fit_deck(players);
            let count = |id| rules.card(&crate::rules::CardId::of(id)).unwrap().count;
            assert_eq!((rules.deck_size(), count("flag"), count("spy")), (players, 1, 2));
            assert!(count("marshal") > 0 && count("miner") > 0, "{players}");
        }
    }

    #[test]
    fn a_count_changed_by_hand_after_a_fit_sets_the_proportions() {
        let mut rules = Rulebook::default();
        rules.fit_deck(26);
        rules.cards[8].count = 2;
        rules.fit_deck(26);
        assert_eq!((rules.cards[8].count, rules.deck_size()), (3, 26 * 3 + 2));
    }

    #[test]
    fn a_card_taken_out_by_hand_after_a_fit_stays_out() {
        let mut rules = Rulebook::default();
        rules.fit_deck(26);
        rules.cards[8].count = 0;
        rules.fit_deck(20);
        assert_eq!((rules.cards[8].count, rules.deck_size()), (0, 20 * 3 + 2));
    }

    #[test]
    fn ranks_that_a_small_team_went_without_come_back_after_a_change_by_hand() {
        let mut rules = Rulebook::built_in("prisoners").unwrap();
        rules.fit_deck(6);
        rules.cards[0].count = 3;
        rules.fit_deck(20);
        assert_eq!((rules.in_deck().count(), rules.deck_size()), (rules.cards.len(), 20));
        assert_eq!(Rulebook::from_toml(&rules.to_toml()).unwrap(), rules);
    }

    #[test]
    fn every_head_count_gets_three_cards_each_with_one_general_and_two_spies() {
        for players in 5..=100 {
            let counts = fitted(players);
            assert_eq!(counts.iter().sum::<u32>(), players * 3 + 2);
            assert_eq!((counts[0], counts[2], counts[10], counts[11]), (1, 2, 1, 1));
            assert!(counts.iter().all(|&count| count > 0));
        }
    }
}
