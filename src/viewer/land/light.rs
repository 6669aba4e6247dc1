//! Which regions get a relief, for their shadows: a wide one, and a close one around the camera's target.

use super::Land;
use bevy::math::Vec3Swizzles;
use orogen::{
    colour::Relief,
    document::{Camera, Finish},
    grid::{Heightmap, Region},
};
use std::sync::Arc;

impl Land {
    /// The regions that would suit the view best.
    fn lit_regions(&self, camera: &Camera, at_rest: bool) -> [Option<Region>; 2] {
        // A relief has 2^this cells a side.
        let detail: u8 = if at_rest { 10 } else { 8 };
        let around = |level: u8| {
            let cells = 1i64 << detail.min(level + 2);
            let middle = self.layout().lattice_from_ground(level, camera.target.xz()).round().as_i64vec2().into();
            let region = Region::spanning(level, middle, middle).grown(cells / 2);
            if self.subject.horizon { region } else { region.within(self.layout().map(level)) }
        };
        let wide = if self.subject.horizon {
            around(self.deepest.min(detail - 2))
        } else {
            self.layout().map(self.deepest.min(detail))
        };
        let level = (self.width() / (4.0 * camera.distance)).log2() + f64::from(detail);
        let close = Some(around((level as u8).min(self.deepest)))
            .filter(|close| close.level > wide.level && close.columns.min(close.rows) > 1);
        if self.subject.lesson.is_some() { [None; 2] } else { [Some(wide), close] }
    }

    /// Those that the reliefs at hand are too coarse for, or too far from.
    pub(super) fn unlit_regions(&self, camera: &Camera, at_rest: bool) -> [Option<Region>; 2] {
        let wanted = self.lit_regions(camera, at_rest);
        let will_do = |have: Region, wanted: Region| {
            let Some(finer) =
                have.level.checked_sub(wanted.level).filter(|&finer| finer <= if at_rest { 0 } else { 2 })
            else {
                return false;
            };
            let middle = wanted.grown(-(wanted.columns.min(wanted.rows) as i64) * 3 / 8);
            [middle.first(), middle.last()].iter().all(|&[x, y]| have.contains(x << finer, y << finer))
        };
        std::array::from_fn(|layer| {
            wanted[layer]
                .filter(|&wanted| !self.reliefs[layer].as_ref().is_some_and(|have| will_do(have.region, wanted)))
        })
    }

    pub(super) fn light(&mut self, camera: &Camera, at_rest: bool) {
        if self.lit_regions(camera, true)[1].is_none() {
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
        if self.water().is_some() {
            let sea_level = self.ramp.altitudes.sea_level;
            heights.heights_mut().iter_mut().for_each(|height| *height = height.max(sea_level));
        }
        let relief = Relief::new(&heights, region, self.layout().cell(region.level), self.subject.lighting);
        if self.subject.finish == Finish::Curvature { relief.with_curvature(&heights) } else { relief }
    }
}
