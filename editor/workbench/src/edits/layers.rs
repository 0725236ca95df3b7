//! Adding, copying, moving and removing layers.

use super::image_node;
use crate::{Baked, Edit};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Node, NodeId, Property};
use talus_sim::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NewLayer {
    Tiles,
    /// A tile layer that is about to become a sketch.
    Sketch,
    Objects,
    /// With its size, which some readers insist on.
    Image(PathBuf, Size),
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerPlace {
    Above(NodeId),
    Below(NodeId),
    /// At the top of this group.
    Inside(NodeId),
    Top,
}

pub(crate) fn put_layer(root: &mut Node, layer: Node, place: LayerPlace) -> Option<()> {
    let end_of = |parent: &Node| parent.children.len();
    let (parent, index) = match place {
        LayerPlace::Above(other) => root.parent_mut(other).map(|(parent, index)| (parent, index + 1))?,
        LayerPlace::Below(other) => root.parent_mut(other)?,
        LayerPlace::Inside(group) => {
            root.find_mut(group).map(|group| (end_of(group), group)).map(|(index, group)| (group, index))?
        }
        LayerPlace::Top => {
            let index = end_of(root);
            (root, index)
        }
    };
    parent.children.insert(index, Arc::new(layer));
    Some(())
}

/// Gives the layers and objects under `holder` ids of their own. References among them follow.
pub(crate) fn claim_ids(root: &mut Node, holder: &mut Node) {
    let mut objects = HashMap::new();
    let mut first_object = None;
    holder.change_all(&|node| node.is_layer() || node.tag() == "object", &mut |node| {
        if node.is_layer() {
            return node.set("id", root.claim_id("layer"));
        }
        // Finding a free id walks the map, so it is done once.
        let id = first_object.map_or_else(|| root.claim_id("object"), |last: u32| last.saturating_add(1));
        first_object = Some(id);
        objects.extend(node.get("id").map(|old| (old.to_owned(), id)));
        node.set("id", id);
    });
    if let Some(last) = first_object {
        root.set("nextobjectid", last.saturating_add(1));
    }
    let new_id = |node: &Node| {
        objects
            .get(Property(node).value())
            .filter(|_| matches!(node.tag(), "property" | "item") && Property(node).kind() == "object")
            .copied()
    };
    holder.change_all(&|node| new_id(node).is_some(), &mut |node| {
        if let Some(id) = new_id(node) {
            node.set("value", id);
        }
    });
}

impl Baked {
    fn unused_layer_name(&self, stem: &str) -> String {
        let mut names = (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
        names.find(|name| self.map.layers.iter().all(|layer| layer.name() != name)).unwrap_or_default()
    }

    pub fn add_layer(&self, edit: &mut Edit, kind: &NewLayer, place: LayerPlace) -> Option<NodeId> {
        let root = edit.root(&self.path)?;
        let (tag, name) = match kind {
            NewLayer::Tiles => ("layer", "Tiles".into()),
            NewLayer::Sketch => ("layer", "Sketch".into()),
            NewLayer::Objects => ("objectgroup", "Objects".into()),
            NewLayer::Image(image, _) => ("imagelayer", image.file_stem()?.to_string_lossy()),
            NewLayer::Group => ("group", "Group".into()),
        };
        let mut layer = Node::new(tag).with("id", root.claim_id("layer")).with("name", self.unused_layer_name(&name));
        match kind {
            NewLayer::Tiles | NewLayer::Sketch => {
                layer = layer.with("width", self.map.area.width).with("height", self.map.area.height);
                layer.cells_mut((!self.map.is_infinite).then_some(self.map.area));
            }
            NewLayer::Image(image, size) => layer = layer.with_child(image_node(&self.path, image, *size)),
            NewLayer::Objects | NewLayer::Group => {}
        }
        let id = layer.id();
        put_layer(root, layer, place).map(|()| id)
    }

    pub fn duplicate_layer(&self, edit: &mut Edit, id: NodeId) -> Option<NodeId> {
        let layer = self.map.layer(id)?;
        let root = edit.root(&self.path)?;
        let mut holder =
            Node::new("group").with_child(layer.node.duplicate().with("name", self.unused_layer_name(layer.name())));
        claim_ids(root, &mut holder);
        let copy = Arc::unwrap_or_clone(holder.children.pop()?);
        let copy_id = copy.id();
        put_layer(root, copy, LayerPlace::Above(id)).map(|()| copy_id)
    }

    /// A group cannot go inside itself; then nothing changes.
    pub fn move_layer(&self, edit: &mut Edit, id: NodeId, place: LayerPlace) -> Option<()> {
        let root = edit.root(&self.path)?;
        let mut moved = root.clone();
        let layer = moved.take(id)?;
        put_layer(&mut moved, layer, place).map(|()| *root = moved)
    }

    /// One step up or down the list, into and out of groups.
    pub(crate) fn next_layer_place(&self, id: NodeId, is_up: bool) -> Option<LayerPlace> {
        let layer = self.map.layer(id)?;
        let siblings: Vec<_> =
            layer.groups.last().unwrap_or(&self.map.node).children.iter().filter(|child| child.is_layer()).collect();
        let index = siblings.iter().position(|sibling| sibling.id() == id)?;
        let beside = |other: NodeId| if is_up { LayerPlace::Above(other) } else { LayerPlace::Below(other) };
        match index.checked_add_signed(if is_up { 1 } else { -1 }).and_then(|index| siblings.get(index)) {
            Some(group) if group.tag() == "group" => {
                let lowest = group.children.iter().find(|child| child.is_layer()).filter(|_| is_up);
                Some(lowest.map_or(LayerPlace::Inside(group.id()), |lowest| LayerPlace::Below(lowest.id())))
            }
            Some(other) => Some(beside(other.id())),
            None => layer.groups.last().map(|group| beside(group.id())),
        }
    }
}
