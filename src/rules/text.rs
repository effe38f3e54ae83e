//! Text that people type.

use serde::{Deserialize, Deserializer, Serialize};

use super::Invalid;

/// One typed line of 1 to `MOST` characters, with its spacing tidied.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Line<const MOST: usize>(String);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineFault {
    Empty,
    TooLong { length: usize, most: usize },
}

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = LineFault;

    fn try_from(typed: String) -> Result<Self, LineFault> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let line = words.collect::<Vec<_>>().join(" ");
        match line.chars().count() {
            0 => Err(LineFault::Empty),
            length if length > MOST => Err(LineFault::TooLong { length, most: MOST }),
            _ => Ok(Line(line)),
        }
    }
}

impl<'de, const MOST: usize> Deserialize<'de> for Line<MOST> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Line::try_from(String::deserialize(input)?).map_err(|fault| Invalid::Line(fault).into_error())
    }
}

impl<const MOST: usize> From<Line<MOST>> for String {
    fn from(line: Line<MOST>) -> String {
        line.0
    }
}
