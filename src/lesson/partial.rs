//! The ground at a moment of the lesson: the real terrain, less the points still to come.

use super::{Moment, Point, StepKind};
use crate::{
    grid::{Ground, Heightmap, Layout, Region},
    mesh::{Irregular, Triangle, cell_triangles, midway_ends},
    terrain::Terrain,
};
use std::sync::Arc;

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
        let cells = |region: Region| {
            let [east, south] = region.last();
            (region.y..south).flat_map(move |y| (region.x..east).flat_map(move |x| cell_triangles(x, y)))
        };
        if region.level == 0 || region.level < self.moment.step.level() {
            return cells(region).collect();
        }
        let mut triangles = Vec::new();
        for triangle in cells(region.even_points()) {
            self.split(triangle.map(|corner| corner.map(|v| 2 * v)), 2, &mut triangles);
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
            return triangles.push(triangle);
        }
        self.split([a, middle, apex], halvings - 1, triangles);
        self.split([middle, b, apex], halvings - 1, triangles);
    }

    /// Each new point adds two triangles, or one if it is on the border.
    pub fn triangle_count(&self) -> usize {
        let Moment { order, step, ref arriving, .. } = self.moment;
        let (squares, turns) = (1usize << (2 * step.level().saturating_sub(1)), arriving.end as usize);
        match step.kind() {
            StepKind::Corner => 2,
            StepKind::Diamond => 2 * squares + 2 * turns,
            // A wrapped border point has a twin on the far side, which makes up its second triangle.
            StepKind::Square if order.wraps => 4 * squares + 2 * turns,
            StepKind::Square => {
                let (last, cells) = (order.point(step, arriving.end - 1), 1 << step.level());
                let on_row = |y| if last.y > y { cells / 2 } else { i64::from(last.y == y) * (last.x + 1) / 2 };
                let on_columns = (last.y + 1) / 2 + last.y / 2 + i64::from(last.x == cells);
                4 * squares + 2 * turns - (on_row(0) + on_row(cells) + on_columns) as usize
            }
        }
    }

    /// The map's mesh, if it has only some of the points.
    pub fn irregular(&self) -> Option<Irregular> {
        let map = self.map();
        let index = |[x, y]: [i64; 2]| (y * map.columns as i64 + x) as u32;
        let triangles = || self.triangles(map).into_iter().map(|triangle| triangle.map(index)).collect();
        (!self.is_whole()).then(|| Irregular::new(map.columns, map.rows, triangles()))
    }

    fn is_whole(&self) -> bool {
        let moment = &self.moment;
        moment.step.kind() != StepKind::Diamond && moment.ends_its_step() && moment.phase == 1.0
    }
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
            let (point, height) = (Point::new(level, [x, y]), finished.at(x, y));
            let phase = self.moment.phase_of(point).unwrap_or(0.0);
            if phase == 1.0 {
                return height;
            }
            let [a, b] = midway_ends(x, y).map(|[x, y]| finished.at(x, y));
            let (old, (to_mean, by_offset)) = (a.midpoint(b), Moment::moves(phase));
            let offset = if phase > 0.0 { self.terrain.offset(level, x, y) } else { 0.0 };
            old + (height - offset - old) * to_mean + offset * by_offset
        };
        *heightmap = Heightmap::from_fn(region, height);
    }
}
