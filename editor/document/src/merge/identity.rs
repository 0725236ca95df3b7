//! Which node of one version is which in another.
//!
//! In the editor a node keeps its [`NodeId`] through every edit and move. A version that is read from text has new
//! ones, so its layers, objects and tilesets are paired here with those of a known version, and take their ids.

use super::sides::Sides;
use crate::{File, Node, NodeId};
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use xxhash_rust::xxh3::Xxh3Default;

/// For each node that has a counterpart, that one's id.
pub(super) type Counterparts = HashMap<NodeId, NodeId>;

/// Something that tells a node from others of its kind, or `None` if it has no such thing.
pub(super) type Mark<'a> = &'a dyn Fn(&Node) -> Option<String>;

/// The nodes of two versions that have no counterpart yet, and the pairs that have been made.
pub(super) struct Pairing<'a> {
    new: Vec<&'a Node>,
    old: Vec<&'a Node>,
    pub(super) pairs: Counterparts,
}

impl<'a> Pairing<'a> {
    /// Nodes that already have the same id are left out.
    pub(super) fn new(mut new: Vec<&'a Node>, mut old: Vec<&'a Node>) -> Self {
        let new_ids: HashSet<_> = new.iter().map(|node| node.id()).collect();
        let old_ids: HashSet<_> = old.iter().map(|node| node.id()).collect();
        new.retain(|node| !old_ids.contains(&node.id()));
        old.retain(|node| !new_ids.contains(&node.id()));
        Self { new, old, pairs: Counterparts::new() }
    }

    /// Pairs, in order, the nodes that have the same mark.
    pub(super) fn by(self, mark: Mark) -> Self {
        self.by_marks(mark, mark)
    }

    /// As [`Self::by`], for a mark that is found in another way on each side.
    pub(super) fn by_marks(mut self, of_new: Mark, of_old: Mark) -> Self {
        if self.new.is_empty() {
            return self;
        }
        let mut waiting: HashMap<String, VecDeque<NodeId>> = HashMap::new();
        for node in &self.old {
            if let Some(mark) = of_old(node) {
                waiting.entry(mark).or_default().push_back(node.id());
            }
        }
        let mut taken = HashSet::new();
        self.new.retain(|node| {
            let Some(old) = of_new(node).and_then(|mark| waiting.get_mut(&mark)?.pop_front()) else { return true };
            self.pairs.insert(node.id(), old);
            taken.insert(old);
            false
        });
        self.old.retain(|node| !taken.contains(&node.id()));
        self
    }
}

/// A mark that is the same for nodes with the same content, whatever their own `id` attributes.
pub(super) fn content(node: &Node) -> Option<String> {
    let mut hasher = Xxh3Default::new();
    hash_attributes(node, "id", &mut hasher);
    hash_children(node, &mut hasher);
    Some(hasher.digest128().to_string())
}

/// A mark that is the same for nodes that hold the same things.
pub(super) fn contents(node: &Node) -> Option<String> {
    let mut hasher = Xxh3Default::new();
    hasher.update(node.tag().as_bytes());
    hash_children(node, &mut hasher);
    Some(hasher.digest128().to_string())
}

fn hash_attributes(node: &Node, skipped: &str, hasher: &mut Xxh3Default) {
    let mut attributes: Vec<_> = node.attributes().filter(|(name, _)| *name != skipped).collect();
    attributes.sort_unstable();
    hasher.update(format!("{:?}", (node.tag(), attributes, &node.text)).as_bytes());
}

fn hash_children(node: &Node, hasher: &mut Xxh3Default) {
    for child in &node.children {
        hash_attributes(child, "", hasher);
        for (cell, gid) in child.cells.iter().flat_map(|cells| cells.grid.iter()) {
            hasher.update([cell.x as u32, cell.y as u32, gid.0].map(u32::to_le_bytes).as_flattened());
        }
        hash_children(child, hasher);
        hasher.update(b"/");
    }
}

pub(super) fn name(node: &Node) -> Option<String> {
    node.get("name").filter(|name| !name.is_empty()).map(|name| format!("{} {name}", node.tag()))
}

/// The `id` that Tiled gave a layer or an object. Files from before 2014 have none.
pub(super) fn number_of(node: &Node) -> Option<u32> {
    node.unsigned("id").ok()?.filter(|id| *id > 0)
}

fn number(node: &Node) -> Option<String> {
    number_of(node).map(|id| format!("{} {id}", node.tag()))
}

