//! What one cell holds, judged by its shape alone.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const BULLETS: &str = "-–—*•·◦▪▫●○■□‣⁃>+#=_~☐☑☒✓✔\u{f0b7}\u{f0a7}";
const JOINING_WORDS: [&str; 8] = [";", "/", "&", "+", "and", "en", "und", "et"];

/// Single spaces, composed letters, and nothing invisible.
pub fn tidy(cell: &str) -> String {
    let invisible = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
    };
    let visible: String = cell.chars().filter(|c| !invisible(c)).nfc().collect();
    // A line of several words may be one name of a list, but a line of one word is a name that wrapped.
    let lines: Vec<Vec<&str>> = visible.trim().lines().map(|line| line.split_whitespace().collect()).collect();
    let between_lines = if lines.iter().all(|words| words.len() > 1) { "; " } else { " " };
    let lines: Vec<String> = lines.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect();
    let spaced = lines.join(between_lines);
    // A pasted list may have quotes around each name, and Excel writes ="…" to keep text as text.
    let quoted = |(open, close)| spaced.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close));
    [("\"", "\""), ("=\"", "\""), ("“", "”")].into_iter().find_map(quoted).unwrap_or(&spaced).trim().to_owned()
}

/// Without the bullet, tick box or number that it has in a list.
pub fn unlisted(cell: &str) -> &str {
    let is_bullet = |c: char| c == ' ' || BULLETS.contains(c);
    let cell = cell.trim_start_matches(is_bullet);
    let is_marker = |marker: &str| {
        let marker = marker.trim_start_matches(['(', '[']);
        let is_number = (1..=4).contains(&marker.len()) && marker.bytes().all(|byte| byte.is_ascii_digit());
        is_number || marker.len() < 2 && (cell.starts_with('[') || cell.get(1..2) == Some(")"))
    };
    let marked = cell.split_once(['.', ')', ']', ':', '-', ' ']).filter(|(marker, _)| is_marker(marker));
    marked.map_or(cell, |(_, rest)| rest.trim_start_matches(['.', ')', ']'])).trim_matches(is_bullet)
}

pub fn is_listed(cell: &str) -> bool {
    !cell.starts_with(unlisted(cell)) && !is_error(cell)
}

/// A spreadsheet's error, such as "#N/A".
pub fn is_error(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|code| {
        code.starts_with(char::is_uppercase) && !code.contains(char::is_lowercase) && !code.contains(' ')
    })
}

/// The text without any email address or phone number, which must not be stored.
pub fn without_contacts(text: &str) -> String {
    let is_number = |word: &str| !word.chars().any(char::is_alphabetic);
    let has_phone = text.chars().filter(char::is_ascii_digit).count() >= 7;
    let words = text.split(' ').filter(|word| !(word.contains('@') || has_phone && is_number(word)));
    words.collect::<Vec<_>>().join(" ")
}

/// Without its bullet, what it has in brackets, and what follows a dash. Text that is all in brackets is no remark.
pub fn without_remarks(cell: &str) -> String {
    let (cell, mut depth) = (unlisted(cell), 0_usize);
    let is_outside = |c: &char| {
        depth += usize::from("([<".contains(*c));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(")]>".contains(*c)));
        is_outside
    };
    let outside: String = cell.chars().filter(is_outside).collect();
    let text = if outside.trim().is_empty() { cell } else { &outside };
    let start = text.find(char::is_alphabetic).unwrap_or(0);
    let end = [" - ", " –", " —"].into_iter().filter_map(|dash| text[start..].find(dash)).min();
    end.map_or(text, |end| &text[..start + end]).trim().to_owned()
}

