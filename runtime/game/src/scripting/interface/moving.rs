//! The words for where an object is, and how it moves.

use crate::number;
use crate::scripting::actor::{Motion, Solidity};
use crate::scripting::call::Call;
use crate::scripting::word::{
    Arguments, OBJECTS, OWN_OBJECTS, Outcome, PLACED, Parameter, Type, Word, X, Y, done, gives, number,
};
use talus_sim::{PIXEL, Subpixels};

pub(super) fn place() -> Vec<Word> {
    let of_anything = [
        Word::value("x", "Its middle, in pixels from the map's left.", |call, _| {
            gives(number::of_subpixels(call.actor.centre().x))
        }),
        Word::value("y", "Its middle, in pixels down from the map's top.", |call, _| {
            gives(number::of_subpixels(call.actor.centre().y))
        }),
        Word::value("width", "In pixels.", |call, _| gives(number::of_whole(call.actor.home.width))),
        Word::value("height", "In pixels.", |call, _| gives(number::of_whole(call.actor.home.height))),
        Word::value("facing", "1 if it faces right, and -1 if left.", |call, _| {
            gives(number::of_whole(call.actor.facing()))
        }),
    ];
    let of_objects = [
        Word::value("home_x", "Where `x` was at its start.", |call, _| {
            gives(number::of_whole(call.actor.home.feet().x))
        }),
        Word::value("home_y", "Where `y` was at its start.", |call, _| {
            gives(number::of_subpixels(call.actor.home.bottom() * PIXEL - call.actor.drop_to_feet().y))
        }),
        Word::value("vx", "How fast it has just moved to the right, in pixels a second.", |call, _| {
            gives(number::of_speed(call.actor.feet.x - call.actor.previous.x))
        }),
        Word::value("vy", "How fast it has just moved down.", |call, _| {
            gives(number::of_speed(call.actor.feet.y - call.actor.previous.y))
        }),
    ];
    let of_anything = of_anything.into_iter().map(|word| word.only(PLACED));
    of_anything.chain(of_objects.map(|word| word.only(OBJECTS))).collect()
}

fn set_motion(call: &mut Call, motion: Motion) -> Outcome {
    call.actor.motion = motion;
    done()
}

fn throw(call: &mut Call, velocity: Subpixels) -> Outcome {
    call.actor.throw = Some(velocity);
    if !matches!(call.actor.motion, Motion::Walking(_)) {
        call.actor.motion = Motion::Walking(0);
    }
    done()
}

/// The speed at which a body rises by `height`, which is a script's number.
pub(super) fn jump_speed(height: i64, gravity: i32) -> i32 {
    let height = i64::from(number::to_subpixels(height).max(0));
    // A body moves before gravity slows it, which is worth half a tick of gravity.
    let speed = (2 * i64::from(gravity) * height).isqrt() - i64::from(gravity) / 2;
    speed.clamp(0, 64 * i64::from(PIXEL)) as i32
}

fn set_solidity(call: &mut Call, arguments: &Arguments, solidity: Solidity) -> Outcome {
    call.actor.solidity = if arguments.flag(0) { solidity } else { Solidity::None };
    done()
}

pub(super) fn moves() -> Vec<Word> {
    let on = [Parameter::new("on", Type::Flag)];
    let velocity = [number("vx"), number("vy")];
    let words = [
        Word::function(
            "walk",
            &[number("speed")],
            "From now on it has weight, and walks the way that it faces. With 0 it stands.",
            |call, arguments| set_motion(call, Motion::Walking(number::to_speed(arguments.number(0)))),
        ),
        Word::function("jump", &[number("height")], "It jumps this high, and has weight.", |call, arguments| {
            throw(call, Subpixels::new(0, -jump_speed(arguments.number(0), call.movement.gravity)))
        }),
        Word::function("launch", &velocity, "It is thrown at this speed, and has weight.", |call, arguments| {
            throw(call, arguments.velocity(0))
        }),
        Word::function("fly", &velocity, "From now on it flies at this speed, without weight.", |call, arguments| {
            set_motion(call, Motion::Flying(arguments.velocity(0)))
        }),
        Word::function(
            "fly_to",
            &[X, Y, number("speed")],
            "It flies to a place, and stops there.",
            |call, arguments| {
                let goal = arguments.place(0) + call.actor.drop_to_feet();
                set_motion(call, Motion::Heading(goal, number::to_speed(arguments.number(2))))
            },
        ),
        Word::function("follow_path", &[], "It follows its path. The class gets the properties for one.", |call, _| {
            set_motion(call, Motion::OnItsPath)
        }),
        Word::function("stop", &[], "It stands still; one that has weight still falls.", |call, _| {
            let has_weight = matches!(call.actor.motion, Motion::Walking(_));
            set_motion(call, if has_weight { Motion::Walking(0) } else { Motion::Still })
        }),
        Word::function("move_to", &[X, Y], "It is there at once.", |call, arguments| {
            call.actor.put(arguments.place(0) + call.actor.drop_to_feet(), call.bounds);
            done()
        }),
        Word::function("turn", &[], "It faces the other way.", |call, _| {
            call.actor.faces_left ^= true;
            done()
        }),
        Word::function("face", &[X], "It faces this column of the map.", |call, arguments| {
            let column = number::to_subpixels(arguments.number(0));
            let own = call.actor.feet.x;
            if column != own {
                call.actor.faces_left = column < own;
            }
            done()
        }),
        Word::value("grounded", "Whether it has weight and stands on something.", |call, _| {
            gives(call.actor.is_grounded())
        }),
        Word::value("blocked", "Whether something solid has just stopped it.", |call, _| gives(call.actor.is_blocked)),
        Word::value("at_edge", "Whether it stands with no ground ahead.", |call, _| gives(call.actor.is_at_an_edge)),
        Word::value("arrived", "Whether it is where `fly_to` has sent it.", |call, _| {
            gives(matches!(call.actor.motion, Motion::Heading(goal, _) if goal == call.actor.feet))
        }),
        Word::function(
            "set_solid",
            &on,
            "Whether it is solid. It then carries whoever stands on it, and can crush.",
            |call, arguments| set_solidity(call, arguments, Solidity::Solid),
        ),
        Word::function("set_one_way", &on, "The same, but players can jump up through it.", |call, arguments| {
            set_solidity(call, arguments, Solidity::OneWay)
        }),
        Word::function("set_ghostly", &on, "Whether it flies through walls.", |call, arguments| {
            call.actor.is_ghostly = arguments.flag(0);
            done()
        }),
    ];
    words.map(|word| word.only(OWN_OBJECTS)).into()
}
