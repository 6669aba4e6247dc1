//! Orogen beside its peers, in one run: `cargo bench --bench speed [FILTER]`.
//! `docs/performance.md` has the method and the results.

mod erosion;
mod files;
mod heights;
mod import;
#[path = "../common/strokes.rs"]
mod strokes;

use std::time::Instant;

/// The best time of several runs, in seconds.
fn best(mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < 5 || start.elapsed().as_secs_f64() < 0.4 {
        let run = Instant::now();
        work();
        times.push(run.elapsed().as_secs_f64());
    }
    times.into_iter().fold(f64::INFINITY, f64::min)
}

fn report(work: &str, ours: f64, peer: &str, theirs: f64) {
    println!("{work:<46} {:>9.3} ms   {peer:<19} {:>9.3} ms   {:>6.2}×", ours * 1e3, theirs * 1e3, theirs / ours);
}

fn main() {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can start");
    let wanted = |(name, _): &&(&str, fn())| name.contains(&filter);
    println!("The ratio is the peer's time over Orogen's.");
    heights::ALL.iter().filter(wanted).for_each(|(_, bench)| one_thread.install(bench));
    files::ALL.iter().filter(wanted).for_each(|(_, bench)| bench());
}
