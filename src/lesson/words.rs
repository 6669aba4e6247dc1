//! The lesson in words.

use super::{Arithmetic, Moment, Step, StepKind};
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
    let (to_mean, by_offset) = (moment.phase < 0.5, moment.phase >= 0.5);
    let (mean, sum) = ("    p = mean(its corners)", "    p = weigh(16 nearest)");
    let (centre_mean, sides, side_mean) = match method {
        Method::DiamondSquare => (mean, "  for each diamond:", mean),
        Method::Midpoint => (mean, "  for each side:", "    p = mean(its two ends)"),
        Method::Lewis => (sum, "  for each diamond:", sum),
        Method::Fourier => {
            let lines = [
                "start flat",
                "for each octave:",
                "  for each of its waves:",
                "    pick a random phase",
                "    height = f^−(h + 1)",
                "    add it to every point",
            ];
            return lines
                .into_iter()
                .zip([is(StepKind::Corner), false, false, false, false, !is(StepKind::Corner)])
                .collect();
        }
    };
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
