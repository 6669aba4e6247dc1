//! One stroke, made ready for one land.

use super::{
    bounds::{Bounds, Paper},
    noise::Noise,
    samples::Samples,
    stream,
    tools::{FLOOR, FURTHEST, LEVEL_EDGE},
    track::{Node, Track},
};
use crate::{
    grid::{Heightmap, Region},
    recipe::{Stroke, Tool},
};
use glam::{DVec2, Vec2};

/// The noise repeats after this many radii, so that places in it stay small enough to be exact.
const NOISE_PERIOD: f64 = 16.0;
/// In radii: how deep a river's valley is, and a bay.
const VALLEY_DEPTH: f32 = 0.09;
const BAY_DEPTH: f32 = 0.06;
/// The [`share`](Mark::share) of a stroke that is only touched up.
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
    pub track: Track,
    pub height: f32,
    /// The level and the bed of a sea.
    pub sea: [f32; 2],
    pub noise: Noise,
    /// What smoothing leaves.
    pub samples: Option<Samples>,
    /// A river's water.
    pub course: Option<Track>,
}

impl Mark {
    /// `ground` gives the land as it is before this stroke.
    pub fn new(
        stroke: &Stroke,
        role: Role,
        paper: &Paper,
        noise: Noise,
        water: Water,
        ground: impl Fn(Region) -> Heightmap + Sync,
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

    fn sample(&self, paper: &Paper, reach: f64, ground: impl Fn(Region) -> Heightmap + Sync) -> Samples {
        let places: Vec<_> = self.track.divided(1.0).nodes.iter().map(|node| self.position(node.place)).collect();
        Samples::take(paper, &places, self.radius, reach * self.radius, ground)
    }

    fn position(&self, place: Vec2) -> DVec2 {
        self.origin + place.as_dvec2() * self.radius
    }

    pub fn place(&self, position: DVec2) -> Vec2 {
        ((position - self.origin) / self.radius).as_vec2()
    }

    /// How much of its depth, its banks' width and its smoothing it has.
    pub fn share(&self) -> f32 {
        if self.role == Role::TouchUp { TOUCH_UP_SHARE } else { 1.0 }
    }

    /// In radii. It changes nothing that is further from its track.
    pub fn reach(&self) -> f32 {
        match self.tool {
            _ if self.role == Role::Release => 1.0,
            Tool::Raise => 1.0,
            Tool::Smooth => 1.2,
            Tool::Ridge | Tool::Sea => FURTHEST,
            Tool::River => FLOOR + (FURTHEST - FLOOR) * self.share(),
            Tool::Level => LEVEL_EDGE + (FURTHEST - LEVEL_EDGE) * self.share(),
        }
    }

    pub fn is_bent(&self) -> bool {
        self.tool == Tool::Ridge && self.role == Role::Whole
    }
}
