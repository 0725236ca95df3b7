//! Adding, copying, moving and reordering objects.

use super::layers::claim_ids;
use super::{LayerPlace, NewLayer};
use crate::properties::SPAWN;
use crate::{Baked, Edit, Placed};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use talus_document::{LayerKind, Node, NodeId, ObjectShape, format_number, format_points};
use talus_sim::{Class, Point};

pub(crate) fn set_position(object: &mut Node, [x, y]: [f64; 2]) {
    object.set("x", format_number(x));
    object.set("y", format_number(y));
}

/// Tiled takes an instance's size from its template unless the instance has both sides.
fn complete_size(placed: &Placed, instance: &mut Node) {
    let size_of = |node: &Node| ["width", "height"].map(|name| node.get(name).map(String::from));
    if placed.template.is_none() || size_of(instance) == size_of(&placed.raw) {
        return;
    }
    let [width, height] = placed.object.size;
    match size_of(instance) {
        [Some(_), None] => instance.set("height", format_number(height)),
        [None, Some(_)] => instance.set("width", format_number(width)),
        _ => {}
    }
}

impl Baked {
    /// `preferred` if it can take objects, else the top layer that can, else a new one. With the layer's offset.
    pub(crate) fn object_layer(&self, edit: &mut Edit, preferred: Option<NodeId>) -> Option<(NodeId, [f64; 2])> {
        let open = self.map.layers.iter().filter(|layer| {
            matches!(layer.kind, LayerKind::Objects { .. }) && !layer.look.locked && layer.look.visible
        });
        let found = open
            .max_by_key(|layer| (Some(layer.id()) == preferred, !layer.look.has_parallax()))
            .map(|layer| (layer.id(), layer.look.offset));
        found.or_else(|| Some((self.add_layer(edit, &NewLayer::Objects, LayerPlace::Top)?, [0.0; 2])))
    }

    /// Gives them ids of their own.
    pub(crate) fn add_objects(&self, edit: &mut Edit, layer: NodeId, objects: Vec<Node>) -> Option<BTreeSet<NodeId>> {
        let root = edit.root(&self.path)?;
        let mut holder = objects.into_iter().fold(Node::new("objectgroup"), Node::with_child);
        claim_ids(root, &mut holder);
        let ids = holder.children.iter().map(|object| object.id()).collect();
        root.find_mut(layer)?.children.append(&mut holder.children);
        Some(ids)
    }

    /// Adds copies of objects from the map at `source`, which may be this one, moved by `shift`.
    pub(crate) fn paste_objects(
        &self,
        edit: &mut Edit,
        layer: Option<NodeId>,
        source: &Path,
        objects: &[Arc<Placed>],
        shift: [f64; 2],
    ) -> Option<BTreeSet<NodeId>> {
        let own_tile = |placed: &Placed| placed.tile.clone().filter(|_| placed.raw.get("gid").is_some());
        let wanted: Vec<_> =
            objects.iter().filter_map(|placed| own_tile(placed)).map(|(sheet, id)| (sheet, id + 1)).collect();
        let mut firsts = self.adopt(edit, &wanted)?.into_iter();
        let (layer, offset) = self.object_layer(edit, layer)?;
        let copies = objects.iter().map(|placed| {
            let mut copy = placed.raw.duplicate();
            copy.rebase_paths(source, &self.path);
            set_position(
                &mut copy,
                [0, 1].map(|axis| placed.object.position[axis] + placed.offset[axis] + shift[axis] - offset[axis]),
            );
            if let (Some((_, id)), ObjectShape::Tile(gid)) = (own_tile(placed), &placed.object.shape) {
                copy.set("gid", gid.with_tile(firsts.next().unwrap_or(1) + id).0);
            }
            copy
        });
        let mut holder = copies.fold(Node::new("objectgroup"), Node::with_child);
        if source != self.path {
            crate::tools::drop_outside_references(&mut holder);
        }
        self.add_objects(edit, layer, holder.children.into_iter().map(Arc::unwrap_or_clone).collect())
    }

    /// To the front or the back of their layers, which from then on draw in the order of their list.
    pub fn restack_objects(&self, edit: &mut Edit, objects: &BTreeSet<NodeId>, to_front: bool) {
        for layer in self
            .map
            .layers
            .iter()
            .filter(|layer| self.objects_in(layer.id()).iter().any(|placed| objects.contains(&placed.id())))
        {
            let Some(node) = edit.node(&self.key(layer.id())) else { continue };
            let drawn: std::collections::HashMap<_, _> =
                self.objects_in(layer.id()).iter().map(|placed| placed.id()).zip(0..).collect();
            node.children.sort_by_key(|child| {
                drawn.get(&child.id()).map(|place: &usize| (objects.contains(&child.id()) == to_front, *place))
            });
            node.set("draworder", "index");
        }
    }

