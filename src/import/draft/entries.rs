//! Makes each row of each section into players, or leaves it out with a reason.

use std::collections::HashSet;
use std::rc::Rc;

use crate::import::row::Row;
use crate::import::table::columns::Layout;
use crate::import::table::names::NameColumns;
use crate::import::table::sections::Section;
use crate::import::text::{self, Sense, Standing, Words, is_error, is_team_label, status, unlisted, without_contacts};
use crate::import::{Known, Reason, Use};
use crate::rules::Team;

pub const LONGEST_NAME: usize = 80;

pub struct Entry<'a> {
    pub sheet: Option<&'a str>,
    pub row: &'a Row,
    /// The name, or for a row without one, what it says.
    pub text: String,
    pub left_out: Option<Reason>,
    /// What the file calls this player's team, and their troop. Empty if it does not say.
    pub team: &'a str,
    pub group: &'a str,
    /// The name's cell if it had a remark as well, and otherwise empty.
    pub remarked: &'a str,
    /// The team that they would join, or that they are on already.
    pub side: Option<Team>,
}

/// At least one entry for every row.
pub fn of<'a>(sections: &'a [Section], layouts: &[Rc<Layout>], known: &Known) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for (section, layout) in sections.iter().zip(layouts) {
        entries.extend(section.others.iter().map(|&(row, reason)| whole_row(section, row, reason)));
        for row in &section.body {
            let nameless = whole_row(section, row, why_nameless(row, section));
            let named = named_in(&nameless, section, layout, known);
            entries.extend(if named.is_empty() { vec![nameless] } else { named });
        }
    }
    entries
}

fn whole_row<'a>(section: &Section<'a>, row: &'a Row, reason: Reason) -> Entry<'a> {
    let cells: Vec<String> = row.filled().map(without_contacts).filter(|cell| !cell.is_empty()).collect();
    let (sheet, text) = (section.sheet.1, cells.join(", "));
    Entry { sheet, row, text, left_out: Some(reason), team: "", group: "", remarked: "", side: None }
}

fn why_nameless(row: &Row, section: &Section) -> Reason {
    if let Standing::Out(reason @ (Reason::OtherSheet | Reason::OtherSection | Reason::Hidden)) = section.standing {
        reason
    } else if row.filled().any(is_error) {
        Reason::ErrorCell
    } else if row.filled().all(|cell| cell.trim_end_matches(['.', ')']).parse::<u16>().is_ok()) {
        Reason::EmptyPlace
    } else {
        Reason::NoName
    }
}

fn named_in<'a>(nameless: &Entry<'a>, section: &'a Section, layout: &Layout, known: &Known) -> Vec<Entry<'a>> {
    let row = nameless.row;
    let marked = layout.marks.iter().find_map(|marks| marks.cells.get(row.cell(marks.column))).copied();
    // A label that is not understood may be the file's own name for a team, if it ends in a colon.
    let (of_section, team_label, group_label) = match section.standing {
        Standing::Out(reason) => (Some(reason), None, None),
        Standing::Team => (None, section.label.filter(|label| is_team_label(label, known)).or(section.sheet.1), None),
        Standing::Unsaid => (None, section.label.filter(|label| label.ends_with(':')), section.label),
        Standing::Group => (None, None, section.label.or(section.sheet.1)),
        Standing::Children => (None, None, None),
    };
    let group = cell_in(row, layout.group).or(group_label).unwrap_or_default();
    let mut entries = Vec::new();
    // Siblings can share the surname's column, which alone is then no further child.
    let is_child = |columns: &&NameColumns| layout.names.len() == 1 || !row.cell(columns.column()).is_empty();
    for columns in layout.names.iter().filter(is_child) {
        let (column, names) = (columns.column(), columns.names_in(row));
        let team = team_above(column, section, layout).or(cell_in(row, layout.team)).or(team_label).unwrap_or_default();
        let (cell, in_names) = (row.cell(column), Words::of(&names.join(" ")).0.into_iter().collect::<HashSet<_>>());
        let mut remark = Words::of(&without_contacts(unlisted(cell)));
        remark.0.retain(|word| !in_names.contains(word) && !word.is_number() && !word.means(&[Sense::And]));
        // A chat strikes a name through as "~Kim Lee~".
        let is_hidden = row.hidden.contains(&column) || cell.ends_with('~') && cell.matches('~').count() == 2;
        let left_out = of_section.or(is_hidden.then_some(Reason::Hidden)).or(marked);
        let left_out = left_out.or(status(&remark).filter(|_| names.len() == 1));
        let remarked = if remark.0.is_empty() { "" } else { cell };
        for text in names {
            let left_out = (text.chars().count() > LONGEST_NAME).then_some(Reason::TooLong).or(left_out);
            entries.push(Entry { text, left_out, team, group, remarked, side: text::team(team, known), ..*nameless });
        }
    }
    entries
}

fn cell_in(row: &Row, column: Option<usize>) -> Option<&str> {
    column.map(|column| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// The team that heads a column. Where the leader has said that a column is a team's, any heading names one.
fn team_above<'a>(column: usize, section: &'a Section, layout: &Layout) -> Option<&'a str> {
    let as_said = if layout.uses[column] == Use::TeamList { section.headings.text(column) } else { "" };
    [section.headings.team(column), as_said].into_iter().find(|text| !text.is_empty())
}
