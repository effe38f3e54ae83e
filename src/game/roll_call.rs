//! Counting heads, whether in an alarm or calmly after a round.

use std::collections::BTreeSet;

use crate::rules::{Moment, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RollCall {
    /// When it was first called for. A mark from before then belongs to an earlier one.
    pub opened: Moment,
    /// Everyone must come in now.
    pub alarm: bool,
    pub present: BTreeSet<PlayerId>,
}
