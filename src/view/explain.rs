//! A card's rules in words, for printed cards and the briefing.

use crate::catalogue::{Catalogue, t};
use crate::rules::{Capture, Card, DuelResult, Exception, Moves, Outcome, Rulebook, Ruling};

/// A longer list than this is quicker read as "every other card".
const LONGEST_LIST: usize = 6;

/// One line of a printed card, such as "Beats" and "Scout, Bomb".
#[derive(Debug, PartialEq, Eq)]
pub struct Matchup {
    pub heading: String,
    pub cards: String,
}

/// How a duel goes for a card's holder, in the order in which a card lists them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Beats,
    LosesTo,
    BothLose,
    WalkAway,
    AskReferee,
}

impl Fate {
    const ALL: [Fate; 5] = [Fate::Beats, Fate::LosesTo, Fate::BothLose, Fate::WalkAway, Fate::AskReferee];

    /// `None` where there is no duel.
    fn of(ruling: Ruling, tagging: bool) -> Option<Fate> {
        Some(match ruling {
            Ruling::CannotTag => return None,
            Ruling::RefereeDecides => Fate::AskReferee,
            Ruling::Decided(Outcome::BothLose) => Fate::BothLose,
            Ruling::Decided(Outcome::WalkAway) => Fate::WalkAway,
            Ruling::Decided(outcome) if outcome.tagged_loses() == tagging => Fate::Beats,
            Ruling::Decided(_) => Fate::LosesTo,
        })
    }

    fn heading(self, text: &Catalogue) -> String {
        match self {
            Fate::Beats => text.get("card-beats"),
            Fate::LosesTo => text.get("card-loses-to"),
            Fate::BothLose => text.get("card-both-lose"),
            Fate::WalkAway => text.get("card-walk-away"),
            Fate::AskReferee => text.get("card-ask-referee"),
        }
    }
}

/// An opponent as a card lists it.
struct Opponent {
    fate: Fate,
    words: String,
    /// It matters who tags.
    is_one_way: bool,
}

fn opponents(text: &Catalogue, rules: &Rulebook, card: &Card) -> Vec<Opponent> {
    let of = |other: &Card| match (Fate::of(rules.duel(card, other), true), Fate::of(rules.duel(other, card), false)) {
        (Some(tagging), Some(tagged)) if tagging != tagged => vec![
            Opponent { fate: tagging, words: t!(text, "card-if-you-tag", card = other), is_one_way: true },
            Opponent { fate: tagged, words: t!(text, "card-if-it-tags", card = other), is_one_way: true },
        ],
        (Some(fate), _) | (_, Some(fate)) => vec![Opponent { fate, words: other.name.clone(), is_one_way: false }],
        (None, None) => Vec::new(),
    };
    rules.in_deck().flat_map(of).collect()
}

/// Enough for two children to settle any duel with this card.
pub fn matchups(text: &Catalogue, rules: &Rulebook, card: &Card) -> Vec<Matchup> {
    let opponents = opponents(text, rules, card);
    let with = |fate: Fate| opponents.iter().filter(move |opponent| opponent.fate == fate);
    let can_be_the_rest =
        |fate: &Fate| with(*fate).count() > LONGEST_LIST && !with(*fate).any(|other| other.is_one_way);
    let rest = Fate::ALL.into_iter().filter(can_be_the_rest).max_by_key(|fate| with(*fate).count());
    let listed = Fate::ALL.into_iter().filter(|fate| Some(*fate) != rest && with(*fate).next().is_some());
    let listed = listed.map(|fate| (fate, with(fate).map(|other| &*other.words).collect::<Vec<_>>().join(", ")));
    let lines = listed.chain(rest.map(|fate| (fate, text.get("card-every-other"))));
    lines.map(|(fate, cards)| Matchup { heading: fate.heading(text), cards }).collect()
}

/// How a card's duels differ from what its strength would give, a sentence each.
pub fn exceptions(text: &Catalogue, rules: &Rulebook, card: &Card) -> Vec<String> {
    let sentence = |row: &Exception| {
        let first = row.only_when_tagging;
        let Some(against) = &row.against else {
            let is_spared = |other: &&Card| {
                other.id != card.id && Fate::of(rules.duel(other, card), false).is_some_and(|fate| fate != Fate::Beats)
            };
            let spared: Vec<&str> = rules.in_deck().filter(is_spared).map(|other| &*other.name).collect();
            return match row.result {
                DuelResult::Wins if !spared.is_empty() && !first => t!(text, "card-beats-all-but", cards = spared),
                DuelResult::Wins => t!(text, "card-beats-all", first = first),
                DuelResult::WalkAway => t!(text, "card-walks-from-all", first = first),
                DuelResult::BothLose => t!(text, "card-falls-with-all", first = first),
            };
        };
        let cards: Vec<String> = against.iter().map(|id| rules.card_name(id).name).collect();
        match row.result {
            DuelResult::Wins => t!(text, "card-beats-these", cards = cards, first = first),
            DuelResult::WalkAway => t!(text, "card-walks-from-these", cards = cards, first = first),
            DuelResult::BothLose => t!(text, "card-falls-with-these", cards = cards, first = first),
        }
    };
    rules.duels.iter().filter(|row| row.card == card.id).map(sentence).collect()
}

/// What its holder must know in a running game.
pub fn duties(text: &Catalogue, card: &Card) -> Vec<String> {
    let capture = card.capture.map(|capture| match capture {
        Capture::EndsRound => t!(text, "card-ends-round", card = card),
        Capture::WinsRound => t!(text, "card-wins-round", card = card),
    });
    let release = card.unlock.as_ref().map(|unlock| {
        t!(text, "card-released", minutes = unlock.last_minutes, rounds = unlock.rounds, count = unlock.rounds.len())
    });
    let never_swapped = card.required.then(|| t!(text, "card-never-swapped", card = card));
    let cannot_tag = (!card.can_tag).then(|| text.get("card-cannot-tag"));
    [never_swapped, capture, cannot_tag, release].into_iter().flatten().collect()
}

/// What its holder must know as a piece on a board.
pub fn movement_rules(text: &Catalogue, card: &Card) -> Vec<String> {
    let moves = match card.moves {
        Moves::Step => None,
        Moves::None => Some(text.get("card-never-moves")),
        Moves::Line => Some(text.get("card-moves-in-line")),
    };
    moves.into_iter().chain(card.capture.map(|_| t!(text, "card-wins-game", card = card))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::CardId;

    fn card_face(book: &str, id: &str) -> String {
        let rules = Rulebook::built_in(book).unwrap();
        let matchups = matchups(Catalogue::english(), &rules, rules.card(&CardId::of(id)).unwrap());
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
        let said = |id| exceptions(Catalogue::english(), &rules, rules.card(&CardId::of(id)).unwrap());
        assert_eq!(said("atom-bomb"), ["Beats all but the General and Hydrogen Bomb."]);
        assert_eq!(said("hydrogen-bomb"), ["Beats every other card."]);
    }
}
