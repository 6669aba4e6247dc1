//! Pictures without a window, by the same panes and shaders.

use super::{Current, Look, Orbit, document::Document, lesson::Lesson, pane::Panes, platform, quality::Qualities, ui};
use anyhow::{bail, ensure};
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};
use bevy_egui::EguiPrimaryContextPass;
use orogen::{lesson::Player, recipe::Recipe};
use std::{sync::mpsc::channel, thread, time::Duration};

pub struct Darkroom {
    pub(super) app: App,
    film: Handle<Image>,
}

impl Darkroom {
    pub fn new(recipe: Recipe, look: Look, orbit: Orbit, view: [u32; 2]) -> anyhow::Result<Self> {
        let slide = |app: &mut App| _ = app.add_systems(EguiPrimaryContextPass, ui::slide);
        let mut darkroom = Self::showing(slide, recipe, view)?;
        darkroom.app.insert_resource(look).insert_resource(orbit).insert_resource(Qualities::OFFLINE);
        Ok(darkroom)
    }

    /// `layout` adds what egui draws.
    pub(super) fn showing(layout: impl Plugin, recipe: Recipe, [width, height]: [u32; 2]) -> anyhow::Result<Self> {
        super::check(&recipe)?;
        let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
        let mut app = App::new();
        platform::connect(&mut app, platform::plugins(no_window).disable::<WinitPlugin>())?;
        app.add_plugins((super::scene_plugin, layout))
            .insert_resource(Current(recipe))
            .insert_resource(Document::blank());
        app.finish();
        app.cleanup();
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let film = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        app.world_mut().spawn((super::ui_camera(), RenderTarget::Image(film.clone().into())));
        Ok(Self { app, film })
    }

    /// Shows the lesson where `player` is, on the smallest grid that has its step.
    pub fn show_lesson(&mut self, player: &Player) {
        let mut player = player.clone();
        player.set_level(player.moment().step.level().max(Lesson::FIRST_LEVEL).min(player.level()));
        self.app.world_mut().resource_mut::<Lesson>().player = Some(player);
    }

    pub(super) fn update(&mut self) -> anyhow::Result<()> {
        self.app.update();
        ensure!(self.app.should_exit().is_none(), "the graphics driver failed; try a smaller --view");
        if let Some((_, reason)) = self.app.world().resource::<Panes>().0.iter().find_map(|pane| pane.failure.as_ref())
        {
            bail!("{reason}");
        }
        Ok(())
    }

    /// Waits for full detail, and returns sRGB pixels.
    pub fn take(&mut self) -> anyhow::Result<Vec<[u8; 4]>> {
        // The layout takes a frame to follow a change.
        self.update()?;
        loop {
            self.update()?;
            let panes = &self.app.world().resource::<Panes>().0;
            if !panes.is_empty() && panes.iter().all(|pane| pane.is_finished()) {
                break;
            }
            thread::sleep(Duration::from_millis(2));
        }
        // New glyphs reach the picture a frame late.
        self.update()?;
        let (sender, receiver) = channel();
        self.app.world_mut().spawn(Screenshot::image(self.film.clone())).observe(
            move |shot: On<ScreenshotCaptured>| {
                sender.send(shot.image.data.clone().unwrap_or_default()).ok();
            },
        );
        loop {
            self.update()?;
            if let Ok(bytes) = receiver.try_recv() {
                return Ok(bytemuck::pod_collect_to_vec(&bytes));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::render::renderer::RenderDevice;

    #[test]
    #[ignore = "needs a Vulkan driver"]
    fn a_lost_device_is_an_error_and_not_a_panic() {
        let mut darkroom = Darkroom::new(Recipe::default(), Look::default(), Orbit::default(), [64, 64]).unwrap();
        darkroom.take().unwrap();
        darkroom.app.world().resource::<RenderDevice>().wgpu_device().destroy();
        assert!(darkroom.take().unwrap_err().to_string().contains("graphics"));
    }
}
