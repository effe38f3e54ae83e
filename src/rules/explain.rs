//! A card's rules in words, for printed cards and the briefing.

use super::rulebook::{DuelResult, Moves};
use super::{Capture, Card, Outcome, Rulebook, Ruling, listed, plural};

/// A longer list than this is quicker read as "every other card".
const LONGEST_LIST: usize = 6;

/// One line of a printed card, such as "Beats" and "Scout and Bomb".
#[derive(Debug, PartialEq, Eq)]
pub struct Matchup {
    pub heading: &'static str,
    pub cards: String,
}

fn heading(ruling: Ruling, tagging: bool) -> Option<&'static str> {
    Some(match ruling {
        Ruling::CannotTag => return None,
        Ruling::RefereeDecides => "Ask a referee",
        Ruling::Decided(Outcome::BothLose) => "Both lose",
        Ruling::Decided(Outcome::WalkAway) => "Walk away",
        Ruling::Decided(outcome) if outcome.tagged_loses() == tagging => "Beats",
        Ruling::Decided(_) => "Loses to",
    })
}

impl Rulebook {
    pub fn in_deck(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(|card| card.count > 0)
    }

    /// Enough for two children to settle any duel with this card.
    pub fn matchups(&self, card: &Card) -> Vec<Matchup> {
        let mut lists = ["Beats", "Loses to", "Both lose", "Walk away", "Ask a referee"].map(|name| (name, Vec::new()));
        let mut add = |heading, text: String| {
            lists.iter_mut().filter(|(name, _)| *name == heading).for_each(|(_, list)| list.push(text.clone()))
        };
        for other in self.in_deck() {
            match (heading(self.duel(card, other), true), heading(self.duel(other, card), false)) {
                (Some(tagging), Some(tagged)) if tagging != tagged => {
                    add(tagging, format!("{} (if you tag)", other.name));
                    add(tagged, format!("{} (if it tags you)", other.name));
                }
                (Some(either), _) | (_, Some(either)) => add(either, other.name.clone()),
                (None, None) => {}
            }
        }
        let is_plain = |list: &[String]| list.iter().all(|name| !name.ends_with(')'));
        let longest = lists
            .iter()
            .filter(|(_, list)| list.len() > LONGEST_LIST && is_plain(list))
            .max_by_key(|(_, list)| list.len());
        let rest = longest.map(|(heading, _)| *heading);
        let listed_out = lists.iter().filter(|(heading, list)| !list.is_empty() && Some(*heading) != rest);
        let matchups = listed_out.map(|(heading, list)| Matchup { heading, cards: list.join(", ") });
        matchups.chain(rest.map(|heading| Matchup { heading, cards: "every other card".into() })).collect()
    }

    /// How a card's duels differ from what its strength would give, a sentence each.
    pub fn exceptions(&self, card: &Card) -> Vec<String> {
        let sentence = |row: &super::rulebook::Exception| {
            let against = match &row.against {
                Some(ids) => format!("the {}", listed(ids.iter().map(|id| self.card_name(id)))),
                None => {
                    let unbeaten = |other: &&Card| {
                        other.id != card.id && heading(self.duel(other, card), false).is_some_and(|how| how != "Beats")
                    };
                    let spared: Vec<&str> = self.in_deck().filter(unbeaten).map(|other| other.name.as_str()).collect();
                    if spared.is_empty() || row.result != DuelResult::Wins || row.only_when_tagging {
                        "every other card".into()
                    } else {
                        format!("all but the {}", listed(spared))
                    }
                }
            };
            let verb = match row.result {
                DuelResult::Wins => "Beats",
                DuelResult::WalkAway => "Walks away from",
                DuelResult::BothLose => "Falls together with",
            };
            format!("{verb} {against}{}.", if row.only_when_tagging { ", if it strikes first" } else { "" })
        };
        self.duels.iter().filter(|row| row.card == card.id).map(sentence).collect()
    }
}

impl Card {
    /// What its holder must know in a running game.
    pub fn duties(&self) -> Vec<String> {
        let release = self.unlock.as_ref().map(|unlock| {
            let rounds = if unlock.rounds.len() == 1 { "round" } else { "rounds" };
            format!(
                "Only in the last {} of {rounds} {}.",
                plural(unlock.last_minutes as usize, "minute"),
                listed(&unlock.rounds)
            )
        });
        let capture = self.capture.map(|capture| match capture {
            Capture::EndsRound => "Its capture ends the round.",
            Capture::WinsRound => "Its capture wins the round.",
        });
        let fixed = [self.required.then_some("Never swapped."), capture, (!self.can_tag).then_some("Cannot tag.")];
        fixed.into_iter().flatten().map(String::from).chain(release).collect()
    }

    /// What its holder must know as a piece on a board.
    pub fn movement_rules(&self) -> Vec<String> {
        let moves = match self.moves {
            Moves::Step => None,
            Moves::None => Some("Never moves."),
            Moves::Line => Some("Moves any distance in a straight line."),
        };
        moves.into_iter().chain(self.capture.map(|_| "Its capture wins the game.")).map(String::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{CardId, Rulebook};

    fn card_face(book: &str, id: &str) -> String {
        let rules = Rulebook::built_in(book).unwrap();
        let matchups = rules.matchups(rules.card(&CardId::of(id)).unwrap());
        matchups.iter().map(|line| format!("{}: {}.", line.heading, line.cards)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_card_says_all_that_it_beats_and_loses_to() {
        assert_eq!(
            card_face("human-stratego", "general"),
            "Loses to: Spy, Hydrogen Bomb. Walk away: General, Atom Bomb. Beats: every other card."
        );
        assert_eq!(
            card_face("human-stratego", "bomb"),
            "Loses to: General, Bomb Squad, Atom Bomb, Hydrogen Bomb. Beats: every other card."
        );
        assert!(
            card_face("classic", "spy")
                .starts_with("Beats: Marshal (if you tag), Flag. Loses to: Marshal (if it tags you), General,")
        );
    }

    #[test]
    fn an_exception_against_everything_names_those_it_spares() {
        let rules = Rulebook::default();
        let said = |id| rules.exceptions(rules.card(&CardId::of(id)).unwrap());
        assert_eq!(said("atom-bomb"), ["Beats all but the General and Hydrogen Bomb."]);
        assert_eq!(said("hydrogen-bomb"), ["Beats every other card."]);
    }
}
