//! The order of a list that both sides may have added to, taken from and rearranged.

use super::referee::Referee;
use super::sides::Sides;
use crate::Side;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

/// The keys of both sides in one order. `what` names the order in a clash; `None` is for one that means nothing.
pub(super) fn merge<K: Clone + Eq + Hash>(
    referee: &mut Referee,
    what: Option<&str>,
    lists: &Sides<Vec<K>>,
    describe: impl Fn(&[&K]) -> String,
) -> Vec<K> {
    if lists.ours == lists.theirs {
        return lists.theirs.clone();
    }
    let common = common_orders(lists);
    let (leader, wanted) = match (common.undisputed(), combined(&common), what) {
        (Some(side), _, _) => (side, None),
        (None, Some(both), _) => (Side::Theirs, Some(both)),
        (None, None, Some(what)) => (referee.clash(what, &describe(&common.ours), &describe(&common.theirs)), None),
        (None, None, None) => (Side::Theirs, None),
    };
    let mut leading: Vec<&K> = lists.get(leader).iter().collect();
    if let Some(wanted) = wanted {
        let members: HashSet<_> = wanted.iter().copied().collect();
        for (place, key) in leading.iter_mut().filter(|key| members.contains(**key)).zip(wanted) {
            *place = key;
        }
    }
    interleaved(&leading, lists.get(leader.other()))
}

/// Each list with only the keys that all three have.
fn common_orders<K: Eq + Hash>(lists: &Sides<Vec<K>>) -> Sides<Vec<&K>> {
    let sets = lists.as_ref().map(|list| list.iter().collect::<HashSet<_>>());
    lists.as_ref().map(|list| list.iter().filter(|key| sets.all().iter().all(|set| set.contains(key))).collect())
}

/// The stretch of `base` that `list`, which has the same keys, rearranges.
fn changed_range<K: Eq>(base: &[K], list: &[K]) -> Range<usize> {
    let differs = |(old, new): (&K, &K)| old != new;
    let start = base.iter().zip(list).position(differs).unwrap_or(0);
    start..base.iter().zip(list).rposition(differs).map_or(0, |last| last + 1)
}

/// Both sides' rearrangements, if they are of separate stretches.
fn combined<'a, K: Eq>(common: &Sides<Vec<&'a K>>) -> Option<Vec<&'a K>> {
    let ours = changed_range(&common.base, &common.ours);
    let theirs = changed_range(&common.base, &common.theirs);
    if ours.start < theirs.end && theirs.start < ours.end {
        return None;
    }
    let mut both = common.theirs.clone();
    both[ours.clone()].copy_from_slice(&common.ours[ours]);
    Some(both)
}

/// `leading`, with each key that only `other` has placed after the one that it follows there.
fn interleaved<K: Clone + Eq + Hash>(leading: &[&K], other: &[K]) -> Vec<K> {
    let in_leading: HashSet<_> = leading.iter().copied().collect();
    let mut followers: HashMap<Option<&K>, Vec<&K>> = HashMap::new();
    let mut previous = None;
    for key in other {
        if in_leading.contains(key) {
            previous = Some(key);
        } else {
            followers.entry(previous).or_default().push(key);
        }
    }
    let mut order = followers.remove(&None).unwrap_or_default();
    for key in leading {
        order.push(key);
        order.extend(followers.remove(&Some(key)).unwrap_or_default());
    }
    order.into_iter().cloned().collect()
}

/// The keys whose order among the others that both lists have is not the same in the two.
pub(super) fn rearranged<K: Copy + Eq + Hash>(base: &[K], list: &[K]) -> HashSet<K> {
    let old_places: HashMap<_, _> = base.iter().zip(0_usize..).collect();
    let places: Vec<_> = list.iter().filter_map(|key| Some((*key, *old_places.get(key)?))).collect();
    let mut moved = HashSet::new();
    let mut highest = 0;
    for (key, place) in &places {
        if *place < highest {
            moved.insert(*key);
        }
        highest = highest.max(*place);
    }
    let mut lowest = usize::MAX;
    for (key, place) in places.iter().rev() {
        if *place > lowest {
            moved.insert(*key);
        }
        lowest = lowest.min(*place);
    }
    moved
}
