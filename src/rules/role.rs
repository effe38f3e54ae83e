//! The jobs at a game. Each has one key.

use serde::{Deserialize, Serialize};

use super::{Team, Teams};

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
    /// The roles at a game with these teams.
    pub fn all(teams: Teams) -> impl Iterator<Item = Role> {
        teams.iter().map(Role::Captain).chain([Role::Referee, Role::Scorekeeper, Role::Scoreboard, Role::Leader])
    }

    pub fn is_among(self, teams: Teams) -> bool {
        Role::all(teams).any(|role| role == self)
    }

    /// Officials may send any report, and their count settles a round.
    pub fn is_official(self) -> bool {
        matches!(self, Role::Leader | Role::Scorekeeper)
    }

    pub fn id(self) -> &'static str {
        match self {
            Role::Captain(Team::Red) => "captain_red",
            Role::Captain(Team::Blue) => "captain_blue",
            Role::Captain(Team::Green) => "captain_green",
            Role::Captain(Team::Yellow) => "captain_yellow",
            Role::Captain(Team::Orange) => "captain_orange",
            Role::Captain(Team::Purple) => "captain_purple",
            Role::Leader | Role::Scorekeeper | Role::Referee | Role::Scoreboard => self.job(),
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
        Role::all(Teams::MOST).find(|role| role.id() == id).ok_or_else(|| format!("there is no role called `{id}`"))
    }
}
