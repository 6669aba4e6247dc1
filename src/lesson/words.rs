//! The lesson in words.

use super::{Arithmetic, Moment, Step, StepKind, moment::LEAVES_MEAN};
use crate::{
    grid::Region,
    recipe::{Edges, Method, Resolved},
};

/// Tutorials disagree on this, so the lesson always says it.
pub const NAMING: &str = "Here the diamond step fills the centres of squares, and the square step those of diamonds. Some tutorials swap the names.";

/// What a step does, in one sentence.
pub fn sentence(recipe: &Resolved, step: Step) -> &'static str {
    match (step.kind(), recipe.method) {
        (StepKind::Corner, _) if recipe.corners.is_some() => {
            "The land starts as four corners, at the heights that you gave."
        }
        (StepKind::Corner, _) if recipe.edges == Edges::Wrap => {
            "The land starts as four corners, which on a wrapped map share one random height."
        }
        (StepKind::Corner, _) => "The land starts as four corners, each at a random height.",
        (StepKind::Diamond, Method::Lewis) => {
            "The centre of each square becomes a weighted sum of its 16 nearest points, plus a random offset."
        }
        (StepKind::Square, Method::Lewis) => {
            "The centre of each diamond becomes a weighted sum of its 16 nearest points, plus a random offset."
        }
        (StepKind::Diamond, _) => {
            "The centre of each square becomes the mean of its four corners, plus a random offset."
        }
        (StepKind::Square, Method::Midpoint) => {
            "The middle of each side becomes the mean of that side's two ends only, plus a random offset."
        }
        (StepKind::Square, _) => {
            "The centre of each diamond becomes the mean of its four corners, plus a random offset."
        }
    }
}

/// What is special about a point near the border, if anything is.
pub fn border_note(recipe: &Resolved, arithmetic: &Arithmetic) -> Option<&'static str> {
    let map = Region::map(arithmetic.point.level);
    let beyond = arithmetic.parents.iter().any(|parent| !map.contains(parent.place[0], parent.place[1]));
    match (arithmetic.parents.len(), recipe.edges) {
        (3, _) => Some("On the border a diamond has only three corners."),
        (_, Edges::Wrap) if beyond => {
            Some("The map wraps, so parents beyond the border (hollow) come from the far side.")
        }
        _ => beyond.then_some("Hollow parents lie beyond the border, in the next map of the world."),
    }
}

/// The algorithm's lines, and whether each is being carried out at `moment`.
pub fn pseudocode(method: Method, moment: &Moment) -> Vec<(&'static str, bool)> {
    let is = |kind| moment.step.kind() == kind;
    if method == Method::Fourier {
        return fourier_pseudocode(is(StepKind::Corner));
    }
    let centre_mean = if method == Method::Lewis { "    p = weigh(16 nearest)" } else { "    p = mean(its corners)" };
    let sides = if method == Method::Midpoint { "  for each side:" } else { "  for each diamond:" };
    let side_mean = if method == Method::Midpoint { "    p = mean(its two ends)" } else { centre_mean };
    let to_mean = moment.phase < LEAVES_MEAN;
    let by_offset = moment.phase >= LEAVES_MEAN;
    vec![
        ("set the four corners", is(StepKind::Corner)),
        ("range = amplitude", false),
        ("repeat:", false),
        ("  for each square:", false),
        (centre_mean, is(StepKind::Diamond) && to_mean),
        ("    p += random(±range)", is(StepKind::Diamond) && by_offset),
        (sides, false),
        (side_mean, is(StepKind::Square) && to_mean),
        ("    p += random(±range)", is(StepKind::Square) && by_offset),
        ("  range *= 2^−h", is(StepKind::Square) && moment.ends_its_step() && moment.phase == 1.0),
    ]
}

fn fourier_pseudocode(is_flat: bool) -> Vec<(&'static str, bool)> {
    vec![
        ("start flat", is_flat),
        ("for each octave:", false),
        ("  for each of its waves:", false),
        ("    pick a random phase", false),
        ("    height = f^−(h + 1)", false),
        ("    add it to every point", !is_flat),
    ]
}
