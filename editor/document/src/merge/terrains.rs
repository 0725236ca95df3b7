//! Terrain sets. A tile names its terrains by their places in the set's list, so a terrain that one side adds or removes
//! changes what the numbers mean. While a set is merged, its tiles name their terrains in words instead.

use super::identity::{self, Mark, Pairing};
use super::referee::{Referee, name_of};
use super::sides::Sides;
use crate::{Node, NodeId, Side};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

const NO_TERRAIN: &str = "none";
const SEPARATOR: &str = ", ";

fn children<'a>(parent: &'a Node, tag: &'a str) -> Vec<&'a Node> {
    parent.children_named(tag).map(|child| &**child).collect()
}

/// Gives the children with `tag` the ids of their counterparts. They pair by name, or, if one was renamed, by the mark
/// that `renamed` makes for the children of a parent.
fn pair_children(parents: &mut Sides<Node>, tag: &str, renamed: impl Fn(&Node, &Node) -> Option<String>) {
    for side in [Side::Ours, Side::Theirs] {
        let parent = parents.get(side);
        let base = &parents.base;
        let of_side: Mark = &|child| renamed(parent, child);
        let of_base: Mark = &|child| renamed(base, child);
        let pairing = Pairing::new(children(parent, tag), children(base, tag));
        let pairs = pairing.by(&identity::name).by_marks(of_side, of_base).pairs;
        identity::relabel_children(parents.get_mut(side), &pairs);
    }
    let old: HashSet<_> = children(&parents.base, tag).into_iter().map(Node::id).collect();
    let added = |parent| children(parent, tag).into_iter().filter(|child| !old.contains(&child.id())).collect();
    let twins = Pairing::new(added(&parents.ours), added(&parents.theirs)).by(&identity::name).pairs;
    identity::relabel_children(&mut parents.ours, &twins);
}

/// The three lists of terrain sets, with one id for each set.
pub(super) fn with_paired_sets(lists: Sides<&Node>) -> Sides<Node> {
    let mut lists = lists.map(Node::clone);
    pair_children(&mut lists, "wangset", |_, set| identity::contents(set));
    lists
}

/// Before Tiled 1.5, a set had separate colours for edges and corners, and other numbers for them.
pub(super) fn has_current_form(set: &Node) -> bool {
    let has_old_colors = set.child("wangedgecolor").or(set.child("wangcornercolor")).is_some();
    !has_old_colors && set.children_named("wangtile").all(|tile| numbers_of(tile).is_some())
}

