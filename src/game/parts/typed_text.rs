//! Everything that people typed. The log holds ids only, so that names can be erased and the scores remain.

use std::collections::BTreeMap;

use derive_more::{Deref, Into, IntoIterator};
use serde::{Deserialize, Serialize};

use crate::rules::{CommandId, DeviceId, PlayerId, Team};

type ByName = BTreeMap<String, String>;

/// Typed text by the name of its key.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Deref, IntoIterator, Into)]
#[serde(from = "ByName", into = "ByName")]
pub struct TypedText {
    #[deref]
    #[into]
    #[into_iterator]
    by_name: ByName,
    /// Kept as it grows, since every command that types something is checked against it.
    bytes: usize,
}

pub fn json_size(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

impl TypedText {
    /// What it takes in an export.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn insert(&mut self, name: String, text: String) {
        self.bytes += json_size(&text);
        match self.by_name.get(&name) {
            Some(replaced) => self.bytes -= json_size(replaced),
            None => self.bytes += json_size(&name) + ":,".len(),
        }
        self.by_name.insert(name, text);
    }

    pub fn erase_names(&mut self) {
        self.by_name.retain(|name, _| TextKey::is_lasting(name));
        *self = std::mem::take(&mut self.by_name).into();
    }
}

impl Extend<(String, String)> for TypedText {
    fn extend<I: IntoIterator<Item = (String, String)>>(&mut self, more: I) {
        more.into_iter().for_each(|(name, text)| self.insert(name, text));
    }
}

impl From<ByName> for TypedText {
    fn from(by_name: ByName) -> TypedText {
        let mut typed = TypedText::default();
        typed.extend(by_name);
        typed
    }
}

#[derive(Debug, Clone, Copy)]
pub enum TextKey<'a> {
    Game,
    Team(Team),
    Player(&'a PlayerId),
    Reason(&'a CommandId),
    Device(&'a DeviceId),
    /// The leader's own lines for the briefing. This and the next have a line break between lines.
    OwnLines,
    FlagRules,
}

impl TextKey<'_> {
    /// What the name of a team's key has before the team's id.
    pub const OF_TEAM: &'static str = "team:";

    /// Whether "Erase names" leaves this key: the names of the game and of its teams stay.
    pub fn is_lasting(name: &str) -> bool {
        name == TextKey::Game.name() || name.starts_with(TextKey::OF_TEAM)
    }

    pub fn is_device(name: &str) -> bool {
        name.starts_with("device:")
    }

    pub fn name(self) -> String {
        match self {
            TextKey::Game => "game".into(),
            TextKey::OwnLines => "briefing:own".into(),
            TextKey::FlagRules => "briefing:flag".into(),
            TextKey::Team(team) => [TextKey::OF_TEAM, team.id()].concat(),
            TextKey::Player(id) => ["player:", id].concat(),
            TextKey::Reason(id) => format!("reason:{id}"),
            TextKey::Device(id) => format!("device:{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_size_follows_adding_replacing_and_erasing() {
        let mut typed = TypedText::default();
        // An export has two braces, and no comma after the last.
        let is_as_exported = |typed: &TypedText| typed.bytes() + 1 == json_size(typed);
        for (name, text) in [("game", "Friday"), ("player:a", "\"Zoë\""), ("player:a", "Z"), ("game", "Two\nlines")] {
            typed.insert(name.into(), text.into());
            assert!(is_as_exported(&typed));
        }
        typed.erase_names();
        assert!(typed.len() == 1 && is_as_exported(&typed));
    }
}
