//! `orogen analyze`

use super::{parsers::usage, recipe::RecipeArgs, terminal};
use orogen::{
    analysis::{Analysis, LEAST_POINTS},
    recipe::{Size, Surface},
    terrain::Terrain,
};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "\
Pinch and crease are 1 for land that hides its grid.

Examples:
  orogen analyze --roughness 0.2
  orogen analyze --method lewis --size 2049 --json")]
pub struct Args {
    /// Print JSON. A figure that cannot be measured is null
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe.document()?.recipe.resolve();
    let most = Size::LARGEST_IN_WINDOW;
    let map = recipe.map();
    if map.columns.max(map.rows) > most.points() {
        return Err(usage(format!("--size: analyze takes at most {most} points a side")));
    }
    let terrain = terminal::with_progress(|progress| Terrain::grow(&recipe, None, progress))?;
    let Analysis { range, hurst, pinch, crease, .. } = Analysis::of(&terrain);
    let asked = (recipe.surface == Surface::Fractal).then(|| recipe.h());
    let why_not = match map.columns.min(map.rows) {
        LEAST_POINTS.. => "none: the land is flat".to_owned(),
        _ => format!("none: the grid is too small; use --size {LEAST_POINTS} or more"),
    };
    if args.json {
        if hurst.is_none() {
            terminal::remark(format_args!("Measured h, pinch and crease: {why_not}"));
        }
        return terminal::print(json!({
            "hurst": hurst, "asked_hurst": asked, "pinch": pinch, "crease": crease,
            "min": range.low, "max": range.high, "columns": map.columns, "rows": map.rows,
        }));
    }
    let [hurst, pinch, crease] =
        [hurst, pinch, crease].map(|figure| figure.map_or(why_not.clone(), |figure| format!("{figure:.2}")));
    let asked = asked.map_or("none: the surface is not a fractal".into(), |h| format!("{h:.2}"));
    terminal::print(format_args!(
        "Asked h      {asked}\nMeasured h   {hurst}\nPinch        {pinch}\nCrease       {crease}\nHeights      {} to {} m",
        range.low, range.high
    ))
}
