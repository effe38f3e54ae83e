use super::*;
use crate::rules::{CardId, DuelResult, Exception, Rulebook};

const BOOKS: [&str; 5] = ["human-stratego", "classic", "levend-stratego", "scout-chits", "prisoners"];

fn face(rules: &Rulebook, id: &str) -> Option<String> {
    let lines = matchups(
        Catalogue::of(crate::rules::Language::En),
        &DuelTable::of(rules),
        rules.card(&CardId::of(id)).unwrap(),
        false,
    )?;
    Some(lines.iter().map(|line| format!("{} {}", line.heading, line.cards.join(", "))).collect::<Vec<_>>().join(" / "))
}

#[test]
fn a_card_says_what_its_number_does_not() {
    for (book, id, said) in [
        ("human-stratego", "general", "Also loses to: Spy / Walk away: General, Atom Bomb"),
        ("human-stratego", "spy", "Also beats: General / Also loses to: Bomb"),
        ("human-stratego", "bomb-squad", "Also beats: Bomb"),
        ("human-stratego", "bomb", "Beats all except: General, Bomb Squad, Atom Bomb, Hydrogen Bomb"),
        ("human-stratego", "atom-bomb", "Beats all except: General, Hydrogen Bomb / Walk away: General"),
        ("human-stratego", "hydrogen-bomb", "Beats: every other card"),
        ("classic", "spy", "Also beats: Marshal (if you tag) / Also loses to: Bomb"),
        ("classic", "marshal", "Loses to: Spy (if it tags you), Bomb"),
        ("woodland", "bee", "Beats: Bear"),
        ("classic", "flag", "Loses to: every other card"),
    ] {
        assert_eq!(face(&Rulebook::built_in(book).unwrap(), id).unwrap(), said);
    }
}

#[test]
fn every_built_in_card_has_room_for_its_exceptions() {
    for rules in BOOKS.map(|book| Rulebook::built_in(book).unwrap()) {
        rules.cards.iter().for_each(|card| assert!(face(&rules, &card.id.to_string()).is_some(), "{}", card.name));
    }
}

#[test]
fn a_third_line_is_too_many() {
    let mut rules = Rulebook::default();
    let (card, against) = (CardId::of("general"), Some(vec![CardId::of("scout")]));
    rules.duels.push(Exception { card, against, result: DuelResult::BothLose, only_when_tagging: false });
    assert_eq!(face(&rules, "general"), None);
}

/// What a holder reads off their own lines about one duel.
fn read(lines: &[Line], other: &Card, tagging: bool) -> Option<Fate> {
    let names = |these: &[Meeting]| these.iter().any(|it| it.other.id == other.id && it.tagging != Some(!tagging));
    let named = lines.iter().find_map(|line| match line {
        Line::These(fate, these) if names(these) => Some(*fate),
        _ => None,
    });
    named.or(lines.iter().find_map(|line| match line {
        Line::These(..) => None,
        Line::BeatsAllBut(these) => Some(if names(these) { Fate::LosesTo } else { Fate::Beats }),
        Line::EveryOther(fate) => Some(*fate),
    }))
}

#[test]
fn two_cards_settle_their_duel_rightly_whatever_the_exceptions() {
    let mut dice = fastrand::Rng::with_seed(8420);
    for book in BOOKS.into_iter().cycle().take(100) {
        let mut rules = Rulebook::built_in(book).unwrap();
        let ids: Vec<CardId> = rules.cards.iter().map(|card| card.id.clone()).collect();
        let added = Vec::from_iter((0..dice.usize(..5)).map(|_| Exception {
            card: dice.choice(&ids).unwrap().clone(),
            against: (dice.u8(..4) > 0).then(|| dice.choose_multiple(ids.clone(), 2)),
            result: dice.choice([DuelResult::Wins, DuelResult::WalkAway, DuelResult::BothLose]).unwrap(),
            only_when_tagging: dice.bool(),
        }));
        rules.duels.splice(0..0, added);
        let duels = DuelTable::of(&rules);
        for card in rules.in_deck() {
            let Some(lines) = lines(&duels, card) else { continue };
            for other in rules.in_deck().filter(|other| other.id != card.id) {
                for (ruling, tagging) in [(duels.duel(card, other), true), (duels.duel(other, card), false)] {
                    let Some(fate) = Fate::of(ruling, tagging) else { continue };
                    let understood = match (read(&lines, other, tagging), duels.number_on(card), duels.number_on(other))
                    {
                        (None, Some(_), None) => continue,
                        (None, Some(own), Some(theirs)) => Some(match own.cmp(&theirs) {
                            Ordering::Greater => Fate::Beats,
                            Ordering::Less => Fate::LosesTo,
                            Ordering::Equal => tie(&duels),
                        }),
                        (said, ..) => said,
                    };
                    assert!(understood == Some(fate), "{} and {}: {:?}", card.name, other.name, rules.duels);
                }
            }
        }
    }
}
