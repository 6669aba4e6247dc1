//! An idle window sleeps: it draws only after input, or when something asks it to.

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowResized},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use std::{
    sync::{
        OnceLock,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    time::Duration,
};

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        // egui learns of a new size a frame late.
        .add_systems(Update, wake.run_if(on_message::<WindowResized>))
        .add_systems(Last, keep_drawing.after(BeforeSleep));
}

/// The systems of a frame's end that may ask for another frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeforeSleep;

/// A process has one event loop, and any thread may need to wake it.
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();
static FRAMES_OWED: AtomicU8 = AtomicU8::new(8);

/// Asks for a frame, and for two more since new glyphs reach the screen late.
pub fn wake() {
    if FRAMES_OWED.swap(3, Relaxed) == 0
        && let Some(event_loop) = EVENT_LOOP.get()
    {
        // This fails only when the window is closing.
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

fn keep_drawing(mut redraw: MessageWriter<RequestRedraw>) {
    if FRAMES_OWED.try_update(Relaxed, Relaxed, |frames| frames.checked_sub(1)).is_ok() {
        redraw.write(RequestRedraw);
    } else {
        super::memory::give_back();
    }
}
