//! Decides which column is which: the children's names, their team, their troop, and who is not playing.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::absence::{self, Marks};
use super::heading_rows::Table;
use super::names::NameColumns;
use super::sections::Section;
use super::{rivals, sources};
use crate::import::question::Interview;
use crate::import::text::{Holds, team};
use crate::import::{Known, Topic, Use};

#[derive(Debug, Default)]
pub struct Layout {
    pub uses: Vec<Use>,
    /// One for each child that a row can have.
    pub names: Vec<NameColumns>,
    pub team: Option<usize>,
    pub group: Option<usize>,
    pub marks: Vec<Marks>,
}

/// A layout for each section. Those that are in and have the same headings are judged together, as one table.
pub fn layouts(sections: &[Section], known: &Known, interview: &mut Interview) -> Vec<Rc<Layout>> {
    let mut tables: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (place, section) in sections.iter().enumerate() {
        let apart = (!section.has_list()).then_some(section.sheet.0);
        tables.entry((&section.headings.texts, apart)).or_default().push(place);
    }
    let main = main_section(sections);
    let mut layouts = vec![Rc::default(); sections.len()];
    for places in tables.into_values() {
        let rows = places.iter().flat_map(|&place| sections[place].body.clone());
        let table = Table::new(&sections[places[0]].headings, rows.collect());
        let layout = Rc::new(if main.is_some_and(|main| places.contains(&main)) {
            let layout = layout(&table, known, interview);
            let choose = |topic| absence::choose(topic, &table, &layout.names, interview);
            Layout { marks: [Topic::Coming, Topic::Adults].into_iter().flat_map(choose).collect(), ..layout }
        } else {
            layout(&table, known, &mut Interview::default())
        });
        places.into_iter().for_each(|place| layouts[place] = Rc::clone(&layout));
    }
    layouts
}

/// The longest list. Its table is the one that the leader is asked about and can change.
pub fn main_section(sections: &[Section]) -> Option<usize> {
    let lists = sections.iter().enumerate().rev().filter(|(_, section)| section.has_list());
    Some(lists.max_by_key(|(_, section)| section.body.len())?.0)
}

fn layout(table: &Table, known: &Known, interview: &mut Interview) -> Layout {
    let (names, uses) = match interview.said.columns.clone() {
        Some(mut uses) => {
            uses.resize(table.columns.len(), Use::Nothing);
            let names = NameColumns::from_uses(table, &uses);
            if !names.is_empty() {
                interview.ask(Topic::Column, vec![rivals::choice_of(table, &names)], 0, true);
            }
            (names, uses)
        }
        None => work_out(table, known, interview),
    };
    let mut unused = (0..uses.len()).filter(|&column| uses[column] == Use::Nothing);
    let group = unused.find(|&column| table.headings.meaning(column).holds == Holds::Groups);
    Layout { names, team: uses.iter().position(|&used| used == Use::Team), group, uses, marks: Vec::new() }
}

fn work_out(table: &Table, known: &Known, interview: &mut Interview) -> (Vec<NameColumns>, Vec<Use>) {
    let team = team_column(table, known);
    let filled: Vec<usize> = (0..table.columns.len()).filter(|&column| !table.columns[column].0.is_empty()).collect();
    let only = (filled.len() == 1).then(|| vec![NameColumns::new(table, filled, Vec::new())]);
    let names = rivals::choose(table, only.unwrap_or_else(|| sources::find(table, team)), interview);
    let mut uses = vec![Use::Nothing; table.columns.len()];
    if let Some(column) = team {
        uses[column] = Use::Team;
    }
    for columns in &names {
        columns.last.iter().for_each(|&surname| uses[surname] = Use::LastName);
        let whole = if table.headings.team(columns.column()).is_empty() { Use::Name } else { Use::TeamList };
        uses[columns.column()] = if columns.last.is_empty() { whole } else { Use::FirstName };
    }
    (names, uses)
}

/// By its heading, or else by cells that name the teams. Under a heading that is not understood they must all do so, since
/// a T-shirt is often red or blue too.
fn team_column(table: &Table, known: &Known) -> Option<usize> {
    let names_team = |cell: &str| team(cell, known).is_some();
    let is_team_list = |column| !table.headings.team(column).is_empty() && !table.columns[column].mostly(names_team);
    let columns = || (0..table.columns.len()).filter(|&column| !is_team_list(column));
    let holds_teams = |&column: &usize| {
        let (holds, cells) = (table.headings.meaning(column).holds, &table.columns[column]);
        let may_vary = matches!(holds, Holds::Groups | Holds::Teams) || table.headings.text(column).is_empty();
        cells.mostly(names_team) && (may_vary || holds == Holds::Unknown && cells.0.iter().all(|cell| names_team(cell)))
    };
    let is_headed = |&column: &usize| {
        let heading = table.headings.meaning(column);
        heading.holds == Holds::Teams && (heading.is_clear || !table.columns[column].vary())
    };
    columns().find(is_headed).or_else(|| columns().find(holds_teams))
}
