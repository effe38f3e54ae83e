//! Chooses among the places in a table that could hold the children's names, and asks unless the headings leave no doubt.

use super::heading_rows::Table;
use super::names::NameColumns;
use crate::import::question::{Choice, Interview, MOST_CHOICES, Subject, Topic};
use crate::import::text::{Heading, Holds, Whose, is_full_name};

/// A source of names, with those that go on with its list: siblings, or the other team's column.
struct List {
    sources: Vec<NameColumns>,
    heading: Heading,
    names: Vec<String>,
    has_full_names: bool,
}

pub fn choose(table: &Table, sources: Vec<NameColumns>, interview: &mut Interview) -> Vec<NameColumns> {
    let mut lists = lists(table, sources);
    let could_play = |list: &List| list.heading.whose > Whose::Adults;
    let fullest = lists.iter().filter(|list| could_play(list)).map(|list| list.names.len()).max().unwrap_or(0);
    // Whatever its heading, a list that few filled in comes after one that most did.
    let rank = |list: &List| {
        let Heading { holds, whose, is_clear, .. } = list.heading;
        let is_full = could_play(list) && 2 * list.names.len() >= fullest;
        let is_paired = !list.sources[0].last.is_empty();
        (is_full, holds != Holds::Details, whose, is_clear, list.heading.has_names(), list.has_full_names, is_paired)
    };
    let Some(best) = (0..lists.len()).rev().max_by_key(|&place| rank(&lists[place])) else { return Vec::new() };
    if table.columns.len() == 1 && table.headings.texts.is_empty() {
        return lists.remove(0).sources;
    }
    let is_sure = could_play(&lists[best])
        && (0..lists.len()).all(|place| place == best || !contests(&lists[place], &lists[best]));
    let choices = Choice::with_all(lists.iter().map(|list| choice_of(table, &list.sources)).collect());
    let taken = interview.ask(Topic::Column, choices, best, is_sure);
    if taken < lists.len() {
        lists = vec![lists.swap_remove(taken)];
    }
    lists.into_iter().flat_map(|list| list.sources).collect()
}

fn lists(table: &Table, sources: Vec<NameColumns>) -> Vec<List> {
    let is_team_list = |source: &NameColumns| !table.headings.team(source.column()).is_empty();
    let mut lists: Vec<List> = Vec::new();
    for source in sources {
        let mut heading = table.headings.meaning(source.column());
        if is_team_list(&source) && heading.whose == Whose::Unsaid {
            heading = Heading { holds: Holds::WholeNames, whose: Whose::Children, is_clear: true, ..heading };
        }
        let goes_on = |list: &&mut List| {
            // "Name, Sibling's name". But in "Name, Child 1, Child 2" the nearer list is found first.
            let is_sibling =
                heading.is_further && heading.whose == Whose::Children && list.heading.whose > Whose::Vague;
            let is_numbered = heading.whose == list.heading.whose && (heading.is_further || list.heading.is_further);
            let are_headed = heading.has_names() && list.heading.has_names() && list.sources[0].first != source.first;
            are_headed && (is_sibling || is_numbered) || is_team_list(&source) && is_team_list(&list.sources[0])
        };
        let filled = table.rows.iter().filter(|row| !row.cell(source.column()).is_empty());
        let names: Vec<String> = filled.flat_map(|row| source.names_in(row)).collect();
        if let Some(list) = lists.iter_mut().rev().find(goes_on) {
            list.sources.push(source);
            list.names.extend(names);
        } else if lists.len() < MOST_CHOICES {
            let has_full_names = !source.last.is_empty() || table.columns[source.column()].mostly(is_full_name);
            lists.push(List { sources: vec![source], heading, names, has_full_names });
        }
    }
    lists
}

/// Whether `rival` is near enough to `best` for the leader to be asked.
fn contests(rival: &List, best: &List) -> bool {
    let is_clear = best.heading.has_names() && best.heading.is_clear && best.heading.whose == Whose::Children;
    // Where many rows name no child, perhaps those children signed themselves up.
    let is_beaten = is_clear
        && 3 * best.names.len() >= 2 * rival.names.len()
        && (rival.heading.whose < Whose::Children || rival.heading.holds == Holds::Details);
    let is_adults = rival.heading.whose == Whose::Adults && best.heading.has_names();
    let is_part_of = |(part, whole): (&String, &String)| whole == part || whole.split(' ').any(|word| word == part);
    let adds_nothing = rival.names.len() == best.names.len() && rival.names.iter().zip(&best.names).all(is_part_of);
    let is_stray = !rival.heading.has_names() && !rival.has_full_names && 2 * rival.names.len() < best.names.len();
    !(is_beaten || is_adults || is_stray || adds_nothing)
}

pub fn choice_of(table: &Table, sources: &[NameColumns]) -> Choice {
    let columns = sources.iter().flat_map(NameColumns::all).map(|column| table.headings.subject(column));
    let names = table.rows.iter().flat_map(|row| sources[0].names_in(row));
    Choice::new(Subject::Columns(columns.collect()), names)
}
