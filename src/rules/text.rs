//! Text that people type, and the grammar of sentences written for them.

use serde::{Deserialize, Serialize};

/// One typed line of 1 to `MOST` characters, with its spacing tidied.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const MOST: usize>(String);

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let line = words.collect::<Vec<_>>().join(" ");
        match line.chars().count() {
            0 => Err("it cannot be empty".into()),
            length if length > MOST => Err(format!("it has {length} characters, and {MOST} is the most that fit")),
            _ => Ok(Line(line)),
        }
    }
}

impl<const MOST: usize> From<Line<MOST>> for String {
    fn from(line: Line<MOST>) -> String {
        line.0
    }
}

/// "1 card", "2 cards".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "Spy", "Spy and Scout", "Spy, Scout and Bomb".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
