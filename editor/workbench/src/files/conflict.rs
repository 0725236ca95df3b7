//! The clashes of a file that wait for the user's answers. They stay with the file until each has one.

use super::paths::file_name;
use super::{Files, OnDisk};
use crate::Problem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{ChangeSet, Clash, ConflictRecord, Error, File, Merge, Prefer, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Another program changed places that have unsaved edits.
    Reload,
    /// The file changed on disk in places that a dead editor had edited.
    Recovery,
    /// `talus merge` could not combine two branches.
    Git,
    /// Saving would bring back a file that was deleted or renamed.
    Deleted,
    /// Saving would replace something that cannot be read, such as a file with git's conflict markers.
    Unreadable,
}

/// One file's open clashes. A clone is cheap, and equals only its original.
#[derive(Clone)]
pub struct Conflict {
    pub path: PathBuf,
    pub cause: Cause,
    dispute: Arc<Dispute>,
}

enum Dispute {
    /// Between the editor's version and the disk's. `ancestor` is that of [`Merge::ancestor`].
    Unsaved { merge: Merge, ancestor: File },
    /// Between two versions that the file itself holds.
    Recorded { merge: Merge, record: ConflictRecord },
    /// About the file as a whole, since the disk has no version to merge with.
    Whole(Clash),
}

impl Cause {
    /// Whether the disk has no version to merge with, so that the question is about the file as a whole.
    pub fn is_about_writing(self) -> bool {
        matches!(self, Self::Deleted | Self::Unreadable)
    }
}

impl PartialEq for Conflict {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.dispute, &other.dispute)
    }
}

impl Conflict {
    /// `None` if `merge` has no open clashes.
    pub(super) fn of_merge(path: &Path, cause: Cause, merge: Merge) -> Option<Self> {
        if merge.clashes().is_empty() {
            return None;
        }
        let dispute = Dispute::Unsaved { ancestor: merge.ancestor(), merge };
        Some(Self { path: path.into(), cause, dispute: Arc::new(dispute) })
    }

    /// Whether to write a file that is gone from the disk, or cannot be read there.
    pub(super) fn about_writing(disk: &OnDisk, error: &Error) -> Self {
        let (cause, ours) = if disk.stat.exists {
            (Cause::Unreadable, "replace the file")
        } else {
            (Cause::Deleted, "write the file again")
        };
        let clash =
            Clash { place: "the whole file".into(), ours: ours.into(), theirs: "drop my edits".into(), spot: None };
        Self { path: error.path.clone(), cause, dispute: Arc::new(Dispute::Whole(clash)) }
    }

    /// Never empty.
    pub fn clashes(&self) -> &[Clash] {
        match &*self.dispute {
            Dispute::Unsaved { merge, .. } | Dispute::Recorded { merge, .. } => merge.clashes(),
            Dispute::Whole(clash) => std::slice::from_ref(clash),
        }
    }

    pub fn places(&self) -> Vec<String> {
        self.clashes().iter().map(|clash| clash.place.clone()).collect()
    }

    pub(super) fn ancestor(&self) -> Option<&File> {
        match &*self.dispute {
            Dispute::Unsaved { ancestor, .. } => Some(ancestor),
            Dispute::Recorded { .. } | Dispute::Whole(_) => None,
        }
    }
}

/// The first [`ConflictRecord`] in a file, with the conflict that it holds.
#[derive(Clone)]
pub(super) struct RecordedConflict {
    record: ConflictRecord,
    conflict: Result<Conflict, Error>,
}

impl RecordedConflict {
    /// Unpacking a record means a merge, so `known` is used again if it is of the same one.
    pub(super) fn in_file(path: &Path, file: &File, known: Option<Self>) -> Option<Self> {
        let record = ConflictRecord::all_in(file).into_iter().next()?;
        if let Some(known) = known.filter(|known| known.record == record) {
            return Some(known);
        }
        let conflict = record.merge_in(file).map_err(|fault| fault.in_file(path)).map(|merge| {
            let dispute = Dispute::Recorded { merge, record: record.clone() };
            Conflict { path: path.into(), cause: Cause::Git, dispute: Arc::new(dispute) }
        });
        Some(Self { record, conflict })
    }
}

/// What choosing a side at some places of a conflict does. Working it out takes a merge or two, which can be done on
/// another thread.
pub struct Answer {
    pub(crate) conflict: Conflict,
    pub(crate) label: String,
    /// The version that it was worked out on.
    seen: File,
    /// From what undoing the answer gives, to the file with the answer.
    pub(crate) change: ChangeSet,
    side: Side,
    remaining: Option<Conflict>,
    recorded: Option<RecordedConflict>,
}

impl Files {
    /// The open conflicts of every file that has been read.
    pub(crate) fn conflicts(&self) -> impl Iterator<Item = &Conflict> {
        let recorded = self.recorded_conflicts.values().filter_map(|recorded| recorded.conflict.as_ref().ok());
        self.disk.values().filter_map(|disk| disk.conflict.as_ref()).chain(recorded)
    }

