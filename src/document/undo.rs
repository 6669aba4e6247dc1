//! Undo and redo.

use super::Document;
use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;

/// The states of a window's document.
///
/// A change to the recipe or the look is a step, and undoing it leaves the camera where it is. So is
/// a change to another document, and undoing that brings the whole earlier one back, with its camera
/// and its file.
pub struct Undo {
    past: VecDeque<Document>,
    /// As it was last committed.
    present: Document,
    future: Vec<Document>,
}

impl Undo {
    /// With nothing to undo yet.
    pub fn new(document: &Document) -> Self {
        Self { past: VecDeque::new(), present: document.clone(), future: Vec::new() }
    }

    fn is_step(&self, document: &Document) -> bool {
        let present = &self.present;
        document.id != present.id || document.recipe != present.recipe || document.view.look != present.view.look
    }

    /// Ends the step that is under way, if there is one.
    pub fn commit(&mut self, document: &Document) {
        if self.is_step(document) {
            if self.past.len() == MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(self.present.clone());
            self.future.clear();
        }
        self.present.clone_from(document);
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self, document: &Document) -> bool {
        !self.past.is_empty() || self.is_step(document)
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self, document: &Document) -> bool {
        !self.future.is_empty() && !self.is_step(document)
    }

    /// Goes one step back.
    pub fn undo(&mut self, document: &mut Document) {
        self.commit(document);
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(document.clone());
            self.go_to(earlier, document);
        }
    }

    /// Takes back an undo.
    pub fn redo(&mut self, document: &mut Document) {
        self.commit(document);
        if let Some(later) = self.future.pop() {
            self.past.push_back(document.clone());
            self.go_to(later, document);
        }
    }

    fn go_to(&mut self, mut state: Document, document: &mut Document) {
        if state.id == document.id {
            state.view.camera = document.view.camera;
            state.file = document.file.take();
        }
        self.present = state.clone();
        *document = state;
    }
}

#[cfg(test)]
mod tests {
    use super::{super::SavedFile, *};
    use crate::Fingerprint;

    #[test]
    fn the_look_is_undone_and_orbiting_is_not() {
        let mut document = Document::default();
        let mut undo = Undo::new(&document);
        document.view.camera.bearing = 100.0;
        undo.commit(&document);
        assert!(!undo.can_undo(&document));

        document.view.look.wireframe = true;
        undo.commit(&document);
        document.view.camera.bearing = 200.0;
        undo.undo(&mut document);
        assert!(!document.view.look.wireframe);
        assert_eq!(document.view.camera.bearing, 200.0);

        document.view.camera.bearing = 300.0;
        undo.redo(&mut document);
        assert!(document.view.look.wireframe);
    }

    #[test]
    fn an_opened_file_is_undone_with_its_path_and_the_earlier_camera() {
        let mut document = Document::default();
        let mut undo = Undo::new(&document);
        document.view.camera.bearing = 100.0;
        undo.commit(&document);
        let earlier = document.clone();

        let file = Some(SavedFile { path: "precious.toml".into(), contents: Fingerprint::of(b"") });
        let opened = Document { file, ..Document::default() };
        document = opened.clone();
        undo.undo(&mut document);
        assert_eq!(document, earlier);
        undo.redo(&mut document);
        assert_eq!(document, opened);
    }
}
