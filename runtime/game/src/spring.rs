//! A spring that throws whoever touches it.

use crate::art::ART;
use crate::hero::Surroundings;
use talus_sim::{
    Angle, Body, Class, ClassProperty, Direction, Entity, Footprint, Level, Mode, PIXEL, Point, Quad, Rect, Scene,
    Size, Value,
};

const CLASS: &str = "spring";
const FRAME: i32 = 32;
/// Ticks that a spring takes to settle.
pub(crate) const SETTLE_TICKS: u32 = 14;
/// Ticks in which a sideways spring cannot be steered against.
const CONTROL_LOCK: u16 = 16;

pub(crate) fn class() -> Class {
    Class {
        name: CLASS,
        help: "Throws a player who touches it.",
        icon: Some((ART.spring.clone(), Rect::new(0, FRAME / 2, FRAME, FRAME / 2))),
        footprint: Footprint::Rectangle(Size::new(32, 16)),
        travel: None,
        properties: vec![
            ClassProperty {
                name: "power",
                help: "Pixels a tick, at a scale of 1",
                default: Value::Fraction(10 * PIXEL),
                choices: &[],
            },
            ClassProperty {
                name: "direction",
                help: "Which way it throws",
                default: Value::Text("up".into()),
                choices: &["up", "left", "right", "down"],
            },
        ],
    }
}

fn direction(spring: &Entity) -> Direction {
    match spring.text("direction") {
        "left" => Direction::Left,
        "right" => Direction::Right,
        "down" => Direction::Down,
        _ => Direction::Up,
    }
}

/// Throws the body if it touched a spring on its way from `from`, and returns the spring's id.
pub(crate) fn bounce(body: &mut Body, from: Point, around: &Surroundings) -> Option<u32> {
    let (area, back) = (body.area(around.movement), from - body.position);
    let swept = area.union(area.moved(back.x, back.y));
    let (spring, way, power) = around.level.entities_of(CLASS).find_map(|spring| {
        let power = i64::from(spring.fraction("power")) * i64::from(around.settings.scale) / i64::from(PIXEL);
        let (way, power) = (direction(spring).step(), power.clamp(0, around.movement.max_speed.into()) as i32);
        // A body that is still leaving is not thrown again, so the height does not depend on the spring's size.
        let is_leaving = body.velocity.dot(way) > power / 2;
        (spring.area.overlaps(swept) && !is_leaving).then_some((spring, way, power))
    })?;
    if way.x != 0 {
        (body.control_lock, body.faces_left) = (CONTROL_LOCK, way.x < 0);
    }
    if way.x != 0 && body.grounded && body.mode == Mode::Floor {
        body.ground_speed = way.x * power;
    } else {
        let across = body.velocity - way * body.velocity.dot(way);
        body.launch(across + way * power, &around.level.terrain(body.plane, around.blocks), around.movement);
    }
    Some(spring.id)
}

/// `age` gives the ticks since a spring was set off, if it is still moving.
pub(crate) fn draw(scene: &mut Scene, level: &Level, age: impl Fn(u32) -> Option<u32>) {
    for spring in level.entities_of(CLASS) {
        let area = spring.area;
        if let Some((picture, gid)) =
            spring.art.as_ref().and_then(|(art, gid)| Some((art.picture_at(scene.millis)?, gid)))
        {
            scene.sprite(picture, Quad::of(area).flipped(gid.flip()));
            continue;
        }
        let frame = age(spring.id).map_or(0, |age| if (2..10).contains(&age) { 2 } else { 1 });
        // At rest the spring fills the lower half of its picture.
        let way = direction(spring);
        let size = if way.is_vertical() { area.size() } else { area.size().transposed() };
        let tip =
            area.corner() * PIXEL + (Point::new(area.width, area.height) + way.step() * size.height) * (PIXEL / 2);
        let angle = Angle::degrees(90 * way.opposite() as i32);
        let quad = Quad::centred(tip, Size::new(size.width * PIXEL, 2 * size.height * PIXEL), angle);
        scene.sprite(ART.spring.part(Rect::new(frame * FRAME, 0, FRAME, FRAME)), quad);
    }
}
