//! The recipe: everything that decides a terrain.

mod defaults;
pub mod file;
mod flags;
mod history;
pub mod parameters;
mod presets;
mod values;

pub use history::History;
pub use parameters::{Field, Number, PARAMETERS, Parameter};
pub use presets::Preset;
pub use values::{Choice, Corners, Edges, Limits, Method, Sea, Size, Surface, parse_list, parse_range};

use crate::{
    Error, Result,
    colour::PaletteName,
    error::refuse,
    formats::{self, Format},
    grid::{Layout, Region},
    terrain::{Base, erosion},
};
use glam::DVec2;
use std::path::Path;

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
    pub island: f64,
    pub peaks: f64,
    pub erosion: f64,
    pub base: Option<Base>,
    pub refine: u8,
    pub sea: Sea,
    pub palette: PaletteName,
}

impl Recipe {
    /// Reads a recipe file, or starts from a heightmap.
    pub fn open(path: &Path) -> Result<Self> {
        match Format::of(path) {
            Ok(Format::Toml) => file::load(path),
            _ if formats::is_heightmap(path) => {
                Ok(Self::default().with_base(Some(Base::load(path).map_err(Error::Read)?)))
            }
            _ => refuse!(
                "{} is neither a recipe (.toml) nor a heightmap (.{})",
                path.display(),
                formats::READABLE.join(", .")
            ),
        }
    }

    /// The Hurst exponent.
    pub fn h(&self) -> f64 {
        1.0 - self.roughness
    }

    /// The same recipe, with each value that does not apply replaced by the one that does.
    pub fn in_effect(&self) -> Self {
        let applies = |parameter: &Parameter| (parameter.obstacle)(self).is_none();
        let suits_edges = |corners: &Corners| self.edges != Edges::Wrap || corners.are_equal();
        Self {
            method: if self.base.is_some() && self.method == Method::Fourier { Method::Lewis } else { self.method },
            edges: match self.method {
                _ if self.base.is_some() => Edges::Bounded,
                Method::Fourier => Edges::Wrap,
                _ => self.edges,
            },
            surface: if applies(&parameters::SURFACE) { self.surface } else { Surface::Fractal },
            island: if applies(&parameters::ISLAND) { self.island } else { 0.0 },
            peaks: if applies(&parameters::PEAKS) { self.peaks } else { 0.0 },
            erosion: if applies(&parameters::EROSION) { self.erosion } else { 0.0 },
            corners: self.corners.filter(suits_edges).filter(|_| applies(&parameters::CORNERS)),
            ..self.clone()
        }
    }

    /// Whether the surface is itself water.
    pub fn is_ocean(&self) -> bool {
        self.in_effect().surface == Surface::Waves
    }

    /// The grid that water runs over: the first with 513 points a side, or a larger base's own.
    pub fn drainage_map(&self) -> Region {
        let layout = self.layout();
        let is_fine = |map: &Region| map.columns.max(map.rows) > 1 << erosion::LEVEL;
        (layout.level..).map(|level| layout.map(level)).find(is_fine).unwrap_or_default()
    }

    /// That grid, if it is to be eroded.
    pub fn erosion_map(&self) -> Option<Region> {
        (self.in_effect().erosion > 0.0).then(|| self.drainage_map())
    }

    pub fn layout(&self) -> Layout {
        if let Some(base) = &self.base {
            return base.layout(self.extent);
        }
        Layout {
            level: 0,
            cells: [1, 1],
            metres: DVec2::splat(self.extent),
            bounded: self.in_effect().edges == Edges::Bounded,
        }
    }

    /// All of the points that the recipe asks for.
    pub fn map(&self) -> Region {
        let layout = self.layout();
        layout.map(if self.base.is_some() { layout.level + self.refine } else { self.size.level() })
    }

    /// A stand-in that is ready at once, if this recipe's terrain would take a noticeable time.
    pub fn sketch(&self) -> Option<Self> {
        let most = Size::from_level(9);
        let size = if self.in_effect().method == Method::Fourier { self.size.min(most) } else { self.size };
        (size != self.size || self.erosion_map().is_some()).then(|| Self { size, erosion: 0.0, ..self.clone() })
    }

    /// Whether the two differ in nothing but water and colours.
    pub fn has_same_heights(&self, other: &Self) -> bool {
        *self == Self { sea: self.sea, palette: self.palette, ..other.clone() }
    }

    /// Whether one erosion serves both. It is the same at every size, and at every extent of a fractal.
    pub fn erodes_like(&self, other: &Self) -> bool {
        let Self { size, refine, .. } = *self;
        // The features scale with the extent even while a fractal leaves them unused.
        let Self { extent, feature_size, feature_height, .. } =
            *if self.in_effect().surface == Surface::Fractal { self } else { other };
        self.erosion_map().is_some()
            && self.has_same_heights(&Self { size, refine, extent, feature_size, feature_height, ..other.clone() })
    }
}
