//! The words for the players, and for what can be done to one.

use super::maths::Players;
use super::moving::jump_speed;
use crate::hero;
use crate::number::{self, ONE};
use crate::rules::{BUTTONS, Moves};
use crate::script_state::{MOST_LISTED, Tweak};
use crate::scripting::call::{Call, Question};
use crate::scripting::word::{Arguments, Meaning, Outcome, Player, Receiver, Word, X, Y, done, gives, number, text};
use rhai::Dynamic;
use talus_sim::{Buttons, DialoguePage, Movement, Subpixels};

/// Every button's name, with its bit.
pub(in crate::scripting) fn buttons() -> impl Iterator<Item = (&'static str, Buttons)> {
    Buttons::OF_MOVEMENT.iter().chain(BUTTONS).zip(0..).map(|(button, bit)| (button.name, Buttons(1 << bit)))
}

pub(in crate::scripting) fn movement_keys() -> impl Iterator<Item = &'static str> {
    let all = Movement::PARAMETERS.iter().chain(Moves::PARAMETERS);
    all.filter(|parameter| parameter.section == "movement").map(|parameter| parameter.key)
}

fn has_button(held: Buttons, arguments: &Arguments) -> Outcome {
    let name = arguments.text(1);
    let (_, bit) = buttons().find(|(own, _)| *own == name).ok_or_else(|| format!("there is no button \"{name}\""))?;
    gives(held.has(bit))
}

fn hurt(call: &mut Call, arguments: &Arguments) -> Outcome {
    let damage = arguments.whole(1);
    let from = call.pixel();
    call.later_with(arguments.player(0), move |hero, tick| _ = hero.hurt(damage, from, tick.stage, tick.ledger))?;
    done()
}

fn launch(call: &mut Call, id: u8, velocity: Subpixels) -> Outcome {
    call.later_with(id, move |hero, tick| hero.launch(velocity, tick.stage))?;
    done()
}

fn move_to(call: &mut Call, arguments: &Arguments) -> Outcome {
    let centre = call.bounds.nearest_to(arguments.pixel(1));
    call.later_with(arguments.player(0), move |hero, tick| hero.move_to(centre, tick.stage))?;
    done()
}

fn scale(call: &mut Call, arguments: &Arguments) -> Outcome {
    let key = arguments.text(1);
    if !movement_keys().any(|own| own == key) {
        return Err(format!("[movement] has no `{key}`"));
    }
    let percent = number::scaled(arguments.number(2), 100, ONE).unwrap_or(0).clamp(0, 10_000);
    let tweaks = &mut call.ledger.scripts.tweaks;
    if tweaks.len() < MOST_LISTED {
        tweaks.push(Tweak { hero: arguments.player(0), change: format!("{key}={percent}%") });
    }
    done()
}

fn animate(call: &mut Call, arguments: &Arguments) -> Outcome {
    let name = arguments.text(1);
    let state = hero::STATES.iter().position(|(own, _)| *own == name);
    let state = state.ok_or_else(|| format!("the hero has no state \"{name}\""))?;
    call.later_with(arguments.player(0), move |hero, _| hero.pose_as(state))?;
    done()
}

fn ask(call: &mut Call, arguments: &Arguments) -> Outcome {
    let id = arguments.player(0);
    let is_busy = call.notices.questions.iter().any(|question| question.hero == id && !question.is_answered);
    if is_busy || call.hero(id)?.is_down() {
        return done();
    }
    let choices = (2..arguments.0.len()).map(|index| (arguments.text(index), String::new())).collect();
    let page = DialoguePage { text: arguments.text(1), choices };
    let asker = (call.actor.instance.class, call.actor.id());
    call.notices.questions.retain(|question| question.hero != id);
    call.notices.questions.push(Question { hero: id, asker, page, ..Question::default() });
    call.later_with(id, |hero, _| {
        hero.body.ground_speed = 0;
        hero.listen();
    })?;
    done()
}

