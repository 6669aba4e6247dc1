//! Fewer triangles for the same ground: keep adding the point that is furthest from the mesh, until
//! none is too far (Garland and Heckbert, 1995).
//!
//! The grid is cut into blocks, whose borders are simplified as lines first. Two blocks then agree
//! on the border that they share, so each can be done alone, on any core and within its cache.

use super::{
    candidate::{BLOCK, OpenPoints},
    delaunay::{Delaunay, Site},
    irregular::Irregular,
    queue::Queue,
};
use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    simd::vectorised,
};
use rayon::prelude::*;

/// Errors are measured in `f32`, and can be wrong by this many roundings of the largest height.
const ROUNDINGS: f32 = 8.0;

/// A mesh with no point of `grid`, which starts at (0, 0), over `max_error` metres above or below it.
pub fn simplify(grid: &Heightmap, max_error: f32, progress: &Progress) -> Result<Irregular> {
    let whole = grid.region();
    let range = grid.range();
    let largest_height = range.low.abs().max(range.high.abs());
    let bound = (max_error - largest_height * ROUNDINGS * f32::EPSILON).max(0.0);

    let triangles_of = |block: Region| {
        // This counts no work, but stops if it has been cancelled.
        progress.advance(0)?;
        let mesh = vectorised!(simplify_block(grid, block, bound));
        Ok(numbered_in(whole, block, mesh))
    };
    let triangles: Vec<_> = blocks(whole).into_par_iter().map(triangles_of).collect::<Result<_>>()?;
    Ok(Irregular::new(whole.columns, whole.rows, triangles.concat()))
}

/// Cuts `whole` into blocks, in reading order. Neighbours share the points of their border.
fn blocks(whole: Region) -> Vec<Region> {
    let last_block = whole.last().map(|last| (last - 1) / BLOCK);
    let mut blocks = Vec::new();
    for place in Region::spanning(0, [0, 0], last_block).places() {
        let first = place.map(|v| v * BLOCK);
        let last = first.map(|v| v + BLOCK);
        blocks.push(Region::spanning(whole.level, first, last).within(whole));
    }
    blocks
}

/// The triangles of a block's mesh, as indices into the whole grid.
fn numbered_in(whole: Region, block: Region, mesh: Delaunay) -> Vec<[u32; 3]> {
    let index = |[x, y]: Site| {
        let column = block.x + i64::from(x);
        let row = block.y + i64::from(y);
        (row * whole.columns as i64 + column) as u32
    };
    mesh.triangles.into_iter().map(|corners| corners.map(index)).collect()
}

#[inline(always)]
fn simplify_block(grid: &Heightmap, block: Region, bound: f32) -> Delaunay {
    let height = |[x, y]: Site| grid.at(block.x + i64::from(x), block.y + i64::from(y));
    let mut mesh = mesh_of_border(block, &height, bound);
    let mut open = OpenPoints::inside(grid, block);
    let mut queue = Queue::new(bound);
    // No triangle has been measured yet.
    mesh.fresh = (0..mesh.triangles.len() as u32).collect();
    loop {
        for &triangle in &mesh.fresh {
            let [a, b, c] = mesh.triangles[triangle as usize];
            let candidate = open.worst_in([a, b, c], [height(a), height(b), height(c)], bound);
            queue.set(triangle, candidate);
        }
        let Some(worst) = queue.pop() else { return mesh };
        mesh.insert(open.take(worst.candidate), worst.triangle);
    }
}

/// A mesh of the block's corners, and of the points that its four sides need.
#[inline(always)]
fn mesh_of_border(block: Region, height: &impl Fn(Site) -> f32, bound: f32) -> Delaunay {
    let east = block.columns as i32 - 1;
    let south = block.rows as i32 - 1;
    let mut sites = Vec::new();
    simplify_line([0, 0], [east, 0], height, bound, &mut sites);
    simplify_line([0, south], [east, south], height, bound, &mut sites);
    simplify_line([0, 0], [0, south], height, bound, &mut sites);
    simplify_line([east, 0], [east, south], height, bound, &mut sites);

    let mut mesh = Delaunay::new([east, south]);
    for site in sites {
        mesh.insert(site, mesh.find(site));
    }
    mesh
}

/// Adds the sites that a straight row or column needs between its ends (Douglas and Peucker, 1973).
fn simplify_line(from: Site, to: Site, height: &impl Fn(Site) -> f32, bound: f32, sites: &mut Vec<Site>) {
    let cells = (to[0] - from[0]).max(to[1] - from[1]);
    let along = |i: i32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) / cells * i);
    let error = |i: i32| {
        let ground_rise = height(along(i)) - height(from);
        let line_rise = (height(to) - height(from)) * i as f32 / cells as f32;
        (ground_rise - line_rise).abs()
    };
    // Floats with no sign are in the same order as their bits.
    if let Some(worst) = (1..cells).max_by_key(|&i| error(i).to_bits())
        && error(worst) > bound
    {
        sites.push(along(worst));
        simplify_line(from, along(worst), height, bound, sites);
        simplify_line(along(worst), to, height, bound, sites);
    }
}
