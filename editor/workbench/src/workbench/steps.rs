//! Committing edits, and undoing them. Both apply change sets to the files as they are now.

use super::{Notice, Workbench};
use crate::edit::Changes;
use crate::files::Versions;
use crate::history::{Step, ToolState, View};
use crate::{Author, Baked, Drafts, Edit, HistoryEntry, StepId, file_name};
use std::path::{Path, PathBuf};
use talus_document::{ChangeSet, Fault, Prefer};

impl Workbench {
    pub(super) fn view(&self) -> View {
        if let Some(world) = &self.world {
            return View { file: Some(world.clone()), tilesets: Vec::new() };
        }
        let Some(tab) = self.tab() else { return View::default() };
        let tilesets = tab.baked.tiles.sheets().map(|sheet| sheet.key.file.clone()).collect();
        View { file: Some(tab.baked.path.clone()), tilesets }
    }

    /// The versions that `changes` give, and the places where the files have been changed otherwise since.
    pub(super) fn versions_after(&self, changes: &Changes, prefer: Prefer) -> Result<(Versions, Vec<String>), Fault> {
        let mut versions = Versions::new();
        let mut places = Vec::new();
        for (path, change) in changes {
            let Some(target) = self.project.files.version(path) else { continue };
            let applied = change.apply_to(target, prefer);
            applied.file.validate()?;
            places.extend(applied.clashes.into_iter().map(|clash| format!("{}: {}", file_name(path), clash.place)));
            versions.insert(path.clone(), applied.file);
        }
        Ok((versions, places))
    }

    /// Makes these the files' versions, and returns what that changed.
    fn set_versions(&mut self, versions: Versions) -> Changes {
        let mut changes = Changes::new();
        for (path, after) in versions {
            if let Some(before) = self.project.files.version(&path) {
                changes.insert(path.clone(), ChangeSet::between(before, &after));
                self.project.files.set_version(&path, after);
            }
        }
        changes
    }

    /// Adds a step that has been carried out to the history.
    pub(super) fn record(&mut self, author: Author, label: String, changes: Changes, base_changes: Changes) {
        let view = self.view();
        let made_in = view.file.clone();
        let step = Step {
            label,
            author,
            made_in,
            changes,
            base_changes,
            tool_state: ToolState::default(),
            file_operation: None,
        };
        self.history.push(step, &view, None);
    }

    /// The versions that these files are merged against.
    pub(super) fn bases_of<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Versions {
        paths.into_iter().filter_map(|path| Some((path.clone(), self.project.files.base(path)?.clone()))).collect()
    }

    /// How those have changed since [`Self::bases_of`] gave `old`.
    pub(super) fn base_changes_since(&self, old: &Versions) -> Changes {
        let mut changes = Changes::new();
        for (path, old) in old {
            if let Some(new) = self.project.files.base(path).filter(|new| !new.is_same_version(old)) {
                changes.insert(path.clone(), ChangeSet::between(old, new));
            }
        }
        changes
    }

    /// Returns whether anything changed.
    pub fn commit(&mut self, edit: Edit) -> bool {
        self.commit_step(edit, ToolState::default(), None)
    }

    /// Commits an edit that is right only for the very versions that it was made from. Returns whether those still hold.
    pub fn commit_if_current(&mut self, edit: Edit) -> bool {
        let files = &self.project.files;
        let is_current =
            |(path, change): (&PathBuf, &ChangeSet)| files.version(path).is_some_and(|own| *own == change.before);
        edit.changes().iter().all(is_current) && self.commit(edit)
    }

    /// Edits in a row that share an `interaction`, such as one drag of a slider, undo together.
    pub fn commit_in(&mut self, edit: Edit, interaction: u64) -> bool {
        self.commit_step(edit, ToolState::default(), Some(interaction))
    }

    /// Commits an edit to shapes, with the drafts that it leaves.
    pub fn commit_shapes(&mut self, edit: Edit, drafts: Drafts) {
        let old = std::mem::replace(&mut self.toolbox.drafts, drafts);
        let drafts = Some(old).filter(|old| *old != self.toolbox.drafts);
        self.commit_step(edit, ToolState { drafts, selected_cells: None }, None);
    }

