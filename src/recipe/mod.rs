//! The recipe: everything that decides a terrain.

pub mod parameters;
mod values;

pub use parameters::{Field, Number, PARAMETERS, Parameter};
pub use values::{Choice, Corners, Edges, Limits, MAX_LEVEL, Method, Sea, Size, Surface, parse_list};

use crate::{
    Error, Result,
    colour::PaletteName,
    error::refuse,
    terrain::{Layout, Region},
};
use glam::DVec2;

/// Each field is described in [`parameters`]. A value that does not apply is kept, to no effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub method: Method,
    pub seed: u64,
    pub size: Size,
    pub roughness: f64,
    /// Metres.
    pub amplitude: f64,
    /// Metres.
    pub extent: f64,
    pub edges: Edges,
    pub corners: Option<Corners>,
    pub surface: Surface,
    /// Metres.
    pub feature_size: f64,
    /// Metres.
    pub feature_height: f64,
    /// Degrees clockwise from north.
    pub direction: f64,
    pub sea: Sea,
    pub palette: PaletteName,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::DiamondSquare,
            seed: 526,
            size: Size::from_level(9),
            roughness: 0.1,
            amplitude: 1200.0,
            extent: 8000.0,
            edges: Edges::Bounded,
            corners: None,
            surface: Surface::Fractal,
            feature_size: 800.0,
            feature_height: 100.0,
            direction: 60.0,
            sea: Sea::Percent(30.0),
            palette: PaletteName::Temperate,
        }
    }
}

impl Recipe {
    /// The Hurst exponent.
    pub fn h(&self) -> f64 {
        1.0 - self.roughness
    }

    /// The same recipe, with each value that does not apply replaced by the one that does.
    pub fn in_effect(&self) -> Self {
        let applies = |parameter: &Parameter| (parameter.obstacle)(self).is_none();
        let suits_edges = |corners: &Corners| self.edges != Edges::Wrap || corners.are_equal();
        Self {
            edges: if applies(&parameters::EDGES) { self.edges } else { Edges::Wrap },
            surface: if applies(&parameters::SURFACE) { self.surface } else { Surface::Fractal },
            corners: self.corners.filter(suits_edges).filter(|_| applies(&parameters::CORNERS)),
            ..self.clone()
        }
    }

    /// Whether the surface is itself water.
    pub fn is_ocean(&self) -> bool {
        self.in_effect().surface == Surface::Waves
    }

    /// Keeps other values in proportion, once one has been changed from `before`'s.
    fn adapt(&mut self, before: &Self) {
        // Waves as steep as hills would break.
        let gentleness = |recipe: &Self| if recipe.surface == Surface::Waves { 0.25 } else { 1.0 };
        self.feature_height = (self.feature_height * (gentleness(self) / gentleness(before))).min(1e5);
        if self.extent != before.extent {
            self.feature_size = (self.feature_size / before.extent).clamp(1.0 / 128.0, 0.5) * self.extent;
            self.feature_height = (self.feature_height / before.extent * self.extent).min(1e5);
        }
    }

    pub fn layout(&self) -> Layout {
        Layout {
            level: 0,
            cells: [1, 1],
            metres: DVec2::splat(self.extent),
            bounded: self.in_effect().edges == Edges::Bounded,
        }
    }

    /// All of the points that the recipe asks for.
    pub fn map(&self) -> Region {
        self.layout().map(self.size.level())
    }

    /// A stand-in that is ready at once, if this recipe's terrain would take a noticeable time.
    pub fn sketch(&self) -> Option<Self> {
        let most = Size::from_level(9);
        (self.method == Method::Fourier && self.size > most).then(|| Self { size: most, ..self.clone() })
    }

    /// Whether the two differ in nothing but water and colours.
    pub fn has_same_heights(&self, other: &Self) -> bool {
        *self == Self { sea: self.sea, palette: self.palette, ..other.clone() }
    }

    /// Applies flags, and refuses one that would have no effect: whoever typed it expects some.
    pub fn with_flags(mut self, flags: &[(&Parameter, &str)]) -> Result<Self> {
        for (parameter, text) in flags {
            parameter.set(&mut self, text).map_err(|cause| bad_flag(parameter, &cause))?;
        }
        let in_effect = self.in_effect();
        for (parameter, _) in flags {
            let is_overruled = parameter.text(&self) != parameter.text(&in_effect);
            // Naming the option that is in effect anyway, as in `--edges wrap` for Fourier, is no mistake.
            let is_choice = matches!((parameter.field)(&mut self), Field::Choice(_));
            match (parameter.obstacle)(&self) {
                Some(reason) if is_overruled || !is_choice => refuse!("--{} does not apply: {reason}", parameter.name),
                None if is_overruled => {
                    refuse!("--corners: with wrap edges the four corners are one point; give four equal heights")
                }
                _ => {}
            }
        }
        self.check()?;
        Ok(self)
    }

    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
        let most = Size::LARGEST_IN_WINDOW;
        if self.method == Method::Fourier && self.size > most {
            refuse!("--size: fourier holds the whole grid, so it takes at most {most}; use that, or --method lewis");
        }
        let mut copy = self.clone();
        for parameter in PARAMETERS {
            if let Some(text) = parameter.text(self) {
                parameter.set(&mut copy, &text).map_err(|cause| bad_flag(parameter, &cause))?;
            }
        }
        Ok(())
    }
}

fn bad_flag(parameter: &Parameter, cause: &str) -> Error {
    Error::Usage(format!("--{}: {cause}", parameter.name))
}
