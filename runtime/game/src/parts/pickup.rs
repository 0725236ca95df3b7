//! Energy and gems that a designer places.

use crate::art::ART;
use crate::costume::Costume;
use crate::drops::Prize;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::part::{Depth, Look, Part, Things, Tick};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use talus_sim::{Archetype, Class, Entity, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Pickups {
    /// The ids of the energy pickups that have been used.
    used: BTreeSet<u32>,
}

pub(super) struct Tuning {
    prize: Prize,
    score: i32,
}

impl Pickups {
    fn is_there(&self, id: u32, stage: &Stage, ledger: &Ledger) -> bool {
        !self.used.contains(&id) && !ledger.is_done(stage.level, id)
    }
}

impl Part for Pickups {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Front;
    /// What enemies have dropped is picked up in its turn.
    const IS_EVERYWHERE: bool = true;

    fn classes() -> Vec<Class> {
        let help = "Energy, which is back when the room is next entered, or a gem or a life, which is collected once.";
        let class = Class::new("pickup", 16, 16, help)
            .icon(ART.pickups.icon(0, 0))
            .choice("kind", &["energy", "gem", "life"], "What it is")
            .integer("amount", 25, "The energy that it gives; a gem gives what the project's rules say")
            .integer("score", 0, "The points that it gives, apart from those for any gem")
            .standing_for(Archetype::Health, None)
            .standing_for(Archetype::Collectible, Some(("kind", "gem")));
        vec![class.skinned_by(&["energy", "gem", "life"].map(|kind| (kind, Some(("kind", kind)))))]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let prize = Prize::named(entity.text("kind"), entity.integer("amount")).unwrap_or(Prize::Gem);
        Tuning { prize, score: entity.integer("score") }
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let stage = tick.stage;
        tick.drops.touch(hero, stage, tick.ledger);
        for pickup in things.touching(hero.reach(stage)) {
            let prize = pickup.tuning.prize;
            if !self.is_there(pickup.id, stage, tick.ledger)
                || !prize.give(hero, pickup.area.centre(), stage, tick.ledger)
            {
                continue;
            }
            tick.ledger.add_many(Count::Score, pickup.tuning.score);
            if matches!(prize, Prize::Energy(_)) {
                self.used.insert(pickup.id);
            } else {
                tick.ledger.finish(stage.level, pickup.id);
            }
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for pickup in things.near(look.seen).filter(|pickup| self.is_there(pickup.id, look.stage, look.ledger)) {
            let prize = pickup.tuning.prize;
            Costume::new(&look.stage.content.media, things.entity(pickup), prize.name()).draw(
                scene,
                prize.picture(look.stage),
                Quad::of(pickup.area).moved(look.stage.bob(pickup.id)),
            );
        }
    }
}
