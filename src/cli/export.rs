//! `orogen export`

use super::{
    parsers::{one_of, usage},
    recipe::RecipeArgs,
    terminal,
};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use orogen::{
    export::{
        Engine, Export, Output, Tile,
        options::{MAP, MAX_ERROR, MAX_ERRORS, PRINT_BASE, PRINT_WIDTH, RANGE},
    },
    formats::{FORMATS, Format, Print},
    grid::HeightRange,
    maps::MapKind,
    value::parse_range,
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
    #[arg(long, value_parser = format_name(), ignore_case = true)]
    format: Option<&'static Format>,
    #[arg(long, help = MAP.help, value_name = "KIND", value_parser = one_of::<MapKind>(), ignore_case = true, default_value = "height")]
    map: MapKind,
    /// Write what this engine wants, and print what to type into its import dialog
    #[arg(long = "for", value_name = "ENGINE", value_parser = one_of::<Engine>(), ignore_case = true)]
    engine: Option<Engine>,
    #[arg(long, help = MAX_ERROR.help, value_name = "M", allow_hyphen_values = true, value_parser = |text: &str| MAX_ERRORS.parse(text))]
    max_error: Option<f64>,
    #[arg(long, help = PRINT_WIDTH.help, value_name = "MM", default_value_t = Print::default().width, value_parser = |text: &str| Print::WIDTH.parse(text))]
    print_width: f64,
    #[arg(long, help = PRINT_BASE.help, value_name = "MM", default_value_t = Print::default().base, value_parser = |text: &str| Print::BASE.parse(text))]
    print_base: f64,
    #[arg(long, help = RANGE.help, value_name = "MIN,MAX", allow_hyphen_values = true, value_parser = parse_range)]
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

fn format_name() -> impl TypedValueParser<Value = &'static Format> {
    let names = FORMATS.iter().map(|format| PossibleValue::new(format.name).help(format.help));
    PossibleValuesParser::new(names).try_map(|name| Format::named(&name).ok_or("there is no such format"))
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
    let document = args.recipe.document()?;
    let export = Export {
        outputs: args.outputs()?,
        map: args.map,
        engine: args.engine,
        max_error: args.max_error,
        print: Print { width: args.print_width, base: args.print_base },
        range: args.range.map(|[low, high]| HeightRange { low: low as f32, high: high as f32 }),
        split: args.split,
        tile: args.tile,
        ..Export::default()
    };
    let summary = terminal::with_progress(|progress| export.run(&document, None, progress))?;
    if args.json {
        return terminal::print(serde_json::to_string(&summary)?);
    }
    // Standard output may be carrying the file itself.
    if export.outputs.iter().any(Output::is_standard) {
        terminal::remark(summary);
        return Ok(());
    }
    terminal::print(summary)
}
