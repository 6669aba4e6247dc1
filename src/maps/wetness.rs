//! Maps of water and of what it carries.

use super::MapKind;
use crate::{
    grid::{Ground, Heightmap, Layout, Region},
    smoothstep,
    terrain::{Terrain, Waters},
};
use std::sync::Arc;

/// In cells. A river's edge fades from this far outside its bank to as far inside.
const BANK_FADE: f32 = 0.4;
/// The flow map is white from this many cells of the eroded grid.
const WHITE_AREA: f32 = 20_000.0;

/// It stands in for the ground, with a share from 0 to 1 in place of each height. So it can be cut and resampled alike.
pub struct Wetness {
    shown: Shown,
    terrain: Terrain,
}

enum Shown {
    Rivers(Arc<Waters>),
    Flow(Arc<Waters>),
    Sediment,
    Water { sea_level: Option<f32> },
}

impl Wetness {
    /// Nothing, for a kind that shows the ground.
    pub fn new(kind: MapKind, terrain: &Terrain) -> Option<Self> {
        let shown = match kind {
            MapKind::Rivers => Shown::Rivers(terrain.trace_waters()),
            MapKind::Flow => Shown::Flow(terrain.trace_waters()),
            MapKind::Sediment => Shown::Sediment,
            MapKind::Water if terrain.recipe().is_ocean() => Shown::Water { sea_level: Some(f32::INFINITY) },
            MapKind::Water => {
                let altitudes = terrain.ramp().altitudes;
                Shown::Water { sea_level: altitudes.has_sea.then_some(altitudes.sea_level) }
            }
            _ => return None,
        };
        Some(Self { shown, terrain: terrain.clone() })
    }

    fn water(&self, region: Region, sea_level: Option<f32>) -> Heightmap {
        let mut shares = self.rivers(self.terrain.waters().map(Arc::as_ref), region);
        let mut ground = self.terrain.heights(region);
        let sea_level = sea_level.unwrap_or(f32::NEG_INFINITY);
        let depths = self.terrain.flood(&mut ground).unwrap_or_else(|| Heightmap::flat(region, 0.0));
        for (share, (&height, &depth)) in
            shares.heights_mut().iter_mut().zip(ground.heights().iter().zip(depths.heights()))
        {
            if height < sea_level || depth > 0.0 {
                *share = 1.0;
            }
        }
        shares
    }

    /// By the logarithm of the area, since a river drains thousands of times as much as a gully.
    fn flow(&self, waters: &Waters, region: Region) -> Heightmap {
        let mut shares = waters.areas(region, &self.terrain);
        let white = WHITE_AREA.ln_1p();
        for share in shares.heights_mut() {
            *share = (share.ln_1p() / white).min(1.0);
        }
        shares
    }

    fn rivers(&self, waters: Option<&Waters>, region: Region) -> Heightmap {
        let mut shares = self.terrain.rivers(waters, region, BANK_FADE);
        for share in shares.heights_mut() {
            *share = smoothstep(-BANK_FADE, BANK_FADE, *share);
        }
        shares
    }
}

impl Ground for Wetness {
    fn layout(&self) -> &Layout {
        self.terrain.layout()
    }

    fn map(&self) -> Region {
        self.terrain.map()
    }

    fn fill(&self, region: Region, shares: &mut Heightmap) {
        *shares = match &self.shown {
            Shown::Rivers(waters) => self.rivers(Some(waters), region),
            Shown::Flow(waters) => self.flow(waters, region),
            Shown::Sediment => {
                self.terrain.waters().map_or(Heightmap::flat(region, 0.0), |waters| waters.sediment(region))
            }
            Shown::Water { sea_level } => self.water(region, *sea_level),
        };
    }
}
