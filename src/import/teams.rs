//! Works out each player's team, or their troop, from what the file calls it.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::columns::Layout;
use super::entries::Entry;
use super::label::{label_key, team};
use super::{Known, Mention, Warning};
use crate::rules::Team;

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
        (1..players.len())
            .filter(|&place| place != second)
            .for_each(|place| players[place].team = players[place - 1].team);
    }
}

/// A team for each player, and the groups among them.
pub fn teams_of(players: &[Entry], known: &Known, warnings: &mut Vec<Warning>) -> (Vec<Option<Team>>, Vec<Group>) {
    let mut teams: Vec<Option<Team>> = players.iter().map(|player| team(player.team, known)).collect();
    let mut labelled = groups(players.iter().map(|player| player.team));
    let troops = groups(players.iter().map(|player| player.group));
    let none_is_ours = teams.iter().all(Option::is_none);
    if none_is_ours && labelled.len() > 2 {
        return (teams, labelled);
    }
    if none_is_ours && labelled.len() == 2 {
        // The file's own two teams go to red and blue in alphabetical order, except that "R" is always red.
        labelled.sort_by_key(|group| (!group.name.eq_ignore_ascii_case("r"), group.name.to_lowercase()));
        for (group, team) in labelled.iter().zip(known.teams.teams().iter()) {
            group.players.iter().for_each(|&place| teams[place] = Some(team));
        }
        warnings.push(Warning::GuessedTeams {
            labels: known.teams.teams().by_team(|team| labelled[team as usize].name.clone()),
            teams: known
                .teams
                .teams()
                .by_team(|team| known.teams[team].first().map_or(team.id(), String::as_str).into()),
        });
        return (teams, labelled);
    }
    let is_unknown = |(player, team): &(&Entry, &Option<Team>)| {
        team.is_none() && player.team.contains(char::is_alphanumeric) && !player.team.ends_with(':')
    };
    let unknown = players.iter().zip(&teams).filter(is_unknown);
    let unknown: Vec<Mention> =
        unknown.map(|(player, _)| Mention { row: player.row.number, text: player.team.into() }).collect();
    warnings.extend((!unknown.is_empty()).then_some(Warning::UnknownTeams(unknown)));
    (teams, if troops.len() > 1 { troops } else { Vec::new() })
}

/// In the order that they first appear in.
fn groups<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<Group> {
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
