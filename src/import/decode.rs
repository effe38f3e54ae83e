//! Turns a file's bytes into text, in whatever encoding it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Unreadable;

/// Every line end comes back as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    let refuse = |what: &str| Unreadable::Because(format!("{what} Save it as XLSX or CSV, or paste the names."));
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(refuse("That is an old Office file, or one with a password."));
    }
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(refuse("That is a formatted document."));
    }
    let text =
        match (Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(bare_utf_16(bytes)), str::from_utf8(bytes)) {
            (Some(encoding), _) => encoding.decode(bytes).0.into_owned(),
            (None, Ok(text)) => text.to_owned(),
            (None, Err(_)) => legacy(bytes),
        };
    // Old programs end a file with one of these.
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\r\n", "\n").replace("\r\n", "\n");
    if let Some(place) = text.find(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        let row = text[..place].matches(['\n', '\r']).count() + 1;
        return Err(refuse(&format!("Row {row} has a control character in it, so this is not plain text.")));
    }
    Ok(text.replace(['\r', '\u{2028}', '\u{2029}', '\u{b}', '\u{c}'], "\n").replace('\u{feff}', ""))
}

/// In UTF-16, the other half of each Latin letter and of each separator is a zero byte.
fn bare_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > bytes.len() / 16 + 4 * even => Some(UTF_16LE),
        (even, odd) if even > bytes.len() / 16 + 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

/// The detector is made for prose, and does not know Mac Roman, so its guess competes with the two usual suspects.
fn legacy(bytes: &[u8]) -> String {
    // A list that was pasted together from two files can be UTF-8 in places.
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let foreign: Vec<u8> = lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&foreign, true);
    let candidates = [detector.guess(None, Utf8Detection::Deny), WINDOWS_1252, MACINTOSH];
    let encoding = candidates.into_iter().min_by_key(|encoding| oddities(&encoding.decode(&foreign).0));
    let encoding = encoding.unwrap_or(WINDOWS_1252);
    if !encoding.is_single_byte() {
        return encoding.decode(bytes).0.into_owned();
    }
    lines().map(|line| str::from_utf8(line).map_or_else(|_| encoding.decode(line).0, Into::into)).collect()
}

/// Counts what a name would not have: a symbol stuck to a letter, or a capital in the middle of a word.
fn oddities(text: &str) -> usize {
    let chars: Vec<char> = format!(" {text} ").chars().collect();
    let is_odd = |around: &&[char]| match **around {
        [_, c, _] if c.is_ascii() || c.is_whitespace() => false,
        [before, '’', after] => before.is_alphabetic() != after.is_alphabetic() || after == '’',
        [before, c, _] if c.is_alphabetic() => c.is_uppercase() && before.is_lowercase(),
        [before, c, after] => c.is_control() || before.is_alphabetic() || after.is_alphabetic(),
        _ => false,
    };
    chars.windows(3).filter(is_odd).count()
}
