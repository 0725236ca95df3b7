//! What the editor knows of a file on disk.

use super::conflict::Conflict;
use super::paths::has_extension;
use std::path::Path;
use std::time::SystemTime;
use talus_document::{Error, File, Node};

/// Nothing that is within the limits on maps needs more.
const LARGEST_FILE: u64 = 8 << 30;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    match std::fs::metadata(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Err(Error::new(path, "there is no such file")),
        // A device or a pipe would be read for ever.
        Ok(metadata) if !metadata.is_file() => Err(Error::new(path, "this is a folder or a device, not a file")),
        Ok(metadata) if metadata.len() > LARGEST_FILE => {
            Err(Error::new(path, "the file is too large; the limit is 8 GiB"))
        }
        _ => std::fs::read(path).map_err(|error| Error::new(path, format!("cannot be read: {error}"))),
    }
}

/// Reads `bytes` as the kind of file that `path` names.
pub(crate) fn parse(path: &Path, bytes: Vec<u8>) -> Result<File, Error> {
    let is_text =
        has_extension(path, &["toml", "world", "tiled-project", "inputs", "txt", talus_sim::ScriptFile::EXTENSION]);
    let parsed = if is_text { File::parse_text(bytes) } else { File::parse_tiled(bytes) };
    parsed.map_err(|fault| fault.in_file(path))
}

pub(super) fn checksum(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes)
}

/// Enough to tell that a file has not been touched, without reading it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stat {
    pub(super) exists: bool,
    modified: Option<SystemTime>,
    pub(super) length: u64,
}

impl Stat {
    pub(crate) fn of(path: &Path) -> Self {
        match std::fs::metadata(path) {
            Ok(metadata) => Self { exists: true, modified: metadata.modified().ok(), length: metadata.len() },
            Err(_) => Self::default(),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct OnDisk {
    pub(super) stat: Stat,
    /// Of the bytes that were last read or written; `None` if there were none.
    pub(super) checksum: Option<u64>,
    /// The last version on disk that could be read.
    pub(super) saved: Option<File>,
    /// Why what is there now cannot be read.
    pub(super) error: Option<Error>,
    /// What must be answered before the editor's version may replace the one on disk.
    pub(super) conflict: Option<Conflict>,
    /// Whether the user has said that the file may be written although it is gone or cannot be read.
    pub(super) may_overwrite: bool,
}

impl OnDisk {
    pub(super) fn read(path: &Path) -> Self {
        let stat = Stat::of(path);
        let bytes = read_bytes(path);
        let checksum = bytes.as_deref().ok().map(checksum);
        match bytes.and_then(|bytes| parse(path, bytes)) {
            Ok(file) => Self { stat, checksum, saved: Some(file), ..Self::default() },
            Err(error) => Self { stat, checksum, error: Some(error), ..Self::default() },
        }
    }

    pub(super) fn not_yet_written(file: File) -> Self {
        Self { saved: Some(file), ..Self::default() }
    }

    /// The version that both the editor's and the disk's come from. It is the saved one, unless clashes are open.
    pub(super) fn base(&self) -> Option<&File> {
        self.conflict.as_ref().and_then(Conflict::ancestor).or(self.saved.as_ref())
    }

    /// The work that the file makes, in bytes. A compressed map makes more than its length says.
    pub(super) fn weight(&self) -> u64 {
        self.stat.length.max(self.saved.as_ref().and_then(File::document).map_or(0, |map| cell_count(map.root())))
    }
}

fn cell_count(parent: &Node) -> u64 {
    let of_layer = |layer: &Node| match layer.child("data").and_then(|data| data.cells.as_ref()) {
        Some(cells) => cells.area.map_or(0, |area| area.area() as u64),
        None => cell_count(layer),
    };
    parent.children.iter().filter(|child| matches!(child.tag(), "layer" | "group")).map(|layer| of_layer(layer)).sum()
}
