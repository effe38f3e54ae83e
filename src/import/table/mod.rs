//! Finds the children's names among a file's rows. [`sections`] cuts the rows into sections, [`parts`] picks those that
//! list the children, and [`columns`] says what each of their columns is for.

mod absence;
mod blocks;
pub mod columns;
mod heading_rows;
pub mod names;
mod notes;
pub mod parts;
mod rivals;
pub mod sections;
mod sources;
