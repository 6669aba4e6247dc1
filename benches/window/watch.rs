//! Timing what appears on the screen.

use crate::support::screen::{Area, Screen};
use std::{
    fmt,
    time::{Duration, Instant},
};

/// One row, so that a half-copied frame is not counted twice.
const ROW: Area = (600..1000, 380..381);

/// New pictures a second while xdotool repeats `stroke`.
pub fn frame_rate(screen: &Screen, stroke: &str, times: usize) -> f64 {
    let mut mouse = screen.xdotool(&stroke.repeat(times)).spawn().unwrap();
    let start = Instant::now();
    let mut seen = screen.pixels(&ROW);
    let mut frames = 0;
    while mouse.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(3));
        let now = screen.pixels(&ROW);
        frames += u32::from(now != seen);
        seen = now;
    }
    f64::from(frames) / start.elapsed().as_secs_f64()
}

/// Roughness or, for hills and waves, the feature size.
pub fn first_slider(screen: &Screen) -> (i32, i32) {
    screen.control(if screen.has_label("Roughness") { "Roughness" } else { "Feature size" }, "Slider")
}

pub fn dragging(screen: &Screen, (x, y): (i32, i32)) -> f64 {
    screen.act(&format!("mousemove {x} {y} sleep 0.2 mousedown 1"));
    let stroke = ["-1", "1"].map(|way| format!(" mousemove_relative -- {way} 0 sleep 0.008").repeat(50)).concat();
    let rate = frame_rate(screen, &stroke, 3);
    screen.act("mouseup 1");
    screen.settled();
    rate
}

/// One long stroke, to and fro across the row that is watched.
pub fn drawing(screen: &Screen) -> f64 {
    screen.act("mousemove 680 350 sleep 0.2 mousedown 1");
    let stroke = ["2", "-2"]
        .map(|way| format!(" mousemove_relative -- {way} 0 sleep 0.008").repeat(110) + " mousemove_relative 0 12")
        .concat();
    let rate = frame_rate(screen, &stroke, 2);
    screen.act("mouseup 1");
    rate
}

/// Milliseconds from sending input until `is_done`. Then it waits for the window to sleep.
pub fn time_until(screen: &Screen, input: &str, is_done: impl FnMut() -> bool) -> f64 {
    let start = Instant::now();
    let mut sender = screen.xdotool(input).spawn().unwrap();
    screen.wait_for(input, is_done);
    let time = start.elapsed().as_secs_f64() * 1e3;
    sender.wait().unwrap();
    screen.settled();
    time
}

/// Milliseconds from sending input to the first picture of its change.
pub fn time_to_show(screen: &Screen, input: &str) -> f64 {
    let before = screen.pixels(&ROW);
    time_until(screen, input, || screen.pixels(&ROW) != before)
}

/// The median of five keys, each of which changes the land.
pub fn delay(screen: &Screen) -> f64 {
    let mut times = ["key n", "key ctrl+z", "key n", "key ctrl+z", "key n"].map(|key| time_to_show(screen, key));
    times.sort_by(f64::total_cmp);
    screen.act("key ctrl+z");
    screen.settled();
    times[2]
}

/// How a window keeps up with its user.
#[derive(Clone, Copy)]
pub struct Liveliness {
    /// Frames a second.
    pub orbit: f64,
    pub slider: f64,
    /// Milliseconds.
    pub delay: f64,
}

impl Liveliness {
    pub fn of(screen: &Screen) -> Self {
        Self {
            delay: delay(screen),
            orbit: dragging(screen, (800, 400)),
            slider: dragging(screen, first_slider(screen)),
        }
    }

    /// Each figure, and in brackets its ratio to `baseline`'s.
    pub fn beside(self, baseline: Self) -> impl fmt::Display {
        let Self { orbit, slider, delay } = self;
        let ratios = (orbit / baseline.orbit, slider / baseline.slider, delay / baseline.delay);
        format!(
            "orbit {orbit:4.1} ({:.2})   slider {slider:4.1} ({:.2})   delay {delay:3.0} ms ({:.2})",
            ratios.0, ratios.1, ratios.2
        )
    }

    /// The smallest terrain, which every target is a ratio to.
    pub fn baseline() -> Self {
        let baseline = Self::of(&Screen::open("--size 3"));
        println!("{:<52} {}", "--size 3", baseline.beside(baseline));
        baseline
    }
}
