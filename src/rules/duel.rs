//! What happens when one card tags another.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rulebook::{DuelResult, Exception, Tie};
use super::{Card, Rulebook};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    TaggerWins,
    TaggedWins,
    BothLose,
    WalkAway,
}

impl Outcome {
    pub fn tagger_loses(self) -> bool {
        matches!(self, Outcome::TaggedWins | Outcome::BothLose)
    }

    pub fn tagged_loses(self) -> bool {
        matches!(self, Outcome::TaggerWins | Outcome::BothLose)
    }
}

/// What the rulebook says about a pairing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    CannotTag,
    RefereeDecides,
    #[serde(untagged)]
    Decided(Outcome),
}

impl Exception {
    pub fn covers(&self, own: &Card, other: &Card) -> bool {
        self.card == own.id && self.against.as_ref().map_or(own.id != other.id, |cards| cards.contains(&other.id))
    }

    fn outcome(&self, tagger: &Card, tagged: &Card) -> Option<Outcome> {
        if self.covers(tagger, tagged) {
            Some(self.outcome_for(Outcome::TaggerWins))
        } else {
            (self.covers(tagged, tagger) && !self.only_when_tagging).then(|| self.outcome_for(Outcome::TaggedWins))
        }
    }

    pub(super) fn outcome_for(&self, if_it_wins: Outcome) -> Outcome {
        match self.result {
            DuelResult::Wins => if_it_wins,
            DuelResult::WalkAway => Outcome::WalkAway,
            DuelResult::BothLose => Outcome::BothLose,
        }
    }
}

impl Rulebook {
    pub fn duel(&self, tagger: &Card, tagged: &Card) -> Ruling {
        self.ruling(tagger, tagged, self.duels.iter().find_map(|row| row.outcome(tagger, tagged)))
    }

    /// `excepted` is what the first exception that covers this pairing says.
    pub(super) fn ruling(&self, tagger: &Card, tagged: &Card, excepted: Option<Outcome>) -> Ruling {
        if !tagger.can_tag {
            return Ruling::CannotTag;
        }
        match (excepted, tagger.strength.cmp(&tagged.strength), self.tie) {
            (Some(outcome), ..) => Ruling::Decided(outcome),
            (_, Ordering::Greater, _) => Ruling::Decided(Outcome::TaggerWins),
            (_, Ordering::Less, _) => Ruling::Decided(Outcome::TaggedWins),
            (_, Ordering::Equal, Tie::BothLose) => Ruling::Decided(Outcome::BothLose),
            (_, Ordering::Equal, Tie::WalkAway) => Ruling::Decided(Outcome::WalkAway),
            (_, Ordering::Equal, Tie::RefereeDecides) => Ruling::RefereeDecides,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::CardId;

    fn ruling(rules: &Rulebook, tagger: &str, tagged: &str) -> String {
        let card = |id| rules.card(&CardId::of(id)).unwrap();
        serde_json::to_value(rules.duel(card(tagger), card(tagged))).unwrap().as_str().unwrap().to_owned()
    }

    #[test]
    fn every_pairing_of_the_built_in_rulebooks_holds() {
        for (id, table) in [
            ("human-stratego", include_str!("../../tests/duels/human-stratego.csv")),
            ("classic", include_str!("../../tests/duels/classic.csv")),
        ] {
            let rules = Rulebook::built_in(id).unwrap();
            let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
            assert_eq!(rows.len(), 144);
            for row in rows {
                assert_eq!(ruling(&rules, row[0], row[1]), row[2], "{id}: {row:?}");
            }
        }
    }

    #[test]
    fn every_pairing_of_other_groups_games_holds() {
        for (id, grid, deck) in [
            (
                "levend-stratego",
                include_str!("../../tests/duels/levend-stratego.txt"),
                &[1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6][..],
            ),
            ("scout-chits", include_str!("../../tests/duels/scout-chits.txt"), &[2, 3, 4, 6, 10, 15, 25, 40, 5, 10, 5]),
            ("prisoners", include_str!("../../tests/duels/prisoners.txt"), &[1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 1]),
            ("life-points", include_str!("../../tests/duels/life-points.txt"), &[1, 1, 2, 2, 2, 2, 2, 2, 2, 2]),
            ("woodland", include_str!("../../tests/duels/woodland.txt"), &[1, 2, 4, 5, 8, 10, 3]),
        ] {
            let rules = Rulebook::built_in(id).unwrap();
            assert_eq!(rules.cards.iter().map(|card| card.count).collect::<Vec<_>>(), deck);
            let rows: Vec<Vec<&str>> = grid.lines().skip(1).map(|row| row.split_whitespace().collect()).collect();
            assert_eq!(rows.len(), deck.len());
            for (row, (column, tagged)) in rows.iter().flat_map(|row| rows.iter().enumerate().map(move |it| (row, it)))
            {
                let expected = match row[column + 1] {
                    "W" => "tagger_wins",
                    "L" => "tagged_wins",
                    "B" => "both_lose",
                    "A" => "walk_away",
                    _ => "cannot_tag",
                };
                assert_eq!(ruling(&rules, row[0], tagged[0]), expected, "{id}: {} tags {}", row[0], tagged[0]);
            }
        }
    }

    #[test]
    fn the_tie_rule_decides_equals_but_not_exceptions() {
        let mut rules = Rulebook::built_in("human-stratego").unwrap();
        for (tie, expected) in [(Tie::WalkAway, "walk_away"), (Tie::RefereeDecides, "referee_decides")] {
            rules.tie = tie;
            assert_eq!(ruling(&rules, "spy", "colonel"), expected);
            assert_eq!(ruling(&rules, "scout", "bomb"), "tagged_wins");
        }
    }
}
