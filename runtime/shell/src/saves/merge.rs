//! Adding one run's gains to a saved game that another running copy may have changed.

use std::collections::BTreeSet;
use talus_sim::{MapProgress, Progress};

/// Applies the step from `before` to `after`. Returns how many members that step added, and how many of those were news.
fn follow<T: Clone + Ord>(saved: &mut BTreeSet<T>, before: &BTreeSet<T>, after: &BTreeSet<T>) -> (u64, u64) {
    let mut gained = 0;
    let mut news = 0;
    for member in after.difference(before) {
        gained += 1;
        news += u64::from(saved.insert(member.clone()));
    }
    for member in before.difference(after) {
        saved.remove(member);
    }
    (gained, news)
}

/// If `saved` equals `before`, it ends as `after`.
pub(super) fn add_gains(saved: &mut Progress, before: &Progress, after: &Progress) {
    if after.checkpoint != before.checkpoint {
        saved.checkpoint = after.checkpoint.clone();
    }
    follow(&mut saved.items, &before.items, &after.items);
    follow(&mut saved.signals, &before.signals, &after.signals);
    follow(&mut saved.achievements, &before.achievements, &after.achievements);

    saved.values.retain(|name, _| after.values.contains_key(name) || !before.values.contains_key(name));
    // What goes with a best time, such as its ghost, stays with the faster of two.
    let is_beaten = |name: &str, saved: &Progress| {
        let times = name.split_once(':').and_then(|(_, map)| saved.best_time(map).zip(after.best_time(map)));
        times.is_some_and(|(theirs, own)| theirs < own)
    };
    for (name, value) in &after.values {
        if before.values.get(name) != Some(value) && !is_beaten(name, saved) {
            saved.values.insert(name.clone(), value.clone());
        }
    }

    let mut gained = 0;
    let mut news = 0;
    let unvisited = MapProgress::default();
    for (name, after) in &after.maps {
        let before = before.maps.get(name);
        if before == Some(after) {
            continue;
        }
        let saved = saved.maps.entry(name.clone()).or_default();
        let before = before.unwrap_or(&unvisited);
        let objects = follow(&mut saved.objects, &before.objects, &after.objects);
        let cells = follow(&mut saved.cells, &before.cells, &after.cells);
        gained += objects.0 + cells.0;
        news += objects.1 + cells.1;
    }

    // What both copies have collected counts once. Which thing raised which count is the game's secret, so each count
    // takes the share of its gain that the new things have among all.
    for (name, &count) in &after.counts {
        let old = before.count(name);
        let total = saved.counts.entry(name.clone()).or_default();
        if *total == old {
            *total = count;
        } else if count >= old {
            let gain = u64::from(count - old);
            let share = if gained == 0 { gain } else { (gain * news).div_ceil(gained) };
            *total = total.saturating_add(share as u32);
        } else {
            *total = total.saturating_sub(old - count);
        }
    }
}
