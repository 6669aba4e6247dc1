//! Writing files, on every core, beside other programs.

use crate::{best, report};
use orogen::{
    Progress,
    export::{Export, Output},
    formats,
    grid::Heightmap,
    mesh::simplify,
    recipe::{Recipe, Size},
    terrain::Terrain,
};
use std::{fs, path::Path, process::Command, time::Instant};

pub const ALL: &[(&str, fn())] = &[
    ("obj", obj),
    ("glb", glb),
    ("simplify", simplifying),
    ("erosion", crate::erosion::erosion),
    ("linear", every_format),
    ("geotiff", crate::import::geotiff),
];

/// Runs a script from `benches/peers`, which prints its figures after the word `RESULT`.
pub fn peer(program: &[&str], script: &str, arguments: &[&Path]) -> Option<Vec<f64>> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(script);
    let output = Command::new(program[0]).args(&program[1..]).arg(&script).arg("--").args(arguments).output();
    let printed = output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default();
    let figures = printed.lines().find_map(|line| line.strip_prefix("RESULT "));
    if figures.is_none() {
        println!("skipped: `{}` could not run {}", program[0], script.display());
    }
    Some(figures?.split(' ').filter_map(|figure| figure.parse::<f64>().ok()).collect())
}

/// The best time to make `path` anew. Deleting the last run's file is not counted.
pub fn best_fresh(path: &Path, mut write: impl FnMut()) -> f64 {
    let run = |_| {
        drop(fs::remove_file(path));
        let start = Instant::now();
        write();
        start.elapsed().as_secs_f64()
    };
    (0..9).map(run).fold(f64::INFINITY, f64::min)
}

fn to(path: &Path) -> Export {
    Export { outputs: vec![Output::file(path).expect("a known format")], ..Export::default() }
}

pub fn recipe() -> Recipe {
    Recipe { size: Size::from_level(10), ..Recipe::default() }
}

fn export(export: &Export) -> f64 {
    let document = recipe().into();
    best_fresh(&export.outputs[0].path, || {
        export.run(&document, None, &Progress::default()).expect("the export works");
    })
}

fn obj() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("land.obj");
    let ours = export(&to(&path));
    let command = best_fresh(&path, || {
        let mut orogen = Command::new(env!("CARGO_BIN_EXE_orogen"));
        assert!(
            orogen.args(["export", "--size", "1025", "-o"]).arg(&path).output().is_ok_and(|run| run.status.success())
        );
    });
    let bytes = fs::read(&path).expect("the file is there");
    report("OBJ, 1025²", ours, "writing its bytes", best_fresh(&path, || fs::write(&path, &bytes).expect("room")));
    if let Some(blender) = peer(&["blender", "--background", "--python"], "blender_obj.py", &[&path]) {
        report("OBJ, 1025²", ours, "Blender", blender[0]);
        report("OBJ, 1025², the whole command", command, "Blender", blender[0]);
    }
}

/// Runs a Python peer on `heights`, which it gets as a square of raw floats.
pub fn python_peer(script: &str, heights: &Heightmap) -> Option<Vec<f64>> {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    fs::write(&file, bytemuck::cast_slice(heights.heights())).expect("room");
    peer(&["python3"], script, &[file.path()])
}

pub fn heights(recipe: &Recipe) -> Heightmap {
    Terrain::new(recipe).expect("a valid recipe").heights(recipe.map())
}

fn glb() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let ours = export(&to(&folder.path().join("land.glb")));
    if let Some(trimesh) = python_peer("trimesh_glb.py", &heights(&recipe())) {
        report("GLB, 1025²", ours, "trimesh", trimesh[0]);
    }
}

fn simplifying() {
    for roughness in [0.1, 0.4] {
        let heights = heights(&Recipe { roughness, ..recipe() });
        let mut triangles = 0;
        let bound = heights.range().span() * 0.005;
        let ours = best(|| {
            triangles = simplify(&heights, bound, &Progress::default()).expect("not cancelled").triangles.len()
        });
        if let Some(delatin) = python_peer("delatin.py", &heights) {
            report(&format!("simplifying 1025², roughness {roughness}"), ours, "pydelatin", delatin[0]);
            println!("  {triangles} triangles, {:.3}× pydelatin's", triangles as f64 / delatin[1]);
        }
    }
}

/// The time a point should be about the same at each size.
fn every_format() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    println!("Nanoseconds a point at 257², 1025² and 4097²:");
    for extension in ["obj", "glb", "stl", "png", "r16", "r32", "tif", "exr", "asc", "ter"] {
        let path = folder.path().join("land").with_extension(extension);
        let times = [8, 10, 12].map(|level| {
            let recipe = Recipe { size: Size::from_level(level), ..Recipe::default() };
            let start = Instant::now();
            to(&path).run(&recipe.clone().into(), None, &Progress::default()).expect("the export works");
            let written = start.elapsed();
            let start = Instant::now();
            let read =
                formats::read_heightmap(&path, None, &Progress::default()).map(|_| start.elapsed()).unwrap_or_default();
            fs::remove_file(&path).expect("the file is there");
            [written, read].map(|time| time.as_secs_f64() * 1e9 / recipe.map().points() as f64)
        });
        println!("  {extension}: write {:5.1?}   read {:5.1?}", times.map(|time| time[0]), times.map(|time| time[1]));
    }
}
