//! The ids inside a tileset whose image one side made wider or narrower. A tile's id counts along the image's rows, so
//! the same picture then has another id on that side.

use super::identity;
use super::referee::Referee;
use super::sides::Sides;
use crate::numbering::tile_id_in;
use crate::{Node, Side, change_tile_ids};
use std::collections::HashSet;

/// Rewrites the tilesets that still have the old ids to the new ones.
pub(super) fn align(referee: &mut Referee, tilesets: &mut Sides<Node>) {
    let columns =
        tilesets.as_ref().map(|tileset| tileset.unsigned("columns").ok().flatten().filter(|count| *count > 0));
    let Some(columns) = columns.complete() else { return };
    let Some(resizer) = columns.undisputed() else { return };
    let (old, new) = (columns.base, *columns.get(resizer));
    if old == new || tilesets.base.child("image").is_none() {
        return;
    }
    // Tiles that a narrower image has lost go far past its end, where they meet no other.
    let moved = |id: u32| if id % old < new { (id / old).saturating_mul(new) + id % old } else { id + (1 << 24) };
    let base_things = numbered_things(&tilesets.base);
    let resized_things = numbered_things(tilesets.get(resizer));
    let count_found = |place: &dyn Fn(u32) -> u32| {
        let affected = base_things.iter().filter(|(id, _)| moved(*id) != *id);
        affected.filter(|(id, mark)| resized_things.contains(&(place(*id), mark.clone()))).count()
    };
    let followed = count_found(&moved);
    let stayed = count_found(&|id| id);
    if stayed > followed {
        return;
    }
    let other = resizer.other();
    if *columns.get(other) == old {
        let other_things = numbered_things(tilesets.get(other));
        let has_affected_changes = other_things.difference(&base_things).any(|(id, _)| moved(*id) != *id);
        if followed == stayed {
            if !has_affected_changes {
                return;
            }
            let describe = |side: Side| {
                if side == resizer {
                    format!("{new} columns; the changed tiles follow their pictures")
                } else {
                    "the changed tiles keep their ids".to_owned()
                }
            };
            if referee.clash("the tiles' ids", &describe(Side::Ours), &describe(Side::Theirs)) != resizer {
                return;
            }
        }
        change_tile_ids(tilesets.get_mut(other), moved);
    }
    change_tile_ids(&mut tilesets.base, moved);
}

/// Each element that belongs to a tile, as the tile's id and a mark of what it says about that tile.
fn numbered_things(tileset: &Node) -> HashSet<(u32, String)> {
    let mut things = HashSet::new();
    tileset.walk(&mut |node| {
        let Some((name, id)) = tile_id_in(node).filter(|_| matches!(node.tag(), "tile" | "wangtile")) else { return };
        let mut content = node.clone();
        content.unset(name);
        change_tile_ids(&mut content, |_| 0);
        things.insert((id, identity::content(&content).unwrap_or_default()));
    });
    things
}
