//! Files from outside are mangled at random. Whatever is let in must then be safe to show and to play on.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::properties::{any_step, play};
use super::*;
use crate::game::{Export, History};
use crate::view::{Kit, Results, results_csv};

fn use_everything(mut evening: Evening) {
    for screen in ["briefing", "reveal", "finale"] {
        evening.ok(LEADER, named(screen, json!({"type": "show", "screen": screen, "step": 99})));
        Role::all(Teams::TWO).for_each(|role| drop(evening.view(role)));
        for (n, step) in ["start_round", "end_round", "finish"].into_iter().enumerate() {
            evening.send(LEADER, json!({"id": format!("{screen}{n}"), "type": step, "force": true})).ok();
        }
    }
    drop((
        Kit::of(&evening.game, None).sheets().len(),
        Results::of(&evening.game),
        results_csv(&evening.game).unwrap(),
    ));
}

/// The JSON pointer of every value in a document.
fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(n, item)| pointers(item, format!("{here}/{n}"), all))
        }
        Value::Object(fields) => fields.iter().for_each(|(name, field)| pointers(field, format!("{here}/{name}"), all)),
        _ => {}
    }
    all.push(here);
}

fn mangle(document: &mut Value, edits: Vec<(Index, Index, u8)>) {
    let numbers = [0, 1, -1, 51, 500, 20_000, 4_294_967_295, -4_294_967_295, 1 << 52, -(1 << 52), i64::MAX, i64::MIN];
    for (target, source, how) in edits {
        let mut all = Vec::new();
        pointers(document, String::new(), &mut all);
        let target = target.get(&all);
        let old = document.pointer(target).cloned().unwrap_or_default();
        // A value of the same kind gets past the parser, and so reaches the code behind it.
        let alike: Vec<&Value> = all
            .iter()
            .filter_map(|at| document.pointer(at))
            .filter(|other| std::mem::discriminant(*other) == std::mem::discriminant(&old))
            .collect();
        let new = match (&old, how % 4) {
            (Value::Number(_), _) => json!(source.get(&numbers)),
            (Value::Array(items), 0) => json!(items[..source.index(items.len() + 1)]),
            (Value::Array(items), 1) => json!(items.iter().rev().chain(items).collect::<Vec<_>>()),
            (Value::Bool(was), _) => json!(!was),
            _ => alike.get(source.index(alike.len().max(1))).copied().cloned().unwrap_or_default(),
        };
        if let Some(slot) = document.pointer_mut(target) {
            *slot = new;
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_mangled_export_is_refused_or_safe(steps in prop::collection::vec(any_step(), 0..40), edits in prop::collection::vec(any::<(Index, Index, u8)>(), 1..4)) {
        let evening = play(steps, |_| {});
        let mut file: Value = serde_json::from_slice(&evening.export()).unwrap();
        prop_assert!(Export::read(file.to_string().as_bytes()).is_ok());
        mangle(&mut file, edits);
        if let Ok(History { at, game, .. }) = Export::read(file.to_string().as_bytes()) {
            use_everything(Evening { game, log: Vec::new(), now: at, sent: 1000 });
        }
    }

    #[test]
    fn a_mangled_rulebook_is_faulted_or_playable(
        book in select(vec!["human-stratego", "classic"]),
        edits in prop::collection::vec(any::<(Index, Index, u8)>(), 0..3),
        slips in prop::collection::vec((any::<Index>(), "[\\[\\]=\"\n{},.#é-]{0,2}"), 0..2),
        fit in 5..=100_u32,
    ) {
        let mut table = json!(Rulebook::built_in(book).unwrap().to_toml().parse::<toml::Table>().unwrap());
        mangle(&mut table, edits);
        let mut text = toml::to_string(&table).unwrap_or_default();
        for (place, slip) in slips {
            text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), &slip);
        }
        match Rulebook::from_toml(&text) {
            Err(faults) => prop_assert!(!faults.0.is_empty()),
            Ok(mut rules) => {
                prop_assert_eq!(Rulebook::from_toml(&rules.to_toml()), Ok(rules.clone()));
                rules.fit_deck(fit);
                prop_assert!(rules.is_within_limits());
                use_everything(Evening::with(rules));
            }
        }
    }
}
