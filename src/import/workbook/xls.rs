//! Reads the sheets of an old XLS file. Its layout is in Microsoft's [MS-XLS].

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::{MOST_CELLS, Sheet, Unreadable, damaged, whole_sheets};

const BEGINNING: u16 = 0x0809;
const END_OF_SHEET: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const ROW_IS_HIDDEN: u8 = 0x20;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let hidden_rows = hidden_rows(&workbook_stream(bytes)?);
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Unreadable::SpreadsheetTooSpread,
        XlsError::Password => Unreadable::LockedOrWordFile,
        other => damaged(other),
    })?;
    whole_sheets(book, &hidden_rows)
}

/// Word files, and new spreadsheets with a password, come in the same container but have no such stream.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let name =
        ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)).ok_or(Unreadable::LockedOrWordFile)?;
    let mut stream = Vec::new();
    file.open_stream(name).map_err(damaged)?.read_to_end(&mut stream).map_err(damaged)?;
    Ok(stream)
}

/// Each sheet's hidden rows, which calamine does not give.
fn hidden_rows(stream: &[u8]) -> Vec<BTreeSet<u32>> {
    let is_hidden_row = |(kind, data): &(u16, &[u8])| *kind == ROW && number(data, 12, 1) as u8 & ROW_IS_HIDDEN != 0;
    let of_sheet = |start: usize| {
        let rows = records(stream.get(start..).unwrap_or_default()).filter(is_hidden_row);
        rows.map(|(_, data)| number(data, 0, 2) as u32).collect()
    };
    records(stream).filter(|(kind, _)| *kind == SHEET).map(|(_, data)| of_sheet(number(data, 0, 4))).collect()
}

/// The kind and the data of each record, up to the end of the sheet or of the workbook's own records.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let kind = number(stream, 0, 2) as u16;
        let data;
        (data, stream) = stream.get(4..)?.split_at_checked(number(stream, 2, 2))?;
        // A chart has a beginning and an end of its own inside its sheet.
        depth += i32::from(kind == BEGINNING) - i32::from(kind == END_OF_SHEET);
        (kind != END_OF_SHEET || depth > 0).then_some((kind, data))
    })
}

/// A little-endian number of `size` bytes, as far as they are there.
fn number(data: &[u8], start: usize, size: usize) -> usize {
    data.iter().skip(start).take(size).rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}
