//! Splits text into rows and cells, by whichever separator it uses.

use super::cell::{could_be_name, unlisted};
use super::vocabulary::{heading, is_team_label};
use super::{Known, Row, Unreadable, Use};
use crate::rules::MOST_PLAYERS;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// Titles, headings and notes, beyond one row a player.
pub const MOST_ROWS: usize = 2 * MOST_PLAYERS;
pub const MOST_COLUMNS: usize = MOST_PLAYERS + 1;
/// Follows the text. If it does not come out as a row of its own, an open quote has swallowed it.
const END: &str = "\u{1}";

pub fn rows(text: &str, known: &Known) -> Result<Vec<Row>, Unreadable> {
    if text.lines().filter(|line| line.chars().any(char::is_alphanumeric)).count() > 10 * MOST_ROWS {
        return Err(Unreadable::too_many());
    }
    // Excel's own hint. The line is blanked, so that rows keep their numbers.
    let hinted = SEPARATORS.into_iter().find_map(|mark| Some((mark, text.strip_prefix("sep=")?.strip_prefix(mark)?)));
    if let Some((separator, text)) = hinted {
        return table(text, separator);
    }
    if let Some(rows) = teams_on_lines(text, known) {
        return Ok(rows);
    }
    let tables = SEPARATORS.into_iter().filter(|&mark| text.contains(mark)).map(|mark| table(text, mark));
    let (tables, faults): (Vec<_>, Vec<_>) = tables.partition(Result::is_ok);
    let scored = tables.into_iter().flatten().map(|rows| (fit(&rows, known), rows));
    match (scored.rev().filter(|(fit, _)| *fit > (0, 0)).max_by_key(|(fit, _)| *fit), faults.into_iter().next()) {
        (Some((_, rows)), _)
            if rows.len() == 1
                && !rows[0].filled().any(|cell| matches!(heading(cell), Some(Use::Name | Use::FirstName))) =>
        {
            Ok(one_a_row(rows[0].number, rows[0].filled()))
        }
        (Some((_, rows)), _) => Ok(rows),
        (None, Some(fault)) => fault,
        (None, None) => Ok(list(text, known)),
    }
}

fn table(text: &str, separator: char) -> Result<Vec<Row>, Unreadable> {
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut number, mut counted) = (Vec::new(), 1, 0);
    for record in reader.into_records().flatten() {
        // The reader's own position is before any empty lines that it skipped.
        let from = record.position().map_or(counted, |position| position.byte() as usize);
        let from = from + text.bytes().skip(from).take_while(|&byte| byte == b'\n').count();
        number += text.as_bytes()[counted..from].iter().filter(|&&byte| byte == b'\n').count();
        counted = from;
        if record.iter().any(|cell| cell.len() > END.len() && cell.ends_with(END)) {
            let fault = format!("Row {number} opens a quotation mark and never closes it. Close it or remove it.");
            return Err(Unreadable::Because(fault));
        }
        rows.extend(Row::new(number, &record));
        if rows.len() > MOST_ROWS || rows.last().is_some_and(|row| row.cells.len() > MOST_COLUMNS) {
            return Err(Unreadable::too_many());
        }
    }
    Ok(rows)
}

/// How much these rows look like a table: the headings that a row has, then how many rows were split. A list with a
/// comma in a name or two scores nothing.
fn fit(rows: &[Row], known: &Known) -> (usize, usize) {
    let split: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    let headings =
        |row: &&Row| row.filled().filter(|cell| heading(cell).is_some() || is_team_label(cell, known)).count();
    let most_headings = split.iter().take(20).map(headings).max().filter(|&most| most > 1).unwrap_or(0);
    (most_headings, if 2 * split.len() >= rows.len() { split.len() } else { 0 })
}

fn one_a_row<'a>(number: usize, cells: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let names = cells.flat_map(|cell| cell.split(" and ")).flat_map(|cell| cell.split(" & "));
    names.filter_map(|name| Row::new(number, [name.trim().trim_start_matches("and ")])).take(MOST_ROWS).collect()
}

/// "Red: Zoë, Sam" on one line and "Blue: José" on the next.
fn teams_on_lines(text: &str, known: &Known) -> Option<Vec<Row>> {
    let labelled = |line| str::split_once(line, ':').filter(|(label, _)| is_team_label(label, known));
    text.lines().filter_map(labelled).find(|(_, names)| names.chars().any(char::is_alphabetic))?;
    let rows = text.lines().zip(1..).flat_map(|(line, number)| {
        let (label, names) = labelled(line).unwrap_or(("", line));
        Row::new(number, [format!("{label}:").as_str()]).into_iter().chain(one_a_row(number, names.split(SEPARATORS)))
    });
    Some(rows.take(MOST_ROWS).collect())
}

/// One name a line, perhaps with its team: "Zoë - Red", "Zoë (Red)", or "Zoë Red" if most lines end so.
fn list(text: &str, known: &Known) -> Vec<Row> {
    let lines = text.lines().zip(1..).filter_map(|(line, number)| {
        let line = line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        // Tidying would turn tabs between names into mere spaces.
        let tabbed = line.split('\t').filter(|part| could_be_name(part)).count() > 2;
        Row::new(number, [line.replace('\t', if tabbed { "," } else { " " }).as_str()])
    });
    let lines: Vec<Row> = lines.take(MOST_ROWS).collect();
    let split_at = |row: &Row, marks: &[&str]| {
        let (name, team) = marks.iter().find_map(|mark| row.cell(0).rsplit_once(mark))?;
        let team = team.trim_end_matches([')', ']']);
        let fits = is_team_label(team, known) && !is_team_label(row.cell(0), known);
        Row::new(row.number, [name, team]).filter(|_| fits && name.chars().any(char::is_alphabetic))
    };
    let ending_in_team = lines.iter().filter(|row| split_at(row, &[" "]).is_some()).count();
    let marks = [" - ", " – ", " — ", "(", "[", ": ", " = ", ",", ";", "\t", " "];
    let marks = if 2 * ending_in_team > lines.len() { &marks[..] } else { &marks[..marks.len() - 1] };
    lines
        .into_iter()
        .flat_map(|row| split_at(&row, marks).map_or_else(|| several_names(row), |row| vec![row]))
        .collect()
}

/// Three or more names with commas between them. Two could be "Jones, Sam".
fn several_names(row: Row) -> Vec<Row> {
    let parts = || row.cell(0).split(SEPARATORS).map(str::trim);
    let are_names = parts().count() > 2
        && parts().all(|part| {
            could_be_name(part) && !unlisted(part).trim_start_matches("and ").starts_with(char::is_lowercase)
        });
    if are_names { one_a_row(row.number, parts()) } else { vec![row] }
}
