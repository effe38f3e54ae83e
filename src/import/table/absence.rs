//! Finds the columns that seem to say who is not coming or who is an adult, and lets the leader decide whether they do.

use std::collections::BTreeMap;

use super::heading_rows::Table;
use super::names::NameColumns;
use crate::import::Reason;
use crate::import::question::{Choice, Interview, MOST_CHOICES, Subject, Topic};
use crate::import::text::{Sense::*, Words, status};

/// Young leaders of up to this age often play along.
const OLDEST_PLAYER: u8 = 20;

/// The cells of one column that would leave their rows out.
#[derive(Debug)]
pub struct Marks {
    pub column: usize,
    pub cells: BTreeMap<String, Reason>,
    /// The heading and the cells can hardly mean anything else.
    are_plain: bool,
}

/// The columns to follow on this topic. With columns that the leader chose by hand, none is unless they say so.
pub fn choose(topic: Topic, table: &Table, names: &[NameColumns], interview: &mut Interview) -> Vec<Marks> {
    let used: Vec<usize> = names.iter().flat_map(NameColumns::all).collect();
    let others = (0..table.columns.len()).filter(|column| !used.contains(column));
    let mut found: Vec<Marks> = others.filter_map(|column| marks_in(table, column, topic)).take(MOST_CHOICES).collect();
    let plain = found.iter().filter(|marks| marks.are_plain).count();
    found.retain(|marks| plain == 0 || marks.are_plain);
    if found.is_empty() {
        return found;
    }
    let choice_of = |Marks { column, cells, .. }: &Marks| {
        let rows = table.rows.iter().filter(|row| cells.contains_key(row.cell(*column)));
        let subject = Subject::Marked(cells.keys().cloned().collect(), Box::new(table.headings.subject(*column)));
        Choice::new(subject, rows.flat_map(|row| names.iter().flat_map(|columns| columns.names_in(row))))
    };
    let mut choices = Choice::with_all(found.iter().map(choice_of).collect());
    choices.insert(0, Choice::new(Subject::Nobody, []));
    let (by_hand, all) = (interview.said.columns.is_some(), found.len() + 1);
    let taken = interview.ask(topic, choices, usize::from(plain == 1 && !by_hand), plain == 1 || by_hand);
    (1..).zip(found).filter(|(place, _)| taken == *place || taken == all).map(|(_, marks)| marks).collect()
}

fn marks_in(table: &Table, column: usize, topic: Topic) -> Option<Marks> {
    let (heading, cells) = (Words::without_remarks(table.headings.text(column)), &table.columns[column]);
    let has_replies = heading.any(&[Coming]) || cells.mostly(|cell| reply_in(cell).is_some());
    let (mut marks, mut count) = (Marks { column, cells: BTreeMap::new(), are_plain: true }, 0);
    for cell in &cells.0 {
        let judged = judge(&heading, cell, reply_in(cell).filter(|_| has_replies));
        if let Some((reason, is_plain)) = judged.filter(|(why, _)| (*why == Reason::Adult) == (topic == Topic::Adults))
        {
            marks.cells.insert((*cell).into(), reason);
            marks.are_plain &= is_plain;
            count += 1;
        }
    }
    // A column that would leave everybody out is about something else.
    (1..table.rows.len()).contains(&count).then_some(marks)
}

/// True for "Yes please" or 1, and false for "No, sorry" or 0.
fn reply_in(cell: &str) -> Option<bool> {
    let first = Words::of(cell).0.into_iter().next().filter(|_| cell.len() == 1 || !cell.contains(char::is_numeric))?;
    first.means(&[Yes, No]).then(|| first.means(&[Yes]))
}

/// Why a cell would leave its row out, and whether that is plain.
fn judge(heading: &Words, cell: &str, reply: Option<bool>) -> Option<(Reason, bool)> {
    let words = Words::of(cell);
    let is_about_child = !heading.any(&[Parent, Staff]);
    if let Some(reason) = status(&words) {
        // "Waiting" alone could be about the payment.
        Some((reason, is_about_child && !cell.eq_ignore_ascii_case("waiting")))
    } else if let Some(reason) = status(heading) {
        (reply?).then_some((reason, true))
    } else if reply.is_some() && (heading.only(&[Staff]) || heading.only(&[Child, Person])) {
        (reply == Some(!is_about_child)).then_some((Reason::Adult, false))
    } else if reply == Some(false) && (heading.any(&[Coming]) || !heading.any(&[Detail, Age, Year, Group, Team])) {
        Some((Reason::DroppedOut, heading.any(&[Coming]) && heading.only(&[Coming, Child, You, Title, TitleOrName])))
    } else if heading.any(&[Age]) {
        (words.0.first()?.text.parse::<u8>().ok()? > OLDEST_PLAYER).then_some((Reason::Adult, false))
    } else {
        let is_plain =
            words.only(&[Staff, Person]) && heading.are_all_known() && is_about_child && !heading.any(&[Coming]);
        (words.0.len() < 4 && words.any(&[Staff]) && !words.any(&[Child])).then_some((Reason::Adult, is_plain))
    }
}
