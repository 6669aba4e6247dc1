//! Exports, refusals and safe writing.

use crate::support::Sandbox;
use glam::DVec3;
use std::{fs, process::Stdio};

#[test]
fn an_obj_holds_the_grid_upright_and_coloured_at_any_extent() {
    for extent in [0.01, 8000.0, 1e7] {
        let sandbox = Sandbox::new();
        let flags = format!("--size 129 --extent {extent} --amplitude {}", f64::min(extent / 8.0, 1e5));
        sandbox.succeeds(&format!("export {flags} -o land.OBJ"));
        sandbox.assert_obj_has("land.OBJ", &sandbox.heights(&flags), extent / 128.0 / 1000.0);

        let [vertices, normals, faces] = ["v", "vn", "f"].map(|kind| sandbox.obj_lines("land.OBJ", kind));
        assert_eq!([vertices[0][0], vertices[0][2]], [-extent / 2.0; 2], "the north-west corner comes first");
        assert_eq!(faces.len(), 2 * 128 * 128);
        assert!(vertices.iter().any(|vertex| vertex[3..] != vertices[0][3..]));
        assert!(normals.iter().all(|normal| (DVec3::from_slice(normal).length() - 1.0).abs() < 2e-3));
        for face in faces {
            let [a, b, c] = [0, 1, 2].map(|corner| DVec3::from_slice(&vertices[face[corner] as usize - 1]));
            assert!((b - a).cross(c - a).y > 0.0);
        }
    }
}

#[test]
fn the_summary_tells_the_truth() {
    let sandbox = Sandbox::new();
    let summary: serde_json::Value =
        serde_json::from_slice(&sandbox.succeeds("export --size 257 --sea 25% -o a.r32 --json")).unwrap();
    let heights: Vec<f32> = bytemuck::pod_collect_to_vec(&fs::read(sandbox.path("a.r32")).unwrap());
    assert_eq!(heights, sandbox.heights("--size 257"));
    assert_eq!(summary["range"][1].as_f64().map(|high| high as f32), heights.iter().copied().reduce(f32::max));
    let under = heights.iter().filter(|&&height| f64::from(height) < summary["sea_level"].as_f64().unwrap()).count();
    assert!((under as f64 / heights.len() as f64 - 0.25).abs() < 0.02);
}

#[test]
fn bad_input_is_named() {
    let sandbox = Sandbox::new();
    for (flags, naming) in [
        ("--size 1000", "513 or 1025"),
        ("--size 8193", "4097"),
        ("--roughness nan", "--roughness"),
        ("--seed -1", "--seed"),
        ("--sea 30", "30%"),
        ("--edges mirror", "wrap"),
        ("--edges wrap --corners 1,2,3,4", "equal"),
        ("--edges endless --corners 1,1,1,1", "--corners"),
        ("-o land.docx", ".obj"),
        ("-o -", "--format"),
        ("--method midpoint --surface waves", "lewis"),
        ("--method fourier --edges endless", "fourier"),
        ("--method lewis --surface hills --feature-size 5", "--feature-size"),
        ("--method lewis --surface waves --gullies 0.5", "water"),
        ("--edges endless --island 1", "border"),
        ("--preset alpes", "alps"),
        ("--map splat", ".png"),
        ("--split 3", "divide"),
        ("--for unity", ".raw"),
        ("--refine 1", "--base"),
        ("--tile 1/2/0", "outside"),
        ("--tile 16/0/0", "24"),
        ("--edges endless --tile 0/1000001/0", "1,000,000"),
        ("--tile 1/0/0 -o land.png", "--range"),
        ("--range 0,1 -o land.png", "clip"),
    ] {
        sandbox.refuses(&format!("export -o land.obj {flags}"), 2, naming);
    }
}

#[test]
fn one_failure_writes_none_of_the_files() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("land.r32"), "earlier work").unwrap();
    sandbox.refuses("export -o land.r32 -o nowhere/land.obj", 1, "nowhere");
    assert_eq!(fs::read(sandbox.path("land.r32")).unwrap(), b"earlier work");
}

#[cfg(unix)]
#[test]
fn new_files_have_ordinary_permissions() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("export --size 3 -o land.r32");
    fs::write(sandbox.path("ordinary"), "").unwrap();
    let [ours, ordinary] = ["land.r32", "ordinary"].map(|name| fs::metadata(sandbox.path(name)).unwrap().permissions());
    assert_eq!(ours, ordinary);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    let mut export = sandbox.command("export --size 32769 -o huge.r32").spawn().unwrap();
    while sandbox.files().is_empty() {
        assert!(export.try_wait().unwrap().is_none());
    }
    std::process::Command::new("kill").args(["-INT", &export.id().to_string()]).status().unwrap();
    assert_eq!(export.wait().unwrap().code(), Some(1));
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let sandbox = Sandbox::new();
    for line in
        ["export -o - --format r32", "export -o - --format png", "export -o - --format obj", "explain --size 129"]
    {
        let mut command = sandbox.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(command.stdout.take());
        let output = command.wait_with_output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(141), "".into()), "{line}");
    }
}

