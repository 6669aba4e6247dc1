//! The window's targets, on a few recipes.

use crate::{
    strokes,
    support::screen::Screen,
    watch::{Liveliness, delay, dragging, drawing, first_slider, frame_rate},
};
use std::{thread::sleep, time::Duration};

const CASES: &[&str] = &[
    "--size 513",
    "--size 8193",
    "--size 8193 --method lewis",
    "--size 8193 --method fourier",
    "--preset endless",
    "--preset alps",
    "--preset island",
    "--preset canyon",
    "--preset dunes",
];

pub fn run(filter: &str) {
    println!("Frames a second, and in brackets the ratio to size 3.");
    let baseline = Liveliness::baseline();
    for flags in CASES.iter().filter(|flags| flags.contains(filter)) {
        let screen = Screen::open(flags);
        let ticks = screen.ticks();
        sleep(Duration::from_secs(2));
        let idle = (screen.ticks() - ticks) as f64 / 2.0;
        let launch = screen.launch.as_secs_f64();
        println!("{flags:<52} {}   idle {idle}%   launch {launch:.2} s", Liveliness::of(&screen).beside(baseline));
    }
    if "draw".contains(filter) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("drawn.toml");
        strokes::save_alps(&path, 0.01..0.05);
        for flags in ["--preset blank", &path.display().to_string()] {
            let screen = Screen::open(flags);
            screen.changes("key b");
            let rate = drawing(&screen);
            println!("{flags:<52} drawing {rate:4.1} ({:.2})", rate / baseline.slider);
        }
    }
    if "dive".contains(filter) {
        let screen = Screen::open("--sea 0% --roughness 0.2");
        screen.act("key r mousemove 800 300 sleep 0.5");
        let wheel = ["4", "5", "4"].map(|wheel| format!(" click --repeat 40 --delay 40 {wheel}")).concat();
        let orbit = frame_rate(&screen, &wheel, 1);
        screen.settled();
        screen.act("mousemove 800 400");
        let slider = dragging(&screen, first_slider(&screen));
        let delay = delay(&screen);
        println!(
            "{:<52} {}",
            "diving in place of orbiting, then at level 24",
            Liveliness { orbit, slider, delay }.beside(baseline)
        );
    }
}

pub fn flight() {
    let screen = Screen::open("--edges endless");
    screen.act("key r key g keydown q sleep 2 keyup q keydown shift keydown w");
    for minute in 1..=10 {
        sleep(Duration::from_secs(60));
        println!("minute {minute}: {} MB resident, {} allocated", screen.megabytes(), screen.allocated_megabytes());
    }
}
