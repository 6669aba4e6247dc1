//! A pane keeps a picture of the land up to date: it runs the background task, one order at a time
//! and then the newest, and asks for a new picture only when the old one is wrong.

use super::{
    Stage,
    background::Background,
    camera::{Eye, Orbit},
    draw::{Picture, Pictures},
    land::{Land, Order, Subject},
    look::Look,
    preparation::Preparation,
    quality::{Qualities, Quality},
    sleep,
};
use bevy::{
    math::{DVec2, DVec3},
    prelude::*,
};
use std::{sync::Arc, time::Instant};

pub fn plugin(app: &mut App) {
    app.init_resource::<Panes>()
        .add_systems(First, receive_land)
        .add_systems(Last, update_panes.in_set(Stage::Compose));
}

/// Side by side, with one camera that follows the first.
#[derive(Resource, Default)]
pub struct Panes(pub Vec<Pane>);

impl Panes {
    /// The land that the camera follows.
    pub fn land(&self) -> Option<&Arc<Land>> {
        self.0.first()?.land.as_ref()
    }
}

/// What the panel wants of a pane.
#[derive(Clone, PartialEq)]
pub struct Request {
    pub subject: Subject,
    pub pixels: DVec2,
    /// A flat map needs the land, but no picture of it.
    pub is_visible: bool,
}

/// A subject that cannot be shown, and why. The land before it stays.
type Failure = (Subject, String);

pub struct Pane {
    pub request: Request,
    pub preparation: Preparation,
    pub land: Option<Arc<Land>>,
    /// The ground under the pointer.
    pub pointed_at: Option<DVec3>,
    pub failure: Option<Failure>,
    task: Option<Background<Result<Land, Box<Failure>>>>,
    /// What the pane last saw, and when any of it last changed.
    seen: Option<(Request, Orbit, Look)>,
    changed: Instant,
    /// The last picture asked for, and of what.
    pub picture: Option<Arc<Picture>>,
    pub pictured: Option<(Arc<Land>, Eye, Look, Quality)>,
    is_finished: bool,
}

impl Pane {
    pub fn new(request: Request) -> Self {
        let changed = Instant::now();
        Self {
            request,
            preparation: default(),
            land: None,
            pointed_at: None,
            failure: None,
            task: None,
            seen: None,
            changed,
            picture: None,
            pictured: None,
            is_finished: false,
        }
    }

    /// Whether the picture is on screen in full detail.
    pub fn is_finished(&self) -> bool {
        self.is_finished
            && self.preparation.share_done().is_none()
            && self.picture.as_ref().is_some_and(|picture| picture.is_drawn())
    }

    /// The camera follows the land of the pane that `leads`.
    fn update(&mut self, leads: bool, orbit: &Orbit, look: &Look, qualities: &Qualities) {
        let now = Some((self.request.clone(), *orbit, *look));
        if self.seen != now {
            (self.seen, self.changed, self.is_finished) = (now, Instant::now(), false);
            self.failure.take_if(|(failed, _)| *failed != self.request.subject);
        }
        if self.is_finished {
            return;
        }
        let (land, pixels) = (self.land.clone(), self.request.pixels);
        let subject = match (&land, &self.failure) {
            (Some(land), Some(_)) => land.subject.clone(),
            (None, Some(_)) => return,
            (_, None) => self.request.subject.clone(),
        };
        let is_current = land.as_ref().is_some_and(|land| land.subject == subject);
        let at_rest = is_current && self.changed.elapsed() >= qualities.patience;
        let mut quality = if at_rest { qualities.resting } else { qualities.moving };
        if look.wireframe {
            quality.cell_pixels = quality.cell_pixels.max(14.0);
        }

        let mut has_work = !is_current;
        if let Some(land) = &land {
            let eye = orbit.eye(land, pixels);
            let selection = land.select(&eye, &quality);
            has_work |= !selection.wanted.is_empty() || !land.is_finished(orbit, at_rest);

            let is_slow = at_rest && qualities.moving != qualities.resting;
            let is_due = self.pictured.as_ref().is_none_or(|(old_land, old_eye, old_look, old_quality)| {
                let has_changed =
                    !Arc::ptr_eq(old_land, land) || is_current && (*old_quality, old_look) != (quality, look);
                // A slow picture waits until it can be the last.
                *old_eye != eye || has_changed && !(is_slow && has_work)
            });
            if is_due && self.request.is_visible {
                let triangles_a_frame = if is_slow { qualities.triangles_a_frame } else { usize::MAX };
                self.picture =
                    Some(Arc::new(Picture::compose(land, &selection, &eye, look, &quality, triangles_a_frame)));
                self.pictured = Some((land.clone(), eye, *look, quality));
            }
        }

        match &self.task {
            // This cuts only the finishing touches short. A first sketch always arrives.
            Some(task) if !is_current => task.progress().cancel(),
            None if has_work => {
                let order = Order {
                    subject: subject.clone(),
                    orbit: *orbit,
                    pixels,
                    leads,
                    qualities: *qualities,
                    quality,
                    at_rest,
                };
                // Inside the pool, so that each level of a deep zoom does not wait for threads to wake.
                let work = move |progress: &_| rayon::scope(|_| order.carry_out(land.as_deref(), progress));
                self.task = Some(Background::start(|progress| {
                    work(progress).map_err(|error| Box::new((subject, error.to_string())))
                }));
            }
            _ => {}
        }
        self.is_finished = at_rest && self.task.is_none();
        if !at_rest {
            sleep::wake();
        }
    }
}

fn receive_land(mut panes: ResMut<Panes>, mut orbit: ResMut<Orbit>) {
    for (index, pane) in panes.0.iter_mut().enumerate() {
        match Background::finished(&mut pane.task) {
            Some(Ok(land)) => {
                if index == 0 && pane.land.as_ref().is_none_or(|old| old.subject != land.subject) {
                    orbit.follow(pane.land.as_deref(), &land, pane.request.pixels);
                }
                pane.land = Some(Arc::new(land));
            }
            Some(Err(failure)) => pane.failure = Some(*failure),
            None => {}
        }
    }
}

fn update_panes(
    mut panes: ResMut<Panes>,
    orbit: Res<Orbit>,
    look: Res<Look>,
    qualities: Res<Qualities>,
    mut pictures: ResMut<Pictures>,
) {
    for (index, pane) in panes.0.iter_mut().enumerate() {
        pane.update(index == 0, &orbit, &look, &qualities);
    }
    pictures.0 = panes.0.iter().map(|pane| pane.picture.clone()).collect();
    if pictures.0.iter().flatten().any(|picture| !picture.is_drawn()) {
        sleep::wake();
    }
}
