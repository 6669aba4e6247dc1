//! Writing each document that was on screen, on a thread of its own.
//!
//! Every document of every window has its own autosave, so nothing overwrites other work. A window
//! holds a lock while it lives, and only the autosaves of windows that have closed are ever tidied away.

use super::{
    Document, History,
    history::{AUTOSAVE_PREFIX, autosave_text, text_of},
};
use crate::{Error, Result, draft::write_whole};
use std::{
    collections::HashSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

/// The least time between two writes, as during a drag.
const PAUSE: Duration = Duration::from_millis(400);
/// The time until a write that failed is tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(2);
/// A disk that hangs must not keep the window from closing.
const LONGEST_FLUSH: Duration = Duration::from_secs(10);
const MOST_AUTOSAVES: usize = 500;
const LOCK_PREFIX: &str = "window-";

/// One window's way to the thread.
#[derive(Clone)]
pub struct Autosaver(Sender<Request>);

enum Request {
    Keep(Box<Document>),
    Flush(Sender<Result<()>>),
}

impl Autosaver {
    /// `report` hears when autosaving starts to fail, and when it works again.
    pub fn start(history: History, report: impl Fn(Result<()>) + Send + 'static) -> Self {
        let (sender, requests) = channel();
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let window = format!("{started}.{}", std::process::id());
        let writer = Writer { history, window, lock: None, waiting: Vec::new(), written: HashSet::new() };
        thread::spawn(move || writer.serve(&requests, report));
        Self(sender)
    }

    /// Has `document` written soon.
    pub fn keep(&self, document: &Document) {
        self.0.send(Request::Keep(Box::new(document.clone()))).ok();
    }

    /// Writes all that is waiting, and returns when that is done.
    pub fn flush(&self) -> Result<()> {
        let (sender, outcome) = channel();
        self.0.send(Request::Flush(sender)).ok();
        let silence = |_| Error::Write { path: "the autosave".into(), cause: io::ErrorKind::TimedOut.into() };
        outcome.recv_timeout(LONGEST_FLUSH).map_err(silence)?
    }
}

struct Writer {
    history: History,
    /// The part of its files' names that tells them from other windows'.
    window: String,
    lock: Option<File>,
    /// The latest state of each document that is not on disk yet, the oldest first.
    waiting: Vec<Document>,
    /// The documents that have a file.
    written: HashSet<u64>,
}

impl Writer {
    fn serve(mut self, requests: &Receiver<Request>, report: impl Fn(Result<()>)) {
        let mut due = Instant::now();
        let mut is_failing = false;
        loop {
            let wait = if self.waiting.is_empty() { Duration::MAX } else { due - Instant::now() };
            match requests.recv_timeout(wait) {
                Ok(Request::Keep(document)) => {
                    self.waiting.retain(|other| other.id != document.id);
                    self.waiting.push(*document);
                }
                Ok(Request::Flush(reply)) => _ = reply.send(self.write_waiting()),
                Err(RecvTimeoutError::Timeout) => {
                    let outcome = self.write_waiting();
                    due = Instant::now() + if outcome.is_ok() { PAUSE } else { RETRY_PAUSE };
                    if is_failing != outcome.is_err() {
                        is_failing = outcome.is_err();
                        report(outcome);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// A document stays in the queue until it has been written.
    fn write_waiting(&mut self) -> Result<()> {
        while !self.waiting.is_empty() {
            self.hold_lock().map_err(Error::writing(&self.history.folder))?;
            let document = &self.waiting[0];
            let path = self.history.folder.join(format!("{AUTOSAVE_PREFIX}{}-{}.toml", self.window, document.id));
            let text = autosave_text(document, &path);
            write_whole(&path, text.as_bytes())?;
            if self.written.insert(document.id) {
                self.tidy(&text);
            }
            self.waiting.remove(0);
        }
        Ok(())
    }

    fn lock_path(&self, window: &str) -> PathBuf {
        self.history.folder.join(format!("{LOCK_PREFIX}{window}"))
    }

    /// Takes the lock again if the folder has been removed.
    fn hold_lock(&mut self) -> io::Result<()> {
        let path = self.lock_path(&self.window);
        if self.lock.is_none() || !path.exists() {
            fs::create_dir_all(&self.history.folder)?;
            let lock = File::create(path)?;
            // On a disk that has no locks, no window can be seen to have closed, and all work is kept.
            lock.lock().ok();
            self.lock = Some(lock);
        }
        Ok(())
    }

    /// Of closed windows' autosaves, removes the oldest, and those that hold just the `newest` text.
    /// Starting the same way again and again must not push other work out.
    fn tidy(&self, newest: &str) {
        for entry in fs::read_dir(&self.history.folder).into_iter().flatten().flatten() {
            let is_lock = entry.file_name().to_string_lossy().starts_with(LOCK_PREFIX);
            if is_lock && File::open(entry.path()).is_ok_and(|lock| lock.try_lock().is_ok()) {
                fs::remove_file(entry.path()).ok();
            }
        }
        for (age, autosave) in self.history.autosaves().into_iter().enumerate() {
            let is_closed = window_of(&autosave.path).is_some_and(|window| !self.lock_path(window).exists());
            if is_closed && (age >= MOST_AUTOSAVES || text_of(&autosave.path) == newest) {
                fs::remove_file(autosave.path).ok();
            }
        }
    }
}

fn window_of(autosave: &Path) -> Option<&str> {
    let (window, _document) = autosave.file_name()?.to_str()?.strip_prefix(AUTOSAVE_PREFIX)?.rsplit_once('-')?;
    Some(window)
}

#[cfg(test)]
mod tests {
    use super::{super::Preset, *};

    fn save(history: &History, document: &Document) -> Autosaver {
        let autosaver = Autosaver::start(history.clone(), |_| {});
        autosaver.keep(document);
        autosaver.flush().unwrap();
        autosaver
    }

    #[test]
    fn only_a_closed_windows_copy_is_tidied_away() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path());
        let document = Document::default();
        let [closed, damaged] = ["autosave-1-1.toml", "autosave-2-2.toml"].map(|name| folder.path().join(name));
        fs::write(&closed, document.to_text(&closed)).unwrap();
        fs::write(&damaged, "size = ").unwrap();

        let _windows = [save(&history, &document), save(&history, &document)];
        assert!(!closed.exists() && damaged.exists());
        assert_eq!(history.autosaves().len(), 3);
    }

    #[test]
    fn a_failure_is_reported_and_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path().join("history"));
        fs::write(&history.folder, "in the way").unwrap();
        let (sender, reports) = channel();
        let autosaver = Autosaver::start(history.clone(), move |outcome| _ = sender.send(outcome.is_ok()));
        autosaver.keep(&Document::default());
        assert_eq!(reports.recv(), Ok(false));
        assert!(autosaver.flush().is_err());

        fs::remove_file(&history.folder).unwrap();
        assert_eq!(reports.recv(), Ok(true));
        assert!(history.latest().is_some());
    }

    #[test]
    fn autosaves_have_names_of_their_own_and_come_back_with_their_file() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path().join("history"));
        let mut documents = [Preset::Alps.document(), Preset::Alps.document(), Document::default()];
        documents[0].recipe.seed = 42;
        documents[1].recipe.seed = 42;
        documents[1].view.look.wireframe = true;
        documents[2].save(&folder.path().join("home.toml")).unwrap();
        let _windows = documents.each_ref().map(|document| save(&history, document));

        let mut recent = history.recent();
        recent.sort_by_key(|entry| entry.name.clone());
        let names: Vec<_> = recent.iter().map(|entry| &entry.name).collect();
        assert_eq!(names, ["alps, seed 42", "alps, seed 42, wireframe true", "home.toml"]);
        assert_eq!(history.open(&recent[2].path, None).unwrap().document.file, documents[2].file);
        assert_eq!(history.open(&recent[0].path, None).unwrap().document.file, None);
    }
}
