//! The window loses no work.

use crate::{
    support::{Sandbox, screen::Screen},
    window::export,
};
use orogen::document::{self, Document, History};
use std::fs;

fn enter(screen: &Screen, shortcut: &str, path: &str) {
    screen.name_file(shortcut, path);
    screen.act("key Return");
    screen.settled();
}

fn saved(screen: &Screen, name: &str) -> Document {
    document::open(&screen.sandbox.path(name)).unwrap().document
}

fn history(screen: &Screen) -> History {
    History::new(screen.sandbox.path("../orogen"))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_is_one_step_to_undo_and_work_survives_a_kill() {
    let mut screen = Screen::open("--size 33 --seed 9");
    let start = screen.settled();
    let (x, y) = screen.control("Roughness", "Slider");
    let dragged = screen.changes(&format!(
        "mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative 20 0 sleep 0.3 mouseup 1 mousemove 700 400"
    ));
    assert!(screen.changes("key ctrl+z") == start);
    assert!(screen.changes("key ctrl+shift+z") == dragged);

    export(&screen);
    fs::rename(screen.sandbox.path("terrain.obj"), screen.sandbox.path("before.obj")).unwrap();
    screen.kill_and_open("");
    export(&screen);
    assert!(screen.sandbox.obj_lines("terrain.obj", "v") == screen.sandbox.obj_lines("before.obj", "v"));
    screen.kill_and_open("--size 17");
    assert_eq!(history(&screen).recent().len(), 2, "the earlier work is kept too");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_failed_open_or_export_leaves_the_work_alone() {
    let screen = Screen::open("--size 33 --seed 9");
    let before = screen.settled();
    fs::write(screen.sandbox.path("cut.toml"), "seed = 1\nsize = ").unwrap();
    fs::write(screen.sandbox.path("good.toml"), "seed = 1\nsize = 17").unwrap();
    enter(&screen, "ctrl+o", "cut.toml");
    enter(&screen, "ctrl+s", "nowhere/kept");
    screen.act("key Escape");
    assert!(screen.settled() == before);
    enter(&screen, "ctrl+s", "kept");
    assert_eq!(screen.sandbox.heights("kept.toml"), screen.sandbox.heights("--size 33 --seed 9"));
    enter(&screen, "ctrl+o", "good.toml");
    export(&screen);
    screen.sandbox.assert_obj_has("terrain.obj", &screen.sandbox.heights("good.toml"), 0.06);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_in_mid_export_leaves_no_file() {
    let mut screen = Screen::open("--size 4097");
    screen.act("key ctrl+e");
    screen.settled();
    screen.act("key Return");
    screen.wait_for("the export to start", || !screen.sandbox.files().is_empty());
    std::process::Command::new("kill").arg(screen.app.id().to_string()).status().unwrap();
    assert!(screen.app.wait().unwrap().success());
    assert!(screen.sandbox.files().is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn undoing_an_open_gives_back_the_camera_and_lets_go_of_the_file() {
    let screen = Screen::open("--size 33 --seed 9");
    screen.sandbox.succeeds("export --size 17 --seed 4242 -o precious.toml");
    let before = screen.changes("click --repeat 3 4");
    enter(&screen, "ctrl+o", "precious.toml");
    assert!(screen.changes("key ctrl+z") == before);
    screen.act("key ctrl+s");
    screen.says("Save as");
    assert_eq!(saved(&screen, "precious.toml").recipe.seed, 4242);

    screen.act("key Escape");
    screen.click(screen.button("Rolling hills"));
    assert!(screen.changes("key ctrl+z") == before);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_view_comes_back_at_launch_and_does_not_drift_on_eroded_land() {
    let mut screen = Screen::open("--size 65 --erosion 0.8 --sun 100,20");
    screen.changes("click --repeat 6 4");
    let latest = |screen: &Screen| {
        std::thread::sleep(std::time::Duration::from_millis(600));
        fs::read_to_string(history(screen).latest().unwrap()).unwrap()
    };
    let before = latest(&screen);
    assert!(before.contains("sun = [100, 20]") && before.contains("look-at"), "{before}");
    screen.kill_and_open("");
    assert_eq!(latest(&screen), before);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_number_box_takes_units_at_any_speed_and_says_what_it_does_not_understand() {
    let screen = Screen::open("--size 33");
    // The Draw tab has the extent in view, where the Terrain tab has it further down.
    screen.click(screen.button("Draw"));
    let (x, y) = screen.control("Extent", "SpinButton");
    let type_in = |text: &str| {
        let keys = text.chars().map(|key| if key == ',' { "comma".into() } else { key.to_string() });
        let keys = keys.collect::<Vec<_>>().join(" ");
        screen.act(&format!("mousemove {x} {y} sleep 0.2 mousedown 1 mouseup 1 key --delay 0 ctrl+a {keys} Return"));
    };
    type_in("2000");
    screen.says("2000 m");
    type_in("2,5km");
    screen.says("2500 m");
    type_in("wide");
    screen.says("\"wide\" is not a number");
    screen.says("2500 m");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_moved_base_is_located_and_no_screenshot_replaces_it() {
    let screen = Screen::open("--size 33");
    screen.sandbox.succeeds("export --size 33 --seed 4 -o base.png");
    screen.sandbox.succeeds("export base.png --refine 1 --amplitude 3 -o land.toml");
    let heights = screen.sandbox.heights("land.toml");
    fs::rename(screen.sandbox.path("base.png"), screen.sandbox.path("moved.png")).unwrap();

    enter(&screen, "ctrl+o", "land.toml");
    screen.says("Locate the base");
    enter(&screen, "End", "moved.png");
    screen.act("key ctrl+s");
    screen.says("Saved");
    assert_eq!(screen.sandbox.heights("land.toml"), heights);

    screen.name_file("ctrl+e", "moved.png");
    screen.click(screen.control("Screenshot", "CheckBox"));
    screen.says("base heightmap");
    screen.name_file("ctrl+e", "picture.png");
    screen.act("key Return");
    screen.wait_for("the screenshot", || screen.sandbox.path("picture.png").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn recent_tells_autosaves_apart_and_opens_them() {
    let screen = Screen::open("--size 33 --seed 9");
    let first = screen.settled();
    screen.click(screen.button("Rolling hills"));
    screen.click(screen.button("File"));
    screen.click(screen.button("Recent"));
    screen.says("Rolling hills");
    screen.click(screen.button("Textbook, seed 9, size 33"));
    assert!(screen.settled() == first);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn render_uses_the_saved_view_and_spares_the_base() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("a.toml"), "size = 65\n[view]\ncamera = [160, 17, 4200]\nsun = [250, 12]\nlegend = true")
        .unwrap();
    let from_flags = sandbox.picture("--view 320x200 --size 65 --camera 160,17,4200 --sun 250,12 --legend");
    assert!(sandbox.picture("--view 320x200 a.toml") == from_flags);
    assert!(sandbox.picture("--view 320x200 a.toml --legend=false") != from_flags);

    let flat = sandbox.picture("--view 64x64 a.toml --flat hillshade");
    let [red, green, blue] = flat[32 * 64 + 32];
    assert!(red == green && green == blue && red > 40);

    sandbox.succeeds("export --size 17 -o base.png");
    sandbox.refuses("render base.png -o base.png", 2, "base heightmap");
}
