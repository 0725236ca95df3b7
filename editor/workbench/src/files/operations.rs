//! Keeping what is known of the files right when the editor itself moves, deletes or mends one on disk.

use super::on_disk::{OnDisk, Stat, checksum};
use super::{Files, media, outside};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, File, stage};

/// A file or a folder goes to another place.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) from: PathBuf,
    pub(crate) to: PathBuf,
}

impl Move {
    pub(crate) fn concerns(&self, path: &Path) -> bool {
        path.starts_with(&self.from)
    }

    /// Where `path` is after the move.
    pub(crate) fn place_of(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.from) {
            Ok(rest) => self.to.iter().chain(rest).collect(),
            Err(_) => path.into(),
        }
    }

    pub(crate) fn inverse(&self) -> Self {
        Self { from: self.to.clone(), to: self.from.clone() }
    }
}

/// One change that is made both on disk and in the editor, so that unsaved edits stay unsaved.
pub(crate) struct Rewrite {
    pub(crate) path: PathBuf,
    /// `None` if the version on disk needs no change.
    saved: Option<File>,
    version: File,
}

/// What the editor knew of a file that it has deleted. That includes its unsaved edits.
#[derive(Default)]
pub(crate) struct Forgotten(Option<Box<(File, OnDisk)>>);

impl Files {
    /// `None` if `change` changes nothing in the file, or if that has not been read.
    pub(crate) fn rewrite(&self, path: &Path, change: impl Fn(&File) -> File) -> Option<Rewrite> {
        let disk = self.disk.get(path)?;
        let saved = disk.saved.as_ref()?;
        let version = self.version(path)?;
        let new_saved = change(saved);
        let new_version = if version.is_same_version(saved) { new_saved.clone() } else { change(version) };
        let is_written = new_saved != *saved && disk.error.is_none() && disk.stat.exists;
        let rewrite = Rewrite { path: path.into(), saved: is_written.then_some(new_saved), version: new_version };
        (is_written || rewrite.version != *version).then_some(rewrite)
    }

    /// No file is replaced unless all of them could be written beside their old versions.
    pub(crate) fn write_through(&mut self, rewrites: Vec<Rewrite>) -> Result<(), Error> {
        let failure = |path: &Path, error| Error::new(path, format!("cannot be written: {error}"));
        let mut staged_files = Vec::new();
        for Rewrite { path, saved, .. } in &rewrites {
            let Some(saved) = saved else { continue };
            let text = saved.to_text();
            let staged = stage(path, text.as_bytes(), false).map_err(|error| failure(path, error))?;
            staged_files.push((path, saved, checksum(text.as_bytes()), staged));
        }
        for (path, saved, checksum, staged) in staged_files {
            staged.put_in_place().map_err(|error| failure(path, error))?;
            let disk = OnDisk {
                stat: Stat::of(path),
                checksum: Some(checksum),
                saved: Some(saved.clone()),
                ..OnDisk::default()
            };
            self.disk.insert(path.clone(), disk);
        }
        for Rewrite { path, version, .. } in rewrites {
            self.set_version(&path, version);
        }
        Ok(())
    }

    /// Drops what has been read at or under `place`, and the lists of folders.
    fn drop_what_is_at(&mut self, place: &Path) {
        Arc::make_mut(&mut self.versions).retain(|path, _| !path.starts_with(place));
        self.disk.retain(|path, _| !path.starts_with(place));
        self.media.retain(|path, _| !path.starts_with(place) && !media::is_listing(path));
        self.locator = Default::default();
        self.outside_revision = outside::fresh_revision();
        self.operations += 1;
    }

    pub(crate) fn forget(&mut self, path: &Path) -> Forgotten {
        let known = self.version(path).cloned().zip(self.disk.get(path).cloned());
        self.drop_what_is_at(path);
        Forgotten(known.map(Box::new))
    }

    /// For a file that has just been written with the bytes that it had when it was forgotten.
    pub(crate) fn remember(&mut self, path: &Path, Forgotten(known): Forgotten) {
        self.drop_what_is_at(path);
        if let Some((version, disk)) = known.map(|known| *known) {
            self.disk.insert(path.into(), OnDisk { stat: Stat::of(path), ..disk });
            self.set_version(path, version);
        }
    }

    pub(crate) fn follow_move(&mut self, moved: &Move) {
        let known = self.versions.iter().filter(|(path, _)| moved.concerns(path));
        let known: Vec<_> = known
            .filter_map(|(path, version)| Some((moved.place_of(path), version.clone(), self.disk.get(path)?.clone())))
            .collect();
        self.drop_what_is_at(&moved.from);
        self.drop_what_is_at(&moved.to);
        for (path, version, disk) in known {
            self.set_version(&path, version);
            self.disk.insert(path, disk);
        }
    }

    /// Holds a file that is not on disk, so that it can be baked and edited before it is written.
    pub(crate) fn imagine(&mut self, path: &Path, file: File) {
        self.disk.insert(path.into(), OnDisk::not_yet_written(file.clone()));
        self.set_version(path, file);
    }
}
