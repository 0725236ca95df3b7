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
    /// The name of the attribute by which this element names a file, and that path.
    fn named_path(&self) -> Option<(&'static str, &str)> {
        let name = match self.tag() {
            "image" | "tileset" => "source",
            "object" => "template",
            "property" | "item" if self.get("type") == Some("file") => "value",
            _ => return None,
        };
        Some((name, self.get(name).filter(|reference| !reference.is_empty())?))
    }

    /// Replaces each path in this tree for which `change` gives another.
    pub fn change_paths(&mut self, change: &impl Fn(&str) -> Option<String>) {
        let changed = |node: &Self| {
            let (name, old) = node.named_path()?;
            Some((name, change(old).filter(|new| new != old)?))
        };
        if let Some((name, path)) = changed(self) {
            self.set(name, path);
        }
        for child in &mut self.children {
            let mut has_changes = false;
            child.walk(&mut |node| has_changes |= changed(node).is_some());
            if has_changes {
                Arc::make_mut(child).change_paths(change);
            }
        }
    }

    /// Rewrites the paths in a tree that moves from the file `from` to the file `to`. Absolute paths and URLs stay.
    pub fn rebase_paths(&mut self, from: &Path, to: &Path) {
        if from.parent() != to.parent() {
            let is_relative = |reference: &str| !reference.contains(':') && !reference.starts_with('/');
            self.change_paths(&|old| is_relative(old).then(|| relative_path(to, &resolve_path(from, old))));
        }
    }
}
