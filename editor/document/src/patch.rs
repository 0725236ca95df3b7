//! A change set as data that can be stored. It has only what changed, and applies only to the version it was made from.
//!
//! Recovery journals hold these, so the types here are a stored format: a later Talus must still read them.

use crate::node::MAX_DEPTH;
use crate::{Cells, Document, File, Format, Node, NodeId};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Gid, Grid};

#[derive(Debug, Serialize, Deserialize)]
pub struct Patch(Content);

#[derive(Debug, Serialize, Deserialize)]
enum Content {
    Text(String),
    Xml(NodePatch),
    Json(NodePatch),
}

/// A node's new values. Its cells and its children are given as changes to those of the node that it replaces.
#[derive(Debug, Serialize, Deserialize)]
struct NodePatch {
    /// The same number in two patches of one file is the same node, also in another parent.
    id: u64,
    tag: String,
    attributes: Vec<(String, String)>,
    text: String,
    cells: Option<CellsPatch>,
    children: Vec<ChildPatch>,
}

#[derive(Debug, Serialize, Deserialize)]
enum ChildPatch {
    /// A stretch of the old children, as they were.
    Kept {
        start: usize,
        count: usize,
    },
    /// The old child with this index, changed.
    Changed(usize, NodePatch),
    Added(NodePatch),
}

/// Rectangles are x, y, width and height.
#[derive(Debug, Serialize, Deserialize)]
struct CellsPatch {
    area: Option<[i32; 4]>,
    chunks: Vec<[i32; 4]>,
    rows: Vec<RowPatch>,
}

/// New cells, from `x`, `y` to the right.
#[derive(Debug, Serialize, Deserialize)]
struct RowPatch {
    x: i32,
    y: i32,
    gids: Vec<u32>,
}

impl Patch {
    /// Without an `old` version, the patch holds all of `new`.
    pub fn between(old: Option<&File>, new: &File) -> Self {
        let document = match new {
            File::Text(text) => return Self(Content::Text(text.to_string())),
            File::Tiled(document) => document,
        };
        let root = NodePatch::between(old.and_then(File::document).map(|old| &**old.root()), document.root());
        Self(match document.format() {
            Format::Xml => Content::Xml(root),
            Format::Json => Content::Json(root),
        })
    }
}

impl NodePatch {
    fn between(old: Option<&Node>, new: &Node) -> Self {
        let old_cells = old.and_then(|old| old.cells.as_ref());
        Self {
            id: new.id().number(),
            tag: new.tag().into(),
            attributes: new.attributes().map(|(name, value)| (name.into(), value.into())).collect(),
            text: new.text.clone(),
            cells: new.cells.as_ref().map(|cells| CellsPatch::between(old_cells, cells)),
            children: child_patches(old.map_or(&[], |old| &old.children), &new.children),
        }
    }
}

fn child_patches(old: &[Arc<Node>], new: &[Arc<Node>]) -> Vec<ChildPatch> {
    let mut old_places: Option<HashMap<NodeId, usize>> = None;
    let mut patches = Vec::new();
    let mut next = 0;
    for child in new {
        let place = if old.get(next).is_some_and(|old| old.id() == child.id()) {
            Some(next)
        } else {
            old_places
                .get_or_insert_with(|| old.iter().map(|old| old.id()).zip(0..).collect())
                .get(&child.id())
                .copied()
        };
        let Some(place) = place else {
            patches.push(ChildPatch::Added(NodePatch::between(None, child)));
            continue;
        };
        next = place + 1;
        if !Arc::ptr_eq(&old[place], child) {
            patches.push(ChildPatch::Changed(place, NodePatch::between(Some(&old[place]), child)));
        } else if let Some(ChildPatch::Kept { start, count }) = patches.last_mut()
            && *start + *count == place
        {
            *count += 1;
        } else {
            patches.push(ChildPatch::Kept { start: place, count: 1 });
        }
    }
    patches
}

impl CellsPatch {
    fn between(old: Option<&Cells>, new: &Cells) -> Self {
        let mut rows = Vec::new();
        let old_grid = old.map(|old| old.grid.clone()).unwrap_or_default();
        old_grid.changed_chunks(&new.grid, |area, old, new| {
            let width = area.width as usize;
            for (y, (old, new)) in (area.y..).zip(old.chunks(width).zip(new.chunks(width))) {
                let differs = |x: &usize| old[*x] != new[*x];
                if let (Some(first), Some(last)) = ((0..width).find(differs), (0..width).rfind(differs)) {
                    let gids = new[first..=last].iter().map(|gid| gid.0).collect();
                    rows.push(RowPatch { x: area.x + first as i32, y, gids });
                }
            }
        });
        let numbers = |area: &CellRect| [area.x, area.y, area.width, area.height];
        Self { area: new.area.as_ref().map(numbers), chunks: new.chunks.iter().map(numbers).collect(), rows }
    }

    fn apply(&self, mut grid: Grid) -> Cells {
        for row in &self.rows {
            let gids: Vec<_> = row.gids.iter().copied().map(Gid).collect();
            grid.write_row(CellPos::new(row.x, row.y), &gids);
        }
        let rectangle = |[x, y, width, height]: [i32; 4]| CellRect::new(x, y, width, height);
        let chunks = Arc::new(self.chunks.iter().copied().map(rectangle).collect());
        Cells { grid, area: self.area.map(rectangle), chunks }
    }
}

/// Applies the patches of one file, in the order in which they were made.
#[derive(Default)]
pub struct Replay {
    /// The ids in the patches are those of another process.
    ids: HashMap<u64, NodeId>,
}

impl Replay {
    /// `None` if the patch was not made from `old`.
    pub fn apply(&mut self, patch: &Patch, old: Option<&File>) -> Option<File> {
        let (root, format) = match &patch.0 {
            Content::Text(text) => return Some(File::Text(text.as_str().into())),
            Content::Xml(root) => (root, Format::Xml),
            Content::Json(root) => (root, Format::Json),
        };
        let root = self.node(root, old.and_then(File::document).map(|old| &**old.root()), 0)?;
        Document::new(root, format).ok().map(File::Tiled)
    }

    fn node(&mut self, patch: &NodePatch, old: Option<&Node>, depth: usize) -> Option<Node> {
        if depth > 4 * MAX_DEPTH {
            return None;
        }
        let mut node = Node::new(&patch.tag);
        node.id = *self.ids.entry(patch.id).or_insert(node.id);
        node.attributes = patch.attributes.iter().map(|(name, value)| (name.as_str().into(), value.clone())).collect();
        node.text.clone_from(&patch.text);
        let old_grid = old.and_then(|old| old.cells.as_ref()).map(|old| old.grid.clone());
        node.cells = patch.cells.as_ref().map(|cells| cells.apply(old_grid.unwrap_or_default()));
        for child in &patch.children {
            match child {
                ChildPatch::Kept { start, count } => {
                    node.children.extend_from_slice(old?.children.get(*start..)?.get(..*count)?);
                }
                ChildPatch::Changed(place, patch) => {
                    let changed = self.node(patch, Some(old?.children.get(*place)?), depth + 1)?;
                    node.children.push(Arc::new(changed));
                }
                ChildPatch::Added(patch) => node.children.push(Arc::new(self.node(patch, None, depth + 1)?)),
            }
        }
        Some(node)
    }
}