#[test]
fn a_killed_exports_draft_is_cleared_by_the_next() {
    let sandbox = Sandbox::new();
    let mut export = sandbox.command("export --size 4097 -o large.obj").spawn().unwrap();
    let is_under_way = |name: &String| fs::metadata(sandbox.path(name).join("0")).is_ok_and(|draft| draft.len() > 0);
    while !sandbox.files().iter().any(is_under_way) {
        assert!(export.try_wait().unwrap().is_none());
    }
    export.kill().unwrap();
    export.wait().unwrap();
    sandbox.succeeds("export --size 3 -o small.obj");
    assert_eq!(sandbox.files(), ["small.obj"]);
}

#[test]
fn explain_prints_a_table_and_a_handout_up_to_its_limit() {
    let sandbox = Sandbox::new();
    let table = String::from_utf8(sandbox.succeeds("explain --corners 120,80,40,200 --amplitude 0")).unwrap();
    assert!(table.contains("(120 + 80 + 40 + 200) / 4 + 0 = 110"), "{table}");
    sandbox.succeeds("explain -o steps.svg");
    assert!(fs::read_to_string(sandbox.path("steps.svg")).unwrap().contains("Iteration 2: square step"));
    sandbox.refuses("explain --size 257", 2, "129");
}

#[test]
fn tiles_from_separate_processes_join_exactly() {
    let sandbox = Sandbox::new();
    for method in ["diamond-square", "midpoint", "lewis"] {
        let x = -999_999i64 << 18;
        let y = 77;
        let [here, east, south] = [(x, y), (x + 1, y), (x, y + 1)]
            .map(|(x, y)| sandbox.heights(&format!("--method {method} --edges endless --size 65 --tile 18/{x}/{y}")));
        assert!(here.iter().skip(64).step_by(65).eq(east.iter().step_by(65)));
        assert_eq!(here[64 * 65..], south[..65]);
        assert_ne!(here, east);
    }
}

#[test]
fn a_recipe_finds_its_base_or_can_be_told_where_it_is() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("old")).unwrap();
    let base = "it's $HOME; \"a\" base.png".replace('"', if cfg!(windows) { "" } else { "\"" });
    let quoted = shlex::try_quote(&base).unwrap();
    sandbox.succeeds(&format!("export --size 17 -o old/{quoted}"));
    sandbox.refuses(&format!("export --base old/{quoted} -o ./old/{quoted}"), 2, "base heightmap");
    let flags =
        format!("--base old/{quoted} --base-range -5,900 --refine 2 --method lewis --seed 18446744073709551615");
    let heights = sandbox.heights(&flags);
    sandbox.succeeds(&format!("export {flags} -o old/land.toml"));

    fs::rename(sandbox.path("old"), sandbox.path("new")).unwrap();
    assert_eq!(sandbox.heights("new/land.toml"), heights);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("new/land.toml", sandbox.path("link.toml")).unwrap();
        sandbox.succeeds("export link.toml -o link.toml");
        assert_eq!(sandbox.heights("link.toml"), heights);
        assert_eq!(sandbox.heights("new/land.toml"), heights);
    }
    fs::rename(sandbox.path("new").join(&base), sandbox.path("moved.png")).unwrap();
    sandbox.refuses("export new/land.toml -o a.r32", 1, "--base");
    assert_eq!(sandbox.heights("new/land.toml --base moved.png"), heights);
}

#[test]
fn a_changed_base_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("export --size 17 -o base.png");
    sandbox.succeeds("export base.png -o land.toml");
    let says_changed = || {
        let output = sandbox.run("export land.toml -o a.r32");
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stderr).contains("changed")
    };
    assert!(!says_changed());
    sandbox.succeeds("export --size 17 --seed 2 -o base.png");
    assert!(says_changed());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let sandbox = Sandbox::new();
    for format in ["obj", "glb", "stl", "png", "r16", "tif", "exr", "asc", "ter", "toml"] {
        std::os::unix::fs::symlink("/dev/full", sandbox.path(&format!("full.{format}"))).unwrap();
        sandbox.refuses(&format!("export --size 33 -o full.{format}"), 1, "No space left");
    }
}
