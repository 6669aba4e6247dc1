//! Why gullies are not the same everywhere: plains are calm, scree is smooth and cliffs stay bare.
//!
//! Steepness is the slope over that of scree. All roughness is a share of the ground's own fall in a cell, so plains
//! stay flat and a deeper level is no steeper.

use super::{
    canvas::{self, Canvas, SIDE},
    flow::dryness,
};
use crate::{grid::Region, maths::smaller, smoothstep, terrain::offsets::Offsets};
use std::array::from_fn;

/// How fast a channel sinks on an open hillside, for each unit of the root of its area.
const SOFTNESS: f32 = 0.135;
/// The steepness at which a plain starts to be cut, and that at which it is a hillside.
const PLAIN: [f32; 2] = [0.04, 0.22];
/// The same from a hillside to a cliff.
const CLIFF: [f32; 2] = [1.3, 2.2];
/// Cutting fades out over this many cells above the shore, which would otherwise be all teeth.
const SHORE_CELLS: f32 = 3.0;
/// The share of the cutting that a cliff withstands.
const CLIFF_HARDNESS: f32 = 0.75;
/// The values of the patches' noise over which rock gives way to scree.
const SCREE_PATCH: [f32; 2] = [-0.45, 0.45];
/// The share of the cutting and of the lumps that scree buries.
const SCREE_COVER: f32 = 0.8;

/// A facet is steeper than the slope that it is cut from, by this factor on a gentle hillside.
const GENTLE_FACET: f32 = 1.25;
/// The factor from the slope of scree on. Cutting takes back about as much.
const STEEP_FACET: f32 = 1.02;
/// The factor on a plain, which only wears down.
const PLAIN_FACET: f32 = 0.75;
/// The steepness over which the first gives way to the second.
const FACET_LIMIT: [f32; 2] = [0.5, 1.1];
/// How much a lump of hard rock steepens its facet, which makes crests ragged.
const LUMP_STEEPENING: f32 = 2.6;

/// The heights of bumps that are one cell wide, and of lumps that are a few, before the water runs.
const BUMP: f32 = 0.1;
const LUMP: f32 = 2.1;
/// The same afterward, as grit.
const BUMP_GRIT: f32 = 0.22;
const LUMP_GRIT: f32 = 0.45;
/// The share of its lumps that a plain has.
const PLAIN_LUMPS: f32 = 0.2;
/// No ground is rougher than that of this steepness.
const ROUGHEST: f32 = 1.2;
/// In cells drained. A channel this large is not roughened.
const SMOOTH_AREA: f32 = 90.0;

/// What is the same all over a level.
#[derive(Clone, Copy)]
pub struct Rock {
    /// From 0 to 1.
    pub strength: f32,
    /// The metres that scree falls in a cell.
    pub scree_fall: f32,
    /// The height under which nothing is cut, counted as the canvas counts it.
    pub shore: f32,
}

/// How each point of a canvas wears.
pub struct Ground {
    pub softness: Box<Canvas>,
    /// The metres in a cell that the point would fall, as part of a flat facet.
    pub facet_falls: Box<Canvas>,
    /// Metres to add once the water has run.
    pub grit: Box<Canvas>,
    /// Smooth noise, to be filled before [`judge`](Self::judge).
    pub patches: Box<Canvas>,
    bumps: Box<Canvas>,
    lumps: Box<Canvas>,
}

impl Default for Ground {
    fn default() -> Self {
        let [softness, facet_falls, grit, patches, bumps, lumps] = from_fn(|_| canvas::blank());
        Self { softness, facet_falls, grit, patches, bumps, lumps }
    }
}

impl Ground {
    /// Draws the bumps and the lumps of `region`.
    #[inline(always)]
    pub fn draw(&mut self, chance: Offsets, region: Region) {
        let columns: [u32; SIDE] = from_fn(|x| chance.column(region.x + x as i64));
        for (bumps, y) in self.bumps.iter_mut().zip(region.ys()) {
            let row = chance.row(y);
            for x in 0..SIDE {
                bumps[x] = row.at(columns[x]);
            }
        }
        *self.lumps = *self.bumps;
        canvas::blur(&mut self.lumps, &mut self.grit);
    }

    /// Judges each point by the slopes of the `smooth` heights around it, and writes them roughened to `heights`.
    #[inline(always)]
    pub fn judge(&mut self, rock: Rock, smooth: &Canvas, areas: &Canvas, heights: &mut Canvas) {
        usual_falls(smooth, &mut self.facet_falls, heights);
        for y in 0..SIDE {
            for x in 0..SIDE {
                let fall = self.facet_falls[y][x];
                let steepness = fall * (1.0 / rock.scree_fall);
                let inland =
                    smoothstep(0.0, 1.0, (smooth[y][x] - rock.shore) / (SHORE_CELLS * fall + f32::MIN_POSITIVE));
                let hill = ramp(PLAIN, steepness) * inland;
                let cliff = ramp(CLIFF, steepness);
                let bare = 1.0 - SCREE_COVER * ramp(SCREE_PATCH, self.patches[y][x]) * (1.0 - cliff);
                let open = hill * bare * rock.strength;
                self.softness[y][x] = SOFTNESS * open * (1.0 - CLIFF_HARDNESS * cliff);

                let [bump, lump] = [self.bumps[y][x], self.lumps[y][x]];
                let gentle = 1.0 - ramp(FACET_LIMIT, steepness);
                let facet = STEEP_FACET - (STEEP_FACET - PLAIN_FACET) * (inland - hill)
                    + (GENTLE_FACET - STEEP_FACET) * gentle * open;
                self.facet_falls[y][x] = fall * (facet + LUMP_STEEPENING * lump * open);

                let roughness = smaller(fall, ROUGHEST * rock.scree_fall) * rock.strength.sqrt();
                let lumpiness = roughness * (PLAIN_LUMPS + (1.0 - PLAIN_LUMPS) * hill) * bare;
                let relief = lumpiness * (BUMP * bump + LUMP * lump);
                heights[y][x] = smooth[y][x] + relief * dryness(areas[y][x], SMOOTH_AREA);
                self.grit[y][x] = roughness * (0.5 + 0.5 * bare) * BUMP_GRIT * bump + lumpiness * LUMP_GRIT * lump;
            }
        }
    }
}

#[inline(always)]
fn ramp([from, to]: [f32; 2], value: f32) -> f32 {
    smoothstep(0.0, 1.0, (value - from) * (1.0 / (to - from)))
}

/// The metres that the ground around each point falls in a cell. Blurring gives a crest the fall of its sides.
#[inline(always)]
fn usual_falls(heights: &Canvas, falls: &mut Canvas, spare: &mut Canvas) {
    for (y, falls) in falls.iter_mut().enumerate() {
        let y = y.clamp(1, SIDE - 2);
        for x in 1..SIDE - 1 {
            let east = heights[y][x + 1] - heights[y][x - 1];
            let south = heights[y + 1][x] - heights[y - 1][x];
            falls[x] = 0.5 * (east * east + south * south).sqrt();
        }
        falls[0] = falls[1];
        falls[SIDE - 1] = falls[SIDE - 2];
    }
    canvas::blur(falls, spare);
    canvas::blur(falls, spare);
}
