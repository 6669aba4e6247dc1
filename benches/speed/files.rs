//! Writing files, on every core, beside other programs.

use crate::report;
use orogen::{
    Progress,
    export::{Export, Output},
    recipe::{Recipe, Size},
    terrain::Terrain,
};
use std::{fs, path::Path, process::Command, time::Instant};

pub const ALL: &[(&str, fn())] = &[("obj", obj)];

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
fn best_fresh(path: &Path, mut write: impl FnMut()) -> f64 {
    let run = |_| {
        drop(fs::remove_file(path));
        let start = Instant::now();
        write();
        start.elapsed().as_secs_f64()
    };
    (0..9).map(run).fold(f64::INFINITY, f64::min)
}

fn export(export: &Export) -> f64 {
    let recipe = Recipe { size: Size::from_level(10), ..Recipe::default() };
    best_fresh(&export.outputs[0].path, || {
        let terrain = Terrain::new(&recipe).expect("a valid recipe");
        export.run(&recipe, &terrain, &Progress::default()).expect("the export works");
    })
}

fn obj() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("land.obj");
    let ours = export(&Export { outputs: vec![Output::file(&path).expect("a known format")] });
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
