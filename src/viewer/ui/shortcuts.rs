//! The one table of keyboard shortcuts. It says what each does, for the keyboard and for the help.

use super::{
    draw,
    export::ExportPanel,
    files::FilePanel,
    keys::{self, Keys},
    parameters::new_seed,
};
use crate::viewer::{
    state::{Editor, rounded},
    work::Panes,
};
use Scope::{Always, NoFocus, NotTyping};
use bevy_egui::egui::{self, Event};
use orogen::lesson::{Player, Step};

const ROUGHNESS_STEP: f64 = 0.05;

/// What a shortcut can act on.
pub struct Targets<'a> {
    pub editor: &'a mut Editor,
    pub panes: &'a Panes,
    pub export: &'a mut ExportPanel,
    pub files: &'a mut FilePanel,
    pub shows_help: &'a mut bool,
}

pub struct Shortcut {
    pub keys: Keys,
    pub help: &'static str,
    scope: Scope,
    act: fn(&mut Targets),
}

/// When a shortcut works.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Always,
    /// Unless text is being typed.
    NotTyping,
    /// Unless a control was reached with Tab, which keeps the keys that work it.
    NoFocus,
}

const fn shortcut(keys: Keys, scope: Scope, help: &'static str, act: fn(&mut Targets)) -> Shortcut {
    Shortcut { keys, help, scope, act }
}

pub static SHORTCUTS: &[Shortcut] = &[
    shortcut(keys::FRAME, NotTyping, "frame the whole map", frame),
    shortcut(keys::REFINE, NotTyping, "refine as I zoom", |on| on.editor.document.view.look.refines ^= true),
    shortcut(keys::FLY, NotTyping, "fly, with W A S D Q E and a drag", |on| on.editor.flies ^= true),
    shortcut(keys::NEW_SEED, NotTyping, "new random seed", reseed),
    shortcut(keys::SMOOTHER, NotTyping, "less roughness, or a smaller brush", |on| widen_or_roughen(on, -1.0)),
    shortcut(keys::ROUGHER, NotTyping, "more roughness, or a larger brush", |on| widen_or_roughen(on, 1.0)),
    shortcut(keys::DRAW, NotTyping, "start or stop drawing", |on| on.editor.toggle_drawing()),
    shortcut(keys::LOWER, NotTyping, "a lower brush", |on| draw::heighten(on.editor, on.panes, -1.0)),
    shortcut(keys::HIGHER, NotTyping, "a higher brush", |on| draw::heighten(on.editor, on.panes, 1.0)),
    shortcut(keys::DELETE, NotTyping, "delete the picked stroke", |on| on.editor.delete_picked_stroke()),
    shortcut(keys::FROM_ABOVE, NotTyping, "look from straight above, or back", |on| {
        draw::toggle_from_above(on.editor, on.panes)
    }),
    shortcut(keys::LESSON, NotTyping, "enter or leave the lesson", |on| on.editor.toggle_lesson()),
    shortcut(keys::BACK, NoFocus, "step back", |on| steer(on, Player::back)),
    shortcut(keys::FORWARD, NoFocus, "step forward", |on| on.editor.lesson.forward(&on.editor.document.recipe)),
    shortcut(keys::PLAY, NoFocus, "play or pause", |on| steer(on, Player::toggle_play)),
    shortcut(keys::FIRST_STEP, NoFocus, "first step", |on| steer(on, |player| player.jump(Step(0), 1))),
    shortcut(keys::LAST_STEP, NoFocus, "last step", |on| {
        steer(on, |player| player.jump(player.last_step(), Player::ALL_TURNS))
    }),
    shortcut(keys::PRESENT, NoFocus, "present the lesson", present),
    shortcut(keys::LEAVE, NoFocus, "stop presenting, or close a panel", stop_presenting),
    shortcut(keys::EXPORT, Always, "export, with Enter", |on| on.export.open()),
    shortcut(keys::OPEN, Always, "open", |on| on.files.open(on.editor)),
    shortcut(keys::SAVE, Always, "save", |on| on.files.save(on.editor)),
    shortcut(keys::SAVE_AS, Always, "save as", |on| on.files.save_as(on.editor)),
    shortcut(keys::UNDO, NotTyping, "undo", |on| on.editor.undo()),
    shortcut(keys::REDO, NotTyping, "redo", |on| on.editor.redo()),
    shortcut(keys::HELP, Always, "this list", |on| *on.shows_help ^= true),
];

pub fn act(context: &egui::Context, targets: &mut Targets) {
    let is_typing = context.text_edit_focused();
    let has_focus = context.memory(|memory| memory.focused().is_some());
    let is_in_scope = |shortcut: &&Shortcut| match shortcut.scope {
        Always => true,
        NotTyping => !is_typing,
        NoFocus => !has_focus,
    };
    for event in context.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        for shortcut in SHORTCUTS.iter().filter(is_in_scope).filter(|shortcut| shortcut.keys.are(key, modifiers)) {
            (shortcut.act)(targets);
        }
    }
}

fn frame(on: &mut Targets) {
    if let Some(land) = on.panes.land() {
        land.frame(on.editor.camera_mut(), on.panes.pixels);
    }
}

fn reseed(on: &mut Targets) {
    let seed = &mut on.editor.document.recipe.seed;
    *seed = new_seed(*seed);
}

fn widen_or_roughen(on: &mut Targets, steps: f64) {
    if on.editor.brush.is_out() {
        return draw::widen(on.editor, on.panes, steps);
    }
    // Rounded, so that the file says 0.35 and not 0.35000000000000003.
    let roughness = rounded(on.editor.recipe().roughness + steps * ROUGHNESS_STEP, 1e-6).clamp(0.0, 1.0);
    on.editor.change_recipe(|recipe| recipe.roughness = roughness);
}

fn steer(on: &mut Targets, act: impl FnOnce(&mut Player)) {
    if let Some(player) = on.editor.lesson.steer() {
        act(player);
    }
}

fn present(on: &mut Targets) {
    let lesson = &mut on.editor.lesson;
    lesson.presenting = lesson.is_open() && !lesson.presenting;
}

fn stop_presenting(on: &mut Targets) {
    on.editor.lesson.presenting = false;
    on.editor.lesson.picked = None;
}

#[cfg(test)]
mod tests {
    use super::SHORTCUTS;

    #[test]
    fn no_two_share_their_keys() {
        let keys: std::collections::HashSet<_> = SHORTCUTS.iter().map(|shortcut| shortcut.keys.to_string()).collect();
        assert_eq!(keys.len(), SHORTCUTS.len());
    }
}
