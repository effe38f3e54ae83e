//! The lines on a printed card that say who it beats, where its number does not.
//!
//! Two cards held side by side settle their duel: one of them speaks of the other, or their numbers decide. A card with
//! too much to say sends its holder to the who-beats-whom page.

use std::cmp::Ordering;

use super::explain::Fate;
use crate::catalogue::{Catalogue, t};
use crate::rules::{Card, DuelTable, Tie};

const MOST_LINES: usize = 2;
const MOST_NAMED: usize = 6;

/// One line of a printed card, such as "Beats:" with "Scout" and "Bomb".
pub struct Matchup {
    pub heading: String,
    pub cards: Vec<String>,
}

/// How a duel with another card goes. One whose result depends on who tags is two of these.
#[derive(Clone, Copy)]
struct Meeting<'a> {
    other: &'a Card,
    fate: Fate,
    /// Whether the holder is the one who tags, where that matters.
    tagging: Option<bool>,
}

enum Line<'a> {
    These(Fate, Vec<Meeting<'a>>),
    /// It loses to those, unless another line says otherwise.
    BeatsAllBut(Vec<Meeting<'a>>),
    EveryOther(Fate),
}

/// In the order of `Fate`. `None` if they are too many for a card.
pub fn matchups(text: &Catalogue, duels: &DuelTable, card: &Card, on_floor: bool) -> Option<Vec<Matchup>> {
    let name = |meeting: &Meeting| match meeting.tagging {
        Some(true) => t!(text, "card-if-you-tag", card = meeting.other, on_floor = on_floor),
        Some(false) => t!(text, "card-if-it-tags", card = meeting.other, on_floor = on_floor),
        None => meeting.other.name.clone(),
    };
    let names = |meetings: &[Meeting]| meetings.iter().map(name).collect();
    let how_many = |fate| meetings(duels, card).filter(|meeting| meeting.fate == fate).count();
    let word = |line: &Line| match line {
        Line::These(fate, meetings) if meetings.len() < how_many(*fate) => {
            Matchup { heading: heading_of_some(text, *fate), cards: names(meetings) }
        }
        Line::These(fate, meetings) => Matchup { heading: heading(text, *fate), cards: names(meetings) },
        Line::BeatsAllBut(meetings) => Matchup { heading: text.get("card-beats-all-except"), cards: names(meetings) },
        Line::EveryOther(fate) => Matchup { heading: heading(text, *fate), cards: vec![text.get("card-every-other")] },
    };
    Some(lines(duels, card)?.iter().map(word).collect())
}

fn heading(text: &Catalogue, fate: Fate) -> String {
    match fate {
        Fate::Beats => text.get("card-beats"),
        Fate::LosesTo => text.get("card-loses-to"),
        Fate::BothLose => text.get("card-both-lose"),
        Fate::WalkAway => text.get("card-walk-away"),
        Fate::AskReferee => text.get("card-ask-referee"),
    }
}

/// For a line that leaves out what the numbers tell, and would otherwise read as the whole rule.
fn heading_of_some(text: &Catalogue, fate: Fate) -> String {
    match fate {
        Fate::Beats => text.get("card-also-beats"),
        Fate::LosesTo => text.get("card-also-loses-to"),
        Fate::BothLose | Fate::WalkAway | Fate::AskReferee => heading(text, fate),
    }
}

fn lines<'a>(duels: &DuelTable<'a>, card: &Card) -> Option<Vec<Line<'a>>> {
    let is_plain_tie = |meeting: &Meeting| meeting.other.id == card.id && meeting.fate == tie(duels);
    let meetings = meetings(duels, card).filter(|meeting| !is_plain_tie(meeting)).collect();
    let lines = match duels.number_on(card) {
        Some(_) => with_a_number(duels, card, meetings),
        None => without_a_number(meetings),
    };
    fits(&lines).then_some(lines)
}

