//! The numbers of a map's tiles. A cell holds its tileset's `firstgid` plus its tile's id, so one tile has another
//! number on each side once a side has added, removed or moved a tileset.

use super::referee::{Referee, name_of};
use super::sides::Sides;
use crate::numbering::visit_used_tiles;
use crate::{Node, NodeId, Side, change_gids};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use talus_sim::Gid;

/// The room that is left for a tileset whose count of tiles the map does not tell. A gap does no harm, and Tiled closes
/// it when it next saves the map.
const UNKNOWN_TILE_COUNT: u32 = 4096;

/// Each tileset with its first number, in the order of those.
#[derive(Clone, PartialEq)]
pub(super) struct Numbering(Vec<(NodeId, u32)>);

impl Numbering {
    pub(super) fn of(map: &Node) -> Self {
        let tilesets = map.children_named("tileset");
        let mut slots: Vec<_> = tilesets.map(|tileset| (tileset.id(), first_gid(tileset))).collect();
        slots.sort_by_key(|(_, first)| *first);
        Self(slots)
    }

    /// The tileset that has the tile with this number, and the tile's id in it.
    pub(super) fn resolve(&self, tile: u32) -> Option<(NodeId, u32)> {
        let (tileset, first) = self.0[..self.0.partition_point(|(_, first)| *first <= tile)].last()?;
        Some((*tileset, tile - first))
    }

    fn first_of(&self, tileset: NodeId) -> Option<u32> {
        self.0.iter().find(|(own, _)| *own == tileset).map(|(_, first)| *first)
    }

    /// Asks about each tileset that one side removed and the other side used, and puts the tilesets in order.
    pub(super) fn settle_removed_tilesets(&self, referee: &mut Referee, maps: Sides<&Node>, merged: &mut Node) {
        let present = Numbering::of(merged);
        let mut used = HashSet::new();
        if present.0.len() < self.0.len() {
            visit_used_tiles(merged, |tile| used.extend(self.resolve(tile).map(|(tileset, _)| tileset)));
        }
        for (id, _) in self.0.iter().filter(|(id, _)| present.first_of(*id).is_none() && used.contains(id)) {
            let find = |side| maps.get(side).children.iter().find(|child| child.id() == *id).map(|node| (side, node));
            let Some((user, tileset)) = find(Side::Ours).or(find(Side::Theirs)) else { continue };
            let describe = |side| if side == user { "more of its tiles placed" } else { "removed, with its tiles" };
            if referee.clash(&name_of(tileset), describe(Side::Ours), describe(Side::Theirs)) == user {
                merged.add(Node::clone(tileset));
            } else {
                let is_its_tile = |gid: Gid| self.resolve(gid.tile()).is_some_and(|(own, _)| own == *id);
                change_gids(merged, |gid| if is_its_tile(gid) { Gid::EMPTY } else { gid });
            }
        }
        sort_tilesets(merged);
    }
}

fn first_gid(tileset: &Node) -> u32 {
    tileset.unsigned("firstgid").ok().flatten().unwrap_or(1)
}

/// Readers expect the tilesets in the order of their numbers.
fn sort_tilesets(map: &mut Node) {
    let mut sorted: Vec<_> = map.children_named("tileset").cloned().collect();
    sorted.sort_by_key(|tileset| first_gid(tileset));
    for (place, tileset) in map.children.iter_mut().filter(|child| child.tag() == "tileset").zip(sorted) {
        *place = tileset;
    }
}

/// Rewrites the three maps to one numbering that has the tilesets of them all. Returns it, unless they had one already.
pub(super) fn align(maps: &mut Sides<Node>) -> Option<Numbering> {
    let numberings = maps.as_ref().map(Numbering::of);
    if numberings.ours == numberings.base && numberings.theirs == numberings.base {
        return None;
    }
    let common = common_numbering(maps, &numberings);
    for (map, own) in maps.all_mut().into_iter().zip(numberings.all()) {
        if own.0.iter().all(|(tileset, first)| common.first_of(*tileset) == Some(*first)) {
            continue;
        }
        let firsts: HashMap<_, _> = common.0.iter().copied().collect();
        change_gids(map, |gid| match own.resolve(gid.tile()) {
            Some((tileset, id)) => gid.with_tile(firsts[&tileset].saturating_add(id).min(Gid::MAX_TILE)),
            None => gid,
        });
        for tileset in map.children.iter_mut().filter(|child| child.tag() == "tileset") {
            let first = firsts[&tileset.id()];
            Arc::make_mut(tileset).set("firstgid", first);
        }
        sort_tilesets(map);
    }
    Some(common)
}

/// The numbering of the side that changed it, or theirs if both did, with the other tilesets after its own.
fn common_numbering(maps: &Sides<Node>, numberings: &Sides<Numbering>) -> Numbering {
    let leader = if numberings.theirs == numberings.base { Side::Ours } else { Side::Theirs };
    let mut used_counts: HashMap<NodeId, u32> = HashMap::new();
    let mut known_counts: HashMap<NodeId, u32> = HashMap::new();
    for (map, numbering) in maps.all().into_iter().zip(numberings.all()) {
        let mut used = HashSet::new();
        let mut last = None;
        visit_used_tiles(map, |tile| {
            if last.replace(tile) != Some(tile) {
                used.insert(tile);
            }
        });
        for (tileset, id) in used.into_iter().filter_map(|tile| numbering.resolve(tile)) {
            let count = used_counts.entry(tileset).or_default();
            *count = (id + 1).max(*count);
        }
        for pair in numbering.0.windows(2) {
            known_counts.insert(pair[0].0, pair[1].1 - pair[0].1);
        }
        for tileset in map.children_named("tileset") {
            if let Ok(Some(count)) = tileset.unsigned("tilecount") {
                known_counts.insert(tileset.id(), count);
            }
        }
    }

    let mut common = Numbering(Vec::new());
    for numbering in [numberings.get(leader), numberings.get(leader.other()), &numberings.base] {
        let is_leading = std::ptr::eq(numbering, numberings.get(leader));
        for (tileset, wanted) in &numbering.0 {
            if common.first_of(*tileset).is_some() {
                continue;
            }
            let lowest = common.0.last().map_or(1, |(previous, first)| {
                let used = used_counts.get(previous).copied().unwrap_or(1);
                let all = known_counts.get(previous).copied().unwrap_or(UNKNOWN_TILE_COUNT);
                first.saturating_add(if is_leading { used } else { used.max(all) })
            });
            common.0.push((*tileset, lowest.max(*wanted)));
        }
    }
    common
}
