//! The way from one level to the next: the timer, the best times with their ghosts, and what a level forgets when it
//! begins again. A *course* is one map or one world.

use crate::hero::{Hero, Snapshot};
use crate::ledger::{Count, LIVES, Ledger};
use crate::parts::Parts;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use talus_sim::{Catalogue, Content, Level, Link, MapProgress, Progress, Saved, SavedField, TICKS_PER_SECOND};

const GHOST: &str = "ghost";
pub(crate) const SAVED: [SavedField; 5] = [
    SavedField { name: Progress::OF_SCRIPTS, is_lasting: false },
    SavedField { name: Progress::BEST_TIME, is_lasting: true },
    SavedField { name: GHOST, is_lasting: true },
    SavedField { name: LIVES, is_lasting: false },
    SavedField { name: "at_start", is_lasting: false },
];

const TICKS_A_SNAPSHOT: u32 = 4;
/// A longer run leaves a ghost of only its beginning.
const LONGEST_GHOST: u32 = 10 * 60 * TICKS_PER_SECOND;
const INTERLUDE_TICKS: u16 = 180;

/// A screen that shows while the game stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Interlude {
    /// With the map that comes next, unless the game ends.
    Results(Option<usize>),
    GameOver,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Course {
    /// Of play since it began.
    pub(crate) ticks: u32,
    /// Whether this run of it began at its start, so that its time can be a best one.
    pub(crate) is_whole: bool,
    pub(crate) is_best: bool,
    /// The first player's snapshots.
    trail: Arc<Vec<i32>>,
    pub(crate) interlude: Option<Interlude>,
    pub(crate) interlude_age: u16,
}

fn field(name: &str, first_map: &Level) -> String {
    format!("{name}:{}", first_map.name)
}

impl Course {
    pub(crate) fn new(is_whole: bool) -> Self {
        Self { is_whole, ..Self::default() }
    }

    pub(crate) fn is_plausible(&self, content: &Content) -> bool {
        let leads_nowhere =
            matches!(self.interlude, Some(Interlude::Results(Some(next))) if next >= content.levels.len());
        !leads_nowhere && self.ticks < 1 << 30 && self.interlude_age <= INTERLUDE_TICKS
    }

    /// Counts a tick of play.
    pub(crate) fn follow(&mut self, hero: &Hero, content: &Content, rules: &Rules) {
        let is_due = self.ticks.is_multiple_of(TICKS_A_SNAPSHOT) && self.ticks < LONGEST_GHOST;
        if is_due && rules.ghost == 1 && self.is_whole {
            Arc::make_mut(&mut self.trail).extend(hero.snapshot(content.start_of_course(hero.level)).0);
        }
        self.ticks += 1;
    }

    /// Returns the interlude that has just ended.
    pub(crate) fn wait(&mut self) -> Option<Interlude> {
        self.interlude_age += 1;
        if self.interlude_age < INTERLUDE_TICKS {
            return None;
        }
        self.interlude_age = 0;
        self.interlude.take()
    }

    /// Keeps the time and the ghost, if no run has been faster.
    pub(crate) fn finish(&mut self, first_map: &Level, ledger: &mut Ledger) {
        let best = ledger.progress.best_time(&first_map.name);
        self.is_best = std::mem::take(&mut self.is_whole) && best.is_none_or(|best| self.ticks < best);
        if self.is_best {
            let values = &mut ledger.gain().values;
            values.insert(field(Progress::BEST_TIME, first_map), Saved::Integer(self.ticks.into()));
            values.insert(field(GHOST, first_map), Saved::Integers(std::mem::take(&mut self.trail)));
        }
    }

    /// The best run's two snapshots around this moment, and how far it is from the first to the second, in 1/256ths.
    pub(crate) fn ghost(&self, first_map: &Level, progress: &Progress, blend: i32) -> Option<([Snapshot; 2], i32)> {
        let Saved::Integers(trail) = progress.values.get(&field(GHOST, first_map)).filter(|_| self.is_whole)? else {
            return None;
        };
        // The first snapshot is of the first tick, and what is drawn lies between the last tick and this one.
        let time = (i64::from(self.ticks) - 2).max(0) * 256 + i64::from(blend);
        let step = i64::from(TICKS_A_SNAPSHOT) * 256;
        let pair = trail.as_chunks().0.get((time / step) as usize..)?.first_chunk::<2>()?;
        Some((pair.map(Snapshot), (time % step * 256 / step) as i32))
    }
}

/// Notes the counts that results and counters go on from.
pub(crate) fn note_counts(ledger: &mut Ledger) {
    for count in [Count::Gems, Count::Enemies, Count::Deaths] {
        let so_far = Saved::Integer(ledger.count(count).into());
        ledger.gain().values.insert(count.field_at_start().into(), so_far);
    }
}

/// The counts that a level which is put back also takes back, each with the field that has what finished levels gave.
const WINNINGS: [(Count, &str); 2] = [(Count::Gems, "at_start:won_gems"), (Count::Score, "at_start:won_score")];

/// For when a level has been finished.
pub(crate) fn keep_winnings(ledger: &mut Ledger) {
    for (count, field) in WINNINGS {
        let so_far = Saved::Integer(ledger.count(count).into());
        ledger.gain().values.insert(field.into(), so_far);
    }
}

/// Puts back all that has been taken, opened or beaten in a course. A signal that another course waits for stays on.
pub(crate) fn forget(course: usize, content: &Content, ledger: &mut Ledger) {
    static CLASSES: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue { classes: Parts::classes(), ..Catalogue::default() });
    let signals = |is_own: bool, links: &[Link]| {
        let mut names = BTreeSet::new();
        for level in content.levels.iter().filter(|level| (level.course == course) == is_own) {
            for link in links {
                names.extend(CLASSES.links(level, *link).flat_map(|(text, _)| link.signals_in(text)));
            }
        }
        names
    };
    let sent_here = signals(true, &[Link::SendsSignal, Link::Dialogue]);
    let needed_elsewhere = signals(false, &[Link::NeedsSignals]);
    for (count, field) in WINNINGS {
        let surplus = i64::from(ledger.count(count)) - ledger.saved_integer(field).unwrap_or(0).max(0);
        ledger.change(count, -surplus.clamp(0, i32::MAX.into()) as i32);
    }
    let progress = ledger.gain();
    progress.signals.retain(|name| !sent_here.contains(name) || needed_elsewhere.contains(name));
    for level in content.levels.iter().filter(|level| level.course == course) {
        if let Some(map) = progress.maps.get_mut(&level.name) {
            *map = MapProgress::default();
        }
    }
}
