//! Keeping the document on disk, however the window ends.

use super::Files;
use crate::viewer::{
    state::{Editor, Notice},
    system::sleep,
};
use bevy::prelude::*;
use orogen::document::{Autosaver, Document, History};
use std::{
    panic,
    sync::{Arc, Mutex},
};

/// Autosaves each change from now on. The caller flushes the result when the window has closed.
pub fn start(app: &mut App, history: History) -> Autosaver {
    let news = Arc::new(Mutex::new(None));
    let their_news = news.clone();
    let autosaver = Autosaver::start(history, move |outcome| {
        *their_news.lock().expect("no thread panics with the lock") = Some(outcome);
        sleep::wake();
    });
    flush_on_panic(autosaver.clone());

    let own = autosaver.clone();
    app.add_systems(Last, move |mut editor: ResMut<Editor>, files: Res<Files>, mut kept: Local<Option<Document>>| {
        // The land that stands in while the first file is read must not become the latest work.
        let is_stand_in = kept.is_none() && files.share_read().is_some() && !editor.history.can_undo(&editor.document);
        if !is_stand_in && kept.as_ref() != Some(&editor.document) {
            own.keep(kept.insert(editor.document.clone()));
        }
        if let Some(outcome) = news.lock().expect("no thread panics with the lock").take() {
            editor.autosave_failure =
                outcome.err().map(|error| error.message().within("autosave failed, so save your work elsewhere"));
            editor.notice = editor.autosave_failure.clone().map(Notice::Trouble);
        }
    });
    autosaver
}

fn flush_on_panic(autosaver: Autosaver) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        autosaver.flush().ok();
        usual_hook(panic);
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_saves_the_last_change() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path());
        let mut app = App::new();
        app.insert_resource(Editor::new(Document::default())).init_resource::<Files>();
        let _autosaver = start(&mut app, history.clone());
        for seed in 1..=3 {
            app.world_mut().resource_mut::<Editor>().document.recipe.seed = seed;
            app.update();
        }
        assert!(panic::catch_unwind(|| panic!("a bug")).is_err());
        assert_eq!(
            history
                .open(&history.latest().unwrap(), &Default::default(), &Default::default())
                .unwrap()
                .document
                .recipe
                .seed,
            3
        );
    }
}
