//! Work on another thread, which wakes the window when it is done.

use eframe::egui;
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(context: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (context, (sender, receiver)) = (context.clone(), mpsc::channel());
        std::thread::spawn(move || {
            _ = sender.send(work());
            context.request_repaint();
        });
        Self(receiver)
    }

    /// `None` while it runs.
    pub(crate) fn poll(&self) -> Option<anyhow::Result<T>> {
        match self.0.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(anyhow::anyhow!(
                "Work in the background stopped on a fault in Talus; your files are untouched"
            ))),
        }
    }
}
