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
            self.write(&self.waiting[0].clone())?;
            self.waiting.remove(0);
        }
        Ok(())
    }

    fn write(&mut self, document: &Document) -> Result<()> {
        let path = self.history.folder.join(format!("{AUTOSAVE_PREFIX}{}-{}.toml", self.window, document.id));
        let text = autosave_text(document, &path);
        let is_first = !self.written.contains(&document.id);
        if is_first && self.renew_twin(&text) {
            return Ok(());
        }
        write_whole(&path, text.as_bytes())?;
        if self.written.insert(document.id) {
            self.tidy(&path, &text);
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

    fn is_closed(&self, autosave: &Path) -> bool {
        window_of(autosave).is_some_and(|window| self.has_closed(window))
    }

    /// Whether `window` is gone. If so, its lock is cleared away.
    fn has_closed(&self, window: &str) -> bool {
        let lock = self.lock_path(window);
        if File::open(&lock).is_ok_and(|lock| lock.try_lock().is_ok()) {
            fs::remove_file(&lock).ok();
        }
        !lock.exists()
    }

    /// Makes a closed window's autosave the latest, if one holds just this `text`. So earlier work that
    /// is opened again stays as it was, and starting the same way again and again adds nothing.
    fn renew_twin(&self, text: &str) -> bool {
        let mut paths = self.history.autosaves().into_iter().map(|autosave| autosave.path);
        let twin = paths.find(|path| text_of(path) == text && self.is_closed(path));
        twin.is_some_and(|twin| {
            File::options().write(true).open(twin).and_then(|twin| twin.set_modified(SystemTime::now())).is_ok()
        })
    }

    /// Removes this window's other autosaves that hold the same `text` as `newest`, and closed windows' oldest.
    fn tidy(&self, newest: &Path, text: &str) {
        // A window that wrote nothing has left only its lock.
        for entry in fs::read_dir(&self.history.folder).into_iter().flatten().flatten() {
            if let Some(window) = entry.file_name().to_string_lossy().strip_prefix(LOCK_PREFIX) {
                self.has_closed(window);
            }
        }
        let mut kept = 0;
        for path in self.history.autosaves().into_iter().map(|autosave| autosave.path) {
            let is_repeat = path != newest && window_of(&path) == Some(&self.window) && text_of(&path) == text;
            if is_repeat || self.is_closed(&path) && kept >= MOST_AUTOSAVES {
                fs::remove_file(path).ok();
            } else {
                kept += 1;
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
    fn no_window_changes_anothers_autosave() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path());
        let mut document = Document::default();
        let [closed, damaged] = ["autosave-1-1.toml", "autosave-2-2.toml"].map(|name| folder.path().join(name));
        fs::write(&closed, document.to_text(&closed)).unwrap();
        fs::write(&damaged, "size = ").unwrap();

        let first = save(&history, &document);
        assert_eq!(history.autosaves().len(), 2, "the same work is not kept twice");
        document.recipe.seed = 1;
        first.keep(&document);
        first.flush().unwrap();
        let _second = save(&history, &document);
        assert!(text_of(&closed).contains("seed = 526") && damaged.exists());
        assert_eq!(history.autosaves().len(), 4);
    }

    #[test]
    fn clicking_a_preset_again_and_again_pushes_nothing_out() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(folder.path());
        let window = save(&history, &Document::default());
        for _ in 0..5 {
            window.keep(&Preset::Alps.document());
        }
        window.flush().unwrap();
        assert_eq!(history.autosaves().len(), 2);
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
        assert_eq!(
            history.open(&recent[2].path, &Default::default(), &Default::default()).unwrap().document.file,
            documents[2].file
        );
        assert_eq!(
            history.open(&recent[0].path, &Default::default(), &Default::default()).unwrap().document.file,
            None
        );
    }
}
