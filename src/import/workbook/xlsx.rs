//! Reads the sheets of an XLSX file.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::{MOST_UNPACKED_BYTES, Sheet, Unreadable, damaged, visible_names};

/// Reads cell by cell. Reading a sheet as a range would allocate every cell up to one stray value far away.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    // Many cells can share one stored string, so the text can be far larger than the unpacked file.
    let mut bytes_left = MOST_UNPACKED_BYTES;
    for name in visible_names(book.sheets_metadata()) {
        // A sheet that holds only a chart has no cells to read.
        let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
        let mut sheet = Sheet::new(name);
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = Data::from(cell.get_value().clone()).to_string();
            bytes_left = bytes_left.checked_sub(text.len() as u64).ok_or(Unreadable::SpreadsheetTooBig)?;
            if !text.trim().is_empty() {
                sheet.set(row, column, text);
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}
