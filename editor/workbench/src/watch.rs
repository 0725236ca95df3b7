//! Noticing that files have changed. Folders are watched, since most programs save by renaming.
//!
//! The system can refuse a watch, as when its limit on them is reached. The watch is then tried again every few
//! seconds, and the files are looked at each time, so changes still arrive.

use crate::Waker;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// A burst of changes, such as a checkout, is handed over when it pauses for this long, or has gone on for the longest.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_BURST: Duration = Duration::from_millis(300);
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    events: Sender<Vec<PathBuf>>,
    bursts: Receiver<BTreeSet<PathBuf>>,
    watched: BTreeSet<PathBuf>,
    /// The mark of the files when the folders were last worked out.
    mark: (usize, usize),
    failure: Option<String>,
    /// Tells the thread that gathers events to hand over empty bursts, as reminders to try again.
    is_failing: Arc<AtomicBool>,
}

fn gather_bursts(events: &Receiver<Vec<PathBuf>>, is_failing: &AtomicBool, hand_over: impl Fn(BTreeSet<PathBuf>)) {
    loop {
        let mut burst = match events.recv_timeout(RETRY_EVERY) {
            Ok(paths) => BTreeSet::from_iter(paths),
            Err(RecvTimeoutError::Timeout) if is_failing.load(Ordering::Relaxed) => BTreeSet::new(),
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let began = Instant::now();
        while began.elapsed() < LONGEST_BURST
            && let Ok(paths) = events.recv_timeout(QUIET)
        {
            burst.extend(paths);
        }
        hand_over(burst);
    }
}

impl Watch {
    /// `waker` is called when there is something to take.
    pub fn new(waker: &Waker) -> Self {
        let (events, event_receiver) = mpsc::channel();
        let (burst_sender, bursts) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let wake = waker.clone();
        let shared = is_failing.clone();
        std::thread::spawn(move || {
            gather_bursts(&event_receiver, &shared, |burst| {
                _ = burst_sender.send(burst);
                wake();
            })
        });
        Self { watcher: None, events, bursts, watched: BTreeSet::new(), mark: (0, 0), failure: None, is_failing }
    }

    /// Why a folder is not being watched, if one is not.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn watcher(&mut self) -> notify::Result<&mut RecommendedWatcher> {
        if let Some(watcher) = self.watcher.take() {
            return Ok(self.watcher.insert(watcher));
        }
        let events = self.events.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| match event {
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
            Ok(event) => _ = events.send(event.paths),
            // Events may have been lost. A burst without paths has every file looked at.
            Err(_) => _ = events.send(Vec::new()),
        })?;
        Ok(self.watcher.insert(watcher))
    }

    fn watch_all<'a>(&mut self, folders: impl IntoIterator<Item = &'a Path>, mode: RecursiveMode) {
        self.failure = None;
        for folder in folders {
            if self.watched.contains(folder) {
                continue;
            }
            match self.watcher().and_then(|watcher| watcher.watch(folder, mode)) {
                Ok(()) => _ = self.watched.insert(folder.into()),
                Err(error) => self.failure = Some(format!("{}: {}", folder.display(), error.set_paths(Vec::new()))),
            }
        }
        self.is_failing.store(self.failure.is_some(), Ordering::Relaxed);
    }

    fn take_bursts(&mut self) -> Option<BTreeSet<PathBuf>> {
        let touched = self.bursts.try_iter().reduce(|all, more| &all | &more)?;
        // A folder that was deleted and made again needs a new watch.
        self.watched.retain(|folder| !touched.contains(folder));
        Some(touched)
    }

    /// Watches all that is under `folder`. Returns the paths that events have named since the last call.
    pub fn poll_folder(&mut self, folder: &Path) -> BTreeSet<PathBuf> {
        let touched = self.take_bursts();
        if touched.is_some() || self.failure.is_none() {
            self.watch_all([folder], RecursiveMode::Recursive);
        }
        touched.unwrap_or_default()
    }

    /// Watches the folders of `files`, whose `mark` differs whenever they do. Returns the paths that events have named since the
    /// last call, or `None` if nothing can have changed.
    pub(crate) fn poll_files<'a>(
        &mut self,
        files: impl Iterator<Item = &'a PathBuf>,
        mark: (usize, usize),
    ) -> Option<BTreeSet<PathBuf>> {
        let touched = self.take_bursts();
        if touched.is_none() && mark == self.mark {
            return None;
        }
        self.mark = mark;
        let mut parents = BTreeSet::new();
        for file in files {
            parents.extend(file.parent().map(Path::to_owned));
            if file.is_symlink() {
                parents.extend(dunce::canonicalize(file).ok().and_then(|target| Some(target.parent()?.to_owned())));
            }
        }
        // A folder that is missing is awaited from above.
        let folders = parents.iter().filter_map(|parent| parent.ancestors().find(|folder| folder.is_dir()));
        self.watch_all(folders, RecursiveMode::NonRecursive);
        Some(touched.unwrap_or_default())
    }
}
