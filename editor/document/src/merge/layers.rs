//! A map's layers and objects, which keep their identity when they move to another parent.
//!
//! The first step decides, for each of them, whether it stays and in which parent. The second builds the tree.

use super::element::{self, Key};
use super::order;
use super::referee::{DELETED, Referee, name_of, summary_of};
use super::sides::Sides;
use crate::{Node, NodeId, Side, Spot};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

fn is_movable(parent: &Node, child: &Node) -> bool {
    match parent.tag() {
        "map" | "group" => child.is_layer(),
        "objectgroup" => child.tag() == "object",
        _ => false,
    }
}

fn movable_children(parent: &Node) -> impl Iterator<Item = &Arc<Node>> {
    parent.children.iter().filter(|child| is_movable(parent, child))
}

/// A layer's or an object's parent: a layer, or `None` for the map.
type Parent = Option<NodeId>;

#[derive(Clone, Copy)]
struct Entry<'a> {
    node: &'a Arc<Node>,
    parent: Parent,
}

/// The layers and objects of one side.
#[derive(Default)]
struct Index<'a> {
    entries: HashMap<NodeId, Entry<'a>>,
    /// Each parent comes before what it holds.
    order: Vec<NodeId>,
}

impl<'a> Index<'a> {
    fn of(map: &'a Node) -> Self {
        let mut index = Self::default();
        index.add_children(map, None);
        index
    }

    fn add_children(&mut self, node: &'a Node, parent: Parent) {
        for child in movable_children(node) {
            self.entries.insert(child.id(), Entry { node: child, parent });
            self.order.push(child.id());
            self.add_children(child, Some(child.id()));
        }
    }
}

struct Tree<'a> {
    maps: Sides<&'a Node>,
    indexes: Sides<Index<'a>>,
    /// Objects that were paired by a guess. Mixing two sides' changes to one could mix two different objects.
    anonymous: &'a HashSet<NodeId>,
    /// The parent of each layer and object that stays, if that parent does.
    parents: HashMap<NodeId, Parent>,
}

pub(super) fn merge(referee: &mut Referee, maps: Sides<&Node>, anonymous: &HashSet<NodeId>) -> Node {
    let mut tree = Tree { maps, indexes: maps.map(Index::of), anonymous, parents: HashMap::new() };
    let only_ours = tree.indexes.ours.order.iter().filter(|id| !tree.indexes.theirs.entries.contains_key(id));
    let ids: Vec<_> = tree.indexes.theirs.order.iter().chain(only_ours).copied().collect();
    for id in &ids {
        if let Some(parent) = tree.decide(referee, *id) {
            tree.parents.insert(*id, parent);
        }
    }
    tree.break_rings(referee, &ids);
    let homeless = tree.rescue_orphans(&ids);
    let mut merged = tree.build_parent(referee, maps, None);
    for id in homeless {
        merged.children.push(tree.build(referee, id));
    }
    merged
}

fn spot_of(node: &Node) -> Option<Spot> {
    Some(if node.is_layer() { Spot::Layer(node.id()) } else { Spot::Object(node.id()) })
}

