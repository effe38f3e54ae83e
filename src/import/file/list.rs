//! Reads text that is not a table, such as a message. Each name and each label gets a row, with the number of its line.

use crate::import::Known;
use crate::import::row::{Cells, MOST_ROWS, Row};
use crate::import::text::{
    Standing, could_be_name, is_courtesy, is_data, is_full_name, is_label, is_note, is_proper_name, is_sentence_word,
    is_team_label, name_in, pieces, standing, without_remarks,
};

pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub fn rows(text: &str, known: &Known) -> Vec<Row> {
    let lines: Vec<(&str, usize)> = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect();
    let names: Vec<String> = lines.iter().map(|(line, _)| name_in(line)).collect();
    let has_last_column = has_last_column(&names, text, known);
    let has_labels = lines.iter().any(|(line, _)| is_labelled_list(line, known));
    let mut rows = Vec::new();
    for (&(line, number), name) in lines.iter().zip(&names) {
        // Where a name is followed by another column, a dash is put between them, as it would be before a remark.
        let gap = line.split_once("  ").or(line.split_once('\t')).filter(|(start, _)| is_full_name(start));
        let last_word = name.rsplit_once(' ').filter(|_| has_last_column);
        let one = gap.or(last_word.and_then(|(start, _)| line.split_at_checked(line.find(name)? + start.len())));
        let one = one.map_or(line.into(), |(name, rest)| format!("{name} - {}", rest.trim()));
        let texts = several_names(line, lines.len() == 1, has_labels, known).unwrap_or(vec![one]);
        rows.extend(texts.iter().filter_map(|text| with_team(number, text, known)).take(MOST_ROWS + 1 - rows.len()));
    }
    rows
}

/// A table that was copied from a PDF has only spaces between its columns. So the word after each name is another column if
/// it is a team, or if a list with numbers in it keeps repeating it, as it would a class or "F" and "M".
fn has_last_column(names: &[String], text: &str, known: &Known) -> bool {
    let last_words = Cells(names.iter().filter_map(|name| Some(name.rsplit_once(' ')?.1)).collect());
    let names = Cells(names.iter().map(String::as_str).collect());
    names.mostly(|name| name.rsplit_once(' ').is_some_and(|(_, last)| is_team_label(last, known)))
        || names.mostly(|name| name.split(' ').count() > 2)
            && !last_words.vary()
            && Cells(text.lines().collect()).mostly(|line| line.contains(|c: char| c.is_ascii_digit()))
}

/// A row of one cell, or of two for "Zoë - Red" or "Zoë (Red)".
fn with_team(number: usize, text: &str, known: &Known) -> Option<Row> {
    // One comma after a word stays, since it can mark a greeting or a farewell.
    let has_comma = text.trim().strip_suffix(',').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
    let text = text.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c) && !has_comma);
    let marks = [" - ", " – ", " — ", "(", "[", ": ", " = ", ",", ";", "\t"];
    let split = marks.iter().filter_map(|mark| text.rsplit_once(mark)).find(|(name, team)| {
        name.contains(char::is_alphabetic) && is_team_label(team, known) && !is_team_label(name, known)
    });
    match split {
        Some((name, team)) => Row::new(number, [name, team.trim_end_matches([')', ']'])]),
        None => Row::new(number, [text]),
    }
}

/// "Eagles: Kim, Sam and Ada", or the recipients of an e-mail.
pub fn is_labelled_list(line: &str, known: &Known) -> bool {
    [": ", ", ", " <"].iter().any(|mark| line.contains(mark))
        && several_names(line, false, false, known).is_some_and(|texts| texts.len() > 2 && texts[0].ends_with(':'))
}

/// The names on a line, if it is a list of them. What the line says about them comes first, as a label. `has_labels` says
/// that other lines are labelled lists.
fn several_names(line: &str, is_only_line: bool, has_labels: bool, known: &Known) -> Option<Vec<String>> {
    let titled = line.split_once(" - ").filter(|(title, _)| is_note(title) || is_label(title));
    // A colon inside a remark, or in a later cell of a table, ends no label.
    let is_plain = |label: &str| !is_data(label) && !label.contains(['\t', ';', '"']);
    let labelled = line.rsplit_once(": ").filter(|(label, _)| is_plain(label) && without_remarks(line).contains(':'));
    let labelled = labelled.or(titled);
    let (label, rest) = labelled.unwrap_or(("", line));
    if line.split('<').skip(1).filter(|rest| rest.contains('@')).count() > usize::from(!is_only_line) {
        return Some([format!("{label}:")].into_iter().chain(recipients(rest)).collect());
    }
    // In "Lee, Kim; Fox, Sam", the commas are inside the names.
    let has_both = rest.contains(';') && Cells(rest.split(';').collect()).mostly(|part| part.matches(',').count() == 1);
    let mut names = pieces(&rest.replace(['\t', '|'], ";"), !has_both);
    let label = format!("{label} {}", take_sentence(&mut names)).trim().to_owned();
    let is_announced = standing(&label, known) != Standing::Unsaid;
    let cells = Cells(names.iter().map(String::as_str).collect());
    let are_names = cells.mostly(|name| is_proper_name(name) && !is_team_label(name, known))
        || (is_only_line || is_announced) && cells.mostly(could_be_name);
    // Two pieces could be "Lee, Kim", and one could be a remark on the name before the colon.
    let heads_one = labelled.is_some() && (is_announced || has_labels) && !is_full_name(&label);
    let is_list = match names.len() {
        0 | 1 => heads_one || is_team_label(&label, known),
        2 => has_both || !label.is_empty() && !is_courtesy(line) || is_only_line && !is_team_label(&names[1], known),
        3.. => true,
    };
    let label = Some(format!("{label}:")).filter(|_| !label.is_empty());
    (is_list && are_names).then(|| label.into_iter().chain(names).collect())
}

/// Takes away the words before the first name and after the last: "We have Kim, Sam and Ada coming".
fn take_sentence(names: &mut [String]) -> String {
    let greetings = names.iter().take_while(|piece| is_courtesy(piece)).count();
    let [first, .., last] = &mut names[greetings..] else { return String::new() };
    let (before, after): (Vec<&str>, Vec<&str>) = (first.split(' ').collect(), last.split(' ').collect());
    let has_remark = |piece: &str| piece.contains(['(', '–']) || piece.contains(" - ");
    let start = before.iter().rposition(|word| is_sentence_word(word)).filter(|_| !has_remark(first));
    let end = after.iter().position(|word| is_sentence_word(word)).filter(|_| !has_remark(last));
    let (lead_in, first_name) = before.split_at(start.map_or(0, |place| place + 1));
    let (last_name, ending) = after.split_at(end.unwrap_or(after.len()));
    let sentence = [lead_in, ending].concat().join(" ");
    (*first, *last) = (first_name.join(" "), last_name.join(" "));
    sentence
}

/// "Kim Lee <kim@example.org>; Sam Fox <sam@example.org>". Each recipient ends with an address.
/// Mail programs often put the surname first, and then a comma.
fn recipients(text: &str) -> Vec<String> {
    let text = text.replace('>', "> ").replace(['"', ';'], " ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let recipient = |words: &[&str]| {
        let text = words.iter().map(|word| word.trim_matches('\'')).collect::<Vec<_>>().join(" ");
        let name = name_in(&text);
        name.split_once(", ").map_or(text, |(surname, first_name)| format!("{first_name} {surname}"))
    };
    words.split_inclusive(|word| word.contains('@')).map(recipient).collect()
}
