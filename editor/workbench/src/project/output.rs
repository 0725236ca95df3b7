//! The guard that keeps a rendered picture or an exported game from replacing a project's own file.

use super::{FileKind, PROJECT_FILE, Project, list_files};
use crate::files::has_extension;
use crate::{Progress, Sheet};
use same_file::is_same_file;
use std::path::Path;
use talus_document::{Error, Kind};

/// Whether only a project's own file would be named so. A picture's name says nothing.
fn has_name_of_a_source(path: &Path) -> bool {
    FileKind::of(path).is_some_and(|kind| kind != FileKind::Image)
        || path.ends_with(PROJECT_FILE)
        || has_extension(path, &["tiled-project", "tiled-session"])
}

impl Project {
    /// Fails if writing to `output` would replace one of the project's files, under any name. `is_earlier_output` says
    /// whether the file that is there was written by the same command.
    pub fn check_output(&self, output: &Path, is_earlier_output: impl FnOnce() -> bool) -> Result<(), Error> {
        let refusal = |why: &str| Err(Error::new(output, format!("{why}; give the output another name")));
        let real = dunce::canonicalize(output).unwrap_or_else(|_| output.into());
        if has_name_of_a_source(output) || has_name_of_a_source(&real) {
            return refusal("names like this are kept for a project's own files");
        }
        if !output.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
            return Ok(());
        }
        if self.has_read(output) {
            return refusal("this is one of the project's own files");
        }
        if is_earlier_output() {
            return Ok(());
        }
        if dunce::canonicalize(&self.folder).is_ok_and(|folder| real.starts_with(folder)) {
            return refusal("this file is in the project's folder, and is not an earlier output of this command");
        }
        if self.uses(output) {
            return refusal("this is one of the project's own files");
        }
        Ok(())
    }

    fn has_read(&self, file: &Path) -> bool {
        self.files.paths().any(|own| is_same_file(own, file).unwrap_or(false))
    }

    /// Whether `file`, which lies outside the folder, is linked into it or named by a file in it.
    fn uses(&self, file: &Path) -> bool {
        list_files(&self.folder, &Progress::default()).files.iter().any(|(path, kind)| {
            // Each is read into a copy, so that only one map is in memory at a time.
            let mut copy = self.clone();
            match kind {
                FileKind::Tiled(Kind::Map) => _ = copy.bake(path),
                FileKind::Tiled(Kind::Tileset) => _ = Sheet::of_file(&mut copy.files, &self.schema, path, None),
                _ => return is_same_file(path, file).unwrap_or(false),
            }
            copy.has_read(file)
        })
    }
}
