//! Decides which column is which: the children's names, their team, and their troop.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::heading::{Holds, Whose};
use super::label::team;
use super::names::NameColumns;
use super::question::Doubts;
use super::sections::Section;
use super::sources::{self, Source, Table};
use super::{Answers, Known, Said, Use, rivals};

#[derive(Debug, Default)]
pub struct Layout {
    pub uses: Vec<Use>,
    /// One for each child that a row can have.
    pub names: Vec<NameColumns>,
    pub team: Option<usize>,
    pub group: Option<usize>,
}

/// A layout for each section. Those that are in and have the same headings are judged together, and the first such table
/// is the one that the leader is asked about and can change.
pub fn layouts(sections: &[Section], known: &Known, said: &Said, doubts: &mut Doubts) -> Vec<Rc<Layout>> {
    let mut tables: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (place, section) in sections.iter().enumerate() {
        tables.entry((&section.headings.texts, (!section.is_in()).then_some(section.sheet.0))).or_default().push(place);
    }
    let main = main_section(sections);
    let mut layouts = vec![Rc::default(); sections.len()];
    for places in tables.into_values() {
        let listed = places.iter().map(|&place| &sections[place]).filter(|section| !section.is_preamble);
        let table =
            Table::new(&sections[places[0]].headings, listed.flat_map(|section| section.body.clone()).collect());
        let is_main = main.is_some_and(|main| places.contains(&main));
        let layout = Rc::new(match (is_main, &said.columns) {
            (true, Some(uses)) => as_said(&table, uses),
            (true, None) => work_out(&table, known, doubts),
            (false, _) => work_out(&table, known, &mut Doubts::new(&Answers::new())),
        });
        places.into_iter().for_each(|place| layouts[place] = Rc::clone(&layout));
    }
    layouts
}

pub fn main_section(sections: &[Section]) -> Option<usize> {
    sections.iter().position(Section::has_list)
}

fn as_said(table: &Table, uses: &[Use]) -> Layout {
    let mut uses = uses.to_vec();
    uses.resize(table.columns.len(), Use::Nothing);
    let team = uses.iter().position(|&used| used == Use::Team);
    Layout { names: NameColumns::from_uses(table, &uses), team, group: group_column(table, &uses), uses }
}

fn work_out(table: &Table, known: &Known, doubts: &mut Doubts) -> Layout {
    let team = team_column(table, known);
    let mut chosen = rivals::choose(table, sources::find(table, team), doubts);
    let filled: Vec<usize> = (0..table.columns.len()).filter(|&column| !table.columns[column].0.is_empty()).collect();
    if let ([], [only]) = (&chosen[..], &filled[..]) {
        chosen.push(Source::new(table, *only, Vec::new(), Whose::Unknown));
    }
    let mut uses = vec![Use::Nothing; table.columns.len()];
    team.into_iter().for_each(|column| uses[column] = Use::Team);
    for Source { column, surnames, .. } in &chosen {
        surnames.iter().for_each(|&surname| uses[surname] = Use::LastName);
        uses[*column] = match () {
            _ if !surnames.is_empty() => Use::FirstName,
            _ if !table.headings.team(*column).is_empty() => Use::TeamList,
            _ => Use::Name,
        };
    }
    let names = chosen.iter().map(|source| NameColumns::of(table, source)).collect();
    let team = team.filter(|&column| uses[column] == Use::Team);
    Layout { names, team, group: group_column(table, &uses), uses }
}

/// By its heading, or else by cells that name the teams. Under a heading that is not understood they must all do so, since
/// a T-shirt is often red or blue too.
fn team_column(table: &Table, known: &Known) -> Option<usize> {
    let columns = || (0..table.columns.len()).filter(|&column| table.headings.team(column).is_empty());
    let names_team = |cell: &str| team(cell, known).is_some();
    let holds_teams = |&column: &usize| {
        let cells = &table.columns[column];
        match table.headings.meaning(column).holds {
            Holds::Groups => cells.mostly(names_team),
            Holds::Unknown if table.headings.text(column).is_empty() => {
                table.columns.len() > 1 && cells.mostly(names_team)
            }
            Holds::Unknown => !cells.0.is_empty() && cells.0.iter().all(|cell| names_team(cell)),
            _ => false,
        }
    };
    columns()
        .find(|&column| table.headings.meaning(column).holds == Holds::Teams)
        .or_else(|| columns().find(holds_teams))
}

fn group_column(table: &Table, uses: &[Use]) -> Option<usize> {
    (0..uses.len())
        .find(|&column| uses[column] == Use::Nothing && table.headings.meaning(column).holds == Holds::Groups)
}
