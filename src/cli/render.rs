//! `orogen render`

use super::{
    animation,
    parsers::{pixels, require_extension, usage},
    recipe::RecipeArgs,
    terminal,
    view::ViewArgs,
};
use crate::viewer::Offscreen;
use orogen::{
    draft::{check_writable, write_whole},
    formats::png,
    import,
    lesson::{self, Order, Pace, Player},
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  orogen render -o land.png
  orogen render --seed 7 --view 1920x1080 --camera 120,20,6000 -o land.png
  orogen render --step 3 -o slide.png
  orogen render --lesson --size 17 --view 800x450 -o lesson.gif")]
pub struct Args {
    /// The picture to write: a .png, or with --lesson a .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The picture's size in pixels
    #[arg(long = "view", value_name = "WxH", default_value = "1280x720", value_parser = pixels)]
    pixels: [u32; 2],
    /// Show the lesson after K steps: 0 is the corners, 1 the first diamond step, 2 the first square step
    #[arg(long, value_name = "K", conflicts_with = "lesson")]
    step: Option<u8>,
    /// Write the whole lesson as an animated .gif
    #[arg(long)]
    lesson: bool,
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut document = args.recipe.document()?;
    if args.lesson || args.step.is_some() {
        // A file's camera is on its finished land, which the lesson does not show.
        document.view.camera = Default::default();
    }
    args.view.apply(&mut document)?;
    let (extension, what) = if args.lesson { ("gif", "the lesson") } else { ("png", "a picture") };
    require_extension(&args.output, extension, what)?;
    import::spare_base(&document.recipe, &args.output)?;
    check_writable(&args.output)?;

    let size = document.recipe.size;
    let mut player = Player::new(Order::of(&lesson::recipe_for(&document.recipe)), size.level());
    player.follow(&document.recipe);
    let steps = player.steps();
    let too_far =
        || usage(format!("--step: at size {size} the last step is {}; use that, or a larger --size", steps.len() - 1));
    let step = args.step.map(|step| steps.get(usize::from(step)).ok_or_else(too_far)).transpose()?;

    let mut screen = Offscreen::new(document, args.pixels)?;
    if args.lesson {
        let film =
            terminal::with_progress(|progress| animation::film_lesson(&mut screen, player, args.pixels, progress))?;
        return Ok(write_whole(&args.output, &film)?);
    }
    if let Some(&step) = step {
        player.pace = Pace::Step;
        player.jump(step, Player::ALL_TURNS);
        screen.show_lesson(&player);
    }
    Ok(png::save_picture(&args.output, args.pixels, &screen.picture()?)?)
}
