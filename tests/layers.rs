//! Holds the code to the table of modules in `docs/architecture.md`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::UseTree;

/// What reads a clock, a disk, a network or a source of chance.
const IMPURE: &[&str] = &[
    "std::fs",
    "std::net",
    "std::env",
    "std::process",
    "std::thread",
    "std::time",
    "std::*",
    "println",
    "eprintln",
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

/// Each path that a `use` brings in, with its groups multiplied out.
fn imported(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => {
            let in_full = |rest| format!("{}::{rest}", path.ident).trim_end_matches("::self").to_owned();
            imported(&path.tree).into_iter().map(in_full).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.ident.to_string()],
        UseTree::Glob(_) => vec!["*".into()],
    }
}

/// Every path in some code, such as `std::fs::read`. It goes by tokens, so as to see inside macros too.
fn paths(code: TokenStream) -> Vec<String> {
    let (mut found, mut colons, mut tokens) = (Vec::<String>::new(), 0, code.into_iter());
    let mut after_name = false;
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if word == "use" => {
                let tree: TokenStream = tokens.clone().take_while(|token| token.to_string() != ";").collect();
                if let Ok(item) = syn::parse_str::<syn::ItemUse>(&format!("use {tree};")) {
                    found.extend(imported(&item.tree));
                    tokens.find(|token| token.to_string() == ";");
                }
            }
            TokenTree::Ident(word) if after_name && colons == 2 => *found.last_mut().unwrap() += &format!("::{word}"),
            TokenTree::Ident(word) => found.push(word.to_string()),
            TokenTree::Group(group) => found.extend(paths(group.stream())),
            _ => {}
        }
        (after_name, colons) = (matches!(token, TokenTree::Ident(_)), 0);
    }
    found
}

/// A file's module, as in `["web", "host"]`.
fn module_of(file: &Path) -> Vec<&str> {
    let steps = file.iter().skip(1).map(|step| step.to_str().unwrap().trim_end_matches(".rs"));
    steps.filter(|step| *step != "mod").collect()
}

/// The steps from the crate's root to what a path in `file` names. `None` if it names nothing in another of our files.
fn from_root<'a>(file: &'a Path, path: &'a str) -> Option<Vec<&'a str>> {
    let (first, _) = path.split_once("::")?;
    let is_child = file.ends_with("mod.rs") && file.with_file_name(format!("{first}.rs")).exists();
    let mut steps = (is_child || ["crate", "super", "self"].contains(&first)).then(|| module_of(file))?;
    for step in path.split("::") {
        match step {
            "crate" => steps.clear(),
            "super" => steps.truncate(steps.len() - 1),
            "self" => {}
            name => steps.push(name),
        }
    }
    Some(steps)
}

#[test]
fn paths_are_found_in_groups_under_other_names_and_in_macros() {
    let code = "use std::{fs::{self, File}, time as t}; /* std::env */ m!(a: crate::b::C, \"std::net\");";
    assert_eq!(paths(code.parse().unwrap()), ["std::fs", "std::fs::File", "std::time", "m", "a", "crate::b::C"]);
}

#[test]
fn imports_run_one_way() {
    let layers = layers();
    let folders = fs::read_dir("src").unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(layers.len(), folders.count());
    for (place, (module, allowed)) in layers.iter().enumerate() {
        assert!(allowed.iter().all(|used| layers[..place].iter().any(|(above, _)| above == used)), "{module}");
        for (file, code) in sources(&Path::new("src").join(module)) {
            for path in paths(code.parse().unwrap()) {
                let used = from_root(&file, &path).map_or(*module, |steps| steps[0]);
                assert!(used == *module || allowed.contains(&used), "{} uses `{path}`", file.display());
            }
        }
    }
}

/// For each file and folder in a folder, the others there that it uses. A name that `mod.rs` imports counts as its own
/// file's, and what `mod.rs` itself defines is there for them all to use.
fn uses_within(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let module = module_of(folder);
    let in_root = paths(fs::read_to_string(folder.join("mod.rs")).unwrap().parse().unwrap());
    let is_file = |name: &&str| folder.join(format!("{name}.rs")).exists() || folder.join(name).is_dir();
    let file_with = |name: &str| {
        let import = in_root.iter().find(|path| path.ends_with(&format!("::{name}")));
        let source = import.and_then(|path| path.trim_start_matches("self::").split("::").next());
        Some(name).filter(is_file).or(source.filter(is_file)).map(str::to_owned)
    };
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, code) in sources(folder) {
        let (name, paths) =
            (module_of(&file).get(module.len()).unwrap_or(&"mod").to_string(), paths(code.parse().unwrap()));
        let inside = paths.iter().filter_map(|path| from_root(&file, path)).filter(|steps| steps.starts_with(&module));
        let used = inside.filter_map(|steps| file_with(steps.get(module.len())?)).filter(|used| *used != name);
        uses.entry(name.clone()).or_default().extend(used);
    }
    uses
}

/// Those that are on a circle, or between two. One that uses none of the others, or that none of them uses, is not.
fn in_circles(mut uses: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    while let Some(name) = uses.keys().find(|name| {
        !uses[*name].iter().any(|used| uses.contains_key(used)) || !uses.values().any(|used| used.contains(*name))
    }) {
        uses.remove(&name.clone());
    }
    uses.into_keys().collect()
}

#[test]
fn no_folder_imports_in_a_circle() {
    let roots = sources(Path::new("src")).into_iter().filter(|(file, _)| file.ends_with("mod.rs"));
    let circles = roots.map(|(file, _)| (in_circles(uses_within(file.parent().unwrap())), file));
    assert_eq!(circles.filter(|(names, _)| !names.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn the_pure_modules_do_no_input_or_output() {
    let pure: Vec<_> = layers().into_iter().take_while(|(module, _)| *module != "store").collect();
    assert!(pure.len() > 5);
    // Importing `std` itself would let it go by another name.
    let is_impure = |path: &String| {
        path == "std" || IMPURE.iter().any(|name| format!("::{path}::").contains(&format!("::{name}::")))
    };
    for (file, code) in pure.iter().flat_map(|(module, _)| sources(&Path::new("src").join(module))) {
        assert_eq!(paths(code.parse().unwrap()).into_iter().find(is_impure), None, "{}", file.display());
    }
}

#[test]
fn the_folders_of_scripts_import_one_way() {
    let order = ["ui", "game", "predict", "sync", "shell", "floor", "panels", "scoreboard", "leader", "host"];
    for (place, folder) in order.iter().enumerate() {
        for (path, code) in sources(&Path::new("static/js").join(folder)) {
            // A comment that imports a type is not code.
            for line in code.lines().filter(|line| line.ends_with(".js';")) {
                let uses = |later: &&str| line.contains(&format!("../{later}/"));
                assert!(!order[place + 1..].iter().any(uses), "{}: {line}", path.display());
            }
        }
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
