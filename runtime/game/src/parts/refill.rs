//! A crystal that gives back the dashes and jumps that a player has used in the air.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::{Depth, Look, Part, Surroundings, Things, Tick};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Entity, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Refills {
    /// By id, the ticks until each that has been used is back.
    away: BTreeMap<u32, u32>,
}

impl Part for Refills {
    /// The ticks for which it is away.
    type Tuning = u32;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("dash_refill", 32, 32, "Gives back the dashes and jumps that a player has used in the air.")
                .icon(ART.parts.icon(0, row::REFILL))
                .integer("back_after", 150, "Ticks until it is back")
                .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> u32 {
        entity.integer("back_after").max(1) as u32
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        for refill in things.touching(hero.reach(tick.stage)) {
            if !self.away.contains_key(&refill.id) && hero.rest() {
                self.away.insert(refill.id, refill.tuning);
                tick.ledger.note(tick.stage, Kind::Refill, refill.area.centre(), refill.id);
            }
        }
    }

    fn tick(&mut self, _: &Things<Self>, _: &mut [&mut Hero], _: &dyn Surroundings, _: &mut Tick) {
        self.away.retain(|_, ticks| {
            *ticks = ticks.saturating_sub(1);
            *ticks > 0
        });
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for refill in things.near(look.seen) {
            let is_away = self.away.contains_key(&refill.id);
            let quad = Quad::of(refill.area).moved(look.stage.bob(refill.id));
            let costume = look.costume(things.entity(refill)).acting(Act::ABSENT.when(is_away));
            costume.draw(scene, ART.parts.at(is_away.into(), row::REFILL), quad);
        }
    }
}
