//! A level that players are in: what moves there, and the order of its tick.

use crate::drops::Drops;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::medium::Medium;
use crate::part::{Blocks, Depth, Look, Surroundings, Tick};
use crate::parts::{AllThings, Parts, Placed};
use crate::prepared::Prepared;
use crate::shots::{Hit, Shots, Targets};
use crate::stage::Stage;
use crate::travel;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use talus_sim::{Rect, Scene, SolidLayer, Stopwatch, Terrain};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Room {
    pub(crate) parts: Parts,
    shots: Shots,
    drops: Drops,
}

/// The room as a shot meets it.
struct Range<'a> {
    parts: &'a mut Parts,
    drops: &'a mut Drops,
    things: &'a AllThings,
    stage: &'a Stage<'a>,
}

impl Targets for Range<'_> {
    fn blocks_in(&self, area: Rect) -> Blocks {
        Placed { parts: self.parts, things: self.things, stage: self.stage }.blocks_in(area)
    }

    fn strike(&mut self, hit: &Hit, ledger: &mut Ledger) -> bool {
        self.parts.strike(self.things, hit, self.stage, ledger, self.drops)
    }
}

/// Moves a hero by its own buttons. At an edge it meets the next map's ground too, so that it can be halfway across.
fn move_hero(hero: &mut Hero, room: &Placed, prepared: &Prepared, ledger: &mut Ledger) {
    let stage = room.stage;
    let near = hero.nearby(stage.numbers);
    let mut blocks = room.blocks_in(near);
    hero.add_ladder_tops(near, stage, &mut blocks);
    let mut with_neighbours = SmallVec::<[SolidLayer; 12]>::new();
    if !stage.level.bounds.holds(near) {
        for (other, offset) in travel::neighbours(stage.content, stage.index, near) {
            let ground = prepared.ground(other);
            let moved = |solid: &SolidLayer| SolidLayer { offset: solid.offset + offset, ..solid.clone() };
            with_neighbours.extend(ground.solids.iter().filter(|_| ground.cell == stage.ground.cell).map(moved));
        }
    }
    let layers = if with_neighbours.is_empty() {
        &stage.ground.solids[..]
    } else {
        with_neighbours.extend(stage.ground.solids.iter().cloned());
        &with_neighbours[..]
    };
    let terrain = Terrain { cell: stage.ground.cell, layers, blocks: &blocks, plane: hero.body.plane };
    let from = hero.body.position;
    let mut medium = Medium::plain(stage.numbers);
    medium.feel_tiles(&hero.body, stage);
    room.surround(hero, ledger, &mut medium);
    hero.step(&terrain, &mut medium, stage, ledger);
    room.deflect(hero, from, &terrain, ledger);
    hero.end_step(stage);
}

impl Room {
    pub(crate) fn new(things: &AllThings, stage: &Stage, ledger: &Ledger) -> Self {
        let mut room = Self::default();
        room.parts.enter(things, stage, ledger);
        room
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.parts.is_plausible() && self.shots.is_plausible() && self.drops.is_plausible()
    }

    pub(crate) fn placed<'a>(&'a self, things: &'a AllThings, stage: &'a Stage) -> Placed<'a> {
        Placed { parts: &self.parts, things, stage }
    }

    pub(crate) fn update(
        &mut self,
        heroes: &mut [&mut Hero],
        prepared: &Prepared,
        stage: &Stage,
        ledger: &mut Ledger,
        stopwatch: &mut dyn Stopwatch,
    ) {
        let Self { parts, shots, drops } = self;
        let things = prepared.things(stage.index);
        let cleared_before = ledger.cleared.len();
        let tick = &mut Tick { stage, ledger, shots, drops };

        parts.move_solids(things, heroes, tick);
        for hero in heroes.iter_mut() {
            hero.ride(Placed { parts, things, stage }.carry(hero), stage);
        }
        stopwatch.lap("Moving solids");

        for hero in heroes.iter_mut() {
            move_hero(hero, &Placed { parts, things, stage }, prepared, tick.ledger);
            tick.shots.fire(hero, stage, tick.ledger);
            parts.touch(things, hero, tick);
        }
        stopwatch.lap("Players");

        parts.tick(things, heroes, tick);
        stopwatch.lap("Enemies");

        drops.update(stage, |area| Placed { parts, things, stage }.blocks_in(area));
        shots.update(heroes, &mut Range { parts, drops, things, stage }, stage, ledger);
        for tile in &ledger.cleared[cleared_before..] {
            parts.follow_ground(tile.area);
        }
        stopwatch.lap("Shots and drops");
    }

    /// All that is behind the heroes.
    pub(crate) fn draw(&self, things: &AllThings, scene: &mut Scene, look: &Look) {
        self.placed(things, look.stage).draw(&[Depth::Back, Depth::Middle, Depth::Front], scene, look);
        self.drops.draw(scene, look.stage);
    }

    pub(crate) fn draw_over_heroes(&self, things: &AllThings, scene: &mut Scene, look: &Look) {
        self.shots.draw(scene, look.stage, look.blend);
        self.placed(things, look.stage).draw(&[Depth::Over], scene, look);
    }
}
