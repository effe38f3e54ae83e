//! Commands about the roster and the teams.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Decider;
use super::limits::MOST_EVER_LISTED;
use crate::catalogue::colour_name;
use crate::field::Claim;
use crate::game::command::{NewPlayer, PlayerChange};
use crate::game::event::Event;
use crate::game::parts::{Player, RosterEvent::*, Status, TextKey};
use crate::game::play::{Phase, RoundEvent::*};
use crate::rules::{Colour, Line, MOST_PLAYERS, PlayerId, Refusal, Team, ensure};

impl<'a> Decider<'a> {
    pub(super) fn add_players(&mut self, players: &[NewPlayer]) -> Result<(), Refusal> {
        self.is_not_withdrawn()?;
        let roster = &self.game.roster;
        let room = roster.listed().count() + players.len() <= MOST_PLAYERS;
        ensure(room, Refusal::TooManyPlayers { most: MOST_PLAYERS })?;
        ensure(roster.ever_listed() + players.len() <= MOST_EVER_LISTED, Refusal::GameFull)?;
        let mut sizes = roster.sizes();
        players.iter().filter_map(|player| player.team).for_each(|team| sizes[team] += 1);
        let mut ids = HashSet::new();
        for NewPlayer { id, name, team, starred } in players {
            let is_new = roster.get(id).is_none() && ids.insert(id);
            ensure(is_new, Refusal::DuplicatePlayer)?;
            let team = team.unwrap_or_else(|| {
                let smaller = self.game.teams().iter().min_by_key(|team| sizes[*team]).expect("a game has teams");
                sizes[smaller] += 1;
                smaller
            });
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
            change.name.iter().for_each(|name| self.write(TextKey::Player(&player.id), name.clone()));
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

    /// Deals the players out in turn, the starred ones first, and splits the captains.
    /// The command's id is the seed of the shuffle.
    pub(super) fn even_teams(&mut self) -> Result<(), Refusal> {
        self.is_not_withdrawn()?;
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
        let teams: Vec<Team> = self.game.teams().iter().collect();
        let last = players.len().saturating_sub(1);
        let dealt = players.iter().enumerate();
        let dealt =
            dealt.map(|(place, player)| (*player, teams[(place + if place == last { skip } else { 0 }) % teams.len()]));
        let change =
            |(player, team): (&Player, Team)| PlayerChange { team: Some(team), ..PlayerChange::of(&player.id) };
        self.update_players(&dealt.chain(self.captains_to_move()).map(change).collect::<Vec<_>>())
    }

    /// No more than it takes to split them evenly, since a captain may already have scanned their team's code.
    fn captains_to_move(&self) -> Vec<(&'a Player, Team)> {
        let captains = self.game.teams().by_team(|team| {
            let listed = self.game.roster.listed();
            listed.filter(|player| player.status == Status::Captain && player.team == team).collect::<Vec<_>>()
        });
        let spare = |team: Team| {
            let surplus = captains[team].len().saturating_sub(captains[team.opponent()].len()) / 2;
            captains[team].iter().rev().take(surplus).map(move |captain| (*captain, team.opponent()))
        };
        self.game.teams().iter().flat_map(spare).collect()
    }

    pub(super) fn update_team(
        &mut self,
        team: Team,
        name: Option<Line<30>>,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        let teams = self.game.teams();
        let others = || teams.iter().filter(|other| *other != team);
        if let Some(colour) = colour {
            let free = others().all(|other| colour != self.game.roster.colours[other]);
            ensure(free, Refusal::ColourTaken)?;
            self.events.push(Event::Roster(ColourSet { team, colour }));
        }
        let (game, name) = (self.game, name.map(String::from));
        let typed = name.as_deref().or(game.typed_text(TextKey::Team(team))).map(str::to_owned);
        let by_colour = || colour_name(game.text(), colour.unwrap_or(game.roster.colours[team]));
        let called = typed.unwrap_or_else(by_colour).to_lowercase();
        // Teams that came to share a name in an earlier release can still change their colours.
        let is_taken = called != game.team_name(team).to_lowercase()
            && others().any(|other| called == game.team_name(other).to_lowercase());
        ensure(!is_taken, Refusal::TeamNameTaken)?;
        name.into_iter().for_each(|name| self.write(TextKey::Team(team), name));
        Ok(())
    }
}
