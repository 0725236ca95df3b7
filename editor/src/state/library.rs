//! The project's templates and prefabs, read on another thread.

use talus_workbench::{Library, Listing, Project, Task, Waker, Workbench};

#[derive(Default)]
pub(crate) struct LibraryView {
    pub(crate) shown: Library,
    reading: Option<Task<(Library, Project)>>,
    /// The workbench's revision when they last began to be read.
    read_at: Option<u64>,
}

impl LibraryView {
    pub(crate) fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// For when the project has other files.
    pub(crate) fn read_again(&mut self) {
        self.read_at = None;
    }

    pub(crate) fn catch_up(&mut self, bench: &mut Workbench, listing: &Listing, waker: &Waker) {
        if let Some(outcome) = self.reading.as_ref().and_then(Task::poll) {
            self.reading = None;
            if let Ok((library, snapshot)) = outcome {
                self.shown = library;
                bench.absorb(snapshot);
            }
        }
        if self.reading.is_some() || self.read_at.replace(bench.revision()) == Some(bench.revision()) {
            return;
        }
        let unread = bench.project.library_in(listing);
        if unread.templates.is_empty() && unread.prefabs.is_empty() {
            self.shown = unread;
            return;
        }
        let mut snapshot = bench.snapshot();
        let old = self.shown.clone();
        self.reading = Some(Task::spawn(waker, move || (snapshot.read_library(unread, &old), snapshot)));
    }
}
