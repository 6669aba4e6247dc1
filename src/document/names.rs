//! Naming autosaves by what is in them.

use super::{
    Preset,
    entries::{Entries, Entry},
    text::{BASE, FINGERPRINT, current_entries},
};
use crate::value::Choice;
use std::{collections::HashMap, path::Path};
use strum::VariantArray;

/// How many keys a name has, unless it takes more to tell it from another.
const USUAL_KEYS: usize = 3;

/// An autosave to be named.
pub struct Unnamed<'a> {
    pub entries: &'a Entries,
    /// The file that it belongs to.
    pub file: Option<&'a Path>,
}

/// Each starts with its file, its base or the nearest preset, and goes on with what sets it apart.
pub fn names(autosaves: &[Unnamed]) -> Vec<String> {
    let as_saved = |preset: &Preset| current_entries(&preset.document().to_text(Path::new(""))).unwrap_or_default();
    let presets: Vec<_> = Preset::VARIANTS.iter().map(|preset| (preset.name(), as_saved(preset))).collect();
    let mut names: Vec<_> = autosaves.iter().map(|autosave| own_name(autosave, &presets)).collect();

    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, name) in names.iter().enumerate() {
        namesakes.entry(name.clone()).or_default().push(index);
    }
    for group in namesakes.values().filter(|group| group.len() > 1) {
        for &index in group {
            let varies = |entry: &&Entry| group.iter().any(|&other| !has(autosaves[other].entries, entry));
            for entry in all(autosaves[index].entries).filter(varies).take(USUAL_KEYS) {
                names[index] += &format!(", {}", phrase(entry));
            }
        }
    }
    names
}

fn own_name(autosave: &Unnamed, presets: &[(&str, Entries)]) -> String {
    let recipe = &autosave.entries.recipe;
    let changes_to = |preset: &Entries| {
        let changes =
            recipe.0.iter().filter(|entry| !has(preset, entry) && ![BASE, FINGERPRINT].contains(&&*entry.name));
        let mut changes: Vec<_> = changes.collect();
        changes.sort_by_key(|entry| (entry.name != "seed", entry.line));
        changes
    };
    let (preset, nearest) =
        presets.iter().min_by_key(|(_, preset)| changes_to(preset).len()).expect("there are presets");
    let file = autosave.file.or(recipe.value(BASE).map(Path::new)).and_then(Path::file_name);
    let head = file.map_or_else(|| preset.replace('-', " "), |name| name.display().to_string());
    let keys = changes_to(nearest).into_iter().take(USUAL_KEYS).map(phrase);
    let strokes = match autosave.entries.strokes.len() {
        0 => None,
        1 => Some("1 stroke".to_owned()),
        count => Some(format!("{count} strokes")),
    };
    [head].into_iter().chain(strokes).chain(keys).collect::<Vec<_>>().join(", ")
}

fn all(entries: &Entries) -> impl Iterator<Item = &Entry> {
    entries.recipe.0.iter().chain(&entries.view.0)
}

fn has(entries: &Entries, wanted: &Entry) -> bool {
    all(entries).any(|entry| entry.name == wanted.name && entry.value == wanted.value)
}

fn phrase(entry: &Entry) -> String {
    format!("{} {}", entry.name.replace('-', " "), entry.value.as_deref().unwrap_or_default().replace(", ", " "))
}
