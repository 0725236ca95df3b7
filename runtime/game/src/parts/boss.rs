//! A guardian with three phases. It takes more shots than the players' meters hold, so they must feed each other.

use crate::art::ART;
use crate::costume;
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::part::{Caption, Depth, Look, Part, Surroundings, Thing, Things, Tick};
use crate::shots::Hit;
use crate::signals::Signals;
use crate::stage::{Numbers, Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{
    Angle, Class, Clue, Direction, Entity, Link, PIXEL, Point, Quad, Rect, Scene, Size, Solids, Subpixels, Value,
};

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

pub(super) struct Tuning {
    health: u32,
    damage: i32,
    range: i32,
    signals: Signals,
    title: String,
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bosses {
    /// By id.
    awake: BTreeMap<u32, Boss>,
}

impl Boss {
    fn health(&self, thing: &Thing<Bosses>) -> u32 {
        thing.tuning.health * u32::from(self.players.max(2)) / 2
    }

    fn phase(&self, thing: &Thing<Bosses>) -> usize {
        (u64::from(self.wounds) * 3 / u64::from(self.health(thing))).min(2) as usize
    }

    fn area(&self, thing: &Thing<Bosses>) -> Rect {
        thing.area.moved(self.offset.x, self.offset.y)
    }

    fn begin(&mut self, act: Act) {
        self.act = act;
        self.clock = 0;
    }

    fn attack(&mut self, thing: &Thing<Bosses>, prey: Point, tick: &mut Tick) {
        let stage = tick.stage;
        let attacks = PHASES[self.phase(thing)].attacks;
        let attack = attacks[usize::from(self.attacks) % attacks.len()];
        self.attacks = self.attacks.wrapping_add(1);
        let Attack::Volley(count, spread) = attack else { return self.begin(Act::Drop) };
        let from = self.area(thing).centre();
        let aim = if prey == from { Point::new(0, 1) } else { prey - from }.at_speed(stage.scaled(PIXEL * 5 / 2));
        for turn in (0..count).map(|index| Angle::degrees((index - count / 2) * spread)) {
            let velocity = Subpixels::new(turn.cos(aim.x) - turn.sin(aim.y), turn.sin(aim.x) + turn.cos(aim.y));
            tick.shots.spit(from, velocity, stage.level.plane_under(thing.area), thing.tuning.damage);
        }
        tick.ledger.note(stage, Kind::Spit, from, thing.id);
        self.begin(Act::Recover);
    }

    /// Where it lands, a wave runs along the floor each way.
    fn drop(&mut self, thing: &Thing<Bosses>, tick: &mut Tick) {
        let stage = tick.stage;
        let plane = stage.level.plane_under(thing.area);
        let feet = self.area(thing).feet();
        let speed = stage.scaled(i32::from(self.clock.min(24)) / 2 + 1).max(1);
        let floor = stage.ground.terrain(plane, &[]).cast(feet, Direction::Down, speed, Solids::Hard);
        self.offset.y += floor.map_or(speed, |floor| floor.distance);
        if floor.is_some() || feet.y > stage.level.bounds.bottom() {
            let area = self.area(thing);
            for side in [-1, 1] {
                let from = area.feet() + Point::new(side * area.width / 2, -stage.scaled(8));
                tick.shots.spit(from, Subpixels::new(side * stage.scaled(3 * PIXEL), 0), plane, thing.tuning.damage);
            }
            tick.ledger.note(stage, Kind::Slam, area.feet(), thing.id);
            self.begin(Act::Dazed);
        }
    }

    fn update(&mut self, thing: &Thing<Bosses>, prey: Point, tick: &mut Tick) {
        let phase = &PHASES[self.phase(thing)];
        self.previous = self.offset;
        self.clock = self.clock.saturating_add(1);
        match self.act {
            Act::Drift if self.clock >= phase.drift_ticks => self.begin(Act::WindUp),
            Act::Drift => {
                self.swing = (self.swing % 1440 + phase.pace) % 1440;
                let swing = Angle::from_quarter_degrees(self.swing.into());
                self.offset.x = swing.sin(thing.tuning.range.min(1 << 16) * 2 / 3);
            }
            Act::WindUp if self.clock >= WIND_UP_TICKS => self.attack(thing, prey, tick),
            Act::Recover if self.clock >= RECOVER_TICKS => self.begin(Act::Drift),
            Act::Drop => self.drop(thing, tick),
            Act::Dazed if self.clock >= DAZED_TICKS => self.begin(Act::Rise),
            Act::Rise if self.offset.y <= 0 => self.begin(Act::Drift),
            Act::Rise => self.offset.y = (self.offset.y - tick.stage.scaled(3).max(1)).max(0),
            Act::WindUp | Act::Recover | Act::Dazed => {}
        }
    }
}

impl Part for Bosses {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let help = "Floats over a flat floor, and shoots and slams in three phases. It heals when left alone.";
        let class = Class::new("boss", 96, 96, help)
            .icon(ART.boss.icon(0, 0))
            .property(
                "sprite",
                Value::Sprite(None),
                "Its own picture: a still, square frames in a row, or an Aseprite file",
            )
            .integer("health", 72, "The shots that it takes from two players; more players need more")
            .integer("damage", 15, "The energy that it takes")
            .integer("range", 288, "Pixels to each side: it wakes for a player this near, and drifts most of this far")
            .link("signal", Link::SendsSignal, "", "On for good once it is beaten")
            .link("title", Link::Words, "The Guardian", "The name over its health bar");
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning {
            health: entity.integer("health").max(1) as u32,
            damage: entity.integer("damage"),
            range: entity.integer("range").max(0),
            signals: Signals::of(entity),
            title: entity.text("title").into(),
        }
    }

    fn is_plausible(&self) -> bool {
        let mut offsets = self.awake.values().flat_map(|boss| [boss.offset, boss.previous]);
        offsets.all(|offset| is_near_origin(offset) && is_near_origin(offset * 4))
    }

    fn follow_edits(&mut self, things: &Things<Self>, _: &Stage) {
        self.awake.retain(|id, _| things.with_id(*id).is_some());
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        for thing in &things.all {
            let home = thing.area.centre();
            // It stays awake further out than it wakes, and as far as any shot flies.
            let reach = thing.tuning.range + if self.awake.contains_key(&thing.id) { stage.scaled(640) } else { 0 };
            let arena = Rect::around(home, Size::new(2 * reach + 1, 2 * reach.max(stage.scaled(320)) + 1));
            let near = heroes.iter().filter(|hero| arena.contains(hero.body.position));
            let Some(first) = near.clone().next().filter(|_| !tick.ledger.is_done(stage.level, thing.id)) else {
                self.awake.remove(&thing.id);
                continue;
            };
            let boss = self.awake.entry(thing.id).or_insert_with(|| {
                tick.ledger.note(stage, Kind::Roar, home, thing.id);
                Boss::default()
            });
            let at = boss.area(thing).centre();
            boss.players = boss.players.max(near.clone().count() as u8);
            let standing = near.filter(|hero| !hero.is_down()).map(|hero| hero.body.position);
            let prey = standing.min_by_key(|hero| (hero.x - at.x).abs()).unwrap_or(first.body.position);
            boss.update(thing, prey, tick);

            let body = boss.area(thing).grown(-thing.area.width.min(thing.area.height) / 8);
            for hero in heroes.iter_mut().filter(|hero| body.overlaps(hero.reach(stage))) {
                hero.hurt(thing.tuning.damage, at, stage, tick.ledger);
            }
        }
    }

    /// Any shot that hurts counts as one, and none harms it asleep.
    fn strike(&mut self, things: &Things<Self>, hit: &Hit, stage: &Stage, ledger: &mut Ledger, _: &mut Drops) -> bool {
        let is_struck = |thing: &&Thing<Self>| {
            self.awake.get(&thing.id).map_or(thing.area, |boss| boss.area(thing)).overlaps(hit.area)
                && !ledger.is_done(stage.level, thing.id)
        };
        let Some(thing) = things.all.iter().find(is_struck) else { return false };
        let Some(boss) = self.awake.get_mut(&thing.id).filter(|_| hit.damage > 0) else {
            ledger.note(stage, Kind::Thud, hit.area.centre(), thing.id);
            return true;
        };
        let phase = boss.phase(thing);
        let centre = boss.area(thing).centre();
        boss.wounds = boss.wounds.saturating_add(1);
        ledger.note(stage, Kind::Hit, hit.area.centre(), thing.id);
        if boss.wounds >= boss.health(thing) {
            self.awake.remove(&thing.id);
            ledger.finish(stage.level, thing.id);
            ledger.send(&thing.tuning.signals, None);
            ledger.add(Count::Bosses);
            ledger.note(stage, Kind::Victory, centre, thing.id);
        } else if boss.phase(thing) != phase {
            boss.attacks = 0;
            ledger.note(stage, Kind::Roar, centre, thing.id);
        }
        true
    }

    fn music(&self) -> Option<&'static str> {
        (!self.awake.is_empty()).then_some("boss")
    }

    fn caption<'a>(&'a self, things: &'a Things<Self>, _: &Hero, _: &Stage) -> Option<Caption<'a>> {
        things.all.iter().find_map(|thing| {
            let boss = self.awake.get(&thing.id)?;
            let most = boss.health(thing);
            Some(Caption::Bar { title: &thing.tuning.title, left: most.saturating_sub(boss.wounds), most })
        })
    }

    fn area_of(&self, thing: &Thing<Self>, _: &Stage) -> Option<Rect> {
        Some(self.awake.get(&thing.id).map_or(thing.area, |boss| boss.area(thing)))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let Look { stage, ledger, blend, .. } = *look;
        for thing in things.all.iter().filter(|thing| !ledger.is_done(stage.level, thing.id)) {
            let boss = self.awake.get(&thing.id).cloned().unwrap_or_default();
            let frame = match boss.act {
                Act::Drift | Act::Rise | Act::Dazed => stage.beat(24) % 2,
                Act::WindUp => 2,
                Act::Recover | Act::Drop => 3,
            };
            let is_shaking =
                boss.act == Act::WindUp || ledger.age(stage, Kind::Hit, thing.id).is_some_and(|age| age < 6);
            let act = costume::Act::ATTACK.when(frame >= 2);
            let hover = if boss.offset.y == 0 { stage.bob(thing.id) } else { Subpixels::ZERO };
            let offset = boss.previous.to_subpixels().toward(boss.offset.to_subpixels(), blend)
                + stage.tremble(is_shaking)
                + hover;
            look.costume(things.entity(thing)).acting(act).draw(
                scene,
                ART.boss.at(frame, boss.phase(thing) as u32),
                Quad::of(thing.area).moved(offset),
            );
        }
    }

    fn clues(&self, _: &Things<Self>, _: Rect, _: &Stage, found: &mut Vec<Clue>) {
        for (id, boss) in &self.awake {
            found.push(Clue {
                reach: 12,
                ..Clue::new("boss", [*id as i32, boss.wounds as i32]).with_headway(boss.wounds)
            });
        }
    }
}
