//! A document as TOML, with a key for each flag.

use super::{
    Document, VERSION, VIEW_SETTINGS, View, ViewSlot,
    entries::{Entries, STROKE, Table},
    migrations::migrate,
    strokes,
};
use crate::{
    draft::real_path,
    recipe::{Base, PARAMETERS, Recipe, Slot},
    value::Choice,
};
use std::path::{MAIN_SEPARATOR, Path};

pub const BASE: &str = "base";
pub const BASE_FORMAT: &str = "base-format";
pub const FINGERPRINT: &str = "base-fingerprint";

impl Document {
    /// The file's text. `path` is where it is going, which a base's path starts from.
    ///
    /// It states every value of the recipe, so that a later change of a default cannot alter the terrain.
    pub fn to_text(&self, path: &Path) -> String {
        let mut lines = vec!["# An Orogen recipe. Each key is a flag: see `orogen --help`.".to_owned()];
        lines.push(format!("version = {VERSION}"));
        if let Some(base) = &self.recipe.base {
            lines.push(format!("{BASE} = {}", quoted(&way_to(base, path))));
            lines.extend(base.format.map(|format| format!("{BASE_FORMAT} = {}", quoted(format.name()))));
            lines.push(format!("{FINGERPRINT} = \"{}\"", base.facts.fingerprint));
        }
        for parameter in PARAMETERS {
            let Some(text) = parameter.text(&self.recipe) else { continue };
            let value = match (parameter.slot)(&mut self.recipe.clone()) {
                Slot::Corners(_) | Slot::BaseRange(_) => list(&text),
                // TOML's integers stop at 2^63.
                Slot::Seed(seed) if i64::try_from(*seed).is_err() => quoted(&text),
                Slot::Choice(_) | Slot::Sea(_) => quoted(&text),
                Slot::Number(..) | Slot::Seed(_) | Slot::Size(_) | Slot::Refine(_) | Slot::Absent => text,
            };
            lines.push(format!("{} = {value}", parameter.name));
        }
        let changes = self.view.changes();
        if !changes.is_empty() {
            lines.push("\n[view]".into());
        }
        for (setting, text) in changes {
            let value = match (setting.slot)(&mut View::default()) {
                ViewSlot::Orbit(_) | ViewSlot::Target(_) | ViewSlot::Sun(_) => list(&text),
                ViewSlot::Choice(_) | ViewSlot::Method(_) | ViewSlot::Map(_) => quoted(&text),
                ViewSlot::Number(..) | ViewSlot::Switch(_) | ViewSlot::Opposite(_) | ViewSlot::Horizon(_) => text,
            };
            lines.push(format!("{} = {value}", setting.name));
        }
        lines.extend(self.recipe.strokes.iter().map(|stroke| strokes::to_text(stroke)));
        lines.join("\n") + "\n"
    }

    /// `base` is the one that the entries name, opened.
    pub(super) fn from_entries(entries: &Entries, base: Option<Base>) -> Result<Self, String> {
        let mut recipe = Recipe::default().with_base(base);
        for parameter in PARAMETERS {
            if let Some(entry) = entries.recipe.get(parameter.name) {
                entry.read(|text| parameter.set(&mut recipe, text))?;
            }
        }
        recipe.strokes = strokes::read(&entries.strokes)?;
        let mut changes = Vec::new();
        for &setting in VIEW_SETTINGS {
            if let Some(entry) = entries.view.get(setting.name) {
                // Tried alone first, so that a fault is reported with its line.
                entry.read(|text| setting.set(&mut View::default(), text))?;
                changes.extend(entry.value.as_ref().map(|text| (setting, text)));
            }
        }
        let view = View::default().with_changes(&changes, &recipe).map_err(|cause| cause.to_string())?;
        Ok(Self::new(recipe, view))
    }
}

/// The entries of a file of any version, as the current one has them. All are known keys.
pub fn current_entries(text: &str) -> Result<Entries, String> {
    let mut entries = Entries::parse(text)?;
    if entries == Entries::default() {
        return Err("it has no settings; it may be cut off".into());
    }
    // A newer file may well have unknown keys, so its version is the thing to report.
    migrate(&mut entries)?;
    let recipe_keys: Vec<_> =
        PARAMETERS.iter().map(|parameter| parameter.name).chain([BASE, BASE_FORMAT, FINGERPRINT]).collect();
    let view_keys: Vec<_> = VIEW_SETTINGS.iter().map(|setting| setting.name).collect();
    check_keys(&entries.recipe, &recipe_keys, &view_keys, "under")?;
    check_keys(&entries.view, &view_keys, &recipe_keys, "above")?;
    Ok(entries)
}

/// `others` are the keys that belong `elsewhere`.
fn check_keys(table: &Table, known: &[&str], others: &[&str], elsewhere: &str) -> Result<(), String> {
    let Some(entry) = table.0.iter().find(|entry| !known.contains(&entry.name.as_str())) else { return Ok(()) };
    if others.contains(&entry.name.as_str()) {
        return Err(entry.fault(&format!("it belongs {elsewhere} the line [view]")));
    }
    let name: String = entry.name.chars().take(40).collect();
    let nearest = known.iter().chain(&["version", STROKE]).min_by_key(|known| strsim::levenshtein(known, &name));
    Err(format!("line {}: there is no key {name:?}; the nearest is {:?}", entry.line, nearest.unwrap_or(&"")))
}

/// The base's path as seen from the file at `path`, with the separator that every system reads.
fn way_to(base: &Base, path: &Path) -> String {
    let relative = real_path(path).ok().and_then(|path| pathdiff::diff_paths(&base.path, path.parent()?));
    match relative.filter(|path| path.is_relative()) {
        Some(relative) => relative.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
        None => base.path.to_string_lossy().into_owned(),
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn list(text: &str) -> String {
    format!("[{}]", text.replace(',', ", "))
}
