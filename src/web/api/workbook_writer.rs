//! Writes a spreadsheet as an XLSX file. Its cells have types, so text is never read as a formula, a date or a link.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::view::{Cell, Spreadsheet};

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// The most that Excel takes in a cell, in UTF-16 units.
const LONGEST_TEXT: usize = 32_767;
const WIDEST_COLUMN_PIXELS: u32 = 400;

pub fn write(table: &Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_with_format(0, 0, &table.headings, &Format::new().set_bold())?;
    // The hidden quote keeps a cell as text when someone edits it, too.
    let as_text = Format::new().set_quote_prefix();
    for (row, cells) in (1..).zip(&table.rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) if text.is_empty() => continue,
                Cell::Text(text) => sheet.write_string_with_format(row, column, fitted(text), &as_text)?,
                Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

fn fitted(text: &str) -> String {
    let mut units = 0;
    let fits = |character: &char| {
        units += character.len_utf16();
        units <= LONGEST_TEXT
    };
    text.chars().take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};

    use super::*;

    #[test]
    fn text_comes_back_as_it_was_typed_and_is_cut_to_fit_a_cell() {
        let typed = ["=1+1", "007", "1/2", "TRUE", "https://example.org", "<b>&amp;", " a ", "_x0041_", "Zoë 🚩"];
        let cells = typed.map(String::from).into_iter().chain(["🚩".repeat(20_000)]).map(Cell::Text);
        let file = write(&Spreadsheet { headings: Default::default(), rows: vec![cells.collect()] }).unwrap();
        let sheet = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        let (long, short) = sheet.rows().next_back().unwrap().split_last().unwrap();
        assert_eq!(short, typed.map(|text| Data::String(text.into())));
        assert_eq!(*long, Data::String("🚩".repeat(16_383)));
    }
}
