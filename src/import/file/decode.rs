//! Turns a file's bytes into text, and refuses a file that is not plain text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::import::Unreadable;

/// `country` is a top-level domain in lower case, such as `uk`. A short list is too little to tell the older encodings
/// apart by, so the one that is usual in that country is favoured. Every line end comes back as `\n`.
pub fn decode(bytes: &[u8], country: &str) -> Result<String, Unreadable> {
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(Unreadable::FormattedDocument);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(Some(country.as_bytes()), Utf8Detection::Allow).decode(bytes);

    // Old programs mark the end of a file with NUL or Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\r\n", "\n").replace("\r\n", "\n");
    if let Some(place) = text.find(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        let row = text[..place].matches(['\n', '\r']).count() + 1;
        return Err(Unreadable::ControlCharacter { row });
    }
    Ok(text.replace(['\r', '\u{2028}', '\u{2029}', '\u{b}', '\u{c}'], "\n").replace('\u{feff}', ""))
}
