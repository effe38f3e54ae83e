//! Finds the lines that head blocks of names without any known word, as "Eagles" heads a patrol.

use crate::import::question::{Interview, Topic};
use crate::import::row::Row;
use crate::import::text::{is_full_name, is_listed};

/// The numbers of those rows. `runs` has the rows that could be names, cut wherever a known label comes between them.
pub fn heads(runs: &[Vec<&Row>], interview: &mut Interview) -> Vec<usize> {
    let Some(rows) = runs.first() else { return Vec::new() };
    // An empty line starts a block, unless it follows the block's own first line.
    let mut blocks = cut(rows, |block, rest| block.len() > 1 && rest[0].number > block[block.len() - 1].number + 1);
    // Under a known label, only a block that comes after an empty line can have a head of its own.
    for run in &runs[1..] {
        blocks.extend(cut(run, |block, rest| rest[0].number > block[block.len() - 1].number + 1).into_iter().skip(1));
    }
    let are_apart = blocks.len() > 1;
    if !are_apart && stands_out(rows) {
        blocks = cut(rows, |_, rest| rest.len() > 2 && stands_out(rest) && stands_out(&[rest[0], rest[2]]));
    }
    blocks.retain(|block| block.len() > 1 && block[0].lone_cell().is_some_and(|head| !is_listed(head)));
    let outstanding = blocks.iter().filter(|block| stands_out(block)).count();
    let are_long = blocks.len() > 1 && blocks.iter().all(|block| block.len() > 2);
    if !(are_long || outstanding > 0 && 2 * outstanding >= blocks.len() && blocks.len() + runs.len() > 2) {
        return Vec::new();
    }
    let is_sure = are_apart && blocks.len() > 1 && outstanding == blocks.len();
    let texts = blocks.iter().flat_map(|block| block[0].filled()).collect();
    let are_heads = interview.ask_if_headings(Topic::Blocks, texts, is_sure, is_sure);
    blocks.iter().map(|block| block[0].number).filter(|_| are_heads).collect()
}

/// `starts_block` is given the block so far, and the rows that are left.
fn cut<'a>(mut rows: &'a [&'a Row], starts_block: impl Fn(&[&Row], &[&Row]) -> bool) -> Vec<&'a [&'a Row]> {
    let mut blocks = Vec::new();
    while !rows.is_empty() {
        let length = (1..rows.len()).find(|&length| starts_block(&rows[..length], &rows[length..]));
        blocks.extend(rows.split_off(..length.unwrap_or(rows.len())));
    }
    blocks
}

/// The first row lacks what the second has: a surname, a bullet or more cells.
fn stands_out(rows: &[&Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let Some(head) = first.lone_cell() else { return false };
    first.number != second.number
        && !is_listed(head)
        && second.lone_cell().is_none_or(|next| is_listed(next) || is_full_name(next) && !is_full_name(head))
}
