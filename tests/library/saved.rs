//! What users have saved must open with the same heights, for ever.
//!
//! Never change a file in `tests/recipes` or its figures. A change that alters them needs a new
//! format version and a migration.

use crate::recipes::{recipe_by, seeded};
use glam::DVec3;
use orogen::{
    document::{self, Aim, Camera, Document, Look, MOST_BYTES, VERSION, VIEW_SETTINGS, View},
    recipe::{Method, Recipe},
    terrain::Terrain,
};
use proptest::prelude::*;
use std::{fs, path::Path};
use strum::VariantArray;

/// FNV-1a of the heights' bytes or, where they are Fourier synthesis's own, a few of the heights.
fn fingerprint(recipe: &Recipe) -> String {
    let heights = Terrain::new(recipe).unwrap().heights(recipe.map());
    if recipe.method == Method::Fourier && recipe.erosion == 0.0 {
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

fn open_text(text: &str) -> Result<Document, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    fs::write(&path, text).unwrap();
    document::open(&path).map(|opened| opened.document).map_err(|error| error.to_string())
}

fn saved_and_opened(document: &Document) -> Document {
    open_text(&document.to_text(Path::new("a.toml"))).unwrap()
}

#[test]
fn every_versions_recipes_keep_their_heights() {
    for version in 1..=VERSION {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/recipes/v{version}"));
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let paths: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml")).collect();
        assert!(!paths.is_empty());
        for path in paths {
            let opened = document::open(&path).unwrap();
            assert_eq!(opened.warning, None);
            let found = fingerprint(&opened.document.recipe);
            let text = fs::read_to_string(&path).unwrap();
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
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_recipe_saves_and_opens(recipe in recipe_by(Method::VARIANTS)) {
        prop_assert_eq!(saved_and_opened(&recipe.clone().into()).recipe, recipe);
    }

    #[test]
    fn any_camera_comes_back_to_a_tenth_of_a_pixel(
        target in prop::array::uniform3(-1e9..1e9),
        (bearing, pitch, digits) in (0.0..360.0, -50.0..89.9, -5.0..8.0f64),
        refines: bool,
    ) {
        let distance = 10f64.powf(digits);
        let camera = Camera { target: DVec3::from(target), bearing, pitch, distance, aim: Aim::Point };
let view = View { camera, look: Look { refines, ..Look::default() } };
        let opened = saved_and_opened(&Document::new(Recipe::default(), view)).view;
        let eye = |camera: Camera| camera.target - camera.forward() * camera.distance;
        prop_assert!(eye(opened.camera).distance(eye(view.camera)) < 1e-4 * distance + 1e-6);
        prop_assert_eq!((opened.look, opened.camera.aim), (view.look, Aim::Point));
    }
}

#[test]
fn every_view_setting_is_saved() {
    let typed = "seed = 1\n[View]\ncamera = [160, 17, '4.2 km']\nlook_at = [500, -300]\nsun = [250, 12]\nexaggerate = 1.5\n\
        contours = 50\nlegend = true\nhide-rivers = true\nwireframe = 'TRUE'\nown-grid = false\nhorizon = false\n\
        tint-levels = true\ntint-slopes = true\nbeside = 'Lewis'\nfinish = 'clay'\nflat = 'plasma'";
    let document = open_text(typed).unwrap();
    assert_eq!(document.view.camera.distance, 4200.0);
    assert_eq!(document.view.changes().len(), VIEW_SETTINGS.len());
    assert_eq!(saved_and_opened(&document).view, document.view);
}

#[test]
fn a_typed_recipe_is_understood_or_its_fault_named() {
    let typed = open_text("SEED = 18_446_744_073_709_551_615\r\nMethod = 'Lewis'\r\nfeature_height = 5\r\n").unwrap();
    assert_eq!(
        typed.recipe,
        Recipe { seed: u64::MAX, method: Method::Lewis, feature_height: 5.0, ..Recipe::default() }
    );
    for (text, naming) in [
        ("roughnes = 1", "\"roughness\""),
        ("roughness = [0, 3]", "not a number"),
        ("version = 99\nlava = 1", "newer"),
        ("seed = 1\nsize = 100", "line 2: size"),
        ("seed = 1\nSeed = 2", "twice"),
        ("[view]\nsun = [0, 100]", "line 2: sun"),
        ("[view]\nseed = 2", "above the line [view]"),
        ("sun = [0, 10]", "under the line [view]"),
        (&" ".repeat(MOST_BYTES as usize + 1), "16 MB"),
    ] {
        assert!(open_text(text).unwrap_err().contains(naming), "{text:.40}");
    }
}

#[test]
fn a_file_that_something_else_has_written_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let mut document = Document::default();
    document.save(&path).unwrap();
    assert!(!document.file.as_ref().unwrap().has_changed());
    fs::write(&path, "seed = 1").unwrap();
    assert!(document.file.unwrap().has_changed());
}
