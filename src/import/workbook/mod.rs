//! Reads the sheets of an XLSX, ODS or XLS file, without letting a small file grow into a huge table.

mod ods;
mod parts;
mod xls;
mod xlsx;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible};
use zip::ZipArchive;

use super::Unreadable;
use super::row::{CellCount, MOST_CELLS, Row, Sheet};
use super::split::{MOST_COLUMNS, MOST_ROWS};

pub const MOST_UNPACKED_MEGABYTES: u64 = 20;
const MOST_UNPACKED_BYTES: u64 = MOST_UNPACKED_MEGABYTES * 1024 * 1024;
const MOST_SHEETS: usize = 50;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A sheet as it is stored. Rows and columns count from 0.
struct Grid {
    name: String,
    cells: BTreeMap<u32, BTreeMap<u32, String>>,
    hidden_rows: BTreeSet<u32>,
}

impl Grid {
    fn new(name: String, hidden_rows: BTreeSet<u32>) -> Grid {
        Grid { name, cells: BTreeMap::new(), hidden_rows }
    }

    /// A cell beyond the last column that a row can have is put in that column, so that its row does not vanish.
    fn set(&mut self, row: u32, column: u32, text: String, count: &mut CellCount) -> Result<(), Unreadable> {
        if !text.is_empty() {
            count.add(&text)?;
        }
        if !text.trim().is_empty() {
            self.cells.entry(row).or_default().entry(column.min(MOST_COLUMNS as u32 - 1)).or_insert(text);
        }
        Ok(())
    }

    fn into_sheet(self) -> Sheet {
        let rows = self.cells.iter().filter_map(|(index, cells)| {
            let texts = (0..width(cells)).map(|column| cells.get(&column).map_or("", String::as_str));
            Some(Row { hidden: self.hidden_rows.contains(index), ..Row::new(*index as usize + 1, texts)? })
        });
        Sheet { rows: rows.collect(), name: Some(self.name) }
    }
}

fn width(row: &BTreeMap<u32, String>) -> u32 {
    row.keys().next_back().map_or(0, |last| last + 1)
}

/// A date is stored as a count of days, which would mean nothing to the leader.
fn as_shown(value: &Data) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() => match moment.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
        },
        Data::DateTimeIso(moment) => moment.replace('T', " "),
        other => other.to_string(),
    }
}

/// The visible sheets that have anything on them, or nothing if the file is no workbook.
pub fn sheets(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, Unreadable> {
    let grids = match bytes {
        [b'P', b'K', 3, 4, ..] => zipped_grids(bytes)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => xls::grids(bytes)?,
        _ => return Ok(None),
    };
    let rows = || grids.iter().flat_map(|grid| grid.cells.values());
    if rows().count() > 10 * MOST_ROWS {
        return Err(Unreadable::TooManyPlayers);
    }
    if rows().map(|row| u64::from(width(row))).sum::<u64>() > MOST_CELLS {
        return Err(Unreadable::SpreadsheetTooSpread);
    }
    Ok(Some(grids.into_iter().map(Grid::into_sheet).filter(|sheet| !sheet.rows.is_empty()).collect()))
}

fn zipped_grids(bytes: &[u8]) -> Result<Vec<Grid>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let largest_part = parts::measure(&mut archive)?;
    match unpack(&mut archive, ods::CONTENT) {
        Some(content) => ods::grids(bytes, content),
        None => xlsx::grids(bytes, &mut archive, largest_part),
    }
}

/// For a format that calamine reads a whole sheet at a time. `hidden_rows` has a set for each sheet.
fn whole_grids<'a>(
    mut book: impl Reader<Cursor<&'a [u8]>>,
    mut hidden_rows: Vec<BTreeSet<u32>>,
) -> Result<Vec<Grid>, Unreadable> {
    let (mut grids, mut count) = (Vec::new(), CellCount::default());
    for (place, name) in visible_names(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let mut grid = Grid::new(name, hidden_rows.get_mut(place).map(std::mem::take).unwrap_or_default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(top + row as u32, left + column as u32, as_shown(value), &mut count)?;
        }
        grids.push(grid);
    }
    Ok(grids)
}

fn unpack(archive: &mut Archive, path: &str) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    archive.by_name(path).ok()?.read_to_end(&mut content).ok()?;
    Some(content)
}

/// Counts the bytes that a file grows into as it is read.
#[derive(Default)]
struct Budget {
    spent: u64,
}

impl Budget {
    fn spend(&mut self, bytes: u64) -> Result<(), Unreadable> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > MOST_UNPACKED_BYTES { Err(Unreadable::TooFull) } else { Ok(()) }
    }
}

/// Each with its place among all the sheets.
fn visible_names(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let visible = sheets.iter().enumerate().filter(|(_, sheet)| sheet.visible == SheetVisible::Visible);
    visible.map(|(place, sheet)| (place, sheet.name.clone())).take(MOST_SHEETS).collect()
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::DamagedSpreadsheet
}
