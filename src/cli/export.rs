//! `orogen export`

use super::{RecipeArgs, one_of, terminal, usage};
use orogen::{
    export::{Engine, Export, Output, Print, Tile},
    formats::Format,
    grid::HeightRange,
    maps::MapKind,
    recipe::{Limits, parse_range},
    terrain::Terrain,
};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  orogen export -o land.obj
  orogen export --seed 7 --size 2049 --edges wrap -o land.r32 --json
  orogen export --for unity --size 2049 -o land.raw -o splat.png --map splat
  orogen export --base alps.tif --refine 2 --max-error 1 -o alps.stl
  orogen export --edges endless --tile 12/-40/7 --range -4000,4000 -o tile.png
  orogen export -o - --format r32 | gzip > land.r32.gz")]
pub struct Args {
    /// Where to write; may be repeated. The extension picks the format. `-` is standard output
    #[arg(short, long = "output", value_name = "FILE", required = true)]
    outputs: Vec<PathBuf>,
    /// The format of standard output
    #[arg(long, value_parser = one_of::<Format>(), ignore_case = true)]
    format: Option<Format>,
    /// What a .png holds
    #[arg(long, value_name = "KIND", value_parser = one_of::<MapKind>(), ignore_case = true, default_value = "height")]
    map: MapKind,
    /// Write what this engine wants, and print what to type into its import dialog
    #[arg(long = "for", value_name = "ENGINE", value_parser = one_of::<Engine>(), ignore_case = true)]
    engine: Option<Engine>,
    /// Simplify a mesh, with no grid point more than M metres above or below it
    #[arg(long, value_name = "M", allow_hyphen_values = true, value_parser = |text: &str| Limits(0.0, 1e6).parse(text))]
    max_error: Option<f64>,
    /// An STL's width in millimetres
    #[arg(long, value_name = "MM", default_value_t = Print::default().width, value_parser = |text: &str| Print::WIDTHS.parse(text))]
    print_width: f64,
    /// An STL's thickness under its lowest point, in millimetres
    #[arg(long, value_name = "MM", default_value_t = Print::default().base, value_parser = |text: &str| Print::BASES.parse(text))]
    print_base: f64,
    /// The metres of 0 and 65535 in a 16-bit heightmap [default: the lowest and highest written]
    #[arg(long, value_name = "MIN,MAX", allow_hyphen_values = true, value_parser = parse_range)]
    range: Option<[f64; 2]>,
    /// Write K × K files, NAME_X0_Y0.EXT and so on, that share their borders and one range
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=256))]
    split: u32,
    /// Cut the map into 2^Z × 2^Z tiles, and write tile X, Y at --size points
    #[arg(long, value_name = "Z/X/Y", allow_hyphen_values = true)]
    tile: Option<Tile>,
    /// Print what was written, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

impl Args {
    fn outputs(&self) -> anyhow::Result<Vec<Output>> {
        let is_standard = |path: &PathBuf| path == Path::new(Output::STANDARD);
        match (self.outputs.iter().filter(|path| is_standard(path)).count(), self.format) {
            (0, Some(_)) => return Err(usage("--format goes with `-o -`; a file's format follows its extension")),
            (1, None) => return Err(usage("`-o -` needs a format; add --format r32, for example")),
            (1, _) if self.json => return Err(usage("--json and `-o -` both need standard output; drop one")),
            (2.., _) => return Err(usage("`-o -` can be given only once")),
            _ => {}
        }
        let output = |path: &PathBuf| match self.format {
            Some(format) if is_standard(path) => Ok(Output { path: path.clone(), format }),
            _ => Output::file(path),
        };
        Ok(self.outputs.iter().map(output).collect::<Result<_, _>>()?)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe.recipe()?;
    let export = Export {
        outputs: args.outputs()?,
        map: args.map,
        engine: args.engine,
        max_error: args.max_error,
        print: Print { width: args.print_width, base: args.print_base },
        range: args.range.map(|[low, high]| HeightRange { low: low as f32, high: high as f32 }),
        split: args.split,
        tile: args.tile,
    };
    export.plan(&recipe, recipe.map())?;
    let summary =
        terminal::with_progress(|progress| export.run(&recipe, &Terrain::grow(&recipe, progress)?, progress))?;
    if args.json {
        return terminal::print(serde_json::to_string(&summary)?);
    }
    // Standard output may be carrying the file itself.
    if export.outputs.iter().any(Output::is_standard) {
        eprintln!("{summary}");
        return Ok(());
    }
    terminal::print(summary)
}
