//! Reads a sign-up sheet, however it was saved, into a draft roster. Nothing here is stored.

mod cell;
mod decode;
mod draft;
mod layout;
mod names;
mod problem;
mod split;
mod teams;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

pub use decode::decode;
pub use draft::{Column, Draft, DraftPlayer};
pub use layout::Use;
pub use problem::{Unreadable, Warning};
pub use workbook::MOST_UNPACKED_MEGABYTES;

use crate::rules::ByTeam;

/// A row that has something in it, with its cells tidied.
#[derive(Debug, Clone)]
struct Row {
    /// As a spreadsheet or an editor would number it.
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn new<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Row> {
        let mut cells: Vec<String> = cells.into_iter().map(cell::tidy).collect();
        // A cell without a letter or a digit, such as a line of dashes, counts as empty at the end of a row.
        let last = cells.iter().rposition(|cell| cell.chars().any(char::is_alphanumeric))?;
        cells.truncate(last + 1);
        Some(Row { number, cells })
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The row's text, if exactly one cell has any.
    fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }
}

/// What the game already knows.
#[derive(Debug, Default)]
pub struct Known {
    /// What each team is called, and its colour.
    pub teams: ByTeam<Vec<String>>,
    pub players: Vec<String>,
}

/// `country` is the hint that [`decode`] takes. `columns` says which column is which. Without it, that is worked out from
/// the headings or the cells.
pub fn read_roster(bytes: &[u8], country: &str, known: &Known, columns: Option<Vec<Use>>) -> Result<Draft, Unreadable> {
    let mut warnings = Vec::new();
    let is_zip_archive = bytes.starts_with(b"PK\x03\x04");
    let rows = if is_zip_archive {
        workbook::rows(bytes, known, &mut warnings)?
    } else {
        split::rows(&decode(bytes, country)?, known)?
    };
    let layout = layout::Layout::of(&rows, known, columns, &mut warnings);
    Draft::of(&rows, &layout, known, warnings)
}
