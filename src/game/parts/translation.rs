//! Changing a game's language. Built-in names follow it, and names that somebody chose stay as they are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
use crate::rules::{Card, CardId, CardName, Language, Rulebook};

/// New names for a rulebook and its cards. They are stored, so that a corrected translation never changes a game whose
/// cards are already printed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renaming {
    rulebook: Option<String>,
    cards: BTreeMap<CardId, CardName>,
}

impl Renaming {
    pub fn between(from: Language, to: Language, rules: &Rulebook) -> Renaming {
        let (old, new) = (Catalogue::of(from), Catalogue::of(to));
        let is_built_in = |card: &Card| old.built_in_card(&card.id).is_some_and(|built_in| built_in.name == card.name);
        // Two built-in cards can have one name in a language. The second then keeps the name that it has.
        let mut names: Vec<String> = rules.cards.iter().map(|card| card.name.to_lowercase()).collect();
        let mut cards = BTreeMap::new();
        for (place, card) in rules.cards.iter().enumerate().filter(|(_, card)| is_built_in(card)) {
            let Some(renamed) = new.built_in_card(&card.id) else { continue };
            let name = renamed.name.to_lowercase();
            if names[place] == name || !names.contains(&name) {
                names[place] = name;
                cards.insert(card.id.clone(), renamed);
            }
        }
        let mut titles = old.built_in_rulebooks().zip(new.built_in_rulebooks());
        Renaming { rulebook: titles.find(|(title, _)| *title == rules.name).map(|(_, title)| title), cards }
    }

    /// `made_for` is the rulebook that this was worked out from. An earlier round's `rules` may have had names of their
    /// own, and those stay.
    pub fn apply(&self, rules: &mut Rulebook, made_for: &Rulebook) {
        if let Some(name) = &self.rulebook
            && rules.name == made_for.name
        {
            rules.name.clone_from(name);
        }
        for card in &mut rules.cards {
            if let Some(CardName { name, gender }) = self.cards.get(&card.id)
                && made_for.card(&card.id).is_some_and(|original| original.name == card.name)
            {
                (card.name, card.gender) = (name.clone(), *gender);
            }
        }
    }
}

/// A rulebook whose built-in names are in `from`, with those in `to`.
pub fn translated(rules: &Rulebook, from: Language, to: Language) -> Rulebook {
    let mut renamed = rules.clone();
    Renaming::between(from, to, rules).apply(&mut renamed, rules);
    renamed
}
