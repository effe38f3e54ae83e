//! Every sentence that people read, from the Fluent files in `locales`. Logic works with ids and enums, and words are
//! chosen last, here.

mod argument;
mod for_scripts;
mod forms;
mod names;
mod numbers;
mod pseudo;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use rust_embed::Embed;

use crate::rules::Language;

pub use argument::Argument;
pub use names::colour_name;
pub use pseudo::use_pseudo_locale;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// One language's messages.
pub struct Catalogue {
    pub language: Language,
    bundle: FluentBundle<Arc<FluentResource>>,
    files: Vec<Arc<FluentResource>>,
    pub forms: forms::Forms,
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
    pub fn of(language: Language) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[language as usize].get_or_init(|| Catalogue::load(language, false))
    }

    /// For a game with lives, where the messages in `lives.ftl` take the place of those with the same ids.
    pub fn with_lives(&self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self.language as usize].get_or_init(|| Catalogue::load(self.language, true))
    }

    fn load(language: Language, with_lives: bool) -> Catalogue {
        let parse = |name: &str| {
            let source = String::from_utf8_lossy(&Locales::get(name)?.data).into_owned();
            let file = FluentResource::try_new(source).unwrap_or_else(|(_, faults)| panic!("{name}: {faults:?}"));
            Some(Arc::new(file))
        };
        let names = Locales::iter().filter(|name| name.split('/').next() == Some(language.code()));
        let (for_lives, usual): (Vec<_>, Vec<_>) = names.partition(|name| name.ends_with("/lives.ftl"));
        let mut files: Vec<_> = usual.iter().filter_map(|name| parse(name)).collect();
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().expect("a language is named by its code")]);
        files.iter().for_each(|file| bundle.add_resource(file.clone()).expect("no two messages share an id"));
        for file in for_lives.iter().filter(|_| with_lives).filter_map(|name| parse(name)) {
            bundle.add_resource_overriding(file.clone());
            files.push(file);
        }
        // `forms` isolates just the names that need it.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(pseudo::transform));
        bundle.set_formatter(Some(numbers::format));
        let forms = forms::read(files.iter().map(Arc::as_ref));
        Catalogue { language, bundle, files, forms }
    }

    /// A message that takes no arguments.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Called by `t!`.
    pub fn format(&self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            argument.add_to(&mut values, name, self);
            forms::add(&mut values, name, &self.forms);
        }
        let mut faults = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let words = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut faults));
        // A name that comes without a gender or a kind takes the wording that holds for any.
        let is_harmless = |fault: &FluentError| ["_gender", "_kind"].iter().any(|end| fault.to_string().ends_with(end));
        debug_assert!(words.is_some() && faults.iter().all(is_harmless), "message `{id}`: {faults:?}");
        words.map_or_else(|| id.into(), Into::into)
    }

    /// "Spy", "Spy and Scout", "Spy, Scout and Bomb".
    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        joined(items, |others, last| t!(self, "list-of", others = others, last = last))
    }

    /// "Spy, Scout or Bomb".
    pub fn either(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        joined(items, |others, last| t!(self, "list-either", others = others, last = last))
    }

    fn messages(&self) -> BTreeMap<&str, &for_scripts::Pattern<'_>> {
        let messages = self.files.iter().flat_map(|file| file.entries()).filter_map(|entry| match entry {
            fluent_syntax::ast::Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        });
        messages.collect()
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, with_last: impl Fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| forms::isolated(&item.to_string())).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => with_last(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}
