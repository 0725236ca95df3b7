//! The files of a project that have been read: each as it is in the editor, and as it was last seen on disk.

mod frames;
mod locate;
mod media;
mod outside;
mod save;

pub use frames::Frames;
pub use media::encode_png;
pub(crate) use media::{ASEPRITE, SOUND, placeholder};
pub use outside::{Conflict, Readings, merge_files};
pub use save::SaveTexts;

use crate::{Edit, Problem};
use locate::Locator;
use media::MediaEntry;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use talus_document::{Cells, Document, Error, Fault, Kind, Map, Tileset};

/// Nothing that is within the limits on maps needs more.
const LARGEST_FILE: u64 = 8 << 30;
/// Less than this is read or saved before a window can be seen to stand still.
const SLOW_BYTES: u64 = 2 << 20;

/// A version of a file that the editor can change.
#[derive(Clone, Debug, PartialEq)]
pub enum File {
    Tiled(Document),
    /// A project's settings, or a world.
    Text(Arc<str>),
}

pub(crate) type Versions = BTreeMap<PathBuf, File>;

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Without `.` and `..`, so that one file has one name.
pub fn absolute(path: &Path) -> PathBuf {
    path_clean::clean(std::path::absolute(path).unwrap_or_else(|_| path.into()))
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    match std::fs::metadata(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Err(Error::new(path, "there is no such file")),
        // A device or a pipe would be read for ever.
        Ok(metadata) if !metadata.is_file() => Err(Error::new(path, "this is not a regular file")),
        Ok(metadata) if metadata.len() > LARGEST_FILE => {
            Err(Error::new(path, "the file is too large; the limit is 8 GiB"))
        }
        _ => std::fs::read(path).map_err(|error| Error::new(path, format!("cannot be read: {error}"))),
    }
}

impl File {
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(path, read_bytes(path)?)
    }

    pub(crate) fn parse(path: &Path, bytes: Vec<u8>) -> Result<Self, Error> {
        let file = if has_extension(path, &["toml", "world", "tiled-project"]) {
            Self::Text(
                String::from_utf8(bytes)
                    .map_err(|_| Error::new(path, "this is not UTF-8 text; save the file as UTF-8"))?
                    .into(),
            )
        } else {
            Self::Tiled(Document::parse(bytes).map_err(|fault| fault.in_file(path))?)
        };
        file.validate().map_err(|fault| fault.in_file(path))?;
        Ok(file)
    }

    /// Only what passes this is ever held, so a held map or tileset can always be read.
    pub(crate) fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Tiled(document) if document.kind() == Kind::Map => {
                let map = Map::read(document.root())?;
                let areas = map.layers.iter().filter_map(|layer| layer.node.child("data")?.cells.as_ref()?.area);
                Cells::check_size(map.area, areas.filter(|area| *area == map.area).count())
            }
            Self::Tiled(document) if document.kind() == Kind::Tileset => Tileset::read(document.root()).map(drop),
            _ => Ok(()),
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Tiled(document) => document.to_text(),
            Self::Text(text) => text.to_string(),
        }
    }

    pub fn document(&self) -> Option<&Document> {
        if let Self::Tiled(document) = self { Some(document) } else { None }
    }
}

/// Enough to tell that a file has not been touched, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stat(Option<(Option<SystemTime>, u64)>);

impl Stat {
    fn of(path: &Path) -> Self {
        Self(std::fs::metadata(path).ok().map(|metadata| (metadata.modified().ok(), metadata.len())))
    }
}

#[derive(Clone)]
struct OnDisk {
    stat: Stat,
    /// Of the bytes that were last read or written; `None` if there were none.
    checksum: Option<u64>,
    /// The last version on disk that could be read.
    saved: Option<File>,
    /// Why what is there now cannot be.
    error: Option<Error>,
}

/// A clone is cheap, and can go to another thread.
#[derive(Clone, Default)]
pub struct Files {
    versions: Arc<Versions>,
    /// Shown instead of `versions` while a tool is previewing.
    preview: Versions,
    disk: BTreeMap<PathBuf, OnDisk>,
    media: BTreeMap<PathBuf, MediaEntry>,
    locator: Locator,
    conflicts: Vec<Conflict>,
    /// Grows when an image or a sound changes, or a file comes or goes.
    pub(crate) outside_revision: u64,
}

