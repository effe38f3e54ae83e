//! Reads a sign-up sheet, however it was saved, into a draft roster. Nothing here is stored.
//!
//! A file becomes rows (`split`, `workbook`), and the rows become [`sections`], each under its own label and headings. Of
//! those, [`parts`] picks the ones that list the children, [`columns`] finds the names in them, and [`entries`] makes each
//! row a player or leaves it out. Three rules hold throughout:
//!
//! 1. Nothing vanishes. A row with anything in it gives a player, or is left out with its reason.
//! 2. Evidence comes before vocabulary. A heading counts only if the cells under it bear it out.
//! 3. A real doubt is a [`Question`], with the best guess taken meanwhile.
//!
//! Words are known only to [`vocabulary`]. [`cell`], [`heading`] and [`label`] each judge one piece of text by itself.

mod absence;
mod cell;
mod columns;
mod decode;
mod draft;
mod entries;
mod given;
mod heading;
mod heading_rows;
mod label;
mod names;
mod notes;
mod parts;
mod problem;
mod question;
mod rivals;
mod row;
mod sections;
mod sources;
mod split;
mod teams;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

pub use decode::decode;
pub use draft::{Column, Draft, DraftPlayer, LeftOut};
pub use given::{Known, Said, Use};
pub use problem::{Mention, Reason, Unreadable, Warning};
pub use question::{Answers, Choice, Question, Subject, Topic};
pub use row::Sheet;
pub use teams::Group;
pub use workbook::{is_workbook, workbook_sheets};

use self::question::Doubts;

/// A text file as one sheet. `country` is the hint that [`decode`] takes.
pub fn text_sheets(bytes: &[u8], country: &str, known: &Known) -> Result<Vec<Sheet>, Unreadable> {
    Ok(vec![Sheet { name: None, rows: split::rows(&decode(bytes, country)?, known)? }])
}

pub fn draft_roster(sheets: &[Sheet], known: &Known, said: &Said) -> Result<Draft, Unreadable> {
    let mut doubts = Doubts::new(&said.answers);
    let mut sections = sections::of(sheets, known, said, &mut doubts);
    parts::choose(&mut sections, &mut doubts);
    let layouts = columns::layouts(&sections, known, said, &mut doubts);
    let entries = entries::of(&sections, &layouts, known);
    Draft::of(entries, &sections, &layouts, known, doubts)
}
