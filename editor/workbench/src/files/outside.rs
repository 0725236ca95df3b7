//! Changes that other programs make to the files.

use super::{File, Files, Stat, Versions, file_name, read_bytes};
use crate::Problem;
use std::collections::BTreeSet;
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

impl Files {
    /// Reads again the files that look changed, and those in `touched`. Returns the versions that should replace the
    /// editor's, unsaved edits merged in.
    pub(crate) fn take_in_changes(&mut self, touched: &BTreeSet<PathBuf>) -> Versions {
        self.locator = Default::default();
        let is_due = |path: &PathBuf, stat: Stat| touched.contains(path) || stat != Stat::of(path);
        for (path, entry) in self.media.iter_mut().filter(|(path, entry)| is_due(path, entry.stat)) {
            self.outside_revision += u64::from(entry.reload(path));
        }
        let due: Vec<_> =
            self.disk.iter().filter(|(path, disk)| is_due(path, disk.stat)).map(|(path, _)| path.clone()).collect();
        due.into_iter().filter_map(|path| Some((path.clone(), self.reread(&path)?))).collect()
    }

    fn reread(&mut self, path: &Path) -> Option<File> {
        let disk = self.disk.get_mut(path)?;
        disk.stat = Stat::of(path);
        let bytes = read_bytes(path);
        let checksum = bytes.as_deref().ok().map(xxhash_rust::xxh3::xxh3_64);
        // This is also how Talus's own saves cause no reload.
        if std::mem::replace(&mut disk.checksum, checksum) == checksum {
            return None;
        }
        self.conflicts.retain(|conflict| conflict.path != path);
        let (Some(base), Some(ours)) = (disk.saved.clone(), self.versions.get(path)) else {
            self.disk.remove(path);
            self.outside_revision += 1;
            return None;
        };
        let kind = |file: &File| file.document().map(Document::kind);
        let read = bytes.and_then(|bytes| File::parse(path, bytes));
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
