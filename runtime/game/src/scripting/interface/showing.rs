//! The words for what players see and hear, and for printing.

use super::maths::text_of;
use crate::costume;
use crate::event::EFFECT_NAMES;
use crate::number::{self, ONE};
use crate::script_state::{MOST_LISTED, ScriptEventKind, ShownValue};
use crate::scripting::call::Call;
use crate::scripting::word::{
    Arguments, Meaning, OWN_OBJECTS, Outcome, Parameter, Type, Word, X, Y, done, number, text,
};
use talus_sim::{Color, ScriptMessage, TICKS_PER_SECOND};

/// A text shows for a second and a half, and for this much longer for each letter.
const TICKS_A_LETTER: u32 = 3;

/// From a text such as `#ffcc00`.
pub(in crate::scripting) fn color_named(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    u32::from_str_radix(digits, 16).ok().map(Color::rgb)
}

fn animate(call: &mut Call, arguments: &Arguments) -> Outcome {
    let name = arguments.text(0);
    let state = costume::STATES.iter().position(|(own, _)| *own == name).map(|state| state as u8);
    if state.is_none() && !arguments.0.is_empty() {
        return Err(format!("sprites have no state \"{name}\""));
    }
    if call.actor.animation.map(|(old, _)| old) != state {
        call.actor.animation = state.map(|state| (state, call.time.tick));
    }
    done()
}

fn effect(call: &mut Call, arguments: &Arguments) -> Outcome {
    let name = arguments.text(0);
    let index =
        EFFECT_NAMES.iter().position(|own| *own == name).ok_or_else(|| format!("there is no effect \"{name}\""))?;
    call.note(arguments.pixel(1), ScriptEventKind::Effect(index as u8));
    done()
}

fn line(call: &mut Call, arguments: &Arguments) -> Outcome {
    let color = color_named(&arguments.text(4)).ok_or("a colour must be like \"#ffcc00\"")?;
    let from = call.bounds.grown(1 << 12).nearest_to(arguments.pixel(0));
    let to = talus_sim::Rect::spanning(from, from).grown(1 << 12).nearest_to(arguments.pixel(2));
    call.note(from, ScriptEventKind::Line(to.to_subpixels(), color));
    done()
}

fn say(call: &mut Call, arguments: &Arguments) -> Outcome {
    let text = arguments.text(0);
    let usual = TICKS_PER_SECOND * 3 / 2 + TICKS_A_LETTER * text.chars().count() as u32;
    call.notices.saying = Some((text, arguments.optional(1).map_or(usual, number::to_ticks)));
    done()
}

fn show(call: &mut Call, arguments: &Arguments) -> Outcome {
    let count_of = |index: usize| arguments.whole(index).max(0) as u32;
    let most = if arguments.optional(2).is_some() { count_of(2) } else { count_of(1) };
    let percent = arguments
        .optional(2)
        .map(|most| number::scaled(arguments.number(1), 100, most).unwrap_or(0).clamp(0, 100) as u8);
    let text = arguments.optional(1).map_or_else(|| text_of(arguments.0[1]), number::format_in_hundredths);
    let value = ShownValue { name: arguments.text(0), text, count: count_of(1), most, percent };
    let shown = &mut call.ledger.scripts.shown;
    if let Some(old) = shown.iter_mut().find(|old| old.name == value.name) {
        *old = value;
    } else if shown.len() < MOST_LISTED {
        shown.push(value);
    }
    done()
}

fn show_health(call: &mut Call, arguments: &Arguments) -> Outcome {
    let points = |health: i64| (health / (ONE / 100)).clamp(0, 1 << 20) as u32;
    let most = points(call.actor.most_health).max(1);
    call.notices.bar = Some((arguments.text(0), points(call.actor.health).min(most), most));
    done()
}

fn look_at(call: &mut Call, arguments: &Arguments) -> Outcome {
    let place = call.bounds.nearest_to(arguments.pixel(0));
    call.later(move |heroes, _| {
        for hero in heroes {
            hero.camera.look_at(place);
        }
    });
    done()
}

fn print(call: &mut Call, arguments: &Arguments) -> Outcome {
    let file = call.program.file.clone();
    let text = text_of(arguments.0[0]);
    call.ledger.scripts.log(ScriptMessage { tick: call.time.tick, file, line: call.line, text, is_failure: false });
    done()
}

pub(super) fn words() -> Vec<Word> {
    let value = Parameter::new("value", Type::Any);
    let of_objects = [
        Word::function(
            "animate",
            &[text("state", Meaning::SpriteState).optional()],
            "Shows this state of its sprite. Without one, it shows idle, walk or jump by how it moves.",
            animate,
        ),
        Word::function(
            "wear",
            &[text("sprite", Meaning::Plain)],
            "Shows another of the project's sprites.",
            |call, arguments| {
                call.actor.skin = arguments.text(0);
                done()
            },
        ),
        Word::function(
            "set_visible",
            &[Parameter::new("on", Type::Flag)],
            "Whether it is drawn.",
            |call, arguments| {
                call.actor.is_hidden = !arguments.flag(0);
                done()
            },
        ),
        Word::function(
            "show_health",
            &[text("title", Meaning::Words)],
            "Shows its health as a boss's bar, and plays the `boss` music, for a tick.",
            show_health,
        ),
    ];
    let others = [
        Word::function(
            "play",
            &[text("sound", Meaning::Sound)],
            "Plays one of the game's sounds. A new name appears among them in the Game tab, to be given a file.",
            |call, arguments| {
                call.note(call.pixel(), ScriptEventKind::Sound(arguments.text(0)));
                done()
            },
        ),
        Word::function(
            "effect",
            &[text("name", Meaning::Effect), X, Y],
            "Shows an effect, such as \"dust\" or \"burst\".",
            effect,
        ),
        Word::function(
            "line",
            &[number("from_x"), number("from_y"), X, Y, text("colour", Meaning::Color)],
            "Draws a line for a tick, in a colour such as \"#ffcc00\".",
            line,
        ),
        Word::function(
            "say",
            &[text("text", Meaning::Words), number("seconds").optional()],
            "Writes at the bottom of the screen, while the game goes on. A sign that is being read comes first.",
            say,
        ),
        Word::function(
            "show",
            &[text("name", Meaning::ShownValue), value, number("most").optional()],
            "Shows a value on the HUD until it is hidden, or with `most` a bar. Your own screens, and what is said or asked, can have it as `{NAME}`.",
            show,
        ),
        Word::function("hide", &[text("name", Meaning::Plain)], "Takes it off again.", |call, arguments| {
            let name = arguments.text(0);
            call.ledger.scripts.shown.retain(|shown| shown.name != name);
            done()
        }),
        Word::function("look_at", &[X, Y], "The camera glides towards this place for a tick.", look_at),
        Word::function("shake", &[number("pixels")], "Shakes the screen.", |call, arguments| {
            call.note(call.pixel(), ScriptEventKind::Shake(arguments.whole(0).clamp(0, 64) as u8));
            done()
        }),
        Word::function("print", &[value], "Writes a line under the game in the editor. Players never see it.", print),
    ];
    of_objects.map(|word| word.only(OWN_OBJECTS)).into_iter().chain(others.map(|word| word.costing(10))).collect()
}
