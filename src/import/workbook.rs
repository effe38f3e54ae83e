//! Reads the rows of an XLSX or ODS file, without letting a small file grow into a huge table.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::split::{MOST_COLUMNS, MOST_ROWS};
use super::vocabulary::is_team_label;
use super::{Known, Row, Unreadable};
use crate::rules::listed;

const MOST_UNPACKED: u64 = 20 * 1024 * 1024;
const MOST_CELLS: u64 = 500_000;

/// Text by row and column, both counted from 0.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::Because(
        "That is not a spreadsheet that can be read. Save it as XLSX or CSV, or paste the names.".into(),
    )
}

fn too_big() -> Unreadable {
    Unreadable::TooLarge(
        "That spreadsheet is over 20 MB unpacked. Copy the names into a new one, or paste them.".into(),
    )
}

pub fn rows(bytes: &[u8], known: &Known, warnings: &mut Vec<String>) -> Result<Vec<Row>, Unreadable> {
    let sheets = match unpack(bytes)? {
        Some(content) => ods_sheets(bytes, &content)?,
        None => xlsx_sheets(bytes)?,
    };
    let mut sheets: Vec<(String, Cells)> = sheets.into_iter().filter(|(_, cells)| !cells.is_empty()).collect();
    let by_team = sheets.len() > 1 && sheets.iter().all(|(name, _)| is_team_label(name, known));
    if let ([(first, _), others @ ..], false) = (&sheets[..], by_team)
        && !others.is_empty()
    {
        let others = listed(others.iter().map(|(name, _)| format!("“{name}”")));
        warnings.push(format!("Only the sheet “{first}” was read, and not {others}."));
        sheets.truncate(1);
    }
    let mut rows = Vec::new();
    for (name, cells) in &sheets {
        rows.extend(Row::new(0, [format!("{name}:").as_str()]).filter(|_| by_team));
        for (index, row) in cells.iter().take(MOST_ROWS + 1) {
            let width = row.keys().next_back().map_or(0, |last| last.saturating_add(1)).min(MOST_COLUMNS as u32);
            let texts = (0..width).map(|column| row.get(&column).map_or("", String::as_str));
            rows.extend(Row::new(*index as usize + 1, texts));
        }
        if cells.len() > MOST_ROWS || rows.len() > MOST_ROWS {
            return Err(Unreadable::too_many());
        }
    }
    Ok(rows)
}

/// Measures the archive by unpacking it, since its own figures can lie. Returns an ODS file's content.
fn unpack(bytes: &[u8]) -> Result<Option<Vec<u8>>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content_at = archive.index_for_name("content.xml");
    let (mut room, mut content) = (MOST_UNPACKED, None);
    for index in 0..archive.len() {
        let mut unpacked = Vec::new();
        let size =
            archive.by_index(index).map_err(damaged)?.take(room + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        room = room.checked_sub(size as u64).ok_or_else(too_big)?;
        content = content.or((Some(index) == content_at).then_some(unpacked));
    }
    Ok(content)
}

fn visible<R: Reader<Cursor<B>>, B: AsRef<[u8]>>(book: &R) -> Vec<String> {
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    sheets.map(|sheet| sheet.name.clone()).take(50).collect()
}

/// Cell by cell, because one stray value far away would make the whole sheet's range enormous.
fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Unreadable> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut room) = (Vec::new(), MOST_UNPACKED);
    for name in visible(&book) {
        let mut cells = Cells::new();
        // A sheet that holds only a chart has no cells to read.
        let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let ((row, column), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
            room = room.checked_sub(text.len() as u64).ok_or_else(too_big)?;
            if !text.trim().is_empty() {
                cells.entry(row).or_default().insert(column, text);
            }
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn ods_sheets(bytes: &[u8], content: &[u8]) -> Result<Vec<(String, Cells)>, Unreadable> {
    check_repeats(content)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible(&book);
    let read = |name: String| {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::new();
        for (row, column, value) in range.used_cells() {
            cells.entry(top + row as u32).or_default().insert(left + column as u32, value.to_string());
        }
        Ok((name, cells))
    };
    names.into_iter().map(read).collect()
}

/// ODS can repeat a cell, a row or a space a million times in a few bytes, and the reader writes them all out.
fn check_repeats(content: &[u8]) -> Result<(), Unreadable> {
    let attribute =
        |tag: &BytesStart, name: &str| tag.try_get_attribute(name).ok().flatten().map(|a| a.value.into_owned());
    let times = |tag: &BytesStart, name| attribute(tag, name).and_then(|n| n.parse().ok()).unwrap_or(1_u64);
    let mut reader = quick_xml::Reader::from_reader(content);
    let [mut rows, mut row_times, mut columns, mut copies, mut width, mut area, mut earlier_area, mut text] =
        [0_u64; 8];
    while area.saturating_add(earlier_area) <= MOST_CELLS && text <= MOST_UNPACKED {
        let length = match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    (earlier_area, rows, width, area) = (earlier_area + area, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    row_times = times(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(row_times), 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let cell_times = times(&tag, "table:number-columns-repeated");
                    (columns, copies) = (columns.saturating_add(cell_times), cell_times.saturating_mul(row_times));
                    let has_value = tag
                        .attributes()
                        .flatten()
                        .any(|a| a.key.as_ref().starts_with("office:") || a.key.as_ref() == "table:formula");
                    width = if has_value { width.max(columns) } else { width };
                    area = if has_value { width.saturating_mul(rows) } else { area };
                    if has_value { tag.len() as u64 } else { 0 }
                }
                "text:s" => times(&tag, "text:c"),
                _ => 0,
            },
            Event::Text(run) => run.trim().len() as u64,
            Event::Eof => return Ok(()),
            _ => 0,
        };
        text = text.saturating_add(length.saturating_mul(copies));
    }
    Err(too_big())
}
