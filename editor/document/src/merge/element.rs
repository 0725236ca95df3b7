//! One element that both sides have: its attributes, its text, its cells, and the children that stay inside it.

use super::referee::{DELETED, Referee, name_of, summary_of};
use super::sides::Sides;
use super::{cells, columns, order, terrains};
use crate::node::{COMMENT, FOREIGN_PREFIX};
use crate::{Node, NodeId, Property, Side, Spot, json};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

/// What names a child in its parent. Children with the same key are one value, as the items of a list are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key<'a> {
    /// For what can be renamed or moved, and has been paired by [`super::identity`].
    Node(NodeId),
    /// A tag, and what tells it from others with that tag.
    Named(&'a str, &'a str),
}

/// A key, and how many children before this one have it.
pub(super) type Slot<'a> = (Key<'a>, usize);

/// Whether `child` is a layer or an object of a map, which can move to another parent.
pub(super) type IsMovable = fn(parent: &Node, child: &Node) -> bool;

fn key_of<'a>(parent: &Node, child: &'a Node) -> Key<'a> {
    let attribute = |name| child.get(name).unwrap_or("");
    match child.tag() {
        "tileset" if parent.tag() == "map" => Key::Node(child.id()),
        "wangset" | "wangcolor" => Key::Node(child.id()),
        // A tile's four heightmaps are one shape: a mix of two sides' would be neither's.
        "property" if attribute("name").starts_with("heightmap.") => Key::Named("heightmaps", ""),
        "point" | "ellipse" | "capsule" | "polygon" | "polyline" | "text" => Key::Named("shape", ""),
        "property" => Key::Named("property", attribute("name")),
        "tile" => Key::Named("tile", attribute("id")),
        "wangtile" => Key::Named("wangtile", attribute("tileid")),
        COMMENT => Key::Named(COMMENT, &child.text),
        tag => Key::Named(tag, ""),
    }
}

/// The whole element, with all that it holds.
pub(super) fn merge(referee: &mut Referee, nodes: Sides<&Node>) -> Node {
    match nodes.theirs.tag() {
        "tileset" => {
            let mut tilesets = nodes.map(Node::clone);
            columns::align(referee, &mut tilesets);
            terrains::settle_old_terrains(referee, &mut tilesets);
            let mut merged = merge_as_it_stands(referee, tilesets.as_ref());
            sort_new_tiles(&mut merged, nodes.theirs);
            merged
        }
        "wangsets" => merge_as_it_stands(referee, terrains::with_paired_sets(nodes).as_ref()),
        "wangset" => terrains::merge_set(referee, nodes, merge_as_it_stands),
        _ => merge_as_it_stands(referee, nodes),
    }
}

/// Tiled lists a tileset's tiles by id, unless the designer has arranged them.
fn sort_new_tiles(merged: &mut Node, theirs: &Node) {
    let id_of = |tile: &Arc<Node>| tile.unsigned("id").ok().flatten();
    if theirs.children_named("tile").map(id_of).is_sorted() && theirs.child("image").is_some() {
        let mut tiles: Vec<_> = merged.children_named("tile").cloned().collect();
        tiles.sort_by_key(id_of);
        for (place, tile) in merged.children.iter_mut().filter(|child| child.tag() == "tile").zip(tiles) {
            *place = tile;
        }
    }
}

fn merge_as_it_stands(referee: &mut Referee, nodes: Sides<&Node>) -> Node {
    let mut merged = merge_own_values(referee, nodes);
    let children = merge_children(referee, nodes, |_, _| false);
    merged.children = children.into_iter().filter_map(|(_, child)| child).collect();
    merged
}

