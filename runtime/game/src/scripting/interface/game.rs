//! The words for what the whole game shares: signals, items, counts, saved values and its ending.

use crate::event::Kind;
use crate::ledger::{Banner, Count, Departure};
use crate::number;
use crate::scripting::call::Call;
use crate::scripting::word::{Arguments, Meaning, Outcome, Parameter, Type, Word, done, gives, number, text};
use crate::signals::{Condition, Signals};
use crate::words;
use rhai::Dynamic;
use talus_sim::{Progress, Saved};

/// Of signals, items and saved values together.
const MOST_NAMES: usize = 2048;
const MOST_BANNERS: usize = 8;

fn check_room_for_names(call: &Call) -> Result<(), String> {
    let progress = &call.ledger.progress;
    let count = progress.signals.len() + progress.items.len() + progress.values.len() + call.ledger.held_count();
    if count < MOST_NAMES {
        Ok(())
    } else {
        Err(format!("the game has {MOST_NAMES} signals, items and saved values, which is the limit"))
    }
}

fn send(call: &mut Call, arguments: &Arguments) -> Outcome {
    check_room_for_names(call)?;
    let ticks = arguments.optional(1).map(|seconds| number::to_ticks(seconds).max(1));
    call.ledger.send(&Signals::named(&arguments.text(0)), ticks);
    done()
}

fn give(call: &mut Call, arguments: &Arguments) -> Outcome {
    check_room_for_names(call)?;
    let item = arguments.text(0);
    let at = call.pixel();
    if item.is_empty() || call.ledger.progress.items.contains(&item) {
        return done();
    }
    call.ledger.gain().items.insert(item.clone());
    call.ledger.add(Count::Items);
    if call.ledger.banners.len() < MOST_BANNERS {
        call.ledger.banners.push_back(Banner::Item(item));
        call.later(move |_, tick| tick.ledger.note(tick.stage, Kind::Item, at, 0_u32));
    }
    done()
}

fn field_of(arguments: &Arguments) -> String {
    format!("{}:{}", Progress::OF_SCRIPTS, arguments.text(0))
}

fn save(call: &mut Call, arguments: &Arguments) -> Outcome {
    let value = match &arguments.0[1] {
        value if value.is_int() => Saved::Integer(arguments.number(1)),
        value if value.is_bool() => Saved::Flag(arguments.flag(1)),
        value if value.is_string() => Saved::Text(arguments.text(1)),
        _ => return Err("only a number, a text, true or false can be saved".into()),
    };
    let field = field_of(arguments);
    match call.ledger.progress.values.get(&field) {
        Some(old) if *old == value => return done(),
        Some(_) => {}
        None => check_room_for_names(call)?,
    }
    call.ledger.gain().values.insert(field, value);
    done()
}

fn saved(call: &mut Call, arguments: &Arguments) -> Outcome {
    Ok(match call.ledger.progress.values.get(&field_of(arguments)) {
        Some(Saved::Integer(number)) => (*number).into(),
        Some(Saved::Flag(flag)) => (*flag).into(),
        Some(Saved::Text(text)) => text.into(),
        _ => Dynamic::clone(arguments.0[1]),
    })
}

fn win(call: &mut Call, arguments: &Arguments) -> Outcome {
    if call.ledger.ended_at.is_none() {
        let at = call.pixel();
        call.ledger.ended_at = Some(call.time.tick);
        call.ledger.last_words = if arguments.0.is_empty() { words::THE_END.into() } else { arguments.text(0) };
        call.ledger.add(Count::Endings);
        call.later(move |_, tick| tick.ledger.note(tick.stage, Kind::Victory, at, 0_u32));
    }
    done()
}

fn finish_level(call: &mut Call, arguments: &Arguments) -> Outcome {
    let next = arguments.text(0);
    let at = call.pixel();
    call.later(move |_, tick| {
        if tick.ledger.departure.is_none() && tick.ledger.ended_at.is_none() {
            let to = tick.stage.content.level_after(tick.stage.index, &next);
            tick.ledger.departure = Some(Departure { from: tick.stage.index, to, shows_results: true });
            tick.ledger.last_words = words::THE_END.into();
            tick.ledger.note(tick.stage, Kind::Victory, at, 0_u32);
        }
    });
    done()
}

pub(super) fn words() -> Vec<Word> {
    let name = text("name", Meaning::Plain);
    let item = [text("item", Meaning::Plain)];
    let words = [
        Word::function(
            "send",
            &[text("signal", Meaning::SentSignal), number("seconds").optional()],
            "Turns a signal on for so many seconds, or else for good.",
            send,
        ),
        Word::function(
            "is_on",
            &[text("signals", Meaning::Plain)],
            "Whether signals are on, written as for a gate. An empty text is true.",
            |call, arguments| gives(call.ledger.allows(&Condition::parse(&arguments.text(0)), &call.rules)),
        ),
        Word::function("has", &item, "Whether the players have an ability or a key.", |call, arguments| {
            gives(call.ledger.has(&arguments.text(0), &call.rules))
        }),
        Word::function("give", &[text("item", Meaning::GivenItem)], "Gives them one.", give),
        Word::function("take", &item, "Takes one away.", |call, arguments| {
            if call.ledger.progress.items.contains(&arguments.text(0)) {
                call.ledger.gain().items.remove(&arguments.text(0));
            }
            done()
        }),
        Word::value("gems", "How many gems the players have.", |call, _| {
            gives(number::of_whole(call.ledger.count(Count::Gems)))
        }),
        Word::function(
            "add_gems",
            &[number("count")],
            "Gives gems, or with a negative count takes them.",
            |call, arguments| {
                call.ledger.change(Count::Gems, arguments.whole(0));
                done()
            },
        ),
        Word::value("score", "Their score.", |call, _| gives(number::of_whole(call.ledger.count(Count::Score)))),
        Word::function("add_score", &[number("points")], "Adds to it, or takes from it.", |call, arguments| {
            call.ledger.change(Count::Score, arguments.whole(0));
            done()
        }),
        Word::value("lives", "Their lives, or 0 in a game without.", |call, _| {
            gives(number::of_whole(call.ledger.lives(&call.rules)))
        }),
        Word::function("add_life", &[], "Gives one more.", |call, _| {
            let at = call.pixel();
            call.later(move |_, tick| tick.ledger.win_life(tick.stage, at));
            done()
        }),
        Word::function(
            "save",
            &[name, Parameter::new("value", Type::Any)],
            "Keeps a value in the saved game. All scripts share these names.",
            save,
        ),
        Word::function(
            "saved",
            &[name, Parameter::new("otherwise", Type::Any)],
            "The value that was saved, or else the second.",
            saved,
        ),
        Word::function(
            "finish_level",
            &[text("next", Meaning::Plain).optional()],
            "Does what an exit does, and goes on to the next level or to a named one.",
            finish_level,
        ),
        Word::function("win", &[text("heading", Meaning::Words).optional()], "Ends the game.", win),
    ];
    words
        .map(|word| {
            if word.parameters.is_empty() && word.kind == talus_sim::WordKind::Value { word } else { word.costing(30) }
        })
        .into()
}