/// What an object is, apart from where it is.
fn sort(object: &Node) -> Option<String> {
    let tile = object.get("gid").is_some();
    Some(format!("{:?}", (object.get("name").unwrap_or(""), object.class(), object.get("template"), tile)))
}

fn position(object: &Node) -> Option<String> {
    Some(format!("{:?}", (object.number("x").ok()?, object.number("y").ok()?)))
}

/// Every layer of a map, with each group before what it holds.
pub(super) fn layers_of(parent: &Node) -> Vec<&Node> {
    let mut layers = Vec::new();
    for layer in parent.children.iter().filter(|child| child.is_layer()) {
        layers.push(&**layer);
        if layer.tag() == "group" {
            layers.extend(layers_of(layer));
        }
    }
    layers
}

/// Every object of a map's layers. The collision shapes of its tilesets are not among them.
pub(super) fn objects_of(map: &Node) -> Vec<&Node> {
    let layers = layers_of(map).into_iter().filter(|layer| layer.tag() == "objectgroup");
    layers.flat_map(|layer| layer.children_named("object")).map(|object| &**object).collect()
}

fn tilesets_of(map: &Node) -> Vec<&Node> {
    map.children_named("tileset").map(|tileset| &**tileset).collect()
}

/// The objects that have neither a name nor an id of their own, so that pairing them is a guess.
pub(super) fn anonymous_objects(map: &Node) -> HashSet<NodeId> {
    let objects = objects_of(map);
    let ids = unique_numbers(&objects);
    let is_anonymous =
        |object: &&Node| name(object).is_none() && !number_of(object).is_some_and(|id| ids.contains(&id));
    objects.into_iter().filter(is_anonymous).map(Node::id).collect()
}

fn unique_numbers(nodes: &[&Node]) -> HashSet<u32> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for number in nodes.iter().filter_map(|node| number_of(node)) {
        *counts.entry(number).or_default() += 1;
    }
    counts.into_iter().filter(|(_, count)| *count == 1).map(|(number, _)| number).collect()
}

fn pair_objects(new: Vec<&Node>, old: Vec<&Node>) -> Counterparts {
    let new_numbers = unique_numbers(&new);
    let old_numbers = unique_numbers(&old);
    let is_sure =
        |node: &Node| number_of(node).is_some_and(|id| new_numbers.contains(&id) && old_numbers.contains(&id));
    let sure_number = |node: &Node| number(node).filter(|_| is_sure(node));
    let is_numbered = new.len() == new_numbers.len() && old.len() == old_numbers.len();

    // A merge gives an object another id when both sides used its own. It is then still the same object.
    let renumbered = |node: &Node| number_of(node).filter(|id| !old_numbers.contains(id)).and_then(|_| content(node));
    let displaced = |node: &Node| if is_sure(node) { content(node) } else { None };
    let pairing = Pairing::new(new, old)
        .by(&|node| Some(sure_number(node)? + &sort(node)?))
        .by_marks(&renumbered, &displaced)
        .by(&sure_number);
    if is_numbered {
        return pairing.pairs;
    }
    let pairing = pairing.by(&content).by(&|node| Some(sort(node)? + &position(node)?)).by(&sort).by(&position);
    pairing.by(&|node| name(node).is_none().then(String::new)).pairs
}

fn pair_layers(new: Vec<&Node>, old: Vec<&Node>) -> Counterparts {
    let is_numbered = new.iter().chain(&old).all(|layer| number_of(layer).is_some());
    let pairing = Pairing::new(new, old).by(&|node| Some(number(node)? + &name(node)?));
    if is_numbered {
        return pairing.by(&number).pairs;
    }
    pairing.by(&number).by(&content).by(&name).by(&contents).pairs
}

/// The file of a tileset that has one, or else its name with its image.
fn tileset_source(tileset: &Node) -> Option<String> {
    if let Some(source) = tileset.get("source") {
        return Some(path_clean::clean(source.replace('\\', "/")).display().to_string());
    }
    Some(format!("{:?}", (tileset.get("name"), tileset_image(tileset))))
}

fn tileset_image(tileset: &Node) -> Option<String> {
    tileset.child("image")?.get("source").map(String::from)
}

/// The name that a tileset keeps when its file is moved, or when it is embedded.
fn tileset_name(tileset: &Node) -> Option<String> {
    match tileset.get("source") {
        Some(source) => Some(std::path::Path::new(source).file_stem()?.to_string_lossy().into()),
        None => tileset.get("name").map(String::from),
    }
}

