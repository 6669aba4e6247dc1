//! Finding the point of a triangle that most needs to be added to the mesh.

use super::delaunay::{Site, turn};
use crate::grid::{Heightmap, Region};

/// The cells along a side of the largest block that can be searched.
pub const BLOCK: i64 = 256;
/// A row is scanned this many points at a time.
const LANES: usize = 8;
/// The heights in a row of [`OpenPoints`], with room for the last lanes to overhang.
const STRIDE: usize = BLOCK as usize + 1 + LANES;

/// The top bits of a point's error, over its place in the block. So the largest is the worst, near
/// enough, and one comparison finds both.
pub type Candidate = u32;
/// For a triangle that is near enough to all of its points.
pub const NO_CANDIDATE: Candidate = 0;
/// Enough to number every place in a block.
const PLACE_BITS: u32 = 17;
const _: () = assert!(STRIDE * (BLOCK as usize + 1) <= 1 << PLACE_BITS);

/// Packs an error, in metres, and a place. An error has no sign, so that bit is dropped.
#[inline(always)]
pub fn candidate(error: f32, place: usize) -> Candidate {
    error.to_bits() >> (PLACE_BITS - 1) << PLACE_BITS | place as u32
}

/// The heights of a block's points that could still be added to its mesh.
pub struct OpenPoints {
    /// [`STRIDE`] to a row. Any other point is NaN, which is never too far.
    heights: Vec<f32>,
}

impl OpenPoints {
    /// All the points of `block` that are not on its border.
    #[inline]
    pub fn inside(grid: &Heightmap, block: Region) -> Self {
        let mut heights = vec![f32::NAN; STRIDE * block.rows];
        for y in 1..block.rows - 1 {
            let row = grid.run(block.x + 1, block.y + y as i64, block.columns - 2);
            heights[y * STRIDE + 1..][..row.len()].copy_from_slice(row);
        }
        Self { heights }
    }

    /// Removes a candidate's point, and returns where it is.
    #[inline]
    pub fn take(&mut self, candidate: Candidate) -> Site {
        let place = (candidate % (1 << PLACE_BITS)) as usize;
        self.heights[place] = f32::NAN;
        [(place % STRIDE) as i32, (place / STRIDE) as i32]
    }

    /// The point of a triangle that is furthest from it, if any is further than `bound` metres.
    #[inline(always)]
    pub fn worst_in(&self, [a, b, c]: [Site; 3], corner_heights: [f32; 3], bound: f32) -> Candidate {
        let open = &self.heights[..];
        let area = turn(a, b, c);
        if area == 1 {
            // By Pick's theorem it has no points but its corners.
            return NO_CANDIDATE;
        }
        let west = a[0].min(b[0]).min(c[0]);
        let east = a[0].max(b[0]).max(c[0]);
        let north = a[1].min(b[1]).min(c[1]);
        let south = a[1].max(b[1]).max(c[1]);

        // The triangle's plane starts at a's height, and rises by these for each unit of weight.
        let [at_a, at_b, at_c] = corner_heights;
        let toward_b = (at_b - at_a) / area as f32;
        let toward_c = (at_c - at_a) / area as f32;

        let mut worst = [NO_CANDIDATE; LANES];
        for x in (west..=east).step_by(LANES) {
            // Each lane's barycentric weights of b and c, times the area.
            let mut of_b: [i32; LANES] = std::array::from_fn(|lane| turn(c, a, [x + lane as i32, north]));
            let mut of_c: [i32; LANES] = std::array::from_fn(|lane| turn(a, b, [x + lane as i32, north]));
            for y in north..=south {
                let place = y as usize * STRIDE + x as usize;
                let row: &[f32; LANES] = open[place..].first_chunk().expect("rows have room to overhang");
                // No branches here, so that all the lanes go at once.
                for lane in 0..LANES {
                    let plane_above_a = of_b[lane] as f32 * toward_b + of_c[lane] as f32 * toward_c;
                    let error = (row[lane] - at_a - plane_above_a).abs();
                    let of_a = area - of_b[lane] - of_c[lane];
                    // If any weight is negative, so is their union.
                    let is_inside = of_b[lane] | of_c[lane] | of_a >= 0;
                    let here = candidate(error, place + lane);
                    worst[lane] = worst[lane].max(if is_inside & (error > bound) { here } else { NO_CANDIDATE });
                    // On to the next row.
                    of_b[lane] -= a[0] - c[0];
                    of_c[lane] -= b[0] - a[0];
                }
            }
        }
        worst.into_iter().fold(NO_CANDIDATE, u32::max)
    }
}
