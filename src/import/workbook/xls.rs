//! Reads the sheets of an old XLS file. Its layout is in Microsoft's [MS-XLS].

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::{Budget, Grid, MOST_CELLS, MOST_UNPACKED_BYTES, Unreadable, damaged, whole_grids};

const BEGINNING: u16 = 0x0809;
const END_OF_SHEET: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CONTINUATION: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;
const SHARED_STRING_CELL: u16 = 0x00FD;
const ROW: u16 = 0x0208;
const ROW_IS_HIDDEN: u8 = 0x20;

pub fn grids(bytes: &[u8]) -> Result<Vec<Grid>, Unreadable> {
    let hidden_rows = survey(&workbook_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Unreadable::SpreadsheetTooSpread,
        other => damaged(other),
    })?;
    whole_grids(book, hidden_rows)
}

/// Word files, and new spreadsheets with a password, come in the same container but have no such stream.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let name =
        ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)).ok_or(Unreadable::LockedOrWordFile)?;
    let mut stream = Vec::new();
    file.open_stream(name).map_err(damaged)?.take(MOST_UNPACKED_BYTES).read_to_end(&mut stream).map_err(damaged)?;
    Ok(stream)
}

/// Each sheet's hidden rows, which calamine does not give. It also measures the text beforehand, because calamine copies a
/// shared string into every cell that uses it as it opens the file.
fn survey(stream: &[u8]) -> Result<Vec<BTreeSet<u32>>, Unreadable> {
    let globals: Vec<(u16, &[u8])> = records(stream).collect();
    if globals.iter().any(|&(kind, _)| kind == PASSWORD) {
        return Err(Unreadable::LockedOrWordFile);
    }
    let table = globals.iter().skip_while(|(kind, _)| *kind != SHARED_STRINGS).enumerate();
    let pieces =
        table.take_while(|&(place, &(kind, _))| place == 0 || kind == CONTINUATION).map(|(_, (_, data))| *data);
    let lengths = string_lengths(pieces.collect());

    let mut budget = Budget::default();
    let mut survey_sheet = |start: usize| {
        let mut hidden = BTreeSet::new();
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            budget.spend(4 + data.len() as u64)?;
            if kind == SHARED_STRING_CELL {
                budget.spend(lengths.get(number(data, 6, 4)).map_or(u64::from(u16::MAX), |&length| length as u64))?;
            } else if kind == ROW && data.get(12).is_some_and(|flags| flags & ROW_IS_HIDDEN != 0) {
                hidden.insert(number(data, 0, 2) as u32);
            }
        }
        Ok(hidden)
    };
    globals.iter().filter(|(kind, _)| *kind == SHEET).map(|(_, data)| survey_sheet(number(data, 0, 4))).collect()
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

/// The length of each shared string. The table is cut into pieces, and a cut in a string's letters is followed by a byte
/// that says again whether they take one byte each or two.
fn string_lengths(pieces: Vec<&[u8]>) -> Vec<usize> {
    let table = pieces.concat();
    let mut cuts = pieces.iter().scan(0, |end, piece| Some(*end + piece.len()).inspect(|next| *end = *next)).peekable();
    let (mut lengths, mut at) = (Vec::new(), 8);
    while at + 3 <= table.len() {
        let (length, mut flags) = (number(&table, at, 2), table[at + 2]);
        let (runs_size, extra_size) = (if flags & 8 == 0 { 0 } else { 2 }, if flags & 4 == 0 { 0 } else { 4 });
        let after_letters = 4 * number(&table, at + 3, runs_size) + number(&table, at + 3 + runs_size, extra_size);
        at += 3 + runs_size + extra_size;
        let mut letters = length;
        while let Some(cut) = cuts.next_if(|&cut| cut < at + (letters << (flags & 1))) {
            if cut >= at {
                letters -= (cut - at) >> (flags & 1);
                (at, flags) = (cut + 1, number(&table, cut, 1) as u8);
            }
        }
        at = at.saturating_add((letters << (flags & 1)) + after_letters);
        lengths.push(length);
    }
    lengths
}
