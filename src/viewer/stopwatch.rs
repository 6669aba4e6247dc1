//! Times the whole window, panel included, on a picture that no display shows. A display would
//! hold each frame back until its next refresh, and a server's graphics card has none.

use super::{Current, Darkroom, Look, Orbit, memory, pane::Panes, quality::Qualities, ui};
use bevy::{
    math::DVec2,
    prelude::*,
    render::renderer::{RenderAdapterInfo, RenderDevice},
};
use bevy_egui::EguiPrimaryContextPass;
use orogen::recipe::Recipe;
use std::time::{Duration, Instant};

pub struct Stopwatch(Darkroom);

/// The time from a change of recipe until it has been drawn.
pub struct Delay {
    pub first_picture: Duration,
    /// With every chunk that the view calls for.
    pub all_chunks: Duration,
}

impl Stopwatch {
    pub fn new(recipe: Recipe, view: [u32; 2]) -> anyhow::Result<Self> {
        memory::use_small_pages();
        let window = |app: &mut App| _ = app.add_plugins(ui::plugin).add_systems(EguiPrimaryContextPass, ui::window);
        let mut darkroom = Darkroom::showing(window, recipe, view)?;
        darkroom.app.insert_resource(Qualities::of(darkroom.app.world().resource()));
        darkroom.take()?;
        Ok(Self(darkroom))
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

    /// A frame in which the camera turns.
    pub fn orbit(&mut self) -> anyhow::Result<Duration> {
        self.0.app.world_mut().resource_mut::<Orbit>().turn(DVec2::X / 200.0);
        self.frame()
    }

    /// A frame in which the camera nears the middle of the view, and the land gains detail.
    pub fn dive(&mut self) -> anyhow::Result<Duration> {
        let world = self.0.app.world_mut();
        world.resource_mut::<Look>().refines = true;
        world.resource_scope(|world, mut orbit: Mut<Orbit>| {
            let pane = &world.resource::<Panes>().0[0];
            if let Some(land) = &pane.land {
                let eye = orbit.eye(land, pane.request.pixels);
                orbit.zoom(0.98, DVec2::splat(0.5), land, &eye);
            }
        });
        self.frame()
    }

    /// Changes the seed, which leaves nothing to use again.
    pub fn change(&mut self) -> anyhow::Result<Delay> {
        let mut recipe = self.0.app.world_mut().resource_mut::<Current>();
        recipe.seed = recipe.seed.wrapping_add(1);
        let (seed, start, mut first_picture) = (recipe.seed, Instant::now(), None);
        loop {
            self.frame()?;
            let pane = &self.0.app.world().resource::<Panes>().0[0];
            if let Some((land, eye, _, quality)) = &pane.pictured
                && land.subject.recipe.seed == seed
            {
                let first_picture = *first_picture.get_or_insert(start.elapsed());
                if land.select(eye, quality).needed_now().is_empty() {
                    return Ok(Delay { first_picture, all_chunks: start.elapsed() });
                }
            }
        }
    }
}
