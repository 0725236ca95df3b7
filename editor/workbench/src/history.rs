//! One undo history for the whole project, since an edit may change a map and its tileset together.

use crate::Drafts;
use crate::files::{Files, Versions};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use talus_sim::Grid;

const MOST_STEPS: usize = 10_000;

struct Step {
    label: String,
    /// The map that was showing.
    map: Option<PathBuf>,
    /// The versions on the other side of this step: the older ones while it is done, and the newer once it is undone.
    other: Versions,
    /// Likewise.
    aside: Aside,
}

/// What a step changed that no file holds.
#[derive(Default)]
pub(crate) struct Aside {
    pub(crate) selected_cells: Option<Grid>,
    pub(crate) drafts: Option<Drafts>,
}

#[derive(Default)]
pub struct History {
    steps: VecDeque<Step>,
    done: usize,
    /// The interaction that made the last step, while it may add to it.
    open: Option<u64>,
}

impl History {
    /// Changes that share an `interaction`, such as one drag of a slider, become one step.
    pub(crate) fn commit(
        &mut self,
        files: &mut Files,
        label: String,
        changes: Versions,
        map: Option<PathBuf>,
        interaction: Option<u64>,
    ) {
        let mut other = files.apply(changes);
        self.steps.truncate(self.done);
        let continues = std::mem::replace(&mut self.open, interaction).is_some_and(|open| Some(open) == interaction);
        other.extend(self.steps.pop_back_if(|_| continues).into_iter().flat_map(|earlier| earlier.other));
        if self.steps.len() == MOST_STEPS {
            self.steps.pop_front();
        }
        self.steps.push_back(Step { label, map, other, aside: Aside::default() });
        self.done = self.steps.len();
    }

    /// Undoing the last step then brings these back.
    pub(crate) fn keep_aside(&mut self, aside: Aside) {
        if let Some(step) = self.steps.back_mut() {
            step.aside = aside;
        }
    }

    /// Undoes or redoes until `done` steps are done. Returns the map that the last step crossed was made in.
    pub(crate) fn travel(
        &mut self,
        files: &mut Files,
        done: usize,
        mut swap: impl FnMut(Option<&Path>, &mut Aside),
    ) -> Option<PathBuf> {
        let (done, mut map) = (done.min(self.steps.len()), None);
        self.open = None;
        while self.done != done {
            let is_undo = done < self.done;
            let step = &mut self.steps[self.done - usize::from(is_undo)];
            step.other = files.apply(std::mem::take(&mut step.other));
            map = step.map.clone();
            swap(map.as_deref(), &mut step.aside);
            self.done = if is_undo { self.done - 1 } else { self.done + 1 };
        }
        map
    }

    /// Oldest first, the undone ones too.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.steps.iter().map(|step| step.label.as_str())
    }

    pub fn done(&self) -> usize {
        self.done
    }
}
