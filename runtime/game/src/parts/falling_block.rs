//! A block that shakes and then drops, and crushes what is under it.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::medium::soles;
use crate::part::{Blocks, Look, Obstacles, Part, Surroundings, Thing, Things, Tick};
use crate::signals::Condition;
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Block, Class, Direction, Entity, InJumps, Link, PIXEL, Point, Rect, Scene, Solids};

/// In pixels. It is gone when it has fallen this far.
const DEEPEST: i32 = 8192;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Fall {
    /// Ticks since it was set off.
    age: u32,
    /// The pixels that it had fallen a tick ago, and has now.
    depths: [i32; 2],
    /// Subpixels a tick.
    speed: i32,
    /// Ticks since it last moved.
    rest: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FallingBlocks {
    /// Those that have been set off, by id.
    falls: BTreeMap<u32, Fall>,
}

pub(super) struct Tuning {
    falls_when: Trigger,
    shakes_for: u32,
    back_after: u32,
}

enum Trigger {
    StoodOn,
    PassedUnder,
    Signal(Condition),
}

fn is_set_off(block: &Thing<FallingBlocks>, hero: &Hero, stage: &Stage, ledger: &Ledger) -> bool {
    let area = block.area;
    let body = hero.area(stage);
    match &block.tuning.falls_when {
        Trigger::StoodOn => body.bottom() == area.y && soles(&hero.body, stage).overlaps(area),
        Trigger::Signal(condition) => ledger.allows(condition, stage.rules),
        Trigger::PassedUnder => {
            let gap = body.y - area.bottom();
            let from = Point::new(body.centre().x.clamp(area.x, area.right().max(area.x + 1) - 1), area.bottom());
            let is_in_sight =
                || stage.ground.terrain(hero.body.plane, &[]).cast(from, Direction::Down, gap, Solids::Both).is_none();
            gap >= 0 && body.x < area.right() && area.x < body.right() && is_in_sight()
        }
    }
}

impl Fall {
    /// `others` are the solids that it could land on, apart from the ground.
    fn drop(&mut self, block: &Thing<FallingBlocks>, others: &[Block], stage: &Stage, ledger: &mut Ledger) {
        let area = block.area.moved(0, self.depths[1]);
        self.speed = (self.speed + stage.movement.gravity).min(fastest(stage));
        let terrain = stage.ground.terrain(stage.level.plane_under(block.area), others);
        let is_free = |row: &i32| terrain.is_clear_of(Solids::Both, Rect { y: area.bottom() + row, height: 1, ..area });
        let wanted = (self.speed / PIXEL).max(1);
        let moved = (0..wanted.min(DEEPEST - self.depths[1])).take_while(is_free).count() as i32;
        self.depths[1] += moved;
        if moved < wanted && std::mem::take(&mut self.speed) > 2 * stage.movement.gravity {
            ledger.note(stage, Kind::Pound, area.moved(0, moved).feet(), block.id);
        }
        self.rest = if moved > 0 { 0 } else { self.rest.saturating_add(1) };
    }
}

/// Slow enough for a rider to keep their footing.
fn fastest(stage: &Stage) -> i32 {
    stage.scaled(6 * PIXEL)
}

impl FallingBlocks {
    /// A tick ago, and now.
    fn areas(&self, block: &Thing<Self>) -> [Rect; 2] {
        self.falls.get(&block.id).map_or([0; 2], |fall| fall.depths).map(|depth| block.area.moved(0, depth))
    }
}

impl Part for FallingBlocks {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("falling_block", 64, 64, "Shakes, drops until it lands, and crushes whoever is under it.")
                .icon(ART.parts.icon(1, row::FALLING))
                .choice("when", &["stood_on", "passed_under"], "What sets it off, unless it has a signal")
                .link("signal", Link::NeedsSignals, "", "These signals set it off")
                .integer("ticks", 24, "How long it shakes")
                .integer("back_after", 0, "Ticks from its landing until it is back in its place; 0 is never")
                .stretchy()
                .skinned()
                .in_jumps(InJumps::Block);
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let falls_when = match Condition::of(entity) {
            condition if condition.has_signals() => Trigger::Signal(condition),
            _ if entity.text("when") == "passed_under" => Trigger::PassedUnder,
            _ => Trigger::StoodOn,
        };
        Tuning {
            falls_when,
            shakes_for: entity.integer("ticks").max(0) as u32,
            back_after: entity.integer("back_after").max(0) as u32,
        }
    }

    fn range(entity: &Entity, _: &Tuning) -> Rect {
        Rect { height: entity.area.height + DEEPEST, ..entity.area }
    }

    fn is_plausible(&self) -> bool {
        let is_in_range = |fall: &Fall| fall.depths.iter().all(|depth| (0..=DEEPEST).contains(depth));
        self.falls.values().all(|fall| is_in_range(fall) && (0..1 << 20).contains(&fall.speed))
    }

    fn follow_edits(&mut self, things: &Things<Self>, _: &Stage) {
        self.falls.retain(|id, _| things.with_id(*id).is_some());
    }

    fn move_solids(
        &mut self,
        things: &Things<Self>,
        heroes: &mut [&mut Hero],
        others: &dyn Surroundings,
        tick: &mut Tick,
    ) {
        let Tick { stage, ledger, .. } = tick;
        for block in things.around(heroes, stage) {
            let Some(mut fall) = self.falls.get(&block.id).copied() else {
                if heroes.iter().any(|hero| is_set_off(block, hero, stage, ledger)) {
                    self.falls.insert(block.id, Fall::default());
                    ledger.note(stage, Kind::Crumble, block.area.centre(), block.id);
                }
                continue;
            };
            fall.age = fall.age.saturating_add(1);
            fall.depths[0] = fall.depths[1];
            if fall.age > block.tuning.shakes_for {
                let area = block.area.moved(0, fall.depths[1]);
                let below = Rect { y: area.bottom(), height: fastest(stage) / PIXEL + 1, ..area };
                let mut solids = others.blocks_in(below);
                self.blocks_in(things, below, stage, &mut solids);
                fall.drop(block, &solids, stage, ledger);
            }
            let is_due = (1..=fall.rest).contains(&block.tuning.back_after);
            if is_due && !heroes.iter().any(|hero| hero.area(stage).overlaps(block.area)) {
                self.falls.remove(&block.id);
            } else {
                self.falls.insert(block.id, fall);
            }
        }
    }

    fn carry(&self, things: &Things<Self>, hero: &Hero, stage: &Stage) -> Option<Point> {
        things.near(hero.area(stage).grown(1)).find_map(|block| hero.carried_by_area(self.areas(block), stage))
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, _: &Stage, blocks: &mut Blocks) {
        for block in things.near(area) {
            let [was, is] = self.areas(block);
            if is.overlaps(area) {
                blocks.push(Block { area: is, one_way: false, moves: was != is || is != block.area });
            }
        }
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, _: &Stage, found: &mut Obstacles) {
        found.extend(things.near(area).map(|block| self.areas(block)));
    }

    fn area_of(&self, thing: &Thing<Self>, _: &Stage) -> Option<Rect> {
        Some(self.areas(thing)[1])
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for block in things.near(look.seen) {
            let fall = self.falls.get(&block.id).filter(|fall| fall.rest == 0);
            let is_shaking = fall.is_some_and(|fall| fall.age <= block.tuning.shakes_for);
            let quad = look.between(self.areas(block)).moved(look.stage.tremble(is_shaking));
            let costume = look.costume(things.entity(block)).acting(Act::ACTIVE.when(fall.is_some()));
            costume.draw_as_blocks(
                scene,
                ART.parts.at(fall.is_some().into(), row::FALLING),
                look.stage.settings.scale,
                quad,
            );
        }
    }
}
