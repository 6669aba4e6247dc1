//! Dunes, as trains of lopsided waves whose crests are bent and broken by smooth noise.

use crate::{
    Progress, Result,
    grid::Region,
    recipe::{Landform, Resolved},
    simd::vectorised,
    smoothstep,
    terrain::{
        plan::Plan,
        spare::with_spare,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Subdivision,
    },
};
use std::sync::Arc;

/// Dunes of one size and one bearing.
#[derive(Clone, Copy, Debug)]
struct Train {
    name: &'static str,
    /// The crests that cross the map, eastward and southward. Whole numbers let it wrap.
    crests: [i64; 2],
    /// The level whose cells are as wide as a crest's bends.
    bend_level: u8,
    /// As a share of the map's width. It makes the steep side of a large dune about 33°.
    height: f64,
}

const TRAINS: [Train; 3] = [
    Train { name: "large dunes", crests: [9, 3], bend_level: 3, height: 0.017 },
    Train { name: "cross dunes", crests: [13, -2], bend_level: 4, height: 0.011 },
    Train { name: "small dunes", crests: [38, 13], bend_level: 5, height: 0.0036 },
];
/// In dune lengths: how far a crest bends.
const BEND: f32 = 0.55;
/// The share of a dune's length that faces away from the wind.
const LEE_SHARE: f32 = 0.26;

#[derive(Debug, PartialEq)]
struct Dunes {
    plan: Plan,
    extent: f64,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.landform == Landform::Dunes).then(|| Arc::new(Dunes { plan: Plan::of(recipe), extent: recipe.extent }) as _)
}

impl Stage for Dunes {
    fn build(&self, _: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let waves = TRAINS.map(|train| Waves {
            crests: train.crests,
            height: (train.height * self.extent) as f32,
            bends: self.plan.noise(train.name, train.bend_level),
            sand: self.plan.noise(&format!("sand for {}", train.name), train.bend_level),
        });
        Ok(Arc::new(Sand(waves)))
    }
}

#[derive(Debug)]
struct Waves {
    crests: [i64; 2],
    /// In metres.
    height: f32,
    bends: Subdivision,
    /// Where there is little, a crest sinks and breaks.
    sand: Subdivision,
}

#[derive(Debug)]
struct Sand([Waves; TRAINS.len()]);

impl Layer for Sand {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        with_spare(region, |tops| {
            tops.fill(0.0);
            for waves in &self.0 {
                with_spare(region, |bends| {
                    with_spare(region, |sand| {
                        waves.bends.fill(region, bends);
                        waves.sand.fill(region, sand);
                        vectorised!(waves.heap(region, bends, sand, tops));
                    });
                });
            }
            for (height, top) in heights.iter_mut().zip(tops) {
                *height += *top;
            }
        });
    }
}

impl Waves {
    /// Raises the `heights` of the sand to this train's. A larger dune buries a smaller one, so crests fork and join.
    #[inline(always)]
    fn heap(&self, region: Region, bends: &[f32], sand: &[f32], heights: &mut [f32]) {
        let cells = 1i64 << region.level;
        let [east, south] = self.crests;
        for (row, y) in region.ys().enumerate() {
            let points = row * region.columns..(row + 1) * region.columns;
            let noises = bends[points.clone()].iter().zip(&sand[points.clone()]);
            for ((height, (bend, sand)), x) in heights[points].iter_mut().zip(noises).zip(region.xs()) {
                // Whole dunes are dropped first, so that a place far away is as exact as one at home.
                let phase = ((x * east + y * south) & (cells - 1)) as i32 as f32 / cells as f32 + BEND * bend;
                *height = height.max(self.height * smoothstep(-1.5, 1.0, *sand) * profile(phase - phase.floor()));
            }
        }
    }
}

/// The height, from 0 to 1, at a `share` of the way downwind: a long back, a sharp crest and a straight face.
#[inline(always)]
fn profile(share: f32) -> f32 {
    let up = share / (1.0 - LEE_SHARE);
    let down = (1.0 - share) / LEE_SHARE;
    let back = up * up * (2.4 - 1.4 * up);
    let face = down * down * 1.15 / (down + 0.15);
    if up < 1.0 { back } else { face }
}
