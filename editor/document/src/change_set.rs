//! What lies between two versions of a file: the one currency of edits, undo, reloading and recovery.
//!
//! A change set holds both versions. They share every node and every chunk of cells that did not change, so it takes
//! only the room of the change, and the change can be found by comparing pointers.

use crate::merge::{Answers, Sides, merge_files};
use crate::{Clash, File, Node, Side};
use std::collections::HashMap;
use std::sync::Arc;
use talus_sim::{Gid, Grid};

/// The list of chunks that is copied with each changed chunk, at a guess.
const CHUNK_LIST_BYTES: usize = 1024;

#[derive(Clone, Debug)]
pub struct ChangeSet {
    pub before: File,
    pub after: File,
}

/// What stays where a change set meets a place that has been changed in another way since it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Change,
    Target,
}

pub struct Applied {
    pub file: File,
    /// In each, ours is the change set's value and theirs is the target's.
    pub clashes: Vec<Clash>,
}

impl ChangeSet {
    pub fn between(before: &File, after: &File) -> Self {
        Self { before: before.clone(), after: after.clone() }
    }

    pub fn inverse(&self) -> Self {
        Self::between(&self.after, &self.before)
    }

    /// Makes the same change in `target`, which may have moved on from the version that the change was made in.
    pub fn apply_to(&self, target: &File, prefer: Prefer) -> Applied {
        if target.is_same_version(&self.before) {
            return Applied { file: self.after.clone(), clashes: Vec::new() };
        }
        let winner = match prefer {
            Prefer::Change => Side::Ours,
            Prefer::Target => Side::Theirs,
        };
        let sides = Sides { base: &self.before, ours: &self.after, theirs: target };
        let (file, clashes) = merge_files(sides, &Answers::new(), winner);
        Applied { file, clashes }
    }

    /// An estimate of the memory that keeping this takes, while one of its versions is kept anyway.
    pub fn bytes(&self) -> usize {
        match (&self.before, &self.after) {
            (File::Tiled(before), File::Tiled(after)) => {
                let text = if before.shares_source_with(after) { 0 } else { before.source_length() };
                text + unshared_bytes(Some(before.root()), Some(after.root()))
            }
            (before, after) => before.to_text().len().max(after.to_text().len()),
        }
    }
}

fn unshared_bytes(old: Option<&Arc<Node>>, new: Option<&Arc<Node>>) -> usize {
    let node = match (old, new) {
        (Some(old), Some(new)) if Arc::ptr_eq(old, new) => return 0,
        (Some(node), _) | (None, Some(node)) => node,
        (None, None) => return 0,
    };
    let mut bytes = size_of::<Node>() + node.text.len() + size_of_val(&node.children[..]);
    for (name, value) in node.attributes() {
        bytes += size_of::<(Box<str>, String)>() + name.len() + value.len();
    }
    grid_of(old).changed_chunks(&grid_of(new), |area, _, _| {
        bytes += area.area() as usize * size_of::<Gid>() + CHUNK_LIST_BYTES;
    });

    let (old_children, new_children) = without_common_ends(children_of(old), children_of(new));
    let mut unpaired: HashMap<_, _> = old_children.iter().map(|child| (child.id(), child)).collect();
    for child in new_children {
        bytes += unshared_bytes(unpaired.remove(&child.id()), Some(child));
    }
    for child in unpaired.into_values() {
        bytes += unshared_bytes(Some(child), None);
    }
    bytes
}

fn grid_of(node: Option<&Arc<Node>>) -> Grid {
    node.and_then(|node| node.cells.as_ref()).map(|cells| cells.grid.clone()).unwrap_or_default()
}

fn children_of(node: Option<&Arc<Node>>) -> &[Arc<Node>] {
    node.map_or(&[], |node| &node.children)
}

/// Both lists without the nodes that they share at their starts and at their ends.
fn without_common_ends<'a>(old: &'a [Arc<Node>], new: &'a [Arc<Node>]) -> (&'a [Arc<Node>], &'a [Arc<Node>]) {
    let start = old.iter().zip(new).take_while(|(old, new)| Arc::ptr_eq(old, new)).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| Arc::ptr_eq(old, new)).count();
    (&old[..old.len() - end], &new[..new.len() - end])
}
