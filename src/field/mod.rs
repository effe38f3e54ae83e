//! A round on the field: what the bases, the referees, the piles and the count report, and the score that follows.

mod base;
mod captures;
mod haul;
mod jail;
mod judge;
mod ledger;
mod pairing;
mod report;
mod review;
mod tally;
#[cfg(test)]
mod tests;

pub use base::{Base, BaseLoss, Change, LivesLost, Rescue};
pub use captures::CapturedCard;
pub use haul::{Cards, Count, Haul, RoundScore, Terms, copies};
pub use judge::{Conditions, rule_on_tag};
pub use ledger::{Ledger, PROMPT};
pub use pairing::Loss;
pub use report::{Claim, Duellist, Report, WhichFlag};
pub use review::{Doubt, already_told, doubts};
pub use tally::{EndedBy, Side, Tally};
