//! The `id` attributes of layers and objects. Two sides that add something take the same next number for it, so one of
//! the two gets another, and the properties that name it follow.

use super::identity::{layers_of, number_of, objects_of};
use super::referee::Referee;
use super::sides::Sides;
use crate::{Format, Node, NodeId, Property, Side};
use std::collections::{BTreeSet, HashMap, HashSet};

type Numbers = HashMap<NodeId, u32>;

/// Rewrites the three maps so that each layer and object has the same id in all of them, and no two have one id.
pub(super) fn align(referee: &mut Referee, maps: &mut Sides<Node>, format: Format) {
    let layers = maps.as_ref().map(|map| numbers_of(&layers_of(map)));
    let settled = settle(maps, &layers, "layer", Side::Ours);
    for map in maps.all_mut() {
        renumber(map, &settled);
    }

    let objects = maps.as_ref().map(|map| numbers_of(&objects_of(map)));
    let disputed = disputed_numbers(&objects);
    let unsure = |side| match format {
        Format::Json => possible_references(maps.get(side), &maps.base, &disputed),
        Format::Xml => Vec::new(),
    };
    // A number that may or may not be a reference is safe on the side whose objects keep their ids.
    let our_unsure = unsure(Side::Ours);
    let yielding = if !our_unsure.is_empty() && unsure(Side::Theirs).is_empty() { Side::Theirs } else { Side::Ours };
    let settled = settle(maps, &objects, "object", yielding);

    let mut confirmed = HashSet::new();
    if yielding == Side::Ours {
        let new_numbers = changed_numbers(&objects.ours, &settled);
        for member in our_unsure {
            let Some(new) = new_numbers.get(&member.value) else { continue };
            let place = format!("the class member \"{}\", which is {}", member.name, member.value);
            let follows = format!("it names an object, whose id is now {new}");
            if referee.clash(&place, &follows, "it is only a number, and stays") == Side::Ours {
                confirmed.insert(member.node);
            }
        }
    }
    for (map, numbers) in maps.all_mut().into_iter().zip(objects.all()) {
        renumber(map, &settled);
        redirect_references(map, &changed_numbers(numbers, &settled), &confirmed);
    }
}

fn numbers_of(nodes: &[&Node]) -> Numbers {
    nodes.iter().filter_map(|node| Some((node.id(), number_of(node)?))).collect()
}

/// The numbers that each side gave to something that the other does not have.
fn disputed_numbers(numbers: &Sides<Numbers>) -> HashSet<u32> {
    let only_in = |side: Side| -> HashSet<u32> {
        let others = numbers.get(side.other());
        numbers.get(side).iter().filter(|(node, _)| !others.contains_key(node)).map(|(_, number)| *number).collect()
    };
    &only_in(Side::Ours) & &only_in(Side::Theirs)
}

/// The number of each node from now on. Where two want one number, that of the `yielding` side gets a new one.
fn settle(maps: &mut Sides<Node>, numbers: &Sides<Numbers>, kind: &str, yielding: Side) -> Numbers {
    let mut settled = Numbers::new();
    let mut taken = HashSet::new();
    for (node, number) in numbers.get(yielding.other()) {
        let is_unchanged = numbers.base.get(node) == Some(number);
        let number = numbers.get(yielding).get(node).filter(|_| is_unchanged).unwrap_or(number);
        settled.insert(*node, *number);
        taken.insert(*number);
    }
    let mut displaced = BTreeSet::new();
    for (node, number) in numbers.get(yielding) {
        if settled.contains_key(node) {
            continue;
        }
        if taken.contains(number) {
            displaced.insert((*number, *node));
        } else {
            settled.insert(*node, *number);
        }
    }
    if !displaced.is_empty() {
        let mut next = maps.all().map(|map| map.next_free_id(kind)).into_iter().max().unwrap_or(1);
        for (_, node) in displaced {
            settled.insert(node, next);
            next = next.saturating_add(1);
        }
        maps.ours.set(&format!("next{kind}id"), next);
    }
    settled
}

fn renumber(map: &mut Node, settled: &Numbers) {
    let new_number = |node: &Node| settled.get(&node.id()).copied().filter(|number| number_of(node) != Some(*number));
    map.change_all(&|node| new_number(node).is_some(), &mut |node| {
        if let Some(number) = new_number(node) {
            node.set("id", number);
        }
    });
}

/// Each number of one side that changes, with its new one.
fn changed_numbers(numbers: &Numbers, settled: &Numbers) -> HashMap<u32, u32> {
    let pairs = numbers.iter().filter_map(|(node, old)| Some((*old, *settled.get(node)?)));
    pairs.filter(|(old, new)| old != new).collect()
}

/// `confirmed` are class members that count as references although their type does not say so.
fn redirect_references(map: &mut Node, changes: &HashMap<u32, u32>, confirmed: &HashSet<NodeId>) {
    if changes.is_empty() {
        return;
    }
    let new_target = |node: &Node| {
        let is_typed = matches!(node.tag(), "property" | "item") && Property(node).kind() == "object";
        if !is_typed && !confirmed.contains(&node.id()) {
            return None;
        }
        changes.get(&Property(node).value().trim().parse().ok()?).copied()
    };
    // The shapes of an embedded tileset have ids of their own.
    for child in map.children.iter_mut().filter(|child| child.tag() != "tileset") {
        std::sync::Arc::make_mut(child).change_all(&|node| new_target(node).is_some(), &mut |node| {
            if let Some(target) = new_target(node) {
                node.set("value", target);
            }
        });
    }
}

/// A whole number inside a class property. JSON does not store the types of members, so it may name an object.
struct NumberMember {
    node: NodeId,
    name: String,
    value: u32,
}

fn number_members(map: &Node) -> Vec<NumberMember> {
    let mut members = Vec::new();
    map.walk(&mut |node| {
        if !matches!(node.tag(), "property" | "item") {
            return;
        }
        for member in node.properties().filter(|member| member.kind() == "int") {
            if let Ok(value) = member.value().parse() {
                members.push(NumberMember { node: member.0.id(), name: member.name().into(), value });
            }
        }
    });
    members
}

/// The class members that `map` has given one of the `disputed` numbers since `base`.
fn possible_references(map: &Node, base: &Node, disputed: &HashSet<u32>) -> Vec<NumberMember> {
    if disputed.is_empty() {
        return Vec::new();
    }
    let mut old_counts: HashMap<_, usize> = HashMap::new();
    for member in number_members(base) {
        *old_counts.entry((member.name, member.value)).or_default() += 1;
    }
    let mut members = number_members(map);
    members.retain(|member| disputed.contains(&member.value));
    let mut new_counts: HashMap<_, usize> = HashMap::new();
    for member in &members {
        *new_counts.entry((member.name.clone(), member.value)).or_default() += 1;
    }
    members.retain(|member| {
        let key = (member.name.clone(), member.value);
        new_counts.get(&key) > old_counts.get(&key)
    });
    members
}
