//! An unseen counter that sends a signal once something has happened often enough.

use crate::hero::Hero;
use crate::ledger::Count;
use crate::part::{Part, Surroundings, Things, Tick};
use crate::signals::{Condition, Signals, lasting_of};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Clue, Entity, Link};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    count: u32,
    /// A bit for each of its signals that was on a tick ago.
    were_on: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Counters {
    /// Of those that count signals, by id.
    tallies: BTreeMap<u32, Tally>,
}

pub(super) struct Tuning {
    /// `None` counts the signals of `watched`.
    counts: Option<Count>,
    watched: Condition,
    target: u32,
    signals: Signals,
    /// `None` is for good.
    ticks: Option<u32>,
}

impl Part for Counters {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("signal_counter", 32, 32, "Sends its signal once it has counted to its target. It is not seen.")
                .choice(
                    "counts",
                    &["signals", "gems", "enemies"],
                    "Gems and enemies are counted from the start of the level",
                )
                .link("needs", Link::NeedsSignals, "", "Each time that one of these signals comes on counts as one")
                .integer("target", 3, "The count that it waits for")
                .link("signal", Link::SendsSignal, "", "A name that other things wait for")
                .integer("ticks", 0, "How long the signal stays on; 0 is for good. Signals are then counted afresh");
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let counts = match entity.text("counts") {
            "gems" => Some(Count::Gems),
            "enemies" => Some(Count::Enemies),
            _ => None,
        };
        Tuning {
            counts,
            watched: Condition::parse(entity.text("needs")),
            target: entity.integer("target").max(1) as u32,
            signals: Signals::of(entity),
            ticks: lasting_of(entity),
        }
    }

    fn tick(&mut self, things: &Things<Self>, _: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        for counter in &things.all {
            let Tuning { counts, ref watched, target, ref signals, ticks } = counter.tuning;
            let is_reached = if let Some(count) = counts {
                tick.ledger.count_in_level(count) >= target
            } else {
                let on = (0..64).zip(&watched.terms).filter(|(_, term)| tick.ledger.passes(term));
                let are_on: u64 = on.map(|(bit, _)| 1 << bit).sum();
                let tally = self.tallies.entry(counter.id).or_default();
                let count = tally.count.saturating_add((are_on & !tally.were_on).count_ones());
                *tally = Tally { count: count % target, were_on: are_on };
                count >= target
            };
            if is_reached {
                tick.ledger.send(signals, ticks);
            }
        }
    }

    fn clues(&self, _: &Things<Self>, _: talus_sim::Rect, _: &crate::stage::Stage, found: &mut Vec<Clue>) {
        for (id, tally) in self.tallies.iter().filter(|(_, tally)| tally.count > 0) {
            found.push(Clue::new("counter", [*id as i32, tally.count as i32]).with_headway(tally.count.min(8)));
        }
    }
}