fn values() -> Vec<Word> {
    vec![
        Word::value("x", "Their middle.", |call, of| {
            gives(number::of_subpixels(call.hero(of.player(0))?.body.smooth_position().x))
        }),
        Word::value("y", "Their middle.", |call, of| {
            gives(number::of_subpixels(call.hero(of.player(0))?.body.smooth_position().y))
        }),
        Word::value("vx", "In pixels a second.", |call, of| {
            gives(number::of_speed(call.hero(of.player(0))?.body.velocity.x))
        }),
        Word::value("vy", "In pixels a second.", |call, of| {
            gives(number::of_speed(call.hero(of.player(0))?.body.velocity.y))
        }),
        Word::value("facing", "1 for right, and -1 for left.", |call, of| {
            gives(number::of_whole(call.hero(of.player(0))?.facing()))
        }),
        Word::value("grounded", "Whether they stand on something.", |call, of| {
            gives(call.hero(of.player(0))?.body.grounded)
        }),
        Word::value("energy", "Their energy, or their hearts.", |call, of| {
            gives(number::of_whole(call.hero(of.player(0))?.energy))
        }),
        Word::value("is_full", "Whether they have all the energy that they can.", |call, of| {
            gives(call.hero(of.player(0))?.is_full(&call.rules))
        }),
        Word::value("is_down", "Whether they have none.", |call, of| gives(call.hero(of.player(0))?.is_down())),
        Word::value("is_riding", "Whether they stand on top of it.", |call, of| {
            let body = &call.hero(of.player(0))?.body;
            let own = call.actor.area();
            let area = body.area(&call.movement);
            gives(body.grounded && area.bottom() == own.y && area.moved(0, 1).overlaps(own))
        }),
        Word::value("is_here", "Whether one that a variable has kept is still in the room.", |call, of| {
            gives(call.hero(of.player(0)).is_ok())
        }),
        Word::value("number", "1 for the first player, and so on.", |_, of| gives(number::of_whole(of.player(0) + 1))),
    ]
}

fn functions() -> Vec<Word> {
    let button = [text("button", Meaning::Button)];
    let answer = |name| text(name, Meaning::Words).optional();
    vec![
        Word::function(
            "holds",
            &button,
            "Whether they hold a button, such as \"jump\" or \"action\".",
            |call, arguments| {
                let hero = call.hero(arguments.player(0))?;
                has_button(if hero.can_act() { hero.held } else { Buttons::NONE }, arguments)
            },
        ),
        Word::function("presses", &button, "Whether they have pressed it on this tick.", |call, arguments| {
            let hero = call.hero(arguments.player(0))?;
            has_button(if hero.can_act() { hero.pressed } else { Buttons::NONE }, arguments)
        }),
        Word::function("hurt", &[number("damage")], "Hurts them and knocks them back. With hearts it takes one.", hurt),
        Word::function("heal", &[number("energy")], "Gives them energy, or hearts.", |call, arguments| {
            let energy = arguments.whole(1);
            call.later_with(arguments.player(0), move |hero, tick| hero.gain(energy, tick.stage.rules))?;
            done()
        }),
        Word::function("kill", &[], "Takes all their energy, whatever protects them.", |call, arguments| {
            call.later_with(arguments.player(0), |hero, tick| hero.go_down(tick.stage, tick.ledger))?;
            done()
        })
        .costing(50),
        Word::function("launch", &[number("vx"), number("vy")], "Throws them at this speed.", |call, arguments| {
            launch(call, arguments.player(0), arguments.velocity(1))
        })
        .costing(20),
        Word::function(
            "jump",
            &[number("height")],
            "Throws them this high, at the speed that they have.",
            |call, arguments| {
                let across = call.hero(arguments.player(0))?.body.velocity.x;
                launch(
                    call,
                    arguments.player(0),
                    Subpixels::new(across, -jump_speed(arguments.number(1), call.movement.gravity)),
                )
            },
        )
        .costing(20),
        Word::function("move_to", &[X, Y], "They are there at once.", move_to).costing(100),
        Word::function(
            "refill",
            &[],
            "Gives back the dashes and jumps that they have used in the air.",
            |call, arguments| {
                call.later_with(arguments.player(0), |hero, _| _ = hero.rest())?;
                done()
            },
        ),
        Word::function(
            "scale",
            &[text("key", Meaning::MovementKey), number("factor")],
            "Multiplies one of the numbers of `[movement]` for their next tick.",
            scale,
        )
        .costing(20),
        Word::function(
            "animate",
            &[text("state", Meaning::HeroState)],
            "Shows this state of their sprite for a tick.",
            animate,
        ),
        Word::function(
            "ask",
            &[text("text", Meaning::Words), answer("first"), answer("second"), answer("third"), answer("fourth")],
            "Stops them until they have read a text and chosen an answer, which the `answer` handler then gets.",
            ask,
        ),
    ]
}

pub(super) fn words() -> Vec<Word> {
    let mut words = vec![
        Word::value("player", "The player whom the handler is about, or else the nearest.", |call, _| {
            Ok(Dynamic::from(Player(call.player())))
        }),
        Word::value("players", "All the players in the room, for `for other in players { }`.", |call, _| {
            Ok(Dynamic::from(Players(call.heroes.iter().map(|hero| Player(hero.id)).collect())))
        }),
    ];
    words.extend(values().into_iter().chain(functions()).map(|word| word.after(Receiver::Player)));
    words
}
