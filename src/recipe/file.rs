//! The recipe file: TOML with a key for each flag.

use super::{Field, PARAMETERS, Parameter, Recipe, parameters};
use crate::{Error, Result, export::write_whole};
use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};
use toml::de::{DeTable, DeValue};

/// Goes up when a file would otherwise mean different heights.
pub const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1_000_000;

pub fn save(recipe: &Recipe, path: &Path) -> Result<()> {
    write_whole(path, to_text(recipe, path).as_bytes())
}

/// States every value, so that a later change of a default cannot alter the terrain.
/// `path` is where the text is going.
pub fn to_text(recipe: &Recipe, path: &Path) -> String {
    let mut text = format!("# An Orogen recipe. Each key is a flag: see `orogen --help`.\nversion = {VERSION}\n");
    for parameter in PARAMETERS {
        let Some(value) = parameter.text(recipe) else { continue };
        let value = match (parameter.field)(&mut recipe.clone()) {
            Field::Base(Some(base)) => {
                let folder = std::path::absolute(path).ok().and_then(|path| fs::canonicalize(path.parent()?).ok());
                let relative = folder.and_then(|folder| pathdiff::diff_paths(&base.file.path, folder));
                let relative = relative.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
                toml::Value::from(relative.unwrap_or(value)).to_string()
            }
            Field::Corners(_) | Field::BaseRange(_) => format!("[{}]", value.replace(',', ", ")),
            // TOML's integers stop at 2^63.
            Field::Seed(seed) if i64::try_from(*seed).is_ok() => value,
            Field::Number(..) | Field::Size(_) | Field::Refine(_) => value,
            _ => toml::Value::from(value).to_string(),
        };
        text += &format!("{} = {value}\n", parameter.name);
    }
    text
}

pub fn load(path: &Path) -> Result<Recipe> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| cause.to_string())?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err("it is over 1 MB, so it is no recipe".into());
        }
        parse(&encoding_rs::UTF_8.decode(&bytes).0, path.parent().unwrap_or(Path::new("")))
    };
    read().map_err(|cause| Error::Read(format!("cannot open {}: {cause}", path.display())))
}

/// A base's path starts from `folder`.
pub fn parse(text: &str, folder: &Path) -> Result<Recipe, String> {
    let line_of = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let table = DeTable::parse(text)
        .map_err(|fault| format!("line {}: {}", line_of(fault.span().unwrap_or(0..0).start), fault.message()))?;
    let mut entries: Vec<(String, usize, Option<String>)> = Vec::new();
    for (key, value) in table.get_ref() {
        let (name, line) = (key.get_ref().trim().to_lowercase().replace(['_', ' '], "-"), line_of(key.span().start));
        if entries.iter().any(|(other, ..)| *other == name) {
            return Err(format!("line {line}: {name} is given twice"));
        }
        entries.push((name, line, as_flag(value.get_ref())));
    }
    let entry = |wanted: &str| entries.iter().find(|(name, ..)| name == wanted);
    // A newer file may well have unknown keys, so its version is the thing to report.
    match entry("version").map(|(.., value)| value.as_deref().unwrap_or("").parse()) {
        None | Some(Ok(VERSION)) => {}
        Some(Ok(2u64..)) => {
            return Err(format!("a newer Orogen saved it, and this one reads version {VERSION}; upgrade Orogen"));
        }
        Some(_) => return Err(format!("its version must be {VERSION}")),
    }
    if entries.is_empty() {
        return Err("it has no settings; it may be cut off".into());
    }
    let names = || PARAMETERS.iter().map(|parameter| parameter.name).chain(["version"]);
    if let Some((unknown, line, _)) = entries.iter().find(|(name, ..)| !names().any(|known| known == name)) {
        let nearest = names().min_by_key(|known| strsim::levenshtein(known, unknown)).unwrap_or_default();
        return Err(format!("line {line}: there is no key {unknown:?}; the nearest is {nearest:?}"));
    }

    let mut recipe = Recipe::default();
    for &parameter in PARAMETERS {
        if let Some((name, line, value)) = entry(parameter.name) {
            let value = value.as_deref().ok_or("it takes a number or a text".to_owned());
            value
                .and_then(|value| set(parameter, &mut recipe, value, folder))
                .map_err(|cause| format!("line {line}: {name}: {cause}"))?;
        }
    }
    Ok(recipe)
}

fn set(parameter: &Parameter, recipe: &mut Recipe, value: &str, folder: &Path) -> Result<(), String> {
    if *parameter == parameters::BASE {
        return parameter.set(recipe, &folder.join(value.replace('\\', "/")).to_string_lossy());
    }
    parameter.set(recipe, value)
}

/// A value as its flag takes it.
fn as_flag(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok().map(|number| number.to_string())
        }
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Array(items) => {
            Some(items.iter().map(|item| as_flag(item.get_ref())).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}
