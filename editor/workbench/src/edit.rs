//! An edit that is being made. It becomes one change set for each file that it changes.

use crate::files::Versions;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{ChangeSet, File, Node, NodeId};

/// What one step changes, file by file.
pub(crate) type Changes = BTreeMap<PathBuf, ChangeSet>;

/// A node, named so that it can be found in any version of its file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NodeKey {
    pub file: PathBuf,
    pub node: NodeId,
}

/// Nothing changes until it is committed, so the same value serves as a preview. The files may have changed by then;
/// only what the edit itself changes is applied to them.
#[derive(Clone)]
pub struct Edit {
    pub(crate) label: String,
    /// The files as they were when the edit began.
    base: Arc<Versions>,
    edited: Versions,
    /// Whether it has the art of sketches already.
    pub(crate) is_dressed: bool,
}

impl Edit {
    pub(crate) fn new(label: &str, base: Arc<Versions>) -> Self {
        Self { label: label.into(), base, edited: Versions::new(), is_dressed: false }
    }

    pub(crate) fn dressed(label: &str, changes: Changes) -> Self {
        let base = changes.iter().map(|(path, change)| (path.clone(), change.before.clone())).collect();
        let edited = changes.into_iter().map(|(path, change)| (path, change.after)).collect();
        Self { label: label.into(), base: Arc::new(base), edited, is_dressed: true }
    }

    pub fn changed_files(&self) -> usize {
        self.changes().len()
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn file(&self, path: &Path) -> Option<&File> {
        self.edited.get(path).or(self.base.get(path))
    }

    pub(crate) fn replace(&mut self, path: &Path, file: File) {
        self.edited.insert(path.into(), file);
    }

    /// The root of a Tiled file that has been read.
    pub fn root(&mut self, path: &Path) -> Option<&mut Node> {
        if !self.edited.contains_key(path) {
            self.replace(path, self.base.get(path)?.clone());
        }
        match self.edited.get_mut(path)? {
            File::Tiled(document) => Some(document.root_mut()),
            File::Text(_) => None,
        }
    }

    /// `None` if the node has gone.
    pub fn node(&mut self, key: &NodeKey) -> Option<&mut Node> {
        self.root(&key.file)?.find_mut(key.node)
    }

    /// Only the files that really differ are among them.
    pub(crate) fn changes(&self) -> Changes {
        let mut changes = Changes::new();
        for (path, after) in &self.edited {
            if let Some(before) = self.base.get(path).filter(|before| *before != after) {
                changes.insert(path.clone(), ChangeSet::between(before, after));
            }
        }
        changes
    }
}