/// For the nodes of `new`, the ids of their counterparts in `old`.
pub(super) fn counterparts(new: &File, old: &File) -> Counterparts {
    let (Some(new), Some(old)) = (new.document(), old.document()) else { return Counterparts::new() };
    let (new, old) = (new.root(), old.root());
    let tilesets = Pairing::new(tilesets_of(new), tilesets_of(old));
    let mut pairs = tilesets.by(&tileset_source).by(&tileset_name).by(&tileset_image).pairs;
    pairs.extend(pair_layers(layers_of(new), layers_of(old)));
    pairs.extend(pair_objects(objects_of(new), objects_of(old)));
    pairs.insert(new.id(), old.id());
    pairs
}

/// Pairs what both `new` and `old` added to `base` alike, as when one change arrives by two ways.
fn twins(new: &Node, base: &Node, old: &Node) -> Counterparts {
    fn additions<'a>(list: fn(&Node) -> Vec<&Node>, new: &'a Node, base: &Node, old: &'a Node) -> Pairing<'a> {
        let known: HashSet<_> = list(base).into_iter().map(Node::id).collect();
        let added = |map| list(map).into_iter().filter(|node| !known.contains(&node.id())).collect();
        Pairing::new(added(new), added(old))
    }
    let numbered_content = |node: &Node| Some(format!("{:?} {}", number_of(node), content(node)?));
    let group = |node: &Node| Some(number(node)? + &name(node)?).filter(|_| node.tag() == "group");
    let mut pairs = additions(tilesets_of, new, base, old).by(&tileset_source).pairs;
    pairs.extend(additions(layers_of, new, base, old).by(&numbered_content).by(&group).pairs);
    pairs.extend(additions(objects_of, new, base, old).by(&numbered_content).pairs);
    pairs
}

/// Gives what both sides added alike one identity.
pub(super) fn unite_additions(maps: &mut Sides<Node>) {
    let twins = twins(&maps.ours, &maps.base, &maps.theirs);
    relabel(&mut maps.ours, &twins);
}

/// `new`, with the ids of `old` for what both added to `base` alike.
pub(super) fn with_ids_of_additions(new: &File, base: &File, old: &File) -> File {
    match (new.document(), base.document(), old.document()) {
        (Some(document), Some(base), Some(old)) => relabelled(new, &twins(document.root(), base.root(), old.root())),
        _ => new.clone(),
    }
}

pub(super) fn relabel(root: &mut Node, ids: &Counterparts) {
    if ids.is_empty() {
        return;
    }
    if let Some(id) = ids.get(&root.id) {
        root.id = *id;
    }
    root.change_all(&|node| ids.contains_key(&node.id), &mut |node| node.id = ids[&node.id]);
}

pub(super) fn relabelled(file: &File, ids: &Counterparts) -> File {
    match file {
        File::Tiled(document) if !ids.is_empty() => File::Tiled(document.rearranged(|root| relabel(root, ids))),
        _ => file.clone(),
    }
}

/// `file`, with each chunk of cells that `older` has too stored only once. Comparing the two is then quick.
pub(super) fn sharing_cells_with(file: &File, older: &File) -> File {
    let (Some(document), Some(older)) = (file.document(), older.document()) else { return file.clone() };
    let old_grids: HashMap<_, _> =
        layers_of(older.root()).into_iter().filter_map(|layer| Some((layer.id(), layer.grid()?))).collect();
    if old_grids.is_empty() {
        return file.clone();
    }
    File::Tiled(document.rearranged(|root| {
        root.change_layers(&mut |layer| {
            let (Some(old), Some(new)) = (old_grids.get(&layer.id()), layer.grid()) else { return };
            let mut shared = talus_sim::Grid::clone(old);
            old.changed_chunks(new, |area, _, cells| {
                for (y, row) in (0..).zip(cells.chunks(area.width as usize)) {
                    shared.write_row(area.corner().moved(0, y), row);
                }
            });
            layer.cells_mut(None).grid = shared;
        })
    }))
}

/// Gives the children of `parent` their counterparts' ids.
pub(super) fn relabel_children(parent: &mut Node, ids: &Counterparts) {
    for child in &mut parent.children {
        if let Some(id) = ids.get(&child.id) {
            Arc::make_mut(child).id = *id;
        }
    }
}

impl File {
    /// This version, with the node ids that its layers, objects and tilesets have in `older`.
    pub fn with_ids_of(&self, older: &Self) -> Self {
        relabelled(self, &counterparts(self, older))
    }
}
