//! Work on another thread, which wakes the window when it is done.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

/// Asks the window for a frame. Any thread may call it.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Debug, thiserror::Error)]
#[error("Work in the background stopped on a fault in Talus; your files are untouched")]
pub struct TaskPanicked;

/// Dropping it lets the work run to its end unseen.
pub struct Task<T>(Receiver<Result<T, TaskPanicked>>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let wake = waker.clone();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            _ = sender.send(catch_unwind(AssertUnwindSafe(work)).map_err(|_| TaskPanicked));
            wake();
        });
        Self(receiver)
    }

    /// The result, once. It is `None` while the work runs.
    pub fn poll(&self) -> Option<Result<T, TaskPanicked>> {
        self.0.try_recv().ok()
    }

    pub fn wait(self) -> Result<T, TaskPanicked> {
        self.0.recv().unwrap_or(Err(TaskPanicked))
    }
}
