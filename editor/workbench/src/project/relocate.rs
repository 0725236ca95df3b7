//! Mending the paths of files that have been moved.

use super::{FileKind, Project, list_files};
use crate::{Edit, Progress};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use talus_document::{File, relative_path, resolve_path};
use toml_edit::visit_mut::VisitMut;
use toml_edit::{DocumentMut, Formatted};

/// What has become of one missing file, and so probably of others near it.
struct Move {
    missing: PathBuf,
    found: PathBuf,
}

impl Move {
    /// Where `path` is now, if it is missing too and has moved in the same way: with the file's folder, or with one above
    /// that.
    fn new_place_of(&self, path: &Path) -> Option<PathBuf> {
        if path == self.missing {
            return Some(self.found.clone());
        }
        if path.exists() {
            return None;
        }
        let folders = self.missing.ancestors().zip(self.found.ancestors()).skip(1);
        folders.filter_map(|(old, new)| Some(new.join(path.strip_prefix(old).ok()?))).find(|moved| moved.is_file())
    }

    /// The new text of a path that is written in `file`.
    fn mended(&self, file: &Path, reference: &str) -> Option<String> {
        self.new_place_of(&resolve_path(file, reference)).map(|moved| relative_path(file, &moved))
    }
}

struct SettingsMender<'a> {
    moved: &'a Move,
    file: &'a Path,
}

impl VisitMut for SettingsMender<'_> {
    fn visit_string_mut(&mut self, text: &mut Formatted<String>) {
        if let Some(path) = self.moved.mended(self.file, text.value()) {
            let decor = text.decor().clone();
            *text = Formatted::new(path);
            *text.decor_mut() = decor;
        }
    }
}

impl Project {
    /// The edit that names `found` wherever the project names `missing`, and mends every other path that has moved with
    /// it. Call it on a snapshot, since it reads all of the project's Tiled files.
    pub fn relocate(&mut self, missing: &Path, found: &Path, progress: &Progress) -> Edit {
        let moved = Move { missing: missing.into(), found: found.into() };
        let listed = list_files(&self.folder, progress).files.into_iter().map(|(path, _)| path);
        let paths: BTreeSet<_> = listed.chain(self.files.paths().cloned()).collect();
        let mut changed = Vec::new();
        for path in progress
            .through(paths.into_iter().filter(|path| matches!(FileKind::of(path), Some(FileKind::Tiled(_)))).collect())
        {
            // A file that needs no mending is read into a copy, and forgotten.
            let Ok(File::Tiled(document)) = self.files.clone().get(&path) else { continue };
            let mut mended = document.clone();
            mended.root_mut().change_paths(&|reference| moved.mended(&path, reference));
            if mended != document && self.files.get(&path).is_ok() {
                changed.push(path);
            }
        }

        let mut edit = self.edit("Locate missing files");
        for path in changed {
            if let Some(root) = edit.root(&path) {
                root.change_paths(&|reference| moved.mended(&path, reference));
            }
        }
        let file = self.settings_path();
        let old = edit.file(&file).map(File::to_text).unwrap_or_default();
        if let Ok(mut settings) = old.trim_start_matches('\u{feff}').parse::<DocumentMut>() {
            SettingsMender { moved: &moved, file: &file }.visit_document_mut(&mut settings);
            edit.replace(&file, File::text_like(&old, &settings.to_string()));
        }
        edit
    }
}
