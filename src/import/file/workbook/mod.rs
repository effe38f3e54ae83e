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

use crate::import::Unreadable;
use crate::import::row::{CellCount, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Row, Sheet};

const MOST_FILLED_ROWS: usize = 10 * MOST_ROWS;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// What a sheet shows besides its text. Rows and columns count from 0.
#[derive(Default)]
struct Marks {
    hidden_rows: BTreeSet<u32>,
    struck_cells: BTreeSet<(u32, u32)>,
}

/// Makes a sheet from its cells, in any order. Each has its row and its column.
fn sheet(about: &calamine::Sheet, cells: Vec<((u32, u32), String)>, marks: &Marks) -> Sheet {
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
        let is_hidden = about.visible != SheetVisible::Visible || marks.hidden_rows.contains(&index);
        let hidden = (0..row.cells.len()).filter(|&at| is_hidden || marks.struck_cells.contains(&(index, at as u32)));
        Some(Row { hidden: hidden.collect(), ..row })
    });
    Sheet { rows: rows.collect(), name: Some(about.name.chars().take(100).collect()) }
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

/// The sheets that have anything on them.
pub fn workbook_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = if bytes.starts_with(b"PK") { zipped_sheets(bytes)? } else { xls::sheets(bytes)? };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let (rows, mut count) = (|| sheets.iter().flat_map(|sheet| &sheet.rows), CellCount::default());
    rows().flat_map(|row| &row.cells).try_for_each(|cell| count.add(cell))?;
    if rows().count() > MOST_FILLED_ROWS { Err(Unreadable::TooFull) } else { Ok(sheets) }
}

fn zipped_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Only an OpenDocument archive has a file of this name.
    if archive.by_name("mimetype").is_ok() {
        ods::sheets(bytes, &mut archive)
    } else {
        xlsx::sheets(bytes, &mut archive)
    }
}

/// For a format that calamine reads a whole sheet at a time. There are `marks` for each sheet.
fn whole_sheets<'a>(mut book: impl Reader<Cursor<&'a [u8]>>, marks: &[Marks]) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = Vec::new();
    for (place, about) in book.sheets_metadata().to_vec().iter().enumerate() {
        let range = book.worksheet_range(&about.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().map(|(y, x, value)| ((top + y as u32, left + x as u32), as_shown(value)));
        sheets.push(sheet(about, cells.collect(), marks.get(place).unwrap_or(&Marks::default())));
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

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::DamagedSpreadsheet
}
