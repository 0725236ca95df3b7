//! An edit is a value: new versions of some files. Versions share all that they have in common, so it is small.

use crate::File;
use crate::files::Versions;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Node, NodeId};

/// A node, named so that it can be found in any version of its file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NodeKey {
    pub file: PathBuf,
    pub node: NodeId,
}

/// Nothing changes until it is committed, so the same value serves as a preview.
#[derive(Clone)]
pub struct Edit {
    pub(crate) label: String,
    base: Arc<Versions>,
    changes: Versions,
}

impl Edit {
    pub(crate) fn new(label: &str, base: Arc<Versions>) -> Self {
        Self { label: label.into(), base, changes: Versions::new() }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }

    pub(crate) fn file(&self, path: &Path) -> Option<&File> {
        self.changes.get(path).or(self.base.get(path))
    }

    pub(crate) fn replace(&mut self, path: &Path, file: File) {
        self.changes.insert(path.into(), file);
    }

    /// Of a Tiled file that has been read.
    pub fn root(&mut self, path: &Path) -> Option<&mut Node> {
        if !self.changes.contains_key(path) {
            self.replace(path, self.base.get(path)?.clone());
        }
        match self.changes.get_mut(path)? {
            File::Tiled(document) => Some(document.root_mut()),
            File::Text(_) => None,
        }
    }

    /// `None` if the node has gone.
    pub fn node(&mut self, key: &NodeKey) -> Option<&mut Node> {
        self.root(&key.file)?.find_mut(key.node)
    }

    /// Only the files that really differ.
    pub(crate) fn into_changes(mut self) -> Versions {
        self.changes.retain(|path, file| self.base.get(path) != Some(file));
        self.changes
    }
}
