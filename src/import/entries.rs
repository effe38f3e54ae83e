//! Makes each row of each section into players, or leaves it out with a reason.

use std::rc::Rc;

use super::cell::{is_error, without_contacts};
use super::columns::Layout;
use super::given::Use;
use super::label::{Standing, is_team_label};
use super::row::Row;
use super::sections::Section;
use super::{Known, Reason, absence, notes};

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
}

/// At least one entry for every row, in the order of the file.
pub fn of<'a>(sections: &'a [Section], layouts: &[Rc<Layout>], known: &Known) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for (section, layout) in sections.iter().zip(layouts) {
        entries.extend(section.head.iter().map(|row| whole_row(section, row, Reason::Heading)));
        for (row, is_note) in section.body.iter().zip(notes::among(section, layout)) {
            let named = if is_note { Vec::new() } else { named_in(row, section, layout, known) };
            if named.is_empty() {
                entries.push(whole_row(section, row, if is_note { Reason::Note } else { why_nameless(row, section) }));
            }
            entries.extend(named);
        }
    }
    entries
}

fn whole_row<'a>(section: &Section<'a>, row: &'a Row, reason: Reason) -> Entry<'a> {
    let cells: Vec<String> = row.filled().map(without_contacts).filter(|cell| !cell.is_empty()).collect();
    Entry { sheet: section.sheet.1, row, text: cells.join(", "), left_out: Some(reason), team: "", group: "" }
}

fn why_nameless(row: &Row, section: &Section) -> Reason {
    match section.standing {
        Standing::Out(reason @ (Reason::OtherSheet | Reason::OtherSection)) => reason,
        _ if row.filled().any(is_error) => Reason::ErrorCell,
        _ if row.filled().all(|cell| cell.trim_end_matches(['.', ')']).parse::<u16>().is_ok()) => Reason::EmptyPlace,
        _ => Reason::NoName,
    }
}

fn named_in<'a>(row: &'a Row, section: &'a Section, layout: &Layout, known: &Known) -> Vec<Entry<'a>> {
    let of_row = match section.standing {
        Standing::Out(reason) => Some(reason),
        _ if row.hidden => Some(Reason::Hidden),
        _ => absence::in_other_cells(row, &section.headings, layout),
    };
    let plain_label = section.label.filter(|_| section.standing == Standing::Unsaid);
    let group = cell_in(row, layout.group).or(plain_label).unwrap_or_default();
    let mut entries = Vec::new();
    // Siblings can share the surname's column, which alone is then no further child.
    for columns in layout.names.iter().filter(|columns| layout.names.len() == 1 || columns.has_first_name(row)) {
        let column = columns.column();
        let team = team_above(column, section, layout).or(cell_in(row, layout.team)).or(team_of(section, known));
        for name in columns.names_in(row) {
            let (text, remarked) = absence::beside_name(name, row.cell(column));
            let left_out = (text.chars().count() > LONGEST_NAME).then_some(Reason::TooLong).or(of_row).or(remarked);
            entries.push(Entry { sheet: section.sheet.1, row, text, left_out, team: team.unwrap_or_default(), group });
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

/// A label that is not understood may be the file's own name for a team, if it ends in a colon.
fn team_of<'a>(section: &Section<'a>, known: &Known) -> Option<&'a str> {
    match section.standing {
        Standing::Team => {
            [section.label, section.sheet.1].into_iter().flatten().find(|text| is_team_label(text, known))
        }
        Standing::Unsaid => section.label.filter(|label| label.ends_with(':')),
        Standing::Children | Standing::Out(_) => None,
    }
}
