//! `orogen export`

use super::{RecipeArgs, one_of, terminal, usage};
use orogen::{
    export::{Export, Output},
    formats::Format,
    terrain::Terrain,
};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  orogen export -o land.obj
  orogen export --seed 7 --size 2049 --edges wrap -o land.r32 --json
  orogen export -o - --format r32 | gzip > land.r32.gz")]
pub struct Args {
    /// Where to write; may be repeated. The extension picks the format. `-` is standard output
    #[arg(short, long = "output", value_name = "FILE", required = true)]
    outputs: Vec<PathBuf>,
    /// The format of standard output
    #[arg(long, value_parser = one_of::<Format>(), ignore_case = true)]
    format: Option<Format>,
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
    let export = Export { outputs: args.outputs()? };
    let summary =
        terminal::with_progress(|progress| export.run(&recipe, &Terrain::grow(&recipe, progress)?, progress))?;
    if args.json {
        return terminal::print(serde_json::to_string(&summary)?);
    }
    let ([low, high], files) = (summary.range, summary.files.join(", "));
    eprintln!("Wrote {files}: {} × {} points, from {low:.2} to {high:.2} m", summary.columns, summary.rows);
    Ok(())
}
