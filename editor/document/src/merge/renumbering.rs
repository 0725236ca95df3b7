//! Tiles that one side gave other ids inside their tileset, as happens when its image gets wider.
//!
//! A map does not record that, but it shows: every use of a tile has turned into one other tile. What the other side
//! placed meanwhile still has the old ids, and only a person can say whether those should follow.

use super::frame::grids_of;
use super::identity::objects_of;
use super::referee::{Referee, name_of};
use super::sides::Sides;
use super::tile_numbers::Numbering;
use crate::numbering::{gid_of_object, visit_used_tiles};
use crate::{Node, NodeId, Side};
use std::collections::{BTreeMap, HashMap, HashSet};
use talus_sim::{CellPos, Gid};

/// The widest tileset, in columns, whose change of width is recognised.
const MOST_COLUMNS: u32 = 512;

/// What became of the tiles of one tileset, by their ids.
#[derive(Default)]
struct Renumbering {
    moved: BTreeMap<u32, u32>,
    unmoved: HashSet<u32>,
    /// The count of cells and objects whose tile moved.
    moved_uses: usize,
}

impl Renumbering {
    /// Painting over a tile or two looks alike, but does not keep all tiles apart.
    fn is_plausible(&self) -> bool {
        let targets: HashSet<_> = self.moved.values().copied().collect();
        self.moved_uses > 1 && targets.len() == self.moved.len() && targets.is_disjoint(&self.unmoved)
    }

    /// Whether a tile that the other side placed may have another id now.
    fn may_have_moved(&self, id: u32) -> bool {
        if self.moved.len() > 1 {
            return !self.unmoved.contains(&id);
        }
        let moved_is_last = self.moved.keys().all(|moved| self.unmoved.iter().all(|unmoved| unmoved < moved));
        self.moved.contains_key(&id) || (moved_is_last && self.moved.keys().all(|moved| id > *moved))
    }

    /// The columns that the tileset had and has, if only one change of them explains all that is known.
    fn columns(&self) -> Option<(u32, u32)> {
        let (id, target) = self.moved.first_key_value()?;
        let mut fitting = (1..=MOST_COLUMNS.min(*id)).filter_map(|old| {
            let new = target.checked_sub(id % old)? / (id / old);
            let moves = |id: u32| u64::from(id / old) * u64::from(new) + u64::from(id % old);
            let fits = self.moved.iter().all(|(id, target)| moves(*id) == u64::from(*target))
                && self.unmoved.iter().all(|id| moves(*id) == u64::from(*id));
            fits.then_some((old, new))
        });
        fitting.next().filter(|_| fitting.next().is_none())
    }
}

/// A cell or a tile object.
#[derive(Clone, Copy)]
enum Use {
    Cell(NodeId, CellPos),
    Object(NodeId),
}

/// Calls `visit` with each use whose tile differs between `base` and `map`, and with the two tiles.
fn visit_changes(base: &Node, map: &Node, mut visit: impl FnMut(Use, Gid, Gid)) {
    let old_grids = grids_of(base);
    for (layer, grid) in grids_of(map) {
        let old = old_grids.get(&layer).map(|old| (*old).clone()).unwrap_or_default();
        old.changed_cells(grid, |cell, old, new| visit(Use::Cell(layer, cell), old, new));
    }
    let tile_objects = |map| objects_of(map).into_iter().filter_map(|node| Some((node.id(), gid_of_object(node)?)));
    let old_objects: HashMap<_, _> = tile_objects(base).collect();
    for (object, new) in tile_objects(map) {
        let old = old_objects.get(&object).copied().unwrap_or_default();
        if old != new {
            visit(Use::Object(object), old, new);
        }
    }
}

