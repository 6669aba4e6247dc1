//! The command line. Each command has a file.

mod analyze;
#[cfg(feature = "viewer")]
mod animation;
#[cfg(feature = "viewer")]
mod benchmark;
mod explain;
mod export;
mod recipe;
#[cfg(feature = "viewer")]
mod render;
mod terminal;

use clap::{CommandFactory, Parser, Subcommand, builder::PossibleValuesParser};
use orogen::recipe::Choice;
use recipe::RecipeArgs;

/// Grows terrain by the diamond-square algorithm and its relatives. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    recipe: RecipeArgs,
}

const EXAMPLES: &str = "\
Examples:
  orogen                                      open the window
  orogen --preset alps --seed 42              open it on eroded mountains
  orogen export --size 1025 -o land.obj       write a mesh for Blender
  orogen render --palette desert -o land.png  take a picture";

#[derive(Subcommand)]
enum Command {
    /// Write meshes and heightmaps. Needs no display or GPU
    Export(export::Args),
    /// Take a picture of the 3D view. Needs no display
    #[cfg(feature = "viewer")]
    Render(render::Args),
    /// Print the algorithm's arithmetic, point by point
    Explain(explain::Args),
    /// Measure the roughness, and how much the land shows its grid
    Analyze(analyze::Args),
    /// Time the window's frames on this computer. Needs no display
    #[cfg(feature = "viewer")]
    Benchmark(benchmark::Args),
    /// Print a script that gives a shell tab completion
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    match cli.command {
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "orogen", &mut script);
            terminal::print(String::from_utf8(script)?)
        }
        #[cfg(feature = "viewer")]
        Some(Command::Render(args)) => render::run(args),
        #[cfg(feature = "viewer")]
        Some(Command::Benchmark(args)) => benchmark::run(args),
        #[cfg(feature = "viewer")]
        None if cli.recipe.is_empty() => crate::viewer::open(None),
        #[cfg(feature = "viewer")]
        None => crate::viewer::open(Some((cli.recipe.recipe()?, cli.recipe.file))),
        #[cfg(not(feature = "viewer"))]
        None => anyhow::bail!("this build has no window; use `orogen export`, or build with the `viewer` feature"),
    }
}

/// Reads a flag whose value is one of `T`'s options. The flag must set `ignore_case`.
fn one_of<T: Choice + strum::VariantArray + Copy + Send + Sync>() -> impl clap::builder::TypedValueParser<Value = T> {
    use clap::builder::{PossibleValue, TypedValueParser};
    let options = T::VARIANTS[0].options().into_iter().map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(options).try_map(|name| {
        let mut choice = T::VARIANTS[0];
        choice.choose(&name).map(|()| choice)
    })
}

fn usage(message: impl Into<String>) -> anyhow::Error {
    orogen::Error::Usage(message.into()).into()
}

fn require_extension(path: &std::path::Path, extension: &str, what: &str) -> anyhow::Result<()> {
    if path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
        return Ok(());
    }
    Err(usage(format!("{}: {what} is written as .{extension}; end the name in that", path.display())))
}