    /// Commits what `change` writes, given the current map.
    pub fn change<T>(&mut self, label: &str, change: impl FnOnce(&Baked, &mut Edit) -> T) -> Option<T> {
        let baked = self.baked()?;
        let mut edit = self.edit(label);
        let result = change(&baked, &mut edit);
        self.commit(edit);
        Some(result)
    }

    /// `tool_state` is what undoing the step brings back.
    pub(super) fn commit_step(&mut self, edit: Edit, tool_state: ToolState, interaction: Option<u64>) -> bool {
        let changes = edit.changes();
        let label = edit.label.clone();
        // A hole that heightmaps cannot hold changes no file, and is a step to undo all the same.
        if changes.is_empty() && tool_state.drafts.is_none() {
            self.preview(None);
            return false;
        }
        let refusal = match self.versions_after(&changes, Prefer::Target) {
            Ok((versions, places)) if places.is_empty() => {
                let dressed = if edit.is_dressed { Ok(versions) } else { self.with_art(versions, false) };
                let Ok(versions) = dressed else {
                    self.slow_edit = Some(edit);
                    self.preview(None);
                    return false;
                };
                let changes = self.set_versions(versions);
                let view = self.view();
                let step = Step {
                    label,
                    author: Author::User,
                    made_in: view.file.clone(),
                    changes,
                    base_changes: Changes::new(),
                    tool_state,
                    file_operation: None,
                };
                self.history.push(step, &view, interaction);
                self.refresh();
                return true;
            }
            Ok((_, places)) => format!("{} has changed meanwhile; try it again", places[0]),
            Err(fault) => fault.cause,
        };
        self.notices.push(Notice::Failed(format!("{label} was refused: {refusal}")));
        self.preview(None);
        false
    }