fn numbers_of(tile: &Node) -> Option<Vec<usize>> {
    tile.get("wangid")?.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// A mark of the places where the tiles of `set` have `terrain`.
fn uses_of(set: &Node, terrain: &Node) -> Option<String> {
    let number = 1 + set.children_named("wangcolor").position(|other| other.id() == terrain.id())?;
    let mut uses = BTreeMap::new();
    for tile in set.children_named("wangtile") {
        let places: Vec<_> = numbers_of(tile)?.into_iter().map(|own| own == number).collect();
        if places.contains(&true) {
            uses.insert(tile.get("tileid"), places);
        }
    }
    Some(format!("{:?} {uses:?}", terrain.get("color")))
}

/// Merges one set. `merge_element` is the merge of an element whose numbers mean the same on all sides.
pub(super) fn merge_set(
    referee: &mut Referee,
    sets: Sides<&Node>,
    merge_element: fn(&mut Referee, Sides<&Node>) -> Node,
) -> Node {
    let mut sets = sets.map(Node::clone);
    pair_children(&mut sets, "wangcolor", uses_of);
    let words = words_for_terrains(&sets);
    for set in sets.all_mut() {
        let own: Vec<_> = set.children_named("wangcolor").map(|terrain| words[&terrain.id()].as_str()).collect();
        change_tiles(set, SEPARATOR, |number| {
            let index = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.and_then(|index| own.get(index)).unwrap_or(&NO_TERRAIN).to_string()
        });
    }
    let mut merged = merge_element(referee, sets.as_ref());
    settle_removed_terrains(referee, &sets, &words, &mut merged);

    // The merged order may have put a new terrain among the tiles.
    let mut terrains: Vec<_> = merged.children_named("wangcolor").cloned().collect();
    let numbers: HashMap<_, _> = terrains.iter().map(|terrain| words[&terrain.id()].as_str()).zip(1_usize..).collect();
    change_tiles(&mut merged, ",", |word| numbers.get(word.trim()).unwrap_or(&0).to_string());
    let first = merged.children.iter().position(|child| matches!(child.tag(), "wangcolor" | "wangtile"));
    merged.remove_children("wangcolor");
    let first = first.unwrap_or(merged.children.len());
    merged.children.splice(first..first, terrains.drain(..));
    merged.children.retain(|child| numbers_of(child).is_none_or(|numbers| numbers.iter().any(|number| *number > 0)));
    merged
}

/// A word of its own for each terrain: its name, where that will do.
fn words_for_terrains(sets: &Sides<Node>) -> HashMap<NodeId, String> {
    let mut words = HashMap::new();
    let mut taken = HashSet::from([NO_TERRAIN.to_owned(), String::new()]);
    for terrain in sets.all().into_iter().flat_map(|set| set.children_named("wangcolor")) {
        words.entry(terrain.id()).or_insert_with(|| {
            let mut word = terrain.get("name").unwrap_or("").replace(',', " ").trim().to_owned();
            while !taken.insert(word.clone()) {
                word.push('*');
            }
            word
        });
    }
    words
}

/// Changes each of the eight places of each tile.
fn change_tiles(set: &mut Node, separator: &str, change: impl Fn(&str) -> String) {
    for tile in set.children.iter_mut().filter(|child| child.tag() == "wangtile") {
        let places: Vec<_> = tile.get("wangid").unwrap_or("").split(',').map(&change).collect();
        Arc::make_mut(tile).set("wangid", places.join(separator));
    }
}

/// Asks about each terrain that one side removed and the other side marked more tiles with.
fn settle_removed_terrains(
    referee: &mut Referee,
    sets: &Sides<Node>,
    words: &HashMap<NodeId, String>,
    merged: &mut Node,
) {
    let tiles = merged.children_named("wangtile").filter_map(|tile| tile.get("wangid"));
    let used: HashSet<_> = tiles.flat_map(|places| places.split(SEPARATOR)).map(String::from).collect();
    for user in [Side::Ours, Side::Theirs] {
        for terrain in sets.get(user).children_named("wangcolor") {
            let is_present = merged.children.iter().any(|child| child.id() == terrain.id());
            if is_present || !used.contains(&words[&terrain.id()]) {
                continue;
            }
            let describe = |side| if side == user { "marked on more tiles" } else { "removed" };
            if referee.clash(&name_of(terrain), describe(Side::Ours), describe(Side::Theirs)) == user {
                merged.add(Node::clone(terrain));
            }
        }
    }
}

/// Terrains from before Tiled 1.5 are a list in the tileset and numbers on its tiles. Once a side has changed the list,
/// the two are one value.
pub(super) fn settle_old_terrains(referee: &mut Referee, tilesets: &mut Sides<Node>) {
    let names = tilesets.as_ref().map(|tileset| {
        let terrains = tileset.children_named("terraintypes").flat_map(|list| list.children_named("terrain"));
        terrains.map(|terrain| terrain.get("name").unwrap_or("")).collect::<Vec<_>>().join(SEPARATOR)
    });
    if names.ours == names.base && names.theirs == names.base {
        return;
    }
    let terrains = tilesets.as_ref().map(|tileset| {
        let mut marks = BTreeMap::new();
        for tile in tileset.children_named("tile") {
            if let (Ok(Some(id)), Some(corners)) = (tile.unsigned("id"), tile.get("terrain")) {
                marks.insert(id, corners.to_owned());
            }
        }
        (tileset.child("terraintypes").cloned(), marks)
    });
    if terrains.undisputed().is_some() {
        return;
    }
    let winner = referee.clash("the terrains", &names.ours, &names.theirs);
    let (list, marks) = &terrains.base;
    let loser = tilesets.get_mut(winner.other());
    loser.remove_children("terraintypes");
    if let Some(list) = list {
        loser.add(Node::clone(list));
    }
    for id in terrains.get(winner.other()).1.keys().chain(marks.keys()) {
        loser.change_tile(*id, |tile| tile.set_unless("terrain", marks.get(id).map_or("", String::as_str), ""));
    }
}
