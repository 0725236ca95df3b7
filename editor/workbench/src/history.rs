//! Every change to the project's files, by the user or by other programs, as change sets.
//!
//! There is one list, since a step may change a map and its tileset together. Each map sees only its own steps in it.
//! So a step is not always undone on the version that it made, and undoing applies its inverse to the files as they are.

use crate::Drafts;
use crate::edit::Changes;
use crate::files::{Forgotten, Move};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_sim::Grid;

/// The oldest steps are forgotten when all of them take more than this. The newest always stays.
pub(crate) const DEFAULT_BUDGET_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    User,
    AnotherProgram,
}

/// What a step changed that no file holds. Undoing and redoing swap these with the editor's.
#[derive(Default)]
pub(crate) struct ToolState {
    pub(crate) selected_cells: Option<Grid>,
    pub(crate) drafts: Option<Drafts>,
}

/// What is done to the project's folder.
pub(crate) enum FileOperation {
    Move(Move),
    /// `changes` go to the disk with it.
    Create {
        path: PathBuf,
        bytes: Vec<u8>,
        known: Forgotten,
        changes: Changes,
    },
    /// A file that the editor has made is deleted only while it is `as_made`: a checksum, and whether it had unsaved edits.
    Delete {
        path: PathBuf,
        changes: Changes,
        as_made: Option<(u64, bool)>,
    },
    /// It stands for one that has failed.
    Nothing,
}

pub(crate) struct Step {
    pub(crate) label: String,
    pub(crate) author: Author,
    /// The map or the world that was showing.
    pub(crate) made_in: Option<PathBuf>,
    pub(crate) changes: Changes,
    /// How it changed the versions that files are merged against, if it opened or closed clashes with the disk. Undoing
    /// that too makes a question come back with the edit that caused it.
    pub(crate) base_changes: Changes,
    pub(crate) tool_state: ToolState,
    /// What undoes it, or redoes it once it is undone. Such a step is part of every view, so that no earlier one is undone
    /// among paths that it does not know.
    pub(crate) file_operation: Option<FileOperation>,
}

/// What the user sees: a map with its tilesets, or a world.
#[derive(Default)]
pub(crate) struct View {
    pub(crate) file: Option<PathBuf>,
    pub(crate) tilesets: Vec<PathBuf>,
}

impl Step {
    fn belongs_to(&self, view: &View) -> bool {
        let touches = |path: &Path| self.changes.contains_key(path);
        if self.file_operation.is_some() || view.file.as_deref().is_some_and(touches) {
            return true;
        }
        let touches_a_tileset = view.tilesets.iter().any(|tileset| touches(tileset));
        match self.author {
            Author::User => {
                let changes_a_map = self.changes.values().any(|change| change.after.kind() == Some(Kind::Map));
                let was_made_here = self.made_in == view.file;
                // Mending paths from one map may change its tileset and other maps, and not the map itself.
                if changes_a_map { touches_a_tileset && was_made_here } else { touches_a_tileset || was_made_here }
            }
            // The settings are part of every view.
            Author::AnotherProgram => {
                touches_a_tileset || self.changes.values().any(|change| change.after.kind().is_none())
            }
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Record>()
            + self
                .changes
                .values()
                .chain(self.base_changes.values())
                .map(talus_document::ChangeSet::bytes)
                .sum::<usize>()
    }
}

struct Record {
    id: StepId,
    step: Step,
    bytes: usize,
    /// If it is undone: when, by the history's clock. The step that was undone last is the first to be redone.
    undone_at: Option<u64>,
}

/// A step as a list shows it.
#[derive(Clone, Copy, Debug)]
pub struct HistoryEntry<'a> {
    pub id: StepId,
    pub label: &'a str,
    pub author: Author,
    pub is_undone: bool,
}

pub(crate) struct History {
    records: VecDeque<Record>,
    bytes: usize,
    pub(crate) budget_bytes: usize,
    /// Counts steps and undos.
    clock: u64,
    /// The interaction that made the last step, while it may add to it.
    open_interaction: Option<u64>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            records: VecDeque::new(),
            bytes: 0,
            budget_bytes: DEFAULT_BUDGET_BYTES,
            clock: 0,
            open_interaction: None,
        }
    }
}

