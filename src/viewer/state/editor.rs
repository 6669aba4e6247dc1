//! The document in the window, and what goes with it.

use super::{Brush, Lesson, Links, Request, Touch};
use bevy::prelude::Resource;
use orogen::{
    Error, Message,
    document::{Aim, Camera, Document, Look, Undo},
    lesson,
    recipe::{Recipe, Resolved, Stroke, Strokes, Tool},
};
use std::sync::Arc;

#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    pub history: Undo,
    pub lesson: Lesson,
    pub brush: Brush,
    pub links: Links,
    /// Whether the keys fly the camera.
    pub flies: bool,
    /// Whether plasma's colours keep turning.
    pub cycles: bool,
    /// A message for the user, until it is dismissed.
    pub notice: Option<Notice>,
    /// Why autosave is not working, for as long as it is not.
    pub autosave_failure: Option<Message>,
    /// What the panel has asked for in this frame.
    pub requests: Vec<Request>,
}

#[derive(Debug, PartialEq)]
pub enum Notice {
    News(Message),
    /// Something typed was not taken.
    Mistake(Message),
    /// It stays until it is dismissed.
    Trouble(Message),
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        Self::Trouble(error.message())
    }
}

/// Whose camera is in use. It moves with its own land only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraOwner {
    Document(u64),
    Lesson,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            history: Undo::new(&document),
            document,
            lesson: Lesson::default(),
            brush: Brush::default(),
            links: Links::default(),
            flies: false,
            cycles: false,
            notice: None,
            autosave_failure: None,
            requests: Vec::new(),
        }
    }

    /// Goes on to other work. The old can be undone to, and stays under Recent.
    pub fn replace(&mut self, mut document: Document) {
        if document.view.camera.aim == Aim::Automatic {
            document.view.camera.bearing = self.document.view.camera.bearing;
        }
        let touch = self.brush.touch;
        self.brush = Brush::default();
        self.brush.touch = touch;
        self.history.commit(&self.document);
        self.document = document;
    }

    /// Like [`replace`](Self::replace), for a built-in recipe. The look stays as the user has it, but for what suits one land only.
    pub fn start_from(&mut self, mut document: Document) {
        document.view.look =
            Look { horizon: None, hides_rivers: document.view.look.hides_rivers, ..self.document.view.look };
        self.replace(document);
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.document);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.document);
    }

    pub fn toggle_lesson(&mut self) {
        self.brush.touch = Touch::Away;
        self.lesson.toggle(&self.document.recipe, self.document.view.camera.bearing);
    }

    /// Drawing starts with the ridge tool, on the land in three dimensions.
    pub fn toggle_drawing(&mut self) {
        if self.brush.is_out() {
            self.brush.touch = Touch::Away;
            return;
        }
        self.lesson = Lesson::default();
        self.document.view.look.flat = None;
        self.brush.touch = Touch::Lifted;
        self.brush.take_tool(Some(Tool::Ridge));
    }

    /// Has `change` set a value of the recipe, which linked values then follow. The lesson shows the plain rule.
    pub fn change_recipe(&mut self, change: impl FnOnce(&mut Recipe)) {
        let before = self.document.recipe.clone();
        change(&mut self.document.recipe);
        if !self.lesson.is_open() {
            self.links.follow(&mut self.document.recipe, &before, &self.document.start);
        }
    }

    /// Takes `strokes` for the recipe's, or says why there is no room for them.
    pub fn set_strokes(&mut self, strokes: Strokes) {
        match strokes.why_too_many() {
            Some(reason) => self.notice = Some(Notice::Mistake(Message::new(reason))),
            None => self.document.recipe.strokes = strokes,
        }
    }

    /// The stroke that is being edited.
    pub fn picked_stroke(&self) -> Option<&Stroke> {
        self.recipe().strokes.get(self.brush.picked?).map(Arc::as_ref)
    }

    /// Puts `stroke` in the place of that one, if it is within the limits.
    pub fn replace_picked_stroke(&mut self, stroke: Stroke) {
        if self.picked_stroke().is_some_and(|picked| *picked != stroke)
            && stroke.check().is_ok()
            && let Some(index) = self.brush.picked
        {
            self.document.recipe.strokes.edit()[index] = Arc::new(stroke);
        }
    }

    pub fn delete_picked_stroke(&mut self) {
        if self.picked_stroke().is_some()
            && let Some(index) = self.brush.picked.take()
        {
            self.document.recipe.strokes.edit().remove(index);
        }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.document.recipe
    }

    pub fn look(&self) -> &Look {
        &self.document.view.look
    }

    pub fn camera_owner(&self) -> CameraOwner {
        if self.lesson.is_open() { CameraOwner::Lesson } else { CameraOwner::Document(self.document.id()) }
    }

    pub fn camera(&self) -> &Camera {
        if self.lesson.is_open() { &self.lesson.camera } else { &self.document.view.camera }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        if self.lesson.is_open() { &mut self.lesson.camera } else { &mut self.document.view.camera }
    }

    /// What each pane shows: the recipe and any other method beside it, or the part that the lesson replays.
    pub fn shown_recipes(&self) -> Vec<Resolved> {
        let recipe = self.recipe();
        if self.lesson.is_open() {
            return vec![lesson::recipe_for(recipe)];
        }
        let beside = self.look().beside.map(|method| Recipe { method, ..recipe.clone() }.resolve());
        [recipe.resolve()].into_iter().chain(beside).collect()
    }

    /// Whether a flat map takes the place of the 3D view.
    pub fn shows_flat_map(&self) -> bool {
        self.look().flat.is_some() && !self.lesson.is_open()
    }
}
