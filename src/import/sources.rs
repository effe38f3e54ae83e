//! The places in a table where names could be: a column of whole names, or first names with their surnames.

use super::cell::{capitalised_words, could_be_name, is_data, is_full_name, is_proper_name};
use super::heading::{Holds, Whose};
use super::heading_rows::Headings;
use super::label::is_nobody;
use super::row::{Cells, Row, width};
use super::vocabulary::Words;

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

    /// Whether the test holds for most of the rows that have both columns filled.
    pub fn mostly_in_both(&self, (one, other): (usize, usize), test: impl Fn(&str, &str) -> bool) -> bool {
        let pairs = self.rows.iter().map(|row| (row.cell(one), row.cell(other)));
        let pairs: Vec<_> = pairs.filter(|(one, other)| !one.is_empty() && !other.is_empty()).collect();
        2 * pairs.iter().filter(|(one, other)| test(one, other)).count() > pairs.len()
    }

    fn contains(&self, whole: usize, part: usize) -> bool {
        self.mostly_in_both((whole, part), |whole, part| whole != part && whole.contains(part))
    }

    fn has_single_words(&self, column: usize) -> bool {
        self.columns[column].mostly(|cell| capitalised_words(cell) < 2)
    }

    /// The heading speaks of names, and the cells bear it out.
    fn has_headed_names(&self, column: usize) -> bool {
        let (heading, cells) = (self.headings.meaning(column), &self.columns[column]);
        let named = Cells(cells.0.iter().copied().filter(|cell| !is_nobody(cell)).collect());
        let is_team_list = !heading.is_known() || heading.holds == Holds::Teams;
        (heading.has_names() || is_team_list && !self.headings.team(column).is_empty())
            && named.mostly(|cell| !is_data(cell))
            && (heading.says_name || named.vary())
    }
}

#[derive(Debug, Clone)]
pub struct Source {
    /// The whole name, or the first name.
    pub column: usize,
    /// Surnames and their particles.
    pub surnames: Vec<usize>,
    pub whose: Whose,
    /// How many names it gives.
    pub count: usize,
    pub likeness: Likeness,
}

/// How like names its cells are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// In small letters.
    Words,
    SingleNames,
    FullNames,
}

/// From left to right. `taken` is a column that is known to hold something else.
pub fn find(table: &Table, taken: Option<usize>) -> Vec<Source> {
    let mut sources = headed(table);
    let is_headed = sources.iter().any(|source| source.whose > Whose::Adults);
    // Beside a column that is headed as names, only full names under a heading that says nothing are a rival.
    sources.extend(
        unheaded(table, taken, !is_headed)
            .into_iter()
            .filter(|source| !is_headed || source.likeness == Likeness::FullNames),
    );
    sources.sort_by_key(|source| source.column);
    sources
}

impl Source {
    pub fn new(table: &Table, column: usize, surnames: Vec<usize>, whose: Whose) -> Source {
        let cells = &table.columns[column];
        let likeness = if !surnames.is_empty() || cells.mostly(is_full_name) {
            Likeness::FullNames
        } else if cells.mostly(is_proper_name) {
            Likeness::SingleNames
        } else {
            Likeness::Words
        };
        Source { column, surnames, whose, likeness, count: cells.0.iter().filter(|cell| !is_nobody(cell)).count() }
    }
}

