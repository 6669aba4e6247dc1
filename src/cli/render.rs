//! `orogen render`

use super::{RecipeArgs, animation, one_of, require_extension, terminal, usage};
use crate::viewer::{Darkroom, Finish, Look, Orbit};
use glam::{DVec2, DVec3};
use orogen::{
    export::{Draft, Tile, write_whole},
    formats::png,
    lesson::{Order, Pace, Player},
    recipe::{Edges, Limits, Method, Recipe, parse_list},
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
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_view)]
    view: [u32; 2],
    /// The way the camera faces (clockwise from north), how far it looks down, and its distance [default: the whole map]
    #[arg(long, value_name = "BEARING,PITCH,METRES", allow_hyphen_values = true, value_parser = parse_camera)]
    camera: Option<[f64; 3]>,
    /// The camera's target, in metres from the map's centre
    #[arg(long, value_name = "EAST,SOUTH", allow_hyphen_values = true, value_parser = |text: &str| parse_list(text, "EAST,SOUTH", [Limits(-1e13, 1e13); 2]))]
    look_at: Option<[f64; 2]>,
    /// The sun's bearing, clockwise from north, and its height above the horizon, in degrees
    #[arg(long, value_name = "BEARING,HEIGHT", allow_hyphen_values = true, value_parser = |text: &str| parse_list(text, "BEARING,HEIGHT", [BEARING, Look::SUN_HEIGHTS]))]
    sun: Option<[f64; 2]>,
    /// Draw the heights this many times taller
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = |text: &str| Look::EXAGGERATIONS.parse(text))]
    exaggerate: f64,
    /// Draw a contour line every M metres
    #[arg(long, value_name = "M", value_parser = |text: &str| Look::CONTOURS.parse(text))]
    contours: Option<f64>,
    /// Leave eroded valleys dry
    #[arg(long)]
    hide_rivers: bool,
    /// Show only the recipe's own grid. Otherwise --camera and --look-at add detail near the camera
    #[arg(long)]
    own_grid: bool,
    /// Whether the land runs to the horizon [default: with endless edges]
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    horizon: Option<bool>,
    /// Colour each chunk by its level
    #[arg(long)]
    tint_levels: bool,
    /// Show the lesson after K steps: 0 is the corners, 1 the first diamond step, 2 the first square step
    #[arg(long, value_name = "K", conflicts_with = "lesson")]
    step: Option<u8>,
    /// Write the whole lesson as an animated .gif
    #[arg(long)]
    lesson: bool,
    /// How the ground is shaded
    #[arg(long, value_parser = one_of::<Finish>(), ignore_case = true, default_value = "natural")]
    finish: Finish,
    /// Show this method beside the recipe's own
    #[arg(long, value_name = "METHOD", value_parser = one_of::<Method>(), ignore_case = true)]
    beside: Option<Method>,
    /// Draw the triangles' edges
    #[arg(long)]
    wireframe: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

const BEARING: Limits = Limits(-360.0, 360.0);

pub fn parse_view(text: &str) -> Result<[u32; 2], String> {
    let sides = parse_list(&text.replace(['x', 'X', '×'], ","), "WIDTHxHEIGHT", [Limits(16.0, 8192.0); 2]);
    Ok(sides.map_err(|_| "use WIDTHxHEIGHT, each from 16 to 8192, such as 1280x720")?.map(|side| side as u32))
}

fn parse_camera(text: &str) -> Result<[f64; 3], String> {
    parse_list(text, "BEARING,PITCH,METRES", [BEARING, Limits(0.0, 90.0), Limits(1e-9, 1e9)])
}

impl Args {
    fn look(&self, recipe: &Recipe) -> anyhow::Result<Look> {
        let (half, edges) = (recipe.layout().metres / 2.0, recipe.in_effect().edges);
        let maps_away = self.look_at.map_or(0.0, |place| (DVec2::from(place).abs() / half).max_element() / 2.0);
        let [sun_bearing, sun_height] = self.sun.unwrap_or([Look::default().sun_bearing, Look::default().sun_height]);
        let look = Look {
            sun_bearing,
            sun_height,
            exaggeration: self.exaggerate,
            contours: self.contours.unwrap_or_default(),
            hides_rivers: self.hide_rivers,
            refines: !self.own_grid && (self.camera.is_some() || self.look_at.is_some()),
            horizon: self.horizon.or((maps_away > 0.5).then_some(true)),
            tints_levels: self.tint_levels,
            finish: self.finish,
            beside: self.beside,
            wireframe: self.wireframe,
            ..Look::default()
        };
        match () {
            _ if self.horizon == Some(true) && edges == Edges::Bounded => {
                Err(usage("--horizon needs wrap or endless edges"))
            }
            _ if maps_away > Tile::FURTHEST as f64 => Err(usage("--look-at is over 1,000,000 maps away")),
            _ if maps_away > 0.5 && !look.shows_horizon(recipe) => Err(usage(format!(
                "--look-at is off the map, which reaches {} m east and {} m south; try --edges endless",
                half.x, half.y
            ))),
            _ => Ok(look),
        }
    }

    fn orbit(&self, recipe: &Recipe) -> Orbit {
        let usual = Orbit::default();
        let [bearing, pitch, distance] = self.camera.unwrap_or([usual.bearing, usual.pitch, recipe.extent / 2.0]);
        let [east, south] = self.look_at.unwrap_or_default();
        let pitch = pitch.clamp(Orbit::PITCHES.0, Orbit::PITCHES.1);
        let framed = self.camera.is_none() && self.look_at.is_none();
        Orbit { target: DVec3::new(east, 0.0, south), bearing, pitch, distance, framed, ..usual }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe.recipe()?;
    let (extension, what) = if args.lesson { ("gif", "the lesson") } else { ("png", "a picture") };
    require_extension(&args.output, extension, what)?;
    // Find out now, and not after drawing, if the file cannot be written.
    Draft::create(&args.output)?;
    let mut player = Player::new(Order::of(&recipe), recipe.size.level());
    player.follow(&recipe);
    let (steps, size) = (player.steps(), recipe.size);
    let too_far =
        || usage(format!("--step: at size {size} the last step is {}; use that, or a larger --size", steps.len() - 1));
    let step = args.step.map(|step| steps.get(usize::from(step)).ok_or_else(too_far)).transpose()?;
    let mut darkroom = Darkroom::new(recipe.clone(), args.look(&recipe)?, args.orbit(&recipe), args.view)?;
    if args.lesson {
        let film =
            terminal::with_progress(|progress| animation::film_lesson(&mut darkroom, player, args.view, progress))?;
        return Ok(write_whole(&args.output, &film)?);
    }
    if let Some(&step) = step {
        player.pace = Pace::Step;
        player.jump(step, u64::MAX);
        darkroom.show_lesson(&player);
    }
    Ok(png::save_picture(&args.output, args.view, &darkroom.take()?)?)
}
