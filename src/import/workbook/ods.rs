//! Reads the sheets of an ODS file.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{Ods, OdsError, Reader};

use super::{Sheet, Unreadable, attribute, damaged, tags, whole_sheets};

/// The file in the archive that holds the cells. An XLSX archive has none of this name.
pub const CONTENT: &str = "content.xml";

/// `bytes` is the whole archive, and `content` its [`CONTENT`].
pub fn sheets(bytes: &[u8], content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::CellLimitExceeded { .. } => Unreadable::SpreadsheetTooSpread,
        other => damaged(other),
    })?;
    whole_sheets(book, &hidden_rows(content))
}

/// calamine does not say which rows are hidden. One tag can stand for many like rows.
fn hidden_rows(xml: &[u8]) -> Vec<BTreeSet<u32>> {
    let (mut sheets, mut next_row) = (Vec::<BTreeSet<u32>>::new(), 0_u32);
    for tag in tags(xml) {
        if tag.name().as_ref() == "table:table" {
            sheets.push(BTreeSet::new());
            next_row = 0;
        } else if tag.name().as_ref() == "table:table-row" {
            let copies = attribute(&tag, "number-rows-repeated").and_then(|copies| copies.parse().ok()).unwrap_or(1);
            let rows = next_row..next_row.saturating_add(copies);
            next_row = rows.end;
            if let (Some(hidden), Some("collapse" | "filter")) =
                (sheets.last_mut(), attribute(&tag, "visibility").as_deref())
            {
                // A file with more rows than this is refused, unless they are empty.
                hidden.extend(rows.take(super::MOST_FILLED_ROWS));
            }
        }
    }
    sheets
}
