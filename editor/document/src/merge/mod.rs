//! The one three-way merge. It finds what our side changed in the base, and makes the same changes in their side.
//!
//! Where both changed one thing in different ways it names a [`Clash`]; it never picks a side silently. It also names
//! one where it cannot tell what a side meant.

mod cells;
mod columns;
mod element;
mod frame;
mod identity;
mod ids;
mod json;
mod layers;
mod order;
mod referee;
mod renumbering;
mod settings;
mod sides;
mod terrains;
mod tile_numbers;
mod versions;

pub(crate) use referee::Answers;
pub(crate) use sides::Sides;
pub(crate) use versions::merge_files;

use crate::{ChangeSet, Clash, File, Prefer, Side};

/// Three versions of a file, the answers given so far to their clashes, and the file that those give.
#[derive(Clone, Debug)]
pub struct Merge {
    sides: Sides<File>,
    answers: Answers,
    result: File,
    open: Vec<Clash>,
}

impl Merge {
    /// The three must name their nodes alike, as versions that come from one another by edits do. One that was read
    /// from text needs [`File::with_ids_of`] first.
    pub fn new(base: &File, ours: &File, theirs: &File) -> Self {
        Self::with_answers(Sides { base, ours, theirs }.map(File::clone), Answers::new())
    }

    /// Merges two versions from the editor with `theirs`, a version that was read from disk. Returns `theirs` too, with
    /// the ids that the editor knows its nodes by.
    pub fn with_version_from_disk(base: &File, ours: &File, theirs: &File) -> (Self, File) {
        let theirs = identity::with_ids_of_additions(&theirs.with_ids_of(base), base, ours);
        let theirs = identity::sharing_cells_with(&theirs, base);
        (Self::new(base, ours, &theirs), theirs)
    }

    /// Merges two versions that were stored apart with `theirs`, a version from the editor.
    pub fn with_stored_versions(base: &File, ours: &File, theirs: &File) -> Self {
        let ids = identity::counterparts(base, theirs);
        Self::new(&identity::relabelled(base, &ids), &identity::relabelled(ours, &ids), theirs)
    }

    pub(crate) fn with_answers(sides: Sides<File>, answers: Answers) -> Self {
        let (result, mut open) = merge_files(sides.as_ref(), &answers, Side::Ours);
        open.retain(|clash| !answers.contains_key(&clash.place));
        Self { sides, answers, result, open }
    }

    /// The same merge, naming its nodes as `file` does.
    pub(crate) fn with_ids_of(&self, file: &File) -> Self {
        let ids = identity::counterparts(&self.result, file);
        Self::with_answers(self.sides.as_ref().map(|side| identity::relabelled(side, &ids)), self.answers.clone())
    }

    /// The merged file, in the layout of theirs. It has our value at each clash that is still open.
    pub fn result(&self) -> &File {
        &self.result
    }

    /// The clashes that have no answer yet.
    pub fn clashes(&self) -> &[Clash] {
        &self.open
    }

    pub(crate) fn theirs(&self) -> &File {
        &self.sides.theirs
    }

    pub(crate) fn answers(&self) -> &Answers {
        &self.answers
    }

    /// This merge with `side` chosen at `places`. An answer can bring new clashes to light, such as those between
    /// cells once a map's size is settled.
    pub fn answered(&self, places: &[String], side: Side) -> Self {
        let mut answers = self.answers.clone();
        answers.extend(places.iter().map(|place| (place.clone(), side)));
        if side == Side::Ours {
            let open = self.open.iter().filter(|clash| !places.contains(&clash.place)).cloned().collect();
            return Self { answers, open, ..self.clone() };
        }
        Self::with_answers(self.sides.clone(), answers)
    }

    /// Their version, but with the base's value at each open clash.
    ///
    /// Merging against this finds the open clashes again, and no others. So it stands in for the base when theirs
    /// changes once more, or when the editor dies, before every clash is answered.
    pub fn ancestor(&self) -> File {
        if self.open.is_empty() {
            return self.sides.theirs.clone();
        }
        let Sides { base, ours, theirs } = &self.sides;
        let theirs_where_answered = self.answers.keys().map(|place| (place.clone(), Side::Theirs)).collect();
        let without_our_changes = |winner_where_open| {
            let (merged, _) = merge_files(self.sides.as_ref(), &theirs_where_answered, winner_where_open);
            ChangeSet::between(ours, base).apply_to(&merged, Prefer::Target).file
        };
        // Both also lack the changes that the two sides made alike, so they differ only at the open clashes.
        let with_theirs = without_our_changes(Side::Theirs);
        let with_base = without_our_changes(Side::Ours);
        if with_theirs == *theirs {
            return with_base;
        }
        ChangeSet::between(&with_theirs, &with_base).apply_to(theirs, Prefer::Change).file
    }
}
