//! A dialog's preview of an edit that takes as long as the map is large. A job makes the edit and bakes the map with it.

use crate::state::action::{Action, EditorAction, Job, PanelContext};
use anyhow::Context;
use eframe::egui::{ProgressBar, Ui};
use std::sync::{Arc, OnceLock};
use talus_workbench::{Edit, Progress, Workbench};

pub(crate) struct Planned<T> {
    pub(crate) edit: Edit,
    /// Whether the current map's spawn has a floor, as the edit would leave it.
    pub(crate) has_floor: bool,
    /// Whatever else the dialog learnt in making the edit.
    pub(crate) findings: T,
}

struct Attempt<Options, T> {
    options: Options,
    revision: u64,
    progress: Progress,
    planned: Arc<OnceLock<Planned<T>>>,
}

impl<Options, T> Drop for Attempt<Options, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// It is made again when the dialog's options or the files change. Dropping it cancels its job.
pub(crate) struct Plan<Options, T>(Option<Attempt<Options, T>>);

impl<Options, T> Default for Plan<Options, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Options: PartialEq, T: Send + Sync + 'static> Plan<Options, T> {
    /// Keeps the map showing the edit for these options. `make` writes that into an edit that starts as `start`.
    pub(crate) fn preview(
        &mut self,
        context: &mut PanelContext,
        bench: &Workbench,
        options: Options,
        start: impl FnOnce() -> Edit,
        make: impl FnOnce(&mut Edit, &Progress) -> T + Send + 'static,
    ) {
        self.0.take_if(|attempt| attempt.options != options || attempt.revision != bench.revision());
        if let (None, Some(tab)) = (&self.0, bench.tab()) {
            let planned = Arc::new(OnceLock::new());
            let shared = planned.clone();
            let map = tab.baked.path.clone();
            let mut snapshot = bench.snapshot();
            let mut edit = start();
            let job = Job::new("Making the preview", move |progress| {
                let findings = make(&mut edit, progress);
                let (_, spawn) = snapshot.bake_with(&edit, &map)?.playable(&snapshot.configuration().settings);
                // It shows only once the workbench has the bake, or the window would bake it again.
                Ok(Action::call(move |bench| {
                    bench.absorb(snapshot);
                    _ = shared.set(Planned { edit, has_floor: spawn.has_floor, findings });
                }))
            });
            self.0 = Some(Attempt { options, revision: bench.revision(), progress: job.progress.clone(), planned });
            context.send(Action::StartJob(job));
        }
        // The last preview stays while the next is being made.
        if let Some(planned) = self.get() {
            context.send(EditorAction::Preview(Some(planned.edit.clone())));
        }
    }

    /// `None` while the job runs.
    pub(crate) fn get(&self) -> Option<&Planned<T>> {
        self.0.as_ref()?.planned.get()
    }

    pub(crate) fn ready(&self) -> anyhow::Result<&Planned<T>> {
        self.get().context("Wait for the preview")
    }

    /// Shows how far the job has come, if it runs.
    pub(crate) fn show_progress(&self, ui: &mut Ui) {
        let Some(attempt) = self.0.as_ref().filter(|attempt| attempt.planned.get().is_none()) else { return };
        let share = attempt.progress.counts().map_or(0.0, |(done, total)| done as f32 / total as f32);
        ui.add(ProgressBar::new(share).text("Making the preview…").animate(true));
    }
}
