//! What the leader says of their evening when they make a game, and the rules that suit it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{FEWEST_TO_FIT, MOST_PLAYERS, MOST_TO_FIT, Rulebook, Teams};

/// The minutes that it takes to show the teams and explain the game.
const OPENING: u32 = 10;
/// The minutes that go with each round, for hiding the flags before it and counting after it.
const AROUND_A_ROUND: u32 = 5;
const FINALE: u32 = 5;
/// More would tire the children, however long the evening is. The leader can always add one.
const MOST_ROUNDS: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Evening {
    /// The children of all the teams together.
    pub players: u32,
    /// The adults who help, not counting the leader.
    pub helpers: u32,
    /// From gathering the children to naming the winner.
    pub minutes: u32,
}

impl Evening {
    pub const PLAYERS: RangeInclusive<u32> = 2..=MOST_PLAYERS as u32;
    pub const HELPERS: RangeInclusive<u32> = 0..=100;
    pub const MINUTES: RangeInclusive<u32> = 25..=600;

    /// When each round starts, and then the finale and the end, in minutes from the beginning.
    pub fn timetable(rounds: u32, round_minutes: u32) -> (Vec<u32>, u32, u32) {
        let slot = |round: u32| OPENING + round * (round_minutes + AROUND_A_ROUND);
        let starts = (0..rounds).map(|round| slot(round) + AROUND_A_ROUND / 2).collect();
        (starts, slot(rounds), slot(rounds) + FINALE)
    }
}

impl Rulebook {
    /// Sets the rounds, their length, the late cards' times and the deck.
    pub fn suit(&mut self, evening: Evening, teams: Teams) {
        let (rounds, minutes) = self.rounds_within(evening.minutes.saturating_sub(OPENING + FINALE));
        for unlock in self.cards.iter_mut().filter_map(|card| card.unlock.as_mut()) {
            // It keeps its distance from the last round, and its share of a round.
            let moved = unlock.rounds.iter().filter_map(|round| (round + rounds).checked_sub(self.rounds));
            unlock.rounds = moved.filter(|round| *round > 0).collect();
            unlock.last_minutes =
                ((unlock.last_minutes * minutes + self.round_minutes / 2) / self.round_minutes).max(1);
        }
        (self.rounds, self.round_minutes) = (rounds, minutes);
        let a_side = evening.players.div_ceil(teams.count() as u32);
        self.fit_deck(a_side.clamp(FEWEST_TO_FIT, MOST_TO_FIT));
    }

    /// How many rounds fit, and their length. A short evening first shortens the rounds by about a third, and then drops
    /// some. A long one gets more rounds, never longer ones.
    fn rounds_within(&self, minutes: u32) -> (u32, u32) {
        let shortened = self.round_minutes * 2 / 3 + AROUND_A_ROUND;
        let when_shortened = ((minutes + shortened / 2 - 1) / shortened).min(self.rounds);
        let at_full_length = (minutes / (self.round_minutes + AROUND_A_ROUND)).min(MOST_ROUNDS);
        let rounds = when_shortened.max(at_full_length).max(1);
        (rounds, (minutes / rounds).saturating_sub(AROUND_A_ROUND).clamp(1, self.round_minutes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BUILT_IN;

    fn suited(id: &str, players: u32, minutes: u32) -> Rulebook {
        let mut rules = Rulebook::built_in(id).unwrap();
        rules.suit(Evening { players, helpers: 2, minutes }, Teams::TWO);
        rules
    }

    #[test]
    fn an_hour_with_36_children_is_three_rounds_of_ten_minutes_with_the_bombs_at_their_ends() {
        let rules = suited("human-stratego", 36, 60);
        let late: Vec<_> = rules.late_cards().map(|(_, unlock)| (&unlock.rounds[..], unlock.last_minutes)).collect();
        assert_eq!((rules.rounds, rules.round_minutes, rules.deck_size()), (3, 10, 18 * 3 + 2));
        assert_eq!(late, [(&[2, 3][..], 3), (&[3][..], 1)]);
        assert_eq!(Evening::timetable(3, 10), (vec![12, 27, 42], 55, 60));
    }

    #[test]
    fn rounds_get_shorter_before_they_get_fewer_and_never_longer() {
        let rounds = [25, 40, 75, 90, 95, 120, 600].map(|minutes| suited("human-stratego", 26, minutes));
        let expected = [(1, 5), (2, 7), (4, 10), (4, 13), (4, 15), (5, 15), (6, 15)];
        assert_eq!(rounds.map(|rules| (rules.rounds, rules.round_minutes)), expected);
    }

    #[test]
    fn every_evening_ends_on_time_with_rules_that_can_be_saved_and_late_cards_that_come_late() {
        for (id, _) in BUILT_IN {
            for (minutes, players) in (*Evening::MINUTES.start()..=150).zip([2, 37, 1000].into_iter().cycle()) {
                let rules = suited(id, players, minutes);
                assert!(Evening::timetable(rules.rounds, rules.round_minutes).2 <= minutes, "{id} in {minutes}");
                assert_eq!(Rulebook::from_toml(&rules.to_toml()).unwrap(), rules);
                for (_, unlock) in rules.late_cards() {
                    assert!(unlock.last_minutes * 2 <= rules.round_minutes && unlock.rounds.contains(&rules.rounds));
                }
            }
        }
    }
}
