//! Rivers as a picture.

use super::{drainage::Drainage, field::Field};
use crate::{
    grid::{Heightmap, Layout, Region},
    smoothstep,
};
use glam::{DVec2, Vec2};

/// How near each point is to a river: 0.5 on its bank, and more inside. Interpolating a distance, and
/// not a yes or no, gives smooth banks at any zoom.
#[derive(Debug)]
pub struct Rivers {
    pub nearness: Heightmap,
    /// Whether it repeats beyond the map.
    pub wraps: bool,
}

/// A stream shows once it drains this many cells.
const LEAST_AREA: f32 = 260.0;

impl Rivers {
    pub(super) fn new(field: Field, drainage: &Drainage) -> Self {
        // Twice as fine as the grid, unless that is large already.
        let finer = u8::from(field.map.level <= 10);
        let region = Region::spanning(field.map.level + finer, [0, 0], field.map.last().map(|last| last << finer));
        let mut nearness = Heightmap::from_fn(region, |_, _| 0.0);
        let (scale, period) = (f32::from(1u8 << finer), Vec2::from(field.map.last().map(|last| last as f32)));

        let next = |point: usize| drainage.receivers[point] as usize;
        let place = |point: usize| Vec2::from(field.place(point).map(|v| v as f32));
        // The way to the receiver, which across a wrapped border is the short one.
        let way = |point: usize| {
            Some(place(next(point)) - place(point))
                .map_or(Vec2::ZERO, |way| if field.wraps { way - (way / period).round() * period } else { way })
        };
        // Moving each point toward the next two irons the zigzag out.
        let shift = |point: usize| (way(point) * 2.0 + way(next(point))) / 3.0;
        for point in
            drainage.order.iter().map(|&point| point as usize).filter(|&point| drainage.areas[point] > LEAST_AREA)
        {
            let (from, to) =
                ((place(point) + shift(point)) * scale, (place(point) + way(point) + shift(next(point))) * scale);
            let half_width = scale * (0.22 * (drainage.areas[point] / LEAST_AREA).sqrt().sqrt() - 0.1).min(1.2);
            let corners = [from.min(to).floor(), from.max(to).ceil()].map(|corner| corner.as_i64vec2().into());
            for [x, y] in Region::spanning(0, corners[0], corners[1]).grown(half_width as i64 + 2).places() {
                let here = Vec2::new(x as f32, y as f32);
                let share = ((here - from).dot(to - from) / (to - from).length_squared().max(1e-6)).clamp(0.0, 1.0);
                let near = 0.5 + (half_width - here.distance(from.lerp(to, share))) / 4.0;
                let [x, y] =
                    if field.wraps { [x.rem_euclid(region.last()[0]), y.rem_euclid(region.last()[1])] } else { [x, y] };
                if region.contains(x, y) && near > nearness.at(x, y) {
                    nearness.set(x, y, near.min(1.0));
                }
            }
        }
        if field.wraps {
            let [east, south] = region.last();
            region.xs().for_each(|x| nearness.set(x, south, nearness.at(x, 0)));
            region.ys().for_each(|y| nearness.set(east, y, nearness.at(0, y)));
        }
        Self { nearness, wraps: field.wraps }
    }

    /// How much of the ground at a position is river, from 0 to 1.
    pub fn cover(&self, layout: &Layout, ground: DVec2) -> f32 {
        let at = layout.lattice_from_ground(self.nearness.region().level, ground);
        smoothstep(0.36, 0.56, self.nearness.between(at.x, at.y) as f32)
    }
}
