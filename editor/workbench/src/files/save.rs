//! Which files differ from the disk, and writing them.

use super::{File, Files, Stat, file_name};
use std::path::{Path, PathBuf};
use talus_document::{Error, write_atomically};

impl Files {
    /// Each with the version on disk and the editor's. A file that was deleted counts, as the editor has its only copy.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = (&PathBuf, &File, &File)> {
        self.versions.iter().filter_map(|(path, file)| {
            let disk = self.disk.get(path)?;
            let (saved, is_deleted) = (disk.saved.as_ref()?, disk.error.is_some() && disk.checksum.is_none());
            (saved != file || is_deleted).then_some((path, saved, file))
        })
    }

    /// Returns where the file that was there is kept, if it could not be read and so was not merged.
    pub(crate) fn save(&mut self, path: &Path) -> Result<Option<PathBuf>, Error> {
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
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failed)?;
        let text = file.to_text();
        write_atomically(path, text.as_bytes(), false).map_err(failed)?;
        (disk.stat, disk.checksum) = (Stat::of(path), Some(xxhash_rust::xxh3::xxh3_64(text.as_bytes())));
        (disk.saved, disk.error) = (Some(file.clone()), None);
        Ok(spare)
    }
}
