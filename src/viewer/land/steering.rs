//! Moving the camera over the land. Drags are in picture heights.

use super::{
    Land,
    framing::{GROUND_DETAIL, LOWEST_ORBIT, STEEPEST_PITCH},
};
use crate::viewer::state::{Eye, HALF_VIEW};
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use orogen::{
    document::{Aim, Camera, direction},
    value::Limits,
};

/// Degrees of bearing and of pitch, for a drag of one picture height.
const ORBIT_RATES: DVec2 = DVec2::new(200.0, 150.0);
const HEAD_RATE: f64 = 70.0;
/// Degrees that a flyer can look up.
const HIGHEST_GAZE: f64 = 50.0;
/// In flight the camera's distance stands for the scale of things. This share of it is flown in a second.
const FLIGHT_SPEED: f64 = 0.6;
/// Flight keeps at least this share of the distance above the ground.
const FLIGHT_CLEARANCE: f64 = 0.1;
/// Climbing multiplies the height above the ground by e to this power in a second.
const CLIMB_RATE: f64 = 1.2;

pub struct Steering<'a> {
    pub camera: &'a mut Camera,
    pub land: &'a Land,
    pub pixels: DVec2,
}

impl Steering<'_> {
    fn eye(&self) -> Eye {
        self.land.eye(self.camera, self.pixels)
    }

    /// Orbits the target.
    pub fn turn(&mut self, drag: DVec2) {
        let camera = &mut *self.camera;
        if camera.aim == Aim::Automatic {
            camera.aim = Aim::WholeMap;
        }
        camera.bearing = (camera.bearing + drag.x * ORBIT_RATES.x).rem_euclid(360.0);
        camera.pitch = (camera.pitch + drag.y * ORBIT_RATES.y).clamp(LOWEST_ORBIT.min(camera.pitch), STEEPEST_PITCH);
    }

    /// Slides over the ground so that it follows the pointer.
    pub fn pan(&mut self, drag: DVec2) {
        let Camera { target, bearing, pitch, distance, .. } = *self.camera;
        let metres = drag * distance * 2.0 * HALF_VIEW;
        let ahead = metres.y / pitch.to_radians().sin().max(0.3);
        let slide = direction(bearing, 0.0) * ahead - direction(bearing + 90.0, 0.0) * metres.x;
        self.move_to(target + slide, distance / 2.0);
    }

    /// Goes to another place.
    pub fn jump(&mut self, ground: DVec2) {
        self.move_to(self.camera.target.with_xz(ground), self.camera.distance * GROUND_DETAIL);
    }

    /// Keeps the height above the ground, which is taken without features under `detail` metres wide.
    fn move_to(&mut self, place: DVec3, detail: f64) {
        let ground = |target: DVec3| self.land.height_around(target.xz(), detail);
        let place = self.land.keep_near(place);
        self.camera.target = place + DVec3::Y * (ground(place) - ground(self.camera.target));
        self.camera.aim = Aim::Point;
    }

    /// Scales the view about the ground under `place`, which therefore stays under the pointer.
    pub fn zoom(&mut self, factor: f64, place: DVec2) {
        let eye = self.eye();
        let camera = &mut *self.camera;
        let ray = eye.ray(place);
        let pivot = self.land.hit(eye.position, ray, eye.near).unwrap_or(eye.position + ray * camera.distance);
        let Limits(nearest, furthest) = self.land.zoom_limits();
        let closest_in = (nearest / pivot.distance(eye.position)).min(1.0);
        let factor = factor.clamp(closest_in, (furthest / camera.distance).max(1.0));
        camera.target = pivot + (camera.target - pivot) * factor;
        camera.distance *= factor;
        camera.aim = Aim::Point;
        self.rest_on_ground();
    }

    /// Slides the target along the line of sight onto the ground. The picture stays as it is, but
    /// the next turn is about what is in its middle.
    fn rest_on_ground(&mut self) {
        let eye = self.eye();
        let is_lifted = eye.forward.dot(self.camera.forward()) < 1.0 - 1e-9;
        if let Some(hit) = self.land.hit(eye.position, eye.forward, eye.near).filter(|_| !is_lifted) {
            // The clearance grows with the distance, so a far hit would lift the eye.
            self.camera.distance = hit.distance(eye.position).min(self.camera.distance * 2.0);
            self.camera.target = eye.position + eye.forward * self.camera.distance;
        }
    }

    /// Turns the head.
    pub fn look_around(&mut self, drag: DVec2) {
        let eye = self.eye().position;
        self.camera.bearing = (self.camera.bearing + drag.x * HEAD_RATE).rem_euclid(360.0);
        self.camera.pitch = (self.camera.pitch + drag.y * HEAD_RATE).clamp(-HIGHEST_GAZE, STEEPEST_PITCH);
        self.look_from(eye);
    }

    /// `way` is (right, up, ahead) times the seconds flown.
    pub fn fly(&mut self, way: DVec3) {
        let eye = self.eye().position;
        let Camera { bearing, distance, .. } = *self.camera;
        let stride = direction(bearing + 90.0, 0.0) * way.x + direction(bearing, 0.0) * way.z;
        let moved = self.land.keep_near(eye + stride * distance * FLIGHT_SPEED);
        let ground = self.land.height_around(moved.xz(), distance * GROUND_DETAIL);

        // Climbing and sinking scale the height above the ground, so the ground is never reached.
        let Limits(nearest, furthest) = self.land.zoom_limits();
        let above = (eye.y - ground).max(distance * FLIGHT_CLEARANCE) * (way.y * CLIMB_RATE).exp();
        let above = above.clamp(nearest * FLIGHT_CLEARANCE, furthest * 0.5);
        if way.y != 0.0 {
            self.camera.distance = above * 3.0;
        }
        self.look_from(moved.with_y(ground + above));
    }

    fn look_from(&mut self, eye: DVec3) {
        self.camera.target = eye + self.camera.forward() * self.camera.distance;
        self.camera.aim = Aim::Point;
    }
}
