//! Seeded random input in the real window. `MONKEY_ACTIONS=5000` makes a long run of it.

use crate::support::screen::Screen;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

const SHORTCUTS: &[&str] = &[
    "ctrl+z",
    "ctrl+z",
    "ctrl+shift+z",
    "ctrl+e",
    "ctrl+s",
    "F1",
    "Tab",
    "Tab",
    "Left",
    "Right",
    "Right",
    "Home",
    "End",
    "Return",
];
const LETTERS: &[&str] = &[
    "n",
    "f",
    "l",
    "r",
    "g",
    "p",
    "w",
    "q",
    "b",
    "b",
    "t",
    "3",
    "5",
    "7",
    "Delete",
    "space",
    "bracketleft",
    "bracketright",
];

fn action(random: &mut Xoshiro256PlusPlus) -> String {
    let window = "search --name Orogen";
    // Half of the pointing is at the panel.
    let widest = if random.random() { 320 } else { 1280 };
    let point = format!("mousemove {} {} sleep 0.03", random.random_range(0..widest), random.random_range(0..720));
    let east = random.random_range(-200..200);
    let south = random.random_range(-120..120);
    match random.random_range(0..100) {
        0..35 => format!("{point} click 1"),
        35..55 => {
            let button = [1, 1, 1, 2, 3].choose(random).unwrap();
            format!(
                "{point} mousedown {button} sleep 0.03 mousemove_relative -- {east} {south} sleep 0.05 mouseup {button}"
            )
        }
        55..65 => format!(
            "{point} click --repeat {} --delay 10 {}",
            random.random_range(1..20),
            [4, 4, 5].choose(random).unwrap()
        ),
        65..82 => format!("key {}", SHORTCUTS.choose(random).unwrap()),
        // Leaving any text field first keeps the paths in them inside the test's folder.
        82..95 => format!("key Escape sleep 0.03 key {}", LETTERS.choose(random).unwrap()),
        95..96 => format!("{window} windowsize {} {}", random.random_range(1..1280), random.random_range(1..720)),
        96..99 => format!("{window} windowsize 1280 720"),
        _ => format!("{window} windowunmap --sync sleep 0.1 windowmap --sync windowfocus"),
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn random_input_causes_no_panic_hang_or_growth() {
    let count: u64 = std::env::var("MONKEY_ACTIONS").map_or(300, |count| count.parse().unwrap());
    let mut screen = Screen::open("--size 129");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(count);
    let mut allocated = Vec::new();
    let mut peak = 0;
    for done in 0..count {
        let action = action(&mut random);
        screen.act(&action);
        assert!(screen.app.try_wait().unwrap().is_none(), "the window closed by action {done}: {action}");
        allocated.push(screen.allocated_megabytes());
        peak = peak.max(screen.megabytes());
    }
    allocated.chunks_mut(1000).for_each(<[u64]>::sort);
    let [least, medians] =
        [0, 50].map(|percent| allocated.chunks(1000).map(|part| part[part.len() * percent / 100]).collect::<Vec<_>>());
    println!("Allocated MB in each 1,000 actions: least {least:?}, median {medians:?}. Most resident: {peak}");
    assert!(peak < 1000);
    // The first thousand fill the caches. A heavy scene raises the median, but a leak raises the least too.
    // The margin is for what the caches happen to hold.
    if let [_, warm, .., last] = least[..] {
        assert!(last < warm + 40, "memory grows");
    }

    // Ctrl+C closes the window only if it still runs its frames.
    std::process::Command::new("kill").args(["-INT", &screen.app.id().to_string()]).status().unwrap();
    let start = std::time::Instant::now();
    while screen.app.try_wait().unwrap().is_none() {
        assert!(start.elapsed().as_secs() < 90, "the window hangs");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(screen.app.wait().unwrap().success());
    assert!(screen.sandbox.files().iter().all(|name| !name.starts_with('.')), "a temporary file was left");
}