impl History {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds a step that has been carried out. Steps in a row that share an `interaction`, such as one drag of a slider,
    /// become one.
    pub(crate) fn push(&mut self, mut step: Step, view: &View, interaction: Option<u64>) {
        if step.author == Author::User && step.belongs_to(view) && self.undone(view).is_some() {
            self.records.retain(|record| record.undone_at.is_none() || !record.step.belongs_to(view));
            self.bytes = self.records.iter().map(|record| record.bytes).sum();
        }
        let continues = interaction.is_some() && self.open_interaction == interaction;
        self.open_interaction = interaction;
        if let Some(earlier) = self.records.pop_back_if(|_| continues) {
            self.bytes -= earlier.bytes;
            for (path, first) in earlier.step.changes {
                let before = first.before.clone();
                step.changes.entry(path).or_insert(first).before = before;
            }
        }
        self.clock += 1;
        let bytes = step.bytes();
        self.bytes += bytes;
        self.records.push_back(Record { id: StepId(self.clock), step, bytes, undone_at: None });
        while self.bytes > self.budget_bytes && self.records.len() > 1 {
            self.bytes -= self.records.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    fn own_records<'a>(&'a self, view: &View) -> impl DoubleEndedIterator<Item = &'a Record> {
        self.records.iter().filter(move |record| record.step.author == Author::User && record.step.belongs_to(view))
    }

    /// The user's last step in `view`, which undo would take back.
    pub(crate) fn done(&self, view: &View) -> Option<StepId> {
        self.own_records(view).rfind(|record| record.undone_at.is_none()).map(|record| record.id)
    }

    /// The step that redo would carry out again in `view`.
    pub(crate) fn undone(&self, view: &View) -> Option<StepId> {
        // A new step drops the undone ones before it, so they all lie after the last that is done.
        let undone = self.own_records(view).rev().take_while(|record| record.undone_at.is_some());
        undone.max_by_key(|record| record.undone_at).map(|record| record.id)
    }

    /// Makes the steps name files by their new paths.
    pub(crate) fn follow_move(&mut self, moved: &Move) {
        for Record { step, .. } in &mut self.records {
            step.made_in = step.made_in.take().map(|path| moved.place_of(&path));
            for changes in [&mut step.changes, &mut step.base_changes] {
                *changes =
                    std::mem::take(changes).into_iter().map(|(path, change)| (moved.place_of(&path), change)).collect();
            }
        }
    }

    /// Notes that a step on the project's folder has been undone or redone, and returns the operation that does that.
    pub(crate) fn toggle_operation(&mut self, id: StepId) -> Option<FileOperation> {
        self.step(id)?.file_operation.as_ref()?;
        self.toggle(id, Changes::new(), Changes::new())?.file_operation.replace(FileOperation::Nothing)
    }

    pub(crate) fn set_operation(&mut self, id: StepId, operation: FileOperation) {
        if let Some(index) = self.index_of(id) {
            self.records[index].step.file_operation = Some(operation);
        }
    }

    fn index_of(&self, id: StepId) -> Option<usize> {
        self.records.binary_search_by_key(&id.0, |record| record.id.0).ok()
    }

    pub(crate) fn step(&self, id: StepId) -> Option<&Step> {
        Some(&self.records[self.index_of(id)?].step)
    }

    /// Notes that a step has been undone or redone. `changes` are what it now stands for: less than before, if another
    /// program has changed some of its places since.
    pub(crate) fn toggle(&mut self, id: StepId, changes: Changes, base_changes: Changes) -> Option<&mut Step> {
        let index = self.index_of(id)?;
        let record = &mut self.records[index];
        self.clock += 1;
        self.open_interaction = None;
        record.undone_at = record.undone_at.xor(Some(self.clock));
        record.step.changes = changes;
        record.step.base_changes = base_changes;
        self.bytes -= record.bytes;
        record.bytes = record.step.bytes();
        self.bytes += record.bytes;
        Some(&mut record.step)
    }

    /// The steps of `view`, oldest first.
    pub(crate) fn entries(&self, view: &View) -> Vec<HistoryEntry<'_>> {
        let records = self.records.iter().filter(|record| record.step.belongs_to(view));
        let entries = records.map(|Record { id, step, undone_at, .. }| HistoryEntry {
            id: *id,
            label: &step.label,
            author: step.author,
            is_undone: undone_at.is_some(),
        });
        entries.collect()
    }
}
