//! Where the camera stands, given the land.

use super::Land;
use crate::viewer::state::{Eye, Touch};
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use orogen::document::{Aim, Camera, direction};

/// Degrees. Straight down or up, a camera has no bearing.
pub const STEEPEST_PITCH: f64 = 89.9;
/// Degrees. An orbit stays above its target.
pub const LOWEST_ORBIT: f64 = 1.0;
/// Degrees, for a first look at land that runs to the horizon.
const HORIZON_PITCH: f64 = 15.0;
/// The eye keeps this share of its distance above the ground.
const CLEARANCE: f64 = 0.03;
/// The ground at the target is taken without features smaller than this share of the distance.
pub const GROUND_DETAIL: f64 = 0.02;

impl Land {
    /// The eye is lifted where the camera would put it under the ground or the water.
    pub fn eye(&self, camera: &Camera, pixels: DVec2) -> Eye {
        let mut position = camera.target - camera.forward() * camera.distance;
        let clearance = camera.distance * CLEARANCE;
        if let Some(top) = self.top_near(position.xz(), clearance) {
            position.y = position.y.max(top + clearance);
        }
        let forward = (camera.target - position).normalize_or(camera.forward());
        let pitch = (-forward.y).asin().to_degrees().clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        Eye::new(position, direction(camera.bearing, -pitch), pixels, clearance * 0.02)
    }

    /// Fits the whole map in the picture.
    pub fn frame(&self, camera: &mut Camera, pixels: DVec2) {
        camera.pitch = camera.pitch.clamp(LOWEST_ORBIT, STEEPEST_PITCH);
        if !camera.is_framed() {
            camera.aim = Aim::WholeMap;
        }
        if self.subject.horizon {
            camera.target = DVec3::Y * self.scene_height(self.terrain.survey().range.high);
            camera.distance = self.width() * 0.7;
            return;
        }
        let outline = self.outline();
        let axes = Eye::new(DVec3::ZERO, camera.forward(), pixels, 0.0);
        // Each side of the view is a plane. Push all four in until they touch, and put the eye where they meet.
        let fit = |side: DVec3, spread: f64| {
            let reach = |side: DVec3| {
                outline.iter().map(|point| point.dot(side - axes.forward * spread)).fold(f64::MIN, f64::max)
            };
            let [this, that] = [side, -side].map(reach);
            (side * (this - that) / 2.0, (this + that) / 2.0 / spread)
        };
        let spread = axes.spread() * self.subject.share_of_picture();
        let (across, back_for_width) = fit(axes.right, spread.x);
        let (up, back_for_height) = fit(axes.up, spread.y);
        let depth = (outline.iter().sum::<DVec3>() / outline.len() as f64).dot(axes.forward);
        camera.distance = back_for_width.max(back_for_height) + depth;
        camera.target = across + up + axes.forward * depth;
    }

    /// Keeps the camera with the ground, when this land replaces `old`.
    pub fn take_camera_from(&self, old: Option<&Land>, camera: &mut Camera, pixels: DVec2) {
        let is_first = old.is_none();
        let old = old.filter(|old| old.subject.owner == self.subject.owner);
        if camera.is_framed() {
            if old.is_none_or(|old| !old.subject.frames_like(&self.subject)) {
                self.frame_anew(camera, pixels, is_first);
            }
            return;
        }
        // Ground that rose under the brush would carry the camera up, and the brush away.
        if self.subject.brush != Touch::Away
            && old.is_some_and(|old| old.terrain.differs_only_in_strokes(&self.subject.recipe))
        {
            return;
        }
        if let Some(old) = old.filter(|_| !self.fits_camera) {
            let scale = self.layout().metres.x / old.layout().metres.x;
            let above = camera.target.y - old.height_around(camera.target.xz(), camera.distance * GROUND_DETAIL);
            camera.target = self.keep_near(camera.target * scale);
            camera.distance *= scale;
            camera.target.y = self.height_around(camera.target.xz(), camera.distance * GROUND_DETAIL) + above * scale;
        }
        if camera.aim == Aim::Ground {
            camera.target.y = self.height_around(camera.target.xz(), camera.distance * GROUND_DETAIL / 2.0);
        }
    }

    /// Only the first land picks the bearing. Turning the camera later would lose the user.
    fn frame_anew(&self, camera: &mut Camera, pixels: DVec2, is_first: bool) {
        if camera.aim == Aim::Automatic && self.subject.lesson.is_none() {
            if is_first {
                camera.bearing = self.best_bearing();
            }
            camera.pitch = if self.subject.horizon { HORIZON_PITCH } else { Camera::default().pitch };
        }
        self.frame(camera, pixels);
    }
}
