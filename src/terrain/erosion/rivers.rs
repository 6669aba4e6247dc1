//! Rivers as smooth lines, which any level can draw.

use super::{
    lakes::DRY,
    site::{LEAST_STEP, Outlet, Site},
};
use crate::{grid::Region, smoothstep};
use glam::Vec2;

/// In cells, for each unit of the fourth root of a stream's area over the least: rivers widen slowly.
const HALF_WIDTH_GROWTH: f32 = 0.2;
/// In cells, taken off every half-width so that a stream starts as a thread.
const HALF_WIDTH_TRIM: f32 = 0.17;
/// In cells. A wider river would climb the sides of its valley.
const LARGEST_HALF_WIDTH: f32 = 0.8;
/// In cells: how far a river swings on a level floor. Its bends are about four cells long.
const SWING: f32 = 1.1;
/// The share of that which it keeps in a gorge.
const LEAST_ROOM: f32 = 0.4;
/// In cells: how far it strays besides, from one point to the next.
const JITTER: f32 = 0.3;
/// In cells: how far it wriggles between two points.
const WRIGGLE: f32 = 0.2;
/// In rises. How far it lies under the floor of a gorge.
const INCISION: f32 = 0.1;
/// It has cut down so far once it drains this many times as much as at its spring.
const INCISED_SIZE: f32 = 2.0;
/// In rises. Where the valley's sides are this steep, it has no room to swing.
const CONFINING_SLOPE: f32 = 0.6;

/// The piece of a river that passes one point of the grid.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// That point.
    pub anchor: [i64; 2],
    /// The start, the control point and the end of a quadratic Bézier curve, in cells from the anchor.
    curve: [Vec2; 3],
    /// How far it strays to one side of that curve, in its first half and in its second, in cells.
    wriggles: [f32; 2],
    /// The water's height at the start and at the end, in metres.
    pub levels: [f32; 2],
    /// In cells.
    pub half_width: f32,
}

impl Reach {
    /// In cells. No part of a curve is further from its anchor along either axis.
    pub const FURTHEST: i64 = 4;

    /// The same reach, (east, south) cells away.
    pub fn shifted(&self, [east, south]: [i64; 2]) -> Self {
        Self { anchor: [self.anchor[0] + east, self.anchor[1] + south], ..*self }
    }

    /// The place that is a `share` of the way along.
    pub fn at(&self, share: f32) -> Vec2 {
        let [start, control, end] = self.curve;
        // It is 0 and level at both ends.
        let hump = 16.0 * (share * (1.0 - share)) * (share * (1.0 - share));
        let aside = self.wriggles[0] + (self.wriggles[1] - self.wriggles[0]) * (3.0 * share - 1.0);
        start.lerp(control, share).lerp(control.lerp(end, share), share) + (end - start).perp() * hump * aside
    }
}

/// All the rivers of a site, in the reading order of their anchors.
#[derive(Debug)]
pub struct Rivers(Vec<Reach>);

impl Rivers {
    /// `lakes` has each point's lake level. Only a river that is given a bed `swings` away from its valley's line.
    pub fn new(site: &Site, lakes: &[f32], swings: bool) -> Self {
        let noise =
            |purpose: &str, coarser| ["east", "south"].map(|way| site.noise(&format!("{purpose} {way}"), coarser));
        let chance = swings.then(|| Chance { swings: noise("swing", 1), jitters: noise("jitter", 0) });
        let courses = Courses { site, levels: levels(site, lakes), chance };
        let drainage = &site.drainage;
        let least_area = site.setting.river_area();
        let is_river = |&point: &usize| drainage.areas[point] > least_area && drainage.receiver(point) != point;
        let is_drowned = |&point: &usize| lakes[point] > DRY && lakes[drainage.receiver(point)] > DRY;
        let points = site.grid.real_points().filter(is_river).filter(|point| !is_drowned(point));
        Self(points.map(|point| courses.reach_from(point)).collect())
    }

    /// Those whose anchor is in `region`, in reading order.
    pub fn within(&self, region: Region) -> impl Iterator<Item = &Reach> {
        let count_before = |x, y| self.0.partition_point(|reach| [reach.anchor[1], reach.anchor[0]] < [y, x]);
        region.ys().flat_map(move |y| &self.0[count_before(region.x, y)..count_before(region.xs().end, y)])
    }
}

