//! Splits text into rows and cells, by whichever separator it uses. Text that is no table is read as a list.

use super::list::{self, SEPARATORS};
use crate::import::row::{CellCount, Cells, MOST_CELL_BYTES, MOST_COLUMNS, MOST_ROWS, Row, width};
use crate::import::text::{Heading, could_be_name, heads_names, is_courtesy, is_full_name, is_listed, is_team_label};
use crate::import::{Known, Unreadable};

const WEB_PAGE_STARTS: [&str; 8] = ["<html", "<!doctype", "<!--", "<table", "<meta", "<style", "<?xml", "mime-version"];
/// The csv crate reads an unclosed quote as one cell to the end of the file, and reports no error. So this mark is added
/// as a last line: if it turns up inside a cell, rows have been lost to such a quote.
const END: &str = "\u{1}";

pub fn rows(text: &str, known: &Known) -> Result<Vec<Row>, Unreadable> {
    let start = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
    if WEB_PAGE_STARTS.iter().any(|tag| start.starts_with(tag)) {
        return Err(Unreadable::WebPage);
    }
    if text.lines().filter(|line| line.chars().any(char::is_alphanumeric)).count() > 10 * MOST_ROWS {
        return Err(Unreadable::TooManyPlayers);
    }
    if text.lines().any(|line| line.len() > MOST_CELL_BYTES) {
        return Err(Unreadable::TooFull);
    }
    // A spreadsheet does not show Excel's first line "sep=;" as a row.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    let rows = best_table(text, known)?.unwrap_or_else(|| list::rows(text, known));
    if rows.len() > MOST_ROWS { Err(Unreadable::TooManyPlayers) } else { Ok(rows) }
}

/// Tries each separator, and prefers the earlier one in a tie. An error counts only if no separator gives a table.
fn best_table(text: &str, known: &Known) -> Result<Option<Vec<Row>>, Unreadable> {
    let (mut best, mut best_score, mut first_error) = (None, (0, 0), None);
    let is_message = text.lines().any(|line| list::is_labelled_list(line, known));
    for separator in SEPARATORS.into_iter().filter(|&separator| text.contains(separator)) {
        match table(text, separator) {
            Ok(rows) => {
                let score @ (headings, _) = score(text, &rows, known);
                if score > best_score && (headings > 0 || !is_message) {
                    (best, best_score) = (Some(rows), score);
                }
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    first_error.filter(|_| best.is_none() && !is_message).map_or(Ok(best), Err)
}

fn table(text: &str, separator: char) -> Result<Vec<Row>, Unreadable> {
    // The csv crate sees a quote only straight after the separator, but people type a space there.
    let text = format!("{text}\n{END}")
        .replace(&format!("{separator} \""), &format!("{separator}\""))
        .replace("\n \"", "\n\"");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut count, mut number) = (Vec::new(), CellCount::default(), 0);
    for record in reader.into_records().flatten() {
        // The reader skips empty lines, which are rows in a spreadsheet. A line break inside a cell starts no row.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes().iter().skip(start).take_while(|&&byte| byte == b'\n').count();
        if record.iter().any(|cell| cell.len() > END.len() && cell.ends_with(END)) {
            return Err(Unreadable::UnclosedQuote { row: number });
        }
        // A spreadsheet can save a great many empty cells after those that are used.
        let used = record.len() - record.iter().rev().take_while(|cell| cell.is_empty()).count();
        record.iter().take(used).try_for_each(|cell| count.add(cell))?;
        rows.extend(Row::new(number, record.iter().take(used)));
        if rows.len() > MOST_ROWS || rows.last().is_some_and(|row| row.cells.len() > MOST_COLUMNS) {
            return Err(Unreadable::TooManyPlayers);
        }
    }
    Ok(rows)
}

/// How much some rows look like a table: the most headings in a row near the top, and then the rows with several cells.
/// A list with a comma in a name or two scores zero.
fn score(text: &str, rows: &[Row], known: &Known) -> (usize, usize) {
    // A greeting, or a sentence that leads in to a list, can have a comma in it too.
    let leads_in = |cell: &str| cell.ends_with(':') && cell.split(' ').count() > 2;
    let is_prose = |row: &Row| is_courtesy(row.cell(0)) || row.filled().last().is_some_and(leads_in);
    let split: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1 && !is_prose(row)).collect();
    let is_heading = |cell: &&str| !cell.contains(": ") && (Heading::of(cell).is_known() || is_team_label(cell, known));
    let count = |row: &&Row| row.filled().filter(is_heading).count() + usize::from(row.filled().any(heads_names));
    let headings = split.iter().take(20).map(count).max().filter(|&most| most > 1).unwrap_or(0);
    // People type a space after a comma, and programs that save columns do not.
    let is_typed = text.matches(", ").count() >= split.iter().map(|row| row.cells.len() - 1).sum();
    let columns: Vec<Cells> = (0..width(split.clone())).map(|column| Cells::of(split.clone(), column)).collect();
    let are_names =
        |cells: &Cells| cells.vary() && cells.mostly(|cell| could_be_name(cell) && !is_team_label(cell, known));
    // "Marsh, Ivy" or "Ivy, Kit, Sam" on each line is a list. Two full names could be a parent and a child.
    let is_list = || match &columns[..] {
        [first, ..] if first.mostly(|cell| is_listed(cell) && could_be_name(cell)) => true,
        [one, other] if one.mostly(is_full_name) && other.mostly(is_full_name) => false,
        all => headings == 0 && all.iter().all(are_names),
    };
    let are_most = split.len() > 1 && 2 * split.len() >= rows.len();
    if is_typed && is_list() { (0, 0) } else { (headings, if are_most { split.len() } else { 0 }) }
}