    /// The steps of the map or the world that shows, oldest first. Other programs' changes are among them.
    pub fn history(&self) -> Vec<HistoryEntry<'_>> {
        self.history.entries(&self.view())
    }

    /// The memory that the history takes, by its own estimate.
    pub fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    pub fn set_history_budget(&mut self, bytes: usize) {
        self.history.budget_bytes = bytes;
    }

    pub fn can_undo(&self) -> bool {
        !self.toolbox.corners.is_empty() || self.has_done_step
    }

    pub fn can_redo(&self) -> bool {
        self.has_undone_step
    }

    /// Takes back the user's last step in what shows. While a polygon is being drawn, that is its last corner.
    pub fn undo(&mut self) {
        if self.toolbox.corners.pop().is_none() && self.undo_step() {
            self.refresh();
        }
    }

    pub fn redo(&mut self) {
        if self.redo_step() {
            self.refresh();
        }
    }

    /// Undoes or redoes until `step` is the user's last, or until there is none.
    pub fn travel_to(&mut self, step: Option<StepId>) {
        let is_ahead = self.history().iter().any(|entry| Some(entry.id) == step && entry.is_undone);
        let advance = if is_ahead { Self::redo_step } else { Self::undo_step };
        while self.history.done(&self.view()) != step && advance(self) {}
        self.refresh();
    }

    fn undo_step(&mut self) -> bool {
        self.history.done(&self.view()).is_some_and(|step| self.toggle_step(step, true))
    }

    fn redo_step(&mut self) -> bool {
        self.history.undone(&self.view()).is_some_and(|step| self.toggle_step(step, false))
    }

    /// Applies `changes` where nothing else has changed since, and `base_changes` to what the files are merged against.
    /// Returns what that did to both.
    fn apply_where_untouched(
        &mut self,
        what: &str,
        changes: &Changes,
        base_changes: &Changes,
    ) -> Option<(Changes, Changes)> {
        let (mut versions, places) = match self.versions_after(changes, Prefer::Target) {
            Ok(outcome) => outcome,
            Err(fault) => {
                self.notices.push(Notice::Failed(format!("{what} was refused: {}", fault.cause)));
                return None;
            }
        };
        if let Some(first) = places.first() {
            let more = if places.len() > 1 { format!(" and {} more", places.len() - 1) } else { String::new() };
            // Files that change together, as a resized map and its world do, are right only together.
            let message = if changes.len() > 1 {
                for (path, version) in &mut versions {
                    *version = self.project.files.version(path)?.clone();
                }
                format!("{what} passed over a step, because a part of it has been changed since: {first}{more}")
            } else {
                format!("{what} left alone what has been changed since: {first}{more}")
            };
            self.notices.push(Notice::Failed(message));
        }
        let is_merged = changes
            .iter()
            .any(|(path, change)| versions.get(path).is_some_and(|own| !own.is_same_version(&change.after)));
        let bases = self.bases_of(versions.keys());
        let mut done = self.set_versions(versions);
        for (path, change) in &mut done {
            self.project.files.review_conflict(path, base_changes.get(path));
            change.after = self.project.files.version(path)?.clone();
        }
        if is_merged {
            self.mend_art(&done);
        }
        Some((done, self.base_changes_since(&bases)))
    }

    fn toggle_step(&mut self, id: StepId, is_undo: bool) -> bool {
        let what = if is_undo { "Undo" } else { "Redo" };
        if let Some(operation) = self.history.toggle_operation(id) {
            match self.perform(operation) {
                Ok(opposite) => self.history.set_operation(id, opposite),
                Err(error) => self.notices.push(Notice::Failed(format!("{what} passed over a step. {error}"))),
            }
            return true;
        }
        let Some(step) = self.history.step(id) else { return false };
        let directed = |changes: &Changes| if is_undo { inverse(changes) } else { changes.clone() };
        let changes = directed(&step.changes);
        let base_changes = directed(&step.base_changes);
        let Some((done, base_done)) = self.apply_where_untouched(what, &changes, &base_changes) else { return false };
        let Some(step) = self.history.toggle(id, directed(&done), directed(&base_done)) else { return false };

        let tab = self.tabs.iter_mut().find(|tab| Some(&tab.baked.path) == step.made_in.as_ref());
        if let (Some(tab), Some(cells)) = (tab, &mut step.tool_state.selected_cells) {
            std::mem::swap(&mut tab.selection.cells, cells);
        }
        if let Some(drafts) = &mut step.tool_state.drafts {
            std::mem::swap(&mut self.toolbox.drafts, drafts);
        }
        true
    }

    /// Each file's is a step of its own, so that reverting one leaves the others.
    pub(super) fn record_outside_changes(&mut self, changes: Changes) {
        for (path, change) in changes {
            let label = format!("{} changed on disk", file_name(&path));
            self.record(Author::AnotherProgram, label, Changes::from([(path, change)]), Changes::new());
        }
    }

    /// Takes back a change that another program made, as a new step of the user's.
    pub fn revert_step(&mut self, id: StepId) {
        let Some(step) = self.history.step(id) else { return };
        let label = format!("Revert \"{}\"", step.label);
        let changes = inverse(&step.changes);
        let Some((mut done, base_done)) = self.apply_where_untouched("Revert", &changes, &Changes::new()) else {
            return;
        };
        done.retain(|_, change| change.before != change.after);
        if done.is_empty() {
            self.notices.push(Notice::Advice("Nothing of that change is left to revert".into()));
        } else {
            self.record(Author::User, label, done, base_done);
        }
        self.refresh();
    }

    /// The unsaved files among what shows: a map with its tilesets, or a world.
    pub fn unsaved_in_view(&self) -> Vec<PathBuf> {
        let view = self.view();
        self.unsaved
            .iter()
            .filter(|path| view.file.as_ref() == Some(path) || view.tilesets.contains(path))
            .cloned()
            .collect()
    }

    /// Gives up the unsaved edits to these files, as one step that can be undone.
    pub fn revert_files(&mut self, paths: &[PathBuf]) {
        let bases = self.bases_of(paths);
        let mut revert = |path: &Path| Some((path.to_owned(), self.project.files.revert(path)?));
        let changes: Changes = paths.iter().filter_map(|path| revert(path)).collect();
        if !changes.is_empty() {
            self.record(Author::User, "Revert to the saved version".into(), changes, self.base_changes_since(&bases));
        }
        self.refresh();
    }
}

pub(super) fn inverse(changes: &Changes) -> Changes {
    changes.iter().map(|(path, change)| (path.clone(), change.inverse())).collect()
}
