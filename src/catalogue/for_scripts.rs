//! Messages as JSON that `ui/text.js` fills in. A message is text, or a list of parts: text, `{of}` for an
//! argument, and `{of, cases, otherwise}` for a choice.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use super::{Catalogue, pseudo};

pub type Pattern<'a> = fluent_syntax::ast::Pattern<&'a str>;
type Messages<'a> = BTreeMap<&'a str, &'a Pattern<'a>>;

impl Catalogue {
    /// The messages whose ids stand in quotes in these scripts.
    pub fn for_scripts(&self, scripts: &str) -> Value {
        let messages = self.messages();
        let named = scripts.split('\'').filter_map(|quoted| messages.get_key_value(quoted));
        named.map(|(id, pattern)| (*id, compile(pattern, &messages))).collect()
    }

    /// Those of them that read differently in a game with lives.
    pub fn lives_for_scripts(&self, scripts: &str) -> Value {
        let (usual, mut with_lives) = (self.for_scripts(scripts), self.with_lives().for_scripts(scripts));
        if let Some(all) = with_lives.as_object_mut() {
            all.retain(|id, message| usual[id] != *message);
        }
        with_lives
    }
}

fn compile(pattern: &Pattern, messages: &Messages) -> Value {
    let mut parts = parts(pattern, messages);
    if matches!(parts[..], [Value::String(_)]) { parts.remove(0) } else { parts.into() }
}

pub(super) fn parts(pattern: &Pattern, messages: &Messages) -> Vec<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => vec![pseudo::transform(value).into()],
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                vec![fluent_syntax::unicode::unescape_unicode_to_string(value).into()]
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => vec![json!({"of": id.name})],
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => parts(messages[id.name], messages),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let (mut cases, mut otherwise) = (Map::new(), Value::Null);
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    match compile(&variant.value, messages) {
                        words if variant.default => otherwise = words,
                        words => drop(cases.insert(key.into(), words)),
                    }
                }
                vec![json!({"of": id.name, "cases": cases, "otherwise": otherwise})]
            }
            other => panic!("messages keep to text, arguments, choices and other messages, and this has {other:?}"),
        },
    };
    pattern.elements.iter().flat_map(part).collect()
}