    /// An error for each file that holds a conflict from `talus merge`.
    pub(crate) fn unsettled_merges(&self) -> Vec<Problem> {
        let problem_of = |(path, recorded): (&PathBuf, &RecordedConflict)| match &recorded.conflict {
            Ok(conflict) => {
                let clashes = conflict.clashes();
                let more = if clashes.len() > 1 { format!(" and {} more", clashes.len() - 1) } else { String::new() };
                let place = &clashes[0].place;
                Problem::error(path, format!("a merge conflict is not settled ({place}{more}); open the file in Talus"))
            }
            Err(error) => error.clone().into(),
        };
        self.recorded_conflicts.iter().map(problem_of).collect()
    }

    pub(crate) fn answer(&self, conflict: &Conflict, places: &[String], side: Side) -> Option<Answer> {
        let path = &conflict.path;
        let seen = self.version(path)?.clone();
        let verb = if side == Side::Ours { "Keep mine" } else { "Take theirs" };
        let label = match places {
            [place] => format!("{verb}: {place}"),
            _ => format!("{verb}: {} places in {}", places.len(), file_name(path)),
        };
        let change = ChangeSet::between(&seen, &seen);
        let mut answer =
            Answer { conflict: conflict.clone(), label, seen, change, side, remaining: None, recorded: None };
        let with_theirs = |merge: &Merge, answered: &Merge| {
            ChangeSet::between(merge.result(), answered.result()).apply_to(&answer.seen, Prefer::Change).file
        };
        match &*conflict.dispute {
            Dispute::Unsaved { merge, .. } => {
                // Either way the history gets both sides, so that neither is gone for good.
                let theirs = merge.answered(places, Side::Theirs);
                let next = if side == Side::Theirs {
                    answer.change.after = with_theirs(merge, &theirs);
                    theirs
                } else {
                    answer.change.before = with_theirs(merge, &theirs);
                    merge.answered(places, Side::Ours)
                };
                answer.remaining = Conflict::of_merge(path, conflict.cause, next);
            }
            Dispute::Recorded { merge, record } => {
                let next = merge.answered(places, side);
                let chosen = if side == Side::Theirs { with_theirs(merge, &next) } else { answer.seen.clone() };
                answer.change.after = record.updated_in(&chosen, &next).ok()?;
                answer.recorded = RecordedConflict::in_file(path, &answer.change.after, None);
            }
            Dispute::Whole(_) if side == Side::Theirs => answer.change.after = self.disk.get(path)?.saved.clone()?,
            Dispute::Whole(_) => {}
        }
        Some(answer)
    }

    /// Carries out an answer. Returns false, and does nothing, if the file or its conflict has changed since.
    pub(crate) fn take_answer(&mut self, answer: &Answer) -> bool {
        let path = &answer.conflict.path;
        let is_current = self.version(path).is_some_and(|version| version.is_same_version(&answer.seen));
        if !is_current || self.conflicts().all(|open| *open != answer.conflict) {
            return false;
        }
        if let Some(disk) = self.disk.get_mut(path).filter(|_| answer.conflict.cause != Cause::Git) {
            disk.conflict.clone_from(&answer.remaining);
            disk.may_overwrite = matches!(*answer.conflict.dispute, Dispute::Whole(_)) && answer.side == Side::Ours;
        }
        if let Some(recorded) = answer.recorded.clone() {
            self.recorded_conflicts.insert(path.clone(), recorded);
        }
        self.set_version(path, answer.change.after.clone());
        true
    }

    /// The version that a file is merged against when it changes on disk.
    pub(crate) fn base(&self, path: &Path) -> Option<&File> {
        self.disk.get(path)?.base()
    }

    /// Works a file's clashes with the disk out again, after an undo has changed what "mine" is, and perhaps what it is
    /// merged against. Where mine has gone, theirs comes in.
    pub(crate) fn review_conflict(&mut self, path: &Path, base_change: Option<&ChangeSet>) {
        let (Some(ours), Some(disk)) = (self.versions.get(path), self.disk.get_mut(path)) else { return };
        let (Some(base), Some(saved)) = (disk.base(), &disk.saved) else { return };
        let base = base_change.map_or_else(|| base.clone(), |change| change.apply_to(base, Prefer::Target).file);
        if base.is_same_version(saved) {
            disk.conflict = None;
            return;
        }
        let merge = Merge::new(&base, ours, saved);
        let merged = Some(merge.result().clone()).filter(|merged| merged != ours);
        let open = disk.conflict.as_ref().filter(|conflict| conflict.ancestor().is_some());
        disk.conflict = Conflict::of_merge(path, open.map_or(Cause::Reload, |conflict| conflict.cause), merge);
        if let Some(merged) = merged {
            self.set_version(path, merged);
        }
    }

    /// Gives up a file's unsaved edits, and with them its clashes with the disk. Returns the change that this makes.
    pub(crate) fn revert(&mut self, path: &Path) -> Option<ChangeSet> {
        let disk = self.disk.get_mut(path)?;
        let change = ChangeSet::between(self.versions.get(path)?, disk.saved.as_ref()?);
        disk.conflict = None;
        self.set_version(path, change.after.clone());
        (change.before != change.after).then_some(change)
    }
}
