//! Noticing that files have changed. Folders are watched, since most programs save by renaming.

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A burst of changes, such as a checkout, is handed over when it pauses for this long, or has gone on for the longest.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_BURST: Duration = Duration::from_millis(300);

pub struct Watch {
    watcher: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
    files: usize,
    bursts: Receiver<BTreeSet<PathBuf>>,
}

impl Watch {
    /// `wake` is called from another thread when [`crate::Workbench::follow_disk`] has something to do.
    pub fn new(wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let ((event_sender, events), (burst_sender, bursts)) = (mpsc::channel(), mpsc::channel());
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| match event {
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
            event => _ = event_sender.send(event.map(|event| event.paths).unwrap_or_default()),
        })?;
        std::thread::spawn(move || {
            while let Ok(first) = events.recv() {
                let began = Instant::now();
                let rest = std::iter::from_fn(|| {
                    (began.elapsed() < LONGEST_BURST).then(|| events.recv_timeout(QUIET).ok())?
                });
                _ = burst_sender.send(first.into_iter().chain(rest.flatten()).collect());
                wake();
            }
        });
        Ok(Self { watcher, folders: BTreeSet::new(), files: 0, bursts })
    }

    /// Watches all that is under `folder`.
    pub fn of_folder(folder: &Path, wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let mut watch = Self::new(wake)?;
        watch.watcher.watch(folder, RecursiveMode::Recursive).map(|()| watch)
    }

    /// The paths that events have named since the last call.
    pub fn take(&self) -> Option<BTreeSet<PathBuf>> {
        self.bursts.try_iter().reduce(|all, more| &all | &more)
    }

    /// The paths that events have named since the last call, or `None` if nothing can have changed.
    pub(crate) fn poll<'a>(&mut self, files: impl ExactSizeIterator<Item = &'a PathBuf>) -> Option<BTreeSet<PathBuf>> {
        let touched = self.take();
        if std::mem::replace(&mut self.files, files.len()) == files.len() && touched.is_none() {
            return None;
        }
        // A folder that was deleted and made again needs a new watch, and a missing one is awaited from above.
        self.folders.retain(|folder| touched.as_ref().is_none_or(|touched| !touched.contains(folder)));
        let targets = files
            .flat_map(|file| [Some(file.clone()), file.is_symlink().then(|| dunce::canonicalize(file).ok()).flatten()])
            .flatten();
        let parents: BTreeSet<_> = targets.filter_map(|file| file.parent().map(Path::to_owned)).collect();
        for folder in parents.iter().filter_map(|parent| parent.ancestors().find(|folder| folder.is_dir())) {
            if !self.folders.contains(folder) && self.watcher.watch(folder, RecursiveMode::NonRecursive).is_ok() {
                self.folders.insert(folder.into());
            }
        }
        Some(touched.unwrap_or_default())
    }
}
