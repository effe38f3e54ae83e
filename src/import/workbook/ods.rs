//! Reads the sheets of an ODS file.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{Grid, MOST_CELLS, MOST_UNPACKED_BYTES, Unreadable, damaged, whole_grids};

/// The file in the archive that holds the cells. An XLSX archive has none of this name.
pub const CONTENT: &str = "content.xml";

/// `bytes` is the whole archive, and `content` its [`CONTENT`].
pub fn grids(bytes: &[u8], content: Vec<u8>) -> Result<Vec<Grid>, Unreadable> {
    let hidden_rows = survey(&content)?;
    drop(content);
    let book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    whole_grids(book, hidden_rows)
}

/// Each sheet's hidden rows, which calamine does not give. It also counts the cells beforehand: ODS can repeat a cell, a
/// row or a space a million times in a few bytes, and calamine allocates every copy as it opens the file.
fn survey(xml: &[u8]) -> Result<Vec<BTreeSet<u32>>, Unreadable> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut survey = Survey::default();
    while survey.is_within_limits() {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => survey.add_element(&tag),
            Event::Text(text) => survey.add_text(text.trim().len() as u64),
            Event::Eof => return Ok(survey.hidden_rows),
            _ => {}
        }
    }
    Err(if survey.cells() > MOST_CELLS { Unreadable::SpreadsheetTooSpread } else { Unreadable::TooFull })
}

/// What has been read so far, with every repeat written out.
#[derive(Default)]
struct Survey {
    text_bytes: u64,
    cells_in_earlier_sheets: u64,
    /// The rectangle that holds this sheet's values. The empty rows and columns after them cost nothing.
    filled_rows: u64,
    filled_columns: u64,
    /// How far the reader is into this sheet.
    row: u64,
    column: u64,
    row_copies: u64,
    cell_copies: u64,
    row_is_hidden: bool,
    hidden_rows: Vec<BTreeSet<u32>>,
}

impl Survey {
    fn cells(&self) -> u64 {
        self.filled_rows.saturating_mul(self.filled_columns).saturating_add(self.cells_in_earlier_sheets)
    }

    fn is_within_limits(&self) -> bool {
        self.cells() <= MOST_CELLS && self.text_bytes <= MOST_UNPACKED_BYTES
    }

    fn add_element(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => self.start_sheet(),
            "table:table-row" => self.start_row(tag),
            "table:table-cell" | "table:covered-table-cell" => self.start_cell(tag),
            // A run of spaces.
            "text:s" => self.add_text(repeats(tag, "text:c")),
            _ => {}
        }
    }

    fn start_sheet(&mut self) {
        self.cells_in_earlier_sheets = self.cells();
        (self.row, self.filled_rows, self.filled_columns) = (0, 0, 0);
        self.hidden_rows.push(BTreeSet::new());
    }

    fn start_row(&mut self, tag: &BytesStart) {
        self.row_copies = repeats(tag, "table:number-rows-repeated");
        self.row = self.row.saturating_add(self.row_copies);
        self.column = 0;
        let visibility = tag.try_get_attribute("table:visibility").ok().flatten();
        self.row_is_hidden = visibility.is_some_and(|visibility| visibility.value != "visible");
    }

    fn start_cell(&mut self, tag: &BytesStart) {
        let columns = repeats(tag, "table:number-columns-repeated");
        self.column = self.column.saturating_add(columns);
        self.cell_copies = columns.saturating_mul(self.row_copies);
        if has_value(tag) {
            self.filled_rows = self.row;
            self.filled_columns = self.filled_columns.max(self.column);
            // A value or a formula can be in the tag's attributes.
            self.add_text(tag.len() as u64);
            if std::mem::take(&mut self.row_is_hidden)
                && self.is_within_limits()
                && let Some(hidden) = self.hidden_rows.last_mut()
            {
                hidden.extend((self.row - self.row_copies..self.row).map(|row| row as u32));
            }
        }
    }

    /// Text in the current cell counts once for each copy of that cell.
    fn add_text(&mut self, bytes: u64) {
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.cell_copies));
    }
}

fn repeats(tag: &BytesStart, attribute: &str) -> u64 {
    let found = tag.try_get_attribute(attribute).ok().flatten();
    found.and_then(|found| found.value.parse().ok()).unwrap_or(1)
}

fn has_value(cell: &BytesStart) -> bool {
    let mut keys = cell.attributes().flatten().map(|attribute| attribute.key);
    keys.any(|key| key.as_ref().starts_with("office:") || key.as_ref() == "table:formula")
}
