//! The modules of a folder must not import one another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FOLDERS: &[&str] = &["src/player", "src/scene"];

/// For each module of a folder, the modules beside it that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// The words of each `use` item that begins with `start`.
fn words_of_uses<'a>(source: &'a str, start: &str) -> Vec<Vec<&'a str>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or(source);
    let mut items = Vec::new();
    for rest in code.split(start).skip(1) {
        let item = rest.split(';').next().unwrap_or(rest);
        items.push(item.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect());
    }
    items
}

fn imports_in(folder: &Path) -> Imports {
    let mut sources = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let file = if path.is_dir() { path.join("mod.rs") } else { path };
        sources.insert(name, std::fs::read_to_string(file).unwrap_or_default());
    }
    let parent = sources.remove("mod").or(sources.remove("lib")).unwrap();

    // `super::Name` is a module, or an item that the parent takes from one.
    let mut homes = BTreeMap::new();
    for words in words_of_uses(&parent, "use ") {
        if let Some((module, _)) = sources.get_key_value(words[0]) {
            homes.extend(words.iter().filter(|word| !word.is_empty()).map(|word| (*word, module)));
        }
    }
    homes.extend(sources.keys().map(|module| (module.as_str(), module)));

    let mut imports = Imports::new();
    for (module, source) in &sources {
        let mut imported = BTreeSet::new();
        for words in words_of_uses(source, "use super::") {
            // After `super::module::`, the rest are that module's own names.
            let names = if words[0].is_empty() { &words[..] } else { &words[..1] };
            imported
                .extend(names.iter().filter_map(|name| homes.get(name)).map(ToString::to_string));
        }
        imported.remove(module);
        imports.insert(module.clone(), imported);
    }
    imports
}

/// The modules that are in a circle, or that lead to one.
fn tangled(mut imports: Imports) -> Imports {
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, imported| !imported.is_disjoint(&left));
        if imports.len() == left.len() {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    for folder in FOLDERS {
        let imports = imports_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        assert_eq!(tangled(imports), Imports::new(), "in {folder}");
    }
}

#[test]
fn a_circle_through_the_parent_module_is_found() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("import-circle");
    std::fs::create_dir_all(&folder).unwrap();
    for (file, source) in [
        ("mod.rs", "pub use board::Board;"),
        ("board.rs", "use super::tile::draw;"),
        ("tile.rs", "use super::{\n    Board, shape,\n};"),
        ("shape.rs", ""),
    ] {
        std::fs::write(folder.join(file), source).unwrap();
    }
    let modules: Vec<String> = tangled(imports_in(&folder)).into_keys().collect();
    assert_eq!(modules, ["board", "tile"]);
}
