//! What the leader should check in a draft.

use std::collections::{BTreeMap, HashMap};

use super::entries::Entry;
use crate::import::text::{Words, is_proper_name, name_in, without_contacts};
use crate::import::{Doubt, Mention, Reason, Warning};

/// There is one for each kind of doubt, with all the rows that it is about.
pub fn of(entries: &[Entry]) -> impl Iterator<Item = Warning> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for player in entries.iter().filter(|entry| entry.left_out.is_none()) {
        *counts.entry(player.text.to_lowercase()).or_default() += 1;
    }
    let mut found: BTreeMap<Doubt, Vec<Mention>> = BTreeMap::new();
    for Entry { row, text, left_out, team, side, group, remarked, .. } in entries {
        let mut note = |applies: bool, doubt: Doubt, text: &str| {
            if applies {
                found.entry(doubt).or_default().push(Mention { row: row.number, text: without_contacts(text) });
            }
        };
        if let Some(reason) = *left_out {
            let reads_as_name = is_proper_name(text) && name_in(text) == *text && !Words::of(text).are_all_known();
            let is_harmless = [Reason::Heading, Reason::EmptyPlace].contains(&reason);
            note(if reason == Reason::Note { reads_as_name } else { !is_harmless }, Doubt::LeftOut(reason), text);
        } else {
            note(side.is_none() && team != group && team.contains(char::is_alphanumeric), Doubt::UnknownTeam, team);
            note(has_lost_letters(text), Doubt::LostLetters, text);
            note(text.contains([',', ';', '&']), Doubt::KeptAsTyped, text);
            note(!remarked.is_empty(), Doubt::Remark, remarked);
            note(counts[&text.to_lowercase()] > 1, Doubt::Namesake, text);
        }
    }
    found.into_iter().map(|(doubt, rows)| Warning::Rows(doubt, rows))
}

/// A letter that an encoding lacks is saved as "?" or U+FFFD, and UTF-8 that was read as Windows-1252 has "Ã©" for "é".
fn has_lost_letters(name: &str) -> bool {
    name.contains(['\u{fffd}', '?']) || (name.contains('Ã') && name.chars().any(char::is_lowercase))
}
