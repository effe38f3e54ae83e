//! Reads the sheets of an ODS file.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Range, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{MOST_UNPACKED_BYTES, Sheet, Unreadable, damaged, visible_names};

/// The file in the archive that holds the cells. An XLSX archive has none of this name.
pub const CONTENT: &str = "content.xml";
const MOST_CELLS: u64 = 500_000;

/// `bytes` is the whole archive, and `content` its [`CONTENT`].
pub fn sheets(bytes: &[u8], content: impl Read) -> Result<Vec<Sheet>, Unreadable> {
    check_expanded_size(content)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible_names(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        sheets.push(sheet_of(name, &range));
    }
    Ok(sheets)
}

fn sheet_of(name: String, range: &Range<Data>) -> Sheet {
    let (top, left) = range.start().unwrap_or_default();
    let mut sheet = Sheet::new(name);
    for (row, column, value) in range.used_cells() {
        sheet.set(top + row as u32, left + column as u32, value.to_string());
    }
    sheet
}

/// ODS can repeat a cell, a row or a space a million times in a few bytes, and calamine allocates every copy as it
/// opens the file. So the copies are counted first.
fn check_expanded_size(mut content: impl Read) -> Result<(), Unreadable> {
    let mut xml = Vec::new();
    content.read_to_end(&mut xml).map_err(damaged)?;
    let mut reader = quick_xml::Reader::from_reader(xml.as_slice());
    let mut size = ExpandedSize::default();
    while size.is_within_limits() {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => size.add_element(&tag),
            Event::Text(text) => size.add_text(text.trim().len() as u64),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(Unreadable::SpreadsheetTooBig)
}

/// The size of what has been read so far, with every repeat written out.
#[derive(Default)]
struct ExpandedSize {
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
}

impl ExpandedSize {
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
    }

    fn start_row(&mut self, tag: &BytesStart) {
        self.row_copies = repeats(tag, "table:number-rows-repeated");
        self.row = self.row.saturating_add(self.row_copies);
        self.column = 0;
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
