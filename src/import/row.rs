//! A file's contents, as rows of tidy cells.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::text::{is_error, tidy};
use crate::rules::MOST_PLAYERS;

/// Leaves room for titles, headings and notes as well as a row for each player.
pub const MOST_ROWS: usize = 2 * MOST_PLAYERS;
/// Every player can be on one line.
pub const MOST_COLUMNS: usize = MOST_PLAYERS + 1;
/// In all sheets together, with the empty ones between them.
pub const MOST_CELLS: u64 = 500_000;
/// Sixty answers from each of the most players. Every such cell is judged many times over.
const MOST_FILLED_CELLS: usize = 60_000;
/// As much as the largest text file holds.
const MOST_TEXT_BYTES: usize = 2 << 20;
/// Room for every player's name in one cell, or on one line.
pub const MOST_CELL_BYTES: usize = 100_000;

/// Counts a file's cells as they are read, which bounds the time and the memory that judging them takes.
#[derive(Default)]
pub struct CellCount {
    cells: u64,
    filled: usize,
    bytes: usize,
}

impl CellCount {
    pub fn add(&mut self, text: &str) -> Result<(), Unreadable> {
        self.cells += 1;
        self.filled += usize::from(!text.trim().is_empty());
        self.bytes += text.len();
        let fits = self.cells <= MOST_CELLS && self.filled <= MOST_FILLED_CELLS && self.bytes <= MOST_TEXT_BYTES;
        if fits && text.len() <= MOST_CELL_BYTES { Ok(()) } else { Err(Unreadable::TooFull) }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Sheet {
    /// A text file is one sheet with no name.
    pub name: Option<String>,
    pub rows: Vec<Row>,
}

/// A row that has a letter or a digit in it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Row {
    /// As a spreadsheet or an editor would number it.
    pub number: usize,
    pub cells: Vec<String>,
    /// The columns whose cells are hidden, filtered out or struck through in the spreadsheet.
    pub hidden: Vec<usize>,
}

impl Row {
    pub fn new<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Row> {
        let mut cells: Vec<String> = cells.into_iter().map(tidy).collect();
        // A cell without a letter or a digit, such as a line of dashes, counts as empty at the end of a row.
        let last = cells.iter().rposition(|cell| cell.chars().any(char::is_alphanumeric))?;
        cells.truncate(last + 1);
        Some(Row { number, cells, hidden: Vec::new() })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The row's text, if exactly one cell has any.
    pub fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }
}

/// The filled cells of one column, from the top.
pub struct Cells<'a>(pub Vec<&'a str>);

impl<'a> Cells<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>, column: usize) -> Cells<'a> {
        Cells(rows.into_iter().map(|row| row.cell(column)).filter(|text| !text.is_empty() && !is_error(text)).collect())
    }

    /// Whether more than half pass the test.
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().filter(|cell| test(cell)).nth(self.0.len() / 2).is_some()
    }

    /// Names mostly differ from row to row, and troops or answers to a question do not.
    pub fn vary(&self) -> bool {
        2 * self.0.iter().collect::<std::collections::HashSet<_>>().len() > self.0.len()
    }
}

pub fn width<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
