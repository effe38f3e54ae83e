//! Takes the keys of one TOML table, noting each fault and carrying on.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Fault, Faults, Mistake, Place};
use crate::rules::Line;

/// How many edits away a known key can be, and still be suggested for an unknown one.
const MOST_TYPOS: usize = 2;

pub struct Section<'a> {
    unread: Table,
    known: Vec<&'static str>,
    place: Place,
    faults: &'a mut Faults,
}

impl<'a> Section<'a> {
    pub fn new(table: Table, place: Place, faults: &'a mut Faults) -> Self {
        Section { unread: table, known: Vec::new(), place, faults }
    }

    pub fn fault(&mut self, mistake: Mistake) {
        self.faults.0.push(Fault::At(self.place.clone(), mistake));
    }

    fn take(&mut self, key: &'static str) -> Option<Value> {
        self.known.push(key);
        self.unread.remove(key)
    }

    fn demand(&mut self, key: &'static str) {
        if !self.unread.contains_key(key) {
            self.fault(Mistake::Missing { key: key.into() });
        }
    }

    pub fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        self.take(key)?.try_into().map_err(|error| self.fault(wrong_value(key, &error))).ok()
    }

    pub fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        self.demand(key);
        self.optional(key)
    }

    pub fn required_line<const MOST: usize>(&mut self, key: &'static str) -> Option<String> {
        let line = Line::<MOST>::try_from(self.required::<String>(key)?);
        line.map(String::from).map_err(|fault| self.fault(Mistake::BadLine { key: key.into(), fault })).ok()
    }

    pub fn number<N: TryFrom<i64> + Into<i64> + Copy>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Option<N> {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let number = self.take(key)?.as_integer().filter(|number| (least..=most).contains(number));
        if number.is_none() {
            self.fault(Mistake::OutOfRange { key: key.into(), least, most });
        }
        N::try_from(number?).ok()
    }

    pub fn required_number<N: TryFrom<i64> + Into<i64> + Copy>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Option<N> {
        self.demand(key);
        self.number(key, range)
    }

    pub fn tables(&mut self, key: &'static str, most: usize) -> Vec<Table> {
        let mut tables: Vec<Table> = self.optional(key).unwrap_or_default();
        if tables.len() > most {
            self.fault(Mistake::TooManyTables { key: key.into(), count: tables.len(), most });
            tables.truncate(most);
        }
        tables
    }

    /// A key that nobody asked for is most likely misspelt, and ignoring it would quietly change the rules.
    pub fn finish(mut self) {
        for (key, _) in std::mem::take(&mut self.unread) {
            let nearest = self.nearest_known(&key).map(String::from);
            self.fault(Mistake::UnknownKey { key, nearest });
        }
    }

    fn nearest_known(&self, key: &str) -> Option<&'static str> {
        let typos = |known: &&str| strsim::damerau_levenshtein(known, &key.to_lowercase());
        self.known.iter().copied().min_by_key(typos).filter(|known| typos(known) <= MOST_TYPOS)
    }
}

/// Takes the programmers' terms off the front of serde's message.
fn wrong_value(key: &str, error: &toml::de::Error) -> Mistake {
    let (key, message) = (key.into(), error.message().trim_end());
    match message.strip_prefix("unknown variant ") {
        Some(detail) => Mistake::UnknownChoice { key, detail: detail.into() },
        None => Mistake::WrongValue { key, detail: message.trim_start_matches("invalid type: ").into() },
    }
}
