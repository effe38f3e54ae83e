//! Chooses the words for what the layers below report as enums.

pub mod roster;
pub mod rulebook;
