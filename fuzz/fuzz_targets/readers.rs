//! The first byte picks a reader, and the rest is its file. Whatever opens must give finite heights.
#![no_main]

use orogen::{document, terrain::Terrain};
use std::sync::LazyLock;

/// The file that is opened, and the one that gets the input. Where those differ, the first is a sound grid.
const NAMES: &[(&str, &str)] = &[
    ("a.asc", "a.asc"),
    ("a.ter", "a.ter"),
    ("a.toml", "a.toml"),
    ("N40W106.hgt", "N40W106.hgt"),
    ("a_3x5.r16", "a_3x5.r16"),
    ("a.r32", "a.r32"),
    ("a.raw", "a.raw"),
    ("a.xyz", "a.xyz"),
    ("a.dem", "a.dem"),
    ("a.tif", "a.tif"),
    ("a.zip", "a.zip"),
    ("b.bil", "b.hdr"),
    ("b.asc", "b.prj"),
    ("b.r16", "b.wld"),
    ("b.r16", "b.r16.aux.xml"),
];
const SOUND_GRID: &str = "ncols 2\nnrows 2\ncellsize 1\n1 2 3 4 ";
static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [reader, bytes @ ..] = input else { return };
    let (opened, written) = NAMES[usize::from(*reader) % NAMES.len()];
    let [path, written] = [opened, written].map(|name| FOLDER.path().join(name));
    // Padded to a square of 16-bit samples.
    std::fs::write(&path, format!("{SOUND_GRID:50}")).unwrap();
    std::fs::write(&written, bytes).unwrap();
    if let Ok(opened) = document::open(&path)
        && let Ok(terrain) = Terrain::sketch(&opened.document.recipe, None)
    {
        assert!(terrain.survey().range.span().is_finite());
    }
    std::fs::remove_file(written).unwrap();
});
