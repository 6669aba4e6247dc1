//! Imports run one way.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{
    UseTree,
    visit::{self, Visit},
};

/// A layer may import only from itself, and from those before it.
const LAYERS: &str = "
    message error progress maths simd batches fingerprint draft value textbook
    grid earth colour mesh formats recipe import terrain analysis maps lesson document export
    viewer/system viewer/state viewer/land viewer/draw viewer/work viewer/ui viewer/app
    cli main";

/// The words of a path from the crate's root.
type Name = Vec<String>;

/// What one file names, apart from its tests.
#[derive(Default)]
struct Imports {
    module: Name,
    names: Vec<Name>,
}

impl Imports {
    fn add(&mut self, written: &[String]) {
        let mut name = self.module.clone();
        for word in written {
            match word.as_str() {
                "crate" | "orogen" => name.clear(),
                "super" => _ = name.pop(),
                "self" => {}
                _ => name.push(word.clone()),
            }
        }
        self.names.push(name);
    }

    fn add_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |word: &syn::Ident| [before, &[word.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(before),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(before, tree)),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Name>());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

#[derive(Default)]
struct Sources {
    /// The files that hold code.
    files: BTreeMap<Name, Vec<Name>>,
    /// Each `mod.rs`, with what it re-exports.
    folders: BTreeMap<Name, Vec<Name>>,
}

impl Sources {
    fn read(&mut self, folder: &Path, module: &Name) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let is_index = stem == "mod" || stem == "lib";
            let own = if is_index { module.clone() } else { [&module[..], &[stem]].concat() };
            if path.is_dir() {
                self.read(&path, &own);
                continue;
            }
            let file = syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap();
            let only_lists = file.items.iter().all(|item| matches!(item, syn::Item::Mod(_) | syn::Item::Use(_)));
            assert!(only_lists || !is_index, "{path:?} should only declare and re-export");
            let mut imports = Imports { module: own.clone(), names: Vec::new() };
            imports.visit_file(&file);
            if is_index { &mut self.folders } else { &mut self.files }.insert(own, imports.names);
        }
    }

    /// The file that defines `name`.
    fn home_of(&self, name: &[String]) -> Option<String> {
        if let Some(file) = self.files.keys().find(|file| name.starts_with(file)) {
            return Some(file.join("/"));
        }
        let (folder, exports) = self.folders.iter().rfind(|(folder, _)| name.starts_with(folder))?;
        let item = name.get(folder.len())?;
        self.home_of(exports.iter().find(|export| export.last() == Some(item) && *export != name)?)
    }
}

/// Each file, with the files that it imports.
fn graph() -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = Sources::default();
    sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Name::new());
    let imported = |(file, names): (&Name, &Vec<Name>)| {
        let homes = names.iter().filter_map(|name| sources.home_of(name));
        (file.join("/"), homes.filter(|home| *home != file.join("/")).collect())
    };
    sources.files.iter().map(imported).collect()
}

#[test]
fn no_file_imports_from_a_later_layer() {
    let rank = |file: &str| {
        let holds = |layer: &str| Path::new(file).starts_with(layer);
        LAYERS.split_whitespace().position(holds).unwrap_or_else(|| panic!("{file} is in no layer"))
    };
    let graph = graph();
    assert!(graph["export/write"].contains("terrain/grown"), "re-exports are followed");
    for (file, imported) in &graph {
        for other in imported {
            assert!(rank(other) <= rank(file), "{file} imports {other}");
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let mut left = graph();
    // Whatever is in a circle both imports and is imported by another file that is left.
    let is_loose = |left: &BTreeMap<String, BTreeSet<String>>, file: &String| {
        !left[file].iter().any(|other| left.contains_key(other)) || !left.values().any(|others| others.contains(file))
    };
    while let Some(file) = left.keys().find(|file| is_loose(&left, file)).cloned() {
        left.remove(&file);
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}

#[test]
fn the_panel_starts_no_work() {
    for (file, imported) in graph().iter().filter(|(file, _)| file.starts_with("viewer/ui")) {
        assert!(!imported.contains("viewer/system/background"), "{file} should make a request");
    }
}
