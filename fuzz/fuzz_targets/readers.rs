//! The first byte picks a reader, and the rest is its file. Whatever opens must give finite heights.
#![no_main]

use orogen::{document, terrain::Terrain};
use std::sync::LazyLock;

const NAMES: [&str; 6] = ["a.asc", "a.ter", "a.toml", "N40W106.hgt", "a_3x5.r16", "a.r32"];
static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [reader, bytes @ ..] = input else { return };
    let path = FOLDER.path().join(NAMES[usize::from(*reader) % NAMES.len()]);
    std::fs::write(&path, bytes).unwrap();
    if let Ok(opened) = document::open(&path, None)
        && let Ok(terrain) = Terrain::sketch(&opened.document.recipe, None)
    {
        assert!(terrain.survey().range.span().is_finite());
    }
    std::fs::remove_file(path).unwrap();
});
