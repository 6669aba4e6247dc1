//! Eroding a world without end.
//!
//! A river depends on all the land upstream, but it reaches the sea within a map or two. So the world is eroded in
//! windows that overlap by about that much, and they are blended where they meet. Blending leaves pits, so a second
//! set of windows, which lies across the seams of the first, then finds the lakes and the rivers.

use super::{
    site::{Setting, Site},
    watershed::Watershed,
    wear::Wear,
};
use crate::{
    Progress,
    grid::{Heightmap, Region},
    smoothstep,
    terrain::memo::Memo,
};
use std::{fmt, sync::Arc};

/// The cells along each side of a window's core, which is the part that is used.
const CORE: i64 = 256;
/// The cells around the core that are eroded with it.
const ERODED_MARGIN: i64 = 52;
/// Two eroded windows are blended for this many cells on each side of their seam.
const BLEND: i64 = 24;
/// The cells around the core whose water is followed with it. Any more would touch nine eroded windows, not four.
const ROUTED_MARGIN: i64 = CORE / 2 - BLEND - 1;
/// The first point of routed window 0, along both axes. This puts the home map well inside it.
const ROUTED_START: i64 = -96;
const ERODED_START: i64 = ROUTED_START + CORE / 2;
/// How many of each kind are kept: enough for a view to the horizon.
const KEPT: usize = 25;

/// Gives any region, uneroded.
pub type Land = Box<dyn Fn(Region) -> Site + Send + Sync>;

pub struct Windows {
    land: Land,
    level: u8,
    setting: Setting,
    wear: Wear,
    eroded: Memo<[i64; 2], Eroded>,
    routed: Memo<[i64; 2], Watershed>,
}

struct Eroded {
    heights: Heightmap,
    sediment: Heightmap,
}

impl Windows {
    pub fn new(land: Land, level: u8, setting: Setting, wear: Wear) -> Self {
        Self { land, level, setting, wear, eroded: Memo::new(KEPT), routed: Memo::new(KEPT) }
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    /// The core and the watershed of each window that `region` touches, in reading order.
    pub fn over(&self, region: Region) -> Vec<(Region, Arc<Watershed>)> {
        let keys = keys_over(region, ROUTED_START);
        let watersheds = self.routed.get(&keys, |key| self.route(key));
        keys.into_iter().map(|key| self.core(key, ROUTED_START)).zip(watersheds).collect()
    }

    fn core(&self, key: [i64; 2], start: i64) -> Region {
        let first = key.map(|count| start + count * CORE);
        Region::spanning(self.level, first, first.map(|v| v + CORE - 1))
    }

    fn erode(&self, key: [i64; 2]) -> Eroded {
        let mut site = (self.land)(self.core(key, ERODED_START).grown(ERODED_MARGIN));
        let sediment = self.wear.erode(&mut site, &Progress::default()).expect("nobody can cancel it");
        Eroded { heights: site.grid.unpad(&site.heights), sediment: site.grid.unpad(&sediment) }
    }

    fn route(&self, key: [i64; 2]) -> Watershed {
        let region = self.core(key, ROUTED_START).grown(ROUTED_MARGIN);
        let keys = keys_over(region.grown(BLEND), ERODED_START);
        let mut heights = Heightmap::flat(region, 0.0);
        let mut sediment = Heightmap::flat(region, 0.0);
        for (&key, eroded) in keys.iter().zip(self.eroded.get(&keys, |key| self.erode(key))) {
            let core = self.core(key, ERODED_START);
            for [x, y] in core.grown(BLEND).within(region).places() {
                let weight = weight(x - core.x) * weight(y - core.y);
                heights.set(x, y, heights.at(x, y) + weight * eroded.heights.at(x, y));
                sediment.set(x, y, sediment.at(x, y) + weight * eroded.sediment.at(x, y));
            }
        }
        let site = Site::new(self.setting, &heights);
        let sediment = site.grid.pad(&sediment);
        self.wear.finish(site, &sediment)
    }
}

fn keys_over(region: Region, start: i64) -> Vec<[i64; 2]> {
    region.shifted([-start; 2]).squares(CORE).places().collect()
}

/// How much an eroded window counts, so many `cells` from the start of its core. With its neighbour's, it makes 1.
fn weight(cells: i64) -> f32 {
    let past = |seam: i64| smoothstep(-BLEND as f32, BLEND as f32, (cells - seam) as f32 + 0.5);
    past(0) - past(CORE)
}

impl fmt::Debug for Windows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Windows").field("wear", &self.wear).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_of_two_neighbours_make_one() {
        for cells in CORE / 2..CORE + CORE / 2 {
            assert!((weight(cells) + weight(cells - CORE) - 1.0).abs() < 1e-6);
        }
        assert_eq!([weight(-BLEND - 1), weight(CORE + BLEND)], [0.0; 2]);
    }
}
