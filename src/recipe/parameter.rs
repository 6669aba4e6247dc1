//! One row of the table of parameters.

use super::{Corners, Recipe, Sea, Size};
use crate::{
    Message,
    grid::MAX_LEVEL,
    value::{Choice, Number, parse_range},
};

/// One value of a recipe, as the flags, the file and the panel all know it.
pub struct Parameter {
    /// Its key in the file. With dashes before it, its flag.
    pub name: &'static str,
    /// Stands for the value in the command's help.
    pub form: &'static str,
    /// One or two sentences, with no last full stop.
    pub help: &'static str,
    /// Where a recipe keeps it.
    pub slot: fn(&mut Recipe) -> Slot<'_>,
    /// Why it has no effect on a recipe, if it has none.
    pub why_unused: fn(&Recipe) -> Option<Message>,
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A parameter's place in a recipe, by the kind of value that it holds.
pub enum Slot<'a> {
    /// A number within limits.
    Number(&'a mut f64, Number),
    /// One of a few options.
    Choice(&'a mut dyn Choice),
    /// Any 64 bits.
    Seed(&'a mut u64),
    /// 2^n + 1.
    Size(&'a mut Size),
    /// Four heights, or none.
    Corners(&'a mut Option<Corners>),
    /// A share or a height.
    Sea(&'a mut Sea),
    /// The metres of black and white, or none if the samples are heights.
    BaseRange(&'a mut Option<[f64; 2]>),
    /// A number of iterations.
    Refine(&'a mut u8),
    /// The recipe has no base that such a value could belong to.
    Absent,
}

impl Slot<'_> {
    fn text(self) -> Option<String> {
        match self {
            Self::Number(number, _) => Some(number.to_string()),
            Self::Choice(choice) => Some(choice.name().to_owned()),
            Self::Seed(seed) => Some(seed.to_string()),
            Self::Size(size) => Some(size.to_string()),
            Self::Corners(corners) => corners.map(|corners| corners.to_string()),
            Self::Sea(sea) => Some(sea.to_string()),
            Self::BaseRange(range) => range.map(|[black, white]| format!("{black},{white}")),
            Self::Refine(times) => Some(times.to_string()),
            Self::Absent => None,
        }
    }

    /// Reads `text` into the slot.
    pub(super) fn fill(self, text: &str) -> Result<(), String> {
        match self {
            Self::Number(number, kind) => *number = kind.parse(text)?,
            Self::Choice(choice) => choice.choose(text)?,
            Self::Seed(seed) => {
                let complaint = |_| format!("{text:?} is not a seed; use a whole number from 0 to {}", u64::MAX);
                *seed = text.trim().parse().map_err(complaint)?;
            }
            Self::Size(size) => *size = text.parse()?,
            Self::Corners(corners) => *corners = Some(text.parse()?),
            Self::Sea(sea) => *sea = text.parse()?,
            Self::BaseRange(range) => *range = Some(parse_range(text)?),
            Self::Absent => {}
            Self::Refine(times) => {
                let typed = text.trim().parse().ok().filter(|&times| times <= MAX_LEVEL);
                *times = typed.ok_or(format!("use a whole number from 0 to {MAX_LEVEL}"))?;
            }
        }
        Ok(())
    }
}

impl Parameter {
    /// Whether it has an effect on `recipe`.
    pub fn applies_to(&self, recipe: &Recipe) -> bool {
        (self.why_unused)(recipe).is_none()
    }

    /// The value as it would be typed, or nothing if it is unset.
    pub fn text(&self, recipe: &Recipe) -> Option<String> {
        (self.slot)(&mut recipe.clone()).text()
    }

    /// Reads the value from `text`. Defaults that follow from it move with it.
    pub fn set(&self, recipe: &mut Recipe, text: &str) -> Result<(), String> {
        let before = recipe.clone();
        (self.slot)(recipe).fill(text)?;
        recipe.follow(&before);
        Ok(())
    }

    /// Gives `recipe` the value that `source` has, if that is within its limits.
    pub fn copy(&self, source: &Recipe, recipe: &mut Recipe) {
        match (self.text(source), (self.slot)(recipe)) {
            (Some(text), _) => _ = self.set(recipe, &text),
            (None, Slot::Corners(corners)) => *corners = None,
            (None, Slot::BaseRange(range)) => *range = None,
            (None, _) => {}
        }
    }
}
