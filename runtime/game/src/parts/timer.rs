//! An unseen clock that sends a signal some time after others have come on.

use crate::hero::Hero;
use crate::part::{Part, Surroundings, Things, Tick};
use crate::signals::{Condition, Signals, lasting_of};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Entity, Link};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Timers {
    /// By id, the ticks for which each that runs has run.
    elapsed: BTreeMap<u32, u32>,
}

pub(super) struct Tuning {
    condition: Condition,
    delay: u32,
    repeats: bool,
    signals: Signals,
    /// `None` is for good.
    ticks: Option<u32>,
}

impl Part for Timers {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new(
            "signal_timer",
            32,
            32,
            "Sends its signal after a delay, once or again and again. It is not seen.",
        )
        .link("needs", Link::NeedsSignals, "", "These signals start it. Without any, it starts with the room")
        .integer("delay", 120, "Ticks from then until it sends")
        .flag("repeats", false, "It sends again after each delay, for as long as what started it is on")
        .link("signal", Link::SendsSignal, "", "A name that other things wait for")
        .integer("ticks", 60, "How long the signal stays on; 0 is for good");
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning {
            condition: Condition::parse(entity.text("needs")),
            delay: entity.integer("delay").max(1) as u32,
            repeats: entity.flag("repeats"),
            signals: Signals::of(entity),
            ticks: lasting_of(entity),
        }
    }

    /// One that has been started runs out even if its signals go off, so a moment on a plate is enough.
    fn tick(&mut self, things: &Things<Self>, _: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        for timer in &things.all {
            let Tuning { ref condition, delay, repeats, ref signals, ticks } = timer.tuning;
            let is_wanted = tick.ledger.allows(condition, tick.stage.rules);
            let so_far = self.elapsed.get(&timer.id).copied().unwrap_or(0);
            if !is_wanted && !(1..delay).contains(&so_far) {
                self.elapsed.remove(&timer.id);
                continue;
            }
            let elapsed = if repeats { so_far % delay + 1 } else { so_far.saturating_add(1) };
            if elapsed == delay {
                tick.ledger.send(signals, ticks);
            }
            self.elapsed.insert(timer.id, elapsed);
        }
    }
}
