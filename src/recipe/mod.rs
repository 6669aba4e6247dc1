//! The recipe: everything that decides a terrain.

pub mod parameters;
mod values;

pub use parameters::{Field, Number, PARAMETERS, Parameter};
pub use values::{Choice, Corners, Edges, Limits, MAX_LEVEL, Method, Sea, Size, parse_list};

use crate::{Error, Result, colour::PaletteName, error::refuse};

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
    pub sea: Sea,
    pub palette: PaletteName,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::DiamondSquare,
            seed: 2,
            size: Size::from_level(9),
            roughness: 0.1,
            amplitude: 1200.0,
            extent: 8000.0,
            edges: Edges::Bounded,
            corners: None,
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

    /// The given corners, if this recipe can use them.
    pub fn corners_in_effect(&self) -> Option<Corners> {
        let usable = |corners: &Corners| self.edges != Edges::Wrap || corners.are_equal();
        self.corners.filter(usable).filter(|_| (parameters::CORNERS.obstacle)(self).is_none())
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
        for (parameter, _) in flags {
            if let Some(reason) = (parameter.obstacle)(&self) {
                refuse!("--{} does not apply: {reason}", parameter.name);
            }
            if std::ptr::eq(*parameter, &parameters::CORNERS) && self.corners_in_effect().is_none() {
                refuse!("--corners: with wrap edges the four corners are one point; give four equal heights");
            }
        }
        Ok(self)
    }

    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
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
