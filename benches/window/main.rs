//! The real window under Xvfb, measured from its pixels: `cargo bench --bench window [FILTER]`.
//! `docs/performance.md` has the method and the results.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
#[path = "../common/strokes.rs"]
mod strokes;
#[cfg(target_os = "linux")]
mod sweep;
#[cfg(target_os = "linux")]
mod targets;
#[cfg(target_os = "linux")]
mod watch;

fn main() {
    #[cfg(target_os = "linux")]
    match &std::env::args().skip(1).filter(|word| word != "--bench").collect::<Vec<_>>()[..] {
        [name, filter @ ..] if name == "sweep" => sweep::run(&filter.concat()),
        [name] if name == "flight" => targets::flight(),
        filter => targets::run(&filter.concat()),
    }
}
