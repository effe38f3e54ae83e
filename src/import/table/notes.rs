//! Finds the titles, totals and messages among a sheet's rows, by their words and by where they stand.

use crate::import::row::{Cells, Row};
use crate::import::text::{
    Sense, Words, is_courtesy, is_listed, is_note, is_proper_name, is_sentence_word, name_in, without_remarks,
};

/// For each row, whether it reads as a note or is part of a message's ending.
pub fn among(rows: &[Row]) -> Vec<bool> {
    let lines = Cells(rows.iter().map(|row| row.lone_cell().unwrap_or_default()).collect());
    // A year belongs in a title, unless most lines have a date of birth.
    let has_year =
        |text: &str| Words::without_remarks(text).0.iter().any(|word| matches!(word.text.parse(), Ok(2000..2100)));
    let has_birthdays = lines.mostly(has_year);
    // Around a list with numbers or bullets, a line that has none must be plainly a name.
    let has_bullets = lines.mostly(is_listed);
    let is_plain = |text: &str| is_listed(text) || is_proper_name(text) && name_in(text) == without_remarks(text);
    let is_total = |cell: &str| Words::of(cell).any(&[Sense::Title]) && Words::of(cell).are_all_known();
    let reads_as_note = |row: &Row| match row.lone_cell() {
        Some(text) => is_note(text) || has_year(text) && !has_birthdays || has_bullets && !is_plain(text),
        None => row.filled().take(1).any(is_total) && !row.filled().skip(1).any(is_proper_name),
    };
    let mut notes: Vec<bool> = rows.iter().map(reads_as_note).collect();
    // In any language, a letter opens with a line that ends in a comma, and then an empty line.
    if let [first, second, ..] = rows {
        notes[0] |= lines.0[0].ends_with(',') && !lines.0[1].ends_with(',') && second.number > first.number + 1;
    }
    if let Some(start) = sign_off(rows, &lines.0, &notes) {
        notes[start..].fill(true);
    }
    notes
}

/// Where a message's ending starts, since whoever signs it is not playing. That is at a farewell such as "Thanks" or
/// "Best,". Without one it is at the last paragraph that has a name, if that reads like a closing line or a signature.
fn sign_off(rows: &[Row], lines: &[&str], notes: &[bool]) -> Option<usize> {
    let names: Vec<usize> = (0..rows.len()).filter(|&place| !notes[place] && has_name(&rows[place])).collect();
    let before = |start: usize| names.partition_point(|&place| place < start);
    let is_letter = lines[..*names.first()?].iter().any(|line| is_courtesy(line) || line.ends_with(','));
    let commas = lines.iter().filter(|line| line.ends_with(',')).count();
    let is_farewell = |line: &&str| {
        Words::of(&name_in(line)).any(&[Sense::Farewell]) || is_letter && commas < 3 && line.ends_with(',')
    };
    let paragraph = (1..=*names.last()?).rfind(|&place| rows[place].number > rows[place - 1].number + 1);
    let is_signature = |&start: &usize| {
        let is_sentence = notes[start] && !lines[start].ends_with(':') && lines[start].split(' ').any(is_sentence_word);
        is_sentence && names.len() - before(start) < 3
            || is_letter && names.last() == Some(&start) && !is_listed(lines[start])
    };
    // A list that is quoted below a message is longer than what comes before it.
    let starts = [lines.iter().rposition(is_farewell), paragraph.filter(is_signature)];
    starts.into_iter().flatten().find(|&start| 2 * before(start) > names.len())
}

pub fn has_name(row: &Row) -> bool {
    !row.cell(0).ends_with(':') && row.filled().any(is_proper_name)
}
