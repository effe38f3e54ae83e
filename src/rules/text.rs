//! Text that people type.

use derive_more::Into;
use serde::{Deserialize, Serialize};

/// One typed line, with its spacing tidied. `check` says whether it has 1 to `MOST` characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Into)]
#[serde(from = "String")]
pub struct Line<const MOST: usize>(String);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LineFault {
    Empty,
    TooLong { length: usize, most: usize },
}

impl<const MOST: usize> Line<MOST> {
    pub fn check(&self) -> Result<(), LineFault> {
        match self.0.chars().count() {
            0 => Err(LineFault::Empty),
            length if length > MOST => Err(LineFault::TooLong { length, most: MOST }),
            _ => Ok(()),
        }
    }
}

impl<const MOST: usize> From<String> for Line<MOST> {
    fn from(typed: String) -> Self {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        Line(words.collect::<Vec<_>>().join(" "))
    }
}
