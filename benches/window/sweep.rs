//! Every kind of land, map and file, by command and in the window: at size 9, 513 and the largest.

use crate::{
    support::{Sandbox, megabytes, screen::Screen},
    watch::{Liveliness, time_to_show, time_until},
};
use orogen::{formats::FORMATS, maps::MapKind, value::Choice};
use std::{fs, process::Stdio, time::Instant};
use strum::VariantArray;

const LANDS: &[&str] = &[
    "--edges bounded",
    "--edges wrap",
    "--edges endless",
    "--method midpoint",
    "--method lewis",
    "--method lewis --surface hills --edges wrap",
    "--method lewis --surface waves --edges endless",
    "--method fourier",
    "--method fourier --surface hills",
    "--method fourier --surface waves",
    "--island 0.7",
    "--peaks 0.8",
    "--erosion 0.5",
    "--gullies 0.7 --deposits 0.3 --lakes 0.4 --strata 0.3",
    "--gullies 0.7 --edges endless",
];
/// No other benchmark uses this land.
const UNTUNED: &str = "--seed 40961 --roughness 0.27";
const WINDOW_SIZES: [u32; 3] = [9, 513, 8193];

pub fn run(filter: &str) {
    let parts: [(_, fn()); 4] = [("lands", lands), ("maps", maps), ("writers", writers), ("readers", readers)];
    parts.iter().filter(|(name, _)| name.contains(filter)).for_each(|(_, part)| part());
}

/// The time and the peak memory of an export.
fn command(sandbox: &Sandbox, flags: &str) -> String {
    let mut export = sandbox.command(&format!("export {flags}"));
    let start = Instant::now();
    let mut peak = 0;
    let mut export = export.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while export.try_wait().unwrap().is_none() {
        peak = peak.max(megabytes(&export));
        std::thread::sleep(start.elapsed() / 100);
    }
    assert!(export.wait().unwrap().success(), "{flags}");
    format!("command {:6.0} ms {peak:4} MB", start.elapsed().as_secs_f64() * 1e3)
}

/// From Enter in the export panel until the file is whole.
fn export_from_panel(screen: &Screen, name: &str) -> String {
    let path = screen.sandbox.path(name);
    let time = time_until(screen, "key Return", || path.exists());
    fs::remove_file(path).unwrap();
    screen.act("key Escape");
    format!("panel {time:5.0} ms")
}

fn lands() {
    let baseline = Liveliness::baseline();
    for land in LANDS {
        // Hills and waves have no roughness. Their slider in that place is the feature size.
        let seed = if land.contains("--surface") { "--seed 40961" } else { UNTUNED };
        for size in WINDOW_SIZES {
            let largest = if size > 513 && !land.contains("fourier") { 32769 } else { size };
            let command = command(&Sandbox::new(), &format!("{seed} {land} --size {largest} -o - --format r32"));
            let screen = Screen::open(&format!("{seed} {land} --size {size}"));
            let live = Liveliness::of(&screen);
            let launch = screen.launch.as_secs_f64();
            let memory = screen.megabytes();
            println!(
                "{land:<47} {size:4} {}   launch {launch:.2} s {memory:4} MB   {largest:5} {command}",
                live.beside(baseline)
            );
        }
    }
}

fn maps() {
    for (size, largest) in WINDOW_SIZES.into_iter().zip([9, 513, 32769]) {
        let screen = Screen::open(&format!("{UNTUNED} --size {size}"));
        screen.click(screen.button("View"));
        screen.click(screen.control("Flat map", "CheckBox"));
        for kind in MapKind::VARIANTS.iter().map(|kind| kind.name()) {
            let item = kind[..1].to_uppercase() + &kind[1..];
            let command =
                command(&screen.sandbox, &format!("{UNTUNED} --size {largest} --map {kind} -o - --format png"));
            screen.click(screen.control("Flat map", "ComboBox"));
            let (x, y) = screen.button(&item);
            screen.act(&format!("mousemove {x} {y} sleep 0.3"));
            let flat = time_to_show(&screen, "click 1");
            screen.name_file("ctrl+e", "map.png");
            screen.click(screen.control("Map", "ComboBox"));
            screen.click(screen.button(&item));
            let panel = export_from_panel(&screen, "map.png");
            println!("{kind:<10} {size:4} flat map {flat:4.0} ms   {panel}   {largest:5} {command}");
        }
    }
}

fn writers() {
    for (meshes, sizes) in [(true, [(9, 9), (513, 513), (4097, 4097)]), (false, [(9, 9), (513, 513), (8193, 32769)])] {
        for (size, largest) in sizes {
            let screen = Screen::open(&format!("{UNTUNED} --size {size}"));
            for format in FORMATS.iter().filter(|format| format.is_mesh() == meshes) {
                let name = format!("land.{}", format.name);
                let command = command(&screen.sandbox, &format!("{UNTUNED} --size {largest} -o {name}"));
                let bytes = indicatif::DecimalBytes(fs::metadata(screen.sandbox.path(&name)).unwrap().len());
                fs::remove_file(screen.sandbox.path(&name)).unwrap();
                screen.name_file("ctrl+e", &name);
                println!("{name:<10} {size:4} {}   {largest:5} {command}   {bytes}", export_from_panel(&screen, &name));
            }
        }
    }
}

fn readers() {
    for size in [9, 513, 16385] {
        for extension in ["png", "r16", "r32", "tif", "exr", "asc", "ter", "hgt"] {
            let screen = Screen::open("--size 9");
            let name = format!("N40W106.{extension}");
            let sandbox = &screen.sandbox;
            let land = format!("{UNTUNED} --size {size}");
            if extension == "hgt" {
                let metres = sandbox.heights(&land).into_iter().flat_map(|height| (height as i16).to_be_bytes());
                fs::write(sandbox.path(&name), metres.collect::<Vec<_>>()).unwrap();
            } else {
                sandbox.succeeds(&format!("export {land} -o {name}"));
            }
            let command = command(sandbox, &format!("--base {name} -o - --format r32"));
            screen.name_file("ctrl+o", &name);
            let panel = time_to_show(&screen, "key Return");
            println!("{extension:<10} {size:5} panel {panel:5.0} ms {:4} MB   {command}", screen.megabytes());
        }
    }
}
