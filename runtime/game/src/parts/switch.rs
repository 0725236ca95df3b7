//! A target that a shot turns on.

use crate::art::{self, ART};
use crate::event::Kind;
use crate::ledger::Ledger;
use crate::stage::Stage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Entity, Link, Quad, Scene};

const CLASS: &str = "switch";
/// A timed switch blinks for its last ticks.
const WARNING_TICKS: u32 = 120;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 24, 24, "A shot turns its signal on. In a game without shooting, a touch does.")
        .icon(ART.switch.icon(0, 0))
        .link("signal", Link::SendsSignal, "", "A name that gates, doors and platforms wait for")
        .integer("ticks", 0, "How long it stays on; 0 is for good")
}

/// The ticks that each timed switch has left, by id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Switches(BTreeMap<u32, u32>);

/// Those that are not on for good.
pub(crate) fn targets<'a>(stage: &'a Stage, ledger: &Ledger) -> impl Iterator<Item = &'a Entity> {
    stage.level.entities_of(CLASS).iter().filter(|switch| !ledger.is_done(&stage.level, switch))
}

impl Switches {
    pub(crate) fn update(&mut self) {
        self.0.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }

    pub(crate) fn turn_on(&mut self, switch: &Entity, stage: &Stage, ledger: &mut Ledger) {
        let ticks = u32::try_from(switch.integer("ticks")).ok().filter(|ticks| *ticks > 0);
        match ticks {
            Some(ticks) => _ = self.0.insert(switch.id, ticks),
            None => ledger.finish(&stage.level, switch),
        }
        ledger.send(switch, ticks);
        if ledger.age(stage, Kind::Switch, switch.id).is_none() {
            ledger.note(stage, Kind::Switch, switch.area.centre(), switch.id);
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
        for switch in stage.level.entities_of(CLASS) {
            let is_timed = self.0.get(&switch.id).is_some_and(|left| *left > WARNING_TICKS || left / 8 % 2 == 0);
            let is_on = is_timed || ledger.is_done(&stage.level, switch);
            art::draw(scene, switch, ART.switch.at(is_on.into(), 0), Quad::of(switch.area));
        }
    }
}
