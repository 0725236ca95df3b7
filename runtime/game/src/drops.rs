//! The energy and the gems that enemies leave.

use crate::art::ART;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{Block, Direction, Picture, Plane, Point, Quad, Rect, Scene, Size, Solids};

const TICKS: u16 = 600;
const BLINK_TICKS: u16 = 120;
const ENERGY: i32 = 12;
/// At a scale of 1.
const SIDE: i32 = 16;
const HOVER_HEIGHT: i32 = 14;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Drop {
    centre: Point,
    plane: Plane,
    is_gem: bool,
    ticks_left: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Drops(Vec<Drop>);

impl Drop {
    fn area(&self, stage: &Stage) -> Rect {
        Rect::around(self.centre, Size::new(stage.scaled(SIDE), stage.scaled(SIDE)))
    }
}

pub(crate) fn picture(is_gem: bool, stage: &Stage) -> Picture {
    ART.pickups.at(stage.beat(8), is_gem.into())
}

impl Drops {
    pub(crate) fn is_plausible(&self) -> bool {
        self.0.iter().all(|drop| is_near_origin(drop.centre))
    }

    pub(crate) fn add(&mut self, centre: Point, plane: Plane, is_gem: bool) {
        self.0.push(Drop { centre, plane, is_gem, ticks_left: TICKS });
    }

    pub(crate) fn touch(&mut self, hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
        self.0.retain(|drop| {
            let energy = (!drop.is_gem).then_some(ENERGY);
            !(drop.area(stage).overlaps(hero.reach(stage)) && hero.pick_up(energy, drop.centre, stage, ledger))
        });
    }

    /// They sink to the ground, and fade away. `blocks_in` gives the blocks in an area.
    pub(crate) fn update<B: AsRef<[Block]>>(&mut self, stage: &Stage, blocks_in: impl Fn(Rect) -> B) {
        let height = stage.scaled(HOVER_HEIGHT);
        self.0.retain_mut(|drop| {
            let blocks = blocks_in(Rect::at(drop.centre, Size::new(1, height)));
            if stage
                .ground
                .terrain(drop.plane, blocks.as_ref())
                .cast(drop.centre, Direction::Down, height, Solids::Both)
                .is_none()
            {
                drop.centre.y += stage.scaled(1).max(1);
            }
            drop.ticks_left = drop.ticks_left.saturating_sub(1);
            drop.ticks_left > 0
        });
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage) {
        for drop in self.0.iter().filter(|drop| drop.ticks_left > BLINK_TICKS || drop.ticks_left / 4 % 2 == 0) {
            scene.sprite(picture(drop.is_gem, stage), Quad::of(drop.area(stage)));
        }
    }
}
