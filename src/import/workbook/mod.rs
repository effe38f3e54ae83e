//! Reads the sheets of an XLSX, ODS or XLS file. A small file can ask for any amount of time and memory, so the server
//! runs this in a process of its own that has a limit on both.

mod ods;
mod xls;
mod xlsx;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::Unreadable;
use super::row::{CellCount, MOST_CELLS, Row, Sheet};
use super::split::{MOST_COLUMNS, MOST_ROWS};

const MOST_FILLED_ROWS: usize = 10 * MOST_ROWS;
const MOST_SHEETS: usize = 50;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Makes a sheet from its cells, in any order. Each has its row and its column, which count from 0.
fn sheet(name: &str, cells: Vec<((u32, u32), String)>, hidden_rows: &BTreeSet<u32>) -> Sheet {
    let mut rows = BTreeMap::<u32, Vec<String>>::new();
    for ((row, column), text) in cells.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
        // A cell beyond the last column that a row can have is put in that column, so that its row does not vanish.
        let (row, column) = (rows.entry(row).or_default(), (column as usize).min(MOST_COLUMNS - 1));
        row.resize(row.len().max(column + 1), String::new());
        if row[column].is_empty() {
            row[column] = text;
        }
    }
    let rows = rows.into_iter().filter_map(|(index, cells)| {
        let row = Row::new(index as usize + 1, cells.iter().map(String::as_str))?;
        Some(Row { hidden: hidden_rows.contains(&index), ..row })
    });
    Sheet { rows: rows.collect(), name: Some(name.chars().take(100).collect()) }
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

pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}

/// The visible sheets that have anything on them.
pub fn workbook_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = if bytes.starts_with(b"PK") { zipped_sheets(bytes)? } else { xls::sheets(bytes)? };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let (rows, mut count) = (|| sheets.iter().flat_map(|sheet| &sheet.rows), CellCount::default());
    rows().flat_map(|row| &row.cells).try_for_each(|cell| count.add(cell))?;
    if rows().count() > MOST_FILLED_ROWS { Err(Unreadable::TooManyPlayers) } else { Ok(sheets) }
}

fn zipped_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    match unpack(&mut archive, ods::CONTENT) {
        Some(content) => ods::sheets(bytes, &content),
        None => xlsx::sheets(bytes, &mut archive),
    }
}

/// For a format that calamine reads a whole sheet at a time. `hidden` has the hidden rows of each sheet.
fn whole_sheets<'a>(
    mut book: impl Reader<Cursor<&'a [u8]>>,
    hidden: &[BTreeSet<u32>],
) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = Vec::new();
    for (place, name) in visible_names(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().map(|(y, x, value)| ((top + y as u32, left + x as u32), as_shown(value)));
        sheets.push(sheet(&name, cells.collect(), hidden.get(place).unwrap_or(&BTreeSet::new())));
    }
    Ok(sheets)
}

fn unpack(archive: &mut Archive, path: &str) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    archive.by_name(path).ok()?.read_to_end(&mut content).ok()?;
    Some(content)
}

fn tags(xml: &[u8]) -> impl Iterator<Item = BytesStart<'_>> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let events = std::iter::from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof));
    events.filter_map(|event| if let Event::Start(tag) | Event::Empty(tag) = event { Some(tag) } else { None })
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

/// Each with its place among all the sheets.
fn visible_names(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let visible = sheets.iter().enumerate().filter(|(_, sheet)| sheet.visible == SheetVisible::Visible);
    visible.map(|(place, sheet)| (place, sheet.name.clone())).take(MOST_SHEETS).collect()
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::DamagedSpreadsheet
}
