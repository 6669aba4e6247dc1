//! The camera's optics. Positions are `f64`, and everything is drawn relative to the eye, so
//! nothing jitters however deep or far away it is.

use bevy::math::{DVec2, DVec3, Mat3, Mat4, Vec4};

/// The tangent of half the vertical field of view.
pub const HALF_VIEW: f64 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub position: DVec3,
    pub right: DVec3,
    pub up: DVec3,
    pub forward: DVec3,
    /// The picture's size in pixels.
    pub pixels: DVec2,
    /// Nothing nearer than this many metres is drawn.
    pub near: f64,
}

impl Eye {
    pub fn new(position: DVec3, forward: DVec3, pixels: DVec2, near: f64) -> Self {
        let right = forward.cross(DVec3::Y).normalize();
        Self { position, right, up: right.cross(forward), forward, pixels, near }
    }

    /// How many pixels a metre covers from a metre away.
    pub fn focal(&self) -> f64 {
        self.pixels.y / 2.0 / HALF_VIEW
    }

    /// The tangents of half the field of view, across and up.
    pub fn spread(&self) -> DVec2 {
        self.pixels / 2.0 / self.focal()
    }

    /// Where a point is in the picture, from (0, 0) at the top left to (1, 1), unless it is behind.
    pub fn project(&self, point: DVec3) -> Option<DVec2> {
        let way = point - self.position;
        let depth = way.dot(self.forward);
        let across = DVec2::new(way.dot(self.right), -way.dot(self.up)) / depth;
        (depth > self.near).then(|| across / self.spread() / 2.0 + 0.5)
    }

    /// The direction through a place in the picture.
    pub fn ray(&self, place: DVec2) -> DVec3 {
        let across = (place - 0.5) * 2.0 * self.spread();
        (self.forward + self.right * across.x - self.up * across.y).normalize()
    }

    /// Whether any of a box may be in view.
    pub fn sees(&self, low: DVec3, high: DVec3) -> bool {
        let centre = (low + high) / 2.0 - self.position;
        let half = (high - low) / 2.0;
        let spread = self.spread();
        let sides = [(self.right, spread.x), (-self.right, spread.x), (self.up, spread.y), (-self.up, spread.y)];
        sides
            .iter()
            .map(|&(side, spread)| self.forward * spread - side)
            .all(|inward| centre.dot(inward) + half.dot(inward.abs()) >= 0.0)
    }

    /// From metres relative to the eye. Depth is reversed and has no far plane, which leaves `f32`
    /// precision enough for a pebble and the horizon at once.
    pub fn clip_from_scene(&self) -> Mat4 {
        let spread = self.spread().as_vec2();
        let view = Mat3::from_cols(self.right.as_vec3(), self.up.as_vec3(), self.forward.as_vec3()).transpose();
        Mat4::from_cols(Vec4::X / spread.x, Vec4::Y / spread.y, Vec4::W, Vec4::Z * self.near as f32)
            * Mat4::from_mat3(view)
    }
}
