//! The Draw tab's tool, and its settings.

use orogen::{
    recipe::{Stroke, Tool},
    terrain::Terrain,
};
use strum::VariantArray;

/// A ridge rises this many of its radii above the usual ground, which makes slopes of about 35°.
const RIDGE_STEEPNESS: f64 = 0.6;
const RAISE_STEEPNESS: f64 = 0.15;
const ROAD_RADIUS: f64 = 0.005;

pub struct Brush {
    pub touch: Touch,
    /// With none, the pointer picks strokes.
    pub tool: Option<Tool>,
    /// Whether a level stroke follows the ground.
    pub makes_road: bool,
    /// The stroke that is being edited, by its place in the recipe.
    pub picked: Option<usize>,
    /// Each tool keeps its own.
    tips: [Tip; Tool::VARIANTS.len()],
    road: Tip,
}

/// Where the brush is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// The Draw tab is closed.
    Away,
    Lifted,
    /// A stroke is being drawn or moved.
    Down,
}

#[derive(Clone, Copy)]
pub struct Tip {
    /// As a share of the map's width.
    pub radius: f64,
    /// In metres. Until it is set, it suits the land and the radius.
    pub height: Option<f64>,
}

impl Default for Brush {
    fn default() -> Self {
        let tips = std::array::from_fn(|index| Tip { radius: usual_radius(Tool::VARIANTS[index]), height: None });
        let road = Tip { radius: ROAD_RADIUS, height: None };
        Self { touch: Touch::Away, tool: Some(Tool::Ridge), makes_road: false, picked: None, tips, road }
    }
}

fn usual_radius(tool: Tool) -> f64 {
    match tool {
        Tool::Ridge => 0.15,
        Tool::Raise | Tool::Sea => 0.1,
        Tool::River => 0.04,
        Tool::Level | Tool::Smooth => 0.06,
    }
}

impl Brush {
    pub fn is_out(&self) -> bool {
        self.touch != Touch::Away
    }

    pub fn take_tool(&mut self, tool: Option<Tool>) {
        self.tool = tool;
        self.picked = None;
    }

    fn is_road(&self, tool: Tool) -> bool {
        tool == Tool::Level && self.makes_road
    }

    pub fn tip(&self, tool: Tool) -> Tip {
        if self.is_road(tool) { self.road } else { self.tips[tool as usize] }
    }

    pub fn tip_mut(&mut self, tool: Tool) -> &mut Tip {
        if self.is_road(tool) { &mut self.road } else { &mut self.tips[tool as usize] }
    }

    pub fn usual_radius(&self, tool: Tool) -> f64 {
        if self.is_road(tool) { ROAD_RADIUS } else { usual_radius(tool) }
    }

    /// A stroke of `tool` that has no path yet.
    pub fn stroke(&self, tool: Tool, terrain: &Terrain) -> Stroke {
        let Tip { radius, height } = self.tip(tool);
        let metres = radius * terrain.recipe().extent;
        let usual = match tool {
            Tool::Ridge => {
                f64::from(terrain.survey().quantile(0.5).max(terrain.sea_level())) + RIDGE_STEEPNESS * metres
            }
            Tool::Raise => RAISE_STEEPNESS * metres,
            _ => 0.0,
        };
        Stroke { tool, path: Vec::new(), radius, height: height.unwrap_or_else(|| rounded(usual, metres / 10.0)) }
    }
}

/// To the largest power of ten that is no more than `step`, so that the file is easy to read.
pub fn rounded(number: f64, step: f64) -> f64 {
    let decimals = -step.log10().floor() as i32;
    let scale = 10f64.powi(decimals.abs());
    // Adding 0 turns −0 into 0.
    0.0 + if decimals > 0 { (number * scale).round() / scale } else { (number / scale).round() * scale }
}

#[cfg(test)]
mod tests {
    use super::rounded;

    #[test]
    fn rounding_leaves_short_numbers() {
        assert_eq!(
            [rounded(0.123_456, 0.004), rounded(1234.5, 60.0), rounded(-0.01, 1.0)].map(|v| v.to_string()),
            ["0.123", "1230", "0"]
        );
    }
}
