//! A spring that throws whoever touches it.

use crate::art::{ART, draw_own};
use crate::event::Kind;
use crate::ledger::Ledger;
use crate::stage::Stage;
use talus_sim::{Angle, Body, Class, Direction, Entity, Mode, PIXEL, Point, Quad, Rect, Scene, Size, Terrain, Value};

const CLASS: &str = "spring";

/// Ticks that a spring takes to settle.
const SETTLE_TICKS: u32 = 14;
/// Ticks in which a sideways spring cannot be steered against.
const CONTROL_LOCK: u16 = 16;

pub(crate) fn class() -> Class {
    let (image, frame) = ART.spring.icon(0, 0);
    Class::new(CLASS, 32, 16, "Throws a player who touches it.")
        .icon((image, Rect { y: frame.height / 2, height: frame.height / 2, ..frame }))
        .property("power", Value::Fraction(10 * PIXEL), "Pixels a tick, at a scale of 1")
        .choice("direction", &["up", "left", "right", "down"], "Which way it throws")
}

fn direction(spring: &Entity) -> Direction {
    match spring.text("direction") {
        "left" => Direction::Left,
        "right" => Direction::Right,
        "down" => Direction::Down,
        _ => Direction::Up,
    }
}

/// Throws the body if it touched a spring on its way from `from`, and returns that spring.
pub(crate) fn bounce<'a>(body: &mut Body, from: Point, terrain: &Terrain, stage: &'a Stage) -> Option<&'a Entity> {
    let (area, back) = (body.area(&stage.movement), from - body.position);
    let swept = area.union(area.moved(back.x, back.y));
    let (spring, way, power) = stage.level.entities_of(CLASS).iter().find_map(|spring| {
        spring.area.overlaps(swept).then_some(())?;
        let power = stage.scaled(spring.fraction("power")).clamp(0, stage.movement.max_speed);
        let way = direction(spring).step();
        // A body that is still leaving is not thrown again, so the height does not depend on the spring's size.
        let is_leaving = body.velocity.dot(way) > power / 2;
        (!is_leaving).then_some((spring, way, power))
    })?;
    if way.x != 0 {
        (body.control_lock, body.faces_left) = (CONTROL_LOCK, way.x < 0);
    }
    if way.x != 0 && body.grounded && body.mode == Mode::Floor {
        body.ground_speed = way.x * power;
    } else {
        let across = body.velocity - way * body.velocity.dot(way);
        body.launch(across + way * power, terrain, &stage.movement);
    }
    Some(spring)
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
    for spring in stage.level.entities_of(CLASS) {
        let area = spring.area;
        if draw_own(scene, spring, Quad::of(area)) {
            continue;
        }
        let age = ledger.age(stage, Kind::Spring, spring.id).filter(|age| *age < SETTLE_TICKS);
        let frame = age.map_or(0, |age| if (2..10).contains(&age) { 2 } else { 1 });
        // At rest the spring fills the lower half of its picture.
        let way = direction(spring);
        let size = if way.is_vertical() { area.size() } else { area.size().transposed() };
        let tip =
            area.corner() * PIXEL + (Point::new(area.width, area.height) + way.step() * size.height) * (PIXEL / 2);
        let angle = Angle::degrees(90 * way.opposite() as i32);
        let quad = Quad::centred(tip, Size::new(size.width * PIXEL, 2 * size.height * PIXEL), angle);
        scene.sprite(ART.spring.at(frame, 0), quad);
    }
}
