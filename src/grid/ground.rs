//! What meshes, pictures and files are made from.

use super::{HeightRange, Heightmap, Layout, Region};
use crate::{Progress, Result};
use rayon::prelude::*;

/// Anything that can be meshed, drawn and exported: a terrain, or a lesson's part-built one.
pub trait Ground: Send + Sync {
    /// How its points lie on the ground.
    fn layout(&self) -> &Layout;

    /// The whole map, at the finest level that it has.
    fn map(&self) -> Region;

    /// Replaces `heightmap` by the heights of `region`.
    fn fill(&self, region: Region, heightmap: &mut Heightmap);

    /// `region` and `margin` more points around it, which slopes need. Where the land stops at the
    /// border, the margin continues the last slope.
    fn fill_with_margin(&self, region: Region, margin: i64, heightmap: &mut Heightmap) {
        let grown = region.grown(margin);
        self.fill(grown, heightmap);
        if self.layout().bounded {
            heightmap.extend_slopes_beyond(grown.within(self.layout().map(region.level)));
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
