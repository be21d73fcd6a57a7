//! Imports go one way: no file leads back to itself, and each layer of the game uses only those below.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use walkdir::WalkDir;

/// From the bottom up.
const GAME_LAYERS: &[&str] = &[
    "services",
    "render",
    "ui",
    "context",
    "sessions",
    "scripts",
    "level",
    "navigation",
    "dialogs",
    "screens",
    "launch",
    "plugin",
    "desktop",
    "tooling",
];

/// A file, by its module's path.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Without tests and comments.
fn sources(folder: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut sources = BTreeMap::new();
    for file in
        WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file())
    {
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|it| it.to_str().unwrap().to_owned());
        let module = Vec::from_iter(names.filter(|it| !["mod", "lib"].contains(&it.as_str())));
        let text = fs::read_to_string(file.path()).unwrap();
        let lines = text
            .lines()
            .take_while(|it| *it != "mod tests {")
            .filter(|it| !it.trim_start().starts_with("//"));
        if !module.contains(&"tests".into()) {
            sources.insert(module, Vec::from_iter(lines).join("\n"));
        }
    }
    sources
}

/// Adds each path of the `a::{b, c::d}` that `text` starts with. Returns what follows it.
fn read_paths<'a>(text: &'a str, mut path: Module, found: &mut Vec<Module>) -> &'a str {
    let mut text = text.trim_start();
    if let Some(inside) = text.strip_prefix('{') {
        text = inside;
        while !text.starts_with('}') {
            text = read_paths(text, path.clone(), found);
            text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',').trim_start();
        }
        return &text[1..];
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        _ => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, path, found),
        None => {
            found.push(path);
            rest
        }
    }
}

/// A module also counts as importing its children.
fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let of_file = |(module, text): (&Module, &String)| {
        let mut paths = Vec::from_iter(sources.keys().filter(|it| it.starts_with(module)).cloned());
        for (at, _) in text.match_indices("crate::").chain(text.match_indices("super::")) {
            if !text[..at].ends_with(['$', ':']) {
                read_paths(&text[at..], module.clone(), &mut paths);
            }
        }
        let file_of = |path: Module| {
            (0..=path.len())
                .rev()
                .map(|end| path[..end].to_vec())
                .find(|it| sources.contains_key(it))
        };
        (module.clone(), paths.into_iter().filter_map(file_of).filter(|it| it != module).collect())
    };
    sources.iter().map(of_file).collect()
}

/// The files of one circle of imports, in order, or none.
fn circle(mut imports: Imports) -> Vec<String> {
    while let Some(leaf) =
        imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it)))
    {
        let leaf = leaf.0.clone();
        imports.remove(&leaf);
    }
    let onward = |&it: &&Module| imports[it].iter().find(|next| imports.contains_key(*next));
    let mut walk = std::iter::successors(imports.keys().next(), onward).skip(imports.len());
    let first = walk.next();
    first
        .into_iter()
        .chain(walk.take_while(|&it| Some(it) != first))
        .map(|it| it.join("/"))
        .collect()
}

#[test]
fn no_file_of_the_game_or_the_editor_imports_itself_in_a_circle() {
    for folder in ["game/src", "editor/src"] {
        assert_eq!(circle(imports(&sources(folder))), [""; 0], "in {folder}");
    }
}

#[test]
fn each_layer_of_the_game_imports_only_those_below_it() {
    let height = |module: &Module| {
        let layer = module
            .first()
            .map_or(Some(usize::MAX), |top| GAME_LAYERS.iter().position(|it| it == top));
        layer.unwrap_or_else(|| panic!("give `{}` its place in GAME_LAYERS", module[0]))
    };
    for (module, used) in imports(&sources("game/src")) {
        let higher = Vec::from_iter(
            used.iter().filter(|it| height(it) > height(&module)).map(|it| it.join("/")),
        );
        assert_eq!(higher, [""; 0], "{} imports from above", module.join("/"));
    }
}

#[test]
fn the_shipped_programs_use_no_tooling() {
    for (module, text) in ["executor/src", "executor-wasm/src"].into_iter().flat_map(sources) {
        assert!(!text.contains("tooling"), "{module:?}");
    }
}

#[test]
fn a_circle_is_found_through_nested_and_relative_imports() {
    let files = [
        ("a", "use crate::{c::Thing, b::{self, x::Y}};"),
        ("b", ""),
        ("b/x", "fn f() { super::super::a::g() }"),
        ("c", ""),
    ];
    let sources =
        files.map(|(path, text)| (path.split('/').map(String::from).collect(), text.into()));
    let mut found = circle(imports(&sources.into()));
    found.sort();
    assert_eq!(found, ["a", "b", "b/x"]);
}
