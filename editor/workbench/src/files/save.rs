//! Which files differ from the disk, and writing them.

use super::conflict::Conflict;
use super::on_disk::{OnDisk, Stat, checksum, read_bytes};
use super::paths::file_name;
use super::{Files, SLOW_BYTES};
use crate::Problem;
use crate::edit::Changes;
use std::io;
use std::path::{Path, PathBuf};
use talus_document::{ChangeSet, Document, Error, File, Format, Kind, Staged, second_reader_objection, stage};

/// A file's next version, written beside it. That is the slow part of saving, and can be done on another thread.
pub(crate) struct StagedFile {
    /// The checksum of the bytes on disk that it is to replace.
    replaces: Option<u64>,
    file: File,
    checksum: u64,
    staged: Staged,
    written_map: Option<WrittenMap>,
}

pub(crate) enum SaveFailure {
    /// The user has a clash to answer first.
    Conflict,
    /// The file changed on disk while its next version was being written. It must be merged and written again.
    Outdated,
    Error(Error),
}

pub(crate) struct Saved {
    /// Where the file that was there is kept, if it could not be read and so was not merged.
    pub(crate) damaged_copy: Option<PathBuf>,
    pub(crate) written_map: Option<WrittenMap>,
}

/// An XML map that has been saved, for a second reader to check.
pub struct WrittenMap {
    pub path: PathBuf,
    document: Document,
    text: String,
    replaced: Option<Vec<u8>>,
    /// The copy of the last version that the second reader took, if an earlier save has failed the check.
    pub(crate) kept_version: Option<PathBuf>,
}

/// The first free name of the form `NAME.label-1`.
fn spare_name(path: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_file_name(format!("{}.{label}-{number}", file_name(path))));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

impl WrittenMap {
    /// `None` unless `document` is a map in XML.
    pub(crate) fn new(path: &Path, document: &Document, text: String) -> Option<Self> {
        let is_xml_map = document.kind() == Kind::Map && document.format() == Format::Xml;
        is_xml_map.then(|| Self {
            path: path.into(),
            document: document.clone(),
            text,
            replaced: None,
            kept_version: None,
        })
    }

    /// Has the second reader read the map, which takes a while. If that objects, this keeps the version before beside
    /// the map, and returns the problem with that copy's path.
    pub fn verify(self) -> Option<(Problem, Option<PathBuf>)> {
        let kept = self.kept_version.and_then(|path| Some((read_bytes(&path).ok()?, path)));
        let before = kept.as_ref().map(|(bytes, _)| &bytes[..]).or(self.replaced.as_deref());
        let objection = second_reader_objection(&self.document, self.text.as_bytes(), before)?;
        let mut message = format!("the map was saved, but {objection}");
        let mut copy = kept.map(|(_, path)| path);
        if let (None, Some(replaced)) = (&copy, &self.replaced) {
            let path = spare_name(&self.path, "before");
            match talus_document::write_atomically(&path, replaced, false) {
                Ok(()) => copy = Some(path),
                Err(error) => message += &format!("; the version before could not be kept: {error}"),
            }
        }
        if let Some(copy) = &copy {
            message += &format!("; the version before is kept as {}", file_name(copy));
        }
        Some((Problem::error(&self.path, message), copy))
    }
}

fn failure(path: &Path, error: io::Error) -> SaveFailure {
    SaveFailure::Error(Error::new(path, format!("was not saved: {error}")))
}

impl OnDisk {
    /// A file's time is too coarse to show two writes in quick succession, so a small one is read to be sure.
    fn is_untouched(&self, path: &Path) -> bool {
        Stat::of(path) == self.stat
            && (self.stat.length > SLOW_BYTES || read_bytes(path).ok().as_deref().map(checksum) == self.checksum)
    }
}

impl Files {
    /// The files that differ from their versions on disk.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &PathBuf> {
        let is_unsaved = |(path, file): &(&PathBuf, &File)| {
            self.disk.get(*path).and_then(|disk| disk.saved.as_ref()).is_some_and(|saved| saved != *file)
        };
        self.versions.iter().filter(is_unsaved).map(|(path, _)| path)
    }

    /// For each of `paths`, what a merge with the disk needs: the version that both come from, and the editor's.
    pub(crate) fn unsaved_changes(&self, paths: &[PathBuf]) -> Changes {
        let change_of = |path| Some(ChangeSet::between(self.disk.get(path)?.base()?, self.versions.get(path)?));
        paths.iter().filter_map(|path| Some((path.clone(), change_of(path)?))).collect()
    }

    pub(crate) fn stage(&self, path: &Path) -> Result<StagedFile, SaveFailure> {
        let (Some(file), Some(disk)) = (self.versions.get(path), self.disk.get(path)) else {
            return Err(SaveFailure::Outdated);
        };
        if disk.conflict.is_some() || (disk.error.is_some() && !disk.may_overwrite) {
            return Err(SaveFailure::Conflict);
        }
        let text = file.to_text();
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| failure(path, error))?;
        }
        let staged = stage(path, text.as_bytes(), false).map_err(|error| failure(path, error))?;
        let checksum = checksum(text.as_bytes());
        let replaced = || read_bytes(path).ok().filter(|_| disk.error.is_none());
        let written_map = file.document().and_then(|document| WrittenMap::new(path, document, text));
        let written_map = written_map.map(|map| WrittenMap { replaced: replaced(), ..map });
        Ok(StagedFile { replaces: disk.checksum, file: file.clone(), checksum, staged, written_map })
    }

    /// Asks whether a file may be written, if it is gone or cannot be read.
    pub(crate) fn ask_about_writing(&mut self, path: &Path) {
        let Some(disk) = self.disk.get_mut(path).filter(|disk| disk.conflict.is_none() && !disk.may_overwrite) else {
            return;
        };
        if let Some(error) = &disk.error {
            disk.conflict = Some(Conflict::about_writing(disk, error));
        }
    }

    /// Replaces the file on disk. Edits that were made since it was staged stay unsaved.
    pub(crate) fn put_in_place(&mut self, path: &Path, staged: StagedFile) -> Result<Saved, SaveFailure> {
        let is_expected = |disk: &&mut OnDisk| disk.checksum == staged.replaces && disk.is_untouched(path);
        let disk = self.disk.get_mut(path).filter(is_expected).ok_or(SaveFailure::Outdated)?;
        let damaged_copy = (disk.error.is_some() && disk.stat.exists).then(|| spare_name(path, "damaged"));
        if let Some(copy) = &damaged_copy {
            std::fs::copy(path, copy).map_err(|error| failure(path, error))?;
        }
        staged.staged.put_in_place().map_err(|error| failure(path, error))?;
        *disk = OnDisk {
            stat: Stat::of(path),
            checksum: Some(staged.checksum),
            saved: Some(staged.file),
            ..OnDisk::default()
        };
        Ok(Saved { damaged_copy, written_map: staged.written_map })
    }
}
