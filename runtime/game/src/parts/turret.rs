//! A gun that fires by the level's clock.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::{Look, Part, Surroundings, Things, Tick};
use crate::signals::Condition;
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Class, Direction, Entity, Flip, Link, PIXEL, Point, Quad, Scene, Value};

const FLASH_TICKS: u32 = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Turrets {}

pub(super) struct Tuning {
    /// `None` aims at the nearest player.
    direction: Option<Direction>,
    every: u32,
    head_start: u32,
    speed: i32,
    damage: i32,
    condition: Condition,
}

impl Part for Turrets {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("wall_turret", 32, 32, "Fires again and again while a player is near. It cannot be hurt.")
                .icon(ART.parts.icon(0, row::TURRET))
                .choice("direction", &["left", "right", "up", "down", "player"], "Which way it fires")
                .integer("every", 120, "Ticks between its shots")
                .integer("head_start", 0, "How far into that time it starts, in percent")
                .property("speed", Value::Fraction(3 * PIXEL), "Pixels a tick, at a scale of 1")
                .integer("damage", 15, "The energy that a shot takes")
                .link("signal", Link::NeedsSignals, "", "It fires only while these signals are on")
                .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let every = entity.integer("every").max(4) as u32;
        Tuning {
            direction: Direction::named(entity.text("direction")),
            every,
            head_start: every * entity.integer("head_start").rem_euclid(100) as u32 / 100,
            speed: numbers.scaled(entity.fraction("speed")).clamp(1, numbers.movement.max_speed),
            damage: entity.integer("damage"),
            condition: Condition::of(entity),
        }
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        for turret in things.around(heroes, stage) {
            let Tuning { direction, every, head_start, speed, damage, ref condition } = turret.tuning;
            if !(stage.clock + head_start).is_multiple_of(every) || !tick.ledger.allows(condition, stage.rules) {
                continue;
            }
            let centre = turret.area.centre();
            let gaps = heroes.iter().filter(|hero| !hero.is_down()).map(|hero| hero.body.position - centre);
            let nearest = || gaps.filter(|gap| *gap != Point::ZERO).min_by_key(|gap| gap.x.abs() + gap.y.abs());
            let Some(aim) = direction.map(Direction::step).or_else(nearest) else { continue };
            // From just outside it, so that it can be set into a wall.
            let reach = (turret.area.width.max(turret.area.height).min(1 << 12) / 2 + 1) * PIXEL;
            let muzzle = centre + aim.at_speed(reach).rounded();
            tick.shots.spit(muzzle, aim.at_speed(speed), stage.level.plane_under(turret.area), damage);
            tick.ledger.note(stage, Kind::Spit, muzzle, turret.id);
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for turret in things.near(look.seen) {
            let area = turret.area;
            let turned = |degrees| {
                let centre = area.corner().to_subpixels() + area.size().to_subpixels().toward(Default::default(), 128);
                Quad::centred(centre, area.size().transposed().to_subpixels(), Angle::degrees(degrees))
            };
            let quad = match turret.tuning.direction {
                Some(Direction::Right) => Quad::of(area),
                Some(Direction::Up) => turned(90),
                Some(Direction::Down) => turned(-90),
                Some(Direction::Left) | None => Quad::of(area).flipped(Flip::HORIZONTAL),
            };
            let age = look.ledger.age(look.stage, Kind::Spit, turret.id).filter(|age| *age < FLASH_TICKS);
            let built_in = ART.parts.at(age.is_some().into(), row::TURRET);
            look.costume(things.entity(turret)).acting(Act::ATTACK.since(age)).draw(scene, built_in, quad);
        }
    }
}
