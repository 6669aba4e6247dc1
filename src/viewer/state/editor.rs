//! The document in the window, and what goes with it.

use super::{Lesson, Request};
use bevy::prelude::Resource;
use orogen::{
    Error, Message,
    document::{Camera, Document, Look, Undo},
    lesson,
    recipe::{Recipe, Resolved},
};

#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    pub history: Undo,
    pub lesson: Lesson,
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
            flies: false,
            cycles: false,
            notice: None,
            autosave_failure: None,
            requests: Vec::new(),
        }
    }

    /// Goes on to other work. The old can be undone to, and stays under Recent.
    pub fn replace(&mut self, document: Document) {
        self.history.commit(&self.document);
        self.document = document;
    }

    /// Like [`replace`](Self::replace), for a built-in recipe. The look stays as the user has it.
    pub fn start_from(&mut self, mut document: Document) {
        document.view.look = Look { horizon: None, ..self.document.view.look };
        self.replace(document);
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.document);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.document);
    }

    pub fn toggle_lesson(&mut self) {
        self.lesson.toggle(&self.document.recipe);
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
