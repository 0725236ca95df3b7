//! How one word of the interface is declared. That one declaration serves the interpreter, the check, the editor's
//! completion and the reference.

use super::call::Call;
use crate::number::{self, Number};
use crate::program::Subject;
use rhai::Dynamic;
use talus_sim::{Point, Subpixels, WordKind};

/// A player, as a script holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Player(pub(super) u8);

/// What a parameter takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    Flag,
    Player,
    Any,
    Text(Meaning),
}

/// What a text names. Where a script writes the text out, the check goes by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Plain,
    /// It is shown to players.
    Words,
    State,
    /// A script's class, or something that can be dropped.
    Spawned,
    SentSignal,
    GivenItem,
    Sound,
    ShownValue,
    Button,
    Effect,
    SpriteState,
    HeroState,
    MovementKey,
    Color,
}

#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub(super) name: &'static str,
    pub(super) takes: Type,
    pub(super) is_optional: bool,
}

impl Parameter {
    pub(super) const fn new(name: &'static str, takes: Type) -> Self {
        Self { name, takes, is_optional: false }
    }

    pub(super) const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

pub(super) const fn number(name: &'static str) -> Parameter {
    Parameter::new(name, Type::Number)
}

pub(super) const fn text(name: &'static str, meaning: Meaning) -> Parameter {
    Parameter::new(name, Type::Text(meaning))
}

pub(super) const X: Parameter = number("x");
pub(super) const Y: Parameter = number("y");

/// The values that a function was called with, after any that stood before its dot. They have the declared types.
pub(super) struct Arguments<'a, 'b>(pub(super) &'a [&'b mut Dynamic]);

impl Arguments<'_, '_> {
    pub(super) fn optional(&self, index: usize) -> Option<Number> {
        self.0.get(index)?.as_int().ok()
    }

    pub(super) fn number(&self, index: usize) -> Number {
        self.optional(index).unwrap_or(0)
    }

    pub(super) fn whole(&self, index: usize) -> i32 {
        number::to_whole(self.number(index))
    }

    pub(super) fn flag(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|value| value.as_bool() == Ok(true))
    }

    pub(super) fn text(&self, index: usize) -> String {
        let text = self.0.get(index).and_then(|value| value.as_immutable_string_ref().ok());
        text.map(|text| text.to_string()).unwrap_or_default()
    }

    pub(super) fn player(&self, index: usize) -> u8 {
        self.0[index].read_lock::<Player>().map_or(0, |player| player.0)
    }

    /// From this argument and the next, as are the two below.
    pub(super) fn place(&self, index: usize) -> Subpixels {
        Subpixels::new(number::to_subpixels(self.number(index)), number::to_subpixels(self.number(index + 1)))
    }

    pub(super) fn pixel(&self, index: usize) -> Point {
        self.place(index).to_pixels()
    }

    pub(super) fn velocity(&self, index: usize) -> Subpixels {
        Subpixels::new(number::to_speed(self.number(index)), number::to_speed(self.number(index + 1)))
    }
}

/// An error stops the script, and is its message.
pub(super) type Outcome = Result<Dynamic, String>;

/// What stands before a word's dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Receiver {
    None,
    Player,
    Number,
}

pub(super) struct Word {
    pub(super) name: &'static str,
    pub(super) kind: WordKind,
    pub(super) receiver: Receiver,
    pub(super) parameters: Vec<Parameter>,
    /// The scripts that can use it.
    pub(super) subjects: &'static [Subject],
    /// What a use counts as, beyond the interpreter's own operations.
    pub(super) operations: u64,
    pub(super) topic: &'static str,
    pub(super) help: &'static str,
    /// Its first argument is what stood before its dot, if anything did.
    pub(super) run: fn(&mut Call, &Arguments) -> Outcome,
}

pub(super) const ALL: &[Subject] = &[Subject::Object, Subject::Extension, Subject::Hero, Subject::Game];
/// Those that have a place.
pub(super) const PLACED: &[Subject] = &[Subject::Object, Subject::Extension, Subject::Hero];
pub(super) const OBJECTS: &[Subject] = &[Subject::Object, Subject::Extension];
pub(super) const OWN_OBJECTS: &[Subject] = &[Subject::Object];

impl Word {
    pub(super) fn function(
        name: &'static str,
        parameters: &[Parameter],
        help: &'static str,
        run: fn(&mut Call, &Arguments) -> Outcome,
    ) -> Self {
        Self {
            name,
            kind: WordKind::Function,
            receiver: Receiver::None,
            parameters: parameters.into(),
            subjects: ALL,
            operations: 0,
            topic: "",
            help,
            run,
        }
    }

    pub(super) fn value(name: &'static str, help: &'static str, run: fn(&mut Call, &Arguments) -> Outcome) -> Self {
        Self { kind: WordKind::Value, ..Self::function(name, &[], help, run) }
    }

    /// A declaration or a handler. The check reads those, and the interface does not run them.
    pub(super) fn of_kind(kind: WordKind, name: &'static str, parameters: &[Parameter], help: &'static str) -> Self {
        Self { kind, ..Self::function(name, parameters, help, |_, _| done()) }
    }

    pub(super) fn only(self, subjects: &'static [Subject]) -> Self {
        Self { subjects, ..self }
    }

    pub(super) fn costing(self, operations: u64) -> Self {
        Self { operations, ..self }
    }

    pub(super) fn after(self, receiver: Receiver) -> Self {
        Self { receiver, ..self }
    }

    pub(super) fn least_arguments(&self) -> usize {
        self.parameters.iter().filter(|parameter| !parameter.is_optional).count()
    }
}

/// The outcome of a function that gives nothing.
pub(super) fn done() -> Outcome {
    Ok(Dynamic::UNIT)
}

pub(super) fn gives(value: impl Into<Dynamic>) -> Outcome {
    Ok(value.into())
}
