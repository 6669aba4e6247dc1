//! The background task. Each run is short, so that a newer one never waits.

use super::{Land, Measured, Subject};
use crate::viewer::state::{Qualities, Quality};
use bevy::math::DVec2;
use orogen::{Progress, Result, document::Camera};
use rayon::prelude::*;
use std::time::{Duration, Instant};

pub struct Job {
    pub subject: Subject,
    pub camera: Camera,
    pub pixels: DVec2,
    /// Whether the camera will follow this land.
    pub leads: bool,
    pub qualities: Qualities,
    /// What is being drawn now.
    pub quality: Quality,
    pub at_rest: bool,
}

/// A run hands its chunks over after this long.
const RUN_TIME: Duration = Duration::from_millis(10);

impl Job {
    /// Returns a land that shows the subject: the first sketch of it, or a finer `shown`.
    pub fn run(mut self, shown: Option<&Land>, progress: &Progress) -> Result<Land> {
        let start = Instant::now();
        let is_new = shown.is_none_or(|shown| shown.subject != self.subject);
        let mut land = match shown {
            Some(shown) if !is_new => shown.clone(),
            _ => Land::new(self.subject.clone(), shown)?,
        };
        if is_new && self.leads {
            land.take_camera_from(shown, &mut self.camera, self.pixels);
        }
        let eye = land.eye(&self.camera, self.pixels);
        let spare = shown.filter(|shown| shown.has_same_heights(&land));
        while is_new && land.build_some(land.select(&eye, &self.qualities.first).needed_now(), spare) {}
        while start.elapsed() < RUN_TIME {
            // A new land may be replaced at the slider's next move, so it gets nothing ahead of need.
            let selection = land.select(&eye, &self.quality);
            if !land.build_some(if is_new { selection.needed_now() } else { &selection.wanted }, spare) {
                break;
            }
        }
        // Here, so that the window's own thread finds them ready.
        land.select(&eye, &self.quality).chosen.par_iter().for_each(|chosen| _ = chosen.chunk.mesh());
        // A view at rest gets more room, or it could forget and rebuild the same chunks for ever.
        if land.chunks.len() > self.qualities.resting.chunks * if self.at_rest { 6 } else { 3 } {
            land.forget_far_chunks(&eye, &self.qualities);
        }

        let finishing = self.at_rest && !is_new;
        land.light(&self.camera, finishing);
        if finishing && land.measured.is_none() {
            let ground = land.ground();
            let start = Instant::now();
            let range = ground.range(ground.map(), progress).ok();
            land.measured = range.map(|range| Measured { range, took: start.elapsed() });
        }
        Ok(land)
    }
}

impl Land {
    /// Whether a job would have nothing left to do but for chunks.
    pub fn is_finished(&self, camera: &Camera, at_rest: bool) -> bool {
        (self.measured.is_some() || !at_rest) && self.unlit_regions(camera, at_rest) == [None; 2]
    }
}
