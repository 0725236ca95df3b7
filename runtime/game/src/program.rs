//! A script that has been checked and compiled.

use crate::number::{self, ONE};
use crate::script_state::{Key, Variable, key_of};
use rhai::{AST, Dynamic, Scope};
use std::sync::Arc;
use talus_sim::{Entity, PIXEL, ScriptFile, ScriptOutline, Value};

/// What a script runs for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Each object of its class, which only the script moves.
    #[default]
    Object,
    /// Each object of its class, which is also one of a built-in class.
    Extension,
    /// Each player.
    Hero,
    Game,
}

/// In the order of [`HANDLERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handler {
    Start,
    Tick,
    Touch,
    Stomp,
    Hit,
    Defeated,
    Signal,
    Action,
    Answer,
    Died,
}

pub(crate) const HANDLERS: [&str; 10] =
    ["start", "tick", "touch", "stomp", "hit", "defeated", "signal", "action", "answer", "died"];

/// One of a script's functions.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    /// As the interpreter knows it.
    pub(crate) name: String,
    pub(crate) line: u32,
    pub(crate) has_a_parameter: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct NamedState {
    pub(crate) name: String,
    pub(crate) key: Key,
    pub(crate) function: Function,
}

#[derive(Clone, Debug)]
pub(crate) struct DeclaredVariable {
    pub(crate) name: String,
    /// As the interpreter knows it.
    pub(crate) inner_name: String,
    pub(crate) key: Key,
    pub(crate) line: u32,
    pub(crate) initial: Variable,
}

#[derive(Debug, Default)]
pub(crate) struct Program {
    pub(crate) file: String,
    /// Of its class's name.
    pub(crate) key: Key,
    /// Of its whole text.
    pub(crate) version: Key,
    pub(crate) subject: Subject,
    pub(crate) outline: ScriptOutline,
    pub(crate) is_always_awake: bool,
    pub(crate) variables: Vec<DeclaredVariable>,
    /// It begins in the first.
    pub(crate) states: Vec<NamedState>,
    pub(crate) handlers: [Option<Function>; HANDLERS.len()],
    pub(crate) ast: AST,
    /// Has a place for each variable.
    pub(crate) scope: Scope<'static>,
    /// The defaults of its properties.
    pub(crate) defaults: Arc<[Dynamic]>,
}

pub(crate) fn dynamic_of(value: &Value) -> Dynamic {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Integer(whole) => number::of_whole(*whole).into(),
        Value::Fraction(fraction) => (i64::from(*fraction) * ONE / i64::from(PIXEL)).into(),
        Value::Decimal(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::Sprite(_) | Value::Object(_) => Dynamic::UNIT,
    }
}

impl Program {
    pub(crate) fn handler(&self, handler: Handler) -> Option<&Function> {
        self.handlers[handler as usize].as_ref()
    }

    pub(crate) fn state(&self, key: Key) -> Option<&NamedState> {
        self.states.iter().find(|state| state.key == key)
    }

    /// The values of its properties for one object.
    pub(crate) fn properties_of(&self, entity: &Entity) -> Arc<[Dynamic]> {
        let declared = self.outline.properties.iter();
        declared.map(|own| dynamic_of(entity.properties.get(&own.name).unwrap_or(&own.default))).collect()
    }
}

/// All of a project's scripts that have no error, in the order of their files.
#[derive(Debug, Default)]
pub(crate) struct Programs {
    pub(crate) files: Vec<ScriptFile>,
    pub(crate) all: Vec<Arc<Program>>,
}

impl Programs {
    pub(crate) fn with_key(&self, key: Key) -> Option<&Arc<Program>> {
        self.all.iter().find(|program| program.key == key)
    }

    pub(crate) fn named(&self, class: &str) -> Option<&Arc<Program>> {
        self.with_key(key_of(class))
    }
}
