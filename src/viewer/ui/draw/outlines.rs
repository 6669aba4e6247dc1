//! Between the map and the picture: what the pointer is on, and lines that lie on the ground.

use crate::viewer::{
    land::Land,
    state::{Eye, Step},
    ui::steering::in_f64,
};
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, vec2};
use orogen::recipe::Stroke;
use std::f64::consts::TAU;

const RING_POINTS: u8 = 64;
/// A path follows the ground in steps of this many radii, and in no more than so many between two of its points.
const PATH_STEP: f64 = 0.25;
const MOST_PATH_STEPS: f64 = 24.0;

pub struct Projection<'a> {
    pub land: &'a Land,
    pub eye: &'a Eye,
    pub rect: Rect,
}

impl Projection<'_> {
    /// The ground under `pointer`.
    pub fn step_at(&self, pointer: Pos2) -> Option<Step> {
        let ray = self.eye.ray(in_f64((pointer - self.rect.min) / self.rect.size()));
        let hit = self.land.hit(self.eye.position, ray, self.eye.near)?;
        Some(Step { place: hit.xz() / self.land.layout().metres + 0.5, ground: hit.y / self.land.scene_height(1.0) })
    }

    /// Where the ground at `place` is in the picture.
    pub fn point(&self, place: DVec2) -> Option<Pos2> {
        let metres = self.land.layout().metres;
        let ground = (place - 0.5) * metres;
        let height = self.land.drawn_height(ground)?;
        let share = self.eye.project(DVec3::new(ground.x, height, ground.y))?;
        Some(self.rect.min + self.rect.size() * vec2(share.x as f32, share.y as f32))
    }

    /// A circle on the ground. `radius` is a share of the map's width.
    pub fn ring(&self, middle: DVec2, radius: f64) -> Vec<Option<Pos2>> {
        let metres = self.land.layout().metres;
        let around = |number: u8| {
            DVec2::from_angle(TAU * f64::from(number) / f64::from(RING_POINTS)) * radius * metres.x / metres
        };
        (0..=RING_POINTS).map(|number| self.point(middle + around(number))).collect()
    }

    pub fn path(&self, stroke: &Stroke) -> Vec<Option<Pos2>> {
        let mut points = vec![self.point(stroke.path[0].place)];
        for [from, to] in stroke.path.array_windows() {
            let steps =
                (from.place.distance(to.place) / (PATH_STEP * stroke.radius)).ceil().clamp(1.0, MOST_PATH_STEPS);
            points.extend((1..=steps as u8).map(|step| self.point(from.place.lerp(to.place, f64::from(step) / steps))));
        }
        points
    }
}

/// With a dark edge, so that it shows on any ground. It breaks where a point is off the land.
pub fn line(painter: &Painter, points: &[Option<Pos2>], colour: Color32) {
    for stroke in [egui::Stroke::new(3.5, Color32::from_black_alpha(130)), egui::Stroke::new(1.5, colour)] {
        for run in points.split(Option::is_none) {
            painter.line(run.iter().flatten().copied().collect(), stroke);
        }
    }
}

pub fn dot(painter: &Painter, point: Pos2, radius: f32, colour: Color32) {
    painter.circle(point, radius, colour, egui::Stroke::new(1.0, Color32::BLACK));
}
