//! Works out each player's team from what the file calls it.

use super::layout::Layout;
use super::names::Found;
use super::vocabulary::{same_label, team};
use super::{Known, Use, Warning};
use crate::rules::{ByTeam, Team};

/// A merged cell names a team only beside its first player. If just two players have a label and they look like that,
/// those below them get the same.
pub fn fill_merged_cells(found: &mut [Found], layout: &Layout) {
    let labelled: Vec<usize> = (0..found.len()).filter(|&place| !found[place].label.is_empty()).collect();
    if let [0, second] = labelled[..]
        && layout.columns.contains(&Use::Team)
        && (2..found.len() - 1).contains(&second)
        && !same_label(found[0].label, found[second].label)
    {
        (1..found.len()).filter(|&place| place != second).for_each(|place| found[place].label = found[place - 1].label);
    }
}

/// A team for each player, in their order.
pub fn teams_of(found: &[Found], known: &Known, warnings: &mut Vec<Warning>) -> Vec<Option<Team>> {
    let other_names = other_team_names(found, known);
    if let Some(labels) = &other_names {
        let labels = ByTeam::from_fn(|team| labels[team].trim_end_matches(':').into());
        let teams = ByTeam::from_fn(|team| known.teams[team].first().map_or(team.id(), String::as_str).into());
        warnings.push(Warning::GuessedTeams { labels, teams });
    }
    let team_of = |Found { row, name, label }: &Found| {
        let team = match &other_names {
            Some(labels) => Team::BOTH.into_iter().find(|&team| same_label(labels[team], label)),
            None => team(label, known),
        };
        if team.is_none() && label.chars().any(char::is_alphanumeric) {
            warnings.push(Warning::UnknownTeam { row: *row, label: label.to_string(), name: name.clone() });
        }
        team
    };
    found.iter().map(team_of).collect()
}

/// The file's own names for the teams, if it has exactly two and neither is known. They go to red and blue in
/// alphabetical order, except that "R" is always red.
fn other_team_names<'a>(found: &[Found<'a>], known: &Known) -> Option<ByTeam<&'a str>> {
    let mut labels: Vec<&str> = Vec::new();
    for label in found.iter().map(|found| found.label).filter(|label| !label.is_empty()) {
        if labels.len() > 2 || team(label, known).is_some() {
            return None;
        }
        if !labels.iter().any(|other| same_label(other, label)) {
            labels.push(label);
        }
    }
    labels.sort_by_key(|label| (!label.eq_ignore_ascii_case("r"), label.to_lowercase()));
    let [red, blue] = labels[..] else { return None };
    Some(ByTeam { red, blue })
}
