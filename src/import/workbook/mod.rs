//! Reads the rows of an XLSX or ODS file, without letting a small file grow into a huge table.

mod ods;
mod xlsx;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::SheetVisible;
use zip::ZipArchive;

use super::split::{MOST_COLUMNS, MOST_ROWS};
use super::vocabulary::is_team_label;
use super::{Known, Row, Unreadable, Warning};

pub const MOST_UNPACKED_MEGABYTES: u64 = 20;
const MOST_UNPACKED_BYTES: u64 = MOST_UNPACKED_MEGABYTES * 1024 * 1024;
const MOST_SHEETS: usize = 50;

struct Sheet {
    name: String,
    /// Text by row and then by column, both counted from 0.
    cells: BTreeMap<u32, BTreeMap<u32, String>>,
}

impl Sheet {
    fn new(name: String) -> Sheet {
        Sheet { name, cells: BTreeMap::new() }
    }

    fn set(&mut self, row: u32, column: u32, text: String) {
        self.cells.entry(row).or_default().insert(column, text);
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.cells.iter().filter_map(|(&index, cells)| {
            let width = cells.keys().next_back().map_or(0, |last| last.saturating_add(1)).min(MOST_COLUMNS as u32);
            let texts = (0..width).map(|column| cells.get(&column).map_or("", String::as_str));
            Row::new(index as usize + 1, texts)
        })
    }

    /// The sheet's name as it would head a team's names in a typed list: "Red:".
    fn team_heading(&self) -> Option<Row> {
        Row::new(0, [format!("{}:", self.name).as_str()])
    }
}

/// The rows of the first sheet that has any, or of all sheets if each is named after a team.
pub fn rows(bytes: &[u8], known: &Known, warnings: &mut Vec<Warning>) -> Result<Vec<Row>, Unreadable> {
    let mut sheets = filled_sheets(bytes)?;
    let sheet_per_team = sheets.len() > 1 && sheets.iter().all(|sheet| is_team_label(&sheet.name, known));
    if sheets.len() > 1 && !sheet_per_team {
        let skipped = sheets.drain(1..).map(|sheet| sheet.name).collect();
        warnings.push(Warning::SheetsSkipped { read: sheets[0].name.clone(), skipped });
    }
    let mut rows = Vec::new();
    for sheet in &sheets {
        if sheet.cells.len() > MOST_ROWS {
            return Err(Unreadable::TooManyPlayers);
        }
        if sheet_per_team {
            rows.extend(sheet.team_heading());
        }
        rows.extend(sheet.rows());
        if rows.len() > MOST_ROWS {
            return Err(Unreadable::TooManyPlayers);
        }
    }
    Ok(rows)
}

fn filled_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut sheets = match archive.by_name(ods::CONTENT) {
        Ok(content) => ods::sheets(bytes, content)?,
        Err(_) => xlsx::sheets(bytes)?,
    };
    sheets.retain(|sheet| !sheet.cells.is_empty());
    Ok(sheets)
}

/// Unpacks every file to measure it, because the sizes that an archive declares can be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Unreadable> {
    let mut bytes_left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?.take(bytes_left + 1);
        let size = std::io::copy(&mut file, &mut std::io::sink()).map_err(damaged)?;
        bytes_left = bytes_left.checked_sub(size).ok_or(Unreadable::SpreadsheetTooBig)?;
    }
    Ok(())
}

fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let visible = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).take(MOST_SHEETS).collect()
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::DamagedSpreadsheet
}
