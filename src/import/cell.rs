//! Cleans up what people type in one cell or on one line.

use unicode_normalization::UnicodeNormalization;

const BULLETS: &str = "-–—*•·◦▪▫●○■□‣⁃>+#=_~☐☑☒✓✔\u{f0b7}\u{f0a7}";

/// Single spaces, composed letters, and nothing invisible.
pub fn tidy(cell: &str) -> String {
    let invisible = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
    };
    let visible: String = cell.chars().filter(|c| !invisible(c)).nfc().collect();
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    // Quotes survive the CSV reader when a space comes before them, and Excel writes ="…" to keep text as text.
    let quoted = |(open, close)| spaced.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close));
    [("\"", "\""), ("=\"", "\""), ("“", "”")].into_iter().find_map(quoted).unwrap_or(&spaced).trim().to_owned()
}

/// Without the bullet, tick box or number that it has in a list.
pub fn unlisted(cell: &str) -> &str {
    let is_bullet = |c: char| c == ' ' || BULLETS.contains(c);
    let cell = cell.trim_start_matches(is_bullet);
    let cell = ["[ ]", "[]", "[x]", "[X]"].iter().find_map(|tick| cell.strip_prefix(tick)).unwrap_or(cell);
    let unbracketed = cell.trim_start_matches(['(', '[']);
    let after_digits = unbracketed.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = unbracketed.len() - after_digits.len();
    let lettered = cell.strip_prefix(|c: char| c.is_ascii_lowercase()).filter(|rest| rest.starts_with(") "));
    let numbered =
        ((1..=4).contains(&digits) && after_digits.starts_with(['.', ')', ']', ':', '-', ' '])).then_some(after_digits);
    let rest = numbered.or(lettered).map_or(cell, |rest| rest.trim_start_matches(['.', ')', ']', ':']));
    rest.trim_matches(is_bullet)
}

/// The name without any email address or phone number beside it, which must not be stored.
pub fn name_in(cell: &str) -> String {
    let is_number = |word: &str| !word.chars().any(char::is_alphabetic);
    let has_phone = cell.chars().filter(char::is_ascii_digit).count() >= 7;
    let words = unlisted(cell).split(' ').filter(|word| !(word.contains('@') || has_phone && is_number(word)));
    words.collect::<Vec<_>>().join(" ").trim_end_matches([',', ';', ' ', '-', '–']).to_owned()
}

/// A few words, with no digits and no sign of an address or a label.
pub fn could_be_name(cell: &str) -> bool {
    let name = unlisted(cell);
    let starts_small = name.starts_with(char::is_lowercase);
    name.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !name.contains(|c: char| c == '@' || c == ':' || c.is_ascii_digit())
        && name.split(' ').count() <= if starts_small { 3 } else { 6 }
}
