//! The squares of the board, `a1` to `j10`.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    /// Both count from 0.
    row: i8,
    column: i8,
}

impl Square {
    pub const SIDE: usize = 10;
    pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

    pub fn at(row: i8, column: i8) -> Option<Square> {
        let on_board = 0..Self::SIDE as i8;
        (on_board.contains(&row) && on_board.contains(&column)).then_some(Square { row, column })
    }

    /// Row by row, from a1.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..Self::SIDE as i8).flat_map(|row| (0..Self::SIDE as i8).map(move |column| Square { row, column }))
    }

    pub fn is_lake(self) -> bool {
        matches!((self.row, self.column), (4 | 5, 2 | 3 | 6 | 7))
    }

    /// The squares from here to the edge, nearest first.
    pub fn ray(self, (rows, columns): (i8, i8)) -> impl Iterator<Item = Square> {
        (1..).map_while(move |steps| Square::at(self.row + rows * steps, self.column + columns * steps))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.column as u8), self.row + 1)
    }
}

impl From<Square> for String {
    fn from(square: Square) -> String {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let read = || {
            let (letter, number) = name.split_at_checked(1)?;
            Square::at(number.parse::<i8>().ok()?.checked_sub(1)?, "abcdefghij".find(letter)? as i8)
        };
        read().ok_or("squares run from a1 to j10")
    }
}

impl ToSchema for Square {}

impl PartialSchema for Square {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::String).pattern(Some("^[a-j]([1-9]|10)$")).into()
    }
}
