//! The files of a project that have been read: each as it is in the editor, and as it was last seen on disk.

mod aseprite;
mod conflict;
mod frames;
mod locate;
mod media;
mod on_disk;
mod operations;
mod outside;
mod paths;
mod save;
mod series;
mod sound;
mod typeface;

pub use conflict::{Answer, Cause, Conflict};
pub use frames::Frames;
pub use media::encode_png;
pub(crate) use media::{ASEPRITE, SOUND, placeholder};
use on_disk::Stat;
pub(crate) use on_disk::parse;
pub use on_disk::read_bytes;
pub(crate) use operations::{Forgotten, Move, Rewrite};
pub(crate) use outside::Readings;
pub(crate) use paths::has_extension;
pub use paths::{absolute, file_name};
pub use save::WrittenMap;
pub(crate) use save::{SaveFailure, StagedFile};
pub(crate) use series::{files_of, images_in, is_series, pattern_of};
pub(crate) use typeface::FONT;
pub use typeface::Typeface;

use crate::{Edit, Problem};
use conflict::RecordedConflict;
use locate::Locator;
use media::{EmbeddedImage, MediaEntry};
use on_disk::OnDisk;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Document, Error, File, Kind, NodeId};

/// Less than this is read, merged or saved before a window can be seen to stand still.
const SLOW_BYTES: u64 = 1 << 20;

pub(crate) type Versions = BTreeMap<PathBuf, File>;

/// A clone is cheap, and can go to another thread.
#[derive(Clone, Default)]
pub struct Files {
    versions: Arc<Versions>,
    /// Shown instead of `versions` while a tool is previewing.
    preview: Versions,
    disk: BTreeMap<PathBuf, OnDisk>,
    /// The files that hold a conflict from `talus merge`.
    recorded_conflicts: BTreeMap<PathBuf, RecordedConflict>,
    media: BTreeMap<PathBuf, MediaEntry>,
    embedded: BTreeMap<NodeId, EmbeddedImage>,
    locator: Locator,
    /// While a map is being baked: each file that has been asked for.
    read_log: Option<Versions>,
    /// Changes when an image or a sound does, or a file comes or goes. No two states of those have the same.
    pub(crate) outside_revision: u64,
    /// Counts the times that the editor has moved, deleted or made a file.
    pub(crate) operations: usize,
}

impl Files {
    /// The file as it is shown, if it has been read.
    pub(crate) fn shown(&self, path: &Path) -> Option<&File> {
        self.preview.get(path).or(self.versions.get(path))
    }

    /// The file with all committed edits, if it has been read.
    pub(crate) fn version(&self, path: &Path) -> Option<&File> {
        self.versions.get(path)
    }

    /// Whether the file was on disk when it was last looked for.
    pub(crate) fn is_on_disk(&self, path: &Path) -> bool {
        self.disk.get(path).is_some_and(|disk| disk.stat.exists)
    }

    /// The file as it is shown, read from disk the first time.
    pub(crate) fn get(&mut self, path: &Path) -> Result<File, Error> {
        if !self.disk.contains_key(path) {
            let disk = OnDisk::read(path);
            if let Some(file) = disk.saved.clone() {
                self.set_version(path, file);
            }
            self.disk.insert(path.into(), disk);
        }
        let Some(file) = self.shown(path).cloned() else {
            return Err(self.disk[path].error.clone().unwrap_or_else(|| Error::new(path, "cannot be read")));
        };
        if let Some(log) = &mut self.read_log {
            log.insert(path.into(), file.clone());
        }
        Ok(file)
    }

    pub(crate) fn start_read_log(&mut self) {
        self.read_log = Some(Versions::new());
    }

    /// The version of each file that has been asked for since [`Self::start_read_log`].
    pub(crate) fn take_read_log(&mut self) -> Versions {
        self.read_log.take().unwrap_or_default()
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

    /// The file's text, without a byte order mark.
    pub(crate) fn text(&mut self, path: &Path) -> Result<String, Error> {
        Ok(self.get(path)?.to_text().trim_start_matches('\u{feff}').into())
    }

    /// Takes a missing text file as an empty one, which saving creates once it has been edited.
    pub(crate) fn allow_missing(&mut self, path: &Path) {
        if !self.disk.contains_key(path) && !path.exists() {
            self.imagine(path, File::Text("".into()));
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
                let message = format!("\"{reference}\" could be {}; correct its letter case", names.join(" or "));
                problems.push(Problem::error(file, message));
            }
        }
        path
    }

    /// An edit that starts from the committed versions.
    pub(crate) fn edit(&self, label: &str) -> Edit {
        Edit::new(label, self.versions.clone())
    }

    pub(crate) fn set_version(&mut self, path: &Path, file: File) {
        if let Some(conflict) = RecordedConflict::in_file(path, &file, self.recorded_conflicts.remove(path)) {
            self.recorded_conflicts.insert(path.into(), conflict);
        }
        Arc::make_mut(&mut self.versions).insert(path.into(), file);
    }

    /// Returns whether anything changed.
    pub(crate) fn set_preview(&mut self, preview: Versions) -> bool {
        std::mem::replace(&mut self.preview, preview) != self.preview
    }

    pub(crate) fn take_preview(&mut self) -> Versions {
        std::mem::take(&mut self.preview)
    }

    pub(crate) fn has_preview(&self) -> bool {
        !self.preview.is_empty()
    }

    /// Takes over the files that a clone has read since it was made.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        for (path, disk) in other.disk {
            // A file that is gone or broken can have a version in a clone that has recovered it.
            if self.disk.get(&path).is_some_and(|own| own.saved.is_some() || own.checksum != disk.checksum) {
                continue;
            }
            // The clone's reading of a file that has changed since would hide the change.
            if Stat::of(&path) != disk.stat {
                continue;
            }
            if let Some(file) = disk.saved.clone() {
                if self.disk.contains_key(&path) {
                    self.outside_revision = outside::fresh_revision();
                }
                self.recorded_conflicts.extend(other.recorded_conflicts.remove_entry(&path));
                self.set_version(&path, file);
            }
            self.disk.insert(path, OnDisk { conflict: None, ..disk });
        }
        for (path, entry) in other.media {
            self.media.entry(path).or_insert(entry);
        }
    }

    /// Every file that has been looked for.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.disk.keys().chain(self.media.keys())
    }

    /// It differs whenever [`Self::paths`] does.
    pub(crate) fn paths_mark(&self) -> (usize, usize) {
        (self.disk.len() + self.media.len(), self.operations)
    }

    /// Whether working on all of these files would hold up the window.
    pub(crate) fn are_slow<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> bool {
        paths.into_iter().filter_map(|path| self.disk.get(path)).map(OnDisk::weight).sum::<u64>() > SLOW_BYTES
    }
}
