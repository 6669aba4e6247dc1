//! The orbit camera. Scene space is in metres from the map's centre: X east, Y up and Z south,
//! with heights exaggerated as they are drawn.

mod eye;
mod flight;

pub use eye::Eye;

use super::land::Land;
use bevy::{
    math::{DVec2, DVec3},
    prelude::*,
};

/// The unit vector at a bearing (clockwise from north) and a height above the horizon, in degrees.
pub fn direction(bearing: f64, height: f64) -> DVec3 {
    let ((east, north), (up, level)) = (bearing.to_radians().sin_cos(), height.to_radians().sin_cos());
    DVec3::new(east * level, up, -north * level)
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub target: DVec3,
    /// The way that the camera faces, in degrees clockwise from north.
    pub bearing: f64,
    /// Degrees below the horizon.
    pub pitch: f64,
    /// Metres from the target.
    pub distance: f64,
    /// Whether it still frames the whole map, and so should frame the next one too.
    pub framed: bool,
    /// Whether anyone has chosen the bearing. If not, each new map is seen from its best side.
    pub turned: bool,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { target: DVec3::ZERO, bearing: 28.0, pitch: 34.0, distance: 1.0, framed: true, turned: false }
    }
}

impl Orbit {
    pub const PITCHES: (f64, f64) = (1.0, 89.9);

    fn forward(&self) -> DVec3 {
        direction(self.bearing, -self.pitch)
    }

    /// The eye is lifted where the orbit would put it under the ground or the water.
    pub fn eye(&self, land: &Land, pixels: DVec2) -> Eye {
        let mut position = self.target - self.forward() * self.distance;
        let clearance = self.distance * 0.03;
        if let Some(top) = land.top_near(position.xz(), clearance) {
            position.y = position.y.max(top + clearance);
        }
        let forward = (self.target - position).normalize();
        let pitch = (-forward.y).asin().to_degrees().min(Self::PITCHES.1);
        Eye::new(position, direction(self.bearing, -pitch), pixels, clearance * 0.02)
    }

    /// Fits the whole map in the picture.
    pub fn frame(&mut self, land: &Land, pixels: DVec2) {
        (self.pitch, self.framed) = (self.pitch.max(Self::PITCHES.0), true);
        if land.subject.horizon {
            (self.target, self.distance) =
                (DVec3::Y * land.scene_height(land.terrain.survey().range.high), land.width() * 0.7);
            return;
        }
        let (outline, axes) = (land.outline(), Eye::new(DVec3::ZERO, self.forward(), pixels, 0.0));
        // Each side of the view is a plane. Push all four in until they touch, and put the eye where they meet.
        let fit = |side: DVec3, spread: f64| {
            let reach = |side: DVec3| {
                outline.iter().map(|point| point.dot(side - axes.forward * spread)).fold(f64::MIN, f64::max)
            };
            let (this, that) = (reach(side), reach(-side));
            (side * (this - that) / 2.0, (this + that) / 2.0 / spread)
        };
        let spread = axes.spread() * land.subject.fill();
        let ((across, back_x), (up, back_y)) = (fit(axes.right, spread.x), fit(axes.up, spread.y));
        let centre = outline.iter().sum::<DVec3>() / outline.len() as f64;
        self.distance = back_x.max(back_y) + centre.dot(axes.forward);
        self.target = across + up + axes.forward * centre.dot(axes.forward);
    }

    /// Keeps the camera with the ground when `new` replaces `old`.
    pub fn follow(&mut self, old: Option<&Land>, new: &Land, pixels: DVec2) {
        match old {
            Some(old) if self.framed && old.subject.frames_like(&new.subject) => {}
            _ if self.framed => {
                if !self.turned && new.subject.lesson.is_none() {
                    (self.bearing, self.pitch) =
                        (new.best_bearing(), if new.subject.horizon { 15.0 } else { Self::default().pitch });
                }
                self.frame(new, pixels);
            }
            None => self.target.y = new.height_around(self.target.xz(), self.distance * 0.01),
            Some(old) => {
                let scale = new.layout().metres.x / old.layout().metres.x;
                let above = self.target.y - old.height_around(self.target.xz(), self.distance * 0.02);
                (self.target, self.distance) = (self.target * scale, self.distance * scale);
                self.target = new.keep_near(self.target);
                self.target.y = new.height_around(self.target.xz(), self.distance * 0.02) + above * scale;
            }
        }
    }

    /// `drag` is in picture heights.
    pub fn turn(&mut self, drag: DVec2) {
        self.turned = true;
        self.bearing = (self.bearing + drag.x * 200.0).rem_euclid(360.0);
        self.pitch = (self.pitch + drag.y * 150.0).clamp(Self::PITCHES.0.min(self.pitch), Self::PITCHES.1);
    }

    /// Slides over the ground so that it follows the pointer. `drag` is in picture heights.
    pub fn pan(&mut self, drag: DVec2, land: &Land) {
        let metres = drag * self.distance * 2.0 * eye::HALF_VIEW;
        let ahead = metres.y / self.pitch.to_radians().sin().max(0.3);
        let slide = direction(self.bearing, 0.0) * ahead - direction(self.bearing + 90.0, 0.0) * metres.x;
        let ground = |target: DVec3| land.height_around(target.xz(), self.distance / 2.0);
        let moved = land.keep_near(self.target + slide);
        self.target = moved + DVec3::Y * (ground(moved) - ground(self.target));
        self.framed = false;
    }

    /// Scales the view about the ground under `place`, which therefore stays under the pointer.
    pub fn zoom(&mut self, factor: f64, place: DVec2, land: &Land, eye: &Eye) {
        let ray = eye.ray(place);
        let pivot = land.hit(eye.position, ray, eye.near).unwrap_or(eye.position + ray * self.distance);
        let (nearest, furthest) = land.zoom_limits();
        let closest_in = (nearest / pivot.distance(eye.position)).min(1.0);
        let factor = factor.clamp(closest_in, (furthest / self.distance).max(1.0));
        self.target = pivot + (self.target - pivot) * factor;
        self.distance *= factor;
        self.framed = false;
        self.rest_on_ground(land, eye.pixels);
    }

    /// Slides the target along the line of sight onto the ground. The picture stays as it is, but
    /// the next turn is about what is in its middle.
    pub fn rest_on_ground(&mut self, land: &Land, pixels: DVec2) {
        let eye = self.eye(land, pixels);
        let is_lifted = eye.forward.dot(self.forward()) < 1.0 - 1e-9;
        if let Some(hit) = land.hit(eye.position, eye.forward, eye.near).filter(|_| !is_lifted) {
            // The clearance grows with the distance, so a far hit would lift the eye.
            let distance = hit.distance(eye.position).min(self.distance * 2.0);
            (self.target, self.distance) = (eye.position + eye.forward * distance, distance);
        }
    }
}
