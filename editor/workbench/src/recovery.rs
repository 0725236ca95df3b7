//! Unsaved edits, kept apart from the user's files in case the editor dies.
//!
//! Each running editor has a record and a lock file. The system frees the lock however the editor ends, so a record
//! whose lock can be had is one that was left behind.

use crate::File;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{fs, io};

const VERSION: u32 = 1;
const WRITE_EVERY: Duration = Duration::from_millis(400);

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// What the editor was opened on.
    project: PathBuf,
    files: Vec<Recovered>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Recovered {
    pub(crate) path: PathBuf,
    /// As it was on disk, so that the edits can be merged with later changes there.
    pub(crate) saved: String,
    pub(crate) edited: String,
}

/// The project, and each unsaved file as it is on disk and in the editor.
pub struct Unsaved(pub(crate) PathBuf, pub(crate) Vec<(PathBuf, File, File)>);

pub struct Recovery {
    updates: Option<Sender<Unsaved>>,
    failures: Receiver<io::Error>,
    writer: Option<JoinHandle<()>>,
    record: PathBuf,
    _lock: fs::File,
}

fn lock(record: &Path) -> io::Result<fs::File> {
    let lock = fs::File::create(record.with_extension("lock"))?;
    lock.try_lock()?;
    Ok(lock)
}

fn write(path: &Path, Unsaved(project, files): Unsaved) -> io::Result<()> {
    if files.is_empty() {
        return if path.exists() { fs::remove_file(path) } else { Ok(()) };
    }
    let files = files.into_iter().map(|(path, saved, edited)| Recovered {
        path,
        saved: saved.to_text(),
        edited: edited.to_text(),
    });
    talus_document::write_atomically(
        path,
        &serde_json::to_vec(&Record { version: VERSION, project, files: files.collect() })?,
        false,
    )
}

impl Recovery {
    pub fn start(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let record = folder.join(format!("{:016x}.json", fastrand::u64(..)));
        let (_lock, path) = (lock(&record)?, record.clone());
        let ((updates, pending), (failed, failures)) = (mpsc::channel(), mpsc::channel());
        let writer = std::thread::spawn(move || {
            while let Ok(first) = pending.recv() {
                write(&path, pending.try_iter().last().unwrap_or(first)).unwrap_or_else(|error| _ = failed.send(error));
                std::thread::park_timeout(WRITE_EVERY);
            }
        });
        Ok(Self { updates: Some(updates), failures, writer: Some(writer), record, _lock })
    }

    /// Replaces the record, on another thread.
    pub fn keep(&self, unsaved: Unsaved) {
        self.updates.iter().zip([unsaved]).for_each(|(updates, unsaved)| _ = updates.send(unsaved));
    }

    /// Empties the record, when the user has chosen to drop their edits.
    pub fn clear(&self) {
        self.keep(Unsaved(PathBuf::new(), Vec::new()));
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.updates = None;
        if let Some(writer) = self.writer.take() {
            writer.thread().unpark();
            _ = writer.join();
        }
        _ = fs::remove_file(self.record.with_extension("lock"));
    }
}

/// The unsaved edits of an editor that died.
pub struct Leftover {
    record: Record,
    path: PathBuf,
    _lock: fs::File,
}

impl Leftover {
    pub fn find_in(folder: &Path) -> Vec<Self> {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path().with_extension("json"));
        let read = |path: PathBuf| {
            let _lock = lock(&path).ok()?;
            // An editor that died with nothing unsaved leaves only its lock.
            let bytes = fs::read(&path).inspect_err(|_| _ = fs::remove_file(path.with_extension("lock"))).ok()?;
            let record = serde_json::from_slice(&bytes).ok().filter(|record: &Record| record.version == VERSION)?;
            Some(Self { record, path, _lock })
        };
        std::collections::BTreeSet::from_iter(paths).into_iter().filter_map(read).collect()
    }

    pub fn project(&self) -> &Path {
        &self.record.project
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.record.files.iter().map(|file| file.path.as_path())
    }

    pub(crate) fn files(&self) -> &[Recovered] {
        &self.record.files
    }

    /// Makes it the record of a running editor that has taken its edits, so that they are on disk at every moment.
    pub fn hand_to(self, recovery: &Recovery) {
        _ = fs::rename(&self.path, &recovery.record);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }

    pub fn discard(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
