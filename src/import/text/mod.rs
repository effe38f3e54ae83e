//! Judges one piece of text by itself. Only [`vocabulary`] knows any words.

mod cell;
mod heading;
mod label;
mod vocabulary;

pub use self::{cell::*, heading::*, label::*, vocabulary::*};
