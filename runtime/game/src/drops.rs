//! What players pick up, and the energy and the gems that enemies leave.

use crate::art::{ART, SMALL, row};
use crate::costume::{self, Act};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{Block, Direction, Picture, Plane, Point, Quad, Rect, Scene, Size, Solids};

const MOST_FOR_SCRIPTS: usize = 512;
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

/// What a player can pick up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prize {
    Gem,
    Energy(i32),
    Life,
}

impl Prize {
    /// `kind` is one of the names that [`Self::name`] gives.
    pub(crate) fn named(kind: &str, energy: i32) -> Option<Self> {
        [Self::Gem, Self::Energy(energy), Self::Life].into_iter().find(|prize| prize.name() == kind)
    }

    fn dropped(is_gem: bool) -> Self {
        if is_gem { Self::Gem } else { Self::Energy(ENERGY) }
    }

    /// It is also that of the project's own sprite for it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gem => "gem",
            Self::Energy(_) => "energy",
            Self::Life => "life",
        }
    }

    pub(crate) fn picture(self, stage: &Stage) -> Picture {
        match self {
            Self::Life => ART.parts.middle(stage.beat(16) % 2, row::LIFE, SMALL),
            Self::Energy(_) if stage.rules.hearts > 0 => ART.parts.middle(0, row::HEART, SMALL),
            _ => ART.pickups.at(stage.beat(8), (self == Self::Gem).into()),
        }
    }

    pub(crate) fn draw(self, scene: &mut Scene, stage: &Stage, quad: Quad) {
        if !costume::draw_centred(scene, &stage.content.media, self.name(), Act::IDLE, quad) {
            scene.sprite(self.picture(stage), quad);
        }
    }

    /// Returns whether the hero took it: one who is full leaves energy lying.
    pub(crate) fn give(self, hero: &mut Hero, at: Point, stage: &Stage, ledger: &mut Ledger) -> bool {
        match self {
            Self::Energy(_) if hero.is_full(stage.rules) => return false,
            Self::Energy(energy) => {
                hero.gain(if stage.rules.hearts > 0 { energy.min(1) } else { energy }, stage.rules);
                ledger.note(stage, Kind::Energy, at, hero.id);
            }
            Self::Gem => {
                hero.gain(stage.rules.gem_energy, stage.rules);
                ledger.win_gem(stage, at);
            }
            Self::Life => ledger.win_life(stage, at),
        }
        true
    }
}

impl Drops {
    pub(crate) fn is_plausible(&self) -> bool {
        self.0.iter().all(|drop| is_near_origin(drop.centre))
    }

    /// Whether scripts may drop no more.
    pub(crate) fn is_crowded(&self) -> bool {
        self.0.len() >= MOST_FOR_SCRIPTS
    }

    pub(crate) fn add(&mut self, centre: Point, plane: Plane, is_gem: bool) {
        self.0.push(Drop { centre, plane, is_gem, ticks_left: TICKS });
    }

    pub(crate) fn touch(&mut self, hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
        self.0.retain(|drop| {
            let prize = Prize::dropped(drop.is_gem);
            !(drop.area(stage).overlaps(hero.reach(stage)) && prize.give(hero, drop.centre, stage, ledger))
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
            Prize::dropped(drop.is_gem).draw(scene, stage, Quad::of(drop.area(stage)));
        }
    }
}
