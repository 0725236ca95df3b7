//! Energy and gems: those that a designer places, and those that enemies drop.

use super::item::bob;
use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use talus_sim::{Block, Class, Direction, Entity, Plane, Point, Quad, Rect, Scene, Size, Solids};

const CLASS: &str = "pickup";
const DROP_TICKS: u16 = 600;
const BLINK_TICKS: u16 = 120;
const DROP_ENERGY: i32 = 12;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 16, 16, "Energy, which is back when the room is next entered, or a gem, which is collected once.")
        .icon(ART.pickups.icon(0, 0))
        .choice("kind", &["energy", "gem"], "What it is")
        .integer("amount", 25, "The energy that it gives; a gem gives what the project's rules say")
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Drop {
    centre: Point,
    is_gem: bool,
    ticks_left: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Drops {
    loose: Vec<Drop>,
    /// The ids of the energy pickups that have been used.
    used: BTreeSet<u32>,
}

fn is_gem(pickup: &Entity) -> bool {
    pickup.text("kind") == "gem"
}

fn area_of(drop: &Drop, stage: &Stage) -> Rect {
    let side = stage.scaled(ART.pickups.frame.width);
    Rect::around(drop.centre, Size::new(side, side))
}

pub(crate) fn take_gem(hero: &mut Hero, at: Point, stage: &Stage, ledger: &mut Ledger) {
    hero.gain(stage.rules.gem_energy, stage.rules);
    ledger.add(Count::Gems);
    ledger.note(stage, Kind::Gem, at, ledger.count(Count::Gems));
}

/// Returns whether it was taken: a full hero leaves energy lying.
fn take(hero: &mut Hero, energy: Option<i32>, area: Rect, stage: &Stage, ledger: &mut Ledger) -> bool {
    let is_taken = area.overlaps(hero.reach(stage)) && (energy.is_none() || !hero.is_full(stage.rules));
    match energy.filter(|_| is_taken) {
        Some(energy) => {
            hero.gain(energy, stage.rules);
            ledger.note(stage, Kind::Energy, area.centre(), hero.id);
        }
        None if is_taken => take_gem(hero, area.centre(), stage, ledger),
        None => {}
    }
    is_taken
}

impl Drops {
    pub(crate) fn is_plausible(&self) -> bool {
        self.loose.iter().all(|drop| is_near_origin(drop.centre))
    }

    pub(crate) fn add(&mut self, centre: Point, is_gem: bool) {
        self.loose.push(Drop { centre, is_gem, ticks_left: DROP_TICKS });
    }

    fn is_there(&self, pickup: &Entity, stage: &Stage, ledger: &Ledger) -> bool {
        !self.used.contains(&pickup.id) && !ledger.is_done(&stage.level, pickup)
    }

    pub(crate) fn touch(&mut self, hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
        self.loose
            .retain(|drop| !take(hero, (!drop.is_gem).then_some(DROP_ENERGY), area_of(drop, stage), stage, ledger));
        let reach = hero.reach(stage);
        for pickup in stage.level.entities_of(CLASS).iter().filter(|pickup| pickup.area.overlaps(reach)) {
            let energy = (!is_gem(pickup)).then(|| pickup.integer("amount"));
            if self.is_there(pickup, stage, ledger) && take(hero, energy, pickup.area, stage, ledger) {
                if is_gem(pickup) { ledger.finish(&stage.level, pickup) } else { _ = self.used.insert(pickup.id) }
            }
        }
    }

    /// Drops sink to the ground, and fade away.
    pub(crate) fn update(&mut self, blocks: &[Block], stage: &Stage) {
        let terrain = stage.level.terrain(Plane::A, blocks);
        self.loose.retain_mut(|drop| {
            let is_over_ground = terrain.cast(drop.centre, Direction::Down, stage.scaled(14), Solids::Both).is_some();
            drop.centre.y += if is_over_ground { 0 } else { stage.scaled(1).max(1) };
            drop.ticks_left = drop.ticks_left.saturating_sub(1);
            drop.ticks_left > 0
        });
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
        let picture = |is_gem: bool| ART.pickups.at(stage.beat(8), is_gem.into());
        for pickup in stage.level.entities_of(CLASS).iter().filter(|pickup| self.is_there(pickup, stage, ledger)) {
            art::draw(scene, pickup, picture(is_gem(pickup)), Quad::of(pickup.area).moved(bob(stage, pickup.id)));
        }
        for drop in self.loose.iter().filter(|drop| drop.ticks_left > BLINK_TICKS || drop.ticks_left / 4 % 2 == 0) {
            scene.sprite(picture(drop.is_gem), Quad::of(area_of(drop, stage)));
        }
    }
}
