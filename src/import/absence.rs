//! What a row says against its own child playing: "Refunded", "Waiting list", "Adult".

use super::Reason;
use super::columns::Layout;
use super::given::Use;
use super::heading::{Heading, Holds, Whose};
use super::heading_rows::Headings;
use super::label::status;
use super::row::Row;
use super::vocabulary::{Sense, Words};

/// Takes a remark such as "(cancelled)" off a name. In a chat, `cell` may be struck out instead: "~Kim Lee~".
pub fn beside_name(name: String, cell: &str) -> (String, Option<Reason>) {
    for (before, remark) in [" (", " - ", " – "].into_iter().filter_map(|mark| name.split_once(mark)) {
        if let Some(reason) = status(remark) {
            return (before.into(), Some(reason));
        }
    }
    let is_struck_out = cell.ends_with('~') && cell.matches('~').count() == 2;
    (name, is_struck_out.then_some(Reason::DroppedOut))
}

pub fn in_other_cells(row: &Row, headings: &Headings, layout: &Layout) -> Option<Reason> {
    let mut unused = (0..row.cells.len()).filter(|&column| layout.uses.get(column) == Some(&Use::Nothing));
    unused.find_map(|column| in_cell(row.cell(column), headings.meaning(column)))
}

fn in_cell(cell: &str, heading: Heading) -> Option<Reason> {
    let words = Words::of(cell);
    // One word such as "Maybe" or "Waiting" could as well be about photographs or the payment.
    let plain_status = status(cell).filter(|&reason| reason == Reason::DroppedOut || words.0.len() > 1);
    let asks_if_child = heading.whose == Whose::Children && !heading.says_name;
    match heading.holds {
        _ if heading.whose == Whose::Adults => None,
        _ if asks_if_child => cell.eq_ignore_ascii_case("false").then_some(Reason::Adult),
        Holds::Replies if words.only(&[Sense::No]) => Some(Reason::DroppedOut),
        Holds::Statuses if words.any(&[Sense::Staff]) && !words.any(&[Sense::Child]) => Some(Reason::Adult),
        Holds::Statuses if cell.eq_ignore_ascii_case("waiting") => None,
        Holds::Statuses | Holds::Replies | Holds::Groups => status(cell),
        Holds::Details | Holds::Unknown => plain_status,
        _ => None,
    }
}
