//! Commands that add and change players.

use std::collections::HashSet;

use super::Decider;
use super::limits::MOST_EVER_LISTED;
use crate::field::Claim;
use crate::game::command::{NewPlayer, PlayerChange};
use crate::game::event::Event;
use crate::game::parts::{RosterEvent::*, Status, TextKey};
use crate::game::play::RoundEvent::*;
use crate::rules::{ByTeam, MOST_PLAYERS, PlayerId, Refusal, Team, ensure};

impl Decider<'_> {
    pub(super) fn add_players(&mut self, players: &[NewPlayer]) -> Result<(), Refusal> {
        self.is_not_withdrawn()?;
        let roster = &self.game.roster;
        let room = roster.listed().count() + players.len() <= MOST_PLAYERS;
        ensure(room, Refusal::TooManyPlayers { most: MOST_PLAYERS })?;
        ensure(roster.ever_on_the_list().len() + players.len() <= MOST_EVER_LISTED, Refusal::GameFull)?;
        let mut sizes = roster.sizes();
        players.iter().filter_map(|player| player.team).for_each(|team| sizes[team] += 1);
        let mut ids = HashSet::new();
        for NewPlayer { id, name, team, starred } in players {
            let is_new = roster.get(id).is_none() && ids.insert(id);
            ensure(is_new, Refusal::DuplicatePlayer)?;
            let team = team.unwrap_or_else(|| join_smallest(&mut sizes));
            self.events.push(Event::Roster(PlayerSet {
                player: id.clone(),
                team,
                status: Status::Playing,
                starred: *starred,
            }));
            self.write(TextKey::Player(id), name.clone());
        }
        Ok(())
    }

    pub(super) fn update_players(&mut self, changes: &[PlayerChange]) -> Result<(), Refusal> {
        let game = self.game;
        self.check_room_for(changes)?;
        let mut leaving = Vec::new();
        for change in changes {
            let player = game.roster.known(&change.id)?;
            let (team, status) = (change.team.unwrap_or(player.team), change.status.unwrap_or(player.status));
            if team != player.team || (status != player.status && status != Status::Playing) {
                leaving.push(player.id.clone());
            }
            let starred = change.starred.unwrap_or(player.starred);
            self.events.push(Event::Roster(PlayerSet { player: player.id.clone(), team, status, starred }));
            if let Some(name) = &change.name {
                self.write(TextKey::Player(&player.id), name.clone());
            }
        }
        // Filed even for empty hands, since the deal may still be waiting in the captain's phone.
        if let Some(round) = game.round().filter(|round| !leaving.is_empty() && round.confirmed.is_none()) {
            let report = self.report_of(Claim::HandBack { players: leaving }, self.now);
            self.record(round.number, Reported { report });
        }
        Ok(())
    }

    /// Removed players who are put back need room, as new ones do. A player's last change is the one that holds.
    fn check_room_for(&self, changes: &[PlayerChange]) -> Result<(), Refusal> {
        let (roster, full) = (&self.game.roster, Refusal::TooManyPlayers { most: MOST_PLAYERS });
        ensure(changes.len() <= MOST_EVER_LISTED, full.clone())?;
        let mut listed: HashSet<&PlayerId> = roster.listed().map(|player| &player.id).collect();
        let most = MOST_PLAYERS.max(listed.len());
        for PlayerChange { id, status, .. } in changes {
            match status.unwrap_or(roster.known(id)?.status) {
                Status::Removed => listed.remove(id),
                _ => listed.insert(id),
            };
        }
        ensure(listed.len() <= most, full)
    }
}

/// The team that one more player joins, who is then counted in `sizes`.
pub(super) fn join_smallest(sizes: &mut ByTeam<usize>) -> Team {
    let smallest = sizes.least();
    sizes[smallest] += 1;
    smallest
}
