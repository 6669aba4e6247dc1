//! Making one tile from the level above.

use super::{
    canvas::{self, Canvas},
    flow,
    ground::{Ground, Rock},
    tile::Tile,
    wear,
};
use crate::{
    grid::{Heightmap, MAX_LEVEL, Region},
    maths::smaller,
    simd::vectorised,
    smoothstep,
    terrain::{offsets::Keys, plan::Plan, subdivision::Subdivision},
};
use std::cell::RefCell;

const PASSES: usize = 5;
/// The first level has no drainage to inherit, so water runs for this many passes before it cuts.
const FIRST_PASSES: usize = 8;
/// A channel drains twice as many cells as in the level above, but interpolation spreads it wider.
const AREA_GROWTH: f32 = 1.6;
/// In cells. A channel inherits no more, so that its floor gets channels of its own in turn.
const LARGEST_INHERITED: f32 = 70.0;
/// Scree lies in patches that are 2 to this power cells wide, at each level.
const PATCH_LEVELS: u8 = 5;
/// In metres. Between these two widths of a cell, gullies give way to rills, which are weaker.
const RILL_CELLS: [f32; 2] = [0.3, 6.0];
const RILL_STRENGTH: f32 = 0.6;

/// The part of the level above that a tile is made from.
pub struct Parents {
    pub heights: Heightmap,
    /// The root has none.
    pub areas: Option<Heightmap>,
}

/// What decides how every tile is cut.
#[derive(Debug)]
pub struct Cutting {
    pub plan: Plan,
    /// From 0 to 1.
    strength: f32,
    /// The slope of loose rock.
    scree: f32,
    /// A cell's width at level 0, in metres.
    widest_cell: f32,
    /// In metres.
    shore: f32,
    bumps: Keys,
    /// For each level.
    patches: Vec<Subdivision>,
}

/// Room to work in, which each thread keeps.
struct Bench {
    /// The heights before any water ran.
    smooth: Box<Canvas>,
    heights: Box<Canvas>,
    areas: Box<Canvas>,
    ground: Ground,
    outflows: Box<Canvas>,
    spare: Box<Canvas>,
}

impl Default for Bench {
    fn default() -> Self {
        let [smooth, heights, areas, outflows, spare] = std::array::from_fn(|_| canvas::blank());
        Self { smooth, heights, areas, ground: Ground::default(), outflows, spare }
    }
}

impl Cutting {
    pub fn new(plan: Plan, strength: f32, scree: f32, widest_cell: f32, shore: f32) -> Self {
        let patches = (0..=MAX_LEVEL).map(|level| plan.noise("patches", level.saturating_sub(PATCH_LEVELS)));
        Self { plan, strength, scree, widest_cell, shore, bumps: plan.keys_for("bumps"), patches: patches.collect() }
    }

    pub(super) fn tile(&self, region: Region, parents: &Parents) -> Tile {
        thread_local!(static BENCH: RefCell<Bench> = RefCell::default());
        BENCH.with_borrow_mut(|bench| {
            let patches = bench.ground.patches.as_flattened_mut();
            self.patches[usize::from(region.level)].fill(canvas::region_for(region), patches);
            vectorised!(self.cut(region, parents, bench))
        })
    }

    fn rock(&self, level: u8, datum: f32) -> Rock {
        let cell = self.widest_cell / (1u32 << level) as f32;
        let size = smoothstep(RILL_CELLS[0].sqrt(), RILL_CELLS[1].sqrt(), cell.sqrt());
        Rock {
            strength: self.strength * (RILL_STRENGTH + (1.0 - RILL_STRENGTH) * size),
            scree_fall: self.scree * cell,
            shore: self.shore - datum,
        }
    }

    #[inline(always)]
    fn cut(&self, region: Region, parents: &Parents, bench: &mut Bench) -> Tile {
        let Bench { smooth, heights, areas, ground, outflows, spare } = bench;
        // Deep in a zoom, the differences would be lost beside the height itself.
        let datum = parents.heights.heights()[0];
        canvas::interpolate(&parents.heights, |height| height - datum, canvas::cubic, smooth);
        if let Some(parents) = &parents.areas {
            let inherited = |area| smaller(area * AREA_GROWTH, LARGEST_INHERITED);
            canvas::interpolate(parents, inherited, canvas::linear, areas);
        } else {
            areas.as_flattened_mut().fill(1.0);
            for _ in 0..FIRST_PASSES {
                flow::run(smooth, areas, outflows);
            }
        }

        ground.draw(self.bumps.offsets(region.level, 1.0, self.plan.wraps), canvas::region_for(region));
        ground.judge(self.rock(region.level, datum), smooth, areas, heights);
        // No pass writes the border.
        **spare = **heights;
        for _ in 0..PASSES {
            flow::run(heights, areas, outflows);
            wear::run(heights, areas, ground, spare);
            std::mem::swap(heights, spare);
        }
        wear::finish(heights, areas, ground, smooth, spare);
        Tile::new(region, heights, datum, areas)
    }
}
