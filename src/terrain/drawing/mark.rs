//! One stroke, made ready for one land.

use super::{
    block::Spots,
    bounds::{Bounds, Paper},
    noise::Noise,
    samples::Samples,
    stream,
    tools::{self, BEND, CORE, FLOOR, FURTHEST, LEVEL_EDGE},
    track::{Node, Passing, Track},
};
use crate::{
    grid::{Heightmap, Region},
    maths::larger,
    recipe::{Stroke, Tool},
};
use glam::{DVec2, Vec2};

/// The noise repeats after this many radii, so that places in it stay small enough to be exact.
const NOISE_PERIOD: f64 = 16.0;
/// In radii: how deep a river's valley is, and a bay.
const VALLEY_DEPTH: f32 = 0.09;
const BAY_DEPTH: f32 = 0.06;
/// The share of its depth, its banks' width and its smoothing that a stroke has when it is only touched up.
const TOUCH_UP_SHARE: f32 = 0.35;

/// Where the water stands, in metres.
#[derive(Clone, Copy, Debug)]
pub struct Water {
    pub sea: f32,
    /// Where erosion's rivers end, which may be lower.
    pub shore: f32,
}

/// How much of a stroke is laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Whole,
    /// It was laid before erosion, and now only its exact part is put back.
    TouchUp,
    /// It was laid before erosion, and now only lifts the touch-ups under it.
    Release,
}

#[derive(Debug)]
pub struct Mark {
    pub tool: Tool,
    pub role: Role,
    pub bounds: Bounds,
    /// The position of the track's (0, 0), and the length of its 1.
    origin: DVec2,
    pub radius: f64,
    /// For a level stroke, its heights count from `height`.
    track: Track,
    height: f32,
    /// The level and the bed of a sea.
    sea: [f32; 2],
    noise: Noise,
    /// What smoothing leaves.
    samples: Option<Samples>,
    /// A river's water.
    pub course: Option<Track>,
}

/// A mark's part in a block of points.
pub struct Meeting<'a> {
    pub mark: &'a Mark,
    passing: Passing,
    /// The block, moved as the mark's copy is not.
    block: Region,
}

impl Mark {
    /// `ground` gives the land as it is before this stroke.
    pub fn new(
        stroke: &Stroke,
        role: Role,
        paper: &Paper,
        noise: Noise,
        water: Water,
        ground: impl Fn(Region) -> Heightmap,
    ) -> Self {
        let radius = stroke.radius;
        let start = paper.position_of_place(stroke.path[0].place);
        let origin = start - (start / radius).rem_euclid(DVec2::splat(NOISE_PERIOD)) * radius;
        let height = stroke.path[0].height.unwrap_or(stroke.height);
        let nodes = stroke.path.iter().map(|point| Node {
            place: ((paper.position_of_place(point.place) - origin) / radius).as_vec2(),
            height: (point.height.unwrap_or(stroke.height) - height) as f32,
        });
        let metres = (radius * paper.width()) as f32;
        let mut mark = Self {
            tool: stroke.tool,
            role,
            bounds: paper.bounds_of_stroke(stroke),
            origin,
            radius,
            track: Track { nodes: nodes.collect() },
            height: height as f32,
            sea: [water.sea, water.sea.min(water.shore) - BAY_DEPTH * metres],
            noise,
            samples: None,
            course: None,
        };
        match stroke.tool {
            Tool::Smooth => mark.samples = Some(mark.sample(paper, f64::from(mark.reach()), ground)),
            Tool::River => {
                let samples = mark.sample(paper, 0.0, ground);
                let mut floor = mark.track.divided(stream::FLOOR_STEP);
                for node in &mut floor.nodes {
                    node.height = samples.ground_at(mark.position(node.place));
                }
                stream::run_downhill(&mut floor, VALLEY_DEPTH * metres * mark.share(), water.sea);
                mark.course = Some(stream::course(&floor, noise));
                mark.track = floor;
            }
            _ => {}
        }
        mark
    }

    fn sample(&self, paper: &Paper, reach: f64, ground: impl Fn(Region) -> Heightmap) -> Samples {
        let places: Vec<_> = self.track.divided(1.0).nodes.iter().map(|node| self.position(node.place)).collect();
        Samples::take(paper, &places, self.radius, reach * self.radius, ground)
    }

    fn position(&self, place: Vec2) -> DVec2 {
        self.origin + place.as_dvec2() * self.radius
    }

    fn place(&self, position: DVec2) -> Vec2 {
        ((position - self.origin) / self.radius).as_vec2()
    }

    fn share(&self) -> f32 {
        if self.role == Role::TouchUp { TOUCH_UP_SHARE } else { 1.0 }
    }

    /// In radii. It changes nothing that is further from its track.
    fn reach(&self) -> f32 {
        match self.tool {
            _ if self.role == Role::Release => 1.0,
            Tool::Raise => 1.0,
            Tool::Smooth => 1.2,
            Tool::Ridge | Tool::Sea => FURTHEST,
            Tool::River => FLOOR + (FURTHEST - FLOOR) * self.share(),
            Tool::Level => LEVEL_EDGE + (FURTHEST - LEVEL_EDGE) * self.share(),
        }
    }

