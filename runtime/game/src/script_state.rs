//! What scripts hold from one tick to the next. All of it is in the game's own state, and none in the interpreter, so
//! scripts rewind, roll back and reload as everything else does.

use crate::event::REMEMBERED;
use crate::number::Number;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use talus_sim::{CellPos, Color, MAX_PLAYERS, Point, ScriptMessage, Subpixels};

/// In bytes, of any text that a script makes.
pub(crate) const LONGEST_TEXT: usize = 512;
pub(crate) const MOST_VARIABLES: usize = 64;
pub(crate) const MOST_PAINTED_CELLS: usize = 4096;
/// Of each of the short lists below. What a script adds beyond that is dropped.
pub(crate) const MOST_LISTED: usize = 64;
/// Of printed lines, and of failures. Older ones are forgotten.
const MOST_MESSAGES: usize = 200;

/// Stands for a name, so that a state outlasts a change to the order of a script's declarations.
pub(crate) type Key = u32;

pub(crate) fn key_of(name: &str) -> Key {
    xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as Key
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Variable {
    Number(Number),
    Flag(bool),
    Text(String),
    Player(u8),
}

/// One running copy of a script.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Instance {
    pub(crate) class: Key,
    /// That of its object or its player.
    pub(crate) id: u32,
    /// Of the script that it last ran.
    pub(crate) version: Key,
    pub(crate) variables: Vec<(Key, Variable)>,
    pub(crate) state: Key,
    /// Ticks since it entered that.
    pub(crate) timer: u32,
    /// How many random numbers it has drawn.
    pub(crate) draws: u32,
    pub(crate) has_started: bool,
    pub(crate) is_stopped: bool,
    /// Whether the function of its state has just entered another, whose first tick is then the next.
    #[serde(skip)]
    pub(crate) has_just_entered: bool,
}

impl Instance {
    pub(crate) fn is_plausible(&self) -> bool {
        let is_valid = |(_, variable): &(Key, Variable)| match variable {
            Variable::Text(text) => text.len() <= LONGEST_TEXT,
            Variable::Player(id) => usize::from(*id) < MAX_PLAYERS,
            Variable::Number(_) | Variable::Flag(_) => true,
        };
        self.variables.len() <= MOST_VARIABLES && self.variables.iter().all(is_valid) && self.timer < 1 << 30
    }
}

/// A value that a script shows on the HUD.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ShownValue {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) count: u32,
    pub(crate) most: u32,
    /// How full its bar is, if it was shown with a most.
    pub(crate) percent: Option<u8>,
}

/// Something that a script has just made players hear or see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ScriptEvent {
    pub(crate) tick: u32,
    pub(crate) level: usize,
    pub(crate) at: Point,
    pub(crate) source: u32,
    pub(crate) kind: ScriptEventKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ScriptEventKind {
    Sound(String),
    /// An index of the built-in effects.
    Effect(u8),
    /// In pixels.
    Shake(u8),
    /// To this far end. It shows for one tick.
    Line(Subpixels, Color),
}

/// A number of `[movement]` that a script has changed for one hero's next tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tweak {
    pub(crate) hero: u8,
    /// As a zone's `changes` has it.
    pub(crate) change: String,
}

/// By a level's index and a cell: the cell of the map whose tiles now stand there, if any do.
pub(crate) type PaintedCells = BTreeMap<(usize, CellPos), Option<CellPos>>;

/// All of scripts that belongs to no one room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScriptState {
    pub(crate) of_heroes: Vec<Instance>,
    pub(crate) of_the_game: Vec<Instance>,
    pub(crate) shown: Vec<ShownValue>,
    pub(crate) events: Vec<ScriptEvent>,
    pub(crate) tweaks: Vec<Tweak>,
    pub(crate) painted: Option<Arc<PaintedCells>>,
    /// The operations of this tick so far.
    #[serde(skip)]
    pub(crate) operations: u64,
    /// Whether the scripts of the whole game have had their turn on this tick, in some room.
    #[serde(skip)]
    pub(crate) has_game_run: bool,
    /// The printed lines, and the failures. They are copied with a state, and are no part of its hash.
    #[serde(skip)]
    messages: [Option<Arc<VecDeque<Arc<ScriptMessage>>>>; 2],
}

impl ScriptState {
    pub(crate) fn is_plausible(&self, tick: u32) -> bool {
        let is_near = |x: i32, y: i32| x.unsigned_abs().max(y.unsigned_abs()) <= 5_000_000;
        let is_event = |event: &ScriptEvent| {
            let has_its_end_near = match event.kind {
                ScriptEventKind::Line(end, _) => is_near(end.to_pixels().x, end.to_pixels().y),
                _ => true,
            };
            event.tick <= tick && is_near(event.at.x, event.at.y) && has_its_end_near
        };
        let is_painting = |painted: &PaintedCells| {
            let mut cells = painted.iter().flat_map(|((_, to), from)| [Some(to), from.as_ref()]).flatten();
            painted.len() <= MOST_PAINTED_CELLS && cells.all(|cell| is_near(cell.x, cell.y))
        };
        self.of_heroes.iter().chain(&self.of_the_game).all(Instance::is_plausible)
            && self.shown.len() <= MOST_LISTED
            && self.shown.iter().all(|value| value.name.len().max(value.text.len()) <= LONGEST_TEXT)
            && self.tweaks.len() <= MOST_LISTED
            && self.events.iter().all(is_event)
            && self.painted.as_deref().is_none_or(is_painting)
    }

    pub(crate) fn begin_tick(&mut self, tick: u32) {
        let is_recent = |event: &ScriptEvent| tick - event.tick < REMEMBERED;
        self.events.retain(|event| is_recent(event) && !matches!(event.kind, ScriptEventKind::Line(..)));
        self.operations = 0;
        self.has_game_run = false;
    }

    pub(crate) fn note(&mut self, event: ScriptEvent) {
        if self.events.iter().rev().take_while(|other| other.tick == event.tick).count() < MOST_LISTED {
            self.events.push(event);
        }
    }

    pub(crate) fn log(&mut self, message: ScriptMessage) {
        let messages = Arc::make_mut(self.messages[usize::from(message.is_failure)].get_or_insert_default());
        if messages.len() == MOST_MESSAGES {
            messages.pop_front();
        }
        messages.push_back(Arc::new(message));
    }

    /// In order of tick.
    pub(crate) fn messages_since(&self, tick: u32) -> Vec<ScriptMessage> {
        let mut found = Vec::new();
        for messages in self.messages.iter().flatten() {
            let first = messages.partition_point(|message| message.tick < tick);
            found.extend(messages.range(first..).map(|message| ScriptMessage::clone(message)));
        }
        found.sort_by_key(|message| message.tick);
        found
    }
}
