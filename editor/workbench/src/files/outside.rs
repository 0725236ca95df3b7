//! Changes that reach the files from outside the running editor: other programs' saves, and a dead editor's edits.
//!
//! Each is a merge of the editor's version with the disk's. Reading and merging can be done on a clone of [`Files`] on
//! another thread. Taking the result in is quick.

use super::conflict::{Cause, Conflict, RecordedConflict};
use super::media::is_listing;
use super::on_disk::{OnDisk, Stat, checksum, parse, read_bytes};
use super::paths::{file_name, has_extension};
use super::{Files, MediaEntry, SLOW_BYTES};
use crate::edit::Changes;
use crate::{Problem, Progress};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use talus_document::{ChangeSet, ConflictRecord, Error, File, Merge, Prefer};
use talus_sim::ScriptFile;

/// A file as it now is on disk, merged with the editor's version.
#[derive(Clone)]
struct Reading {
    /// What the editor knew of the disk when the file was read.
    known: OnDisk,
    found: OnDisk,
    /// From the editor's version to the merged one, if the file has new content.
    change: Option<ChangeSet>,
    recorded_conflict: Option<RecordedConflict>,
}

#[derive(Clone)]
pub(crate) struct Readings {
    media: BTreeMap<PathBuf, MediaEntry>,
    files: BTreeMap<PathBuf, Reading>,
    /// The outside revision that the files had, and the one that they get if an image or a sound has changed.
    revisions: (u64, u64),
}

#[derive(Default)]
pub(crate) struct TakenIn {
    pub(crate) changes: Changes,
    /// The files that were edited or saved while they were being read. They must be read again.
    pub(crate) outdated: BTreeSet<PathBuf>,
    /// Whether anything at all is different now.
    pub(crate) has_news: bool,
}

pub(super) fn fresh_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn is_due(path: &Path, known: Stat, touched: &BTreeSet<PathBuf>) -> bool {
    touched.contains(path) || is_listing(path) || Stat::of(path) != known
}

/// Merges a dead editor's edit, together with the unsaved edits that `shown` has, with the version on disk. It fails with
/// a place that both of those have edited, since neither side of that is on disk to be kept.
fn recovered_merge(edit: &ChangeSet, shown: &File, disk: &OnDisk) -> Result<Merge, String> {
    let saved = disk.saved.as_ref().unwrap_or(shown);
    if saved == shown {
        return Ok(Merge::with_stored_versions(&edit.before, &edit.after, shown));
    }
    let recovered = Merge::with_stored_versions(&edit.before, &edit.after, saved);
    let both = Merge::new(saved, recovered.result(), shown);
    if let Some(clash) = both.clashes().first() {
        return Err(clash.place.clone());
    }
    let base = ChangeSet::between(saved, &recovered.ancestor()).apply_to(disk.base().unwrap_or(saved), Prefer::Target);
    Ok(Merge::new(&base.file, both.result(), saved))
}

impl Files {
    pub(crate) fn is_slow_to_read(&self, touched: &BTreeSet<PathBuf>) -> bool {
        let media = self.media.iter().map(|(path, entry)| (path, entry.stat, 0));
        let files = self.disk.iter().map(|(path, disk)| (path, disk.stat, disk.weight()));
        let due = files.chain(media).filter(|(path, stat, _)| is_due(path, *stat, touched));
        due.map(|(path, _, weight)| weight.max(Stat::of(path).length)).sum::<u64>() > SLOW_BYTES
    }

    fn no_readings(&self) -> Readings {
        Readings {
            media: BTreeMap::new(),
            files: BTreeMap::new(),
            revisions: (self.outside_revision, fresh_revision()),
        }
    }

    /// Reads again the files that look changed, and those in `touched`.
    pub(crate) fn read_changes(&self, touched: &BTreeSet<PathBuf>, progress: &Progress) -> Readings {
        let mut readings = self.no_readings();
        let media = self.media.iter().filter(|(path, entry)| is_due(path, entry.stat, touched));
        for (path, _) in progress.through(media.collect()) {
            readings.media.insert(path.clone(), MediaEntry::read(path));
        }
        let files = self.disk.iter().filter(|(path, disk)| is_due(path, disk.stat, touched));
        for (path, known) in progress.through(files.collect()) {
            readings.files.insert(path.clone(), self.read_again(path, known));
        }
        readings
    }

    fn read_again(&self, path: &Path, known: &OnDisk) -> Reading {
        let found = OnDisk { stat: Stat::of(path), ..known.clone() };
        let mut reading = Reading { known: known.clone(), found, change: None, recorded_conflict: None };
        let bytes = read_bytes(path);
        let found = &mut reading.found;
        found.checksum = bytes.as_deref().ok().map(checksum);
        // This is also why Talus's own saves cause no reload.
        if found.checksum == known.checksum {
            return reading;
        }
        found.may_overwrite = false;
        found.conflict.take_if(|conflict| conflict.ancestor().is_none());
        let (Some(base), Some(ours)) = (known.base(), self.version(path)) else { return reading };
        match bytes.and_then(|bytes| parse(path, bytes)) {
            Ok(theirs) if theirs.kind() == ours.kind() => {
                // When git has made or given up a merge, answers to the one before are of no use.
                let has_other_records = ConflictRecord::all_in(base) != ConflictRecord::all_in(&theirs);
                let own = if has_other_records { ConflictRecord::copied(base, ours) } else { ours.clone() };
                let (merge, theirs) = Merge::with_version_from_disk(base, &own, &theirs);
                found.saved = Some(theirs);
                found.error = None;
                let cause = found.conflict.as_ref().map_or(Cause::Reload, |conflict| conflict.cause);
                self.note_merge(path, &mut reading, ours, merge, cause);
            }
            Ok(_) => found.error = Some(Error::new(path, "it is now another kind of file")),
            Err(error) => found.error = Some(error),
        }
        reading
    }