    /// Its copy that is so many `maps` away, if that comes near `block`.
    pub fn meet(&self, paper: &Paper, block: Region, maps: [i64; 2]) -> Option<Meeting<'_>> {
        self.meet_track(&self.track, self.reach(), paper, block, maps)
    }

    /// The same for another track of its own, such as its water's.
    pub fn meet_track(
        &self,
        track: &Track,
        reach: f32,
        paper: &Paper,
        block: Region,
        maps: [i64; 2],
    ) -> Option<Meeting<'_>> {
        let block = block.shifted(maps.map(|maps| -maps << block.level));
        let Bounds { low, high } = paper.bounds_of_region(block);
        let bend = if self.is_bent() { BEND } else { 0.0 };
        let passing = track.passing(self.place(low) - bend, self.place(high) + bend, reach)?;
        Some(Meeting { mark: self, passing, block })
    }

    fn is_bent(&self) -> bool {
        self.tool == Tool::Ridge && self.role == Role::Whole
    }
}

impl Meeting<'_> {
    /// Whether it leaves nothing of the strokes before it.
    pub fn covers(&self) -> bool {
        (self.mark.tool == Tool::Level || self.mark.role == Role::Release) && self.passing.furthest < CORE
    }

    /// The positions of the block's columns, and those of its rows.
    fn axes(&self, paper: &Paper) -> [Vec<f64>; 2] {
        let Region { level, .. } = self.block;
        let easts = self.block.xs().map(|x| paper.position(level, [x, 0]).x);
        let souths = self.block.ys().map(|y| paper.position(level, [0, y]).y);
        [easts.collect(), souths.collect()]
    }

    #[inline(always)]
    fn lay_out(&self, paper: &Paper, spots: &mut Spots) {
        let mark = self.mark;
        let [easts, souths] = self.axes(paper);
        let easts: Vec<_> = easts.into_iter().map(|east| mark.place(DVec2::new(east, 0.0)).x).collect();
        spots.easts.clear();
        spots.souths.clear();
        for south in souths {
            spots.easts.extend_from_slice(&easts);
            spots.souths.resize(spots.easts.len(), mark.place(DVec2::new(0.0, south)).y);
        }
        if mark.is_bent() {
            for (east, south) in spots.easts.iter_mut().zip(&mut spots.souths) {
                let bend = tools::bend(Vec2::new(*east, *south), mark.noise);
                *east += bend.x;
                *south += bend.y;
            }
        }
    }

    /// Changes the block's `heights`. `before` has them as they were before any stroke of this pass.
    #[inline(always)]
    pub fn apply(&self, paper: &Paper, spots: &mut Spots, before: &[f32], heights: &mut [f32]) {
        let mark = self.mark;
        let Mark { height: own, noise, .. } = *mark;
        let share = mark.share();
        self.lay_out(paper, spots);
        let is_sloped = mark.track.nodes.iter().any(|node| node.height != 0.0);
        if mark.role != Role::Release && (matches!(mark.tool, Tool::Ridge | Tool::River) || is_sloped) {
            self.passing.measure(spots);
        } else {
            self.passing.measure_distances(spots);
            spots.heights.fill(0.0);
        }
        match mark.tool {
            _ if mark.role == Role::Release => {
                spots.heights.copy_from_slice(before);
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::release(height, spot),
                );
            }
            Tool::Raise => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::raise(height, spot, own, noise),
            ),
            Tool::Ridge => {
                let saddles = mark.track.length().min(1.0);
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::ridge(height, spot, own, saddles, noise),
                );
            }
            Tool::Sea => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::sea(height, spot, mark.sea, noise),
            ),
            Tool::River => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::river(height, spot, share, noise),
            ),
            Tool::Level => {
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::level(height, spot, own + spot.height, share, noise),
                );
            }
            Tool::Smooth => {
                let [easts, souths] = self.axes(paper);
                spots.heights.clear();
                mark.samples.as_ref().expect("smoothing has samples").ground(&easts, &souths, &mut spots.heights);
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::smooth(height, spot, share),
                );
            }
        }
    }

    /// Changes how firmly each point keeps its drawn height while the land erodes, from 0 to 1.
    pub fn hold(&self, paper: &Paper, spots: &mut Spots, holds: &mut [f32]) {
        self.lay_out(paper, spots);
        self.passing.measure_distances(spots);
        spots.change(holds, |hold, spot| {
            let within = |from, to| tools::fade(from, to, spot.distance);
            match self.mark.tool {
                // Its crest stays, and its flanks only rise again as they are worn, so they get valleys.
                Tool::Ridge => {
                    larger(hold * (1.0 - within(CORE, 1.0)), 0.07 * within(0.4, 1.4) + 0.6 * within(0.0, 0.17))
                }
                Tool::Raise => larger(hold * (1.0 - within(0.0, 1.0)), 0.05 * within(0.3, 1.0)),
                Tool::Sea => larger(hold * (1.0 - within(CORE, 1.0)), 0.5 * within(CORE, 1.1)),
                Tool::River => larger(hold, within(FLOOR, 0.6)),
                Tool::Level => larger(hold, within(CORE + 0.1, 1.2)),
                Tool::Smooth => larger(hold, 0.6 * tools::smoothing(spot.distance)),
            }
        });
    }

    /// Raises each of `insides` to how far its point is inside the water, in cells. `cell` is in radii.
    pub fn wet(&self, paper: &Paper, spots: &mut Spots, cell: f32, insides: &mut [f32]) {
        self.lay_out(paper, spots);
        self.passing.measure(spots);
        // However thin it is, it is an unbroken line.
        spots.change(insides, |inside, spot| larger(inside, (larger(spot.height, 0.5 * cell) - spot.distance) / cell));
    }
}
