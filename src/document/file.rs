//! Opening and saving.

use super::{
    Document, SavedFile,
    entries::Entries,
    text::{BASE, BASE_FORMAT, FINGERPRINT, current_entries},
};
use crate::{
    Error, Fingerprint, Message, Progress, Result,
    draft::{real_path, write_whole},
    formats::{self, Encoding, Format, RECIPE},
    import,
    message::message,
    recipe::{Base, Recipe},
    value::parse_choice,
};
use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

/// The longest that a recipe's file may be.
pub const MOST_BYTES: u64 = 16_000_000;

/// A document that has just been read.
#[derive(Debug)]
pub struct Opened {
    /// It has a file if it came from a recipe, and none if from a heightmap.
    pub document: Document,
    /// What the user should know, such as that the base has changed.
    pub warning: Option<Message>,
}

impl From<Document> for Opened {
    fn from(document: Document) -> Self {
        Self { document, warning: None }
    }
}

/// What the user says of a base, which overrules what a recipe says.
#[derive(Clone, Debug, Default)]
pub struct BaseHints {
    /// Where it is now.
    pub path: Option<PathBuf>,
    /// How it stores its heights.
    pub format: Option<Encoding>,
}

/// Reads a recipe, or starts from a heightmap.
pub fn open(path: &Path) -> Result<Opened> {
    open_with(path, &BaseHints::default(), &Progress::default())
}

/// Like [`open`], for a base that needs `hints` or may take a while.
pub fn open_with(path: &Path, hints: &BaseHints, progress: &Progress) -> Result<Opened> {
    if formats::is_heightmap(path) {
        let base = import::open(path, hints.format, progress)?;
        return Ok(Document::from(Recipe::default().with_base(Some(base))).into());
    }
    if Format::of(path).ok() != Some(&RECIPE) {
        let heightmaps = formats::readable();
        return Err(message!("{} is neither a recipe (.toml) nor a heightmap ({heightmaps})", path.display()).into());
    }
    let bytes = read_bytes(path).map_err(Error::reading(path))?;
    let faulty = |cause: String| Error::Read { path: path.to_owned(), cause: Message::new(cause) };
    let entries = current_entries(&encoding_rs::UTF_8.decode(&bytes).0).map_err(faulty)?;

    let named = entries.recipe.get(BASE).map(|entry| entry.read(|name| Ok(find_base(name, path))));
    let base_path = named.transpose().map_err(faulty)?.map(|named| hints.path.clone().unwrap_or(named));
    let format = entries.recipe.get(BASE_FORMAT).map(|entry| entry.read(parse_choice)).transpose().map_err(faulty)?;
    let base = base_path.map(|path| open_base(&path, hints.format.or(format), progress)).transpose()?;
    let warning = base.as_ref().map_or(Ok(None), |base| change_of(base, &entries)).map_err(faulty)?;

    let mut document = Document::from_entries(&entries, base).map_err(faulty)?;
    let path = std::path::absolute(path).map_err(Error::reading(path))?;
    document.file = Some(SavedFile { path, contents: Fingerprint::of(&bytes) });
    Ok(Opened { document, warning })
}

pub(super) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other(format!("it is over {} MB, so it is no recipe", MOST_BYTES / 1_000_000)));
    }
    Ok(bytes)
}

/// A base's path starts from the recipe. If that is reached through a link, the link's folder is tried too.
fn find_base(name: &str, recipe: &Path) -> PathBuf {
    let beside = |recipe: &Path| recipe.with_file_name("").join(name.replace('\\', "/"));
    let beside_real = real_path(recipe).ok().map(|real| beside(&real));
    beside_real.filter(|path| path.exists()).unwrap_or_else(|| beside(recipe))
}

fn open_base(path: &Path, format: Option<Encoding>, progress: &Progress) -> Result<Base> {
    import::open(path, format, progress).map_err(|error| match error {
        Error::Read { path, cause } => Error::Base { path, cause },
        other => other,
    })
}

fn change_of(base: &Base, entries: &Entries) -> Result<Option<Message>, String> {
    let saved: Option<Fingerprint> = entries.recipe.get(FINGERPRINT).map(|entry| entry.read(str::parse)).transpose()?;
    let has_changed = saved.is_some_and(|saved| saved != base.facts.fingerprint);
    Ok(has_changed.then(|| message!("{} has changed since the recipe was saved, and the land with it", base.name())))
}

impl Document {
    /// Writes the document, and makes `path` its file.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let text = self.to_text(path);
        write_whole(path, text.as_bytes())?;
        let path = std::path::absolute(path).map_err(Error::writing(path))?;
        self.file = Some(SavedFile { path, contents: Fingerprint::of(text.as_bytes()) });
        Ok(())
    }
}

impl SavedFile {
    /// Whether something else has written to the file since, so that saving would lose that.
    pub fn has_changed(&self) -> bool {
        self.path.exists() && !read_bytes(&self.path).is_ok_and(|bytes| Fingerprint::of(&bytes) == self.contents)
    }
}
