//! A nest from which enemies keep coming.

use crate::art::{ART, row};
use crate::costume::{Act, Costume};
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Depth, Look, Part, Surroundings, Things, Tick};
use crate::parts::enemy::{Breed, Creature, with_breed};
use crate::shots::Hit;
use crate::signals::Condition;
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Class, Entity, Link, Quad, Scene};

const MOST_AT_ONCE: i32 = 32;
/// It stirs for this long before one comes out.
const WARNING_TICKS: u32 = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Nest {
    /// Since the last came out, or since there has been room for another.
    waited: u32,
    born: u32,
    alive: Vec<Creature>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Spawners {
    /// Those that a player has come near, by id.
    nests: BTreeMap<u32, Nest>,
}

pub(super) struct Tuning {
    breed: Breed,
    every: u32,
    at_once: usize,
    in_all: u32,
    condition: Condition,
}

impl Part for Spawners {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let class = Class::new("enemy_spawner", 32, 32, "Lets out enemies of its own size while a player is near.")
            .icon(ART.parts.icon(1, row::SPAWNER))
            .integer("every", 180, "Ticks between one and the next")
            .integer("at_once", 2, "How many can be about")
            .integer("in_all", 0, "How many it has; 0 is endless")
            .link("signal", Link::NeedsSignals, "", "It works only while these signals are on")
            .link("enemy_skin", Link::Sprite, "", "One of the project's sprites, for its enemies")
            .skinned();
        vec![with_breed(class)]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        Tuning {
            breed: Breed::of(entity, numbers),
            every: entity.integer("every").max(1) as u32,
            at_once: entity.integer("at_once").clamp(0, MOST_AT_ONCE) as usize,
            in_all: u32::try_from(entity.integer("in_all")).ok().filter(|count| *count > 0).unwrap_or(u32::MAX),
            condition: Condition::of(entity),
        }
    }

    fn is_plausible(&self) -> bool {
        self.nests.values().flat_map(|nest| &nest.alive).all(Creature::is_plausible)
    }

    fn follow_edits(&mut self, things: &Things<Self>, _: &Stage) {
        self.nests.retain(|id, nest| {
            let area = things.with_id(*id).map(|spawner| spawner.area);
            nest.alive.retain(|creature| Some(creature.home) == area);
            area.is_some()
        });
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        for spawner in things.around(heroes, stage) {
            let Tuning { ref breed, every, at_once, in_all, ref condition } = spawner.tuning;
            let nest = self.nests.entry(spawner.id).or_default();
            let has_room = nest.alive.len() < at_once && nest.born < in_all;
            nest.waited =
                if has_room && tick.ledger.allows(condition, stage.rules) { nest.waited.saturating_add(1) } else { 0 };
            // None comes out into a hero.
            if nest.waited >= every && !heroes.iter().any(|hero| hero.area(stage).overlaps(spawner.area)) {
                nest.waited = 0;
                nest.born += 1;
                nest.alive.push(Creature::new(spawner.area, breed, stage));
                tick.ledger.note(stage, Kind::Spit, spawner.area.centre(), spawner.id);
            }
        }
        for (id, nest) in &mut self.nests {
            let Some(spawner) = things.with_id(*id) else { continue };
            for creature in &mut nest.alive {
                if !creature.is_gone && creature.is_watched(heroes, stage) {
                    creature.live(&spawner.tuning.breed, heroes, others, tick);
                }
            }
            nest.alive.retain(|creature| !creature.is_gone);
        }
    }

    fn strike(
        &mut self,
        things: &Things<Self>,
        hit: &Hit,
        stage: &Stage,
        ledger: &mut Ledger,
        drops: &mut Drops,
    ) -> bool {
        for (id, nest) in &mut self.nests {
            let struck = nest.alive.iter_mut().find(|creature| creature.is_hit_by(hit));
            if let (Some(creature), Some(spawner)) = (struck, things.with_id(*id)) {
                creature.wound(&spawner.tuning.breed, hit.damage, stage, ledger, drops);
                return true;
            }
        }
        false
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for spawner in things.near(look.seen) {
            let waited = self.nests.get(&spawner.id).map_or(0, |nest| nest.waited);
            let is_stirring = waited > 0 && waited.saturating_add(WARNING_TICKS) >= spawner.tuning.every;
            let costume = look.costume(things.entity(spawner)).acting(Act::ACTIVE.when(is_stirring));
            costume.draw(scene, ART.parts.at(is_stirring.into(), row::SPAWNER), Quad::of(spawner.area));
        }
        for (id, nest) in &self.nests {
            let Some(spawner) = things.with_id(*id) else { continue };
            let costume =
                Costume::of_sprite(&look.stage.content.media, things.entity(spawner).text("enemy_skin"), "enemy");
            for creature in &nest.alive {
                creature.draw(&spawner.tuning.breed, costume, scene, look);
            }
        }
    }
}
