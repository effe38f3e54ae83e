//! Reads the sheets of an ODS file.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Ods, OdsError, Reader};

use super::{Archive, MOST_FILLED_ROWS, Marks, Sheet, Unreadable, attribute, damaged, tags, unpack, whole_sheets};

pub fn sheets(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>, Unreadable> {
    let book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::CellLimitExceeded { .. } => Unreadable::SpreadsheetTooSpread,
        OdsError::Password => Unreadable::Password,
        other => damaged(other),
    })?;
    whole_sheets(book, &marks(&unpack(archive, "content.xml").unwrap_or_default()))
}

/// Each sheet's marks, which calamine does not give. One tag can stand for many like rows or cells.
fn marks(xml: &[u8]) -> Vec<Marks> {
    let (mut sheets, mut struck_styles, mut style) = (Vec::<Marks>::new(), HashSet::new(), None);
    let (mut rows, mut columns) = (0..0_u32, 0..0_u32);
    for tag in tags(xml) {
        let copies = |name| attribute(&tag, name).and_then(|copies| copies.parse().ok()).unwrap_or(1);
        let name = tag.name();
        if name.as_ref() == "style:style" {
            style = attribute(&tag, "name");
        } else if attribute(&tag, "text-line-through-style").is_some_and(|line| line != "none") {
            struck_styles.extend(style.clone());
        } else if name.as_ref() == "table:table" {
            sheets.push(Marks::default());
            rows = 0..0;
        } else if name.as_ref() == "table:table-row" {
            (rows, columns) = (rows.end..rows.end.saturating_add(copies("number-rows-repeated")), 0..0);
        } else if name.as_ref().ends_with("table-cell") {
            columns = columns.end..columns.end.saturating_add(copies("number-columns-repeated"));
        }
        let Some(marks) = sheets.last_mut() else { continue };
        if name.as_ref() == "table:table-row" && attribute(&tag, "visibility").is_some_and(|shown| shown != "visible") {
            // A file with more rows than this is refused, unless they are empty.
            marks.hidden_rows.extend(rows.clone().take(MOST_FILLED_ROWS));
        } else if attribute(&tag, "style-name").is_some_and(|style| struck_styles.contains(&style)) {
            marks.struck_cells.insert((rows.start, columns.start));
        }
    }
    sheets
}
