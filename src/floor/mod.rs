//! The board game, played on a taped floor: squares, set-ups, moves and how it ends.

mod board;
mod bout;
mod placement;
mod square;
#[cfg(test)]
pub mod tests;

pub use board::{Move, Piece};
pub use bout::{Bout, Finish, TakenBack, Why};
pub use placement::{Rows, check_placement, check_rules};
pub use square::Square;
