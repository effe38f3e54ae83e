//! Commands about the roster and the teams.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Decider;
use crate::field::Claim;
use crate::game::action::{NewPlayer, PlayerChange};
use crate::game::event::Event;
use crate::game::{Phase, Player, Status, TextKey};
use crate::rules::{Colour, Line, MOST_PLAYERS, Refusal, Team, ensure};

impl Decider<'_> {
    pub(super) fn add_players(&mut self, players: &[NewPlayer]) -> Result<(), Refusal> {
        let roster = &self.game.roster;
        let room = roster.listed().count() + players.len() <= MOST_PLAYERS;
        ensure(room, Refusal::TooManyPlayers { most: MOST_PLAYERS })?;
        let mut sizes = roster.sizes();
        players.iter().filter_map(|player| player.team).for_each(|team| sizes[team] += 1);
        let mut ids = HashSet::new();
        for NewPlayer { id, name, team, starred } in players {
            let is_new = roster.get(id).is_none() && ids.insert(id);
            ensure(is_new, Refusal::DuplicatePlayer)?;
            let team = team.unwrap_or_else(|| {
                let smaller = if sizes.blue < sizes.red { Team::Blue } else { Team::Red };
                sizes[smaller] += 1;
                smaller
            });
            self.events.push(Event::PlayerSet { player: id.clone(), team, status: Status::Playing, starred: *starred });
            self.write(TextKey::Player(id), name.clone());
        }
        Ok(())
    }

    pub(super) fn update_players(&mut self, changes: &[PlayerChange]) -> Result<(), Refusal> {
        let game = self.game;
        let mut leaving = Vec::new();
        for change in changes {
            let player = game.roster.known(&change.id)?;
            let (team, status) = (change.team.unwrap_or(player.team), change.status.unwrap_or(player.status));
            if team != player.team || (status != player.status && status != Status::Playing) {
                leaving.push(player.id.clone());
            }
            let starred = change.starred.unwrap_or(player.starred);
            self.events.push(Event::PlayerSet { player: player.id.clone(), team, status, starred });
            change.name.iter().for_each(|name| self.write(TextKey::Player(&player.id), name.clone()));
        }
        // Filed even for empty hands, since the deal may still be waiting in the captain's phone.
        if let Some(round) = game.round().filter(|round| !leaving.is_empty() && round.confirmed.is_none()) {
            let report = self.report_of(Claim::HandBack { players: leaving }, self.now);
            self.events.push(Event::Reported { round: round.number, report });
        }
        Ok(())
    }

    /// Deals the players out in turn, the starred ones first. The command's id is the seed of the shuffle.
    pub(super) fn even_teams(&mut self) -> Result<(), Refusal> {
        self.expect(&[Phase::Setup])?;
        let lot = |player: &Player| {
            let mut hasher = DefaultHasher::new();
            (&self.command.id, &player.id).hash(&mut hasher);
            hasher.finish()
        };
        let mut players: Vec<&Player> = self.game.roster.playing().collect();
        players.sort_by_cached_key(|player| (!player.starred, lot(player)));
        // The team with the extra starred player is not also the one with the extra player.
        let starred = players.iter().filter(|player| player.starred).count();
        let skip = usize::from(starred % 2 == 1 && players.len() % 2 == 1 && players.len() > starred);
        let last = players.len().saturating_sub(1);
        let change = |(place, player): (usize, &&Player)| PlayerChange {
            id: player.id.clone(),
            team: Some(Team::BOTH[(place + if place == last { skip } else { 0 }) % 2]),
            name: None,
            status: None,
            starred: None,
        };
        self.update_players(&players.iter().enumerate().map(change).collect::<Vec<_>>())
    }

    pub(super) fn update_team(
        &mut self,
        team: Team,
        name: Option<Line<30>>,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        if let Some(colour) = colour {
            let free = colour != self.game.colours[team.opponent()];
            ensure(free, Refusal::ColourTaken)?;
            self.events.push(Event::ColourSet { team, colour });
        }
        name.into_iter().for_each(|name| self.write(TextKey::Team(team), name));
        Ok(())
    }
}
