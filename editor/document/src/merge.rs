//! A three-way merge of Tiled files, cell by cell, object by object and attribute by attribute.

use crate::{Cells, Document, Node, Property};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

pub struct Merged {
    /// It has the layout of their file.
    pub document: Document,
    /// What both sides changed differently.
    pub conflicts: Vec<String>,
}

/// Where both sides changed the same thing, `winner` has its way. Objects and layers that both added under one id are
/// both kept, and ours get new ids.
pub fn merge(base: &Document, ours: &Document, theirs: &Document, winner: Side) -> Merged {
    let mut merger = Merger { winner, conflicts: Vec::new(), place: Vec::new() };
    let (base, mut ours, mut document) = (base.root(), Node::clone(ours.root()), theirs.clone());
    let theirs = theirs.root();
    let reshaped =
        [(&ours, &**theirs), (theirs, &ours)].into_iter().find_map(|(one, other)| reshaping(base, one, other));
    *document.root_mut() = if let Some(what) = reshaped {
        merger.choose(what, &ours, theirs).clone()
    } else {
        ["object", "layer"].into_iter().for_each(|kind| renumber_clashes(base, &mut ours, theirs, kind));
        merger.node(base, &ours, theirs)
    };
    Merged { document, conflicts: merger.conflicts }
}

/// A change by `one` side that alters what the `other` side's cells and positions mean.
fn reshaping(base: &Node, one: &Node, other: &Node) -> Option<&'static str> {
    if one.tag() != other.tag() {
        return Some("the kind of file");
    }
    let size = |map: &Node| {
        ["width", "height", "tilewidth", "tileheight", "infinite"].map(|name| map.get(name).map(str::to_owned))
    };
    let tilesets = |map: &Node| -> BTreeSet<_> {
        map.children_named("tileset")
            .map(|tileset| {
                (
                    tileset.get("firstgid").map(str::to_owned),
                    tileset.get("source").or(tileset.get("name")).map(str::to_owned),
                )
            })
            .collect()
    };
    let layers = |map: &Node| map.children.iter().filter(|child| child.is_layer()).cloned().collect::<Vec<_>>();
    if base.tag() != "map" || layers(other) == layers(base) {
        return None;
    }
    let [old, new, others] = [base, one, other].map(tilesets);
    if size(one) != size(base) && size(one) != size(other) {
        return Some("the map's size changed on one side and its layers on the other");
    }
    let both_added = !new.is_subset(&others) && !others.is_subset(&new);
    (new != others && (!old.is_subset(&new) || both_added))
        .then_some("the tile numbers changed on one side and the layers on the other")
}

fn by_id<'a>(map: &'a Node, kind: &str) -> BTreeMap<&'a str, &'a Node> {
    let mut nodes = BTreeMap::new();
    for layer in map.children.iter().filter(|child| child.is_layer()) {
        layer.walk(&mut |node| nodes.extend(node.get("id").filter(|_| is_of_kind(node, kind)).map(|id| (id, node))));
    }
    nodes
}

fn is_of_kind(node: &Node, kind: &str) -> bool {
    if kind == "layer" { node.is_layer() } else { node.tag() == kind }
}

fn renumber_clashes(base: &Node, ours: &mut Node, theirs: &Node, kind: &str) {
    let (old, others) = (by_id(base, kind), by_id(theirs, kind));
    let clashes = by_id(ours, kind)
        .into_iter()
        .filter(|(id, node)| !old.contains_key(id) && others.get(id).is_some_and(|other| other != node));
    let first = ours.next_free_id(kind).max(theirs.next_free_id(kind));
    let new_ids: HashMap<String, u64> = clashes.map(|(id, _)| id.to_owned()).zip(u64::from(first)..).collect();
    if new_ids.is_empty() {
        return;
    }
    ours.set(&format!("next{kind}id"), u64::from(first) + new_ids.len() as u64);
    let holder = |node: &Node| match node.tag() {
        "property" | "item" if kind == "object" && Property(node).kind() == "object" => Some("value"),
        _ => is_of_kind(node, kind).then_some("id"),
    };
    let new_id = |node: &Node| holder(node).and_then(|name| Some((name, *new_ids.get(node.get(name)?)?)));
    // The shapes of an embedded tileset have ids of their own.
    for child in ours.children.iter_mut().filter(|child| child.tag() != "tileset").map(Arc::make_mut) {
        let mut renumber = |node: &mut Node| new_id(node).into_iter().for_each(|(name, id)| node.set(name, id));
        renumber(child);
        child.change_all(&|node| new_id(node).is_some(), &mut renumber);
    }
}

/// What names a child among its siblings: its tag, its own identity, and how many before it have both.
type Key<'a> = (&'a str, &'a str, usize);

fn keys(parent: &Node) -> Vec<Key<'_>> {
    let mut seen: HashMap<_, usize> = HashMap::new();
    let keys = parent.children.iter().map(|child| {
        let names: &[&str] = if child.tag() == "frame" { &[] } else { &["id", "firstgid", "tileid", "name"] };
        let identity = (child.tag(), names.iter().find_map(|name| child.get(name)).unwrap_or(""));
        let count = seen.entry(identity).or_default();
        *count += 1;
        (identity.0, identity.1, *count)
    });
    keys.collect()
}

fn keyed(parent: &Node) -> HashMap<Key<'_>, &Arc<Node>> {
    keys(parent).into_iter().zip(&parent.children).collect()
}

pub(crate) fn adopt_ids(node: &mut Node, older: &Node) {
    node.id = older.id;
    let old = keyed(older);
    let counterparts: Vec<_> = keys(node).iter().map(|key| old.get(key).map(|child| Arc::clone(child))).collect();
    for (child, counterpart) in node.children.iter_mut().zip(counterparts) {
        counterpart.into_iter().for_each(|counterpart| adopt_ids(Arc::make_mut(child), &counterpart));
    }
}

