//! The window and its pictures. Those that need Xvfb or a Vulkan driver are left to `scripts/check`.

use crate::support::{
    Sandbox,
    screen::{Screen, VIEW},
};
use std::fs;

pub fn export(screen: &Screen) {
    screen.act("key ctrl+e");
    screen.settled();
    screen.act("key Return");
    screen.wait_for("the file", || screen.sandbox.path("terrain.obj").exists());
    screen.act("key Escape");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slider_changes_the_land_while_held_and_never_moves_the_camera() {
    let screen = Screen::open("--size 65 --roughness 1");
    let roughest = screen.settled();
    let (x, y) = screen.control("Roughness", "Slider");
    let midway = screen.changes(&format!("mousemove {x} {y} sleep 0.5 mousedown 1"));
    assert!(screen.changes("mousemove_relative -- -30 0") != midway);

    // Far out into the view, the slider is at its right end again.
    screen.changes("mousemove_relative 300 100 sleep 0.3 mousemove_relative 300 200 sleep 0.3 mouseup 1");
    screen.act("mousemove 150 680 sleep 0.3 click --repeat 3 4");
    assert!(screen.settled() == roughest, "the camera moved");

    screen.changes("mousemove 700 400 sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative 60 10 sleep 0.3 mouseup 1");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sleeping_window_lays_itself_out_again_when_resized() {
    let screen = Screen::open("--size 65");
    screen.settled();
    let resized = screen.changes("search --name Orogen windowsize 1024 600");
    screen.act("key shift");
    assert!(screen.settled() == resized, "the layout waited for a key");
}

#[test]
#[ignore = "needs Xvfb"]
fn each_layout_survives_a_window_too_small_for_it() {
    for (flags, opening) in [
        ("--method fourier", "key l"),
        ("--method fourier", "key l p"),
        ("--method lewis", "key l Right Right"),
        ("--method midpoint", "key l Right p"),
        ("--edges endless", "key g F1"),
        ("", "key ctrl+e ctrl+o"),
        ("", "Measure"),
    ] {
        let mut screen = Screen::open(&format!("--size 65 {flags}"));
        if opening.starts_with("key") {
            screen.act(opening)
        } else {
            screen.click(screen.button(opening))
        }
        screen.settled();
        // The panel is 320 wide, so widths just over that leave the rest next to nothing.
        for width in [1, 40, 322, 335, 370, 450, 1280] {
            for height in [1, 30, 180, 720] {
                screen.xdotool(&format!("search --name Orogen windowsize {width} {height} sleep 0.06")).status().ok();
                assert!(screen.app.try_wait().unwrap().is_none(), "{flags}, {opening}: closed by {width} × {height}");
            }
        }
        screen.changes("search --name Orogen windowsize 1000 600");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn cycling_plasma_stays_on_screen() {
    let screen = Screen::open("--size 65");
    screen.click(screen.button("View"));
    screen.click(screen.control("Flat map", "CheckBox"));
    screen.click(screen.control("Flat map", "ComboBox"));
    screen.click(screen.button("Plasma"));
    let (x, y) = screen.control("Cycle", "CheckBox");
    screen.act(&format!("mousemove {x} {y} sleep 0.3 click 1"));
    for _ in 0..30 {
        let picture = screen.pixels(&VIEW);
        assert!(picture.windows(2).filter(|pair| pair[0] != pair[1]).count() > 2000, "the picture vanished");
        screen.wait_for("the colours to turn", || screen.pixels(&VIEW) != picture);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_panel_exports_what_is_on_screen_and_asks_before_replacing() {
    let screen = Screen::open("--size 65 --roughness 0.3");
    screen.click(screen.button("Amplitude follows"));
    screen.changes("mousemove 700 400 key bracketright");
    export(&screen);
    screen.sandbox.assert_obj_has("terrain.obj", &screen.sandbox.heights("--size 65 --roughness 0.35"), 0.06);

    let path = screen.sandbox.path("terrain.obj");
    fs::write(&path, "earlier work").unwrap();
    for keys in ["key ctrl+e", "key Return"] {
        screen.act(keys);
        screen.settled();
    }
    assert_eq!(fs::read(&path).unwrap(), b"earlier work");
    screen.act("key Return");
    screen.wait_for("the new file", || fs::read(&path).unwrap().len() > 1000);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_lesson_walks_forwards_and_back() {
    let screen = Screen::open("--size 65");
    let outside = screen.settled();
    let mut pictures = vec![screen.changes("key l"), screen.changes("key Right")];
    export(&screen);
    assert_eq!(["v", "f"].map(|kind| screen.sandbox.obj_lines("terrain.obj", kind).len()), [5, 4]);
    fs::remove_file(screen.sandbox.path("terrain.obj")).unwrap();
    screen.settled();

    for _ in 6..=25 {
        let picture = screen.changes("key Right");
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
    }
    export(&screen);
    screen.sandbox.assert_obj_has("terrain.obj", &screen.sandbox.heights("--size 5"), 0.06);
    screen.settled();

    assert!(screen.changes("key Left") == pictures[20]);
    assert!(screen.changes("key Home") == pictures[0]);
    assert!(screen.changes("key l") == outside);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn render_draws_land_without_a_display() {
    let sandbox = Sandbox::new();
    let [a, b] = [1, 2].map(|seed| sandbox.picture(&format!("--seed {seed} --size 65 --view 320x200")));
    assert_eq!(a.len(), 320 * 200);
    assert!(a.iter().zip(&b).filter(|(a, b)| a != b).count() > 10_000);
    sandbox.refuses("", 1, "display");
    sandbox.refuses("render -o land.jpg", 2, ".png");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn render_finishes_at_the_smallest_view() {
    for layout in ["--beside lewis", "--step 2", "--method fourier --step 2"] {
        assert_eq!(Sandbox::new().picture(&format!("--size 33 --view 16x16 {layout}")).len(), 16 * 16);
    }
}

#[test]
fn a_missing_graphics_driver_is_named() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("render -o land.png")
        .envs([("VK_ICD_FILENAMES", "none.json"), ("WGPU_BACKEND", "vulkan")])
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("no graphics driver") && !message.contains("panic"), "{message}");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn benchmark_times_each_kind_of_work_and_saves_nothing() {
    let sandbox = Sandbox::new();
    let table = String::from_utf8(sandbox.succeeds("benchmark --size 9 --view 640x360 --frames 3")).unwrap();
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(rows.len(), 4, "{table}");
    assert!(rows.iter().all(|row| row.rsplit(' ').next().unwrap().parse::<f64>().is_ok()), "{table}");
    assert!(!sandbox.path("../orogen").exists());
    sandbox.refuses("benchmark --view 300x300", 2, "640x360");
}

impl Sandbox {
    pub fn picture(&self, flags: &str) -> Vec<[u8; 3]> {
        self.succeeds(&format!("render -o picture.png {flags}"));
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(fs::read(self.path("picture.png")).unwrap())).read_info().unwrap();
        let mut pixels = vec![[0; 3]; reader.output_buffer_size().unwrap() / 3];
        reader.next_frame(pixels.as_flattened_mut()).unwrap();
        pixels
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slider_takes_a_tap_and_not_the_move_after_it() {
    let screen = Screen::open("--size 65");
    let (x, y) = screen.control("Roughness", "Slider");
    let held = screen.changes(&format!("mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mouseup 1"));
    screen.changes("key ctrl+z");
    assert!(screen.changes(&format!("mousedown 1 mouseup 1 mousemove {} {y}", x + 40)) == held);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn no_background_shows_through_the_ground_at_any_depth() {
    let sandbox = Sandbox::new();
    for (metres, place) in
        [(3000.0, "0,0"), (40.0, "1000,-2000"), (0.5, "7999991000,4000"), (0.04, "123.456,-7999991000")]
    {
        // The desert is warm or dark, and what lies behind it is light blue.
        let flags = format!(
            "--edges endless --roughness 0.3 --sea 0% --palette desert --view 400x300 --camera 30,70,{metres} --look-at {place}"
        );
        let pixels = sandbox.picture(&flags);
        assert!(pixels.iter().all(|&[red, _, blue]| blue < 200 || red >= blue), "from {metres} m");
        assert!(pixels.windows(2).filter(|pair| pair[0] != pair[1]).count() > 50_000, "from {metres} m");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_ambiguous_file_gets_a_choice_and_a_placed_one_its_coordinates() {
    let screen = Screen::open("--size 65");
    screen.sandbox.succeeds("export --size 65 --seed 4 -o little.r16");
    let swapped: Vec<u8> =
        fs::read(screen.sandbox.path("little.r16")).unwrap().chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect();
    fs::write(screen.sandbox.path("big.raw"), swapped).unwrap();
    screen.name_file("ctrl+o", "big.raw");
    screen.act("key Return");
    screen.click(screen.button("16-bit, Macintosh"));
    screen.says("65 × 65 points");
    export(&screen);
    screen.sandbox.assert_obj_has("terrain.obj", &screen.sandbox.heights("little.r16"), 0.06);

    fs::write(screen.sandbox.path("N46E007.hgt"), [0, 9, 0, 20, 0, 30, 0, 40]).unwrap();
    screen.name_file("ctrl+o", "N46E007.hgt");
    screen.changes("key Return mousemove 800 340");
    screen.says("° N, 7.");
}
