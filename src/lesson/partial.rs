//! The ground at a moment of the lesson: the real terrain, less the points still to come.

use super::{Moment, Point, StepKind};
use crate::{
    grid::{Ground, Heightmap, Layout, Region},
    mesh::{Irregular, Triangle, cell_triangles, midway_ends},
    terrain::Terrain,
};
use std::{cmp::Ordering, sync::Arc};

/// A terrain that is part built.
#[derive(Clone, Debug)]
pub struct Partial {
    /// The finished land.
    pub terrain: Arc<Terrain>,
    /// How much of it is there.
    pub moment: Moment,
}

impl Partial {
    /// The triangles of `region` that join known points only. It starts and ends on even points.
    pub fn triangles(&self, region: Region) -> Vec<Triangle> {
        if region.level == 0 || region.level < self.moment.step.level() {
            return all_triangles(region).collect();
        }
        let mut triangles = Vec::new();
        for coarse in all_triangles(region.even_points()) {
            let on_this_level = coarse.map(|corner| corner.map(|v| 2 * v));
            self.split(on_this_level, 2, &mut triangles);
        }
        triangles
    }

    /// Halves a triangle if the middle of its longest edge is known: first at a centre, then at a side.
    fn split(&self, mut triangle: Triangle, halvings: u8, triangles: &mut Vec<Triangle>) {
        let length = |a: [i64; 2], b: [i64; 2]| (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2);
        let longest = (0..3).max_by_key(|&i| length(triangle[i], triangle[(i + 1) % 3])).unwrap_or(0);
        triangle.rotate_left(longest);
        let [a, b, apex] = triangle;
        let middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
        if halvings == 0 || self.moment.phase_of(Point::new(self.moment.step.level(), middle)).is_none() {
            triangles.push(triangle);
            return;
        }
        self.split([a, middle, apex], halvings - 1, triangles);
        self.split([middle, b, apex], halvings - 1, triangles);
    }

    /// Each new point adds two triangles, or one if it is on the border.
    pub fn triangle_count(&self) -> usize {
        let Moment { order, step, ref arriving, .. } = self.moment;
        let squares = 1usize << (2 * step.level().saturating_sub(1));
        let turns = arriving.end as usize;
        match step.kind() {
            StepKind::Corner => 2,
            StepKind::Diamond => 2 * squares + 2 * turns,
            // A wrapped border point has a twin on the far side, which makes up its second triangle.
            StepKind::Square if order.wraps => 4 * squares + 2 * turns,
            StepKind::Square => {
                let last = order.point(step, arriving.end - 1);
                4 * squares + 2 * turns - border_points_up_to(last)
            }
        }
    }

    /// The map's mesh, if it has only some of the points.
    pub fn irregular(&self) -> Option<Irregular> {
        if self.is_whole() {
            return None;
        }
        let map = self.map();
        let index = |[x, y]: [i64; 2]| (y * map.columns as i64 + x) as u32;
        let triangles = self.triangles(map).into_iter().map(|triangle| triangle.map(index)).collect();
        Some(Irregular::new(map.columns, map.rows, triangles))
    }

    /// Whether every point of the step's level is in place.
    fn is_whole(&self) -> bool {
        let moment = &self.moment;
        moment.step.kind() != StepKind::Diamond && moment.ends_its_step() && moment.phase == 1.0
    }
}

/// Two for each cell.
fn all_triangles(region: Region) -> impl Iterator<Item = Triangle> {
    let [east, south] = region.last();
    let row = move |y| (region.x..east).flat_map(move |x| cell_triangles(x, y));
    (region.y..south).flat_map(row)
}

/// How many of a square step's points lie on the border, from its first point to `last`.
fn border_points_up_to(last: Point) -> usize {
    let cells = 1 << last.level;
    let on_row = |y: i64| match last.y.cmp(&y) {
        Ordering::Greater => cells / 2,
        Ordering::Equal => (last.x + 1) / 2,
        Ordering::Less => 0,
    };
    // Each odd row starts and ends on the border.
    let on_west = (last.y + 1) / 2;
    let on_east = last.y / 2 + i64::from(last.x == cells);
    (on_row(0) + on_row(cells) + on_west + on_east) as usize
}

impl Ground for Partial {
    fn layout(&self) -> &Layout {
        self.terrain.layout()
    }

    fn map(&self) -> Region {
        self.terrain.layout().map(self.moment.step.level())
    }

    /// An unknown point lies on the old surface, where it makes no crease.
    fn fill(&self, region: Region, heightmap: &mut Heightmap) {
        let level = region.level;
        if level == 0 || level < self.moment.step.level() || self.is_whole() {
            return self.terrain.fill(region, heightmap);
        }
        let finished = self.terrain.heights(region.grown(1));
        let height = |x, y| {
            let point = Point::new(level, [x, y]);
            let height = finished.at(x, y);
            let phase = self.moment.phase_of(point).unwrap_or(0.0);
            if phase == 1.0 {
                return height;
            }
            let [a, b] = midway_ends(x, y).map(|[x, y]| finished.at(x, y));
            let old = a.midpoint(b);
            let (to_mean, by_offset) = Moment::moves(phase);
            let offset = if phase > 0.0 { self.terrain.offset(level, x, y) } else { 0.0 };
            old + (height - offset - old) * to_mean + offset * by_offset
        };
        *heightmap = Heightmap::from_fn(region, height);
    }
}
