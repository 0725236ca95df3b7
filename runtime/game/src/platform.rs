//! A platform that swings to and fro. Its place is a function of the tick, so it has no state.

use crate::art::ART;
use crate::hero::{Surroundings, between};
use talus_sim::{
    Angle, Block, Body, Class, ClassProperty, Entity, Footprint, Level, PIXEL, Point, Quad, Rect, Scene, Size, Value,
};

const CLASS: &str = "platform";
/// The side of the left cap, the middle and the right cap in the picture.
const PART: i32 = 16;
const FULL_TURN: i64 = 1440;

pub(crate) fn class() -> Class {
    let number = |name, help, default| ClassProperty { name, help, default: Value::Integer(default), choices: &[] };
    Class {
        name: CLASS,
        help: "Moves to and fro, and carries the players on it.",
        icon: Some((ART.platform.clone(), Rect::of_size(ART.platform.size()))),
        footprint: Footprint::Rectangle(Size::new(96, 16)),
        travel: Some(["travel_x", "travel_y"]),
        properties: vec![
            number("travel_x", "Pixels to the right at the far end", 128),
            number("travel_y", "Pixels down at the far end", 0),
            number("period", "Ticks for the way there and back", 240),
            ClassProperty {
                name: "one_way",
                help: "Players can jump up through it",
                default: Value::Flag(true),
                choices: &[],
            },
        ],
    }
}

fn area_at(platform: &Entity, tick: u32) -> Rect {
    let period = i64::from(platform.integer("period").max(2));
    let phase = Angle::from_quarter_degrees((i64::from(tick) % period * FULL_TURN / period) as i32);
    let swing = |travel: i32| (travel - phase.cos(travel)) / 2;
    platform.area.moved(swing(platform.integer("travel_x")), swing(platform.integer("travel_y")))
}

pub(crate) fn blocks(level: &Level, tick: u32) -> impl Iterator<Item = Block> {
    level
        .entities_of(CLASS)
        .map(move |platform| Block { area: area_at(platform, tick), one_way: platform.flag("one_way") })
}

/// Moves the body with the platform that it stands on, or that rose into its feet during this tick.
pub(crate) fn carry(body: &mut Body, around: &Surroundings) {
    let feet = body.area(around.movement);
    for platform in around.level.entities_of(CLASS) {
        let (was, is) = (area_at(platform, around.tick.saturating_sub(1)), area_at(platform, around.tick));
        let is_over = feet.x < was.right() && was.x < feet.right();
        let rides = body.grounded && feet.bottom() == was.y;
        if is_over && (rides || (is.y..=was.y).contains(&feet.bottom())) {
            let by = Point::new(if rides { is.x - was.x } else { 0 }, is.y - feet.bottom());
            // Only the level can stop the ride: a solid platform has already moved into its rider.
            return body.carry(by, &around.level.terrain(body.plane, &[]), around.movement);
        }
    }
}

pub(crate) fn draw(scene: &mut Scene, level: &Level, tick: u32, blend: i32) {
    for platform in level.entities_of(CLASS).filter(|platform| !platform.area.is_empty()) {
        let [was, is] = [tick.saturating_sub(1), tick].map(|tick| area_at(platform, tick).corner() * PIXEL);
        let (corner, Size { width, height }) = (between(was, is, blend), platform.area.size());
        if let Some((picture, gid)) =
            platform.art.as_ref().and_then(|(art, gid)| Some((art.picture_at(scene.millis)?, gid)))
        {
            scene.sprite(picture, Quad::of(Rect::new(0, 0, width, height)).moved(corner).flipped(gid.flip()));
            continue;
        }
        let parts = (width / height).clamp(2, 256);
        for part in 0..parts {
            let kind = i32::from(part > 0) + i32::from(part == parts - 1);
            let (left, right) = (width * part / parts, width * (part + 1) / parts);
            let quad = Quad::of(Rect::new(left, 0, right - left, height)).moved(corner);
            scene.sprite(ART.platform.part(Rect::new(kind * PART, 0, PART, PART)), quad);
        }
    }
}
