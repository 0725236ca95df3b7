//! Changes that other programs make to the files.

use super::{File, Files, MediaEntry, SLOW_BYTES, Stat, Versions, file_name, read_bytes};
use crate::Problem;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Document, Error, Side};

/// A file that was changed both here and on disk, in the same places.
#[derive(Clone)]
pub struct Conflict {
    pub path: PathBuf,
    pub places: Vec<String>,
    theirs: File,
}

/// The merged file, and the places where `winner` had to decide.
pub fn merge_files(base: &File, ours: &File, theirs: &File, winner: Side) -> (File, Vec<String>) {
    let whole = || (if winner == Side::Ours { ours } else { theirs }.clone(), vec!["the whole file".into()]);
    match [base, ours, theirs].map(File::document) {
        _ if ours == base || ours == theirs => (theirs.clone(), Vec::new()),
        _ if theirs == base => (ours.clone(), Vec::new()),
        [Some(base), Some(ours), Some(theirs)] => {
            let merged = talus_document::merge(base, ours, theirs, winner);
            Some((File::Tiled(merged.document), merged.conflicts))
                .filter(|(file, _)| file.validate().is_ok())
                .unwrap_or_else(whole)
        }
        _ => whole(),
    }
}

struct Reading {
    stat: Stat,
    /// Of the bytes that the editor knew, and of those that were found.
    checksums: [Option<u64>; 2],
    /// `None` if they are the same. This is also how Talus's own saves cause no reload.
    file: Option<Result<File, Error>>,
}

impl Reading {
    fn of(path: &Path, known: Option<u64>) -> Self {
        let (stat, bytes) = (Stat::of(path), read_bytes(path));
        let found = bytes.as_deref().ok().map(xxhash_rust::xxh3::xxh3_64);
        let file = (found != known).then(|| bytes.and_then(|bytes| File::parse(path, bytes)));
        Self { stat, checksums: [known, found], file }
    }
}

/// Files as they now are on disk, which is the slow part of reloading and can be done on another thread.
pub struct Readings {
    media: BTreeMap<PathBuf, MediaEntry>,
    documents: BTreeMap<PathBuf, Reading>,
}

/// The length of a file that is in `touched` or looks changed.
fn length_if_due(path: &Path, known: Stat, touched: &BTreeSet<PathBuf>) -> Option<u64> {
    let stat = Stat::of(path);
    (touched.contains(path) || stat != known).then(|| stat.0.map_or(0, |(_, length)| length))
}

impl Files {
    pub(crate) fn is_slow_to_read(&self, touched: &BTreeSet<PathBuf>) -> bool {
        let media = self.media.iter().map(|(path, entry)| (path, entry.stat));
        let known = self.disk.iter().map(|(path, disk)| (path, disk.stat)).chain(media);
        known.filter_map(|(path, stat)| length_if_due(path, stat, touched)).sum::<u64>() > SLOW_BYTES
    }

    /// Reads again the files that look changed, and those in `touched`.
    pub(crate) fn read_changes(&self, touched: &BTreeSet<PathBuf>) -> Readings {
        let is_due = |path, stat| length_if_due(path, stat, touched).is_some();
        let media = self.media.iter().filter(|(path, entry)| is_due(*path, entry.stat));
        let documents = self.disk.iter().filter(|(path, disk)| is_due(*path, disk.stat));
        Readings {
            media: media.map(|(path, _)| (path.clone(), MediaEntry::read(path))).collect(),
            documents: documents.map(|(path, disk)| (path.clone(), Reading::of(path, disk.checksum))).collect(),
        }
    }

    /// Returns the versions that should replace the editor's, unsaved edits merged in.
    pub(crate) fn take_in_changes(&mut self, Readings { media, documents }: Readings) -> Versions {
        self.locator = Default::default();
        for (path, read) in media {
            self.outside_revision += u64::from(self.media.get_mut(&path).is_some_and(|entry| entry.take_in(read)));
        }
        documents
            .into_iter()
            .filter_map(|(path, reading)| Some((path.clone(), self.take_in(&path, reading)?)))
            .collect()
    }

    fn take_in(&mut self, path: &Path, Reading { stat, checksums: [known, found], file }: Reading) -> Option<File> {
        // A file that was saved or reloaded meanwhile is newer than this reading.
        let disk = self.disk.get_mut(path).filter(|disk| disk.checksum == known)?;
        (disk.stat, disk.checksum) = (stat, found);
        let read = file?;
        self.conflicts.retain(|conflict| conflict.path != path);
        let (Some(base), Some(ours)) = (disk.saved.clone(), self.versions.get(path)) else {
            self.disk.remove(path);
            self.outside_revision += 1;
            return None;
        };
        let kind = |file: &File| file.document().map(Document::kind);
        let read = read.and_then(|file| {
            if kind(&file) == kind(ours) { Ok(file) } else { Err(Error::new(path, "it is now another kind of file")) }
        });
        disk.error = read.clone().err();
        let mut theirs = read.ok()?;
        if let (File::Tiled(theirs), File::Tiled(ours)) = (&mut theirs, ours) {
            theirs.adopt_ids(ours);
        }
        let (merged, places) = merge_files(&base, ours, &theirs, Side::Ours);
        if !places.is_empty() {
            self.conflicts.push(Conflict { path: path.into(), places, theirs });
            return None;
        }
        disk.saved = Some(theirs);
        if merged == *ours {
            // Only the layout is new, which is nothing to undo.
            Arc::make_mut(&mut self.versions).insert(path.into(), merged);
            return None;
        }
        Some(merged)
    }

    pub(crate) fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// Ends the first conflict, and returns the version that should replace the editor's.
    pub(crate) fn resolve_conflict(&mut self, winner: Side) -> Option<(PathBuf, File)> {
        let Conflict { path, theirs, .. } = (!self.conflicts.is_empty()).then(|| self.conflicts.remove(0))?;
        let base = self.disk.get_mut(&path)?.saved.replace(theirs.clone())?;
        let (merged, _) = merge_files(&base, self.versions.get(&path)?, &theirs, winner);
        Some((path, merged))
    }

    /// The files that the editor still shows although they are now broken or gone.
    pub(crate) fn troubles(&self) -> impl Iterator<Item = Problem> {
        let documents = self.disk.values().filter(|disk| disk.saved.is_some()).map(|disk| &disk.error);
        documents.chain(self.media.values().map(|entry| &entry.trouble)).flatten().map(|error| Problem {
            line: error.line,
            ..Problem::warning(
                &error.path,
                format!(
                    "the last good version of {} is shown, because on disk {}",
                    file_name(&error.path),
                    error.cause
                ),
            )
        })
    }
}
