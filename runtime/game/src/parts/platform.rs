//! A platform that swings to and fro, or a lift that follows a signal.

use crate::art::{ART, draw_in_parts};
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Blocks, Look, Obstacles, Part, Restless, Surroundings, Thing, Things, Tick};
use crate::signals::Condition;
use crate::stage::{Numbers, Stage};
use crate::swing::Swing;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Block, Class, Clue, Entity, InJumps, Link, Point, Rect, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Platforms {
    /// By id, the tick of its swing that each lift was at a tick ago and is at now. One at its start is left out.
    lifts: BTreeMap<u32, [u32; 2]>,
    #[serde(skip)]
    restless: Restless,
}

pub(super) struct Tuning {
    swing: Swing,
    one_way: bool,
    /// Only a lift has one.
    condition: Option<Condition>,
}

impl Platforms {
    /// A tick ago, and now.
    fn areas(&self, platform: &Thing<Self>, stage: &Stage) -> [Rect; 2] {
        let swing = &platform.tuning.swing;
        if platform.tuning.condition.is_none() {
            return swing.areas(platform.area, stage.clock);
        }
        self.lifts.get(&platform.id).copied().unwrap_or_default().map(|ticks| swing.area_after(platform.area, ticks))
    }
}

impl Part for Platforms {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new(
            "platform",
            96,
            16,
            "Moves to and fro or along a path, and carries what is on it. With a signal it is a lift.",
        )
        .icon(ART.platform.whole_icon())
        .travels(128)
        .flag("one_way", true, "Players can jump up through it")
        .link(
            "signal",
            Link::NeedsSignals,
            "",
            "It goes to its far end while these signals are all on, and else returns",
        );
        vec![class.stretchy().skinned().in_jumps(InJumps::Ledge)]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let condition = Some(Condition::of(entity)).filter(|condition| condition.has_signals());
        Tuning { swing: Swing::of(entity), one_way: entity.flag("one_way"), condition }
    }

    fn range(entity: &Entity, tuning: &Tuning) -> Rect {
        tuning.swing.range(entity.area)
    }

    fn enter(&mut self, things: &Things<Self>, stage: &Stage, ledger: &Ledger) {
        for lift in &things.all {
            if lift.tuning.condition.as_ref().is_some_and(|condition| ledger.allows(condition, stage.rules)) {
                self.lifts.insert(lift.id, [lift.tuning.swing.far_end; 2]);
            }
        }
    }

    fn move_solids(&mut self, things: &Things<Self>, _: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        self.restless.update(things.all.len(), tick.ledger.revision(), |index| {
            let lift = &things.all[index];
            let Some(condition) = &lift.tuning.condition else { return false };
            let old = self.lifts.get(&lift.id).map_or(0, |[_, now]| *now);
            let step = if tick.ledger.allows(condition, tick.stage.rules) { 1 } else { -1 };
            let new = old.saturating_add_signed(step).min(lift.tuning.swing.far_end);
            if old == 0 && new == 0 {
                self.lifts.remove(&lift.id);
            } else {
                self.lifts.insert(lift.id, [old, new]);
            }
            new != old
        });
    }

    fn carry(&self, things: &Things<Self>, hero: &Hero, stage: &Stage) -> Option<Point> {
        let mut near = things.near(hero.body.area(stage.movement).grown(1));
        near.find_map(|platform| hero.carried_by_area(self.areas(platform, stage), stage))
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, blocks: &mut Blocks) {
        for platform in things.near(area) {
            let [_, now] = self.areas(platform, stage);
            if now.overlaps(area) {
                blocks.push(Block { area: now, one_way: platform.tuning.one_way, moves: true });
            }
        }
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, found: &mut Obstacles) {
        found.extend(things.near(area).map(|platform| self.areas(platform, stage)));
    }

    fn area_of(&self, thing: &Thing<Self>, stage: &Stage) -> Option<Rect> {
        Some(self.areas(thing, stage)[1])
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for platform in things.near(look.seen).filter(|platform| !platform.area.is_empty()) {
            let size = platform.area.size();
            let quad = look.between(self.areas(platform, look.stage));
            if !look.costume(things.entity(platform)).draw_own(scene, quad) {
                draw_in_parts(scene, quad, size.width / size.height, |part| ART.platform.at(part, 0));
            }
        }
    }

    fn clues(&self, things: &Things<Self>, hero: Rect, stage: &Stage, found: &mut Vec<Clue>) {
        let near = hero.grown(3 * hero.height);
        for platform in things.near(near) {
            let [was, is] = self.areas(platform, stage);
            if is.overlaps(near) {
                let way = (is.x - was.x + is.y - was.y).signum();
                found.push(Clue::new(
                    "platform",
                    [platform.id as i32, is.x / hero.height.max(1), is.y / hero.height.max(1), way],
                ));
            }
        }
    }
}
