//! Why a text is not TOML. The usual causes come of copying and pasting, and cannot be told from the parser's message.

use std::collections::BTreeMap;

use super::{Fault, Faults};

/// Only the first error on each line is kept, because one slip tends to cause several more.
pub fn syntax_faults(text: &str, errors: &[toml::de::Error]) -> Faults {
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
    let mut by_line = BTreeMap::new();
    for error in errors {
        let offset = error.span().map_or(0, |span| span.start);
        by_line.entry(line_starts.partition_point(|&start| start <= offset) + 1).or_insert(error);
    }
    let (mut faults, mut spaced, mut curled) = (Vec::new(), Vec::new(), Vec::new());
    for (written, line) in text.split('\n').zip(1..) {
        let Some(error) = by_line.get(&line) else { continue };
        let bare = outside_strings(written);
        if ["```", "~~~"].iter().any(|fence| bare.trim_start().starts_with(fence)) {
            faults.push(Fault::CodeFence { line });
        } else if bare.contains(is_odd_space) {
            spaced.push(line);
        } else if bare.contains(['“', '”', '„', '‘', '’', '«', '»']) {
            curled.push(line);
        } else {
            faults.push(Fault::Syntax { line, detail: error.message().trim_end().into() });
        }
    }
    // These tend to be on every line, so each is told once.
    if !spaced.is_empty() {
        faults.push(Fault::InvisibleCharacter { lines: spaced });
    }
    if !curled.is_empty() {
        faults.push(Fault::CurlyQuotes { lines: curled });
    }
    Faults(faults)
}

/// A line without its strings and its comment, where any character may stand.
fn outside_strings(line: &str) -> String {
    line.split('"').step_by(2).flat_map(str::chars).take_while(|&c| c != '#').collect()
}

fn is_odd_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
