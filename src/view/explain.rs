//! A card's rules in words, for printed cards and the briefing.

use crate::catalogue::{Catalogue, t};
use crate::game::Plan;
use crate::rules::{Capture, Card, DuelResult, DuelTable, Exception, Moves, Outcome, Rulebook, Ruling};

/// How a duel goes for a card's holder, in the order in which a card lists them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Beats,
    LosesTo,
    BothLose,
    WalkAway,
    AskReferee,
}

impl Fate {
    pub const ALL: [Fate; 5] = [Fate::Beats, Fate::LosesTo, Fate::BothLose, Fate::WalkAway, Fate::AskReferee];

    /// `None` where there is no duel.
    pub fn of(ruling: Ruling, tagging: bool) -> Option<Fate> {
        Some(match ruling {
            Ruling::CannotTag => return None,
            Ruling::RefereeDecides => Fate::AskReferee,
            Ruling::Decided(Outcome::BothLose) => Fate::BothLose,
            Ruling::Decided(Outcome::WalkAway) => Fate::WalkAway,
            Ruling::Decided(outcome) if outcome.tagged_loses() == tagging => Fate::Beats,
            Ruling::Decided(_) => Fate::LosesTo,
        })
    }
}

/// Which of two cards' duels go a certain way.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum When {
    Always,
    Tagging,
    Tagged,
}

/// What is special about a card's duels, a sentence each. Its exceptions choose which opponents are worth a mention, and
/// what is said of them comes from the duel table, so it agrees with the printed cards.
pub fn exceptions(text: &Catalogue, duels: &DuelTable, card: &Card) -> Vec<String> {
    let results = [DuelResult::Wins, DuelResult::WalkAway, DuelResult::BothLose];
    results.into_iter().flat_map(|result| exceptions_with(text, duels, card, result)).collect()
}

fn exceptions_with(text: &Catalogue, duels: &DuelTable, card: &Card, result: DuelResult) -> Vec<String> {
    let rows: Vec<&Exception> =
        duels.rules.duels.iter().filter(|row| row.card == card.id && row.result == result).collect();
    // "Beats the Bomb" would read as the whole rule of the strongest card, so all of its wins are told together.
    let is_strongest = duels.rules.in_deck().all(|other| other.id == card.id || other.strength < card.strength);
    let tells_every_win = result == DuelResult::Wins && is_strongest && !rows.is_empty();
    let is_sweeping = tells_every_win || rows.iter().any(|row| row.against.is_none());
    let is_told = |other: &Card| tells_every_win || rows.iter().any(|row| row.covers(card, other));
    let opponents: Vec<(&Card, Option<When>)> = duels
        .rules
        .in_deck()
        .filter(|other| card.can_tag || other.can_tag)
        .map(|other| (other, when_it_holds(duels, card, other, result).filter(|_| is_told(other))))
        .collect();
    let mut sentences = Vec::new();
    for when in [When::Always, When::Tagging, When::Tagged] {
        let mut listed: Vec<&Card> =
            opponents.iter().filter(|(_, holds)| *holds == Some(when)).map(|(other, _)| *other).collect();
        let is_spared = |(other, holds): &&(&Card, Option<When>)| {
            other.id != card.id && *holds != Some(when) && *holds != Some(When::Always)
        };
        let spared: Vec<&str> = opponents.iter().filter(is_spared).map(|(other, _)| &*other.name).collect();
        let others = listed.iter().filter(|other| other.id != card.id).count();
        let is_all_but = result == DuelResult::Wins && when == When::Always && spared.len() < others;
        let when: &str = when.into();
        if is_sweeping && others > 0 && (spared.is_empty() || is_all_but) {
            sentences.push(match result {
                DuelResult::Wins if !spared.is_empty() => t!(text, "card-beats-all-but", cards = spared),
                DuelResult::Wins => t!(text, "card-beats-all", when = when),
                DuelResult::WalkAway => t!(text, "card-walks-from-all", when = when),
                DuelResult::BothLose => t!(text, "card-falls-with-all", when = when),
            });
            listed.retain(|other| other.id == card.id);
        }
        let cards: Vec<&str> = listed.iter().map(|other| &*other.name).collect();
        if !cards.is_empty() {
            sentences.push(match result {
                DuelResult::Wins => t!(text, "card-beats-these", cards = cards, when = when),
                DuelResult::WalkAway => t!(text, "card-walks-from-these", cards = text.either(&cards), when = when),
                DuelResult::BothLose => t!(text, "card-falls-with-these", cards = text.either(&cards), when = when),
            });
        }
    }
    sentences
}

