//! The players, in the order in which they were added.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{ByTeam, Moment, PlayerId, Refusal, Team};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    SittingOut,
    /// Stays at base, and is not dealt to.
    Captain,
    GoneHome,
    /// Added by mistake. Kept only because reports may name them.
    Removed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// Counted from 1. It stands in for a name that was erased.
    pub number: usize,
    pub team: Team,
    pub status: Status,
    pub starred: bool,
    /// Each team that they left, and when. A report that waited in a phone is judged by the team of its time.
    left: Vec<(Team, Moment)>,
}

impl Player {
    pub fn team_at(&self, at: Moment) -> Team {
        self.left.iter().find(|(_, until)| at < *until).map_or(self.team, |(team, _)| *team)
    }

    pub fn has_been_on(&self, team: Team) -> bool {
        self.team == team || self.left.iter().any(|(former, _)| *former == team)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    players: Vec<Player>,
    places: HashMap<PlayerId, usize>,
}

impl Roster {
    pub fn get(&self, id: &PlayerId) -> Option<&Player> {
        self.places.get(id).map(|&place| &self.players[place])
    }

    pub fn known(&self, id: &PlayerId) -> Result<&Player, Refusal> {
        self.get(id).ok_or(Refusal::UnknownPlayer)
    }

    pub fn listed(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.status != Status::Removed)
    }

    /// Those whom a roll call expects, whether or not they are playing.
    pub fn on_site(&self) -> impl Iterator<Item = &Player> {
        self.listed().filter(|player| player.status != Status::GoneHome)
    }

    /// With those who were removed.
    pub fn ever_listed(&self) -> usize {
        self.players.len()
    }

    pub fn playing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.status == Status::Playing)
    }

    pub fn sizes(&self) -> ByTeam<usize> {
        ByTeam::from_fn(|team| self.playing().filter(|player| player.team == team).count())
    }

    /// The player counts as having been on their present team from `since` on.
    pub(super) fn backdate_moves(&mut self, id: &PlayerId, since: Moment) {
        if let Some(&place) = self.places.get(id) {
            self.players[place].left.iter_mut().for_each(|(_, until)| *until = since.min(*until));
        }
    }

    pub(super) fn set(&mut self, id: &PlayerId, team: Team, status: Status, starred: bool, at: Moment) {
        let place = *self.places.entry(id.clone()).or_insert(self.players.len());
        match self.players.get_mut(place) {
            Some(player) => {
                if player.team != team {
                    player.left.push((player.team, at));
                }
                (player.team, player.status, player.starred) = (team, status, starred);
            }
            None => {
                self.players.push(Player { id: id.clone(), number: place + 1, team, status, starred, left: vec![] })
            }
        }
    }
}
