//! A guardian with three phases. It takes more shots than the players' meters hold, so they must feed each other.

use super::shot::Shots;
use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{
    Angle, Class, Direction, Entity, Level, Link, PIXEL, Plane, Point, Quad, Rect, Scene, Size, Solids, Value,
};

const CLASS: &str = "boss";
const WIND_UP_TICKS: u16 = 36;
const RECOVER_TICKS: u16 = 18;
/// After a slam it lies on the floor, where it is easy to hit.
const DAZED_TICKS: u16 = 80;

struct Phase {
    drift_ticks: u16,
    /// Quarter degrees of its swing a tick.
    pace: u16,
    /// Taken in turn.
    attacks: &'static [Attack],
}

#[derive(Clone, Copy)]
enum Attack {
    /// This many shots toward the nearest player, this many degrees apart.
    Volley(i32, i32),
    Slam,
}

const PHASES: [Phase; 3] = [
    Phase { drift_ticks: 110, pace: 2, attacks: &[Attack::Volley(1, 0)] },
    Phase { drift_ticks: 90, pace: 3, attacks: &[Attack::Slam, Attack::Volley(3, 24), Attack::Volley(1, 0)] },
    Phase { drift_ticks: 64, pace: 4, attacks: &[Attack::Volley(8, 45), Attack::Slam, Attack::Volley(3, 24)] },
];

pub(crate) fn class() -> Class {
    Class::new(
        CLASS,
        96,
        96,
        "Floats over a flat floor, and shoots and slams in three phases. It heals when left alone.",
    )
    .icon(ART.boss.icon(0, 0))
    .property("sprite", Value::Sprite(None), "Its own picture: a still, square frames in a row, or an Aseprite file")
    .integer("health", 72, "The shots that it takes from two players; more players need more")
    .integer("damage", 15, "The energy that it takes")
    .integer("range", 288, "Pixels to each side: it wakes for a player this near, and drifts most of this far")
    .link("signal", Link::SendsSignal, "", "On for good once it is beaten")
    .property("title", Value::Text("The Guardian".into()), "The name over its health bar")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Act {
    #[default]
    Drift,
    WindUp,
    Recover,
    Drop,
    Dazed,
    Rise,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Boss {
    /// From its object's place, now and a tick ago.
    offset: Point,
    previous: Point,
    swing: u16,
    act: Act,
    clock: u16,
    attacks: u8,
    wounds: u32,
    players: u8,
}

/// Those that are awake, by id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bosses(BTreeMap<u32, Boss>);

fn unbeaten<'a>(stage: &'a Stage, ledger: &Ledger) -> Vec<&'a Entity> {
    stage.level.entities_of(CLASS).iter().filter(|boss| !ledger.is_done(&stage.level, boss)).collect()
}

impl Boss {
    fn health(&self, entity: &Entity) -> u32 {
        entity.integer("health").max(1) as u32 * u32::from(self.players.max(2)) / 2
    }

    fn phase(&self, entity: &Entity) -> usize {
        (u64::from(self.wounds) * 3 / u64::from(self.health(entity))).min(2) as usize
    }

    fn area(&self, entity: &Entity) -> Rect {
        entity.area.moved(self.offset.x, self.offset.y)
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.clock) = (act, 0);
    }

    fn attack(&mut self, entity: &Entity, prey: Point, shots: &mut Shots, stage: &Stage, ledger: &mut Ledger) {
        let (attacks, from) = (PHASES[self.phase(entity)].attacks, self.area(entity).centre());
        let attack = attacks[usize::from(self.attacks) % attacks.len()];
        self.attacks = self.attacks.wrapping_add(1);
        let Attack::Volley(count, spread) = attack else { return self.begin(Act::Drop) };
        let aim = if prey == from { Point::new(0, 1) } else { prey - from }.with_length(stage.scaled(PIXEL * 5 / 2));
        for turn in (0..count).map(|index| Angle::degrees((index - count / 2) * spread)) {
            let velocity = Point::new(turn.cos(aim.x) - turn.sin(aim.y), turn.sin(aim.x) + turn.cos(aim.y));
            shots.spit(from, velocity, entity.integer("damage"));
        }
        ledger.note(stage, Kind::Spit, from, entity.id);
        self.begin(Act::Recover);
    }

    /// Where it lands, a wave runs along the floor each way.
    fn drop(&mut self, entity: &Entity, shots: &mut Shots, stage: &Stage, ledger: &mut Ledger) {
        let (feet, speed) = (self.area(entity).feet(), stage.scaled(i32::from(self.clock.min(24)) / 2 + 1).max(1));
        let floor = stage.level.terrain(Plane::A, &[]).cast(feet, Direction::Down, speed, Solids::Hard);
        self.offset.y += floor.map_or(speed, |floor| floor.distance);
        if floor.is_some() || feet.y > stage.level.bounds.bottom() {
            let area = self.area(entity);
            for side in [-1, 1] {
                let from = area.feet() + Point::new(side * area.width / 2, -stage.scaled(8));
                shots.spit(from, Point::new(side * stage.scaled(3 * PIXEL), 0), entity.integer("damage"));
            }
            ledger.note(stage, Kind::Slam, area.feet(), entity.id);
            self.begin(Act::Dazed);
        }
    }

    fn update(&mut self, entity: &Entity, prey: Point, shots: &mut Shots, stage: &Stage, ledger: &mut Ledger) {
        let phase = &PHASES[self.phase(entity)];
        (self.previous, self.clock) = (self.offset, self.clock.saturating_add(1));
        match self.act {
            Act::Drift if self.clock >= phase.drift_ticks => self.begin(Act::WindUp),
            Act::Drift => {
                self.swing = (self.swing % 1440 + phase.pace) % 1440;
                let swing = Angle::from_quarter_degrees(self.swing.into());
                self.offset.x = swing.sin(entity.integer("range").clamp(0, 1 << 16) * 2 / 3);
            }
            Act::WindUp if self.clock >= WIND_UP_TICKS => self.attack(entity, prey, shots, stage, ledger),
            Act::Recover if self.clock >= RECOVER_TICKS => self.begin(Act::Drift),
            Act::Drop => self.drop(entity, shots, stage, ledger),
            Act::Dazed if self.clock >= DAZED_TICKS => self.begin(Act::Rise),
            Act::Rise if self.offset.y <= 0 => self.begin(Act::Drift),
            Act::Rise => self.offset.y = (self.offset.y - stage.scaled(3).max(1)).max(0),
            Act::WindUp | Act::Recover | Act::Dazed => {}
        }
    }
}

