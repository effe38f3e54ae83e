//! Reads a rulebook that someone wrote, and reports all of its faults at once.

mod section;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;

use toml::Table;

use super::rulebook::{Exception, Unlock};
use super::{Card, CardId, Insignia, Line, Rulebook, plural};
use section::Section;

const MOST_CARDS: usize = 40;
const MOST_COPIES: u32 = 500;
const MOST_EXCEPTIONS: usize = 400;
const MOST_POINTS: i64 = 100_000;

/// Everything wrong with a rulebook, a sentence each.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<String>);

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "The rulebook has {}. {}", plural(self.0.len(), "fault"), self.0.join(" "))
    }
}

impl Rulebook {
    pub const MOST_ROUNDS: u32 = 50;
    pub const MOST_MINUTES: u32 = 600;

    pub fn from_toml(text: &str) -> Result<Rulebook, Faults> {
        // A file that has been through two editors can carry two byte-order marks, or lone carriage returns.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (_, errors) = toml::de::DeTable::parse_recoverable(&text);
        let mut faults: Vec<(usize, String)> = errors.iter().map(|error| syntax_fault(&text, error)).collect();
        // One slip on a line tends to cause several more on it.
        faults.sort_by_key(|(line, _)| *line);
        faults.dedup_by_key(|(line, _)| *line);
        if !faults.is_empty() {
            return Err(Faults(faults.into_iter().map(|(_, fault)| fault).collect()));
        }
        let table = text.parse().map_err(|error| Faults(vec![syntax_fault(&text, &error).1]))?;
        Rulebook::from_table(table)
    }

    pub fn from_table(table: Table) -> Result<Rulebook, Faults> {
        let mut faults = Faults::default();
        let mut top = Section::new(table, "", &mut faults);
        let (cards, duels) = (top.tables("cards", MOST_CARDS), top.tables("duels", MOST_EXCEPTIONS));
        let mut rules = Rulebook {
            name: top.required::<Line<60>>("name").map(String::from).unwrap_or_default(),
            rounds: top.number("rounds", 1..=Self::MOST_ROUNDS).unwrap_or(4),
            round_minutes: top.number("round_minutes", 1..=Self::MOST_MINUTES).unwrap_or(15),
            flag_points: top.number("flag_points", 0..=MOST_POINTS),
            flag_wins: top.optional("flag_wins").unwrap_or(false),
            tie: top.optional("tie").unwrap_or_default(),
            winner: top.optional("winner").unwrap_or_default(),
            dealing: top.optional("dealing").unwrap_or_default(),
            swaps: top.optional("swaps").unwrap_or(true),
            cards: Vec::new(),
            duels: Vec::new(),
        };
        if cards.is_empty() {
            top.fault("there are no cards. Add at least one [[cards]] section");
        }
        if rules.flag_wins && rules.flag_points.is_none() {
            top.fault("`flag_wins` needs a flag. Add `flag_points`, which may be 0");
        }
        top.finish();

        for (index, table) in cards.into_iter().enumerate() {
            let card = read_card(table, index, &rules.cards, &mut faults);
            rules.cards.extend(card);
        }
        let ids: HashSet<&CardId> = rules.cards.iter().map(|card| &card.id).collect();
        let duels = duels.into_iter().enumerate();
        rules.duels = duels.filter_map(|(index, table)| read_exception(table, index, &ids, &mut faults)).collect();
        if faults.0.is_empty() && rules.cards.iter().all(|card| card.count == 0 || card.unlock.is_some()) {
            faults.0.push("The deck has no cards to start a round with. Give one a `count` above 0.".into());
        }
        if faults.0.is_empty() { Ok(rules) } else { Err(faults) }
    }