/// `None` if no duel between the two has this result for `card`.
fn when_it_holds(duels: &DuelTable, card: &Card, other: &Card, result: DuelResult) -> Option<When> {
    let wanted = match result {
        DuelResult::Wins => Fate::Beats,
        DuelResult::WalkAway => Fate::WalkAway,
        DuelResult::BothLose => Fate::BothLose,
    };
    let holds = |ruling, tagging| Fate::of(ruling, tagging).map(|fate| fate == wanted);
    match (holds(duels.duel(card, other), true), holds(duels.duel(other, card), false)) {
        (Some(true), Some(false)) => Some(When::Tagging),
        (Some(false), Some(true)) => Some(When::Tagged),
        (Some(true), _) | (_, Some(true)) => Some(When::Always),
        _ => None,
    }
}

/// What its holder must know in a running game that ends with `last_round`.
pub fn duties(text: &Catalogue, rules: &Rulebook, card: &Card, plan: &Plan, last_round: u32) -> Vec<String> {
    let capture = card.capture.map(|capture| match capture {
        _ if card.captures_to_end() > Some(1) => {
            t!(text, "card-every-one", card = card, wins = capture == Capture::WinsRound)
        }
        Capture::EndsRound => t!(text, "card-ends-round", card = card),
        Capture::WinsRound => t!(text, "card-wins-round", card = card),
    });
    let frees = (card.frees && rules.has_jail()).then(|| text.get("card-frees"));
    let release = card.unlock.as_ref().map(|unlock| {
        let rounds: Vec<u32> = unlock.rounds.iter().copied().filter(|round| *round <= last_round).collect();
        t!(text, "card-released", minutes = plan.last_minutes_of(card, unlock), rounds = rounds, count = rounds.len())
    });
    let never_swapped = (card.required && rules.allows_swaps()).then(|| t!(text, "card-never-swapped", card = card));
    let cannot_tag = (!card.can_tag).then(|| text.get("card-cannot-tag"));
    [never_swapped, frees, capture, cannot_tag, release].into_iter().flatten().collect()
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

    #[test]
    fn an_exception_against_everything_names_those_it_spares() {
        let rules = Rulebook::default();
        let said = |id| {
            exceptions(
                Catalogue::of(crate::rules::Language::En),
                &DuelTable::of(&rules),
                rules.card(&CardId::of(id)).unwrap(),
            )
        };
        assert_eq!(said("atom-bomb"), ["It beats everyone except the General and Hydrogen Bomb."]);
        assert_eq!(said("hydrogen-bomb"), ["It beats everyone else."]);
    }

    #[test]
    fn exceptions_say_only_what_the_duel_table_bears_out() {
        let said = |rules: &Rulebook, id| {
            exceptions(
                Catalogue::of(crate::rules::Language::En),
                &DuelTable::of(rules),
                rules.card(&CardId::of(id)).unwrap(),
            )
            .join(" ")
        };
        let after = |card, against: Option<&str>, result, only_when_tagging| {
            let mut rules = Rulebook::default();
            let against = against.map(|id| vec![CardId::of(id)]);
            rules.duels.insert(0, Exception { card: CardId::of(card), against, result, only_when_tagging });
            rules
        };
        assert_eq!(said(&after("general", Some("spy"), DuelResult::Wins, false), "spy"), "");
        let one_way = after("general", Some("spy"), DuelResult::Wins, true);
        assert_eq!(said(&one_way, "spy"), "If it starts the duel, it beats the General.");
        assert_eq!(
            said(&after("spy", Some("general"), DuelResult::WalkAway, true), "spy"),
            "If the other starts the duel, it beats the General. If it starts the duel, it walks away from the General."
        );
        let shy = after("scout", None, DuelResult::WalkAway, false);
        assert_eq!(said(&shy, "scout"), "It walks away from everyone else.");
        assert_eq!(said(&shy, "hydrogen-bomb"), "It beats everyone except the Scout.");
        assert_eq!(
            said(&after("bomb", Some("scout"), DuelResult::BothLose, true), "bomb"),
            said(&Rulebook::default(), "bomb")
        );

        let mut no_bombs = Rulebook::default();
        no_bombs.cards.iter_mut().filter(|card| card.name.ends_with("Bomb")).for_each(|card| card.count = 0);
        assert_eq!(said(&no_bombs, "bomb-squad"), "");
        assert_eq!(
            said(&no_bombs, "general"),
            "It beats everyone except the Spy. If it meets the General, nobody loses."
        );
    }

    #[test]
    fn a_late_card_names_only_rounds_that_will_be_played() {
        let rules = Rulebook::default();
        let said = |id| {
            duties(
                Catalogue::of(crate::rules::Language::En),
                &rules,
                rules.card(&CardId::of(id)).unwrap(),
                &Plan::by_the_book(&rules, 1),
                3,
            )
        };
        assert_eq!(said("atom-bomb"), ["Only in the last 5 minutes of round 3."]);
        assert_eq!(said("hydrogen-bomb"), ["Only in the last 2 minutes of a round, if the leader says so."]);
    }
}