impl<'a> Tree<'a> {
    fn entries(&self, id: NodeId) -> Sides<Option<Entry<'a>>> {
        self.indexes.as_ref().map(|index| index.entries.get(&id).copied())
    }

    fn parent_on(&self, side: Side, parent: Parent) -> &'a Node {
        match parent.and_then(|id| self.indexes.get(side).entries.get(&id)) {
            Some(entry) => entry.node,
            None => self.maps.get(side),
        }
    }

    fn describe_parent(&self, side: Side, parent: Parent) -> String {
        match parent {
            Some(_) => format!("in {}", name_of(self.parent_on(side, parent))),
            None => "outside any group".into(),
        }
    }

    /// The parent that `id` gets, or `None` if it is deleted.
    fn decide(&self, referee: &mut Referee, id: NodeId) -> Option<Parent> {
        let entries = self.entries(id);
        match (entries.base, entries.ours, entries.theirs) {
            (_, Some(ours), Some(theirs)) => Some(self.choose_parent(referee, entries.base, ours, theirs)),
            (Some(base), Some(kept), None) => {
                self.survives_deletion(referee, base, kept, Side::Ours).then_some(kept.parent)
            }
            (Some(base), None, Some(kept)) => {
                self.survives_deletion(referee, base, kept, Side::Theirs).then_some(kept.parent)
            }
            (None, Some(added), None) | (None, None, Some(added)) => Some(added.parent),
            (_, None, None) => None,
        }
    }

    fn choose_parent(&self, referee: &mut Referee, base: Option<Entry>, ours: Entry, theirs: Entry) -> Parent {
        if ours.parent == theirs.parent {
            return theirs.parent;
        }
        let mover = match base.map(|base| base.parent) {
            Some(old) if old == ours.parent => Some(Side::Theirs),
            Some(old) if old == theirs.parent => Some(Side::Ours),
            _ => None,
        };
        let entry_of = |side| if side == Side::Ours { ours } else { theirs };
        let is_unopposed = |mover: &Side| !self.has_restacked(mover.other(), entry_of(mover.other()));
        let side = mover.filter(is_unopposed).unwrap_or_else(|| {
            let describe = |side| self.describe_parent(side, entry_of(side).parent);
            referee.within(name_of(theirs.node), spot_of(theirs.node), |referee| {
                referee.clash("where it is", &describe(Side::Ours), &describe(Side::Theirs))
            })
        });
        entry_of(side).parent
    }

    /// Whether `side` has moved a layer past one of its neighbours. Putting it in a group would undo that.
    fn has_restacked(&self, side: Side, layer: Entry) -> bool {
        if !layer.node.is_layer() {
            return false;
        }
        let old_parent = layer.parent.and_then(|id| self.indexes.base.entries.get(&id));
        let old_parent = old_parent.map_or(self.maps.base, |entry| entry.node);
        let ids_in = |parent: &Node| movable_children(parent).map(|child| child.id()).collect::<Vec<_>>();
        order::rearranged(&ids_in(old_parent), &ids_in(self.parent_on(side, layer.parent))).contains(&layer.node.id())
    }

    fn is_deleted_by(&self, side: Side, id: NodeId) -> bool {
        self.indexes.base.entries.contains_key(&id) && !self.indexes.get(side).entries.contains_key(&id)
    }

    /// Whether something stays that the `keeper` side has and the other side deleted.
    fn survives_deletion(&self, referee: &mut Referee, base: Entry, kept: Entry, keeper: Side) -> bool {
        // What was deleted with its parent shares the parent's fate, so that there is one question for both.
        if kept.parent.is_some_and(|parent| self.is_deleted_by(keeper.other(), parent)) {
            return true;
        }
        if !self.has_work(base, kept, keeper) {
            return false;
        }
        let describe = |side| match side {
            side if side != keeper => DELETED.to_owned(),
            _ if kept.parent != base.parent => self.describe_parent(keeper, kept.parent),
            _ if kept.node.is_layer() => "kept, with changes in it".to_owned(),
            _ => summary_of(kept.node),
        };
        let winner = referee.within(name_of(kept.node), spot_of(kept.node), |referee| {
            referee.clash("", &describe(Side::Ours), &describe(Side::Theirs))
        });
        winner == keeper
    }

    /// Whether deleting `kept` would lose a change that the `keeper` side made.
    fn has_work(&self, base: Entry, kept: Entry, keeper: Side) -> bool {
        if kept.parent != base.parent || without_movables(kept.node) != without_movables(base.node) {
            return true;
        }
        movable_children(kept.node).any(|child| {
            let entries = self.entries(child.id());
            match (entries.base, *entries.get(keeper)) {
                (Some(old), Some(new)) if self.is_deleted_by(keeper.other(), child.id()) => {
                    self.has_work(old, new, keeper)
                }
                (Some(old), Some(new)) => old.parent != new.parent,
                _ => true,
            }
        })
    }

    /// `id` and the groups around it, as far as they go or until one comes again.
    fn ancestors(&self, id: NodeId) -> Vec<NodeId> {
        let mut chain = vec![id];
        while let Some(Some(parent)) = chain.last().and_then(|last| self.parents.get(last)) {
            if chain.contains(parent) {
                break;
            }
            chain.push(*parent);
        }
        chain
    }

    /// Each side may have put one group inside the other.
    fn break_rings(&mut self, referee: &mut Referee, ids: &[NodeId]) {
        let is_group = |id: &NodeId| self.entries(*id).theirs.is_some_and(|entry| entry.node.tag() == "group");
        let groups: Vec<_> = ids.iter().copied().filter(is_group).collect();
        let is_in_a_ring =
            |id: &NodeId| self.ancestors(*id).last().and_then(|last| self.parents.get(last)) == Some(&Some(*id));
        if !groups.iter().any(is_in_a_ring) {
            return;
        }
        let winner =
            referee.clash("groups that are inside each other", "nested as on this side", "nested as on that side");
        for id in groups {
            if let (Some(entry), Some(parent)) = (*self.entries(id).get(winner), self.parents.get_mut(&id)) {
                *parent = entry.parent;
            }
        }
    }

    fn reaches_the_map(&self, id: NodeId) -> bool {
        self.ancestors(id).last().and_then(|last| self.parents.get(last)) == Some(&None)
    }

    /// What both sides have must not vanish with a parent that only one side put it in. Returns the layers for which
    /// neither side's parent is left.
    fn rescue_orphans(&mut self, ids: &[NodeId]) -> Vec<NodeId> {
        let mut homeless = Vec::new();
        for id in ids {
            let entries = self.entries(*id);
            let (Some(ours), Some(theirs)) = (entries.ours, entries.theirs) else { continue };
            if ours.parent == theirs.parent || self.reaches_the_map(*id) {
                continue;
            }
            let is_alive = |parent: &Parent| parent.is_none_or(|parent| self.reaches_the_map(parent));
            match [theirs.parent, ours.parent].into_iter().find(is_alive) {
                Some(parent) => _ = self.parents.insert(*id, parent),
                None if theirs.node.is_layer() => {
                    self.parents.insert(*id, None);
                    homeless.push(*id);
                }
                None => {}
            }
        }
        homeless
    }

    fn build(&self, referee: &mut Referee, id: NodeId) -> Arc<Node> {
        let found = self.entries(id).map(|entry| entry.map(|entry| entry.node));
        let sample = found.theirs.or(found.ours).expect("only what a side has gets a parent");
        let blank;
        let nodes = match (found.base, found.ours, found.theirs) {
            (Some(base), Some(ours), Some(theirs)) => Sides { base, ours, theirs },
            (None, Some(ours), Some(theirs)) => {
                blank = Arc::new(Node::new(sample.tag()));
                Sides { base: &blank, ours, theirs }
            }
            _ => Sides { base: sample, ours: sample, theirs: sample },
        };
        let holds_movables = matches!(sample.tag(), "group" | "objectgroup");
        if !holds_movables && (nodes.ours == nodes.base || nodes.ours == nodes.theirs) {
            return nodes.theirs.clone();
        }
        let merge_it = |referee: &mut Referee| {
            if self.anonymous.contains(&id) {
                return Node::clone(nodes.get(referee.choose("", &nodes, |node| summary_of(node))));
            }
            let nodes = nodes.map(|node| &**node);
            let yielding = super::cells::yielding_derived(nodes);
            self.build_parent(referee, Sides { ours: yielding.as_ref().unwrap_or(nodes.ours), ..nodes }, Some(id))
        };
        // What a layer holds is named by itself, wherever it is.
        let merged = if holds_movables {
            self.build_parent(referee, nodes.map(|node| &**node), Some(id))
        } else {
            referee.within(name_of(sample), spot_of(sample), merge_it)
        };
        // A node that has not changed stays the very same, so that nothing that was made from it is made again.
        if merged == **nodes.theirs { nodes.theirs.clone() } else { Arc::new(merged) }
    }

    fn build_parent(&self, referee: &mut Referee, nodes: Sides<&Node>, id: Parent) -> Node {
        let is_named_here = id.is_some() && matches!(nodes.theirs.tag(), "group" | "objectgroup");
        let name = if is_named_here { name_of(nodes.theirs) } else { String::new() };
        let spot = spot_of(nodes.theirs).filter(|_| is_named_here);
        let (mut merged, children) = referee.within(name, spot, |referee| {
            (element::merge_own_values(referee, nodes), element::merge_children(referee, nodes, is_movable))
        });
        for ((key, _), child) in children {
            match (child, key) {
                (Some(child), _) => merged.children.push(child),
                (None, Key::Node(child)) if self.parents.get(&child) == Some(&id) => {
                    merged.children.push(self.build(referee, child))
                }
                (None, _) => {}
            }
        }
        merged
    }
}

fn without_movables(node: &Node) -> Node {
    let mut shell = node.without_children();
    shell.children = node.children.iter().filter(|child| !is_movable(node, child)).cloned().collect();
    shell
}
