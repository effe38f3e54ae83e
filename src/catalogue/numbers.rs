//! Numbers, written as a language writes them.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use fluent_bundle::memoizer::MemoizerKind;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::Catalogue;

impl Catalogue {
    /// "1,150", "−50".
    pub fn numeral(&self, number: i64) -> String {
        Grouping::of(self).write(number)
    }

    /// "+1,150", "−50".
    pub fn signed(&self, number: i64) -> String {
        format!("{}{}", if number < 0 { "" } else { "+" }, self.numeral(number))
    }
}

struct Grouping {
    /// What stands between thousands.
    separator: String,
    /// A number with fewer digits is written without it.
    fewest_digits: usize,
}

impl Grouping {
    fn of(text: &Catalogue) -> Grouping {
        let fewest_digits = text.get("language-thousands-from").parse().expect("it is a number in every language");
        Grouping { separator: text.get("language-thousands"), fewest_digits }
    }

    fn write(&self, number: i64) -> String {
        let digits = number.unsigned_abs().to_string().into_bytes();
        let separator = if digits.len() < self.fewest_digits { "" } else { &self.separator };
        let groups: Vec<_> = digits.rchunks(3).rev().map(String::from_utf8_lossy).collect();
        format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(separator))
    }
}

/// This is the only way in which Fluent tells a formatter the language.
impl Memoizable for Grouping {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Grouping, Infallible> {
        let text = Catalogue::of(language.language.as_str().parse().unwrap_or_default());
        Ok(Grouping::of(text))
    }
}

/// Writes a number that is put into a message.
pub(super) fn format(value: &FluentValue, language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    language.with_try_get_threadsafe((), |grouping: &Grouping| grouping.write(number.value as i64)).ok()
}
