//! The paths by which Tiled files name each other: relative to the naming file, with forward slashes.

use crate::Node;
use path_clean::PathClean;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The file that `reference` names when it is written in `file`.
pub fn resolve_path(file: &Path, reference: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/")).clean()
}

/// How `file` should name `target`. Both are absolute.
pub fn relative_path(file: &Path, target: &Path) -> String {
    let relative = file.parent().and_then(|folder| pathdiff::diff_paths(target, folder));
    relative.as_deref().unwrap_or(target).to_string_lossy().replace('\\', "/")
}

impl Node {
    /// Rewrites the paths in a tree that moves from the file `from` to the file `to`.
    pub fn rebase_paths(&mut self, from: &Path, to: &Path) {
        if from.parent() == to.parent() {
            return;
        }
        let name = match self.tag() {
            "image" | "tileset" => "source",
            "object" => "template",
            "property" | "item" if self.get("type") == Some("file") => "value",
            _ => "",
        };
        if let Some(reference) = self.get(name).filter(|reference| !reference.is_empty() && !reference.contains(':')) {
            self.set(name, relative_path(to, &resolve_path(from, reference)));
        }
        self.children.iter_mut().for_each(|child| Arc::make_mut(child).rebase_paths(from, to));
    }
}
