//! Reads the sheets of an XLSX file.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use quick_xml::events::BytesStart;

use super::{Archive, Marks, Sheet, Unreadable, as_shown, attribute, damaged, sheet, tags, unpack};

/// Reads cell by cell. Reading a sheet as a range would allocate every cell up to one stray value far away.
pub fn sheets(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>, Unreadable> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let paths = sheet_paths(archive);
    let mut sheets = Vec::new();
    for (place, about) in book.sheets_metadata().to_vec().iter().enumerate() {
        let xml = paths.get(place).and_then(|path| unpack(archive, path)).unwrap_or_default();
        let mut marks = Marks { hidden_rows: hidden_rows(&xml), ..Marks::default() };
        // A sheet that holds only a chart has no cells to read.
        let Ok(mut reader) = book.worksheet_cells_reader(&about.name) else { continue };
        let mut cells = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            if reader.styles().get(style).and_then(|style| style.font.as_ref()).is_some_and(|font| font.strikethrough) {
                marks.struck_cells.insert(cell.get_position());
            }
            cells.push((cell.get_position(), as_shown(&Data::from(cell.get_value().clone()))));
        }
        sheets.push(sheet(about, cells, &marks));
    }
    Ok(sheets)
}

/// calamine does not say which rows are hidden, so that is read from the sheet's own XML.
fn hidden_rows(xml: &[u8]) -> BTreeSet<u32> {
    let hidden = elements(xml, "row").filter(|row| matches!(attribute(row, "hidden").as_deref(), Some("1" | "true")));
    hidden.filter_map(|row| attribute(&row, "r")?.parse::<u32>().ok()?.checked_sub(1)).collect()
}

/// Where each sheet is in the archive, in the workbook's order.
fn sheet_paths(archive: &mut Archive) -> Vec<String> {
    let [book, links] =
        ["xl/workbook.xml", "xl/_rels/workbook.xml.rels"].map(|path| unpack(archive, path).unwrap_or_default());
    let targets: std::collections::HashMap<String, String> = elements(&links, "Relationship")
        .filter_map(|link| attribute(&link, "Id").zip(attribute(&link, "Target")))
        .collect();
    let path_of = |sheet: BytesStart| {
        let target = targets.get(&attribute(&sheet, "id")?)?;
        Some(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from))
    };
    elements(&book, "sheet").map(|sheet| path_of(sheet).unwrap_or_default()).collect()
}

fn elements<'a>(xml: &'a [u8], name: &'a str) -> impl Iterator<Item = BytesStart<'a>> {
    tags(xml).filter(move |tag| tag.local_name().as_ref() == name)
}
