//! Keeping the recipe: opening, saving, undo and autosave.

use super::{Current, background::Background, sleep, ui::words};
use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use bevy_egui::egui::util::undoer::{Settings, Undoer};
use orogen::{
    Result,
    formats::{self, Format},
    recipe::{History, Recipe, file},
};
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, autosave.after(bevy::window::ExitSystems)).insert_resource(RenderErrorHandler(
        |_, world, _| {
            // No further frame will run.
            world.resource_scope(|world, mut document: Mut<Document>| document.autosave(world.resource::<Current>()));
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        },
    ));
}

#[derive(Resource)]
pub struct Document {
    /// Where Save writes.
    pub path: Option<PathBuf>,
    pub history: History,
    /// A message for the user, until it is dismissed.
    pub notice: Option<Notice>,
    undoer: Undoer<Recipe>,
    opening: Option<Background<(PathBuf, Result<Recipe>)>>,
    autosaved: Option<Instant>,
}

pub enum Notice {
    News(String),
    Trouble(String),
}

impl Document {
    /// Touches no file.
    pub fn blank() -> Self {
        let folders = directories::ProjectDirs::from("", "", "Orogen");
        let history = History::new(
            &folders.map_or_else(|| std::env::temp_dir().join("orogen"), |folders| folders.data_dir().to_owned()),
        );
        let undoer = Undoer::with_settings(Settings { max_undos: 1000, ..default() });
        Self { path: None, history, notice: None, undoer, opening: None, autosaved: None }
    }

    /// `asked` is the command line's recipe and its file. Without it, the last recipe comes back.
    pub fn start(asked: Option<(Recipe, Option<PathBuf>)>) -> (Self, Recipe) {
        let mut document = Self::blank();
        let recipe = match asked {
            Some((recipe, path)) => {
                document.adopt(&recipe, path);
                recipe
            }
            None => document.history.latest().unwrap_or_else(|| Ok(Recipe::default())).unwrap_or_else(|error| {
                document.notice =
                    Some(Notice::Trouble(format!("Your last terrain is kept under File, Recent, but Orogen {error}")));
                Recipe::default()
            }),
        };
        (document, recipe)
    }

    fn adopt(&mut self, recipe: &Recipe, path: Option<PathBuf>) {
        let path = path.filter(|path| !self.history.autosaves().iter().any(|(_, autosave)| autosave == path));
        path.iter().for_each(|path| self.history.remember(path));
        self.path = path.filter(|path| !formats::is_heightmap(path));
        self.notice =
            recipe.base.as_ref().map(|base| Notice::News(words::naming_controls(&base.describe(recipe.extent))));
    }

    /// Reads a recipe or a heightmap in the background.
    pub fn open(&mut self, path: PathBuf) {
        self.opening = Some(Background::start_long(move |_| {
            let recipe = Recipe::open(&path).and_then(|recipe| super::check(&recipe).map(|()| recipe));
            (path, recipe)
        }));
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Returns whether `recipe` was replaced. A failure leaves it alone.
    pub fn finish_opening(&mut self, recipe: &mut Recipe) -> bool {
        match Background::finished(&mut self.opening) {
            Some((path, Ok(opened))) => {
                self.set_aside(recipe);
                self.adopt(&opened, Some(path));
                *recipe = opened;
                return true;
            }
            Some((_, Err(error))) => self.notice = Some(Notice::Trouble(error.to_string())),
            None => {}
        }
        false
    }

    /// Keeps `recipe` under Recent, before something else takes its place.
    pub fn set_aside(&mut self, recipe: &Recipe) {
        self.autosave(recipe);
        self.history.turn_page();
        self.path = None;
    }

    /// Returns whether it worked.
    pub fn save(&mut self, recipe: &Recipe, path: &Path) -> bool {
        self.notice = Some(match file::save(recipe, path) {
            Ok(()) => {
                self.path = Some(path.to_owned());
                self.history.remember(path);
                Notice::News(format!("Saved {}", path.display()))
            }
            Err(error) => Notice::Trouble(error.to_string()),
        });
        matches!(self.notice, Some(Notice::News(_)))
    }

    /// Adds `.toml` to a name that lacks it.
    pub fn recipe_path(path: &Path) -> PathBuf {
        if matches!(Format::of(path), Ok(Format::Toml)) { path.to_owned() } else { path.with_added_extension("toml") }
    }

    fn autosave(&mut self, recipe: &Recipe) {
        self.autosaved = Some(Instant::now());
        if let Err(error) = self.history.autosave(recipe) {
            self.notice = Some(Notice::Trouble(format!("Autosave failed, so save your work elsewhere: {error}")));
        }
    }

    /// Makes `recipe` a step that undo comes back to.
    pub fn checkpoint(&mut self, recipe: &Recipe) {
        // Feeding a new state is what forgets the redos.
        self.undoer.feed_state(0.0, recipe);
        self.undoer.add_undo(recipe);
    }

    pub fn can_undo_and_redo(&self, recipe: &Recipe) -> [bool; 2] {
        [self.undoer.has_undo(recipe), self.undoer.has_redo(recipe)]
    }

    pub fn undo(&mut self, recipe: &mut Recipe) {
        if let Some(earlier) = self.undoer.undo(recipe) {
            recipe.clone_from(earlier);
        }
    }

    pub fn redo(&mut self, recipe: &mut Recipe) {
        if let Some(later) = self.undoer.redo(recipe) {
            recipe.clone_from(later);
        }
    }
}

/// A few times a second at most during a drag, and always before the window closes.
fn autosave(mut document: ResMut<Document>, recipe: Res<Current>, exits: MessageReader<AppExit>) {
    if document.history.is_saved(&recipe) {
        return;
    }
    if !exits.is_empty() || document.autosaved.is_none_or(|time| time.elapsed() > Duration::from_millis(400)) {
        document.autosave(&recipe);
    } else {
        sleep::wake();
    }
}
