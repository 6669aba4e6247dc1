//! The real window under Xvfb, measured from its pixels: `cargo bench --bench window [FILTER]`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    use std::time::{Duration, Instant};
    use support::screen::{Area, ROUGHNESS, Screen};

    /// One row, so that a half-copied frame is not counted twice.
    const ROW: Area = (600..1000, 380..381);
    const CASES: &[&str] = &[
        "--size 3",
        "--size 513",
        "--size 8193",
        "--size 8193 --method lewis",
        "--size 8193 --method fourier",
        "--preset endless",
        "--preset alps",
    ];

    /// New pictures a second while xdotool repeats `stroke`.
    fn frame_rate(screen: &Screen, stroke: &str, times: usize) -> f64 {
        let mut mouse = screen.xdotool(&stroke.repeat(times)).spawn().unwrap();
        let (start, mut seen, mut frames) = (Instant::now(), screen.pixels(&ROW), 0);
        while mouse.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(3));
            let now = screen.pixels(&ROW);
            frames += u32::from(now != seen);
            seen = now;
        }
        f64::from(frames) / start.elapsed().as_secs_f64()
    }

    fn dragging(screen: &Screen, (x, y): (i32, i32), pixels: usize) -> f64 {
        screen.act(&format!("mousemove {x} {y} sleep 0.2 mousedown 1"));
        let stroke =
            ["-1", "1"].map(|way| format!(" mousemove_relative -- {way} 0 sleep 0.008").repeat(pixels)).concat();
        let rate = frame_rate(screen, &stroke, 150 / pixels);
        screen.act("mouseup 1");
        screen.settled();
        rate
    }

    /// The median time from a key to the first picture of its change, in milliseconds.
    fn delay(screen: &Screen) -> f64 {
        let mut times = ["right", "left", "right", "left", "right"].map(|way| {
            let before = screen.pixels(&ROW);
            let (start, mut key) = (Instant::now(), screen.xdotool(&format!("key bracket{way}")).spawn().unwrap());
            screen.wait_for("a change", || screen.pixels(&ROW) != before);
            let time = start.elapsed().as_secs_f64() * 1e3;
            key.wait().unwrap();
            screen.settled();
            time
        });
        times.sort_by(f64::total_cmp);
        times[2]
    }

    let filter = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
    let mut baseline = None;
    println!("Frames a second, and in brackets the ratio to size 3.");
    for flags in CASES.iter().enumerate().filter(|(i, flags)| *i == 0 || flags.contains(&filter)).map(|case| case.1) {
        let screen = Screen::open(flags);
        let ticks = screen.ticks();
        std::thread::sleep(Duration::from_secs(2));
        let idle = (screen.ticks() - ticks) as f64 / 2.0;
        let (delay, orbit, slider) =
            (delay(&screen), dragging(&screen, (800, 400), 50), dragging(&screen, ROUGHNESS, 50));
        let (least_delay, most_orbit, most_slider) = *baseline.get_or_insert((delay, orbit, slider));
        println!(
            "{flags:<52} orbit {orbit:4.1} ({:.2})   slider {slider:4.1} ({:.2})   delay {delay:3.0} ms ({:.2})   idle {idle}%   launch {:.2} s",
            orbit / most_orbit,
            slider / most_slider,
            delay / least_delay,
            screen.launch.as_secs_f64(),
        );
    }
    let Some((_, most_orbit, _)) = baseline else { return };

    if "dive".contains(&filter) {
        let screen = Screen::open("--sea 0% --roughness 0.2");
        screen.act("key r mousemove 800 300 sleep 0.5");
        let dive = frame_rate(
            &screen,
            &["4", "5", "4"].map(|wheel| format!(" click --repeat 40 --delay 40 {wheel}")).concat(),
            1,
        );
        screen.settled();
        screen.act("mousemove 800 400");
        let (delay, slider) = (delay(&screen), dragging(&screen, ROUGHNESS, 50));
        println!(
            "diving {dive:.1} ({:.2}); at the bottom, slider {slider:.1} ({:.2}) and delay {delay:.0} ms",
            dive / most_orbit,
            slider / most_orbit
        );
    }
    // It takes ten minutes, so it runs only when named.
    if filter == "flight" {
        let screen = Screen::open("--edges endless");
        screen.act("key r key g keydown q sleep 2 keyup q keydown shift keydown w");
        for minute in 1..=10 {
            std::thread::sleep(Duration::from_secs(60));
            println!("minute {minute}: {} MB", screen.megabytes());
        }
    }
}
