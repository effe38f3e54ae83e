//! XLSX, ODS and XLS files, and their limits.

use std::io::{Cursor, Write};

use super::*;

const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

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

/// An XLSX file. Cells are separated by commas, and a row that begins with "~" is hidden.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let row = |(number, line): (usize, &str)| {
        let cells = line.trim_start_matches('~').split(',').map(|text| match text.starts_with('#') {
            true => format!(r#"<c t="e"><v>{text}</v></c>"#),
            false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        });
        format!(r#"<row r="{number}" hidden="{}">{}</row>"#, u8::from(line.starts_with('~')), cells.collect::<String>())
    };
    let part = |(id, (_, text)): (usize, &(&str, &str))| {
        (format!("xl/worksheets/{id}.xml"), worksheet(&(1..).zip(text.lines()).map(row).collect::<String>()))
    };
    let targets = sheets.iter().enumerate().map(|(id, (name, _))| (name.to_string(), format!("worksheets/{id}.xml")));
    xlsx(targets, sheets.iter().enumerate().map(part).collect())
}

fn worksheet(rows: &str) -> String {
    format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
}

/// From each sheet's name and target, and each part's path and content.
fn xlsx(sheets: impl IntoIterator<Item = (String, String)>, mut files: Vec<(String, String)>) -> Vec<u8> {
    let (mut list, mut links) = (String::new(), String::new());
    for (id, (name, target)) in sheets.into_iter().enumerate() {
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(r#"<Relationship Id="r{id}" Type="{LINKS}/worksheet" Target="{target}"/>"#);
    }
    let root = format!(r#"<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>"#);
    files.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{LINKS}"><sheets>{list}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
    ]);
    zipped(&files.iter().map(|(path, xml)| (&**path, &**xml)).collect::<Vec<_>>())
}

fn one_sheet(rows: &str) -> Vec<u8> {
    xlsx([("S".into(), "s.xml".into())], vec![("xl/s.xml".into(), worksheet(rows))])
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="S">{rows}</table:table>"#)),
    ])
}

#[test]
fn too_many_cells_or_too_much_text_is_refused() {
    for file in [
        one_sheet(&"<row><c><v>1</v></c></row>".repeat(60_001)),
        format!("{}\n", "a,".repeat(100)).repeat(601).into(),
        "Kim ".repeat(30_000).into(),
    ] {
        assert_eq!(read(file).unwrap_err(), Unreadable::TooFull);
    }
}

#[test]
fn a_far_cell_is_read_or_named_as_the_trouble() {
    let cell = |column, row, text| {
        format!(r#"<row r="{row}"><c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let rows = [cell("A", 1, "Name"), cell("A", 2, "Kim Lee"), cell("A", 3, "Sam Fox"), cell("XFD", 1_048_576, "42")];
    let draft = read(one_sheet(&rows.concat())).unwrap();
    assert!(draft.left_out.iter().any(|row| (row.row, &*row.text) == (1_048_576, "42")), "{:?}", draft.left_out);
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
fn filtered_rows_and_error_cells_are_left_out() {
    let draft = read(workbook(&[("Sheet1", "Name\nKim Lee\n~Sam Fox\n#REF!\nAda Roy")])).unwrap();
    assert_eq!(left_out(&draft), [(3, Reason::Hidden), (4, Reason::ErrorCell)]);
    assert_eq!(summary(draft), "Ada Roy, Kim Lee");

    let row = |shown, name| {
        format!(
            r#"<table:table-row table:visibility="{shown}"><table:table-cell office:value-type="string"><text:p>{name}</text:p></table:table-cell></table:table-row>"#
        )
    };
    let rows = [row("visible", "Kim Lee"), row("filter", "Sam Fox"), row("visible", "Ada Roy")].concat();
    assert_eq!(left_out(&read(ods(&rows)).unwrap()), [(2, Reason::Hidden)]);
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
        assert_eq!((draft.questions.len(), &*summary(draft)), (0, expected));
    }
    let two_terms = workbook(&[("Spring", "Name\nAda Roy"), ("Autumn", names)]);
    let draft = read(&two_terms).unwrap();
    let choices: Vec<_> = draft.questions[0].choices.iter().map(|choice| choice.samples.join(", ")).collect();
    assert_eq!(choices, ["Ada Roy", "Kim Lee, Sam Fox", "Ada Roy, Kim Lee"]);
    assert_eq!(summary(answering(&two_terms, Topic::Sheet, 1)), "Kim Lee, Sam Fox");
    assert_eq!(summary(answering(&two_terms, Topic::Sheet, 2)), "Ada Roy, Kim Lee, Sam Fox");
}

#[test]
fn a_web_page_or_a_word_file_is_called_that() {
    assert_eq!(read("\n<HTML><table><tr><td>Kim</td></tr></table>").unwrap_err(), Unreadable::WebPage);
    let mut word = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    word.create_stream("WordDocument").unwrap();
    assert_eq!(read(word.into_inner().into_inner()).unwrap_err(), Unreadable::LockedOrWordFile);
}

#[test]
fn spreadsheets_are_read() {
    for file in [XLSX, ODS] {
        let draft = read(file).unwrap();
        assert!(draft.questions.is_empty() && draft.left_out.iter().any(|row| row.sheet.as_deref() == Some("Snacks")));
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
