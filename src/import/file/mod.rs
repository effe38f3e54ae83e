//! Turns a file's bytes into rows of cells.

mod decode;
mod list;
mod split;
mod workbook;

pub use decode::decode;
pub use workbook::{is_workbook, workbook_sheets};

use super::{Known, Sheet, Unreadable};

/// A text file as one sheet. `country` is the hint that [`decode`] takes.
pub fn text_sheets(bytes: &[u8], country: &str, known: &Known) -> Result<Vec<Sheet>, Unreadable> {
    // Some web forms save an apostrophe as "&#39;", whose semicolon must not be taken for a separator.
    let rows = split::rows(&html_escape::decode_html_entities(&decode(bytes, country)?), known)?;
    Ok(vec![Sheet { name: None, rows }])
}
