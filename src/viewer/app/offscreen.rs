//! Pictures without a window, by the same panes and shaders.

use super::common;
use crate::viewer::{
    state::{Editor, Lesson, Qualities, check_fits},
    system::platform,
    ui,
    work::{Panes, Studies},
};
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
use orogen::{document::Document, lesson::Player};
use std::{sync::mpsc::channel, thread, time::Duration};

pub struct Offscreen {
    pub(super) app: App,
    /// Takes the place of the window.
    image: Handle<Image>,
}

impl Offscreen {
    /// The view alone, at its best.
    pub fn new(document: Document, pixels: [u32; 2]) -> anyhow::Result<Self> {
        let mut screen = Self::showing(ui::slide_plugin, document, pixels)?;
        screen.app.insert_resource(Qualities::OFFLINE);
        Ok(screen)
    }

    /// `layout` adds what egui draws.
    pub(super) fn showing(layout: impl Plugin, document: Document, [width, height]: [u32; 2]) -> anyhow::Result<Self> {
        check_fits(&document.recipe)?;
        let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
        let mut app = App::new();
        platform::connect(&mut app, platform::plugins(no_window).disable::<WinitPlugin>())?;
        app.add_plugins((common::plugin, layout)).insert_resource(Editor::new(document));
        app.finish();
        app.cleanup();
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let image = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        app.world_mut().spawn((common::ui_camera(), RenderTarget::Image(image.clone().into())));
        Ok(Self { app, image })
    }

    /// Shows the lesson where `player` is, on the smallest grid that has its step.
    pub fn show_lesson(&mut self, player: &Player) {
        let mut player = player.clone();
        player.set_level(player.moment().step.level().max(Lesson::FIRST_LEVEL).min(player.level()));
        let mut editor = self.app.world_mut().resource_mut::<Editor>();
        editor.lesson.camera = *editor.camera();
        editor.lesson.player = Some(player);
    }

    pub(super) fn update(&mut self) -> anyhow::Result<()> {
        self.app.update();
        ensure!(self.app.should_exit().is_none(), "the graphics driver failed; try a smaller picture");
        if let Some(failure) = self.app.world().resource::<Panes>().all.iter().find_map(|pane| pane.failure.as_ref()) {
            bail!("{}", failure.error);
        }
        Ok(())
    }

    /// Waits for full detail, and returns sRGB pixels.
    pub fn picture(&mut self) -> anyhow::Result<Vec<[u8; 4]>> {
        // The layout takes a frame to follow a change.
        self.update()?;
        loop {
            self.update()?;
            let world = self.app.world();
            if world.resource::<Panes>().are_finished() && world.resource::<Studies>().have_flat_maps() {
                break;
            }
            thread::sleep(Duration::from_millis(2));
        }
        // New glyphs reach the picture a frame late.
        self.update()?;
        let (sender, receiver) = channel();
        self.app.world_mut().spawn(Screenshot::image(self.image.clone())).observe(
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
        let mut screen = Offscreen::new(Document::default(), [64, 64]).unwrap();
        screen.picture().unwrap();
        let device = screen.app.world().resource::<RenderDevice>();
        device.wgpu_device().destroy();
        // A device that is destroyed on purpose counts as lost only once its work has ended.
        device.poll(wgpu::PollType::wait_indefinitely()).ok();
        assert!(screen.picture().unwrap_err().to_string().contains("graphics"));
    }
}
