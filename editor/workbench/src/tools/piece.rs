//! A piece of level: cells of several layers, with their objects. It is what a prefab is while it is being stamped.

use super::fresh_names::{Linked, fresh_names, links_of, with_names};
use super::stamp::{Numbering, flipped_cells};
use super::{Refusal, Selection};
use crate::edits::{claim_ids, put_layer, set_position};
use crate::{Baked, Edit, LayerPlace, Placed, Tiles};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Layer, Node, NodeId, Property};
use talus_sim::{CellPos, CellRect, Flip, Gid, Grid, Size};

#[derive(Clone)]
struct PieceObject {
    placed: Arc<Placed>,
    /// From where it was in its map to where it is in the piece.
    shift: [f64; 2],
    /// Only in a prefab.
    links: Vec<Linked>,
}

/// What a piece has of one layer.
#[derive(Clone)]
struct Part {
    /// Without cells or objects. It is added to a map that has no layer of its name.
    layer: Node,
    cells: Grid,
    objects: Vec<PieceObject>,
}

#[derive(Clone)]
pub struct Piece {
    /// The map that it was taken from.
    pub source: PathBuf,
    /// Whether its signals get new names each time that it is stamped.
    pub is_prefab: bool,
    /// From 0,0.
    pub(crate) area: CellRect,
    cell: Size,
    tiles: Tiles,
    /// Bottom first.
    parts: Vec<Part>,
}

/// A layer without its content, and with the properties that its groups give it.
fn bare_layer(layer: &Layer) -> Node {
    let mut node = Node::clone(&layer.node);
    node.children.retain(|child| child.tag() == "properties");
    for inherited in layer.groups.iter().rev().flat_map(|group| group.properties()) {
        if node.property(inherited.name()).is_none() {
            node.put_property(inherited.0.clone());
        }
    }
    node.unset("locked");
    node
}

fn own_gid(object: &Node) -> Option<Gid> {
    object.unsigned("gid").ok().flatten().map(Gid)
}

impl Piece {
    /// `None` if nothing lies in the selected cells.
    pub(crate) fn of_selection(baked: &Baked, selection: &Selection) -> Option<Self> {
        let objects = selection.objects_in_cells(baked);
        Self::new(baked, &selection.chosen_layers(baked), &selection.cells, &objects)
    }

    /// All of a map.
    pub(crate) fn of_prefab(baked: &Baked) -> Option<Self> {
        let mut whole = Selection::default();
        whole.select_area(baked.map.cell.cells_under(baked.level.bounds));
        let objects = baked.objects().map(|(_, placed)| placed.id()).collect();
        let mut piece = Self::new(baked, &Vec::from_iter(&baked.map.layers), &whole.cells, &objects)?;
        for object in piece.parts.iter_mut().flat_map(|part| &mut part.objects) {
            object.links = links_of(baked, &object.placed);
        }
        Some(Self { is_prefab: true, ..piece })
    }

    fn new(baked: &Baked, layers: &[&Layer], selected: &Grid, objects: &BTreeSet<NodeId>) -> Option<Self> {
        let bounds = selected.bounds();
        let corner = baked.map.cell.corner_of(bounds.corner());
        let shift = [-corner.x, -corner.y].map(f64::from);
        let mut parts = Vec::new();
        for layer in layers {
            let cells =
                layer.grid().into_iter().flat_map(|grid| selected.iter().map(|(cell, _)| (cell, grid.get(cell))));
            let cells: Grid = cells.map(|(cell, gid)| (cell.moved(-bounds.x, -bounds.y), gid)).collect();
            let own = baked.objects_in(layer.id()).iter().filter(|placed| objects.contains(&placed.id()));
            let objects =
                Vec::from_iter(own.map(|placed| PieceObject { placed: placed.clone(), shift, links: Vec::new() }));
            if !cells.is_empty() || !objects.is_empty() {
                parts.push(Part { layer: bare_layer(layer), cells, objects });
            }
        }
        let area = bounds.moved(-bounds.x, -bounds.y);
        let piece = Self {
            source: baked.path.clone(),
            is_prefab: false,
            area,
            cell: baked.map.cell,
            tiles: baked.tiles.clone(),
            parts,
        };
        (!piece.parts.is_empty()).then_some(piece)
    }

