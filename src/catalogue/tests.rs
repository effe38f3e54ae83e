//! Holds the catalogue and the code to each other. The scripts' calls are checked by their types.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::{Catalogue, for_scripts, t};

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

fn arguments_needed<'a>(parts: &'a Value, names: &mut BTreeSet<&'a str>) {
    for part in parts.as_array().into_iter().flatten() {
        names.extend(part["of"].as_str().map(|name| name.trim_end_matches("_gender")));
        let cases = part["cases"].as_object().into_iter().flat_map(|cases| cases.values());
        cases.chain([&part["otherwise"]]).for_each(|case| arguments_needed(case, names));
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_is_given_its_arguments() {
    let (code, messages) = (sources(&["src", "templates"]), Catalogue::english().messages());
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
    let (text, code, locales) = (Catalogue::english(), sources(&["src", "templates"]), sources(&["locales/en"]));
    let (in_code, in_scripts) = (uses(&code), text.for_scripts(&sources(&["static/js"])));
    let is_used = |id: &&str| {
        in_code.iter().any(|(used, _)| used == id)
            || in_scripts.get(id).is_some()
            || locales.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(text.messages().into_keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn numbers_choose_plurals_and_are_grouped() {
    let points = |points: i64| t!(Catalogue::english(), "points-amount", points = points);
    assert_eq!([1, 1150, -50].map(points), ["1 point", "1,150 points", "−50 points"]);
}

#[test]
fn a_script_is_handed_only_the_messages_that_it_names() {
    assert_eq!(
        Catalogue::english().for_scripts("t('points-amount', { points }); const kind = 'deal';"),
        json!({"points-amount": [{
            "of": "points",
            "cases": {"one": [{"of": "points"}, " point"]},
            "otherwise": [{"of": "points"}, " points"],
        }]})
    );
}