    fn note_merge(&self, path: &Path, reading: &mut Reading, shown: &File, merge: Merge, cause: Cause) {
        let known = self.recorded_conflicts.get(path).cloned();
        reading.recorded_conflict = RecordedConflict::in_file(path, merge.result(), known);
        reading.change = Some(ChangeSet::between(shown, merge.result()));
        reading.found.conflict = Conflict::of_merge(path, cause, merge);
    }

    /// Merges a dead editor's edits, each from the version that it had read to its own, with the files as they are.
    pub(crate) fn read_recovered(&mut self, edits: &Changes, progress: &Progress) -> Result<Readings, Error> {
        let mut readings = self.no_readings();
        for (path, edit) in progress.through(edits.iter().collect()) {
            if edit.before == File::Text("".into()) {
                self.allow_missing(path);
            }
            if self.get(path).is_err() {
                // The file is gone or broken. It is as if that had happened while it was open.
                self.disk.entry(path.clone()).or_default().saved = Some(edit.before.clone());
                self.set_version(path, edit.before.clone());
            }
            let known = &self.disk[path];
            let shown = &self.versions[path];
            let mut reading =
                Reading { known: known.clone(), found: known.clone(), change: None, recorded_conflict: None };
            let merge = recovered_merge(edit, shown, known).map_err(|place| {
                let advice = "save or revert that, and then choose File > Recover unsaved edits";
                Error::new(path, format!("the edits to recover clash with an unsaved edit at {place}; {advice}"))
            })?;
            self.note_merge(path, &mut reading, shown, merge, Cause::Recovery);
            readings.files.insert(path.clone(), reading);
        }
        Ok(readings)
    }

    pub(crate) fn take_in(&mut self, readings: Readings) -> TakenIn {
        let mut taken = TakenIn::default();
        let mut has_other_media = false;
        self.locator = Default::default();
        for (path, read) in readings.media {
            if let Some(entry) = self.media.get_mut(&path) {
                let trouble = entry.trouble.clone();
                has_other_media |= entry.take_in(read);
                taken.has_news |= entry.trouble != trouble;
            }
        }
        for (path, reading) in readings.files {
            if !self.is_still_as_read(&path, &reading) {
                taken.outdated.insert(path);
                continue;
            }
            let has_new_bytes = reading.found.checksum != reading.known.checksum;
            taken.has_news |= has_new_bytes || reading.change.is_some();
            if reading.found.saved.is_none() && has_new_bytes {
                // It has never been read whole, so whatever needs it asks for it afresh.
                self.disk.remove(&path);
                has_other_media = true;
                continue;
            }
            let has_clashes = reading.found.conflict.is_some();
            self.disk.insert(path.clone(), reading.found);
            let Some(change) = reading.change else { continue };
            if let Some(recorded) = reading.recorded_conflict {
                self.recorded_conflicts.insert(path.clone(), recorded);
            }
            self.set_version(&path, change.after.clone());
            // A new layout alone is no change to list.
            if change.before != change.after || has_clashes {
                taken.changes.insert(path, change);
            }
        }
        if has_other_media {
            let (old, new) = readings.revisions;
            self.outside_revision = if self.outside_revision == old { new } else { fresh_revision() };
            taken.has_news = true;
        }
        taken
    }

    fn is_still_as_read(&self, path: &Path, reading: &Reading) -> bool {
        let is_same_version =
            |change: &ChangeSet| self.version(path).is_some_and(|own| own.is_same_version(&change.before));
        let is_same_disk = |disk: &OnDisk| {
            let known = &reading.known;
            disk.checksum == known.checksum
                && disk.conflict == known.conflict
                && disk.may_overwrite == known.may_overwrite
        };
        self.disk.get(path).is_some_and(is_same_disk) && reading.change.as_ref().is_none_or(is_same_version)
    }

    /// A warning for each file that the editor still shows although it is now broken or gone.
    pub(crate) fn troubles(&self) -> impl Iterator<Item = Problem> {
        // Nothing names a script, so one that is deleted is simply no longer there.
        let is_shown = |(path, disk): &(&PathBuf, &OnDisk)| {
            disk.saved.is_some() && (disk.stat.exists || !has_extension(path, &[ScriptFile::EXTENSION]))
        };
        let files = self.disk.iter().filter(is_shown).map(|(_, disk)| &disk.error);
        files.chain(self.media.values().map(|entry| &entry.trouble)).flatten().map(|error| {
            let name = file_name(&error.path);
            let message = format!("the last good version of {name} is shown, because on disk {}", error.cause);
            Problem { line: error.line, ..Problem::warning(&error.path, message) }
        })
    }
}
