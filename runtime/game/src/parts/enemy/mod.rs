//! Enemies that a designer places. All about one is a property, so a template makes a new kind.

mod creature;

use crate::art::ART;
use crate::drops::Drops;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Depth, Look, Part, Surroundings, Thing, Things, Tick};
use crate::shots::Hit;
use crate::stage::{Numbers, Stage};
pub(super) use creature::{Breed, Creature, with_breed};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::collections::BTreeMap;
use talus_sim::{Archetype, Class, Entity, Rect, Scene, Value};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Enemies {
    /// Those that a player has come near, by id.
    met: BTreeMap<u32, Creature>,
}

impl Enemies {
    /// The indexes of those that start in `area` or have come into it, in order.
    fn indexes_in(&self, things: &Things<Self>, area: Rect) -> SmallVec<[u32; 32]> {
        let mut indexes = things.indexes_near(area);
        let visitors = self.met.iter().filter(|(_, enemy)| !enemy.is_gone && area.contains(enemy.position()));
        indexes.extend(visitors.filter_map(|(id, _)| things.index_of(*id)));
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }
}

impl Part for Enemies {
    type Tuning = Breed;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let class = Class::new("enemy", 32, 32, "Hurts whoever touches it. It is as large as its rectangle.")
            .icon(ART.enemies.icon(0, 0));
        let picture = "Its own picture, facing right: a still, square frames in a row, or an Aseprite file";
        let class = with_breed(class)
            .property("sprite", Value::Sprite(None), picture)
            .follows_a_path()
            .skinned()
            .standing_for(Archetype::Walker, None)
            .standing_for(Archetype::Flyer, Some(("behaviour", "fly")));
        vec![class]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Breed {
        Breed::of(entity, numbers)
    }

    fn range(entity: &Entity, breed: &Breed) -> Rect {
        breed.path.as_ref().map_or(entity.area, |path| path.range(entity.area))
    }

    fn is_plausible(&self) -> bool {
        self.met.values().all(Creature::is_plausible)
    }

    fn follow_edits(&mut self, things: &Things<Self>, _: &Stage) {
        self.met.retain(|id, enemy| things.with_id(*id).is_some_and(|thing| thing.area == enemy.home));
    }

    /// Those that nobody can see stand still, so a large map costs no more than a small one.
    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        let mut indexes = SmallVec::<[u32; 32]>::new();
        for hero in heroes.iter() {
            indexes.extend(self.indexes_in(things, stage.surroundings(hero.body.position)));
            indexes.sort_unstable();
            indexes.dedup();
        }
        for thing in indexes.into_iter().map(|index| &things.all[index as usize]) {
            let known = self.met.get(&thing.id);
            let at = known.map_or(thing.area.centre(), Creature::position);
            let is_watched = thing.tuning.path.is_some()
                || heroes.iter().any(|hero| stage.surroundings(hero.body.position).contains(at));
            if !is_watched || known.is_some_and(|enemy| enemy.is_gone) {
                continue;
            }
            let enemy = self.met.entry(thing.id).or_insert_with(|| Creature::new(thing.area, &thing.tuning, stage));
            enemy.live(&thing.tuning, heroes, others, tick);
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
        let struck = self.met.iter_mut().filter(|(_, enemy)| enemy.is_hit_by(hit));
        let first =
            struck.filter_map(|(id, enemy)| Some((things.index_of(*id)?, enemy))).min_by_key(|(index, _)| *index);
        let Some((index, enemy)) = first else { return false };
        enemy.wound(&things.all[index as usize].tuning, hit.damage, stage, ledger, drops);
        true
    }

    fn area_of(&self, thing: &Thing<Self>, _: &Stage) -> Option<Rect> {
        let Some(enemy) = self.met.get(&thing.id) else { return Some(thing.area) };
        (!enemy.is_gone).then(|| Rect::around(enemy.position(), thing.area.size()))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for thing in self.indexes_in(things, look.seen).into_iter().map(|index| &things.all[index as usize]) {
            let costume = look.costume(things.entity(thing));
            match self.met.get(&thing.id) {
                Some(enemy) => enemy.draw(&thing.tuning, costume, scene, look),
                None => Creature::at_home(thing.area).draw(&thing.tuning, costume, scene, look),
            }
        }
    }
}
