//! The teams, and values kept for each.

use std::ops::{Index, IndexMut};

use derive_more::From;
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
    /// Only for rules that need exactly two teams, such as the floor, a jail, and who scores a card that a base has lost.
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

/// The teams that play in a game, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Teams(&'static [Team]);

impl Teams {
    pub const TWO: Teams = Teams(&[Team::Red, Team::Blue]);

    pub fn iter(self) -> impl Iterator<Item = Team> + Clone {
        self.0.iter().copied()
    }

    pub fn by_team<T>(self, mut value: impl FnMut(Team) -> T) -> ByTeam<T> {
        ByTeam { red: value(Team::Red), blue: value(Team::Blue) }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ByTeam<T> {
    red: T,
    blue: T,
}

impl<T> ByTeam<T> {
    pub fn teams(&self) -> Teams {
        Teams::TWO
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.teams().iter().map(|team| &self[team])
    }

    pub fn map<'a, U>(&'a self, mut change: impl FnMut(&'a T) -> U) -> ByTeam<U> {
        self.teams().by_team(|team| change(&self[team]))
    }
}

impl<T: Ord> ByTeam<T> {
    /// The team with the greatest value, unless another has as much.
    pub fn ahead(&self) -> Victor {
        let mut leaders = self.teams().iter().filter(|team| Some(&self[*team]) == self.values().max());
        leaders.next().filter(|_| leaders.next().is_none()).map_or(Victor::Draw, Victor::Team)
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, From)]
#[serde(rename_all = "snake_case")]
pub enum Victor {
    Draw,
    #[serde(untagged)]
    Team(Team),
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
