//! The two teams, and values kept for each.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// In one game, both teams together.
pub const MOST_PLAYERS: usize = 1000;

/// A team's fixed id, whatever it is called and whichever colour it wears.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Red,
    Blue,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::Red, Team::Blue];

    pub fn opponent(self) -> Team {
        match self {
            Team::Red => Team::Blue,
            Team::Blue => Team::Red,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Team::Red => "red",
            Team::Blue => "blue",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ByTeam<T> {
    pub red: T,
    pub blue: T,
}

impl<T> ByTeam<T> {
    pub fn from_fn(mut value: impl FnMut(Team) -> T) -> Self {
        ByTeam { red: value(Team::Red), blue: value(Team::Blue) }
    }
}

impl<T: Ord> ByTeam<T> {
    /// The team with the greater value.
    pub fn ahead(&self) -> Victor {
        match self.red.cmp(&self.blue) {
            Ordering::Greater => Victor::Team(Team::Red),
            Ordering::Less => Victor::Team(Team::Blue),
            Ordering::Equal => Victor::Draw,
        }
    }
}

impl<T> Index<Team> for ByTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::Red => &self.red,
            Team::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Team> for ByTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Red => &mut self.red,
            Team::Blue => &mut self.blue,
        }
    }
}

/// Who won a round or an evening.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victor {
    Draw,
    #[serde(untagged)]
    Team(Team),
}

impl From<Team> for Victor {
    fn from(team: Team) -> Victor {
        Victor::Team(team)
    }
}

/// The colour of a team's deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
}

impl Colour {
    pub const DEFAULT: ByTeam<Colour> = ByTeam { red: Colour::Red, blue: Colour::Blue };

    /// As in JSON and in the style sheets.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
