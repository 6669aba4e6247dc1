//! `orogen render`

use super::{RecipeArgs, usage};
use crate::viewer::{Darkroom, Look, Orbit};
use orogen::{
    export::Draft,
    formats::png,
    recipe::{Limits, parse_list},
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  orogen render -o land.png
  orogen render --seed 7 --view 1920x1080 --camera 120,20,6000 -o land.png")]
pub struct Args {
    /// The picture to write, a .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_view)]
    view: [u32; 2],
    /// The way the camera faces (clockwise from north), how far it looks down, and its distance [default: the whole map]
    #[arg(long, value_name = "BEARING,PITCH,METRES", allow_hyphen_values = true, value_parser = parse_camera)]
    camera: Option<[f64; 3]>,
    /// Draw the triangles' edges
    #[arg(long)]
    wireframe: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

const BEARING: Limits = Limits(-360.0, 360.0);

fn parse_view(text: &str) -> Result<[u32; 2], String> {
    let sides = parse_list(&text.replace(['x', 'X', '×'], ","), "WIDTHxHEIGHT", [Limits(16.0, 8192.0); 2]);
    Ok(sides.map_err(|_| "use WIDTHxHEIGHT, each from 16 to 8192, such as 1280x720")?.map(|side| side as u32))
}

fn parse_camera(text: &str) -> Result<[f64; 3], String> {
    parse_list(text, "BEARING,PITCH,METRES", [BEARING, Limits(0.0, 90.0), Limits(1e-9, 1e9)])
}

impl Args {
    fn orbit(&self) -> Orbit {
        let Some([bearing, pitch, distance]) = self.camera else { return Orbit::default() };
        Orbit {
            bearing,
            pitch: pitch.clamp(Orbit::PITCHES.0, Orbit::PITCHES.1),
            distance,
            framed: false,
            ..Orbit::default()
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe.recipe()?;
    if !args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(usage(format!("{}: a picture is a PNG; end the name in .png", args.output.display())));
    }
    // Find out now, and not after drawing, if the file cannot be written.
    Draft::create(&args.output)?;
    let look = Look { wireframe: args.wireframe, ..Look::default() };
    let pixels = Darkroom::new(recipe, look, args.orbit(), args.view)?.take()?;
    Ok(png::save_picture(&args.output, args.view, &pixels)?)
}
