//! Which command was asked for.

use super::{analyze, explain, export, recipe::RecipeArgs, terminal};
#[cfg(feature = "viewer")]
use super::{benchmark, render, view::ViewArgs, window};
use clap::{CommandFactory, Parser, Subcommand};

/// Grows terrain by the diamond-square algorithm and its relatives. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[cfg(feature = "viewer")]
    #[command(flatten)]
    view: ViewArgs,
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
        None => window::run(&cli.recipe, &cli.view),
        #[cfg(not(feature = "viewer"))]
        None => anyhow::bail!("this build has no window; use `orogen export`, or build with the `viewer` feature"),
    }
}
