//! Which regions get a relief, for their shadows: a wide one, and a close one around the camera's target.

use super::contents::Land;
use bevy::math::Vec3Swizzles;
use orogen::{
    colour::Relief,
    document::{Camera, Finish},
    grid::{Heightmap, Region},
};
use std::sync::Arc;

/// A relief has 2 to this power cells a side.
const DETAIL_AT_REST: u8 = 10;
/// The same while the camera moves, when it must be made quickly.
const DETAIL_MOVING: u8 = 8;
/// No relief spans more than 2 to this power maps.
const WIDEST: u8 = 2;
/// The close relief spans about this many times the camera's distance.
const CLOSE_SPAN: f64 = 4.0;
/// While the camera moves, a relief that is up to this many levels too fine is kept.
const SPARE_LEVELS_MOVING: u8 = 2;

impl Land {
    /// The wide and close regions that would suit the view best.
    fn lit_regions(&self, camera: &Camera, at_rest: bool) -> [Option<Region>; 2] {
        if self.subject.lesson.is_some() {
            return [None; 2];
        }
        let detail = if at_rest { DETAIL_AT_REST } else { DETAIL_MOVING };
        let wide = if self.subject.horizon {
            self.region_around(camera, self.deepest.min(detail - WIDEST), detail)
        } else {
            self.layout().map(self.deepest.min(detail))
        };
        let level = (self.width() / (CLOSE_SPAN * camera.distance)).log2() + f64::from(detail);
        let close = self.region_around(camera, (level as u8).min(self.deepest), detail);
        let adds_detail = close.level > wide.level && close.columns.min(close.rows) > 1;
        [Some(wide), adds_detail.then_some(close)]
    }

    /// Up to 2^`detail` cells a side, with the camera's target in the middle.
    fn region_around(&self, camera: &Camera, level: u8, detail: u8) -> Region {
        let cells = 1i64 << detail.min(level + WIDEST);
        let middle = self.layout().lattice_from_ground(level, camera.target.xz()).round().as_i64vec2().into();
        let region = Region::spanning(level, middle, middle).grown(cells / 2);
        if self.subject.horizon { region } else { region.within(self.layout().map(level)) }
    }

    /// The regions that the reliefs at hand are too coarse for, or too far from.
    pub(super) fn unlit_regions(&self, camera: &Camera, at_rest: bool) -> [Option<Region>; 2] {
        let mut regions = self.lit_regions(camera, at_rest);
        for (region, relief) in regions.iter_mut().zip(&self.reliefs) {
            if let Some(relief) = relief {
                region.take_if(|wanted| will_do(relief.region, *wanted, at_rest));
            }
        }
        regions
    }

    /// Makes the reliefs that the view lacks, and drops a close one that it no longer needs.
    pub(super) fn light(&mut self, camera: &Camera, at_rest: bool) {
        let [_, close] = self.lit_regions(camera, true);
        if close.is_none() {
            self.reliefs[1] = None;
        }
        for (layer, region) in self.unlit_regions(camera, at_rest).into_iter().enumerate() {
            if let Some(region) = region {
                self.reliefs[layer] = Some(Arc::new(self.relief_of(region)));
            }
        }
    }

    fn relief_of(&self, region: Region) -> Relief {
        let mut heights = Heightmap::default();
        self.ground().fill_with_margin(region, 1, &mut heights);
        // Shadows fall on the water, and not on the bed under it.
        self.terrain.flood(&mut heights);
        if self.water().is_some() {
            let sea_level = self.ramp.altitudes.sea_level;
            for height in heights.heights_mut() {
                *height = height.max(sea_level);
            }
        }
        let mut relief = Relief::new(&heights, region, self.layout().cell(region.level), self.subject.lighting);
        if self.terrain.has_rivers() {
            let waters = self.terrain.waters().map(Arc::as_ref);
            relief = relief.with_rivers(&self.terrain.rivers(waters, region, Relief::RIVER_FADE));
        }
        if self.subject.finish == Finish::Curvature { relief.with_curvature(&heights) } else { relief }
    }
}

/// Whether a relief over `have` is fine enough for `wanted`, and covers the middle quarter of its width.
fn will_do(have: Region, wanted: Region, at_rest: bool) -> bool {
    let Some(finer) = have.level.checked_sub(wanted.level) else { return false };
    let spare_levels = if at_rest { 0 } else { SPARE_LEVELS_MOVING };
    if finer > spare_levels {
        return false;
    }
    let side = wanted.columns.min(wanted.rows) as i64;
    let middle = wanted.grown(-side * 3 / 8);
    [middle.first(), middle.last()].iter().all(|&[x, y]| have.contains(x << finer, y << finer))
}