impl Files {
    /// The file as it is shown, read from disk the first time.
    pub(crate) fn get(&mut self, path: &Path) -> Result<File, Error> {
        if let Some(file) = self.preview.get(path).or(self.versions.get(path)) {
            return Ok(file.clone());
        }
        if let Some(error) = self.disk.get(path).and_then(|disk| disk.error.clone()) {
            return Err(error);
        }
        let (stat, bytes) = (Stat::of(path), read_bytes(path));
        let checksum = bytes.as_deref().ok().map(xxhash_rust::xxh3::xxh3_64);
        let read = bytes.and_then(|bytes| File::parse(path, bytes));
        self.disk.insert(path.into(), OnDisk { stat, checksum, saved: read.clone().ok(), error: read.clone().err() });
        Arc::make_mut(&mut self.versions).extend(read.clone().map(|file| (path.into(), file)));
        read
    }

    /// `last_good` stands in for a file that is broken or gone, as if that had happened while it was open.
    pub(crate) fn get_or(&mut self, path: &Path, last_good: &File) -> File {
        self.get(path).unwrap_or_else(|_| {
            self.disk.entry(path.into()).and_modify(|disk| disk.saved = Some(last_good.clone()));
            Arc::make_mut(&mut self.versions).insert(path.into(), last_good.clone());
            last_good.clone()
        })
    }

    pub(crate) fn document(&mut self, path: &Path, kind: Kind) -> Result<Document, Error> {
        match self.get(path)? {
            File::Tiled(document) if document.kind() == kind => Ok(document),
            File::Tiled(document) => {
                Err(Error::new(path, format!("this is a {}, not a {}", document.kind().name(), kind.name())))
            }
            File::Text(_) => Err(Error::new(path, format!("this is not a {}", kind.name()))),
        }
    }

    /// Without a byte order mark.
    pub(crate) fn text(&mut self, path: &Path) -> Result<String, Error> {
        Ok(self.get(path)?.to_text().trim_start_matches('\u{feff}').into())
    }

    /// Takes a missing text file as an empty one, which saving creates once it has been edited.
    pub(crate) fn allow_missing(&mut self, path: &Path) {
        if !self.disk.contains_key(path) && !path.exists() {
            let empty = File::Text("".into());
            self.disk.insert(
                path.into(),
                OnDisk { stat: Stat(None), checksum: None, saved: Some(empty.clone()), error: None },
            );
            Arc::make_mut(&mut self.versions).insert(path.into(), empty);
        }
    }

    /// The file that `reference` names in `file`, also if its letter case is wrong, which adds a problem.
    pub(crate) fn find(&mut self, file: &Path, reference: &str, problems: &mut Vec<Problem>) -> PathBuf {
        let path = talus_document::resolve_path(file, reference);
        let spelling = |found: &PathBuf| format!("\"{}\"", talus_document::relative_path(file, found));
        match &self.locator.spellings(file, &path)[..] {
            [] => {}
            [found] => {
                let message = format!(
                    "\"{reference}\" is spelt {} on disk; letter case and accents matter on some systems",
                    spelling(found)
                );
                problems.push(Problem::warning(file, message));
                return found.clone();
            }
            several => {
                let names: Vec<_> = several.iter().map(spelling).collect();
                problems.push(Problem::error(
                    file,
                    format!("\"{reference}\" could be {}; correct its letter case", names.join(" or ")),
                ));
            }
        }
        path
    }

    /// An edit that starts from the committed versions.
    pub(crate) fn edit(&self, label: &str) -> Edit {
        Edit::new(label, self.versions.clone())
    }

    /// Returns the versions that were replaced.
    pub(crate) fn apply(&mut self, changes: Versions) -> Versions {
        let versions = Arc::make_mut(&mut self.versions);
        changes.into_iter().filter_map(|(path, file)| Some((path.clone(), versions.insert(path, file)?))).collect()
    }

    /// Returns whether anything changed.
    pub(crate) fn set_preview(&mut self, preview: Versions) -> bool {
        std::mem::replace(&mut self.preview, preview) != self.preview
    }

    pub(crate) fn without_preview(&self) -> Self {
        Self { preview: Versions::new(), ..self.clone() }
    }

    /// Takes over what a clone has read since.
    pub(crate) fn absorb(&mut self, other: Self) {
        for (path, disk) in other.disk.into_iter().filter(|(path, _)| !self.disk.contains_key(path)).collect::<Vec<_>>()
        {
            Arc::make_mut(&mut self.versions).extend(disk.saved.clone().map(|file| (path.clone(), file)));
            self.disk.insert(path, disk);
        }
        for (path, entry) in other.media {
            self.media.entry(path).or_insert(entry);
        }
    }

    /// Every file that has been looked for.
    pub(crate) fn paths(&self) -> impl ExactSizeIterator<Item = &PathBuf> {
        self.disk.keys().chain(self.media.keys()).collect::<Vec<_>>().into_iter()
    }
}
