//! Fewer triangles for the same ground: keep adding the point that is furthest from the mesh, until
//! none is too far (Garland and Heckbert, 1995).
//!
//! The grid is cut into blocks, whose borders are simplified as lines first. Two blocks then agree
//! on the border that they share, so each can be done alone, on any core and within its cache.

use super::{
    Irregular,
    delaunay::{Delaunay, Point, turn},
};
use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    simd::vectorised,
};
use rayon::prelude::*;

/// Cells a side.
const BLOCK: i64 = 256;
/// A row is scanned this many points at a time, and has room for the last of those to overhang.
const LANES: usize = 8;
const STRIDE: usize = BLOCK as usize + 1 + LANES;

/// A mesh with no point of `grid`, which starts at (0, 0), over `max_error` metres above or below it.
pub fn simplify(grid: &Heightmap, max_error: f32, progress: &Progress) -> Result<Irregular> {
    let (whole, range) = (grid.region(), grid.range());
    // Errors are measured in `f32`, so leave room for its rounding.
    let bound = (max_error - range.low.abs().max(range.high.abs()) * 8.0 * f32::EPSILON).max(0.0);
    let blocks = Region::spanning(0, [0, 0], whole.last().map(|last| (last - 1) / BLOCK));
    let block = |place: [i64; 2]| {
        progress.advance(0)?;
        let region =
            Region::spanning(whole.level, place.map(|v| v * BLOCK), place.map(|v| (v + 1) * BLOCK)).within(whole);
        let index =
            move |[x, y]: Point| ((region.y + i64::from(y)) * whole.columns as i64 + region.x + i64::from(x)) as u32;
        Ok(vectorised!(simplify_block(grid, region, bound))
            .triangles
            .into_iter()
            .map(|corners| corners.map(index))
            .collect())
    };
    let triangles: Vec<Vec<_>> =
        blocks.places().collect::<Vec<_>>().into_par_iter().map(block).collect::<Result<_>>()?;
    Ok(Irregular::new(whole.columns, whole.rows, triangles.concat()))
}

#[inline(always)]
fn simplify_block(grid: &Heightmap, region: Region, bound: f32) -> Delaunay {
    let height = |[x, y]: Point| grid.at(region.x + i64::from(x), region.y + i64::from(y));
    let [east, south] = [region.columns as i32 - 1, region.rows as i32 - 1];
    let mut mesh = Delaunay::new([east, south]);
    let mut border = Vec::new();
    for ends in [[[0, 0], [east, 0]], [[0, south], [east, south]], [[0, 0], [0, south]], [[east, 0], [east, south]]] {
        simplify_line(ends, &height, bound, &mut border);
    }
    border.into_iter().for_each(|point| mesh.insert(point, mesh.find(point)));

    // The heights that could still be added. The rest are NaN, which is never too far.
    let mut open = vec![f32::NAN; STRIDE * region.rows];
    for y in 1..region.rows - 1 {
        let row = grid.run(region.x + 1, region.y + y as i64, region.columns - 2);
        open[y * STRIDE + 1..][..row.len()].copy_from_slice(row);
    }
    let mut queue = Queue::new(bound);
    mesh.fresh = (0..mesh.triangles.len() as u32).collect();
    loop {
        for &triangle in &mesh.fresh {
            let corners = mesh.triangles[triangle as usize];
            queue.set(
                triangle,
                worst_point(&open, corners, [height(corners[0]), height(corners[1]), height(corners[2])], bound),
            );
        }
        let Some((triangle, place)) = queue.pop() else { return mesh };
        open[place] = f32::NAN;
        mesh.insert([(place % STRIDE) as i32, (place / STRIDE) as i32], triangle);
    }
}

/// Adds the points that a straight row or column needs between its ends (Douglas and Peucker, 1973).
fn simplify_line([from, to]: [Point; 2], height: &impl Fn(Point) -> f32, bound: f32, points: &mut Vec<Point>) {
    let cells = (to[0] - from[0]).max(to[1] - from[1]);
    let along = |i: i32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) / cells * i);
    let error =
        |i: i32| (height(along(i)) - height(from) - (height(to) - height(from)) * i as f32 / cells as f32).abs();
    if let Some(worst) = (1..cells).max_by_key(|&i| error(i).to_bits()).filter(|&i| error(i) > bound) {
        points.push(along(worst));
        simplify_line([from, along(worst)], height, bound, points);
        simplify_line([along(worst), to], height, bound, points);
    }
}