fn fits(lines: &[Line]) -> bool {
    let named = |line: &Line| match line {
        Line::These(_, meetings) | Line::BeatsAllBut(meetings) => meetings.len(),
        Line::EveryOther(_) => 0,
    };
    lines.len() <= MOST_LINES && lines.iter().map(named).sum::<usize>() <= MOST_NAMED
}

fn tie(duels: &DuelTable) -> Fate {
    match duels.rules.tie {
        Tie::BothLose => Fate::BothLose,
        Tie::WalkAway => Fate::WalkAway,
        Tie::RefereeDecides => Fate::AskReferee,
    }
}

fn meetings<'a>(duels: &DuelTable<'a>, card: &Card) -> impl Iterator<Item = Meeting<'a>> {
    duels.rules.in_deck().flat_map(move |other| {
        let meeting = |fate, tagging| Meeting { other, fate, tagging };
        match (Fate::of(duels.duel(card, other), true), Fate::of(duels.duel(other, card), false)) {
            (Some(tagging), Some(tagged)) if tagging != tagged => {
                vec![meeting(tagging, Some(true)), meeting(tagged, Some(false))]
            }
            (Some(fate), _) | (_, Some(fate)) => vec![meeting(fate, None)],
            (None, None) => Vec::new(),
        }
    })
}

fn line_of<'a>(fate: Fate, meetings: &[Meeting<'a>]) -> Option<Line<'a>> {
    let these: Vec<_> = meetings.iter().filter(|meeting| meeting.fate == fate).copied().collect();
    (!these.is_empty()).then_some(Line::These(fate, these))
}

/// What the two numbers would not tell its holder.
fn with_a_number<'a>(duels: &DuelTable, card: &Card, mut meetings: Vec<Meeting<'a>>) -> Vec<Line<'a>> {
    let has_number = |meeting: &Meeting| duels.number_on(meeting.other).is_some();
    let goes_without_saying = |meeting: &Meeting| match (has_number(meeting), meeting.fate) {
        (true, fate) => match card.strength.cmp(&meeting.other.strength) {
            Ordering::Greater => fate == Fate::Beats,
            Ordering::Less => fate == Fate::LosesTo,
            Ordering::Equal => fate == tie(duels),
        },
        // Or every card would say that it beats the Flag, and loses to each surprise card.
        (false, Fate::Beats) => meeting.other.capture.is_some(),
        (false, Fate::LosesTo) => meeting.other.unlock.is_some(),
        (false, _) => false,
    };
    meetings.retain(|meeting| !goes_without_saying(meeting));
    let mut lines: Vec<_> = Fate::ALL.into_iter().filter_map(|fate| line_of(fate, &meetings)).collect();
    // A card without a number tells all of its duels, so a line that names only such cards can make room.
    let is_told_elsewhere = |line: &Line| matches!(line, Line::These(_, these) if !these.iter().any(has_number));
    while !fits(&lines)
        && let Some(place) = lines.iter().position(is_told_elsewhere)
    {
        lines.remove(place);
    }
    lines
}

/// Every duel, with the commonest result left to stand for the rest.
fn without_a_number(mut meetings: Vec<Meeting<'_>>) -> Vec<Line<'_>> {
    let count = |fate: &Fate| meetings.iter().filter(|meeting| meeting.fate == *fate).count();
    let Some(usual) = Fate::ALL.into_iter().filter(|fate| count(fate) > 0).max_by_key(count) else { return Vec::new() };
    meetings.retain(|meeting| meeting.fate != usual);
    let line = |fate| match fate {
        Fate::Beats if fate == usual && !meetings.is_empty() => Some(Line::BeatsAllBut(meetings.clone())),
        Fate::LosesTo if usual == Fate::Beats => None,
        _ if fate == usual => Some(Line::EveryOther(fate)),
        _ => line_of(fate, &meetings),
    };
    Fate::ALL.into_iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests;
