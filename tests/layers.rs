//! Holds the code to the table of modules in `docs/architecture.md`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

/// What reads a clock, a disk, a network or a source of chance.
const IMPURE: &[&str] = &[
    "std::fs",
    "std::net",
    "std::env",
    "std::process",
    "std::thread",
    "std::time",
    "println!",
    "tokio",
    "axum",
    "rusqlite",
    "tracing",
    "uuid",
    "Rng::new",
];

/// Each module in the table's order, and those that it may use.
fn layers() -> Vec<(&'static str, Vec<&'static str>)> {
    let rows = include_str!("../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let cells = rows.take_while(|line| line.starts_with('|')).map(|row| row.split('|').collect::<Vec<_>>());
    cells.map(|cells| (names(cells[1])[0], names(cells[3]))).collect()
}

/// Every file under a folder, without its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match path.file_stem().unwrap() == "tests" {
        true => Vec::new(),
        false if path.is_dir() => {
            fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
        }
        false => vec![(path.into(), fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().into())],
    }
}

#[test]
fn imports_run_one_way() {
    let layers = layers();
    let folders = fs::read_dir("src").unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(layers.len(), folders.count());
    for (place, (module, allowed)) in layers.iter().enumerate() {
        assert!(allowed.iter().all(|used| layers[..place].iter().any(|(above, _)| above == used)), "{module}");
        for (path, code) in sources(&Path::new("src").join(module)) {
            for used in
                code.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
            {
                assert!(used == *module || allowed.contains(&used), "{} uses `{used}`", path.display());
            }
        }
    }
}

#[test]
fn the_pure_modules_do_no_input_or_output() {
    let pure: Vec<_> = layers().into_iter().take_while(|(module, _)| *module != "store").collect();
    assert!(pure.len() > 5);
    for (path, code) in pure.iter().flat_map(|(module, _)| sources(&Path::new("src").join(module))) {
        assert_eq!(IMPURE.iter().find(|word| code.contains(*word)), None, "{}", path.display());
    }
}

#[test]
fn shared_scripts_import_only_each_other() {
    for (path, code) in sources(Path::new("static/js/shared")) {
        assert!(!code.contains("from '../"), "{}", path.display());
    }
}

#[test]
fn neither_game_knows_a_card_by_name() {
    let scripts = sources(Path::new("static/js")).into_iter();
    for (path, code) in scripts.chain(sources(Path::new("src"))) {
        for id in ["general", "marshal", "marshall", "spy", "scout", "atom-bomb", "hydrogen-bomb", "minesweeper"] {
            assert!(
                !code.contains(&format!("\"{id}\"")) && !code.contains(&format!("'{id}'")),
                "{} names {id}",
                path.display()
            );
        }
    }
}
