//! The unsaved edits of an editor that died.

use super::journal;
use crate::edit::Changes;
use crate::files::parse;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use talus_document::ChangeSet;

/// The first format kept each unsaved file twice, as text.
const FIRST_FORMAT_EXTENSION: &str = "json";

#[derive(Deserialize)]
struct FirstFormat {
    version: u32,
    project: PathBuf,
    files: Vec<FirstFormatFile>,
}

#[derive(Deserialize)]
struct FirstFormatFile {
    path: PathBuf,
    saved: String,
    edited: String,
}

fn read_first_format(bytes: &[u8]) -> Option<(PathBuf, Changes)> {
    let record = serde_json::from_slice(bytes).ok().filter(|record: &FirstFormat| record.version == 1)?;
    let mut edits = Changes::new();
    for FirstFormatFile { path, saved, edited } in record.files {
        let before = parse(&path, saved.into_bytes()).ok()?;
        let after = parse(&path, edited.into_bytes()).ok()?.with_ids_of(&before);
        edits.insert(path, ChangeSet { before, after });
    }
    Some((record.project, edits))
}

/// It holds the journal's lock, so that no other editor offers the same edits.
pub struct Leftover {
    project: PathBuf,
    pub(crate) edits: Changes,
    path: PathBuf,
    _lock: fs::File,
}

impl Leftover {
    /// The oldest comes first. A journal that cannot be read, as one of a later Talus, is left as it is.
    pub fn find_in(store: &Path) -> Vec<Self> {
        let entries = store.read_dir().into_iter().flatten().flatten();
        let names: BTreeSet<_> = entries.map(|entry| entry.path().with_extension("")).collect();
        let mut leftovers: Vec<_> = names.iter().filter_map(|name| Self::read(name)).collect();
        leftovers.sort_by_cached_key(Self::last_edited);
        leftovers
    }

    fn read(name: &Path) -> Option<Self> {
        let lock = journal::lock(name).ok()?;
        let paths = [journal::EXTENSION, FIRST_FORMAT_EXTENSION].map(|extension| name.with_extension(extension));
        let Some(path) = paths.into_iter().find(|path| path.exists()) else {
            // An editor that died with nothing unsaved leaves only its lock.
            _ = fs::remove_file(name.with_extension("lock"));
            return None;
        };
        let bytes = fs::read(&path).ok()?;
        let (project, edits) = journal::read(&bytes).or_else(|| read_first_format(&bytes))?;
        Some(Self { project, edits, path, _lock: lock })
    }

    /// What the editor was opened on.
    pub fn project(&self) -> &Path {
        &self.project
    }

    pub fn last_edited(&self) -> Option<SystemTime> {
        self.path.metadata().and_then(|metadata| metadata.modified()).ok()
    }

    /// The files that had unsaved edits.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.edits.keys().map(PathBuf::as_path)
    }

    pub fn discard(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