/// The tilesets whose tiles `map` seems to have renumbered since `base`.
fn find(base: &Node, map: &Node, numbering: &Numbering) -> HashMap<NodeId, Renumbering> {
    let mut changes: HashMap<u32, HashMap<u32, usize>> = HashMap::new();
    visit_changes(base, map, |_, old, new| {
        if !old.is_empty() && old.tile() != new.tile() {
            *changes.entry(old.tile()).or_default().entry(new.tile()).or_default() += 1;
        }
    });
    let mut renumberings: HashMap<NodeId, Renumbering> = HashMap::new();
    if changes.values().flat_map(HashMap::values).sum::<usize>() < 2 {
        return renumberings;
    }
    // A layer that was deleted says nothing about its tiles.
    let kept_layers: HashSet<_> = super::identity::layers_of(map).into_iter().map(Node::id).collect();
    let mut counts = talus_sim::GidTable::<usize>::default();
    for layer in super::identity::layers_of(base) {
        if layer.tag() != "group" && kept_layers.contains(&layer.id()) {
            visit_used_tiles(layer, |tile| *counts.get_or_insert_with(tile, || 0) += 1);
        }
    }
    for (tile, count) in counts.iter() {
        let Some((tileset, id)) = numbering.resolve(tile) else { continue };
        let renumbering = renumberings.entry(tileset).or_default();
        let Some(targets) = changes.get(&tile).filter(|targets| targets.values().sum::<usize>() >= *count) else {
            renumbering.unmoved.insert(id);
            continue;
        };
        let majority = targets.iter().find(|(_, uses)| 2 * **uses > *count);
        if let Some((target, uses)) = majority
            && let Some((_, new_id)) = numbering.resolve(*target).filter(|(own, _)| *own == tileset)
        {
            renumbering.moved.insert(id, new_id);
            renumbering.moved_uses += uses;
        }
    }
    renumberings.retain(|_, renumbering| renumbering.is_plausible());
    renumberings
}

/// Asks about the tiles that one side placed from a tileset that the other renumbered.
pub(super) fn settle(referee: &mut Referee, maps: &mut Sides<Node>) {
    let numbering = Numbering::of(&maps.base);
    let mut found = Sides::<HashMap<NodeId, Renumbering>>::default();
    for side in [Side::Ours, Side::Theirs] {
        *found.get_mut(side) = find(&maps.base, maps.get(side), &numbering);
    }
    let base = maps.base.clone();
    for tileset in base.children_named("tileset") {
        let (renumberer, renumbering) = match (found.ours.get(&tileset.id()), found.theirs.get(&tileset.id())) {
            (Some(renumbering), None) => (Side::Ours, renumbering),
            (None, Some(renumbering)) => (Side::Theirs, renumbering),
            // If both did, their cells agree or clash one by one.
            _ => continue,
        };
        let painter = maps.get_mut(renumberer.other());
        let mut doubtful = Vec::new();
        visit_changes(&base, painter, |place, _, gid| {
            let resolved = numbering.resolve(gid.tile()).filter(|(own, _)| *own == tileset.id());
            if let Some((_, id)) = resolved.filter(|(_, id)| renumbering.may_have_moved(*id)) {
                doubtful.push((place, gid, id));
            }
        });
        if doubtful.is_empty() {
            continue;
        }
        let describe = |side| {
            if side == renumberer {
                "renumbered or replaced everywhere; the newly placed tiles follow, where that is known".to_owned()
            } else {
                format!("{} placed by the old numbers, which they keep", doubtful.len())
            }
        };
        let place = format!("the tiles of {}", name_of(tileset));
        if referee.clash(&place, &describe(Side::Ours), &describe(Side::Theirs)) == renumberer {
            follow(painter, renumbering, &doubtful);
        }
    }
}

/// Gives each of `uses`, which has this number and this id, its tile's new id.
fn follow(map: &mut Node, renumbering: &Renumbering, uses: &[(Use, Gid, u32)]) {
    let columns = renumbering.columns();
    let mut cells: HashMap<NodeId, Vec<(CellPos, Gid)>> = HashMap::new();
    let mut objects = HashMap::new();
    for (place, gid, id) in uses {
        let by_columns = columns.map(|(old, new)| (id / old).saturating_mul(new).saturating_add(id % old));
        let Some(new_id) = renumbering.moved.get(id).copied().or(by_columns) else { continue };
        let gid = gid.with_tile((gid.tile() - id).saturating_add(new_id).min(Gid::MAX_TILE));
        match *place {
            Use::Cell(layer, cell) => cells.entry(layer).or_default().push((cell, gid)),
            Use::Object(object) => _ = objects.insert(object, gid),
        }
    }
    map.change_layers(&mut |layer| {
        for (cell, gid) in cells.remove(&layer.id()).unwrap_or_default() {
            layer.cells_mut(None).grid.set(cell, gid);
        }
    });
    map.change_all(&|node| objects.contains_key(&node.id()), &mut |object| object.set("gid", objects[&object.id()].0));
}
