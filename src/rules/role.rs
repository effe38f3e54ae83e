//! The jobs at a game. Each has one key.

use serde::{Deserialize, Serialize};

use super::Team;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Role {
    Leader,
    Scorekeeper,
    Referee,
    Scoreboard,
    Captain(Team),
}

impl Role {
    pub const ALL: [Role; 6] = [
        Role::Captain(Team::Red),
        Role::Captain(Team::Blue),
        Role::Referee,
        Role::Scorekeeper,
        Role::Scoreboard,
        Role::Leader,
    ];

    /// Officials may send any report, and their count settles a round.
    pub fn is_official(self) -> bool {
        matches!(self, Role::Leader | Role::Scorekeeper)
    }

    pub fn id(self) -> &'static str {
        match self {
            Role::Captain(Team::Red) => "captain_red",
            Role::Captain(Team::Blue) => "captain_blue",
            _ => self.job(),
        }
    }

    /// The role without its team, which is also the name of its page.
    pub fn job(self) -> &'static str {
        match self {
            Role::Leader => "leader",
            Role::Scorekeeper => "scorekeeper",
            Role::Referee => "referee",
            Role::Scoreboard => "scoreboard",
            Role::Captain(_) => "captain",
        }
    }
}

impl From<Role> for &'static str {
    fn from(role: Role) -> Self {
        role.id()
    }
}

impl TryFrom<String> for Role {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Role::ALL.into_iter().find(|role| role.id() == id).ok_or_else(|| format!("there is no role called `{id}`"))
    }
}
