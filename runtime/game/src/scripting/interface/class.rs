//! The words for what a class is: its declarations, handlers and states, its health, and what it makes.

use crate::event::Kind;
use crate::number;
use crate::program::Subject;
use crate::script_state::{Instance, key_of};
use crate::scripting::actor::{Actor, Motion, aimed};
use crate::scripting::call::Call;
use crate::scripting::word::{
    Arguments, Meaning, OBJECTS, OWN_OBJECTS, Outcome, PLACED, Word, X, Y, done, gives, number, text,
};
use crate::shots::Hit;
use talus_sim::{Rect, Size, Subpixels, WordKind};

/// What `spawn` can make apart from the objects of scripts.
pub(in crate::scripting) const DROPS: [&str; 2] = ["gem", "energy"];
/// For this long after a wound it flashes, and rolls and pounds do not hit it again.
const REELING_TICKS: u8 = 12;
const USUAL_SIZE: Size = Size::new(32, 32);
const USUAL_DAMAGE: i32 = 15;

pub(super) fn declarations() -> Vec<Word> {
    let declaration = |name, parameters: &[_], help| Word::of_kind(WordKind::Declaration, name, parameters, help);
    let choice = |name| text(name, Meaning::Plain);
    let more = ["third", "fourth", "fifth", "sixth"].map(|name| choice(name).optional());
    vec![
        declaration(
            "size",
            &[number("width"), number("height")],
            "The size of a new object, in pixels at a scale of 1. The project's scale multiplies it.",
        ),
        declaration(
            "extends",
            &[text("class", Meaning::Plain)],
            "Its objects are also of this built-in class. With \"hero\" it runs for each player, and with \"game\" once.",
        ),
        declaration("always_awake", &[], "Its objects run even when no player is near."),
        declaration("whole", &[number("default")], "After `const NAME =`: a property that is a whole number."),
        declaration(
            "one_of",
            &[&[choice("default"), choice("second")][..], &more].concat(),
            "After `const NAME =`: a property that is one of these texts.",
        ),
        declaration(
            "words",
            &[choice("default")],
            "After `const NAME =`: a text that players see, which can be translated.",
        ),
        declaration("sends", &[choice("default")], "After `const NAME =`: the name of a signal that it sends."),
        declaration("needs", &[choice("default")], "After `const NAME =`: the signals that it waits for."),
    ]
}

pub(super) fn handlers() -> Vec<Word> {
    let handler = |name, parameters: &[_], help| Word::of_kind(WordKind::Handler, name, parameters, help);
    vec![
        handler("start", &[], "Runs once, before its first tick."),
        handler("tick", &[], "Runs 60 times a second, before the function of its state."),
        handler("touch", &[], "Runs on each tick on which `player` touches it.").only(OBJECTS),
        handler("stomp", &[], "Runs in place of `touch` when `player` lands on it, who then bounces.")
            .only(OWN_OBJECTS),
        handler(
            "hit",
            &[number("damage")],
            "Runs when a shot, a roll, a ground pound or an `attack` hits it. A shot does 1, and a roll or a pound 2.",
        )
        .only(OBJECTS),
        handler("defeated", &[], "Runs when its health is gone, or when what it extends is beaten or collected.")
            .only(OBJECTS),
        handler("signal", &[text("name", Meaning::Plain)], "Runs when any signal comes on."),
        handler("action", &[], "Runs when `player` presses Action beside it; for the hero and the game, anywhere."),
        handler("answer", &[text("choice", Meaning::Plain)], "Runs when `player` has answered what it asked."),
        handler("died", &[], "Runs when `player` has just gone down."),
    ]
}

fn go(call: &mut Call, arguments: &Arguments) -> Outcome {
    let name = arguments.text(0);
    let state = call.program.state(key_of(&name)).ok_or_else(|| format!("there is no `fn while_{name}()`"))?;
    call.actor.instance.state = state.key;
    call.actor.instance.timer = 0;
    call.actor.instance.has_just_entered = true;
    done()
}

pub(super) fn states() -> Vec<Word> {
    vec![
        Word::function(
            "go",
            &[text("state", Meaning::State)],
            "Enters the state whose function is `while_STATE`, and starts `timer` again.",
            go,
        ),
        Word::value("state", "The name of its state.", |call, _| {
            gives(call.program.state(call.actor.instance.state).map_or("", |state| &state.name))
        }),
        Word::value("timer", "The seconds since it entered its state, or since it started.", |call, _| {
            gives(number::of_ticks(call.actor.instance.timer))
        }),
        Word::value("entered", "Whether this is the first tick of its state.", |call, _| {
            gives(call.actor.instance.timer == 0)
        }),
        Word::function(
            "every",
            &[number("seconds")],
            "Whether `timer` has just passed a multiple of this.",
            |call, arguments| {
                let timer = call.actor.instance.timer;
                gives(timer > 0 && timer.is_multiple_of(number::to_ticks(arguments.number(0)).max(1)))
            },
        ),
        Word::value("time", "The seconds since the level began.", |call, _| gives(number::of_ticks(call.time.clock))),
    ]
}

fn wound(call: &mut Call, arguments: &Arguments) -> Outcome {
    let (at, id) = (call.pixel(), call.actor.id());
    let damage = arguments.number(0);
    call.actor.health = call.actor.health.saturating_sub(damage);
    if damage > 0 && call.actor.health > 0 {
        call.actor.reeling = REELING_TICKS;
        call.later(move |_, tick| tick.ledger.note(tick.stage, Kind::Hit, at, id));
    }
    done()
}

