//! Commands about the teams: how many there are, what they are called, and who is on which.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Decider;
use super::people::join_smallest;
use crate::catalogue::colour_name;
use crate::game::command::PlayerChange;
use crate::game::event::Event;
use crate::game::parts::{Mode, Player, RosterEvent::*, Status, TextKey};
use crate::game::play::Phase;
use crate::game::state::Game;
use crate::rules::{ByTeam, Colour, Line, Refusal, Team, Teams, ensure};

fn moved((player, team): (&Player, Team)) -> PlayerChange {
    PlayerChange { team: Some(team), ..PlayerChange::of(&player.id) }
}

/// The colours once a game has these teams. A new team takes its own, unless another wears that or is named after it.
pub(super) fn colours_for(game: &Game, teams: Teams) -> ByTeam<Colour> {
    let staying = || game.teams().iter().filter(|team| teams.contains(*team));
    let is_a_name = |colour: &Colour| {
        staying().any(|team| game.team_name(team).to_lowercase() == colour_name(game.text(), *colour).to_lowercase())
    };
    let mut worn: Vec<Colour> = staying().map(|team| game.roster.colours[team]).collect();
    teams.by_team(|team| {
        if game.teams().contains(team) {
            return game.roster.colours[team];
        }
        let free = [team.own_colour()].into_iter().chain(Colour::ALL).filter(|colour| !worn.contains(colour));
        let colour = free.min_by_key(is_a_name).expect("there are as many colours as teams");
        worn.push(colour);
        colour
    })
}

/// The team that each player is on once a game has these teams. Those whose team goes are shared out.
pub(super) fn shared_out<'a>(
    players: impl Iterator<Item = &'a Player> + Clone,
    teams: Teams,
) -> Vec<(&'a Player, Team)> {
    let playing = players.clone().filter(|player| player.status == Status::Playing);
    let mut sizes = teams.by_team(|team| playing.clone().filter(|player| player.team == team).count());
    let team_of = |player: &Player| match player.status {
        _ if teams.contains(player.team) => player.team,
        Status::Playing => join_smallest(&mut sizes),
        Status::SittingOut | Status::Captain | Status::GoneHome | Status::Removed => sizes.least(),
    };
    players.clone().zip(players.map(team_of)).collect()
}

impl<'a> Decider<'a> {
    pub(super) fn set_teams(&mut self, teams: Teams) -> Result<(), Refusal> {
        let game = self.game;
        ensure(game.play.number() == 1 && game.phase() == Phase::Setup, Refusal::TeamsFixed)?;
        ensure(teams == Teams::TWO || game.mode() == Mode::Field, Refusal::NeedsTwoTeams)?;
        game.rules().check_teams(teams)?;
        let colours = colours_for(game, teams);
        self.events.push(Event::TeamsSet { teams });
        for team in teams.iter().filter(|team| !game.teams().contains(*team)) {
            self.events.push(Event::Roster(ColourSet { team, colour: colours[team] }));
            // A team that comes back has its old name again, unless another has taken that since.
            let name = game.typed_text(TextKey::Team(team)).map(str::to_lowercase);
            if game.teams().iter().any(|other| Some(game.team_name(other).to_lowercase()) == name) {
                self.write(TextKey::Team(team), colour_name(game.text(), colours[team]));
            }
        }
        let moves =
            shared_out(game.roster.ever_on_the_list(), teams).into_iter().filter(|(player, team)| player.team != *team);
        self.update_players(&moves.map(moved).collect::<Vec<_>>())
    }

    /// Deals the players out, the starred ones first, and splits the captains. The command's id is the seed of the shuffle.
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
        // Each goes to the smallest team, and of those to the one with the fewest stars.
        let mut sizes_and_stars = self.game.teams().by_team(|_| (0, 0));
        let dealt = players.into_iter().map(|player| {
            let team = sizes_and_stars.least();
            sizes_and_stars[team].0 += 1;
            sizes_and_stars[team].1 += usize::from(player.starred);
            (player, team)
        });
        let changes: Vec<_> = dealt.chain(self.captains_to_move()).map(moved).collect();
        self.update_players(&changes)
    }

    /// No more than it takes to split them evenly, since a captain may already have scanned their team's code.
    fn captains_to_move(&self) -> Vec<(&'a Player, Team)> {
        let (roster, teams) = (&self.game.roster, self.game.teams());
        let is_captain = |player: &&Player| player.status == Status::Captain;
        let mut captains: ByTeam<Vec<&Player>> =
            teams.by_team(|team| roster.listed().filter(is_captain).filter(|player| player.team == team).collect());
        let mut moves = Vec::new();
        loop {
            let sizes = captains.map(Vec::len);
            let fewest = sizes.least();
            let most = teams.iter().find(|team| sizes.is_first(*team) && sizes[*team] > sizes[fewest] + 1);
            let Some(captain) = most.and_then(|team| captains[team].pop()) else { return moves };
            captains[fewest].push(captain);
            moves.push((captain, fewest));
        }
    }

    pub(super) fn update_team(
        &mut self,
        team: Team,
        name: Option<Line<30>>,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        let teams = self.game.teams();
        let others = || teams.other_than(team);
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
        if let Some(name) = name {
            self.write(TextKey::Team(team), name);
        }
        Ok(())
    }
}
