//! Setting Bevy up, with a plain message where it would panic.

use super::memory;
use anyhow::{bail, ensure};
use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
};
use std::panic::{self, AssertUnwindSafe};

pub fn plugins(window: WindowPlugin) -> PluginGroupBuilder {
    let settings = WgpuSettings {
        instance_flags: wgpu::InstanceFlags::empty().with_env(),
        memory_hints: memory::GRAPHICS_BLOCKS,
        ..default()
    };
    DefaultPlugins
        .set(window)
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off,sctk_adwaita=off".into(), ..default() })
        .set(RenderPlugin { render_creation: settings.into(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Adds plugins that connect to the display and the graphics driver. Bevy can report a failure there only by a panic.
pub fn connect(app: &mut App, plugins: PluginGroupBuilder) -> anyhow::Result<()> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    let Err(panic) = outcome else { return Ok(()) };
    let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
    if cause.contains("GPU") {
        bail!(
            "no graphics driver was found. Install your graphics card's driver, or Mesa's software renderer \
             (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1). `orogen export` needs neither"
        );
    }
    if let Some(library) =
        cause.split(|c: char| c.is_whitespace() || "\"(:".contains(c)).find(|word| word.contains(".so"))
    {
        bail!(
            "cannot open a window on this display: the library {library} is missing. Install it with your package manager"
        );
    }
    ensure!(cause.contains("event loop"), "graphics could not start: {cause}");
    bail!(
        "cannot open a window: there is no display. Run Orogen from a desktop, or check DISPLAY or WAYLAND_DISPLAY \
         (over SSH, use ssh -X). `orogen export` and `orogen render` need no display"
    )
}
