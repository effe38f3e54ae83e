//! XLSX, ODS and XLS files, and their limits.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};

use super::*;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub const XLSX: &[u8] = include_bytes!("../../../tests/rosters/sign-up.xlsx");
pub const ODS: &[u8] = include_bytes!("../../../tests/rosters/sign-up.ods");

pub const XLS: &[u8] = include_bytes!("../../../tests/rosters/sign-up.xls");

/// An XLSX file. Cells are separated by commas. A sheet or a row that begins with "~" is hidden, and a cell that begins
/// with "^" is struck through.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap().set_hidden(name.starts_with('~'));
        for (row, line) in (0..).zip(text.lines()) {
            if line.starts_with('~') {
                sheet.set_row_hidden(row).unwrap();
            }
            for (column, cell) in (0..).zip(line.trim_start_matches('~').split(',')) {
                let format = if cell.starts_with('^') { Format::new().set_font_strikethrough() } else { Format::new() };
                sheet.write_with_format(row, column, cell.trim_start_matches('^'), &format).unwrap();
            }
        }
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn too_many_cells_or_too_much_text_is_refused() {
    for file in [
        workbook(&[("S", &"1,1,1,1,1,1,1\n".repeat(9000))]),
        format!("{}\n", "a,".repeat(100)).repeat(601).into(),
        "Kim ".repeat(30_000).into(),
    ] {
        assert_eq!(read(file).unwrap_err(), Unreadable::TooFull);
    }
}

#[test]
fn a_far_cell_is_read_or_named_as_the_trouble() {
    let text = format!("Name\nKim Lee\nSam Fox{}{}42", "\n".repeat(997), ",".repeat(16_383));
    let draft = read(workbook(&[("S", &text)])).unwrap();
    assert!(draft.left_out.iter().any(|row| (row.row, &*row.text) == (1000, "42")), "{:?}", draft.left_out);
    assert_eq!(summary(draft), "Kim Lee, Sam Fox");

    // The last record for a cell of text is moved to the last row and column.
    let mut far_xls = XLS.to_vec();
    let record = far_xls.windows(4).rposition(|head| head == [0xFD, 0, 10, 0]).unwrap();
    far_xls[record + 4..record + 8].copy_from_slice(&[0xFF, 0xFF, 0xFF, 0]);
    assert_eq!(read(far_xls).unwrap_err(), Unreadable::SpreadsheetTooSpread);
}

#[test]
fn an_old_xls_is_read_with_its_dates_and_without_its_hidden_row() {
    let draft = read(XLS).unwrap();
    assert_eq!((&*draft.columns[0].sample, left_out(&draft)), ("2026-10-01", vec![(4, Reason::Hidden)]));
    assert_eq!(summary(draft), "André Peña, Renée Dubois, Łucja Żak");
}

#[test]
fn what_is_hidden_or_struck_through_is_left_out() {
    let list = "Name,Phone\nKim Lee,^1\n~Sam Fox,2\n^Leo Fry,3\nAda Roy,4";
    let xlsx = workbook(&[("Now", list), ("~Last year", "\n\n\n\n\nEva Orr")]);
    let (ods, xls) =
        (include_bytes!("../../../tests/rosters/marked.ods"), include_bytes!("../../../tests/rosters/marked.xls"));
    for draft in [&xlsx[..], ods, xls].map(|file| read(file).unwrap()) {
        assert_eq!(left_out(&draft), [3, 4, 6].map(|row| (row, Reason::Hidden)));
        assert_eq!(summary(draft), "Ada Roy, Kim Lee");
    }
}

#[test]
fn the_last_of_many_sheets_is_read() {
    let names: Vec<String> = (1..=60).map(|number| format!("S{number}")).collect();
    let sheets: Vec<_> = names.iter().map(|name| (&**name, if name == "S60" { "Kim Lee" } else { "Cones" })).collect();
    assert_eq!(players(workbook(&sheets)), "Kim Lee");
}

#[test]
fn the_sheet_with_the_children_is_found_or_asked_for() {
    let names = "Name\nKim Lee\nSam Fox";
    for (sheets, expected) in [
        (
            &[("Read me", "Fill in the next sheet, please!"), ("Sheet2", names), ("Kit", "Cones,12")][..],
            "Kim Lee, Sam Fox",
        ),
        (&[("Leaders", "Name\nJo Lee"), ("Sheet2", names), ("Waiting list", "Name\nAda Roy")], "Kim Lee, Sam Fox"),
        (&[("Red", "Kim\nAda"), ("Blue", "Sam")], "Ada=red, Kim=red, Sam=blue"),
    ] {
        let draft = read(workbook(sheets)).unwrap();
        assert_eq!((open_topics(&draft).len(), &*summary(draft)), (0, expected));
    }
    let two_terms = workbook(&[("Spring", "Name\nAda Roy"), ("Autumn", names)]);
    let draft = read(&two_terms).unwrap();
    let choices: Vec<_> = draft.questions[0].choices.iter().map(|choice| choice.samples.join(", ")).collect();
    assert_eq!(choices, ["Ada Roy", "Kim Lee, Sam Fox", "Ada Roy, Kim Lee"]);
    assert_eq!(summary(answering(&two_terms, Topic::Sheet, 1)), "Kim Lee, Sam Fox");
    assert_eq!(summary(answering(&two_terms, Topic::Sheet, 2)), "Ada Roy, Kim Lee, Sam Fox");
}

#[test]
fn a_web_page_a_word_file_or_a_password_is_called_that() {
    assert_eq!(read("\n<HTML><table><tr><td>Kim</td></tr></table>").unwrap_err(), Unreadable::WebPage);
    let mut word = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    word.create_stream("WordDocument").unwrap();
    assert_eq!(read(word.into_inner().into_inner()).unwrap_err(), Unreadable::FormattedDocument);
    let manifest = "<manifest:file-entry><manifest:encryption-data></manifest:encryption-data></manifest:file-entry>";
    let locked = [("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("META-INF/manifest.xml", manifest)];
    assert_eq!(read(zipped(&locked)).unwrap_err(), Unreadable::Password);
}

#[test]
fn spreadsheets_are_read() {
    for file in [XLSX, ODS] {
        let draft = read(file).unwrap();
        assert!(
            open_topics(&draft).is_empty() && draft.left_out.iter().any(|row| row.sheet.as_deref() == Some("Snacks"))
        );
        assert_eq!((draft.players.len(), &*draft.players[0].name, draft.players[0].team), (12, "Renée Dubois", None));
    }
}

#[test]
fn what_is_too_big_or_no_list_at_all_is_refused() {
    let crowd = |count, separator| (0..count).map(|n| format!("Child {n}x")).collect::<Vec<_>>().join(separator);
    assert_eq!(read(crowd(1000, "\n")).unwrap().players.len(), 1000);
    for file in [crowd(1001, "\n"), crowd(5000, ","), crowd(2001, ":\n")] {
        assert!(read(file).unwrap_err().is_too_large());
    }
    for file in [
        b"%PDF-1.7".to_vec(),
        "Kim\nSam\n".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"\x89PNG\r\n\x1a\n\0\0\x01\x02".to_vec(),
        zipped(&[("word/document.xml", "")]),
        XLSX[..900].to_vec(),
        XLS[..900].to_vec(),
    ] {
        assert!(!read(file).unwrap_err().is_too_large());
    }
}