    /// Within the sizes that the reader allows, whatever else it is.
    pub fn is_within_limits(&self) -> bool {
        let cards_fit =
            (1..=MOST_CARDS).contains(&self.cards.len()) && self.cards.iter().all(|card| card.count <= MOST_COPIES);
        cards_fit && self.duels.len() <= MOST_EXCEPTIONS && self.rounds <= Self::MOST_ROUNDS
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a rulebook holds only what TOML can")
    }
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> (usize, String) {
    let before = error.span().map_or(0, |span| span.start);
    let line = text.bytes().take(before).filter(|&byte| byte == b'\n').count() + 1;
    (line, format!("Line {line}: {}.", error.message().trim_end()))
}

/// A faulty card is still returned if it has an id, so that exceptions which name it are not blamed too.
fn read_card(table: Table, index: usize, earlier: &[Card], faults: &mut Faults) -> Option<Card> {
    let text = |key| table.get(key).and_then(toml::Value::as_str).filter(|text| !text.trim().is_empty());
    let place = match (text("name"), text("id")) {
        (Some(name), Some(id)) => format!("Card {name} ({id})"),
        (Some(label), None) | (None, Some(label)) => format!("Card {label}"),
        (None, None) => format!("Card {}", index + 1),
    };
    let mut section = Section::new(table, &place, faults);
    let id: Option<CardId> = section.required("id");
    let name = section.required::<Line<30>>("name").map(String::from).unwrap_or_default();
    let gender = section.optional("gender");
    let count = section.required_number("count", 0..=MOST_COPIES).unwrap_or(1);
    let points = section.required_number("points", 0..=MOST_POINTS).unwrap_or(0);
    let strength = section.number("strength", -MOST_POINTS..=MOST_POINTS).unwrap_or(points);
    let insignia = section.optional("insignia").unwrap_or(Insignia::LADDER[index % Insignia::LADDER.len()]);
    let required = section.optional("required").unwrap_or(false);
    let capture = section.optional("capture");
    let can_tag = section.optional("can_tag").unwrap_or(true);
    let moves = section.optional("moves").unwrap_or_default();
    let unlock: Option<Table> = section.optional("unlock");
    if earlier.iter().any(|card| Some(&card.id) == id.as_ref()) {
        section.fault("an earlier card has the same `id`. Give each its own");
    } else if !name.is_empty() && earlier.iter().any(|card| card.name == name) {
        section.fault("an earlier card has the same `name`, so players could not tell them apart");
    }
    if required && (count == 0 || unlock.is_some()) {
        section.fault("a `required` card is in play from the start, so it needs a `count` and cannot have `unlock`");
    }
    section.finish();
    let unlock = unlock.map(|table| read_unlock(table, &place, faults));
    Some(Card { id: id?, name, gender, count, points, strength, insignia, required, capture, can_tag, moves, unlock })
}

fn read_unlock(table: Table, card: &str, faults: &mut Faults) -> Unlock {
    let mut section = Section::new(table, &format!("{card}, `unlock`"), faults);
    let rounds: Vec<u32> = section.required("rounds").unwrap_or_default();
    if rounds.iter().any(|round| !(1..=Rulebook::MOST_ROUNDS).contains(round)) {
        section.fault(format!("`rounds` are numbered from 1 to {}", Rulebook::MOST_ROUNDS));
    }
    let last_minutes = section.required_number("last_minutes", 1..=Rulebook::MOST_MINUTES).unwrap_or(1);
    section.finish();
    Unlock { rounds, last_minutes }
}

fn read_exception(table: Table, index: usize, ids: &HashSet<&CardId>, faults: &mut Faults) -> Option<Exception> {
    let mut section = Section::new(table, &format!("Exception {} ([[duels]])", index + 1), faults);
    let card: Option<CardId> = section.required("card");
    let against: Option<Vec<CardId>> = section.optional("against");
    let result = section.required("result");
    let only_when_tagging = section.optional("only_when_tagging").unwrap_or(false);
    for id in card.iter().chain(against.iter().flatten()).filter(|id| !ids.contains(id)) {
        section.fault(format!("no card has the id `{id}`"));
    }
    if against.as_ref().is_some_and(Vec::is_empty) {
        section.fault("`against` names no card. Name some, or leave it out to mean every other card");
    }
    section.finish();
    Some(Exception { card: card?, against, result: result?, only_when_tagging })
}