fn shoot(call: &mut Call, velocity: Subpixels, damage: Option<i64>) -> Outcome {
    let at = call.pixel();
    let id = call.actor.id();
    let plane = call.actor.plane;
    let owner = call.concerned.filter(|_| call.program.subject == Subject::Hero);
    let damage = damage.map_or(USUAL_DAMAGE, number::to_whole);
    call.later(move |_, tick| {
        if tick.shots.is_crowded() {
            return;
        }
        match owner {
            Some(owner) => tick.shots.throw(at, velocity, plane, owner),
            None => tick.shots.spit(at, velocity, plane, damage),
        }
        tick.ledger.note(tick.stage, if owner.is_some() { Kind::Shoot } else { Kind::Spit }, at, id);
    });
    done()
}

fn attack(call: &mut Call, arguments: &Arguments) -> Outcome {
    let side = 2 * arguments.whole(2).clamp(1, 256);
    let area = Rect::around(arguments.pixel(0), Size::new(side, side));
    let damage = arguments.optional(3).map_or(1, number::to_whole).clamp(0, 255) as u32;
    call.later(move |_, tick| {
        tick.ledger.break_tiles(tick.stage, area, damage > 1);
        tick.shots.blows.push(Hit { area, velocity: Subpixels::ZERO, damage });
    });
    done()
}

pub(super) fn fighting() -> Vec<Word> {
    let damage = number("damage").optional();
    vec![
        Word::value("health", "What it has left. It starts with 1.", |call, _| gives(call.actor.health))
            .only(OWN_OBJECTS),
        Word::function("set_health", &[number("health")], "Gives it this much health.", |call, arguments| {
            call.actor.health = arguments.number(0);
            call.actor.most_health = call.actor.most_health.max(call.actor.health);
            done()
        })
        .only(OWN_OBJECTS),
        Word::function("wound", &[number("damage")], "Takes from its health, and spares it touches for 0.2 seconds. With none left it is defeated, and counts as an enemy.", wound)
            .only(OWN_OBJECTS)
            .costing(50),
        Word::function(
            "shoot",
            &[number("vx"), number("vy"), damage],
            "Fires a shot that hurts players. A hero's shot hurts enemies.",
            |call, arguments| shoot(call, arguments.velocity(0), arguments.optional(2)),
        )
        .only(PLACED)
        .costing(100),
        Word::function(
            "shoot_at",
            &[X, Y, number("speed"), damage],
            "The same, towards a place.",
            |call, arguments| {
                let velocity = aimed(call.actor.centre(), arguments.place(0), number::to_speed(arguments.number(2)));
                shoot(call, velocity, arguments.optional(3))
            },
        )
        .only(PLACED)
        .costing(100),
        Word::function(
            "attack",
            &[X, Y, number("reach"), damage],
            "Hits an enemy or a switch within this reach of a place, and breaks the blocks there.",
            attack,
        )
        .costing(1000),
    ]
}

fn spawn(call: &mut Call, arguments: &Arguments) -> Outcome {
    let name = arguments.text(0);
    let centre = call.bounds.nearest_to(arguments.pixel(1));
    let plane = call.actor.plane;
    if DROPS.contains(&&*name) {
        call.later(move |_, tick| {
            if !tick.drops.is_crowded() {
                tick.drops.add(centre, plane, name == DROPS[0]);
            }
        });
        return done();
    }
    let program = call.programs.named(&name).filter(|program| program.subject == Subject::Object);
    let program = program.ok_or_else(|| format!("there is no script for objects that is called \"{name}\""))?;
    call.room_for_spawns = call.room_for_spawns.checked_sub(1).ok_or("the room has too many spawned objects")?;
    let size = program.outline.size.unwrap_or(USUAL_SIZE);
    let side = |length: i32| (length * call.scale / talus_sim::PIXEL).max(1);
    let home = Rect::around(centre, Size::new(side(size.width), side(size.height)));
    let mut actor = Actor::new(Instance { class: program.key, ..Instance::default() }, home, plane);
    actor.is_spawned = true;
    actor.faces_left = call.actor.faces_left;
    if arguments.optional(3).is_some() {
        actor.motion = Motion::Flying(arguments.velocity(3));
    }
    call.spawned.push(actor);
    done()
}

pub(super) fn making() -> Vec<Word> {
    vec![
        Word::function(
            "spawn",
            &[text("class", Meaning::Spawned), X, Y, number("vx").optional(), number("vy").optional()],
            "Makes an object of a script's class, which flies if it is given a speed, or drops a \"gem\" or \"energy\".",
            spawn,
        )
        .costing(100),
        Word::function("remove", &[], "Removes it until its room starts again.", |call, _| {
            call.actor.is_gone = true;
            done()
        })
        .only(OWN_OBJECTS),
        Word::function("remove_for_good", &[], "Removes it, also from the saved game.", |call, _| {
            let id = call.actor.id();
            call.actor.is_gone = true;
            if !call.actor.is_spawned {
                call.later(move |_, tick| tick.ledger.finish(tick.stage.level, id));
            }
            done()
        })
        .only(OWN_OBJECTS)
        .costing(50),
    ]
}
