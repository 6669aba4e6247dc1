//! A heightmap in a `.zip`, as most are downloaded.

use super::{Reader, fault, input::Watched};
use crate::Progress;
use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};
use zip::ZipArchive;

/// The files that can go with a heightmap, by how their names end.
const SIDECARS: [&str; 5] = [".hdr", ".prj", ".aux.xml", ".msk", ".wld"];
const MOST_SIDECAR_BYTES: u64 = 1 << 28;
/// Where these come with other heightmaps, they are previews.
const PREVIEWS: [&str; 3] = [".jpg", ".jpeg", ".png"];
/// Where there are several grids, the name of the one with the heights has one of these.
const HEIGHTS: [&str; 4] = ["dem", "dsm", "dtm", ".hgt"];

#[derive(Clone)]
struct Member {
    index: usize,
    /// With its folder, in lower case.
    name: String,
    /// Without its folder, so that it cannot be unpacked anywhere else.
    file_name: PathBuf,
    length: u64,
}

/// Unpacks the one heightmap in `path` into `folder`, with the files that go with it, and returns where it is.
pub fn unpack(
    path: &Path,
    folder: &Path,
    reader_of: impl Fn(&Path) -> Option<&'static Reader>,
    progress: &Progress,
) -> io::Result<PathBuf> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = entry.enclosed_name().unwrap_or_default();
        // A Mac adds a hidden twin of each file.
        if let Some(file_name) =
            name.file_name().filter(|name| entry.is_file() && !name.as_encoded_bytes().starts_with(b"."))
        {
            members.push(Member {
                index,
                file_name: file_name.into(),
                name: name.to_string_lossy().to_lowercase(),
                length: entry.size(),
            });
        }
    }
    let heightmap = choose(members.iter().filter(|member| reader_of(&member.file_name).is_some()).collect())?.clone();
    reader_of(&heightmap.file_name).map_or(Ok(()), |reader| reader.check_length(heightmap.length))?;

    let stem = heightmap.name.rsplit_once('.').map_or("", |(stem, _)| stem);
    let is_sidecar = |member: &&Member| {
        let ending = member.name.strip_prefix(&heightmap.name).or(member.name.strip_prefix(stem)).unwrap_or("");
        let is_world_file = ending.len() <= ".tiffw".len() && ending.starts_with('.') && ending.ends_with('w');
        (SIDECARS.contains(&ending) || is_world_file) && member.length <= MOST_SIDECAR_BYTES
    };
    progress.begin(heightmap.length as usize);
    for member in members.iter().filter(is_sidecar).chain([&heightmap]) {
        // No more is taken than the archive has declared.
        let mut source = Watched { source: archive.by_index(member.index)?.take(member.length + 1), progress };
        if io::copy(&mut source, &mut File::create(folder.join(&member.file_name))?)? != member.length {
            return Err(fault("the archive is damaged"));
        }
    }
    Ok(folder.join(&heightmap.file_name))
}

fn choose(mut heightmaps: Vec<&Member>) -> io::Result<&Member> {
    let preferences: [fn(&str) -> bool; 2] = [
        |name| !PREVIEWS.iter().any(|ending| name.ends_with(ending)),
        |name| HEIGHTS.iter().any(|word| name.contains(word)),
    ];
    for is_preferred in preferences {
        let is_preferred = |member: &&Member| is_preferred(&member.file_name.to_string_lossy().to_lowercase());
        if heightmaps.iter().any(is_preferred) {
            heightmaps.retain(is_preferred);
        }
    }
    match heightmaps[..] {
        [only] => Ok(only),
        [] => Err(fault("there is no heightmap in it")),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|member| member.file_name.display());
            Err(fault(format!(
                "it holds {} heightmaps, such as {first} and {second}; unpack it, and open one",
                heightmaps.len()
            )))
        }
    }
}
