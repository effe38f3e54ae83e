//! The teams, and their players in the order in which they were added.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{ByTeam, Colour, CommandId, DeviceId, Moment, PlayerId, Refusal, Team, Teams};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChangeKind {
    Import,
    Shuffle,
}

/// What an import or a shuffle did to the roster, kept so that it can be undone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RosterChange {
    pub command: CommandId,
    pub kind: ChangeKind,
    pub at: Moment,
    pub round: u32,
    pub in_set_up: bool,
    /// Those who were added or moved, each with the team that they were on before.
    pub players: Vec<(PlayerId, Option<Team>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RosterEvent {
    /// Adds the player, or changes them.
    PlayerSet {
        player: PlayerId,
        team: Team,
        status: Status,
        starred: bool,
    },
    /// Follows the events that put the players back.
    RosterChangeUndone {
        command: CommandId,
    },
    /// Only in a game's first entry.
    StrongCardsCarried {
        players: Vec<PlayerId>,
    },
    ColourSet {
        team: Team,
        colour: Colour,
    },
    BaseTaken {
        team: Team,
        device: DeviceId,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    players: Vec<Player>,
    places: HashMap<PlayerId, usize>,
    /// The imports and shuffles that have not been undone, oldest first.
    pub changes: Vec<RosterChange>,
    /// Who had a strong card in the game that the players were taken from.
    pub strong_before: HashSet<PlayerId>,
    pub colours: ByTeam<Colour>,
    /// The phone that took a base over.
    pub base_phones: ByTeam<Option<DeviceId>>,
}

impl Roster {
    pub fn new() -> Roster {
        let (players, places, changes, strong_before, base_phones) = Default::default();
        Roster { players, places, changes, strong_before, colours: Teams::TWO.by_team(Team::own_colour), base_phones }
    }

    pub fn follow(&mut self, event: &RosterEvent, at: Moment) {
        match event {
            RosterEvent::PlayerSet { player, team, status, starred } => self.set(player, *team, *status, *starred, at),
            RosterEvent::RosterChangeUndone { command } => self.drop_change(command),
            RosterEvent::StrongCardsCarried { players } => self.strong_before = players.iter().cloned().collect(),
            RosterEvent::ColourSet { team, colour } => self.colours[*team] = *colour,
            RosterEvent::BaseTaken { team, device } => self.base_phones[*team] = Some(device.clone()),
        }
    }

    /// A new team has its own colour, until an event gives it another.
    pub fn set_teams(&mut self, teams: Teams) {
        let before = self.colours;
        self.colours =
            teams.by_team(|team| if before.teams().contains(team) { before[team] } else { team.own_colour() });
    }

    /// Any of a captain's phones does, until one has taken the base over.
    pub fn speaks_for_base(&self, team: Team, device: &DeviceId) -> bool {
        self.base_phones[team].as_ref().is_none_or(|phone| phone == device)
    }

    pub fn get(&self, id: &PlayerId) -> Option<&Player> {
        self.places.get(id).map(|&place| &self.players[place])
    }

    pub fn known(&self, id: &PlayerId) -> Result<&Player, Refusal> {
        self.get(id).ok_or(Refusal::UnknownPlayer)
    }

    pub fn listed(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| player.status != Status::Removed)
    }

    /// Those whom a roll call expects, whether or not they are playing.
    pub fn on_site(&self) -> impl Iterator<Item = &Player> {
        self.listed().filter(|player| player.status != Status::GoneHome)
    }

    /// Those who were taken off the roster one by one, and not by undoing the import that added them.
    pub fn taken_off(&self) -> impl Iterator<Item = &Player> {
        let added = self.changes.iter().flat_map(|change| &change.players).filter(|(_, before)| before.is_none());
        added.filter_map(|(id, _)| self.get(id)).filter(|player| player.status == Status::Removed)
    }

    /// With those who were removed.
    pub fn ever_on_the_list(&self) -> impl ExactSizeIterator<Item = &Player> + Clone {
        self.players.iter()
    }

    pub fn playing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.status == Status::Playing)
    }

    pub fn sizes(&self) -> ByTeam<usize> {
        self.colours.teams().by_team(|team| self.playing().filter(|player| player.team == team).count())
    }

    /// An undone shuffle never held, so a deal that was tapped for its teams and is still on its way will be refused.
    fn drop_change(&mut self, command: &CommandId) {
        let dropped = self.changes.extract_if(.., |change| change.command == *command);
        for shuffle in dropped.filter(|change| change.kind == ChangeKind::Shuffle) {
            for place in shuffle.players.iter().filter_map(|(id, _)| self.places.get(id)) {
                self.players[*place].left.iter_mut().for_each(|(_, until)| *until = shuffle.at.min(*until));
            }
        }
    }

    fn set(&mut self, id: &PlayerId, team: Team, status: Status, starred: bool, at: Moment) {
        let before = self.get(id).map(|player| player.team);
        if let Some(change) = self.changes.last_mut().filter(|change| change.at == at && before != Some(team)) {
            change.players.push((id.clone(), before));
        }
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
