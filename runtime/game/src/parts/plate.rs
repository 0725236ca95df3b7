//! A pressure plate.

use crate::art::ART;
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::{Look, Part, Surroundings, Things, Tick};
use crate::signals::Signals;
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use talus_sim::{Class, Entity, Link, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Plates {
    /// The ids of those that are down.
    pressed: BTreeSet<u32>,
}

pub(super) struct Tuning {
    signals: Signals,
    is_heavy: bool,
}

impl Part for Plates {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("plate", 48, 8, "Its signal is on while a player, a crate or a ball is on it.")
            .icon(ART.plate.icon(0, 0))
            .link("signal", Link::SendsSignal, "", "A name that gates, doors and platforms wait for")
            .flag("heavy", false, "Only crates and balls press it");
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { signals: Signals::of(entity), is_heavy: entity.flag("heavy") }
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        for plate in &things.all {
            let stands_on_it =
                |hero: &&mut Hero| hero.body.grounded && hero.body.area(stage.movement).overlaps(plate.area);
            let is_down =
                (!plate.tuning.is_heavy && heroes.iter().any(stands_on_it)) || others.has_weight_in(plate.area);
            if !is_down {
                self.pressed.remove(&plate.id);
                continue;
            }
            ledger.send(&plate.tuning.signals, Some(1));
            if self.pressed.insert(plate.id) {
                ledger.note(stage, Kind::Plate, plate.area.centre(), plate.id);
            }
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for plate in things.near(look.seen) {
            let is_down = self.pressed.contains(&plate.id);
            look.costume(things.entity(plate)).acting(Act::ACTIVE.when(is_down)).draw(
                scene,
                ART.plate.at(is_down.into(), 0),
                Quad::of(plate.area),
            );
        }
    }
}
