//! How much of a game's room each key has used up.

use std::collections::BTreeMap;

use crate::rules::Role;

pub const MEGABYTE: usize = 1024 * 1024;
/// The log's bytes. A usual evening takes half a megabyte.
pub const HISTORY: Limit = Limit { shared: 8 * MEGABYTE, reserve: MEGABYTE / 4 };
pub const REPORTS_A_ROUND: Limit = Limit { shared: 20_000, reserve: 1000 };

/// All keys draw on `shared`. Once that is used up each has a `reserve` of its own, so that a flood from one key never
/// keeps the others from finishing the evening.
#[derive(Clone, Copy)]
pub struct Limit {
    pub shared: usize,
    pub reserve: usize,
}

/// What has been drawn against a `Limit`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Usage {
    pub total: usize,
    from_reserve: BTreeMap<Role, usize>,
}

impl Usage {
    pub fn add(&mut self, limit: Limit, by: Option<Role>, amount: usize) {
        if let Some(role) = by.filter(|_| self.total >= limit.shared) {
            *self.from_reserve.entry(role).or_default() += amount;
        }
        self.total += amount;
    }

    pub fn has_room(&self, limit: Limit, role: Role) -> bool {
        self.from_reserve.get(&role).is_none_or(|drawn| *drawn < limit.reserve)
    }
}
