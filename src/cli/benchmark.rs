//! `orogen benchmark`

use super::{
    parsers::{pixels, usage},
    recipe::RecipeArgs,
    terminal,
};
use crate::viewer::Stopwatch;
use anyhow::Result;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = pixels)]
    view: [u32; 2],
    /// How many frames to time, of each kind
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u16).range(1..))]
    frames: u16,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: Args) -> Result<()> {
    let [width, height] = args.view;
    if width < 640 || height < 360 {
        return Err(usage("--view: the panel and the land need at least 640x360"));
    }
    let mut document = args.recipe.document()?;
    // What is timed is the 3D view, from the same place for every recipe.
    document.view = Default::default();
    let mut stopwatch = Stopwatch::new(document, args.view)?;
    terminal::print(format!("{}, {width} × {height}", stopwatch.graphics()))?;
    terminal::print(format!("{:<26}{:>8}{:>8}{:>8}", "milliseconds", "median", "95%", "worst"))?;
    report("a frame, orbiting", (0..args.frames).map(|_| stopwatch.orbit()).collect::<Result<_>>()?)?;
    let delays = (0..args.frames.div_ceil(10)).map(|_| stopwatch.change()).collect::<Result<Vec<_>>>()?;
    report("a change, first picture", delays.iter().map(|delay| delay.first_picture).collect())?;
    report("a change, all chunks", delays.iter().map(|delay| delay.all_chunks).collect())?;
    report("a frame, diving", (0..args.frames).map(|_| stopwatch.dive()).collect::<Result<_>>()?)
}

fn report(work: &str, mut times: Vec<Duration>) -> Result<()> {
    times.sort();
    let [median, most, worst] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    terminal::print(format!("{work:<26}{median:8.2}{most:8.2}{worst:8.2}"))
}