    pub fn move_objects(&self, edit: &mut Edit, objects: &BTreeSet<NodeId>, by: [f64; 2]) {
        self.change_objects(edit, objects, |placed, node| {
            set_position(node, [0, 1].map(|axis| placed.object.position[axis] + by[axis]))
        });
    }

    /// One pass over the layers, however many objects change.
    pub fn change_objects(
        &self,
        edit: &mut Edit,
        objects: &BTreeSet<NodeId>,
        mut change: impl FnMut(&Placed, &mut Node),
    ) {
        let chosen: std::collections::HashMap<_, _> = self
            .objects()
            .filter(|(_, placed)| objects.contains(&placed.id()))
            .map(|(_, placed)| (placed.id(), placed))
            .collect();
        if let Some(root) = edit.root(&self.path) {
            root.change_all(&|node| chosen.contains_key(&node.id()), &mut |node| {
                let placed = chosen[&node.id()];
                change(placed, node);
                complete_size(placed, node);
            });
        }
    }

    pub(crate) fn remove_objects(&self, edit: &mut Edit, objects: &BTreeSet<NodeId>) {
        let is_chosen = |node: &Arc<Node>| objects.contains(&node.id());
        if let Some(root) = edit.root(&self.path) {
            root.change_all(&|node| node.children.iter().any(is_chosen), &mut |layer| {
                layer.children.retain(|child| !is_chosen(child))
            });
        }
    }

    /// They stay where they are in the map.
    pub fn move_objects_to_layer(&self, edit: &mut Edit, objects: &BTreeSet<NodeId>, layer: NodeId) -> Option<()> {
        let target =
            self.map.layer(layer).filter(|own| matches!(own.kind, LayerKind::Objects { .. }) && !own.look.locked)?;
        let moving = self.objects().filter(|(own, placed)| own.id() != layer && objects.contains(&placed.id()));
        let moved = Vec::from_iter(moving.map(|(_, placed)| {
            let mut node = Node::clone(&placed.raw);
            if placed.offset != target.look.offset {
                set_position(
                    &mut node,
                    [0, 1].map(|axis| placed.object.position[axis] + placed.offset[axis] - target.look.offset[axis]),
                );
            }
            Arc::new(node)
        }));
        self.remove_objects(edit, &moved.iter().map(|node| node.id()).collect());
        edit.node(&self.key(layer))?.children.extend(moved);
        Some(())
    }

    /// Adds a path that begins in the middle of `follower`, and makes that follow it. Returns the path.
    pub fn add_path(&self, edit: &mut Edit, follower: &Placed) -> Option<NodeId> {
        let (layer, offset) = self.object_layer(edit, self.layer_of(follower.id()).map(|layer| layer.id()))?;
        let [width, height] = [self.map.cell.width, self.map.cell.height].map(f64::from);
        let points = format_points(&[[0.0, 0.0], [4.0 * width, 0.0], [6.0 * width, -2.0 * height]]);
        let mut path = Node::new("object").with("id", 0).with_child(Node::new("polyline").with("points", points));
        let centre = follower.area().centre();
        set_position(&mut path, [f64::from(centre.x) - offset[0], f64::from(centre.y) - offset[1]]);
        let added = self.add_objects(edit, layer, vec![path])?.pop_first()?;
        let id = edit.node(&self.key(added))?.get("id")?.to_owned();
        edit.node(&self.key(follower.id()))?.set_property(Class::PATH, "object", &id);
        Some(added)
    }

    /// Moves the spawn, or adds one.
    pub fn place_spawn(&self, edit: &mut Edit, feet: Point) -> Option<()> {
        if let Some(spawn) = self.spawn_object() {
            let by = feet - spawn.feet();
            self.move_objects(edit, &[spawn.id()].into(), [by.x.into(), by.y.into()]);
            return Some(());
        }
        let (layer, offset) = self.object_layer(edit, None)?;
        let mut spawn = Node::new("object").with("id", 0).with("type", SPAWN).with_child(Node::new("point"));
        set_position(&mut spawn, [f64::from(feet.x) - offset[0], f64::from(feet.y) - offset[1]]);
        self.add_objects(edit, layer, vec![spawn]).map(drop)
    }
}
