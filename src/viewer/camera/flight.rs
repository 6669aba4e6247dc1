//! Flying. The orbit's distance stands for the scale of things: speed and clearance follow it.

use super::{Orbit, direction};
use crate::viewer::land::Land;
use bevy::math::{DVec2, DVec3, Vec3Swizzles};

/// Flight keeps at least this share of the distance above the ground.
const CLEARANCE: f64 = 0.1;

impl Orbit {
    fn seat(&mut self, eye: DVec3) {
        (self.target, self.framed, self.turned) = (eye + self.forward() * self.distance, false, true);
    }

    /// Turns the head. `drag` is in picture heights.
    pub fn look_around(&mut self, drag: DVec2, eye: DVec3) {
        self.bearing = (self.bearing + drag.x * 70.0).rem_euclid(360.0);
        self.pitch = (self.pitch + drag.y * 70.0).clamp(-50.0, Self::PITCHES.1);
        self.seat(eye);
    }

    /// `way` is (right, up, ahead) times the seconds flown.
    pub fn fly(&mut self, way: DVec3, land: &Land, eye: DVec3) {
        let stride = direction(self.bearing + 90.0, 0.0) * way.x + direction(self.bearing, 0.0) * way.z;
        let mut moved = land.keep_near(eye + stride * self.distance * 0.6);
        let ground = land.height_around(moved.xz(), self.distance * 0.02);

        // Climbing and sinking scale the height above the ground, so the ground is never reached.
        let (nearest, furthest) = land.zoom_limits();
        let above = ((eye.y - ground).max(self.distance * CLEARANCE) * (way.y * 1.2).exp())
            .clamp(nearest * CLEARANCE, furthest * 0.5);
        moved.y = ground + above;
        if way.y != 0.0 {
            self.distance = above * 3.0;
        }
        self.seat(moved);
    }

    /// Goes to another place, at the same height above the ground.
    pub fn jump(&mut self, ground: DVec2, land: &Land) {
        let height = |ground| land.height_around(ground, self.distance * 0.02);
        let place = land.keep_near(self.target.with_xz(ground));
        self.target = place + DVec3::Y * (height(place.xz()) - height(self.target.xz()));
        self.framed = false;
    }
}
