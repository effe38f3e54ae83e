//! What the built-in things are called: colours, rulebooks and their cards.

use fluent_syntax::ast::PatternElement;

use super::Catalogue;
use super::for_scripts::Pattern;
use crate::rules::{BUILT_IN, CardId, CardName, Colour};

pub fn colour_name(text: &Catalogue, colour: Colour) -> String {
    match colour {
        Colour::Red => text.get("colour-red"),
        Colour::Blue => text.get("colour-blue"),
        Colour::Green => text.get("colour-green"),
        Colour::Yellow => text.get("colour-yellow"),
        Colour::Orange => text.get("colour-orange"),
        Colour::Purple => text.get("colour-purple"),
    }
}

impl Catalogue {
    /// `None` unless a built-in rulebook has a card with this id.
    pub fn built_in_card(&self, id: &CardId) -> Option<CardName> {
        let message = self.bundle.get_message(&format!("built-in-card-{id}"))?;
        let gender = message.get_attribute("gender").and_then(|gender| plain(gender.value()).parse().ok());
        Some(CardName { name: plain(message.value()?), gender })
    }

    /// In the order of `BUILT_IN`.
    pub fn built_in_rulebooks(&self) -> impl Iterator<Item = String> {
        BUILT_IN
            .iter()
            .filter_map(|(id, _)| self.bundle.get_message(&format!("built-in-rules-{id}"))?.value())
            .map(plain)
    }
}

/// These names are stored in games, so they never go through the pseudo-locale.
pub(super) fn plain(pattern: &Pattern) -> String {
    let texts = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    texts.collect()
}
