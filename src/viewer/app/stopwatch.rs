//! Times the whole window, panel included, on a picture that no display shows. A display would
//! hold each frame back until its next refresh, and a server's graphics card has none.

use super::Offscreen;
use crate::viewer::{
    land::Steering,
    state::{Editor, Qualities},
    system::memory,
    ui,
    work::{self, Panes},
};
use bevy::{
    math::DVec2,
    prelude::*,
    render::renderer::{RenderAdapterInfo, RenderDevice},
};
use orogen::document::Document;
use std::time::{Duration, Instant};

pub struct Stopwatch(Offscreen);

/// The time from a change of recipe until it has been drawn.
pub struct Delay {
    pub first_picture: Duration,
    /// With every chunk that the view calls for.
    pub all_chunks: Duration,
}

impl Stopwatch {
    pub fn new(document: Document, pixels: [u32; 2]) -> anyhow::Result<Self> {
        memory::use_small_pages();
        let window = |app: &mut App| _ = app.add_plugins((work::window_plugin, ui::window_plugin));
        let mut screen = Offscreen::showing(window, document, pixels)?;
        screen.app.insert_resource(Qualities::of(screen.app.world().resource()));
        screen.picture()?;
        Ok(Self(screen))
    }

    pub fn graphics(&self) -> &str {
        &self.0.app.world().resource::<RenderAdapterInfo>().name
    }

    /// Runs one frame, and waits until the graphics card has finished it too.
    fn frame(&mut self) -> anyhow::Result<Duration> {
        let start = Instant::now();
        self.0.update()?;
        self.0.app.world().resource::<RenderDevice>().poll(wgpu::PollType::wait_indefinitely())?;
        Ok(start.elapsed())
    }

    fn editor(&mut self) -> Mut<'_, Editor> {
        self.0.app.world_mut().resource_mut()
    }

    /// A frame in which `steer` has moved the camera.
    fn steered(&mut self, steer: impl FnOnce(&mut Steering)) -> anyhow::Result<Duration> {
        let panes = self.0.app.world().resource::<Panes>();
        let pixels = panes.pixels;
        if let Some(land) = panes.land().cloned() {
            steer(&mut Steering { camera: self.editor().camera_mut(), land: &land, pixels });
        }
        self.frame()
    }

    /// A frame in which the camera turns.
    pub fn orbit(&mut self) -> anyhow::Result<Duration> {
        self.steered(|steering| steering.turn(DVec2::X / 200.0))
    }

    /// A frame in which the camera nears the middle of the view, and the land gains detail.
    pub fn dive(&mut self) -> anyhow::Result<Duration> {
        self.editor().document.view.look.refines = true;
        self.steered(|steering| steering.zoom(0.98, DVec2::splat(0.5)))
    }

    /// Changes the seed, which leaves nothing to use again.
    pub fn change(&mut self) -> anyhow::Result<Delay> {
        let seed = self.editor().recipe().seed.wrapping_add(1);
        self.editor().document.recipe.seed = seed;
        let start = Instant::now();
        let mut first_picture = None;
        loop {
            self.frame()?;
            let pane = &self.0.app.world().resource::<Panes>().all[0];
            if let Some(pictured) = pane.pictured.as_ref().filter(|pictured| pictured.land.subject.recipe.seed == seed)
            {
                let first_picture = *first_picture.get_or_insert(start.elapsed());
                if pictured.land.select(&pictured.eye, &pictured.quality).needed_now().is_empty() {
                    return Ok(Delay { first_picture, all_chunks: start.elapsed() });
                }
            }
        }
    }
}
