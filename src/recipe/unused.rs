//! Why a parameter has no effect on a recipe. Each function gives nothing if it has one.

use super::{Edges, Method, Recipe, Surface, Valleys};
use crate::Message;

fn because(holds: bool, reason: &str) -> Option<Message> {
    holds.then(|| Message::new(reason))
}

fn makes_features(recipe: &Recipe) -> bool {
    recipe.base.is_none() && matches!(recipe.method, Method::Lewis | Method::Fourier)
}

fn has_features(recipe: &Recipe) -> bool {
    makes_features(recipe) && recipe.surface != Surface::Fractal
}

fn has_waves(recipe: &Recipe) -> bool {
    makes_features(recipe) && recipe.surface == Surface::Waves
}

fn is_endless(recipe: &Recipe) -> bool {
    recipe.edges_in_effect() == Edges::Endless
}

pub fn never(_: &Recipe) -> Option<Message> {
    None
}

pub fn size(recipe: &Recipe) -> Option<Message> {
    Some(because(recipe.base.is_some(), "a base has a size of its own")?.see("refine"))
}

pub fn edges(recipe: &Recipe) -> Option<Message> {
    let wraps = "fourier always wraps, since each of its waves fits the map a whole number of times";
    because(recipe.base.is_some(), "a base stops at its border").or(because(recipe.method == Method::Fourier, wraps))
}

pub fn corners(recipe: &Recipe) -> Option<Message> {
    Some(Message::new(match (recipe.method, recipe.edges) {
        _ if recipe.base.is_some() => "a base has corners of its own",
        (Method::Lewis, _) => "lewis also needs the corners of the maps around, so all come from the seed",
        (Method::Fourier, _) => "fourier does not start from corners",
        (_, Edges::Endless) => "an endless world takes all its corners from the seed",
        _ => return None,
    }))
}

pub fn surface(recipe: &Recipe) -> Option<Message> {
    because(recipe.base.is_some(), "a base is refined as a fractal")
        .or(because(!makes_features(recipe), "hills and waves need the method lewis or fourier"))
}

/// Roughness and amplitude.
pub fn fractal(recipe: &Recipe) -> Option<Message> {
    because(has_features(recipe), "hills and waves are shaped by their feature size and height")
}

pub fn features(recipe: &Recipe) -> Option<Message> {
    Some(because(!has_features(recipe), "only hills and waves have features")?.see("surface"))
}

pub fn direction(recipe: &Recipe) -> Option<Message> {
    Some(because(!has_waves(recipe), "only waves have a direction")?.see("surface"))
}

pub fn refine(recipe: &Recipe) -> Option<Message> {
    Some(base(recipe)?.see("size"))
}

pub fn base(recipe: &Recipe) -> Option<Message> {
    Some(because(recipe.base.is_none(), "there is no base")?.see("base"))
}

pub fn base_range(recipe: &Recipe) -> Option<Message> {
    let has_heights = recipe.base.as_ref().is_some_and(|base| base.facts.white.is_none());
    base(recipe).or_else(|| Some(because(has_heights, "this base stores heights, and not shades")?.see("base-scale")))
}

/// The sea, and most shaping.
pub fn land(recipe: &Recipe) -> Option<Message> {
    because(has_waves(recipe), "waves are all water")
}

pub fn island(recipe: &Recipe) -> Option<Message> {
    land(recipe).or(because(is_endless(recipe), "an endless world has no border to sink"))
}

/// And deposits and lakes, which are its work.
pub fn erosion(recipe: &Recipe) -> Option<Message> {
    const LARGEST_LEVEL: u8 = 12;
    let is_too_large = recipe.valleys == Valleys::Finest && recipe.layout().level > LARGEST_LEVEL;
    let reason = "the finest valleys need the whole base at once, which must be at most 4097 points a side";
    land(recipe).or_else(|| Some(because(is_too_large, reason)?.see("valleys")))
}
