//! A round on the field: what the bases, the referees and the count report, and the score that follows.

mod base;
mod judge;
mod pairing;
mod report;
mod review;
mod tally;

pub use base::{Base, Change};
pub use judge::{Conditions, rule_on_tag};
pub use pairing::Loss;
pub use report::{Cards, Claim, Duellist, Ledger, Report};
pub use review::{Doubt, doubts};
pub use tally::{Haul, RoundScore, Tally, Terms};
