//! `orogen explain`

use super::{
    parsers::{require_extension, usage},
    recipe::RecipeArgs,
    terminal,
};
use orogen::{
    draft::write_whole,
    lesson::{self, Arithmetic, Order, Point, StepKind},
    recipe::{Method, Resolved, Size, Surface, parameters::SIZE},
    terrain::Terrain,
};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
The size is 5 unless given.

Examples:
  orogen explain --corners 120,80,40,200 --amplitude 50
  orogen explain --size 9 --edges wrap -o handout.svg")]
pub struct Args {
    /// Write the steps side by side, as an .svg handout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON and not a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut recipe = args.recipe.document()?.recipe;
    if !args.recipe.has(&SIZE) {
        recipe.size = Size::from_level(2);
    }
    let (what, most) =
        if args.output.is_some() { ("a handout", Size::from_level(5)) } else { ("explain", Size::from_level(7)) };
    if recipe.size > most {
        return Err(usage(format!("--size {} is too large to print; {what} takes sizes up to {most}", recipe.size)));
    }
    if recipe.method == Method::Fourier {
        return Err(usage(
            "--method fourier makes all of its points at once, so there is no arithmetic to show; try `orogen render --step`",
        ));
    }
    if recipe.resolve().surface != Surface::Fractal || recipe.base.is_some() {
        return Err(usage("explain starts from four corners, so it takes no --base, and no --surface but fractal"));
    }
    let recipe = lesson::recipe_for(&recipe);
    let terrain = Terrain::new(&recipe)?;
    if let Some(path) = &args.output {
        require_extension(path, "svg", "a handout")?;
        write_whole(path, lesson::handout(&terrain).as_bytes())?;
    }
    let map = terrain.map();
    let order = Order::of(&recipe);
    let mut points: Vec<_> = map.places().map(|place| Point::new(map.level, place)).collect();
    points.sort_by_key(|&point| (point.step(), order.turn(point)));
    let sums: Vec<_> = points.into_iter().map(|point| Arithmetic::of(&terrain, order, point)).collect();
    match (args.json, args.output) {
        (true, _) => {
            terminal::print(json!({ "points": sums.iter().map(|sum| as_json(sum, map.level)).collect::<Vec<_>>() }))
        }
        (false, None) => terminal::print(table(&recipe, &sums)),
        (false, Some(_)) => Ok(()),
    }
}

fn as_json(sum: &Arithmetic, level: u8) -> serde_json::Value {
    let row_and_column = |point: Point| [point.on(level)[1], point.on(level)[0]];
    let [row, column] = row_and_column(sum.point);
    let is_corner = sum.parents.is_empty();
    json!({
        "iteration": sum.point.level,
        "step": sum.point.step().kind(),
        "row": row,
        "column": column,
        "parents": sum.parents.iter().map(|parent| row_and_column(parent.point)).collect::<Vec<_>>(),
        "weights": sum.parents.iter().map(|parent| parent.weight).collect::<Vec<_>>(),
        "mean": if is_corner { sum.height } else { sum.mean },
        "offset": sum.offset,
        "height": sum.height,
    })
}

fn table(recipe: &Resolved, sums: &[Arithmetic]) -> String {
    let mut lines = vec![
        format!("Heights are in metres, and h = {:.2}. Row 0 is north and column 0 west.", recipe.h()),
        lesson::words::NAMING.into(),
    ];
    for sums in sums.chunk_by(|a, b| a.point.step() == b.point.step()) {
        let step = sums[0].point.step();
        let is_corners = step.kind() == StepKind::Corner;
        lines.push(if is_corners {
            format!("\n{step}")
        } else {
            format!("\n{step}, offsets within {}", sums[0].shown().range)
        });
        lines.push(lesson::words::sentence(recipe, step).into());
        lines.push("   row column".into());
        for sum in sums {
            let [column, row] = sum.point.on(recipe.size.level());
            let shown = sum.shown();
            lines.push(format!(
                "{row:6} {column:6}   {}",
                if is_corners { shown.rounding.height(sum.height) } else { shown.formula }
            ));
        }
    }
    lines.join("\n")
}
