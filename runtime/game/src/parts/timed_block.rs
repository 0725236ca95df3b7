//! A block that comes and goes by the level's clock.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::hero::Hero;
use crate::part::{Blocks, Look, Obstacles, Part, Surroundings, Thing, Things, Tick};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use talus_sim::{Block, Class, Entity, InJumps, Quad, Rect, Scene};

/// It trembles for its last ticks.
const WARNING_TICKS: u32 = 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TimedBlocks {
    /// The ids of those whose time has come while a hero is in their place.
    waiting: BTreeSet<u32>,
}

pub(super) struct Tuning {
    on_ticks: u32,
    cycle: u32,
    head_start: u32,
}

impl Tuning {
    /// The ticks for which it is still to be there, which are 0 while it is away.
    fn ticks_left(&self, clock: u32) -> u32 {
        self.on_ticks.saturating_sub((clock + self.head_start) % self.cycle)
    }
}

impl TimedBlocks {
    fn is_there(&self, block: &Thing<Self>, clock: u32) -> bool {
        block.tuning.ticks_left(clock) > 0 && !self.waiting.contains(&block.id)
    }
}

impl Part for TimedBlocks {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("timed_block", 64, 32, "Is solid for a while, and then away for a while.")
            .icon(ART.parts.icon(0, row::TIMED))
            .integer("on_ticks", 90, "How long it is there")
            .integer("off_ticks", 90, "How long it is away")
            .integer(
                "head_start",
                0,
                "How far into its round it starts, in percent. With 50, it takes turns with others",
            )
            .stretchy()
            .skinned()
            .in_jumps(InJumps::Block);
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let on_ticks = entity.integer("on_ticks").max(1) as u32;
        let cycle = on_ticks + entity.integer("off_ticks").max(0) as u32;
        Tuning { on_ticks, cycle, head_start: cycle * entity.integer("head_start").rem_euclid(100) as u32 / 100 }
    }

    fn move_solids(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        let holds_a_hero = |block: &Thing<Self>| heroes.iter().any(|hero| hero.area(stage).overlaps(block.area));
        self.waiting.retain(|id| things.with_id(*id).is_some_and(holds_a_hero));
        for block in heroes.iter().flat_map(|hero| things.touching(hero.area(stage))) {
            if block.tuning.ticks_left(stage.clock) > 0 {
                self.waiting.insert(block.id);
            }
        }
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, blocks: &mut Blocks) {
        for block in things.touching(area).filter(|block| self.is_there(block, stage.clock)) {
            blocks.push(Block { area: block.area, one_way: false, moves: false });
        }
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, found: &mut Obstacles) {
        for block in things.touching(area) {
            let solid_at =
                |clock| if self.is_there(block, clock) { block.area } else { Rect { height: 0, ..block.area } };
            found.push([stage.clock.saturating_sub(1), stage.clock].map(solid_at));
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for block in things.touching(look.seen) {
            let is_there = self.is_there(block, stage.clock);
            let is_going = is_there && block.tuning.ticks_left(stage.clock) <= WARNING_TICKS;
            let act = if is_there { Act::ACTIVE.when(is_going) } else { Act::ABSENT };
            let quad = Quad::of(block.area).moved(stage.tremble(is_going));
            let built_in = ART.parts.at((!is_there).into(), row::TIMED);
            look.costume(things.entity(block)).acting(act).draw_as_blocks(scene, built_in, stage.settings.scale, quad);
        }
    }
}
