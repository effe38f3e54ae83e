//! Tells a row of headings from a child's row, and puts rows under their headings.

use crate::import::question::{Interview, Subject, Topic};
use crate::import::row::{Cells, Row, width};
use crate::import::text::{Heading, Whose, Words, heads_names, is_data, is_proper_name, is_team_label, label_key};
use crate::import::{Known, Use};

/// A cell is compared with this many rows below it.
const ROWS_COMPARED: usize = 40;

/// One or two rows of headings, read together.
#[derive(Debug, Default)]
pub struct Headings {
    pub texts: Vec<String>,
    meanings: Vec<Heading>,
    /// The team that each column is listed under, or nothing.
    teams: Vec<String>,
}

impl Headings {
    /// A cell of the upper row covers the empty ones to its right, as a merged cell does.
    pub fn of(upper: Option<&Row>, lower: &Row, known: &Known) -> Headings {
        let (mut headings, mut above) = (Headings::default(), "");
        for column in 0..lower.cells.len().max(upper.map_or(0, |row| row.cells.len())) {
            let (own, below) = (upper.map_or("", |row| row.cell(column)), lower.cell(column));
            if !own.is_empty() || below.is_empty() {
                above = own;
            }
            let team = [above, below].into_iter().find(|text| is_team_label(text, known)).unwrap_or_default();
            // Of the upper cell, only whose columns these are matters. "Contact details" must not hide a name.
            let says_whose = Heading::of(above).whose != Whose::Unsaid;
            let text = format!("{above} {below}").trim().to_owned();
            headings.meanings.push(Heading::of(if says_whose || below.is_empty() { &text } else { below }));
            headings.teams.push(team.into());
            headings.texts.push(text);
        }
        headings
    }

    pub fn text(&self, column: usize) -> &str {
        self.texts.get(column).map_or("", String::as_str)
    }

    pub fn meaning(&self, column: usize) -> Heading {
        self.meanings.get(column).copied().unwrap_or_default()
    }

    pub fn team(&self, column: usize) -> &str {
        self.teams.get(column).map_or("", String::as_str)
    }

    /// What to call a column: its heading, if no other has the same.
    pub fn subject(&self, column: usize) -> Subject {
        let heading = self.text(column);
        let is_unique = !heading.is_empty() && self.texts.iter().filter(|text| *text == heading).count() == 1;
        if is_unique { Subject::Named(heading.into()) } else { Subject::Column(column + 1) }
    }

    /// Some column is said to have names that could be the children's.
    pub fn promise_names(&self) -> bool {
        self.meanings.iter().any(|heading| heading.has_names() && heading.whose > Whose::Adults)
            || self.teams.iter().any(|team| !team.is_empty())
    }
}

/// Rows with the headings that they stand under.
pub struct Table<'a> {
    pub headings: &'a Headings,
    pub rows: Vec<&'a Row>,
    pub columns: Vec<Cells<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(headings: &'a Headings, rows: Vec<&'a Row>) -> Table<'a> {
        let width = width(rows.iter().copied()).max(headings.texts.len());
        let columns = (0..width).map(|column| Cells::of(rows.iter().copied(), column)).collect();
        Table { headings, rows, columns }
    }
}

/// Whether the words of `row` make it headings. `is_first` says that its sheet has had none yet: later ones need more proof.
pub fn has_heading_words(row: &Row, below: &[Row], is_first: bool, known: &Known) -> bool {
    if let Some(text) = row.lone_cell() {
        return heads_names(text);
    }
    if row.filled().any(|cell| cell.contains('@')) {
        return false;
    }
    let headings: Vec<Heading> = own_cells(row, below).map(Heading::of).filter(Heading::is_known).collect();
    let are_most = headings.len() > 1 && 2 * headings.len() >= row.filled().count();
    let says_name = headings.iter().any(|heading| heading.says_name && heading.has_names());
    let says_who = are_most && headings.iter().any(Heading::has_names);
    // "Red, Blue" is headings too, but Ruby Blue of the Red team is not.
    let teams: Vec<Words> = own_cells(row, below).filter(|cell| is_team_label(cell, known)).map(label_key).collect();
    let lists_teams = teams.iter().any(|team| *team != teams[0]) && has_no_name(row, known);
    says_name && are_most || is_first && (says_name || says_who) || lists_teams
}

/// The cells that no different row repeats in their column. "Member" is an answer if the next child gave it too.
fn own_cells<'a>(row: &'a Row, below: &'a [Row]) -> impl Iterator<Item = &'a str> {
    let others = || below.iter().take(ROWS_COMPARED).filter(|other| other.cells != row.cells);
    let is_own = move |&(column, cell): &(usize, &String)| {
        !cell.is_empty() && (Heading::of(cell).says_name || !others().any(|other| other.cell(column) == cell))
    };
    row.cells.iter().enumerate().filter(is_own).map(|(_, cell)| cell.as_str())
}

fn has_no_name(row: &Row, known: &Known) -> bool {
    row.filled().all(|cell| is_team_label(cell, known) || Heading::of(cell).is_known() || !is_proper_name(cell))
}

/// "Parent, Child" or "Red, Blue", over a second row of headings.
pub fn is_upper_row(row: &Row, known: &Known) -> bool {
    let spans = |cell| is_team_label(cell, known) || Heading::of(cell).whose != Whose::Unsaid || heads_names(cell);
    row.lone_cell().is_none() && row.filled().any(spans) && has_no_name(row, known)
}

/// The place of headings whose words are not known, which show in how they differ from the cells below them. One such sign
/// is a doubt, and two are proof.
pub fn unknown_headings(rows: &[Row], interview: &mut Interview) -> Option<usize> {
    let place = rows.iter().position(|row| row.lone_cell().is_none())?;
    let (row, below) = (&rows[place], &rows[place + 1..]);
    if interview.said.columns.as_ref().is_some_and(|uses| uses.contains(&Use::TeamList)) {
        return Some(place);
    }
    let is_sign = |&(column, cell): &(usize, &String)| {
        let cells = Cells::of(below.iter().take(ROWS_COMPARED), column);
        let heads_data = !cells.0.is_empty() && cells.0.iter().all(|cell| is_data(cell));
        let heads_repeats = cells.0.len() > 2 && !cells.vary() && !cells.0.contains(&cell.as_str());
        !cell.is_empty() && (heads_data || heads_repeats)
    };
    let known_words = own_cells(row, below).filter(|cell| Heading::of(cell).is_known());
    let signs = known_words.count() + row.cells.iter().enumerate().filter(is_sign).count();
    if signs == 0 || below.is_empty() || row.filled().any(is_data) {
        return None;
    }
    interview.ask_if_headings(Topic::FirstRow, row.filled().collect(), true, signs > 1).then_some(place)
}
