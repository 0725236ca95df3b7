//! Answering clashes.

use super::Workbench;
use crate::edit::Changes;
use crate::{Answer, Author, Conflict, Project};
use std::path::Path;
use talus_document::Side;

impl Project {
    /// Works out what choosing `side` at `places` does, and bakes `map` with it. Call it on a snapshot.
    pub fn prepare_answer(
        &mut self,
        conflict: &Conflict,
        places: &[String],
        side: Side,
        map: Option<&Path>,
    ) -> Option<Answer> {
        let answer = self.files.answer(conflict, places, side)?;
        let mut edit = self.edit("");
        edit.replace(&conflict.path, answer.change.after.clone());
        if let Some(map) = map {
            _ = self.bake_with(&edit, map);
        }
        Some(answer)
    }

    /// This snapshot with their side at every clash of `conflicts`.
    pub fn as_theirs(mut self, conflicts: &[Conflict]) -> Option<Self> {
        for conflict in conflicts {
            let answer = self.files.answer(conflict, &conflict.places(), Side::Theirs)?;
            self.files.take_answer(&answer);
        }
        Some(self)
    }
}

impl Workbench {
    /// The files that have clashes for the user to answer.
    pub fn conflicts(&self) -> impl Iterator<Item = &Conflict> {
        self.project.files.conflicts()
    }

    /// Whether working on this file would hold up the window.
    pub fn is_slow_to_merge(&self, conflict: &Conflict) -> bool {
        self.project.files.are_slow([&conflict.path])
    }

    /// Chooses `side` at some places of a conflict. Every change that does not clash is kept from both sides.
    pub fn answer(&mut self, conflict: &Conflict, places: &[String], side: Side) -> bool {
        self.project.files.answer(conflict, places, side).is_some_and(|answer| self.take_answer(answer))
    }

    /// Returns false, and does nothing, if the file or its conflict has changed since the answer was worked out.
    pub fn take_answer(&mut self, answer: Answer) -> bool {
        let bases = self.bases_of([&answer.conflict.path]);
        if !self.project.files.take_answer(&answer) {
            return false;
        }
        if answer.change.before != answer.change.after {
            let changes = Changes::from([(answer.conflict.path, answer.change)]);
            self.mend_art(&changes);
            self.record(Author::User, answer.label, changes, self.base_changes_since(&bases));
        }
        self.refresh();
        true
    }
}
