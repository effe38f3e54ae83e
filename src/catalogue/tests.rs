//! Holds the catalogue and the code to each other. The scripts' calls are checked by their types.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::{Catalogue, for_scripts, t};
use crate::rules::{BUILT_IN, Language, Rulebook};

/// The text of every file under these folders, without tests.
fn sources(folders: &[&str]) -> String {
    fn read(path: &Path) -> String {
        match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "generated" => String::new(),
            _ if path.is_dir() => std::fs::read_dir(path).unwrap().map(|entry| read(&entry.unwrap().path())).collect(),
            _ => {
                let code = std::fs::read_to_string(path).unwrap();
                let lines = code.split("mod tests {").next().unwrap().lines();
                lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
            }
        }
    }
    folders.iter().map(|folder| read(Path::new(folder))).collect()
}

/// The parts between the commas of a call, given the text after its opening bracket.
fn call_arguments(code: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, letter) in code.char_indices() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                parts.push(code[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    parts
}

/// Each use of a message in Rust and in the templates: its id, and the names of the arguments that it is given.
fn uses(code: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let starts_word = |at: &usize| !code[..*at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
    let with_arguments = code.match_indices("t!(").map(|(at, _)| at).filter(starts_word).map(|at| {
        let parts = call_arguments(&code[at + 3..]);
        let names = parts[2..].iter().filter_map(|part| Some(part.split_once('=')?.0.trim()));
        (parts[1].trim_matches('"'), names.collect())
    });
    let plain = code.split("text.get(\"").skip(1).map(|rest| (rest.split('"').next().unwrap(), BTreeSet::new()));
    with_arguments.chain(plain).collect()
}

/// The argument that a variable belongs to: `card` for both `card` and `card_plural`.
fn argument_of(variable: &str) -> &str {
    let forms = ["_gender", "_initial", "_kind", "_plural", "_adjective", "_definite"];
    forms.iter().find_map(|form| variable.strip_suffix(form)).unwrap_or(variable)
}

fn arguments_needed<'a>(parts: &'a Value, names: &mut BTreeSet<&'a str>) {
    for part in parts.as_array().into_iter().flatten() {
        names.extend(part["of"].as_str().map(argument_of));
        let cases = part["cases"].as_object().into_iter().flat_map(|cases| cases.values());
        cases.chain([&part["otherwise"]]).for_each(|case| arguments_needed(case, names));
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_is_given_its_arguments() {
    let (code, messages) = (sources(&["src", "templates"]), Catalogue::of(Language::En).messages());
    let faults: Vec<String> = (uses(&code).into_iter())
        .filter_map(|(id, given)| {
            let Some(pattern) = messages.get(id) else { return Some(format!("`{id}` is missing")) };
            let (parts, mut needed) = (json!(for_scripts::parts(pattern, &messages)), BTreeSet::new());
            arguments_needed(&parts, &mut needed);
            (!needed.is_subset(&given)).then(|| format!("`{id}` needs {needed:?}, and is given {given:?}"))
        })
        .collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_message_is_used() {
    let (text, code, locales) = (Catalogue::of(Language::En), sources(&["src", "templates"]), sources(&["locales/en"]));
    let (in_code, in_scripts) = (uses(&code), text.for_scripts(&sources(&["static/js"])));
    let is_used = |id: &&str| {
        in_code.iter().any(|(used, _)| used == id)
            || id.starts_with("built-in-")
            || in_scripts.get(id).is_some()
            || locales.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(text.messages().into_keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

/// What a translation must have in common with the original: the arguments that it shows, and the cases that it tells apart.
/// Plurals, genders and the forms of names are each language's own.
fn outline(parts: &Value, found: &mut BTreeSet<String>) {
    for part in parts.as_array().into_iter().flatten() {
        let Some(name) = part["of"].as_str() else { continue };
        let Some(cases) = part["cases"].as_object() else {
            found.insert(format!("${}", argument_of(name)));
            continue;
        };
        let is_own = |case: &str| match &name[argument_of(name).len()..] {
            "_gender" => case.parse::<crate::rules::Gender>().is_ok(),
            "_kind" => ["card", "colour"].contains(&case),
            "_initial" => case.len() == 1,
            _ => ["zero", "one", "two", "few", "many"].contains(&case),
        };
        found.extend(cases.keys().filter(|case| !is_own(case)).map(|case| format!("${name} [{case}]")));
        cases.values().chain([&part["otherwise"]]).for_each(|case| outline(case, found));
    }
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments_and_cases() {
    let outlines = |language| -> BTreeSet<String> {
        let messages = Catalogue::of(language).messages();
        let describe = |(id, pattern)| {
            let (parts, mut needed, mut found) =
                (json!(for_scripts::parts(pattern, &messages)), BTreeSet::new(), BTreeSet::new());
            arguments_needed(&parts, &mut needed);
            outline(&parts, &mut found);
            format!("{id} takes {needed:?}, and has {found:?}")
        };
        messages.iter().map(|(id, pattern)| describe((id, *pattern))).collect()
    };
    let english = outlines(Language::En);
    let mut faults = Vec::new();
    for language in Language::ALL {
        let other = outlines(*language);
        faults.extend(english.difference(&other).map(|outline| format!("{} lacks: {outline}", language.code())));
        faults.extend(other.difference(&english).map(|outline| format!("{} alone: {outline}", language.code())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_wording_for_lives_replaces_the_same_messages_in_every_language_and_needs_nothing_more() {
    let replaced = |language| -> BTreeSet<&str> {
        let (usual, with_lives) = (Catalogue::of(language).messages(), Catalogue::of(language).with_lives().messages());
        assert!(usual.keys().eq(with_lives.keys()));
        for (id, pattern) in &with_lives {
            let [own, given] =
                [json!(for_scripts::parts(pattern, &with_lives)), json!(for_scripts::parts(usual[id], &usual))];
            let (mut needed, mut known) = (BTreeSet::new(), BTreeSet::new());
            arguments_needed(&own, &mut needed);
            arguments_needed(&given, &mut known);
            assert!(needed.is_subset(&known), "{language:?} {id}");
            assert!(shows_only_known_forms(&own, Catalogue::of(language), &[]), "{language:?} {id}");
        }
        let file = sources(&[&format!("locales/{}/lives.ftl", language.code())]);
        usual.into_keys().filter(|id| file.contains(&format!("\n{id} ="))).collect()
    };
    assert!(replaced(Language::En).contains("haul-summary"));
    Language::ALL.iter().for_each(|language| assert_eq!(replaced(*language), replaced(Language::En)));
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = Catalogue::of(Language::En).messages();
    for language in Language::ALL.iter().filter(|language| **language != Language::En) {
        let is_sentence = |part: &Value| part.as_str().is_some_and(|text| text.split_whitespace().count() >= 3);
        let has_sentence = |pattern| for_scripts::parts(pattern, &english).iter().any(is_sentence);
        let messages = Catalogue::of(*language).messages();
        let same = messages.iter().filter(|(id, pattern)| english.get(*id) == Some(pattern) && has_sentence(pattern));
        assert_eq!(same.map(|(id, _)| *id).collect::<Vec<_>>(), [""; 0], "{language:?}");
    }
}

#[test]
fn the_english_names_of_built_in_rulebooks_and_cards_are_those_in_their_files() {
    let (text, books) = (Catalogue::of(Language::En), BUILT_IN.map(|(id, _)| Rulebook::built_in(id).unwrap()));
    assert!(text.built_in_rulebooks().eq(books.iter().map(|book| book.name.clone())));
    let cards = || books.iter().flat_map(|book| &book.cards);
    assert!(cards().all(|card| text.built_in_card(&card.id) == Some(card.into())));
    let named = text.messages().into_keys().filter_map(|id| id.strip_prefix("built-in-card-"));
    assert_eq!(named.collect::<BTreeSet<_>>(), cards().map(|card| &*card.id).collect());
}

#[test]
fn each_language_puts_a_built_in_rulebook_first() {
    for language in Language::ALL {
        let text = Catalogue::of(*language);
        assert!(Rulebook::built_in(&text.get("language-first-rulebook")).is_some(), "{language:?}");
    }
}

#[test]
fn numbers_choose_plurals_and_are_grouped() {
    let points = |points: i64| t!(Catalogue::of(Language::En), "points-amount", points = points);
    assert_eq!([1, 1150, -50].map(points), ["1 point", "1,150 points", "−50 points"]);
    let in_each =
        |points: i64| Language::ALL.iter().map(move |each| t!(Catalogue::of(*each), "points-amount", points = points));
    assert!(in_each(1150).eq(["1,150 points", "1.150 punten", "1.150 Punkte", "1\u{202f}150 points", "1150 puntos"]));
    assert_eq!(Catalogue::of(Language::Es).numeral(11_500), "11.500");
    assert!(in_each(0).eq(["0 points", "0 punten", "0 Punkte", "0 point", "0 puntos"]));
}

#[test]
fn a_list_is_of_all_or_of_any_one() {
    let (text, cards) = (Catalogue::of(Language::En), ["Spy", "Scout", "Bomb"]);
    assert_eq!(
        [text.list(cards), text.either(cards), text.either(["Spy"])],
        ["Spy, Scout and Bomb", "Spy, Scout or Bomb", "Spy"]
    );
}

#[test]
fn a_spanish_list_goes_by_the_sound_of_its_last_name() {
    let lists = ["Luis", "Isabel", "Hilda"].map(|last| Catalogue::of(Language::Es).list(["Ana", last]));
    assert_eq!(lists, ["Ana y Luis", "Ana e Isabel", "Ana e Hilda"]);
}

#[test]
fn a_built_in_name_is_inflected_and_a_typed_one_gets_words_that_suit_any() {
    let wins = |language, team: &str| t!(Catalogue::of(language), "headlines-wins", team = team);
    assert_eq!(["Red", "Foxes"].map(|team| wins(Language::En, team)), ["Red wins", "Victory for Foxes"]);
    assert_eq!(wins(Language::Fr, "Bleu"), "L’équipe bleue gagne");
}

/// Whether each form that a message shows is under a choice on the kind of that name, and is one that every name of the kind has.
fn shows_only_known_forms(parts: &Value, text: &Catalogue, kinds: &[(&str, &str)]) -> bool {
    parts.as_array().into_iter().flatten().all(|part| {
        let Some(variable) = part["of"].as_str() else { return true };
        let (argument, form) = variable.split_at(argument_of(variable).len());
        let Some(cases) = part["cases"].as_object() else {
            let has_it =
                |kind| text.forms.values().all(|forms| forms["kind"] != kind || forms.contains_key(&form[1..]));
            return form.is_empty() || kinds.iter().any(|(chosen, kind)| *chosen == argument && has_it(*kind));
        };
        let holds_for = |(case, words): (&String, _)| {
            let known = if form == "_kind" { vec![(argument, case.as_str())] } else { Vec::new() };
            shows_only_known_forms(words, text, &[kinds, &known].concat())
        };
        cases.iter().all(holds_for) && shows_only_known_forms(&part["otherwise"], text, kinds)
    })
}

#[test]
fn no_message_shows_a_form_that_a_name_may_lack() {
    for text in Language::ALL.iter().map(|language| Catalogue::of(*language)) {
        let messages = text.messages();
        let is_faulty = |pattern| !shows_only_known_forms(&json!(for_scripts::parts(pattern, &messages)), text, &[]);
        let faulty: Vec<&str> = messages.iter().filter(|(_, pattern)| is_faulty(pattern)).map(|(id, _)| *id).collect();
        assert_eq!(faulty, [""; 0], "{:?}", text.language);
    }
}

#[test]
fn a_name_that_runs_from_right_to_left_is_kept_apart_from_its_neighbours() {
    let text = Catalogue::of(Language::En);
    assert_eq!(text.list(["نور", "דנה", "Ava"]), "\u{2068}نور\u{2069}, \u{2068}דנה\u{2069} and Ava");
    assert_eq!(t!(text, "role-captain", team = "אריות"), "\u{2068}אריות\u{2069} captain");
}

#[test]
fn a_script_is_handed_only_the_messages_that_it_names() {
    assert_eq!(
        Catalogue::of(Language::En).for_scripts("t('points-amount', { points }); const kind = 'deal';"),
        json!({"points-amount": [{
            "of": "points",
            "cases": {"one": [{"of": "points"}, " point"]},
            "otherwise": [{"of": "points"}, " points"],
        }]})
    );
}
