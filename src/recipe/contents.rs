//! What a recipe holds.

use super::{Base, Corners, Edges, Landform, Method, Sea, Size, Strokes, Surface, Valleys};
use crate::{
    colour::PaletteName,
    earth::Georeference,
    grid::{Layout, Region},
};
use glam::DVec2;

/// Cheap to clone and compare. A value that does not apply is kept, to no effect: see
/// [`resolve`](Self::resolve). Limits and help are in [`parameters`](super::parameters).
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    // The map.
    /// Points a side, unless there is a base.
    pub size: Size,
    /// The map's width in metres.
    pub extent: f64,
    /// What lies beyond the border.
    pub edges: Edges,

    // Growing the land.
    /// How new points follow from old ones.
    pub method: Method,
    /// Picks the random offsets.
    pub seed: u64,
    /// 1 − h, from 0 to 1.
    pub roughness: f64,
    /// The first iteration's largest offset, in metres.
    pub amplitude: f64,
    /// The heights to start from, if not the seed's.
    pub corners: Option<Corners>,
    /// A heightmap to start from.
    pub base: Option<Base>,
    /// How many times the base is subdivided.
    pub refine: u8,

    // Hills and waves.
    /// Those, or a fractal.
    pub surface: Surface,
    /// The width of a hill or the length of a wave, in metres.
    pub feature_size: f64,
    /// Their standard deviation, in metres.
    pub feature_height: f64,
    /// Where waves travel, in degrees clockwise from north.
    pub direction: f64,

    // Shaping. Each number is from 0 (off) to 1.
    /// A plateau, a volcano or dunes.
    pub landform: Landform,
    /// How far the border sinks.
    pub island: f64,
    /// How much the summits are sharpened.
    pub peaks: f64,
    /// How deep rivers cut.
    pub erosion: f64,
    /// How deep the channels are that each finer level cuts.
    pub gullies: f64,
    /// How thick the sediment lies in the valleys.
    pub deposits: f64,
    /// How large a basin keeps its water.
    pub lakes: f64,
    /// How much hard and soft beds of rock differ.
    pub strata: f64,

    /// What is drawn on the land, after island and peaks and before erosion.
    pub strokes: Strokes,

    // How erosion works.
    /// How large its valleys are.
    pub valleys: Valleys,
    /// The steepest slope that loose rock holds, in degrees. At 0 it follows the land's own slopes.
    pub scree: f64,

    // Colours, which change no height.
    /// Where the water stands.
    pub sea: Sea,
    /// Colours by altitude.
    pub palette: PaletteName,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::from_level(9),
            extent: 8000.0,
            edges: Edges::Bounded,
            method: Method::DiamondSquare,
            seed: 526,
            roughness: 0.1,
            amplitude: 1200.0,
            corners: None,
            base: None,
            refine: 0,
            surface: Surface::Fractal,
            feature_size: 800.0,
            feature_height: 100.0,
            direction: 60.0,
            landform: Landform::None,
            island: 0.0,
            peaks: 0.0,
            erosion: 0.0,
            gullies: 0.0,
            deposits: 0.0,
            lakes: 0.0,
            strata: 0.0,
            strokes: Strokes::default(),
            valleys: Valleys::Narrow,
            scree: 0.0,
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

    /// A base stops at its border, and Fourier synthesis wraps, whatever edges are asked for.
    pub(super) fn edges_in_effect(&self) -> Edges {
        match self.method {
            _ if self.base.is_some() => Edges::Bounded,
            Method::Fourier => Edges::Wrap,
            _ => self.edges,
        }
    }

    /// How the points lie on the ground.
    pub fn layout(&self) -> Layout {
        let bounded = self.edges_in_effect() == Edges::Bounded;
        match &self.base {
            Some(base) => base.layout(self.extent),
            None => Layout { level: 0, cells: [1, 1], metres: DVec2::splat(self.extent), bounded },
        }
    }

    /// The land's place on Earth, if its base has one and keeps its size.
    pub fn georeference(&self) -> Option<&Georeference> {
        self.base.as_ref()?.georeference(self.extent)
    }

    /// All of the points that the recipe asks for.
    pub fn map(&self) -> Region {
        let layout = self.layout();
        layout.map(if self.base.is_some() { layout.level + self.refine } else { self.size.level() })
    }
}