impl Bosses {
    pub(crate) fn is_plausible(&self) -> bool {
        self.0
            .values()
            .flat_map(|boss| [boss.offset, boss.previous])
            .all(|offset| is_near_origin(offset) && is_near_origin(offset * 4))
    }

    pub(crate) fn update(&mut self, heroes: &mut [&mut Hero], shots: &mut Shots, stage: &Stage, ledger: &mut Ledger) {
        let mut awake = std::mem::take(&mut self.0);
        for entity in unbeaten(stage, ledger) {
            let (known, home) = (awake.remove(&entity.id), entity.area.centre());
            // It stays awake further out than it wakes, and as far as any shot flies.
            let reach = entity.integer("range").max(0) + known.as_ref().map_or(0, |_| stage.scaled(640));
            let arena = Rect::around(home, Size::new(2 * reach + 1, 2 * reach.max(stage.scaled(320)) + 1));
            let mut near = heroes.iter().filter(|hero| arena.contains(hero.body.position)).peekable();
            let Some(first) = near.peek().map(|hero| hero.body.position) else { continue };
            let mut boss = known.unwrap_or_else(|| {
                ledger.note(stage, Kind::Roar, home, entity.id);
                Boss::default()
            });
            let (at, players) = (boss.area(entity).centre(), near.clone().count() as u8);
            let standing = near.filter(|hero| !hero.is_down()).map(|hero| hero.body.position);
            let prey = standing.min_by_key(|hero| (hero.x - at.x).abs()).unwrap_or(first);
            boss.players = boss.players.max(players);
            boss.update(entity, prey, shots, stage, ledger);
            let body = boss.area(entity).grown(-entity.area.width.min(entity.area.height) / 8);
            for hero in heroes.iter_mut().filter(|hero| body.overlaps(hero.reach(stage))) {
                hero.hurt(entity.integer("damage"), at, stage, ledger);
            }
            self.0.insert(entity.id, boss);
        }
    }

    /// Returns whether a shot in `area` met a boss. Any shot that hurts counts as one, and none harms it asleep.
    pub(crate) fn strike(&mut self, area: Rect, hurts: bool, stage: &Stage, ledger: &mut Ledger) -> bool {
        let is_struck =
            |entity: &&Entity| self.0.get(&entity.id).map_or(entity.area, |boss| boss.area(entity)).overlaps(area);
        let Some(entity) = unbeaten(stage, ledger).into_iter().find(is_struck) else { return false };
        let Some(boss) = self.0.get_mut(&entity.id).filter(|_| hurts) else {
            ledger.note(stage, Kind::Thud, area.centre(), entity.id);
            return true;
        };
        let (phase, centre) = (boss.phase(entity), boss.area(entity).centre());
        boss.wounds = boss.wounds.saturating_add(1);
        ledger.note(stage, Kind::Hit, area.centre(), entity.id);
        if boss.wounds >= boss.health(entity) {
            self.0.remove(&entity.id);
            ledger.finish(&stage.level, entity);
            ledger.send(entity, None);
            ledger.add(Count::Bosses);
            ledger.note(stage, Kind::Victory, centre, entity.id);
        } else if boss.phase(entity) != phase {
            boss.attacks = 0;
            ledger.note(stage, Kind::Roar, centre, entity.id);
        }
        true
    }

    pub(crate) fn any_is_awake(&self) -> bool {
        !self.0.is_empty()
    }

    /// The title of one that is awake, the shots that it can still take, and all that it could.
    pub(crate) fn fighting<'a>(&self, level: &'a Level) -> Option<(&'a str, u32, u32)> {
        level.entities_of(CLASS).iter().find_map(|entity| {
            let boss = self.0.get(&entity.id)?;
            Some((entity.text("title"), boss.health(entity).saturating_sub(boss.wounds), boss.health(entity)))
        })
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, ledger: &Ledger, blend: i32) {
        for entity in unbeaten(stage, ledger) {
            let boss = self.0.get(&entity.id).cloned().unwrap_or_default();
            let frame = match boss.act {
                Act::Drift | Act::Rise | Act::Dazed => stage.beat(24) % 2,
                Act::WindUp => 2,
                Act::Recover | Act::Drop => 3,
            };
            let is_shaking =
                boss.act == Act::WindUp || ledger.age(stage, Kind::Hit, entity.id).is_some_and(|age| age < 6);
            let shake = if is_shaking { stage.scaled(PIXEL) * (stage.beat(1) as i32 / 2 * 2 - 1) } else { 0 };
            let hover = if boss.offset.y == 0 { super::item::bob(stage, entity.id) } else { Point::ZERO };
            let offset = (boss.previous * PIXEL).toward(boss.offset * PIXEL, blend) + Point::new(shake, 0) + hover;
            art::draw(
                scene,
                entity,
                ART.boss.at(frame, boss.phase(entity) as u32),
                Quad::of(entity.area).moved(offset),
            );
        }
    }
}
