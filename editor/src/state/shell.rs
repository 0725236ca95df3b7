//! The state, with the dialogs, the jobs and the journal that go with it. Only actions change it.

use crate::state::action::{Action, Dialog, Job, JobKind, RunningJob};
use crate::state::editor::Editor;
use crate::state::shared::{PROJECT_IS_CLOSED, State};
use anyhow::Context as _;
use eframe::egui::Context;
use eframe::egui::mutex::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use talus_workbench::{Notice, Recovery, Task, Waker};

pub(crate) struct Shell {
    pub(crate) state: State,
    /// The last is showing.
    pub(crate) dialogs: Vec<Dialog>,
    pub(crate) jobs: Vec<RunningJob>,
    /// Actions that wait for the job of this kind to end.
    waiting: Vec<(JobKind, Action)>,
    /// The actions that are yet to be applied.
    pub(crate) queue: VecDeque<Action>,
    pub(crate) recovery: Option<Recovery>,
    /// Grows with each press, so that one drag or one bout of typing is one undo step.
    pub(crate) interaction: u64,
    pub(crate) may_close: bool,
    pub(crate) context: Context,
    pub(crate) waker: Waker,
    /// The context that the waker wakes.
    woken: Arc<Mutex<Context>>,
}

impl Shell {
    pub(crate) fn new(state: State, context: &Context) -> Self {
        let woken = Arc::new(Mutex::new(context.clone()));
        Self {
            state,
            dialogs: Vec::new(),
            jobs: Vec::new(),
            waiting: Vec::new(),
            queue: VecDeque::new(),
            recovery: None,
            interaction: 0,
            may_close: false,
            context: context.clone(),
            woken: woken.clone(),
            waker: Arc::new(move || woken.lock().request_repaint()),
        }
    }

    /// For when the window has been replaced. The new one has a clock of its own, so a game that is playing stops.
    pub(crate) fn move_to(&mut self, context: &Context) {
        self.context = context.clone();
        *self.woken.lock() = context.clone();
        if let Some(editor) = &mut self.state.editor {
            editor.stop(&self.waker);
        }
    }

    pub(crate) fn now(&self) -> f64 {
        self.context.input(|input| input.time)
    }

    pub(crate) fn editor(&mut self) -> anyhow::Result<&mut Editor> {
        self.state.editor.as_mut().context(PROJECT_IS_CLOSED)
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.state.messages.add(notice, self.now());
        self.context.request_repaint();
    }

    /// Has `action` applied next, before those that were sent after the one in hand.
    pub(crate) fn go_on_with(&mut self, action: impl Into<Action>) {
        self.queue.push_front(action.into());
    }

    pub(crate) fn start_job(&mut self, job: Job) {
        let Job { label, kind, progress, work } = job;
        let shared = progress.clone();
        let task = Task::spawn(&self.waker, move || work(&shared));
        self.jobs.push(RunningJob { label, kind, progress, began: self.now(), task });
    }

    pub(crate) fn is_running(&self, kind: JobKind) -> bool {
        self.jobs.iter().any(|job| job.kind == kind)
    }

    /// Has `action` applied once no job of this kind runs.
    pub(crate) fn wait_for(&mut self, kind: JobKind, action: Action) {
        self.waiting.push((kind, action));
    }

    /// Cancels every job, and forgets what waited for one on the project's files.
    pub(crate) fn cancel_jobs(&mut self) {
        self.jobs.clear();
        self.waiting.retain(|(kind, _)| *kind != JobKind::Disk);
    }

    /// Queues the actions of the jobs that have ended, and then those that waited for them.
    pub(crate) fn collect_jobs(&mut self) {
        self.jobs.retain(|job| {
            if job.progress.is_cancelled() {
                return false;
            }
            let Some(outcome) = job.task.poll() else { return true };
            let outcome = outcome.unwrap_or_else(|panic| Err(panic.into()));
            self.queue.push_back(outcome.unwrap_or_else(|error| Action::Notify(Notice::Failed(error.to_string()))));
            false
        });
        for (kind, action) in std::mem::take(&mut self.waiting) {
            if self.is_running(kind) {
                self.waiting.push((kind, action));
            } else {
                self.queue.push_back(action);
            }
        }
    }
}
