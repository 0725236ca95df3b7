//! A target that a shot turns on.

use crate::art::ART;
use crate::costume::Act;
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Look, Part, Surroundings, Thing, Things, Tick};
use crate::shots::Hit;
use crate::signals::{Signals, lasting_of};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Entity, Link, Quad, Scene};

/// A timed switch blinks for its last ticks.
const WARNING_TICKS: u32 = 120;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Switches {
    /// Of each timed switch that is on, by id.
    ticks_left: BTreeMap<u32, u32>,
}

pub(super) struct Tuning {
    signals: Signals,
    /// `None` is for good.
    ticks: Option<u32>,
}

impl Switches {
    fn turn_on(&mut self, switch: &Thing<Self>, stage: &Stage, ledger: &mut Ledger) {
        match switch.tuning.ticks {
            Some(ticks) => _ = self.ticks_left.insert(switch.id, ticks),
            None => ledger.finish(stage.level, switch.id),
        }
        ledger.send(&switch.tuning.signals, switch.tuning.ticks);
        if ledger.age(stage, Kind::Switch, switch.id).is_none() {
            ledger.note(stage, Kind::Switch, switch.area.centre(), switch.id);
        }
    }
}

impl Part for Switches {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("switch", 24, 24, "A shot turns its signal on. In a game without shooting, a touch does.")
                .icon(ART.switch.icon(0, 0))
                .link("signal", Link::SendsSignal, "", "A name that gates, doors and platforms wait for")
                .integer("ticks", 0, "How long it stays on; 0 is for good");
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { signals: Signals::of(entity), ticks: lasting_of(entity) }
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        self.ticks_left.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        for hero in heroes.iter().filter(|_| stage.rules.shooting == 0) {
            for switch in things.touching(hero.reach(stage)) {
                if !ledger.is_done(stage.level, switch.id) {
                    self.turn_on(switch, stage, ledger);
                }
            }
        }
    }

    fn strike(&mut self, things: &Things<Self>, hit: &Hit, stage: &Stage, ledger: &mut Ledger, _: &mut Drops) -> bool {
        let Some(switch) = things.touching(hit.area).find(|switch| !ledger.is_done(stage.level, switch.id)) else {
            return false;
        };
        self.turn_on(switch, stage, ledger);
        true
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for switch in things.near(look.seen) {
            let is_timed =
                self.ticks_left.get(&switch.id).is_some_and(|left| *left > WARNING_TICKS || left / 8 % 2 == 0);
            let is_on = is_timed || look.ledger.is_done(look.stage.level, switch.id);
            look.costume(things.entity(switch)).acting(Act::ACTIVE.when(is_on)).draw(
                scene,
                ART.switch.at(is_on.into(), 0),
                Quad::of(switch.area),
            );
        }
    }
}
