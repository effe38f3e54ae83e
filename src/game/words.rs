//! Everything that people typed. The log holds ids only, so that names can be erased and the scores remain.

use std::collections::BTreeMap;

use crate::rules::{CommandId, DeviceId, PlayerId, Team};

/// Typed text by the key of its slot.
pub type Words = BTreeMap<String, String>;

#[derive(Debug, Clone, Copy)]
pub enum Slot<'a> {
    Game,
    Team(Team),
    Player(&'a PlayerId),
    Reason(&'a CommandId),
    Device(&'a DeviceId),
}

impl Slot<'_> {
    /// The keys that "Erase names" leaves: the names of the game and of its teams.
    pub const LASTING: [&'static str; 3] = ["game", "team:red", "team:blue"];

    pub fn key(self) -> String {
        match self {
            Slot::Game => "game".into(),
            Slot::Team(team) => format!("team:{}", team.id()),
            Slot::Player(id) => ["player:", id].concat(),
            Slot::Reason(id) => format!("reason:{id}"),
            Slot::Device(id) => format!("device:{id}"),
        }
    }
}