/// What would be the name in a cell: its first run of words, which a remark, a number, an address or an emoji ends.
pub fn name_in(cell: &str) -> String {
    let text =
        if is_error(cell) { String::new() } else { without_remarks(cell).replace(',', ", ").replace(": ", " : ") };
    let all: Vec<&str> = text.split_whitespace().skip_while(|word| !is_word(word)).collect();
    // A full stop ends a sentence, unless it shortens a name, as in "Tom B.", "Jr." or "Fco. Javier".
    let ends_sentence = |word: &&str| word.ends_with('.') && word.chars().count() > 3 && word.matches('.').count() == 1;
    let is_last = |word: &&str| ends_sentence(word) && (word.chars().count() > 4 || *word != all[0]);
    let sentence = all.split_inclusive(is_last).next().unwrap_or_default();
    let mut words: Vec<&str> = sentence.iter().copied().take_while(|word| is_word(word) || *word == "&").collect();
    let is_tag = |word: &str| word.len() < 5 && word.chars().all(char::is_alphanumeric);
    if matches!(all[..], [first, tag] if !first.ends_with(',') && is_tag(tag)) {
        // "Sam 2" tells one Sam from another.
        words = all;
    } else if words.len() > 2 && words[..2].iter().all(|word| is_capitalised(word)) {
        // "Kim Lee arriving late".
        words.truncate(words.iter().rposition(|word| is_capitalised(word)).unwrap_or(0) + 1);
    }
    // U+FE0F, which draws the symbol before it as an emoji, counts as a combining mark.
    let is_kept =
        |c: char| c.is_alphanumeric() || is_combining_mark(c) && c != '\u{fe0f}' || ".?'’\u{fffd}".contains(c);
    let has_full_stop = words.last().is_some_and(ends_sentence);
    words.join(" ").trim_matches(|c| !is_kept(c) || c == '.' && has_full_stop).to_owned()
}

fn is_word(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    letters >= word.chars().filter(char::is_ascii_digit).count().max(1)
        && !word.starts_with(|c: char| c.is_ascii_digit())
        && !word.contains('@')
        && !word.contains("://")
}

/// "Marsh" or "d'Arcy". An alphabet without capitals has no small letters either.
fn is_capitalised(word: &str) -> bool {
    word.split(['-', '\'', '’']).any(|part| part.chars().find(|c| c.is_alphabetic()).is_some_and(|c| !c.is_lowercase()))
}

/// An address, a number, a date or a time.
pub fn is_data(cell: &str) -> bool {
    name_in(cell).is_empty()
}

/// A few words, with no digits and no sign of a label.
pub fn could_be_name(cell: &str) -> bool {
    weigh_name(cell).is_some()
}

/// How many capitalised words a cell has, if it is written as names are: ending in one, and 0 otherwise. So "van der Wiel"
/// has one, "Ivy Marsh" two, and "Church field" none.
pub fn capitalised_words(cell: &str) -> usize {
    weigh_name(cell).unwrap_or(0)
}

fn weigh_name(cell: &str) -> Option<usize> {
    let name = name_in(cell);
    let is_proper = name.rsplit(' ').next().is_some_and(is_capitalised);
    let is_plain = name.chars().count() > 1 && !name.contains(|c: char| c.is_ascii_digit()) && !cell.ends_with(':');
    let is_short = name.split(' ').count() <= if is_proper { 7 } else { 3 };
    (is_plain && is_short).then(|| name.split(' ').filter(|word| is_proper && is_capitalised(word)).count())
}

pub fn is_proper_name(cell: &str) -> bool {
    capitalised_words(cell) > 0
}

pub fn is_full_name(cell: &str) -> bool {
    capitalised_words(cell) > 1
}

/// Cuts "Kim (9, no nuts), Sam and Ada" into three. Nothing is cut inside brackets, nor at a comma unless `at_commas`.
pub fn pieces(text: &str, at_commas: bool) -> Vec<String> {
    let (mut pieces, mut depth) = (vec![String::new()], 0_usize);
    for word in text.replace(';', " ; ").replace(',', ", ").split_whitespace() {
        depth = (depth + word.matches('(').count()).saturating_sub(word.matches(')').count());
        // A Spanish "y" is as unsure as a comma, since it can also join two surnames.
        let joins = depth == 0 && (JOINING_WORDS.contains(&word) || at_commas && ["y", "e"].contains(&word));
        if let Some(piece) = pieces.last_mut().filter(|_| !joins) {
            piece.extend([word, " "]);
        }
        if joins || depth == 0 && at_commas && word.ends_with(',') {
            pieces.push(String::new());
        }
    }
    pieces.retain(|piece| piece.contains(char::is_alphanumeric));
    pieces.iter().map(|piece| piece.trim_matches([' ', ',']).to_owned()).collect()
}
