//! The whole course of an erosion, step by step.

use super::{site::Site, watershed::Watershed};
use crate::{Progress, Result};

/// The last passes have no uplift, which lets the rivers settle.
const SETTLING_PASSES: u8 = 2;
/// The valleys are bent this many passes before the end, which leaves time to sharpen them again.
const PASSES_AFTER_BENDING: u8 = 3;

/// What an erosion does. Each share is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wear {
    /// Strength changes how much each pass does, and not their number, so the time is always the same.
    pub passes: u8,
    pub strength: f32,
    /// The steepest slope that holds, in metres a cell, if it is not to follow the land's own slopes.
    pub talus: Option<f32>,
    pub deposits: f32,
    pub lakes: f32,
    /// How far the valleys are bent.
    pub winding: f32,
    /// How far rivers cut down where they leave the map.
    pub opening: f32,
    /// Whether the water is at last brought to rest in lakes and river beds.
    pub settles: bool,
}

impl Wear {
    /// Runs all the passes, and gives the share of sediment at each point. It fails only if cancelled.
    pub fn erode(&self, site: &mut Site, progress: &Progress) -> Result<Vec<f32>> {
        progress.begin(self.passes.into());
        let original = site.heights.clone();
        let scoops = (self.lakes > 0.0).then(|| site.choose_basins(self.lakes));
        for pass in 0..self.passes {
            let passes_left = self.passes - pass;
            if pass % 2 == 1 && passes_left > SETTLING_PASSES {
                site.lift(&original);
            }
            if passes_left == PASSES_AFTER_BENDING && self.winding > 0.0 {
                site.bend(self.winding);
            }
            site.slide(self.strength, self.talus);
            site.cut(pass, self.strength);
            if self.opening > 0.0 {
                site.open_border(self.opening * self.strength);
            }
            site.hold(&original);
            progress.advance(1)?;
        }
        let sediment = site.deposit(self.deposits);
        if let Some(depths) = scoops {
            site.scoop(&depths);
        }
        site.hold(&original);
        Ok(sediment)
    }

    /// Finds the lakes and the rivers of an eroded `site`.
    pub fn finish(&self, mut site: Site, sediment: &[f32]) -> Watershed {
        if self.settles || self.passes == 0 {
            site.drainage.sinks.clear();
            site.route(0);
        }
        if self.lakes > 0.0 {
            site.notch_outlets();
            site.route(0);
        }
        let lakes = site.settle(self.settles, self.lakes > 0.0);
        Watershed::new(&site, &lakes, sediment, self.settles)
    }
}