/// Their element with our changes to its attributes, its text and its cells. Its children are left out.
pub(super) fn merge_own_values(referee: &mut Referee, nodes: Sides<&Node>) -> Node {
    let mut merged = nodes.theirs.without_children();
    let names: BTreeSet<_> = nodes.all().iter().flat_map(|node| node.attributes()).map(|(name, _)| name).collect();
    let has_class = matches!(merged.tag(), "object" | "tile");
    let mut paired = HashMap::new();
    for &(what, pair) in pairs_of(nodes.theirs) {
        if let Some(winner) = pair_winner(referee, what, pair, nodes) {
            paired.extend(pair.map(|name| (name, winner)));
        }
    }
    for name in names {
        if has_class && matches!(name, "type" | "class") {
            continue;
        }
        let winner = paired.get(name).copied().unwrap_or_else(|| attribute_winner(referee, name, nodes));
        if winner == Side::Ours {
            match nodes.ours.get(name) {
                Some(value) => merged.set(name, value),
                None => merged.unset(name),
            }
        }
    }
    // Tiled 1.9 wrote the class under another name, which is no change.
    if has_class && referee.choose("class", &nodes.map(Node::class), |class| quoted(Some(class))) == Side::Ours {
        merged.set_class(nodes.ours.class());
    }
    if referee.choose("text", &nodes.map(|node| &node.text), |text| quoted(Some(text))) == Side::Ours {
        merged.text.clone_from(&nodes.ours.text);
    }
    merged.cells = cells::merge(referee, nodes.map(|node| node.cells.as_ref()));
    merged
}

fn attribute_winner(referee: &mut Referee, name: &str, nodes: Sides<&Node>) -> Side {
    if matches!(name, "nextobjectid" | "nextlayerid") {
        let counter = |node: &Node| node.unsigned(name).ok().flatten();
        return if counter(nodes.ours) > counter(nodes.theirs) { Side::Ours } else { Side::Theirs };
    }
    let values = nodes.map(|node| node.get(name));
    if let Some(side) = values.undisputed_by(|a, b| is_same_value(name, *a, *b)) {
        return side;
    }
    // These follow from the program that saved, or from the cells, which are merged by themselves.
    let is_derived = matches!(
        (nodes.theirs.tag(), name),
        (_, "version" | "tiledversion") | ("map" | "layer", "width" | "height") | ("data", "encoding" | "compression")
    );
    if is_derived {
        return Side::Theirs;
    }
    referee.clash(name.trim_start_matches(FOREIGN_PREFIX), &quoted(values.ours), &quoted(values.theirs))
}

/// Whether two texts of the attribute `name` mean the same.
fn is_same_value(name: &str, a: Option<&str>, b: Option<&str>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a == b };
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
    let as_number = |text: &str| text.trim().parse::<f64>().ok();
    a == b
        || (name.starts_with(FOREIGN_PREFIX) && as_json(a).is_some() && as_json(a) == as_json(b))
        || (json::is_number(name) && as_number(a).is_some() && as_number(a) == as_number(b))
}

fn quoted(value: Option<&str>) -> String {
    match value {
        None => "not set".into(),
        Some("") => "empty".into(),
        Some(value) => value.into(),
    }
}

/// The children of the merged element in order. Those that are movable or deleted have only their slots.
pub(super) fn merge_children<'a>(
    referee: &mut Referee,
    parents: Sides<&'a Node>,
    is_movable: IsMovable,
) -> Vec<(Slot<'a>, Option<Arc<Node>>)> {
    let mut groups: HashMap<Key, Sides<Vec<&Arc<Node>>>> = HashMap::new();
    let mut slots = Sides::<Vec<Slot>>::default();
    for (index, parent) in parents.all().into_iter().enumerate() {
        for child in &parent.children {
            if is_movable(parent, child) {
                slots.all_mut()[index].push((Key::Node(child.id()), 0));
                continue;
            }
            let key = key_of(parent, child);
            let group = &mut *groups.entry(key).or_default().all_mut()[index];
            slots.all_mut()[index].push((key, group.len()));
            group.push(child);
        }
    }
    let order = order::merge(referee, order_name(parents.theirs), &slots, |slots| describe_order(parents, slots));

    let mut merged: HashMap<Key, Vec<Arc<Node>>> = HashMap::new();
    let mut children = Vec::new();
    for slot @ (key, index) in order {
        let child = groups.get(&key).and_then(|group| {
            merged.entry(key).or_insert_with(|| merge_group(referee, parents.theirs, group)).get(index).cloned()
        });
        children.push((slot, child));
    }
    children
}

/// What the order of an element's children is called, if it matters.
fn order_name(parent: &Node) -> Option<&'static str> {
    match parent.tag() {
        "map" | "group" => Some("the order of the layers"),
        "objectgroup" => Some("the order of the objects"),
        _ => None,
    }
}

