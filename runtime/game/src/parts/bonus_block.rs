//! A block that gives something when it is hit from below, or pounded from above.

use crate::art::{ART, SMALL, row};
use crate::costume::Act;
use crate::drops::Prize;
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::{Blocks, Look, Obstacles, Part, Thing, Things, Tick};
use crate::signals::Signals;
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Angle, Block, Class, Entity, Link, PIXEL, Point, Quad, Rect, Scene, Subpixels};

/// It hops for this long, and cannot be hit again until then.
const HOP_TICKS: u32 = 12;
/// What it gives rises from it for this long.
const PRIZE_TICKS: u32 = 24;
const ENERGY: i32 = 25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BonusBlocks {
    /// By id.
    hits: BTreeMap<u32, u32>,
}

pub(super) struct Tuning {
    prize: Option<Prize>,
    count: u32,
    signals: Signals,
}

fn hit(block: &Thing<BonusBlocks>, hits: &mut u32, hero: &mut Hero, tick: &mut Tick) {
    let Tick { stage, ledger, .. } = tick;
    let top = Point::new(block.area.centre().x, block.area.y - block.area.height / 2);
    ledger.note(stage, Kind::Bump, top, block.id);
    if let Some(prize) = block.tuning.prize {
        prize.give(hero, top, stage, ledger);
    }
    *hits = hits.saturating_add(1);
    if *hits >= block.tuning.count {
        ledger.finish(stage.level, block.id);
        ledger.send(&block.tuning.signals, None);
    }
}

impl Part for BonusBlocks {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("bonus_block", 32, 32, "Gives something when it is hit from below, or pounded from above.")
                .icon(ART.parts.icon(0, row::BONUS))
                .choice("gives", &["gem", "energy", "life", "none"], "What comes out of it")
                .integer("count", 1, "The hits until it is empty")
                .link("signal", Link::SendsSignal, "", "On for good once it is empty")
                .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning {
            prize: Prize::named(entity.text("gives"), ENERGY),
            count: entity.integer("count").max(1) as u32,
            signals: Signals::of(entity),
        }
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, _: &Stage, blocks: &mut Blocks) {
        blocks.extend(things.touching(area).map(|block| Block { area: block.area, one_way: false, moves: false }));
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, _: &Stage, found: &mut Obstacles) {
        found.extend(things.touching(area).map(|block| [block.area; 2]));
    }

    /// Of two blocks, the one that the hero touches more of is hit.
    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        if !hero.has_risen && !hero.has_pounded {
            return;
        }
        let stage = tick.stage;
        let body = hero.area(stage);
        let edge = Rect { y: if hero.has_pounded { body.bottom() } else { body.y - 1 }, height: 1, ..body };
        let Some(block) = things.touching(edge).max_by_key(|block| block.area.intersection(edge).width) else { return };
        let is_hopping = tick.ledger.age(stage, Kind::Bump, block.id).is_some_and(|age| age < HOP_TICKS);
        if !is_hopping && !tick.ledger.is_done(stage.level, block.id) {
            hit(block, self.hits.entry(block.id).or_default(), hero, tick);
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for block in things.touching(look.seen) {
            let age = look.ledger.age(stage, Kind::Bump, block.id);
            let arc = |ticks: u32, height: i32| {
                let turned = Angle::degrees((180 * age.unwrap_or(ticks).min(ticks) / ticks) as i32);
                Subpixels::new(0, -turned.sin(stage.scaled(height * PIXEL)))
            };
            if let Some(prize) = block.tuning.prize.filter(|_| age.is_some_and(|age| age < PRIZE_TICKS)) {
                let centre = block.area.centre().to_subpixels() + arc(2 * PRIZE_TICKS, 56);
                let size = Subpixels::new(SMALL.width, SMALL.height) * stage.settings.scale;
                prize.draw(scene, stage, Quad::centred(centre, size, Angle::FLAT));
            }
            let is_empty = look.ledger.is_done(stage.level, block.id);
            let act = if is_empty { Act::SPENT } else { Act::ACTIVE.since(age.filter(|age| *age < HOP_TICKS)) };
            let quad = Quad::of(block.area).moved(arc(HOP_TICKS, 8));
            look.costume(things.entity(block)).acting(act).draw(scene, ART.parts.at(is_empty.into(), row::BONUS), quad);
        }
    }
}