/// The columns whose headings speak of names, with first names and surnames paired up.
fn headed(table: &Table) -> Vec<Source> {
    let names = NameHeadings::of(table);
    let mut sources = Vec::new();
    for &first in &names.firsts {
        let is_repeated_in = |whole| table.contains(whole, first);
        // Beside "Vorname", "Name" is the surname, unless its cells show that it is the whole name.
        let plain =
            names.wholes.iter().copied().filter(|&whole| table.has_single_words(whole) && !is_repeated_in(whole));
        let surname = names.nearest(first, names.lasts.iter().copied()).or_else(|| names.nearest(first, plain));
        if surname.is_some() || !names.wholes.iter().any(|&whole| is_repeated_in(whole)) {
            sources.push(names.source(first, surname));
        }
    }
    let paired: Vec<usize> = sources.iter().flat_map(|source| source.surnames.clone()).collect();
    for &whole in names.wholes.iter().filter(|whole| !paired.contains(whole)) {
        // Beside "Apellido", "Nombre" is the first name.
        let free = names.lasts.iter().copied().filter(|last| !paired.contains(last) && !table.contains(whole, *last));
        sources.push(names.source(whole, names.nearest(whole, free)));
    }
    if sources.is_empty() {
        sources.extend(names.lasts.iter().map(|&last| names.source(last, None)));
    }
    sources
}

/// The columns that have each part of a name.
struct NameHeadings<'a> {
    table: &'a Table<'a>,
    wholes: Vec<usize>,
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    particles: Vec<usize>,
}

impl<'a> NameHeadings<'a> {
    fn of(table: &'a Table) -> NameHeadings<'a> {
        let mut names = NameHeadings { table, wholes: vec![], firsts: vec![], lasts: vec![], particles: vec![] };
        for column in (0..table.columns.len()).filter(|&column| table.has_headed_names(column)) {
            match table.headings.meaning(column).holds {
                Holds::FirstNames => names.firsts.push(column),
                Holds::LastNames => names.lasts.push(column),
                Holds::Particles => names.particles.push(column),
                _ => names.wholes.push(column),
            }
        }
        names
    }

    /// The surname for a first name: the same person's, or else nobody's in particular, as a family's is.
    fn nearest(&self, first: usize, among: impl Iterator<Item = usize>) -> Option<usize> {
        let whose = |column| self.table.headings.meaning(column).whose;
        let surnames_lead = self.lasts.first() < self.firsts.first();
        let fitting = among.filter(|&other| whose(other) == whose(first) || whose(other) == Whose::Unsaid);
        fitting.min_by_key(|&other| {
            (whose(other) != whose(first), other.abs_diff(first), (other < first) != surnames_lead)
        })
    }

    fn source(&self, column: usize, surname: Option<usize>) -> Source {
        let meaning = |column| self.table.headings.meaning(column);
        let surnames = surname.map(|surname| {
            let particles = self.particles.iter().copied().filter(|particle| particle.abs_diff(surname) <= 2);
            // "Primer apellido, Segundo apellido".
            let second = Some(surname + 1).filter(|&next| self.lasts.contains(&next) && meaning(next).is_further);
            particles.chain([surname]).chain(second).collect()
        });
        // What is listed under a team is its players.
        let whose = if meaning(column).has_names() { meaning(column).whose } else { Whose::Children };
        Source::new(self.table, column, surnames.unwrap_or_default(), whose)
    }
}

/// Columns that look like names, whatever is above them. With `may_pair`, two of single words side by side are one name.
fn unheaded(table: &Table, taken: Option<usize>, may_pair: bool) -> Vec<Source> {
    let looks_like_names = |&column: &usize| {
        let (heading, cells) = (table.headings.meaning(column), &table.columns[column]);
        !heading.is_known()
            && heading.whose != Whose::Adults
            && table.headings.team(column).is_empty()
            && Some(column) != taken
            && cells.mostly(|cell| could_be_name(cell) && !Words::of(cell).are_all_known())
            && cells.vary()
    };
    let mut sources: Vec<Source> = Vec::new();
    for column in (0..table.columns.len()).filter(looks_like_names) {
        let next = Source::new(table, column, Vec::new(), Whose::Unknown);
        match sources.last_mut() {
            Some(last)
                if may_pair
                    && last.column + 1 == column
                    && last.likeness < Likeness::FullNames
                    && last.likeness == next.likeness =>
            {
                *last = Source::new(table, last.column, vec![column], Whose::Unknown);
            }
            _ => sources.push(next),
        }
    }
    sources
}
