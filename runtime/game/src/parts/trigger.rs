//! An unseen rectangle that sends a signal when a player comes into it.

use crate::hero::Hero;
use crate::part::{Part, Things, Tick};
use crate::signals::{Condition, Signals, lasting_of};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Link};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Triggers {}

pub(super) struct Tuning {
    signals: Signals,
    /// `None` is for good.
    ticks: Option<u32>,
    condition: Condition,
}

impl Part for Triggers {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("signal_trigger", 64, 96, "Sends its signal while a player is inside. It is not seen.")
            .link("signal", Link::SendsSignal, "", "A name that other things wait for")
            .integer("ticks", 1, "How long the signal stays on after that; 0 is for good")
            .link("needs", Link::NeedsSignals, "", "It works only while these signals are on")
            .link("item", Link::NeedsItem, "", "It works only if the players have this item");
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let condition = Condition { item: Condition::of(entity).item, ..Condition::parse(entity.text("needs")) };
        Tuning { signals: Signals::of(entity), ticks: lasting_of(entity), condition }
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        for trigger in things.touching(hero.reach(tick.stage)) {
            if tick.ledger.allows(&trigger.tuning.condition, tick.stage.rules) {
                tick.ledger.send(&trigger.tuning.signals, trigger.tuning.ticks);
            }
        }
    }
}
