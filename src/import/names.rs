//! Puts a row's names together from its cells: first and last, "Last, First", and several children in one cell.

use super::cell::{capitalised_words, is_full_name, is_proper_name, name_in};
use super::given::Use;
use super::heading::Holds;
use super::label::is_nobody;
use super::row::Row;
use super::sources::{Source, Table};

const BETWEEN_NAMES: [&str; 8] = [";", " / ", " & ", " + ", " and ", " en ", " und ", " et "];
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// Where one child's name is in each row.
#[derive(Debug)]
pub struct NameColumns {
    /// The whole name, or the first names.
    first: Vec<usize>,
    last: Vec<usize>,
    comma: Comma,
}

/// What a comma means in this column.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Comma {
    LastThenFirst,
    BetweenChildren,
    Unknown,
}

impl NameColumns {
    pub fn of(table: &Table, source: &Source) -> NameColumns {
        NameColumns::new(table, vec![source.column], source.surnames.clone())
    }

    fn new(table: &Table, first: Vec<usize>, mut last: Vec<usize>) -> NameColumns {
        let is_particle = |column: usize| {
            table.headings.meaning(column).holds == Holds::Particles
                || table.columns[column].mostly(|cell| !is_proper_name(cell))
        };
        last.sort_by_key(|&column| !is_particle(column));
        let comma = match first[..] {
            [only] if last.is_empty() => comma_in(table, only),
            _ => Comma::BetweenChildren,
        };
        NameColumns { first, last, comma }
    }

    /// From the leader's own choice. First and last names in turn are one child after another.
    pub fn from_uses(table: &Table, uses: &[Use]) -> Vec<NameColumns> {
        let columns_of = |wanted: &'static [Use]| (0..uses.len()).filter(move |&column| wanted.contains(&uses[column]));
        let mut people: Vec<Vec<usize>> = Vec::new();
        for column in columns_of(&[Use::FirstName, Use::LastName]) {
            let is_complete = |parts: &[usize]| parts.iter().any(|&part| uses[part] != uses[parts[0]]);
            match people.last_mut() {
                Some(parts) if !(is_complete(parts) && uses[parts[0]] == uses[column]) => parts.push(column),
                _ => people.push(vec![column]),
            }
        }
        let in_parts =
            people.into_iter().map(|parts| parts.into_iter().partition(|&part| uses[part] == Use::FirstName));
        let whole = columns_of(&[Use::Name, Use::TeamList]).map(|column| (vec![column], Vec::new()));
        whole.chain(in_parts).map(|(first, last)| NameColumns::new(table, first, last)).collect()
    }

    /// The column that its heading and its team are taken from.
    pub fn column(&self) -> usize {
        self.first.iter().chain(&self.last).next().copied().unwrap_or(0)
    }

    pub fn has_first_name(&self, row: &Row) -> bool {
        self.first.is_empty() || self.first.iter().any(|&column| !row.cell(column).is_empty())
    }

    pub fn names_in(&self, row: &Row) -> Vec<String> {
        let joined = |columns: &[usize]| {
            let parts = columns.iter().map(|&column| row.cell(column)).filter(|cell| !is_nobody(cell)).map(name_in);
            parts.filter(|part| part.chars().any(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
        };
        let (first, last) = (joined(&self.first), joined(&self.last));
        let mut names = match first.split_once(',') {
            Some((surname, rest)) if self.comma == Comma::LastThenFirst && is_last_then_first(&first) => {
                split(rest, false).iter().map(|name| format!("{name} {}", surname.trim())).collect()
            }
            _ => with_shared_surname(split(&first, self.comma == Comma::BetweenChildren)),
        };
        if names.is_empty() {
            names.push(String::new());
        }
        let whole = names.into_iter().map(|name| format!("{name} {last}").trim().to_owned());
        whole.filter(|name| !name.is_empty()).collect()
    }
}

fn comma_in(table: &Table, column: usize) -> Comma {
    let (heading, cells) = (table.headings.meaning(column), &table.columns[column]);
    let lists_full_names = |cell: &str| cell.split(',').all(is_full_name);
    match () {
        _ if heading.is_last_first => Comma::LastThenFirst,
        _ if cells.mostly(|cell| is_last_then_first(cell) && !lists_full_names(cell)) => Comma::LastThenFirst,
        _ if heading.is_plural => Comma::BetweenChildren,
        _ => Comma::Unknown,
    }
}

/// "Marsh, Ivy", but not "Sam Jones, Jr.".
fn is_last_then_first(cell: &str) -> bool {
    let is_suffix = |text: &str| SUFFIXES.contains(&text.trim().trim_end_matches('.').to_lowercase().as_str());
    matches!(cell.split(',').collect::<Vec<_>>()[..], [_, first] if !first.trim().is_empty() && !is_suffix(first))
}

/// The children in one cell. It stays whole unless every piece is written as a name.
fn split(cell: &str, at_commas: bool) -> Vec<String> {
    let at_commas =
        at_commas || cell.split(',').all(is_full_name) || BETWEEN_NAMES.iter().any(|mark| cell.contains(mark));
    let marks = BETWEEN_NAMES.iter().chain(at_commas.then_some(&","));
    let marked = marks.fold(cell.to_owned(), |text, mark| text.replace(mark, "\n"));
    let pieces: Vec<String> =
        marked.lines().map(str::trim).filter(|piece| !piece.is_empty()).map(String::from).collect();
    let are_names = !cell.contains('(')
        && pieces.iter().all(|piece| is_proper_name(piece))
        && (is_last_then_first(cell) || !cell.contains(',') || pieces.len() > 2);
    if are_names || pieces.len() < 2 { pieces } else { vec![cell.trim().to_owned()] }
}

/// "Ivy and Kit Marsh" are both Marsh.
fn with_shared_surname(mut names: Vec<String>) -> Vec<String> {
    if let Some((last, others)) = names.split_last_mut()
        && let Some((_, surname)) = last.split_once(' ')
        && others.iter().all(|name| capitalised_words(name) == 1)
    {
        others.iter_mut().for_each(|name| *name = format!("{name} {surname}"));
    }
    names
}