/// The top bits of a point's error, over its place in the block. So the largest is the worst, near
/// enough, and one comparison finds both. 0 is no point.
type Candidate = u32;
const PLACE_BITS: u32 = 17;

/// The point of a triangle that is furthest from it, if any is further than `bound`.
#[inline(always)]
fn worst_point(open: &[f32], [a, b, c]: [Point; 3], heights: [f32; 3], bound: f32) -> Candidate {
    let area = turn(a, b, c);
    if area == 1 {
        // By Pick's theorem it has no points but its corners.
        return 0;
    }
    let (west, east) = (a[0].min(b[0]).min(c[0]), a[0].max(b[0]).max(c[0]));
    let (north, south) = (a[1].min(b[1]).min(c[1]), a[1].max(b[1]).max(c[1]));
    let (to_b, to_c) = ((heights[1] - heights[0]) / area as f32, (heights[2] - heights[0]) / area as f32);
    let mut worst = [0; LANES];
    for x in (west..=east).step_by(LANES) {
        // Each lane's barycentric weights of b and c, times the area.
        let mut of_b: [i32; LANES] = std::array::from_fn(|lane| turn(c, a, [x + lane as i32, north]));
        let mut of_c: [i32; LANES] = std::array::from_fn(|lane| turn(a, b, [x + lane as i32, north]));
        for y in north..=south {
            let place = y as usize * STRIDE + x as usize;
            let row: &[f32; LANES] = open[place..].first_chunk().expect("rows have room to overhang");
            for lane in 0..LANES {
                let error = (row[lane] - heights[0] - (of_b[lane] as f32 * to_b + of_c[lane] as f32 * to_c)).abs();
                let is_inside = of_b[lane] | of_c[lane] | (area - of_b[lane] - of_c[lane]) >= 0;
                let candidate = error.to_bits() >> (PLACE_BITS - 1) << PLACE_BITS | (place + lane) as u32;
                worst[lane] = worst[lane].max(if is_inside & (error > bound) { candidate } else { 0 });
                of_b[lane] -= a[0] - c[0];
                of_c[lane] -= b[0] - a[0];
            }
        }
    }
    worst.into_iter().fold(0, u32::max)
}

/// Triangles by their worst error, in buckets an eighth of a doubling wide: as good as a heap here,
/// and much quicker.
struct Queue {
    /// Each triangle's candidate now. An entry that has another is out of date.
    candidates: Vec<Candidate>,
    buckets: Vec<Vec<(u32, Candidate)>>,
    least: usize,
    highest: usize,
}

impl Queue {
    fn new(bound: f32) -> Self {
        Self {
            candidates: Vec::new(),
            buckets: vec![Vec::new(); 256],
            least: bound.to_bits() as usize >> 20,
            highest: 0,
        }
    }

    #[inline(always)]
    fn set(&mut self, triangle: u32, candidate: Candidate) {
        if self.candidates.len() <= triangle as usize {
            self.candidates.resize(2 * triangle as usize + 1, 0);
        }
        self.candidates[triangle as usize] = candidate;
        if candidate != 0 {
            let bucket = ((candidate >> 21) as usize - self.least).min(self.buckets.len() - 1);
            self.buckets[bucket].push((triangle, candidate));
            self.highest = self.highest.max(bucket);
        }
    }

    /// The worst triangle, and the place of its worst point.
    fn pop(&mut self) -> Option<(u32, usize)> {
        loop {
            match self.buckets[self.highest].pop() {
                Some((triangle, candidate)) if self.candidates[triangle as usize] == candidate => {
                    return Some((triangle, (candidate % (1 << PLACE_BITS)) as usize));
                }
                Some(_) => {}
                None => self.highest = self.highest.checked_sub(1)?,
            }
        }
    }
}