struct Merger {
    winner: Side,
    conflicts: Vec<String>,
    place: Vec<String>,
}

impl Merger {
    fn choose<T>(&mut self, what: &str, ours: T, theirs: T) -> T {
        self.conflicts.push(
            self.place
                .iter()
                .map(String::as_str)
                .chain([what])
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(", "),
        );
        if self.winner == Side::Ours { ours } else { theirs }
    }

    fn value<T: PartialEq>(&mut self, what: &str, base: T, ours: T, theirs: T) -> T {
        match () {
            () if ours == base || ours == theirs => theirs,
            () if theirs == base => ours,
            () => self.choose(what, ours, theirs),
        }
    }

    fn node(&mut self, base: &Node, ours: &Node, theirs: &Node) -> Node {
        let mut merged = theirs.clone();
        merged.id = ours.id;
        let names: BTreeSet<_> = ours.attributes().chain(theirs.attributes()).map(|(name, _)| name).collect();
        for name in names {
            let value = match name {
                "nextobjectid" | "nextlayerid" => [ours, theirs]
                    .into_iter()
                    .max_by_key(|node| node.unsigned(name).ok())
                    .and_then(|node| node.get(name)),
                "version" | "tiledversion" => theirs.get(name),
                _ => self.value(name, base.get(name), ours.get(name), theirs.get(name)),
            };
            match value {
                Some(value) => merged.set(name, value),
                None => merged.unset(name),
            }
        }
        merged.text = self.value("text", &base.text, &ours.text, &theirs.text).clone();
        merged.cells = match (&base.cells, &ours.cells, &theirs.cells) {
            (Some(base), Some(ours), Some(theirs)) if ours.area == theirs.area => Some(self.cells(base, ours, theirs)),
            (base, ours, theirs) => self.value("cells", base, ours, theirs).clone(),
        };
        merged.children = self.children(base, ours, theirs);
        merged
    }

    fn cells(&mut self, base: &Cells, ours: &Cells, theirs: &Cells) -> Cells {
        let (mut merged, mut first, mut count) = (theirs.clone(), None, 0);
        base.grid.changed_cells(&ours.grid, |cell, old, new| {
            let is_conflict = ![old, new].contains(&theirs.grid.get(cell));
            if is_conflict {
                (first, count) = (first.or(Some(cell)), count + 1);
            }
            if !is_conflict || self.winner == Side::Ours {
                merged.grid.set(cell, new);
            }
        });
        if let Some(cell) = first {
            let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            self.choose(&format!("cell {},{}{more}", cell.x, cell.y), (), ());
        }
        merged
    }

    fn children(&mut self, base: &Node, ours: &Node, theirs: &Node) -> Vec<Arc<Node>> {
        let [old, own, others] = [base, ours, theirs].map(keyed);
        // A tile's four heightmaps are one shape: a mix of two sides' would be neither's.
        let is_heightmap = |key: &Key| key.0 == "property" && key.1.starts_with("heightmap.");
        let [old_shape, own_shape, other_shape] = [&old, &own, &others].map(|children| {
            children
                .iter()
                .filter(|(key, _)| is_heightmap(key))
                .map(|(key, node)| (*key, *node))
                .collect::<BTreeMap<_, _>>()
        });
        let shape = self.value("heightmaps", old_shape, own_shape, other_shape);

        let mut children = Vec::new();
        for key in merged_order(&keys(base), &keys(ours), &keys(theirs)) {
            let [old, own, other] = [&old, &own, &others].map(|children| children.get(&key).copied());
            let label = own.or(other).map(|node| label(node)).unwrap_or_default();
            children.extend(match (own, other) {
                _ if is_heightmap(&key) => shape.get(&key).copied().cloned(),
                (Some(own), Some(other))
                    if own != other && old != Some(own) && !matches!(key.0, "animation" | "#comment") =>
                {
                    self.place.push(label);
                    let merged = self.node(old.map_or(&Node::new(key.0), |old| old), own, other);
                    self.place.pop();
                    Some(Arc::new(merged))
                }
                _ => self.value(&label, old, own, other).cloned(),
            });
        }
        children
    }
}

fn label(node: &Node) -> String {
    match (node.tag(), node.get("name"), node.get("id")) {
        ("properties" | "data", ..) => String::new(),
        (tag, Some(name), _) if !name.is_empty() => {
            format!("{} \"{name}\"", if node.is_layer() { "layer" } else { tag })
        }
        (tag, _, Some(id)) => format!("{tag} {id}"),
        (tag, ..) => tag.into(),
    }
}

/// The order of the side that reordered, with the other side's children after the ones they followed.
fn merged_order<'a>(base: &[Key<'a>], ours: &[Key<'a>], theirs: &[Key<'a>]) -> Vec<Key<'a>> {
    let places: HashMap<_, _> = base.iter().zip(0..).collect();
    let is_reordered = |keys: &[Key]| !keys.iter().filter_map(|key| places.get(key)).is_sorted();
    let (main, other) = if is_reordered(ours) { (ours, theirs) } else { (theirs, ours) };
    let in_main: BTreeSet<_> = main.iter().collect();
    let (mut followers, mut last): (HashMap<_, Vec<_>>, _) = (HashMap::new(), None);
    for key in other {
        if in_main.contains(key) { last = Some(*key) } else { followers.entry(last).or_default().push(*key) }
    }
    let mut order = followers.remove(&None).unwrap_or_default();
    for key in main {
        order.push(*key);
        order.extend(followers.remove(&Some(*key)).unwrap_or_default());
    }
    order
}
