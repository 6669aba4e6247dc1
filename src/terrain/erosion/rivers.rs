//! Rivers as a picture.

use super::{drainage::Drainage, padded::PaddedGrid};
use crate::{
    grid::{Heightmap, Layout, Region},
    smoothstep,
};
use glam::{DVec2, Vec2};

/// A stream shows once it drains this many cells. Smaller ones would cover every slope.
const LEAST_AREA: f32 = 260.0;
/// In cells, for each unit of the fourth root of a stream's area over the least: rivers widen slowly.
const HALF_WIDTH_GROWTH: f32 = 0.22;
/// In cells, taken off every half-width so that a stream starts as a thread.
const HALF_WIDTH_TRIM: f32 = 0.1;
/// In cells. A wider river would climb the sides of its valley.
const LARGEST_HALF_WIDTH: f32 = 1.2;

/// The picture is twice as fine as a grid of up to this level. A finer grid is large enough already.
const DEEPEST_DOUBLED_LEVEL: u8 = 10;
/// The nearness on a river's bank, midway so that there is room for both sides.
const BANK: f32 = 0.5;
/// The picture's cells over which nearness goes from 0 to 1: enough to interpolate across.
const FADE_WIDTH: f32 = 4.0;
/// Water starts to show at this nearness, outside the bank, so that the thinnest streams are seen.
const DRY: f32 = 0.36;
/// From this nearness, just inside the bank, water hides the ground.
const WET: f32 = 0.56;
/// In squared cells. It spares a stretch of no length a division by 0.
const LEAST_SQUARED_LENGTH: f32 = 1e-6;

/// Where a map's rivers run, and how wide they are.
#[derive(Debug)]
pub struct Rivers {
    /// How near each point is to a river, from 0 to 1: 0.5 on its bank, and more inside.
    /// Interpolating a distance, and not a yes or no, gives smooth banks at any zoom.
    pub nearness: Heightmap,
    /// Whether it repeats beyond the map.
    pub wraps: bool,
}

impl Rivers {
    /// Draws every stream of `drainage` that is large enough to show.
    pub(super) fn new(grid: PaddedGrid, drainage: &Drainage) -> Self {
        let doublings = u8::from(grid.map.level <= DEEPEST_DOUBLED_LEVEL);
        let last = grid.map.last().map(|last| last << doublings);
        let region = Region::spanning(grid.map.level + doublings, [0, 0], last);
        let mut rivers = Self { nearness: Heightmap::from_fn(region, |_, _| 0.0), wraps: grid.wraps };

        let courses = Courses { grid, drainage, scale: f32::from(1u8 << doublings) };
        for &point in &drainage.order {
            if drainage.areas[point as usize] > LEAST_AREA {
                rivers.draw(&courses.stretch_from(point as usize));
            }
        }
        if grid.wraps {
            rivers.repeat_first_row_and_column();
        }
        rivers
    }

    /// How much of the ground at a position is river, from 0 to 1.
    pub fn cover(&self, layout: &Layout, ground: DVec2) -> f32 {
        let at = layout.lattice_from_ground(self.nearness.region().level, ground);
        smoothstep(DRY, WET, self.nearness.between(at.x, at.y) as f32)
    }

    /// Raises the nearness of the points around `stretch`.
    fn draw(&mut self, stretch: &Stretch) {
        let region = self.nearness.region();
        let [east, south] = region.last();
        for [x, y] in stretch.surroundings().places() {
            let inside_by = stretch.half_width - stretch.distance_to(Vec2::new(x as f32, y as f32));
            let near = BANK + inside_by / FADE_WIDTH;
            let [x, y] = if self.wraps { [x.rem_euclid(east), y.rem_euclid(south)] } else { [x, y] };
            if region.contains(x, y) && near > self.nearness.at(x, y) {
                self.nearness.set(x, y, near.min(1.0));
            }
        }
    }

    fn repeat_first_row_and_column(&mut self) {
        let region = self.nearness.region();
        let [east, south] = region.last();
        for x in region.xs() {
            self.nearness.set(x, south, self.nearness.at(x, 0));
        }
        for y in region.ys() {
            self.nearness.set(east, y, self.nearness.at(0, y));
        }
    }
}

/// The drainage, seen as smooth lines.
struct Courses<'a> {
    grid: PaddedGrid,
    drainage: &'a Drainage,
    /// The picture's cells to one of the grid's.
    scale: f32,
}

impl Courses<'_> {
    /// The river from `point` to its receiver.
    fn stretch_from(&self, point: usize) -> Stretch {
        let receiver = self.drainage.receiver(point);
        let from = self.place(point) + self.shift(point);
        let to = self.place(point) + self.way(point) + self.shift(receiver);
        let size = (self.drainage.areas[point] / LEAST_AREA).sqrt().sqrt();
        let half_width = (HALF_WIDTH_GROWTH * size - HALF_WIDTH_TRIM).min(LARGEST_HALF_WIDTH);
        Stretch { from: from * self.scale, to: to * self.scale, half_width: half_width * self.scale }
    }

    fn place(&self, point: usize) -> Vec2 {
        Vec2::from(self.grid.place(point).map(|v| v as f32))
    }

    /// The way to the receiver, which across a wrapped border is the short one.
    fn way(&self, point: usize) -> Vec2 {
        let way = self.place(self.drainage.receiver(point)) - self.place(point);
        if !self.grid.wraps {
            return way;
        }
        let period = Vec2::from(self.grid.map.last().map(|last| last as f32));
        way - (way / period).round() * period
    }

    /// The way to the mean of a point and the next two, which irons the zigzag out.
    fn shift(&self, point: usize) -> Vec2 {
        (self.way(point) * 2.0 + self.way(self.drainage.receiver(point))) / 3.0
    }
}

/// A straight piece of river, in the picture's cells.
struct Stretch {
    from: Vec2,
    to: Vec2,
    half_width: f32,
}

impl Stretch {
    /// The points that it can be near.
    fn surroundings(&self) -> Region {
        let first = self.from.min(self.to).floor().as_i64vec2();
        let last = self.from.max(self.to).ceil().as_i64vec2();
        let margin = self.half_width as i64 + (BANK * FADE_WIDTH) as i64;
        Region::spanning(0, first.into(), last.into()).grown(margin)
    }

    /// From the nearest place on its centre line.
    fn distance_to(&self, place: Vec2) -> f32 {
        let along = self.to - self.from;
        let share = (place - self.from).dot(along) / along.length_squared().max(LEAST_SQUARED_LENGTH);
        place.distance(self.from.lerp(self.to, share.clamp(0.0, 1.0)))
    }
}
