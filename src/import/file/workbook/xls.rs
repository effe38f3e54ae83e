//! Reads the sheets of an old XLS file. Its layout is in Microsoft's [MS-XLS].

use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::{MOST_CELLS, Marks, Sheet, Unreadable, damaged, whole_sheets};

const BEGINNING: u16 = 0x0809;
const END_OF_SHEET: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const FONT: u16 = 0x0031;
const CELL_FORMAT: u16 = 0x00E0;
const TEXT_CELL: u16 = 0x00FD;
const ROW_IS_HIDDEN: usize = 0x20;
const FONT_IS_STRUCK: usize = 0x08;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let marks = marks(&workbook_stream(bytes)?);
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Unreadable::SpreadsheetTooSpread,
        XlsError::Password => Unreadable::Password,
        other => damaged(other),
    })?;
    whole_sheets(book, &marks)
}

/// Word files, and new spreadsheets with a password, come in the same container but have no such stream.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let refusal = if file.is_stream("EncryptedPackage") { Unreadable::Password } else { Unreadable::FormattedDocument };
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)).ok_or(refusal)?;
    let mut stream = Vec::new();
    file.open_stream(name).map_err(damaged)?.read_to_end(&mut stream).map_err(damaged)?;
    Ok(stream)
}

/// Each sheet's marks, which calamine does not give.
fn marks(stream: &[u8]) -> Vec<Marks> {
    let all = |wanted: u16, start: usize| {
        records(stream.get(start..).unwrap_or_default()).filter(move |(kind, _)| *kind == wanted).map(|(_, data)| data)
    };
    let fonts: Vec<bool> = all(FONT, 0).map(|font| number(font, 2, 1) & FONT_IS_STRUCK != 0).collect();
    // Fonts are numbered with a gap: there is no font 4.
    let is_struck = |font: usize| fonts.get(font - usize::from(font > 4)) == Some(&true);
    let formats: Vec<bool> = all(CELL_FORMAT, 0).map(|format| is_struck(number(format, 0, 2))).collect();
    let of_sheet = |start: usize| {
        let hidden = all(ROW, start).filter(|row| number(row, 12, 1) & ROW_IS_HIDDEN != 0);
        let struck = all(TEXT_CELL, start).filter(|cell| formats.get(number(cell, 4, 2)) == Some(&true));
        Marks {
            hidden_rows: hidden.map(|row| number(row, 0, 2) as u32).collect(),
            struck_cells: struck.map(|cell| (number(cell, 0, 2) as u32, number(cell, 2, 2) as u32)).collect(),
        }
    };
    all(SHEET, 0).map(|sheet| of_sheet(number(sheet, 0, 4))).collect()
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
