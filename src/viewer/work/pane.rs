//! A pane keeps a picture of the land up to date: it runs one job at a time and then the newest, and
//! asks for a new picture only when the old one is wrong.

use super::preparation::Preparation;
use crate::viewer::{
    draw::Picture,
    land::{Job, Land, Selection, Subject},
    state::{Eye, Qualities, Quality, Touch},
    system::{Background, sleep},
};
use bevy::math::DVec2;
use orogen::{Error, document::View};
use std::{sync::Arc, time::Instant};

/// With smaller cells, a wireframe would be all edges.
const LEAST_WIREFRAME_CELL_PIXELS: f64 = 14.0;

/// What a pane should show.
#[derive(Clone, PartialEq)]
pub struct Wish {
    pub subject: Subject,
    pub view: View,
    pub pixels: DVec2,
    /// A flat map needs the land, but no picture of it.
    pub needs_picture: bool,
    /// Whether the camera follows this pane's land.
    pub leads: bool,
}

/// A subject that cannot be shown, and why. The land before it stays.
pub struct Failure {
    subject: Subject,
    pub error: Error,
}

/// The last picture that was asked for, and of what.
pub struct Pictured {
    pub picture: Arc<Picture>,
    pub land: Arc<Land>,
    pub eye: Eye,
    view: View,
    pub quality: Quality,
}

enum Life {
    /// Between jobs, with more to do or the view still moving.
    Waiting,
    Building(Background<Result<Land, Box<Failure>>>),
    /// Nothing is left to do until the wish changes.
    Finished,
}

pub struct Pane {
    pub preparation: Preparation,
    pub land: Option<Arc<Land>>,
    pub failure: Option<Failure>,
    pub pictured: Option<Pictured>,
    life: Life,
    wish: Option<Wish>,
    /// When the wish last changed.
    changed: Instant,
}

impl Default for Pane {
    fn default() -> Self {
        Self {
            preparation: Preparation::default(),
            land: None,
            failure: None,
            pictured: None,
            life: Life::Waiting,
            wish: None,
            changed: Instant::now(),
        }
    }
}

impl Pane {
    /// Whether the land is on screen in full detail.
    pub fn is_finished(&self) -> bool {
        let needs_picture = self.wish.as_ref().is_none_or(|wish| wish.needs_picture);
        let is_drawn = self.pictured.as_ref().is_some_and(|pictured| pictured.picture.is_drawn());
        matches!(self.life, Life::Finished) && self.preparation.share_done().is_none() && (is_drawn || !needs_picture)
    }

    /// The land that a job has just finished.
    pub(super) fn take_new_land(&mut self) -> Option<Land> {
        let Life::Building(task) = &self.life else { return None };
        let outcome = task.result()?;
        self.life = Life::Waiting;
        outcome.map_err(|failure| self.failure = Some(*failure)).ok()
    }

    pub(super) fn update(&mut self, mut wish: Wish, qualities: &Qualities) {
        // The land erodes when the brush lifts.
        if wish.subject.lesson.is_none() && wish.subject.brush != Touch::Down {
            let on_screen = self.land.as_ref().map(|land| &land.terrain);
            wish.subject.prepared = self.preparation.update(&wish.subject.recipe, on_screen);
        } else {
            self.preparation.pause();
        }
        if self.wish.as_ref() != Some(&wish) {
            self.wish = Some(wish.clone());
            self.changed = Instant::now();
            self.failure.take_if(|failure| failure.subject != wish.subject);
        } else if matches!(self.life, Life::Finished) {
            return;
        }
        // Another document's land cannot be seen through this one's camera, so its picture stays as it is.
        let land = self.land.clone().filter(|land| land.subject.owner == wish.subject.owner);
        match (&land, &self.failure) {
            (Some(land), Some(_)) => wish.subject = land.subject.clone(),
            (None, Some(_)) => return,
            (_, None) => {}
        }
        let is_current = land.as_ref().is_some_and(|land| land.subject == wish.subject);
        let at_rest = is_current && self.changed.elapsed() >= qualities.patience;
        let mut quality = if at_rest { qualities.resting } else { qualities.moving };
        if wish.view.look.wireframe {
            quality.cell_pixels = quality.cell_pixels.max(LEAST_WIREFRAME_CELL_PIXELS);
        }
        let Wish { subject, view, pixels, leads, .. } = wish.clone();
        let job = Job { subject, camera: view.camera, pixels, leads, qualities: *qualities, quality, at_rest };

        let mut has_work = !is_current;
        if let Some(land) = land {
            let eye = land.eye(&view.camera, pixels);
            let selection = land.select(&eye, &quality);
            has_work |= !selection.wanted.is_empty() || !land.is_finished(&view.camera, at_rest);
            if wish.needs_picture {
                self.update_picture(&job, view, land, eye, &selection, has_work);
            }
        }
        match &self.life {
            // This cuts only the finishing touches short. A first sketch always arrives.
            Life::Building(task) if !is_current => task.progress().cancel(),
            Life::Building(_) => {}
            _ if has_work => self.start(job),
            _ => self.life = if at_rest { Life::Finished } else { Life::Waiting },
        }
        if !at_rest {
            sleep::wake();
        }
    }

    fn update_picture(
        &mut self,
        job: &Job,
        view: View,
        land: Arc<Land>,
        eye: Eye,
        selection: &Selection,
        has_work: bool,
    ) {
        let Job { quality, qualities, .. } = *job;
        let is_slow = job.at_rest && qualities.moving != qualities.resting;
        let is_due = self.pictured.as_ref().is_none_or(|old| {
            let is_restyled = land.subject == job.subject && (old.quality != quality || old.view.look != view.look);
            let has_changed = !Arc::ptr_eq(&old.land, &land) || is_restyled;
            // A slow picture waits until it can be the last.
            old.eye != eye || has_changed && !(is_slow && has_work)
        });
        if is_due {
            let triangles_a_frame = if is_slow { qualities.triangles_a_frame } else { usize::MAX };
            let picture = Arc::new(Picture::compose(&land, selection, &eye, &view.look, &quality, triangles_a_frame));
            self.pictured = Some(Pictured { picture, land, eye, view, quality });
        }
    }

    fn start(&mut self, job: Job) {
        let land = self.land.clone();
        let subject = job.subject.clone();
        self.life = Life::Building(Background::start(move |progress| {
            // Inside the pool, so that each level of a deep zoom does not wait for threads to wake.
            let outcome = rayon::scope(|_| job.run(land.as_deref(), progress));
            outcome.map_err(|error| Box::new(Failure { subject, error }))
        }));
    }
}
