//! Bringing an older file up to date. Nothing else may look at a file's version.
//!
//! A released recipe keeps its heights. So a change of behaviour is a new parameter or a new
//! default, and the migration writes in the value that the older version had.

use super::entries::{Entries, Entry};

/// The first takes version 1 to 2, and so on.
const MIGRATIONS: &[fn(&mut Entries)] = &[from_version_1];

/// The version that is written.
pub const VERSION: usize = MIGRATIONS.len() + 1;

/// Takes the version out of `entries`, and leaves them as the current version would have them.
/// A file that states none was typed, and is taken as current.
pub fn migrate(entries: &mut Entries) -> Result<(), String> {
    let Some(entry) = entries.recipe.get("version") else { return Ok(()) };
    let version = entry.read(|text| {
        let version = text.trim().parse::<usize>().ok().filter(|&version| version > 0);
        version.ok_or_else(|| format!("use a whole number from 1 to {VERSION}"))
    })?;
    let newer = || format!("a newer Orogen saved it, and this one reads up to version {VERSION}; upgrade Orogen");
    for migration in MIGRATIONS.get(version - 1..).ok_or_else(newer)? {
        migration(entries);
    }
    entries.recipe.0.retain(|entry| entry.name != "version");
    Ok(())
}

/// What a version 1 file leaves out keeps the default that it had then.
fn from_version_1(entries: &mut Entries) {
    let defaults = [
        ("method", "diamond-square"),
        ("surface", "fractal"),
        ("size", "513"),
        ("seed", "526"),
        ("edges", "bounded"),
        ("direction", "60"),
        ("island", "0"),
        ("peaks", "0"),
        ("erosion", "0"),
        ("palette", "temperate"),
    ];
    let without_a_base = [("roughness", "0.1"), ("extent", "8000"), ("amplitude", "1200")];
    let base = entries.recipe.value("base").map(str::to_lowercase);
    // Version 1 took every such file so, and did not ask.
    let is_raw = base.as_ref().is_some_and(|name| name.ends_with(".raw") || name.ends_with(".r16"));
    let raw = is_raw.then_some(("base-format", "u16"));
    // It eroded a base at the base's own points.
    let valleys = base.is_some().then_some(("valleys", "finest"));
    let without_a_base = without_a_base.into_iter().filter(|_| base.is_none());
    for (name, value) in defaults.into_iter().chain(without_a_base).chain(raw).chain(valleys) {
        if entries.recipe.get(name).is_none() {
            entries.recipe.0.push(Entry { name: name.into(), line: 0, value: Some(value.into()) });
        }
    }

    // It kept the erosion of an endless world, to no effect.
    let states =
        |name, wanted| entries.recipe.value(name).is_some_and(|value| value.trim().eq_ignore_ascii_case(wanted));
    if base.is_none() && states("edges", "endless") && !states("method", "fourier") {
        entries.recipe.0.retain(|entry| entry.name != "erosion");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn migrated(text: &str) -> Result<Entries, String> {
        let mut entries = Entries::parse(text)?;
        migrate(&mut entries).map(|()| entries)
    }

    #[test]
    fn version_1_gets_its_own_defaults_and_keeps_what_it_states() {
        let recipe = migrated("version = 1\nseed = 7").unwrap().recipe;
        assert_eq!(
            ["seed", "size", "amplitude", "version"].map(|name| recipe.value(name)),
            [Some("7"), Some("513"), Some("1200"), None]
        );
        assert_eq!(migrated("version = 1\nbase = 'a.png'").unwrap().recipe.value("amplitude"), None);
        assert_eq!(migrated("version = 1\nbase = 'a.RAW'").unwrap().recipe.value("base-format"), Some("u16"));
    }

    #[test]
    fn version_1_eroded_no_endless_world() {
        let erosion = |keys: &str| {
            let entries = migrated(&format!("version = 1\nerosion = 0.5\nedges = 'Endless'\n{keys}")).unwrap();
            entries.recipe.value("erosion").map(str::to_owned)
        };
        assert_eq!(erosion(""), None);
        assert_eq!(erosion("method = 'fourier'").as_deref(), Some("0.5"));
        assert_eq!(erosion("base = 'a.png'").as_deref(), Some("0.5"));
    }

    #[test]
    fn the_current_version_is_left_alone_and_a_newer_one_named() {
        assert_eq!(migrated(&format!("version = {VERSION}\nseed = 7")).unwrap().recipe.0.len(), 1);
        assert!(migrated(&format!("version = {}", VERSION + 1)).unwrap_err().contains("newer"));
        assert!(migrated("version = 0").unwrap_err().contains("line 1"));
    }
}
