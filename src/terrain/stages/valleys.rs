//! The layer that erosion builds: its grid, with finer detail on the slopes.

use crate::{
    grid::Region,
    terrain::{
        erosion::{Country, Field, MOST_RUGGEDNESS, Setting},
        methods::diamond_square::offset_range,
        offsets::Keys,
        plan::Plan,
        spare::with_spare,
        stack::{Layer, Stack},
        subdivision::{Root, Subdivision},
        water::Waters,
    },
};
use std::sync::Arc;

/// What the land has below the eroded level, and nothing else.
#[derive(Debug)]
pub enum Detail {
    Fractal(Subdivision),
    /// A base that is finer than the erosion: all of it, less its coarse shape.
    Measured {
        land: Stack,
        coarse: Subdivision,
    },
}

impl Detail {
    /// `amplitude` is that of the whole land's first iteration.
    pub fn fractal(plan: &Plan, amplitude: f64, level: u8) -> Self {
        let flat = Root::Seeded { level, offsets: Keys::new(0).offsets(level, 0.0, false) };
        Self::Fractal(plan.fractal(flat, offset_range(amplitude, plan.h, level + 1 - plan.lattice.level)))
    }

    pub fn measured(plan: &Plan, land: &Stack, level: u8) -> Self {
        Self::Measured { land: land.clone(), coarse: plan.smooth(plan.grid(land.map(level))) }
    }

    fn fill(&self, region: Region, offsets: &mut [f32]) {
        match self {
            Self::Fractal(fractal) => fractal.fill(region, offsets),
            Self::Measured { land, coarse } => with_spare(region, |shape| {
                land.fill(region, offsets);
                coarse.fill(region, shape);
                // It was worn already, so steep ground keeps all of it.
                for (offset, shape) in offsets.iter_mut().zip(shape) {
                    *offset = (*offset - *shape) / MOST_RUGGEDNESS;
                }
            }),
        }
    }
}

#[derive(Debug)]
pub struct ValleyLayer {
    /// The eroded grid.
    coarse: Subdivision,
    detail: Detail,
    /// How much of the detail each point gets.
    ruggedness: Subdivision,
    waters: Arc<Waters>,
}

impl ValleyLayer {
    /// `share` is how far it will be faded in.
    pub fn new(country: Country, setting: Setting, detail: Detail, share: f32) -> Self {
        Self {
            coarse: setting.plan.smooth(country.root(Field::Heights)),
            detail,
            ruggedness: setting.plan.bilinear(country.root(Field::Ruggedness)),
            waters: Arc::new(Waters::new(country, setting, share)),
        }
    }
}

impl Layer for ValleyLayer {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        self.coarse.fill(region, heights);
        if region.level <= self.coarse.root.level() {
            return;
        }
        with_spare(region, |offsets| {
            self.detail.fill(region, offsets);
            with_spare(region, |shares| {
                self.ruggedness.fill(region, shares);
                for (height, (offset, share)) in heights.iter_mut().zip(offsets.iter().zip(shares)) {
                    *height += offset * *share;
                }
            });
        });
    }

    fn covers(&self) -> bool {
        true
    }

    fn waters(&self) -> Option<&Arc<Waters>> {
        Some(&self.waters)
    }
}
