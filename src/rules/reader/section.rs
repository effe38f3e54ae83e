//! Takes the keys of one TOML table, noting each fault and carrying on.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::Faults;

pub struct Section<'a> {
    unread: Table,
    known: Vec<&'static str>,
    place: String,
    faults: &'a mut Faults,
}

impl<'a> Section<'a> {
    pub fn new(table: Table, place: &str, faults: &'a mut Faults) -> Self {
        let place = if place.is_empty() { "Settings" } else { place }.to_owned();
        Section { unread: table, known: Vec::new(), place, faults }
    }

    pub fn fault(&mut self, what: impl Display) {
        self.faults.0.push(format!("{}: {what}.", self.place));
    }

    fn take(&mut self, key: &'static str) -> Option<Value> {
        self.known.push(key);
        self.unread.remove(key)
    }

    fn demand(&mut self, key: &'static str) {
        if !self.unread.contains_key(key) {
            self.fault(format!("`{key}` is missing"));
        }
    }

    pub fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        let error = match self.take(key)?.try_into() {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let reason = error.message().trim_end().replace("unknown variant", "there is no choice");
        self.fault(format!("`{key}` is not right: {}", reason.trim_start_matches("invalid type: ")));
        None
    }

    pub fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        self.demand(key);
        self.optional(key)
    }

    pub fn number<N: TryFrom<i64> + PartialOrd + Display>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Option<N> {
        let number = self.take(key)?.as_integer().and_then(|n| N::try_from(n).ok()).filter(|n| range.contains(n));
        if number.is_none() {
            self.fault(format!("`{key}` must be a whole number from {} to {}", range.start(), range.end()));
        }
        number
    }

    pub fn required_number<N: TryFrom<i64> + PartialOrd + Display>(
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
            self.fault(format!("there are {} [[{key}]], and {most} is the most", tables.len()));
            tables.truncate(most);
        }
        tables
    }

    /// A key that nobody asked for is most likely misspelt, and ignoring it would quietly change the rules.
    pub fn finish(mut self) {
        for (key, _) in std::mem::take(&mut self.unread) {
            let distance = |known: &&&str| strsim::damerau_levenshtein(known, &key.to_lowercase());
            let meant = self.known.iter().min_by_key(distance).filter(|known| distance(known) <= 2);
            let hint = meant.map(|known| format!(". The nearest is `{known}`")).unwrap_or_default();
            self.fault(format!("there is no setting called `{key}`{hint}"));
        }
    }
}
