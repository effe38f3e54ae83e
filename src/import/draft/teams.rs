//! Works out each player's team, or their troop, from what the file calls it.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::entries::Entry;
use crate::import::table::columns::Layout;
use crate::import::text::{label_key, team};
use crate::import::{Known, Warning};
use crate::rules::{Team, Teams};

/// Players who belong together, and whom the leader may put on one side.
#[derive(Debug, Serialize, ToSchema)]
pub struct Group {
    pub name: String,
    /// Places in the list of players.
    pub players: Vec<usize>,
}

/// A merged cell names a team only beside its first player. That is told from a column which few filled in by standing
/// before the names, and by cutting the list into two fair halves.
pub fn fill_merged_cells(players: &mut [Entry], layout: &Layout) {
    let labelled: Vec<usize> = (0..players.len()).filter(|&place| !players[place].team.is_empty()).collect();
    if let [0, second] = labelled[..]
        && layout.team.is_some_and(|team| layout.names.iter().all(|names| team < names.column()))
        && second.min(players.len() - second) >= players.len().div_ceil(3).max(2)
        && label_key(players[0].team) != label_key(players[second].team)
    {
        for place in (1..players.len()).filter(|&place| place != second) {
            players[place].team = players[place - 1].team;
            players[place].side = players[place].side.or(players[place - 1].side);
        }
    }
}

/// Gives a side to those whose group has one. `players` includes those who are on the roster already.
pub fn choose_sides(players: &mut [Entry], known: &Known) -> Option<Warning> {
    let teams = known.teams.teams();
    let mut own = groups_of(players.iter().map(|player| player.team));
    // Teams that this game does not have are groups.
    if own.len() > 1 && players.iter().all(|player| team(player.team, known).is_none()) {
        players.iter_mut().for_each(|player| player.group = player.team);
    }
    if own.len() == 2 && teams == Teams::TWO && players.iter().all(|player| player.side.is_none()) {
        // The file's own two teams go to red and blue in alphabetical order, except that "R" is always red.
        own.sort_by_key(|group| (!group.name.eq_ignore_ascii_case("r"), group.name.to_lowercase()));
        for (group, team) in own.iter().zip(teams.iter()) {
            group.players.iter().for_each(|&place| players[place].side = Some(team));
        }
        let name = |team: Team| known.teams[team].first().map_or(team.id(), String::as_str).into();
        let labels = [0, 1].map(|place| own[place].name.clone());
        return Some(Warning::GuessedTeams { labels, teams: [Team::Red, Team::Blue].map(name) });
    }
    // A group's new members join the team that has more than two thirds of those on the roster.
    for Group { players: members, .. } in groups_of(players.iter().map(|player| player.group)) {
        let sides: Vec<Team> =
            members.iter().filter_map(|&place| players[place].left_out.and(players[place].side)).collect();
        let side = teams.iter().find(|team| 3 * sides.iter().filter(|side| *side == team).count() > 2 * sides.len());
        members.into_iter().for_each(|place| players[place].side = players[place].side.or(side));
    }
    None
}

/// In the order that they first appear in.
pub fn groups_of<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<Group> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (player, label) in labels.enumerate().filter(|(_, label)| label.contains(char::is_alphanumeric)) {
        let place = *places.entry(label_key(label)).or_insert_with(|| {
            groups.push(Group { name: label.trim_end_matches(':').into(), players: Vec::new() });
            groups.len() - 1
        });
        groups[place].players.push(player);
    }
    groups
}
