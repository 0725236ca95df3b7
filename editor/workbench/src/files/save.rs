//! Which files differ from the disk, and writing them.

use super::{File, Files, SLOW_BYTES, Stat, file_name};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use talus_document::{Error, Staged, stage};

pub(crate) struct SaveText {
    /// The checksum of the bytes on disk that it is to replace.
    replaces: Option<u64>,
    file: File,
    checksum: u64,
    staged: Staged,
}

impl SaveText {
    fn new(path: &Path, file: &File, replaces: Option<u64>) -> std::io::Result<Self> {
        let text = file.to_text();
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let (checksum, staged) = (xxhash_rust::xxh3::xxh3_64(text.as_bytes()), stage(path, text.as_bytes(), false)?);
        Ok(Self { replaces, file: file.clone(), checksum, staged })
    }
}

/// Unsaved files written beside the old ones, which is the slow part of saving and can be done on another thread.
#[derive(Default)]
pub struct SaveTexts(pub(crate) BTreeMap<PathBuf, SaveText>);

impl Files {
    pub(crate) fn is_slow_to_save(&self) -> bool {
        self.unsaved().filter_map(|(path, ..)| self.disk[path].stat.0).map(|(_, length)| length).sum::<u64>()
            > SLOW_BYTES
    }

    /// A file that fails is left out, so that [`Self::save`] tries it again and says why.
    pub(crate) fn save_texts(&self) -> SaveTexts {
        let prepared =
            |path: &PathBuf, file| Some((path.clone(), SaveText::new(path, file, self.disk[path].checksum).ok()?));
        SaveTexts(self.unsaved().filter_map(|(path, _, file)| prepared(path, file)).collect())
    }

    /// Each with the version on disk and the editor's. A file that was deleted counts, as the editor has its only copy.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = (&PathBuf, &File, &File)> {
        self.versions.iter().filter_map(|(path, file)| {
            let disk = self.disk.get(path)?;
            let (saved, is_deleted) = (disk.saved.as_ref()?, disk.error.is_some() && disk.checksum.is_none());
            (saved != file || is_deleted).then_some((path, saved, file))
        })
    }

    /// Writes `prepared`, or the editor's version if there is none or the disk has changed since it was made. Returns
    /// where the file that was there is kept, if it could not be read and so was not merged.
    pub(crate) fn save(&mut self, path: &Path, prepared: Option<SaveText>) -> Result<Option<PathBuf>, Error> {
        let (Some(file), Some(disk)) = (self.versions.get(path), self.disk.get_mut(path)) else { return Ok(None) };
        if self.conflicts.iter().any(|conflict| conflict.path == path) {
            return Err(Error::new(
                path,
                "was not saved: another program changed it too, so choose which changes to keep",
            ));
        }
        let failed = |error: std::io::Error| Error::new(path, format!("was not saved: {error}"));
        let mut spares = (1..).map(|number| path.with_file_name(format!("{}.damaged-{number}", file_name(path))));
        let spare =
            if disk.error.is_some() && disk.checksum.is_some() { spares.find(|spare| !spare.exists()) } else { None };
        spare.iter().try_for_each(|spare| std::fs::copy(path, spare).map(drop)).map_err(failed)?;
        let prepared = prepared.filter(|prepared| prepared.replaces == disk.checksum);
        let SaveText { file, checksum, staged, .. } =
            prepared.map_or_else(|| SaveText::new(path, file, disk.checksum), Ok).map_err(failed)?;
        staged.put_in_place().map_err(failed)?;
        (disk.stat, disk.checksum) = (Stat::of(path), Some(checksum));
        (disk.saved, disk.error) = (Some(file), None);
        Ok(spare)
    }
}
