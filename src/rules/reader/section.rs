//! Takes the keys of one TOML table, noting each fault and carrying on.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use strum::VariantNames;
use toml::{Table, Value};

use super::{Fault, Faults, Mistake, Place};
use crate::rules::Line;

/// How many edits away a known key or id can be, and still be suggested for an unknown one.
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

    pub fn demand(&mut self, key: &'static str) {
        if !self.unread.contains_key(key) {
            self.fault(Mistake::Missing { key: key.into() });
        }
    }

    pub fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        let value = self.take(key)?;
        let mistake = |error: toml::de::Error| {
            quoted::<T>(key, &value)
                .unwrap_or(Mistake::WrongValue { key: key.into(), detail: error.message().trim_end().into() })
        };
        value.clone().try_into().map_err(|error| self.fault(mistake(error))).ok()
    }

    /// One of an enum's variants, by its name.
    pub fn choice<T: DeserializeOwned + VariantNames>(&mut self, key: &'static str) -> Option<T> {
        let Some(choice) = self.unread.get(key).and_then(Value::as_str).filter(|name| !T::VARIANTS.contains(name))
        else {
            return self.optional(key);
        };
        self.fault(Mistake::UnknownChoice { key: key.into(), choice: choice.into(), choices: T::VARIANTS });
        self.take(key).and(None)
    }

    pub fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        self.demand(key);
        self.optional(key)
    }

    pub fn required_line<const MOST: usize>(&mut self, key: &'static str) -> Option<String> {
        let line = self.required::<Line<MOST>>(key)?;
        line.check().map(|()| line.into()).map_err(|fault| self.fault(Mistake::BadLine { key: key.into(), fault })).ok()
    }

    pub fn number<N: TryFrom<i64> + Into<i64> + Copy>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Option<N> {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let value = self.take(key)?;
        let number = value.as_integer().filter(|number| (least..=most).contains(number));
        if number.is_none() {
            self.fault(quoted::<i64>(key, &value).unwrap_or(Mistake::OutOfRange { key: key.into(), least, most }));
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
            let nearest = nearest(&key, self.known.iter());
            self.fault(Mistake::UnknownKey { key, nearest });
        }
    }
}

/// The known word that `typed` may be a slip for. Capitals make no difference.
pub fn nearest(typed: &str, known: impl Iterator<Item = impl ToString>) -> Option<String> {
    let typos = |known: &String| strsim::damerau_levenshtein(&known.to_lowercase(), &typed.to_lowercase());
    known.map(|known| known.to_string()).min_by_key(typos).filter(|known| typos(known) <= MOST_TYPOS)
}

/// The mistake, if `value` would be a `T` but for its quotation marks.
fn quoted<T: DeserializeOwned>(key: &str, value: &Value) -> Option<Mistake> {
    let (key, bare) = (key.into(), unquoted(value));
    let is_switch = bare.is_bool();
    (bare != *value && bare.try_into::<T>().is_ok()).then_some(if is_switch {
        Mistake::QuotedSwitch { key }
    } else {
        Mistake::QuotedNumber { key }
    })
}

fn unquoted(value: &Value) -> Value {
    match value {
        Value::Array(items) => Value::Array(items.iter().map(unquoted).collect()),
        Value::String(text) => {
            let number = text.trim().parse().map(Value::Integer);
            number.or_else(|_| text.trim().parse().map(Value::Boolean)).unwrap_or_else(|_| value.clone())
        }
        other => other.clone(),
    }
}