    /// Its objects move with the cells, and are not flipped themselves.
    pub(super) fn flipped(&self, flip: Flip) -> Self {
        let mut piece = self.clone();
        let size = flip.size(self.cell.pixels_of(self.area).size());
        for part in &mut piece.parts {
            (part.cells, piece.area) = flipped_cells(&part.cells, self.area, flip);
            for object in &mut part.objects {
                let [low, high] = object.placed.extent;
                let old = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0 + object.shift[axis]);
                let [x, y] = if flip.diagonal { [old[1], old[0]] } else { old };
                let x = if flip.horizontal { f64::from(size.width) - x } else { x };
                let y = if flip.vertical { f64::from(size.height) - y } else { y };
                object.shift = [object.shift[0] + x - old[0], object.shift[1] + y - old[1]];
            }
        }
        piece
    }

    fn objects(&self) -> impl Iterator<Item = &PieceObject> {
        self.parts.iter().flat_map(|part| &part.objects)
    }

    /// The layer of `target` for each part, with its offset: the one of its name and kind, or else a new one in its place in
    /// the order.
    fn layers_in(&self, target: &Baked, root: &mut Node) -> Result<Vec<(NodeId, [f64; 2])>, Refusal> {
        let mut namesakes = Vec::<Option<&Layer>>::new();
        for Part { layer, .. } in &self.parts {
            let is_free = |own: &Layer| namesakes.iter().flatten().all(|taken| taken.id() != own.id());
            let is_namesake = |own: &&Layer| own.node.tag() == layer.tag() && own.node.get("name") == layer.get("name");
            namesakes.push(target.map.layers.iter().filter(is_namesake).find(|own| is_free(own)));
        }
        if namesakes.iter().flatten().any(|layer| layer.look.locked) {
            return Err("A layer that this piece goes into is locked");
        }
        // A new layer goes beside a group and not into it, where it would inherit.
        let outermost = |layer: &Layer| layer.groups.first().map_or(layer.id(), |group| group.id());
        let mut place =
            namesakes.iter().flatten().next().map_or(LayerPlace::Top, |lowest| LayerPlace::Below(outermost(lowest)));
        let mut layers = Vec::new();
        for (part, namesake) in self.parts.iter().zip(namesakes) {
            if let Some(layer) = namesake {
                layers.push((layer.id(), layer.look.offset));
                place = LayerPlace::Above(outermost(layer));
                continue;
            }
            let mut layer = part.layer.duplicate().with("id", root.claim_id("layer"));
            layer.rebase_paths(&self.source, &target.path);
            if layer.tag() == "layer" {
                layer = layer.with("width", target.map.area.width).with("height", target.map.area.height);
            }
            let id = layer.id();
            layers.push((id, ["offsetx", "offsety"].map(|name| layer.number(name).ok().flatten().unwrap_or(0.0))));
            put_layer(root, layer, place);
            place = LayerPlace::Above(id);
        }
        Ok(layers)
    }

    /// The element for one object, which lies `shift` from its place in the piece.
    fn copy_of(&self, object: &PieceObject, shift: [f64; 2], target: &Baked, names: &BTreeMap<String, String>) -> Node {
        let placed = &object.placed;
        let mut copy = placed.raw.duplicate();
        copy.rebase_paths(&self.source, &target.path);
        let position =
            [0, 1].map(|axis| placed.object.position[axis] + placed.offset[axis] + object.shift[axis] + shift[axis]);
        set_position(&mut copy, position);
        for linked in &object.links {
            let new = with_names(linked, names);
            if new != linked.text {
                copy.set_property(linked.property, "string", &new);
            }
        }
        copy
    }

    /// Stamps it with its first cell at `corner`. Its objects get ids of their own, and their references follow.
    pub(crate) fn place(&self, target: &Baked, edit: &mut Edit, corner: CellPos) -> Result<(), Refusal> {
        let in_cells = self.parts.iter().flat_map(|part| part.cells.iter()).map(|(_, gid)| gid);
        let used = in_cells.chain(self.objects().filter_map(|object| own_gid(&object.placed.raw)));
        let numbering = Numbering::new(&self.tiles, used, target, edit).ok_or(super::NO_ROOM)?;
        let root = edit.root(&target.path).ok_or(super::NO_TILE_LAYER)?;
        let layers = self.layers_in(target, root)?;

        let names = fresh_names(&Vec::from_iter(self.objects().flat_map(|object| &object.links)), target);
        let origin = target.map.cell.corner_of(corner);
        let mut holder = Node::new("piece");
        for (part, (_, offset)) in self.parts.iter().zip(&layers) {
            let shift = [f64::from(origin.x) - offset[0], f64::from(origin.y) - offset[1]];
            let copies = part.objects.iter().map(|object| {
                let mut copy = self.copy_of(object, shift, target, &names);
                if let Some(gid) = own_gid(&copy) {
                    copy.set("gid", numbering.of(gid).0);
                }
                copy
            });
            holder = holder.with_child(copies.fold(Node::new("part"), Node::with_child));
        }
        if self.source != target.path {
            drop_outside_references(&mut holder);
        }
        claim_ids(root, &mut holder);

        for ((part, (id, _)), objects) in self.parts.iter().zip(layers).zip(holder.children) {
            let Some(layer) = root.find_mut(id) else { continue };
            layer.children.extend(objects.children.iter().cloned());
            if layer.tag() != "layer" {
                continue;
            }
            let cells = layer.cells_mut((!target.map.is_infinite).then_some(target.map.area));
            let paintable = cells.area.unwrap_or(target.paintable);
            for (cell, gid) in part.cells.iter().map(|(cell, gid)| (cell.moved(corner.x, corner.y), numbering.of(gid)))
            {
                if paintable.contains(cell) && !gid.is_empty() {
                    cells.grid.set(cell, gid);
                }
            }
        }
        Ok(())
    }
}

/// In another map, the id of an object that has not come along would name a stranger.
pub(crate) fn drop_outside_references(holder: &mut Node) {
    let mut ids = BTreeSet::new();
    holder.walk(&mut |node| ids.extend(node.get("id").filter(|_| node.tag() == "object").map(String::from)));
    let leads_outside = |node: &Node| {
        let property = Property(node);
        matches!(node.tag(), "property" | "item") && property.kind() == "object" && !ids.contains(property.value())
    };
    holder.change_all(&leads_outside, &mut |node| node.set_value("0"));
}
