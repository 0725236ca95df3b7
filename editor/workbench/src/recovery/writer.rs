//! A running editor's journal, which another thread writes.

use super::Leftover;
use super::journal::{self, Entry, FileEntry, MAGIC};
use crate::edit::Changes;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;
use talus_document::Patch;

/// Edits that come quicker than this are written together.
const PAUSE: Duration = Duration::from_millis(100);
/// The journal is written afresh when what was appended to it is so much longer than it was to begin with.
const MOST_APPENDED_BYTES: usize = 16 << 20;

/// The unsaved edits of a project at one moment.
#[derive(Default)]
pub struct Unsaved {
    pub(crate) project: PathBuf,
    pub(crate) edits: Changes,
}

struct Update {
    unsaved: Unsaved,
    /// A dead editor's journal whose edits are among `unsaved`. It may go once those are on disk here.
    replaces: Option<Leftover>,
}

pub struct Recovery {
    updates: Option<Sender<Update>>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
    path: PathBuf,
    _lock: fs::File,
}

impl Recovery {
    pub fn start(store: &Path) -> io::Result<Self> {
        fs::create_dir_all(store)?;
        let path = store.join(format!("{:016x}.{}", fastrand::u64(..), journal::EXTENSION));
        let lock = journal::lock(&path)?;
        let (updates, pending) = mpsc::channel();
        let (failed, failures) = mpsc::channel();
        let writer = Writer { path: path.clone(), written: None, room_to_append: 0 };
        let thread = std::thread::spawn(move || writer.serve(&pending, &failed));
        Ok(Self { updates: Some(updates), failures, thread: Some(thread), path, _lock: lock })
    }

    fn send(&self, update: Update) {
        if let Some(updates) = &self.updates {
            _ = updates.send(update);
        }
    }

    /// Brings the journal up to these edits.
    pub fn keep(&self, unsaved: Unsaved) {
        self.send(Update { unsaved, replaces: None });
    }

    /// As [`Self::keep`], and then removes `leftover`, whose edits are among these. They are on disk at every moment.
    pub fn take_over(&self, unsaved: Unsaved, leftover: Leftover) {
        self.send(Update { unsaved, replaces: Some(leftover) });
    }

    /// Empties the journal, when the user has chosen to drop their edits.
    pub fn clear(&self) {
        self.keep(Unsaved::default());
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.updates = None;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            _ = thread.join();
        }
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

struct Writer {
    path: PathBuf,
    /// What the journal holds; `None` if there is no journal, or a write has failed.
    written: Option<Unsaved>,
    room_to_append: usize,
}

impl Writer {
    fn serve(mut self, updates: &Receiver<Update>, failures: &Sender<io::Error>) {
        let mut replaced = Vec::new();
        while let Ok(first) = updates.recv() {
            let mut newest = Unsaved::default();
            for update in std::iter::once(first).chain(updates.try_iter()) {
                newest = update.unsaved;
                replaced.extend(update.replaces);
            }
            match self.write(newest) {
                Ok(()) => {
                    for leftover in replaced.drain(..) {
                        leftover.discard();
                    }
                }
                Err(error) => _ = failures.send(error),
            }
            std::thread::park_timeout(PAUSE);
        }
    }

    fn write(&mut self, unsaved: Unsaved) -> io::Result<()> {
        let written = self.written.take();
        if unsaved.edits.is_empty() {
            return if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) };
        }
        match written.filter(|written| self.room_to_append > 0 && is_continued_by(written, &unsaved)) {
            Some(written) => self.append(&written.edits, &unsaved.edits)?,
            None => self.rewrite(&unsaved)?,
        }
        self.written = Some(unsaved);
        Ok(())
    }

    fn append(&mut self, written: &Changes, edits: &Changes) -> io::Result<()> {
        let files = entries_since(written, edits);
        if files.is_empty() {
            return Ok(());
        }
        let frame = journal::frame(&Entry::Files(files))?;
        let mut file = fs::File::options().append(true).open(&self.path)?;
        file.write_all(&frame)?;
        self.room_to_append = self.room_to_append.saturating_sub(frame.len());
        file.sync_data()
    }

    fn rewrite(&mut self, unsaved: &Unsaved) -> io::Result<()> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(journal::frame(&Entry::Project(unsaved.project.clone().into()))?);
        bytes.extend(journal::frame(&Entry::Files(entries_since(&Changes::new(), &unsaved.edits)))?);
        self.room_to_append = bytes.len() + MOST_APPENDED_BYTES;
        talus_document::write_atomically(&self.path, &bytes, false)
    }
}

/// Whether each file of `written` is still unsaved, from the same version on disk.
fn is_continued_by(written: &Unsaved, unsaved: &Unsaved) -> bool {
    written.project == unsaved.project
        && written
            .edits
            .iter()
            .all(|(path, old)| unsaved.edits.get(path).is_some_and(|new| new.before.is_same_version(&old.before)))
}

fn entries_since(written: &Changes, edits: &Changes) -> Vec<FileEntry> {
    let mut entries = Vec::new();
    for (path, edit) in edits {
        let last = written.get(path).map(|old| &old.after);
        if last.is_some_and(|last| last.is_same_version(&edit.after)) {
            continue;
        }
        entries.push(FileEntry {
            path: path.clone().into(),
            base: last.is_none().then(|| Patch::between(None, &edit.before)),
            change: Patch::between(Some(last.unwrap_or(&edit.before)), &edit.after),
        });
    }
    entries
}
