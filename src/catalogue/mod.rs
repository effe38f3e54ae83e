//! Every sentence that people read, from the Fluent files in `locales`. Logic works with ids and enums, and words are
//! chosen last, here.

mod argument;
mod for_scripts;
mod pseudo;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

pub use argument::{Argument, numeral, signed};
pub use pseudo::use_pseudo_locale;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// One language's messages.
pub struct Catalogue {
    bundle: FluentBundle<Arc<FluentResource>>,
    files: Vec<Arc<FluentResource>>,
}

/// A message with its arguments, as in `t!(text, "round-title", round = 2)`. The id and the names of the arguments
/// are always written out, so that the tests can check them against the catalogue.
macro_rules! t {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, &[$((stringify!($name), &$value as &dyn $crate::catalogue::Argument)),*])
    };
}
pub(crate) use t;

impl Catalogue {
    pub fn english() -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load("en"));
        &ENGLISH
    }

    fn load(language: &str) -> Catalogue {
        let parse = |name: &str| {
            let source = String::from_utf8_lossy(&Locales::get(name)?.data).into_owned();
            let file = FluentResource::try_new(source).unwrap_or_else(|(_, faults)| panic!("{name}: {faults:?}"));
            Some(Arc::new(file))
        };
        let names = Locales::iter().filter(|name| name.split('/').next() == Some(language));
        let files: Vec<_> = names.filter_map(|name| parse(&name)).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![
            language.parse().expect("a folder of locales is named for its language"),
        ]);
        files.iter().for_each(|file| bundle.add_resource(file.clone()).expect("no two messages share an id"));
        // The marks that keep right-to-left names apart would end up in spreadsheets and in what programs compare.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(pseudo::transform));
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(numeral(number.value as i64)),
            _ => None,
        }));
        Catalogue { bundle, files }
    }

    /// A message that takes no arguments.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Called by `t!`.
    pub fn format(&self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        arguments.iter().for_each(|(name, argument)| argument.add_to(&mut values, name, self));
        let mut faults = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let words = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut faults));
        debug_assert!(words.is_some() && faults.is_empty(), "message `{id}`: {faults:?}");
        words.map_or_else(|| id.into(), Into::into)
    }

    /// "Spy", "Spy and Scout", "Spy, Scout and Bomb".
    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => t!(self, "list-of", others = items.join(", "), last = last),
            last => last.unwrap_or_default(),
        }
    }

    fn messages(&self) -> BTreeMap<&str, &for_scripts::Pattern<'_>> {
        let messages = self.files.iter().flat_map(|file| file.entries()).filter_map(|entry| match entry {
            fluent_syntax::ast::Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        });
        messages.collect()
    }
}
