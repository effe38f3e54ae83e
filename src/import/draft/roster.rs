//! Compares a newer sheet with the players that the game has already.

use std::collections::HashMap;

use super::entries::Entry;
use crate::import::text::Words;
use crate::import::{Known, Reason};
use crate::rules::Team;

/// Leaves out those who are on the roster or were taken off it. Each accounts for one row, so a second Sam Jones is new.
pub fn recognise(entries: &mut [Entry], known: &Known) {
    let mut unclaimed: HashMap<Words, Vec<Option<Team>>> = HashMap::new();
    known.players.iter().for_each(|(name, team)| unclaimed.entry(Words::of(name)).or_default().push(*team));
    // Those with a team come last, and so are claimed first.
    unclaimed.values_mut().for_each(|teams| teams.sort_by_key(Option::is_some));
    let mut people: Vec<&mut Entry> =
        entries.iter_mut().filter(|entry| entry.left_out.is_none_or(Reason::is_of_person)).collect();
    people.sort_by_key(|entry| entry.left_out.is_some());
    for entry in people {
        if let Some(team) = unclaimed.get_mut(&Words::of(&entry.text)).and_then(Vec::pop) {
            entry.side = team;
            entry.left_out = Some(if team.is_some() { Reason::OnRoster } else { Reason::Removed });
        }
    }
}
