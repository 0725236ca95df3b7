//! An *era* is a stretch of a game in which nothing has been gained for good that could open a way.

use crate::Stage;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use talus_sim::{Link, Progress};

/// The same on every machine, so that an answer repeats.
pub(crate) fn key_of(value: impl Hash) -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A quick key of a few numbers.
#[inline]
pub(crate) fn mix<const N: usize>(numbers: [u64; N]) -> u64 {
    numbers.into_iter().fold(0, |key: u64, number| {
        let spread = u128::from(key ^ number ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
        (spread >> 64) as u64 ^ spread as u64
    })
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gains {
    pub(crate) key: u64,
    pub(crate) course: usize,
    pub(crate) items: BTreeSet<String>,
    pub(crate) signals: BTreeSet<String>,
    /// A measure of how far along the game is.
    pub(crate) rank: usize,
}

impl Gains {
    /// `level` is the one that the heroes are in.
    pub(crate) fn of(stage: &Stage, progress: &Progress, level: usize) -> Self {
        let course = stage.content.levels[level].course;
        let mut opened = Vec::new();
        for (index, level) in stage.content.levels.iter().enumerate().filter(|(_, level)| level.course == course) {
            if let Some(map) = progress.maps.get(&level.name).filter(|map| !map.objects.is_empty()) {
                let barriers = stage
                    .catalogue
                    .links(level, Link::NeedsSignals)
                    .filter(|(_, entity)| map.objects.contains(&entity.id));
                opened.extend(barriers.map(|(_, entity)| (index as u32, entity.id)));
            }
        }
        Self {
            key: key_of((course as u32, &progress.items, &progress.signals, &opened)),
            course,
            items: progress.items.clone(),
            signals: progress.signals.clone(),
            rank: 8 * course + 2 * progress.items.len() + progress.signals.len() + opened.len(),
        }
    }
}
