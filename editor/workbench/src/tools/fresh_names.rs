//! New names for a prefab's own signals and pairs, so that each copy works by itself.

use crate::{Baked, Placed};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::Link;

/// What stands between the names in a list of signals.
const SEPARATORS: [char; 6] = [' ', '\t', '\r', '\n', '|', '!'];
/// In a name that has been made fresh, it begins the part that was added.
const FRESH_MARK: char = '@';

/// A property that names signals, or the other end of a pair.
#[derive(Clone)]
pub(super) struct Linked {
    pub(super) property: &'static str,
    link: Link,
    pub(super) text: String,
}

pub(super) fn links_of(baked: &Baked, placed: &Placed) -> Vec<Linked> {
    let Some(class) = baked.schema().class(placed.class()) else { return Vec::new() };
    let Some(entity) = class.entities_in(&baked.level).find(|entity| entity.id == placed.object.id) else {
        return Vec::new();
    };
    let linked = class.properties.iter().filter_map(|property| Some((property.name, property.link?)));
    let joining =
        linked.filter(|(_, link)| matches!(link, Link::SendsSignal | Link::NeedsSignals | Link::Dialogue | Link::Pair));
    joining.map(|(property, link)| Linked { property, link, text: entity.text(property).into() }).collect()
}

/// A new name for each signal that `links` both send and wait for, and for each pair that they have whole. All rooms share
/// their signals, so the name has the map's, and an id that no object there has yet.
pub(super) fn fresh_names(links: &[&Linked], target: &Baked) -> BTreeMap<String, String> {
    let signals = |is_waiting: bool| {
        let fitting = links.iter().filter(|own| (own.link == Link::NeedsSignals) == is_waiting);
        BTreeSet::from_iter(fitting.flat_map(|own| own.link.signals_in(&own.text)))
    };
    let pairs = || links.iter().filter(|own| own.link == Link::Pair && !own.text.is_empty()).map(|own| &own.text);
    let mut names = &signals(true) & &signals(false);
    names.extend(pairs().filter(|name| pairs().filter(|other| other == name).count() > 1).cloned());

    let map = target
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|letter: char| !letter.is_alphanumeric(), "");
    let id = target.objects().map(|(_, placed)| placed.object.id).max().unwrap_or(0).saturating_add(1);
    let mut fresh = BTreeMap::<String, String>::new();
    for name in names {
        let mut new = format!("{}{FRESH_MARK}{map}-{id}", name.split(FRESH_MARK).next().unwrap_or(""));
        while fresh.values().any(|other| *other == new) {
            new.push('+');
        }
        fresh.insert(name, new);
    }
    fresh
}

pub(super) fn with_names(Linked { link, text, .. }: &Linked, new_names: &BTreeMap<String, String>) -> String {
    let in_list = |list: &str| {
        let renamed = list.split_inclusive(SEPARATORS).flat_map(|term| {
            let name = term.trim_end_matches(SEPARATORS);
            [new_names.get(name).map_or(name, String::as_str), &term[name.len()..]]
        });
        renamed.collect::<String>()
    };
    let in_dialogue = |line: &str| match line.rsplit_once('=') {
        Some((answer, signals)) if answer.trim_start().starts_with('>') => format!("{answer}={}", in_list(signals)),
        _ => line.into(),
    };
    match link {
        Link::Dialogue => text.split_inclusive('\n').map(in_dialogue).collect(),
        Link::Pair => new_names.get(text).unwrap_or(text).clone(),
        _ => in_list(text),
    }
}
