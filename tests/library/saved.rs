//! What users have saved must open with the same heights, for ever.
//!
//! Never change a file in `tests/recipes` or its figures. A change that alters them needs a new
//! format version and a migration.

use crate::recipes::{recipe_by, seeded};
use orogen::{
    recipe::{History, Method, Recipe, file},
    terrain::Terrain,
};
use proptest::prelude::*;
use std::{fs, path::Path};
use strum::VariantArray;

/// FNV-1a of the heights' bytes or, for Fourier synthesis, a few of the heights.
fn fingerprint(recipe: &Recipe) -> String {
    let heights = Terrain::new(recipe).unwrap().heights(recipe.map());
    if recipe.method == Method::Fourier {
        return format!("{:.2?}", heights.heights().iter().step_by(1000).collect::<Vec<_>>());
    }
    let bytes: &[u8] = bytemuck::cast_slice(heights.heights());
    format!(
        "{:016x}",
        bytes
            .iter()
            .fold(0xcbf2_9ce4_8422_2325u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    )
}

#[test]
fn version_1_recipes_keep_their_heights() {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recipes/v1"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml")).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let (text, found) = (fs::read_to_string(&path).unwrap(), fingerprint(&file::load(&path).unwrap()));
        let expected = text.lines().find_map(|line| line.strip_prefix("# heights: ")).unwrap();
        match [expected, &found].map(serde_json::from_str::<Vec<f64>>) {
            [Ok(expected), Ok(found)] => assert!(
                expected.len() == found.len() && expected.iter().zip(found).all(|(a, b)| (a - b).abs() < 0.05),
                "{path:?}"
            ),
            _ => assert_eq!(found, expected, "{path:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_recipe_saves_and_opens(recipe in recipe_by(Method::VARIANTS)) {
        prop_assert_eq!(file::parse(&file::to_text(&recipe, Path::new("a.toml")), Path::new("")), Ok(recipe));
    }
}

#[test]
fn a_typed_recipe_is_understood_or_its_fault_named() {
    let parse = |text| file::parse(text, Path::new(""));
    let typed = parse("SEED = 18_446_744_073_709_551_615\r\nMethod = 'Lewis'\r\nfeature_height = 5\r\n");
    assert_eq!(typed, Ok(Recipe { seed: u64::MAX, method: Method::Lewis, feature_height: 5.0, ..Recipe::default() }));
    for (text, naming) in [
        ("roughnes = 1", "\"roughness\""),
        ("version = 2\nlava = 1", "newer"),
        ("seed = 1\nsize = 100", "line 2: size"),
        ("seed = 1\nSeed = 2", "twice"),
    ] {
        assert!(parse(text).unwrap_err().contains(naming), "{text}");
    }
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("autosave-1-1.toml");
    fs::write(&damaged, "size = ").unwrap();
    let mut history = History::new(folder.path());
    assert!(history.latest().unwrap().is_err());
    history.autosave(&Recipe::default()).unwrap();
    assert_eq!((history.autosaves().len(), fs::read(damaged).unwrap()), (2, b"size = ".to_vec()));
}
