//! The teams of a game, and their colours.

use derive_more::From;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::MOST_TEAMS;

/// In one game, all the teams together.
pub const MOST_PLAYERS: usize = 1000;

/// A team's fixed id, whatever it is called and whichever colour it wears.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Team {
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
}

impl Team {
    pub const ALL: [Team; MOST_TEAMS] = [Team::Red, Team::Blue, Team::Green, Team::Yellow, Team::Orange, Team::Purple];

    /// Only for the floor and a jail, which are always played by the first two teams. Elsewhere, ask `Teams`.
    pub fn opponent(self) -> Team {
        Teams::TWO.sole_opponent(self).unwrap_or(self)
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What it wears until the leader chooses.
    pub fn own_colour(self) -> Colour {
        Colour::ALL[self as usize]
    }
}

/// The teams that play in a game. They are always the first few, so in JSON this is their number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "usize")]
pub struct Teams(usize);

impl Teams {
    pub const TWO: Teams = Teams(2);
    pub const MOST: Teams = Teams(MOST_TEAMS);

    pub fn count(self) -> usize {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = Team> + Clone {
        Team::ALL.into_iter().take(self.0)
    }

    pub fn contains(self, team: Team) -> bool {
        (team as usize) < self.0
    }

    pub fn other_than(self, team: Team) -> impl Iterator<Item = Team> + Clone {
        self.iter().filter(move |other| *other != team)
    }

    /// Who must have taken whatever a team lost. With more than two teams there is no telling.
    pub fn sole_opponent(self, team: Team) -> Option<Team> {
        self.other_than(team).next().filter(|_| self == Teams::TWO)
    }

    /// How many decks a team can take cards from.
    pub fn opponents(self) -> u32 {
        self.0 as u32 - 1
    }
}

impl Default for Teams {
    fn default() -> Teams {
        Teams::TWO
    }
}

impl TryFrom<usize> for Teams {
    type Error = String;

    fn try_from(count: usize) -> Result<Teams, String> {
        if (2..=MOST_TEAMS).contains(&count) {
            Ok(Teams(count))
        } else {
            Err(format!("a game has 2 to {MOST_TEAMS} teams"))
        }
    }
}

/// Who won a round or an evening.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, From)]
#[serde(rename_all = "snake_case")]
pub enum Victor {
    Draw,
    #[serde(untagged)]
    Team(Team),
}

/// The colour of a team's deck.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    #[default]
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
}

impl Colour {
    pub const ALL: [Colour; MOST_TEAMS] =
        [Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Purple];

    /// As in JSON and in the style sheets.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
