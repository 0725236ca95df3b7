//! The journal's format. It is stored, so a later Talus must still read it.
//!
//! After `MAGIC` come frames: a length of four bytes, a checksum of eight, and zstd over postcard of an [`Entry`]. Frames
//! are only appended, so a crash can tear only the last, and reading stops there.

use crate::edit::Changes;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use talus_document::{ChangeSet, Patch, Replay};
use xxhash_rust::xxh3::xxh3_64;

pub(super) const EXTENSION: &str = "journal";
/// Its last byte is the format's version.
pub(super) const MAGIC: &[u8; 8] = b"TALUSJN2";
const COMPRESSION_LEVEL: i32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) enum Entry {
    /// What the editor was opened on. It comes first.
    Project(OsString),
    /// What one step did. Its files are in one frame, so that a crash keeps all of them or none.
    Files(Vec<FileEntry>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct FileEntry {
    pub(super) path: OsString,
    /// The first time that a file is named: all of the version that its edits start from.
    pub(super) base: Option<Patch>,
    /// From the version that the entries before give.
    pub(super) change: Patch,
}

/// Takes the lock that belongs to a journal, or to a record of the first format.
pub(super) fn lock(journal: &Path) -> io::Result<std::fs::File> {
    let lock = std::fs::File::create(journal.with_extension("lock"))?;
    lock.try_lock()?;
    Ok(lock)
}

pub(super) fn frame(entry: &Entry) -> io::Result<Vec<u8>> {
    let body = zstd::encode_all(&postcard::to_stdvec(entry).map_err(io::Error::other)?[..], COMPRESSION_LEVEL)?;
    let length = u32::try_from(body.len()).map_err(io::Error::other)?;
    Ok([&length.to_le_bytes()[..], &xxh3_64(&body).to_le_bytes(), &body].concat())
}

/// The entries of the whole frames at the start of `bytes`.
fn entries(mut bytes: &[u8]) -> impl Iterator<Item = Entry> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (checksum, rest) = rest.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        if xxh3_64(body) != u64::from_le_bytes(*checksum) {
            return None;
        }
        postcard::from_bytes(&zstd::decode_all(body).ok()?).ok()
    })
}

/// The project, and each file from the version that its edits start from to the last. `None` if this is no journal.
pub(super) fn read(bytes: &[u8]) -> Option<(PathBuf, Changes)> {
    let mut entries = entries(bytes.strip_prefix(MAGIC)?);
    let Entry::Project(project) = entries.next()? else { return None };
    let mut edits = Changes::new();
    let mut replays: BTreeMap<PathBuf, Replay> = BTreeMap::new();
    for entry in entries {
        let Entry::Files(files) = entry else { return None };
        for FileEntry { path, base, change } in files {
            let path = PathBuf::from(path);
            let replay = replays.entry(path.clone()).or_default();
            if let Some(base) = base {
                let base = replay.apply(&base, None)?;
                edits.insert(path.clone(), ChangeSet::between(&base, &base));
            }
            let edit = edits.get_mut(&path)?;
            edit.after = replay.apply(&change, Some(&edit.after))?;
        }
    }
    let is_valid = |edit: &ChangeSet| edit.before.validate().is_ok() && edit.after.validate().is_ok();
    edits.values().all(is_valid).then(|| (project.into(), edits))
}
