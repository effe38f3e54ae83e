//! What a sentence may need to know of a name besides its spelling. A name that is passed as `$card` brings each of
//! these with it, as in `$card_plural`. `ui/text.js` does the same for the pages.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::names::plain;

/// For the name of each built-in card and each colour: its `kind`, and the forms that its language gives it.
pub type Forms = BTreeMap<String, BTreeMap<String, String>>;

pub fn read<'a>(files: impl Iterator<Item = &'a FluentResource>) -> Forms {
    let of_entry = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let kinds = [("built-in-card-", "card"), ("colour-", "colour")];
        let (_, kind) = kinds.into_iter().find(|(prefix, _)| message.id.name.starts_with(prefix))?;
        let forms = message.attributes.iter().filter(|form| form.id.name != "gender");
        let forms = forms.map(|form| (form.id.name.to_owned(), plain(&form.value)));
        Some((plain(message.value.as_ref()?), forms.chain([("kind".into(), kind.into())]).collect()))
    };
    files.flat_map(FluentResource::entries).filter_map(of_entry).collect()
}

/// Adds the forms of an argument that is text.
pub fn add(values: &mut FluentArgs<'static>, name: &'static str, known: &Forms) {
    let Some(FluentValue::String(text)) = values.get(name).cloned() else { return };
    for (form, words) in known.get(&*text).into_iter().flatten() {
        values.set(format!("{name}_{form}"), words.clone());
    }
    // The languages that go by the first sound do not say an H.
    let initial = text.chars().flat_map(char::to_lowercase).find(|letter| *letter != 'h');
    values.set(format!("{name}_initial"), String::from_iter(initial));
    values.set(name, isolated(&text));
}

/// Keeps a name that is written from right to left from pulling the numbers and names beside it out of order. Other text
/// gets no marks, since they would end up in spreadsheets and in what programs compare.
pub fn isolated(text: &str) -> String {
    let runs_leftwards =
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let is_isolated = text.contains('\u{2068}');
    if text.chars().any(runs_leftwards) && !is_isolated { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
}
