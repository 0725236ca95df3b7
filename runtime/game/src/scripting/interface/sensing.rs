//! The words for feeling the ground and the players, and for changing tiles.

use crate::number::{self, Number, ONE};
use crate::rules::ROLES;
use crate::script_state::MOST_PAINTED_CELLS;
use crate::scripting::actor::{aimed, distance_between};
use crate::scripting::call::Call;
use crate::scripting::word::{Arguments, Outcome, PLACED, Parameter, Type, Word, X, Y, done, gives, number};
use std::sync::Arc;
use talus_sim::{CellPos, Direction, PIXEL, Point, Rect, Solids, Subpixels};

/// In pixels.
const LONGEST_RAY: i32 = 2048;
/// A ray is tested in stretches of this many pixels, most of which are clear at a glance.
const STRETCH: i32 = 16;

/// The pixels from `from` to the first solid one on the way to `to`, if that is within `reach`.
fn cast(call: &mut Call, from: Subpixels, to: Subpixels, reach: i32) -> Option<i32> {
    let reach = reach.clamp(0, LONGEST_RAY);
    let unit = aimed(from, to, PIXEL * PIXEL);
    let pixel_at = |length: i32| (from + Subpixels::new(unit.x * length / PIXEL, unit.y * length / PIXEL)).to_pixels();
    let mut operations = 0;
    let terrain = call.terrain();
    let hit = (0..=reach).step_by(STRETCH as usize).find_map(|first| {
        let last = reach.min(first + STRETCH - 1);
        let is_clear = terrain.is_clear(Rect::spanning(pixel_at(first), pixel_at(last)));
        operations += (1 + terrain.blocks.len() as u64 / 16) * if is_clear { 1 } else { STRETCH as u64 / 2 };
        (first..=last).take_while(|_| !is_clear).find(|length| terrain.is_solid(pixel_at(*length), Solids::Hard))
    });
    call.operations += operations;
    hit
}

fn ray(call: &mut Call, arguments: &Arguments) -> Outcome {
    let from = arguments.place(0);
    // Only the direction counts, so it is brought to a length that has room in subpixels.
    let [dx, dy] = [arguments.number(2), arguments.number(3)];
    let longer = dx.saturating_abs().max(dy.saturating_abs()).max(1);
    let part = |length: Number| number::scaled(length, 1 << 16, longer).unwrap_or(0) as i32;
    let hit = cast(call, from, from + Subpixels::new(part(dx), part(dy)), arguments.whole(4));
    gives(hit.map_or(arguments.number(4), number::of_whole))
}

fn sees(call: &mut Call, arguments: &Arguments) -> Outcome {
    let hero = call.hero(arguments.player(0))?;
    let (from, to) = (call.actor.centre(), hero.body.smooth_position());
    let distance = distance_between(from, to) / i64::from(PIXEL);
    let is_in_range = !hero.is_down() && distance <= arguments.whole(1).min(LONGEST_RAY).into();
    gives(is_in_range && cast(call, from, to, distance as i32).is_none())
}

fn distance(call: &mut Call, arguments: &Arguments) -> Outcome {
    let position = call.hero(arguments.player(0))?.body.smooth_position();
    gives(distance_between(call.actor.centre(), position) * ONE / i64::from(PIXEL))
}

fn ground_below(call: &mut Call, arguments: &Arguments) -> Outcome {
    let from = arguments.pixel(0);
    let hit = call.terrain().cast(from, Direction::Down, LONGEST_RAY, Solids::Both);
    gives(number::of_whole(from.y + hit.map_or(LONGEST_RAY, |hit| hit.distance)))
}

pub(super) fn senses() -> Vec<Word> {
    let who = Parameter::new("player", Type::Player);
    vec![
        Word::function("distance", &[who], "The pixels from its middle to a player's.", distance).only(PLACED),
        Word::function(
            "sees",
            &[who, number("range")],
            "Whether a player is this near, with nothing solid between.",
            sees,
        )
        .only(PLACED),
        Word::function(
            "solid_at",
            &[X, Y],
            "Whether that pixel is in the ground or in a built-in solid.",
            |call, arguments| {
                call.operations += call.blocks.len() as u64 / 16;
                gives(call.terrain().is_solid(arguments.pixel(0), Solids::Both))
            },
        ),
        Word::function("ground_below", &[X, Y], "The `y` of the first ground under a place.", ground_below).costing(30),
        Word::function(
            "ray",
            &[X, Y, number("dx"), number("dy"), number("reach")],
            "The pixels from a place to the first solid thing in a direction, or `reach` if there is none that near.",
            ray,
        ),
    ]
}

fn role_at(call: &mut Call, arguments: &Arguments) -> Outcome {
    gives(call.ground.role_at(arguments.pixel(0)).map_or("", |role| ROLES[usize::from(role.0)].name))
}

fn paint(call: &mut Call, to: Point, from: Option<Point>) -> Outcome {
    if [Some(to), from].into_iter().flatten().any(|place| !call.bounds.contains(place)) {
        return done();
    }
    let cell_at = |place: Point| -> CellPos { call.ground.cell.cell_at(place) };
    let place = (call.level, cell_at(to));
    let source = from.map(cell_at);
    let painted = call.ledger.scripts.painted.get_or_insert_default();
    if painted.len() >= MOST_PAINTED_CELLS && !painted.contains_key(&place) {
        return Err(format!("scripts have changed {MOST_PAINTED_CELLS} cells, which is the limit"));
    }
    if painted.get(&place) != Some(&source) {
        Arc::make_mut(painted).insert(place, source);
    }
    done()
}

pub(super) fn tiles() -> Vec<Word> {
    vec![
        Word::function("role_at", &[X, Y], "The role of the tile there, such as \"water\", or an empty text.", role_at),
        Word::function("erase_tile", &[X, Y], "Empties the cell there, in every layer.", |call, arguments| {
            paint(call, arguments.pixel(0), None)
        })
        .costing(20),
        Word::function(
            "copy_tile",
            &[number("from_x"), number("from_y"), X, Y],
            "Gives the cell at the second place the tiles that the map has at the first.",
            |call, arguments| paint(call, arguments.pixel(2), Some(arguments.pixel(0))),
        )
        .costing(20),
    ]
}