fn describe_order(parents: Sides<&Node>, slots: &[&Slot]) -> String {
    let named: HashSet<_> = slots.iter().map(|(key, _)| *key).collect();
    let children = parents.base.children.iter().filter(|child| named.contains(&Key::Node(child.id())));
    let names: HashMap<_, _> = children.map(|child| (Key::Node(child.id()), name_of(child))).collect();
    let in_order: Vec<_> = slots.iter().filter_map(|(key, _)| names.get(key)).map(String::as_str).collect();
    format!("from the back: {}", in_order.join(", "))
}

/// The children that have one key.
fn merge_group(referee: &mut Referee, parent: &Node, group: &Sides<Vec<&Arc<Node>>>) -> Vec<Arc<Node>> {
    let all_of = |side| group.get(side).iter().copied().cloned().collect();
    if group.ours == group.base || group.ours == group.theirs {
        return all_of(Side::Theirs);
    }
    let Some(sample) = group.theirs.first().or(group.ours.first()) else { return Vec::new() };
    let name = match key_of(parent, sample) {
        Key::Named(name @ ("heightmaps" | "shape"), _) => name.into(),
        _ if parent.tag() == "tile" && sample.tag() == "objectgroup" => "collision shapes".into(),
        _ => name_of(sample),
    };
    let spot = match sample.unsigned("id") {
        Ok(Some(id)) if sample.tag() == "tile" => Some(Spot::Tile { tileset: parent.id(), id }),
        _ => None,
    };
    referee.within(name, spot, |referee| {
        if !merges_by_parts(parent, group) {
            return all_of(referee.choose("", group, |nodes| describe_group(nodes)));
        }
        let mut blank = Node::new(sample.tag());
        if sample.tag() == "tile" {
            blank.set("id", sample.get("id").unwrap_or(""));
        }
        let nodes = group.as_ref().map(|nodes| nodes.first().map_or(&blank, |node| node));
        let merged = merge(referee, nodes);
        if is_container(sample) && merged == blank { Vec::new() } else { vec![Arc::new(merged)] }
    })
}

/// Whether an element is only there while it has something in it, so that deleting it is no change of its own.
fn is_container(node: &Node) -> bool {
    matches!(node.tag(), "properties" | "wangsets") || (node.tag() == "tile" && node.child("image").is_none())
}

/// Whether two changes to these elements can be combined. Otherwise they are one value.
fn merges_by_parts(parent: &Node, group: &Sides<Vec<&Arc<Node>>>) -> bool {
    if group.all().iter().any(|nodes| nodes.len() > 1) {
        return false;
    }
    let mut present = group.all().into_iter().flatten();
    if group.ours.is_empty() || group.theirs.is_empty() {
        return present.all(|node| is_container(node));
    }
    let tag = group.theirs[0].tag();
    present.all(|node| {
        node.tag() == tag
            && match tag {
                "property" => Property(node).kind() == "class",
                "objectgroup" => parent.tag() != "tile",
                "wangset" => terrains::has_current_form(node),
                "item" | "animation" | "wangtile" | "terraintypes" | "polygon" | "polyline" => false,
                _ => true,
            }
    })
}

fn describe_group(nodes: &[&Arc<Node>]) -> String {
    if nodes.is_empty() {
        return DELETED.into();
    }
    nodes.iter().map(|node| summary_of(node)).collect::<Vec<_>>().join("; ")
}

/// Attributes that are one value to a person. Merging them apart could give a place that neither side chose.
fn pairs_of(node: &Node) -> &'static [(&'static str, [&'static str; 2])] {
    match node.tag() {
        "object" => &[("position", ["x", "y"]), ("size", ["width", "height"])],
        _ if node.is_layer() => &[("offset", ["offsetx", "offsety"])],
        _ => &[],
    }
}

/// Asks about both attributes of a pair at once, if both sides have changed the pair.
fn pair_winner(referee: &mut Referee, what: &str, pair: [&str; 2], nodes: Sides<&Node>) -> Option<Side> {
    let values = nodes.map(|node| pair.map(|name| node.number(name).ok().flatten()));
    if values.undisputed().is_some() {
        return None;
    }
    let describe = |node: &Node| pair.map(|name| node.get(name).unwrap_or("0")).join(", ");
    Some(referee.clash(what, &describe(nodes.ours), &describe(nodes.theirs)))
}
