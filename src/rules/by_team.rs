//! A value for each of a game's teams.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use super::{Team, Teams, Victor};

/// It has a key for each of the game's teams, and no others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ToSchema)]
pub struct ByTeam<T> {
    #[serde(skip)]
    teams: Teams,
    red: T,
    blue: T,
    #[schema(required = false)]
    green: T,
    #[schema(required = false)]
    yellow: T,
    #[schema(required = false)]
    orange: T,
    #[schema(required = false)]
    purple: T,
}

impl Teams {
    /// A team that is not in the game has the default value, so that looking it up cannot fail.
    pub fn by_team<T: Default>(self, mut value: impl FnMut(Team) -> T) -> ByTeam<T> {
        let [red, blue, green, yellow, orange, purple] =
            Team::ALL.map(|team| if self.contains(team) { value(team) } else { T::default() });
        ByTeam { teams: self, red, blue, green, yellow, orange, purple }
    }
}

impl<T> ByTeam<T> {
    pub fn teams(&self) -> Teams {
        self.teams
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.teams.iter().map(|team| &self[team])
    }

    pub fn map<'a, U: Default>(&'a self, mut change: impl FnMut(&'a T) -> U) -> ByTeam<U> {
        self.teams.by_team(|team| change(&self[team]))
    }
}

impl<T: Default + PartialEq> ByTeam<T> {
    /// Whether any team has something other than 0, or `false`.
    pub fn any(&self) -> bool {
        self.values().any(|value| *value != T::default())
    }
}

impl<T: Ord> ByTeam<T> {
    /// Whether no team has more.
    pub fn is_first(&self, team: Team) -> bool {
        Some(&self[team]) == self.values().max()
    }

    /// The team with the greatest value, unless another has as much.
    pub fn ahead(&self) -> Victor {
        let mut leaders = self.teams.iter().filter(|team| self.is_first(*team));
        leaders.next().filter(|_| leaders.next().is_none()).map_or(Victor::Draw, Victor::Team)
    }

    /// Counts from 1. Teams that are level share a place.
    pub fn places(&self) -> ByTeam<usize> {
        self.map(|own| 1 + self.values().filter(|other| *other > own).count())
    }

    /// The first of the teams with the least.
    pub fn least(&self) -> Team {
        self.teams.iter().min_by_key(|team| &self[*team]).expect("a game has teams")
    }
}

impl<T> Index<Team> for ByTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::Red => &self.red,
            Team::Blue => &self.blue,
            Team::Green => &self.green,
            Team::Yellow => &self.yellow,
            Team::Orange => &self.orange,
            Team::Purple => &self.purple,
        }
    }
}

impl<T> IndexMut<Team> for ByTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Red => &mut self.red,
            Team::Blue => &mut self.blue,
            Team::Green => &mut self.green,
            Team::Yellow => &mut self.yellow,
            Team::Orange => &mut self.orange,
            Team::Purple => &mut self.purple,
        }
    }
}

impl<T: Serialize> Serialize for ByTeam<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.teams.iter().zip(self.values()))
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for ByTeam<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut given = BTreeMap::<Team, T>::deserialize(input)?;
        let teams = Teams::try_from(given.len().max(2)).map_err(D::Error::custom)?;
        match teams.iter().find(|team| !given.contains_key(team)) {
            Some(missing) => Err(D::Error::missing_field(missing.id())),
            None => Ok(teams.by_team(|team| given.remove(&team).unwrap_or_default())),
        }
    }
}
