//! How far long work has come, shared between the thread that does it and the one that shows it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

#[derive(Default)]
struct Shared {
    done: AtomicUsize,
    total: AtomicUsize,
    is_cancelled: AtomicBool,
}

#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

impl Progress {
    /// The items, counted as they are taken. They end early if the work is cancelled; its result is then of no use.
    pub fn through<T>(&self, items: Vec<T>) -> impl Iterator<Item = T> {
        self.0.total.store(items.len(), Relaxed);
        let wanted = items.into_iter().enumerate().take_while(|_| !self.is_cancelled());
        wanted.inspect(|(done, _)| self.0.done.store(*done, Relaxed)).map(|(_, item)| item)
    }

    /// For work that is no list of items.
    pub fn report(&self, done: usize, total: usize) {
        self.0.done.store(done.min(total), Relaxed);
        self.0.total.store(total, Relaxed);
    }

    /// The items that are done, and all of them; `None` for work that is one piece.
    pub fn counts(&self) -> Option<(usize, usize)> {
        Some((self.0.done.load(Relaxed), self.0.total.load(Relaxed))).filter(|(_, total)| *total > 1)
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelling_stops_the_work_after_the_item_in_hand() {
        let progress = Progress::default();
        let mut items = progress.through(vec!['a', 'b', 'c']);
        assert_eq!((items.nth(1), progress.counts()), (Some('b'), Some((1, 3))));
        progress.cancel();
        assert_eq!(items.next(), None);
    }
}
