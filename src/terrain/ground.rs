//! What meshes, pictures and files are made from.

use super::Terrain;
use crate::{
    Progress, Result,
    grid::{HeightRange, Heightmap, Region},
    mesh::Irregular,
};
use rayon::prelude::*;

/// Anything that can be meshed, drawn and exported: a terrain, or a lesson's part-built one.
pub trait Ground: Send + Sync {
    fn terrain(&self) -> &Terrain;

    /// The whole map, at the finest level that it has.
    fn map(&self) -> Region;

    fn fill(&self, region: Region, heightmap: &mut Heightmap);

    /// The map's mesh, if it has only some of the points.
    fn irregular(&self) -> Option<Irregular> {
        None
    }

    /// `region` and `margin` more points around it, which slopes need. Where the land stops at the
    /// border, the margin continues the last slope.
    fn fill_with_margin(&self, region: Region, margin: i64, heightmap: &mut Heightmap) {
        let (layout, grown) = (self.terrain().layout(), region.grown(margin));
        self.fill(grown, heightmap);
        if layout.bounded {
            heightmap.extend_slopes_beyond(grown.within(layout.map(region.level)));
        }
    }

    /// The lowest and highest point of `region`, found a strip at a time.
    fn range(&self, region: Region, progress: &Progress) -> Result<HeightRange> {
        const ROWS: usize = 64;
        let strips = (0..region.rows).into_par_iter().step_by(ROWS).map_init(Heightmap::default, |strip, row| {
            self.fill(region.band(row..row + ROWS), strip);
            progress.advance(strip.heights().len()).map(|()| strip.range())
        });
        strips.try_reduce(|| HeightRange::EMPTY, |a, b| Ok(a.union(b)))
    }
}

impl Ground for Terrain {
    fn terrain(&self) -> &Terrain {
        self
    }

    fn map(&self) -> Region {
        self.map()
    }

    fn fill(&self, region: Region, heightmap: &mut Heightmap) {
        self.fill(region, heightmap);
    }
}