/// How wide the valley's floor is at a point: from 0 in a gorge to 1 on a plain.
fn room(site: &Site, point: usize) -> f32 {
    let heights = &site.heights;
    let rises =
        site.grid.neighbours().map(|neighbour| heights[point.wrapping_add_signed(neighbour.step)] - heights[point]);
    1.0 - smoothstep(0.0, CONFINING_SLOPE * site.setting.rise + LEAST_STEP, rises.into_iter().fold(0.0, f32::max))
}

/// The water's height at each point, which never rises downstream. Gullies wear a valley's floor down, the more so
/// where it is steep or narrow, and a river must lie under that.
fn levels(site: &Site, lakes: &[f32]) -> Vec<f32> {
    let Site { setting, heights, drainage, .. } = site;
    let floor = if setting.outlet == Outlet::Border { DRY } else { setting.base_level };
    let mut levels: Vec<_> =
        heights.iter().zip(lakes).map(|(height, lake)| lake.max(floor).max(height - INCISION * setting.rise)).collect();
    for point in drainage.upstream().filter(|&point| drainage.areas[point] > setting.river_area()) {
        let receiver = drainage.receiver(point);
        // A spring starts on the surface, and not at the end of a trench.
        let size = smoothstep(1.0, INCISED_SIZE, drainage.areas[point] / setting.river_area());
        let incision = INCISION * setting.rise * size * (1.0 - room(site, point));
        levels[point] = (heights[receiver] - incision).max(levels[receiver]).max(lakes[point]);
    }
    levels
}

struct Courses<'a> {
    site: &'a Site,
    /// The water's height at each point.
    levels: Vec<f32>,
    chance: Option<Chance>,
}

/// Random numbers for each point: one for the east, and one for the south.
struct Chance {
    swings: [Vec<f32>; 2],
    jitters: [Vec<f32>; 2],
}

fn at([east, south]: &[Vec<f32>; 2], point: usize) -> Vec2 {
    Vec2::new(east[point], south[point])
}

impl Courses<'_> {
    /// From halfway between `point` and its receiver, past that, to halfway to the next. So reaches join with no kink.
    fn reach_from(&self, point: usize) -> Reach {
        let Site { grid, drainage, .. } = self.site;
        let second = drainage.receiver(point);
        let third = drainage.receiver(second);
        let places = [self.shift(point) - self.way(point), self.shift(second), self.shift(third) + self.way(second)];
        let levels = [point, second, third].map(|point| self.levels[point]);
        let [x, y] = grid.place(point);
        let curve = [places[0].midpoint(places[1]), places[1], places[1].midpoint(places[2])];
        Reach {
            anchor: [grid.map.x + x, grid.map.y + y],
            curve: curve.map(|place| place + self.way(point)),
            wriggles: self.chance.as_ref().map_or([0.0; 2], |chance| {
                (at(&chance.jitters, point) * WRIGGLE * self.agility(point, WRIGGLE)).into()
            }),
            levels: [levels[0].midpoint(levels[1]), levels[1].midpoint(levels[2])],
            half_width: self.half_width(point),
        }
    }

    fn half_width(&self, point: usize) -> f32 {
        let setting = &self.site.setting;
        let size = (self.site.drainage.areas[point] / setting.river_area()).sqrt().sqrt();
        (HALF_WIDTH_GROWTH * size - HALF_WIDTH_TRIM).min(LARGEST_HALF_WIDTH) / setting.coarseness
    }

    /// How well the river can follow bends of a `size` in cells, from 0 to 1. None is tighter than its own width.
    fn agility(&self, point: usize, size: f32) -> f32 {
        1.0 - smoothstep(0.0, size, self.half_width(point))
    }

    /// The way to the receiver, which across a wrapped border is the short one.
    fn way(&self, point: usize) -> Vec2 {
        let Site { grid, drainage, .. } = self.site;
        let [from, to] = [point, drainage.receiver(point)].map(|point| grid.place(point));
        Vec2::from([to[0] - from[0], to[1] - from[1]].map(|cells| match cells {
            -1..=1 => cells as f32,
            _ => -cells.signum() as f32,
        }))
    }

    /// How far the river passes from `point`.
    fn shift(&self, point: usize) -> Vec2 {
        let Some(chance) = &self.chance else { return Vec2::ZERO };
        // In a drawn valley, it keeps to the drawn river.
        let freedom = 1.0 - self.site.holds.get(point).unwrap_or(&0.0);
        at(&chance.swings, point) * SWING * freedom * room(self.site, point).max(LEAST_ROOM)
            + at(&chance.jitters, point) * JITTER * self.agility(point, JITTER)
    }
}
