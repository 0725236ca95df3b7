//! The interface between a game and the platform that runs it. The platform does all I/O; the game only answers.

use crate::{
    Block, Body, Catalogue, Frame, Inputs, Level, Media, Point, Progress, Rect, RunningScript, ScriptMessage, Settings,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

/// All that a game reads and never changes. It is lent for each call, so the editor can swap it between ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub settings: Settings,
    /// The game starts in the first. The maps of one course stand together. Never empty.
    pub levels: Vec<Level>,
    pub media: Arc<Media>,
}

impl Content {
    /// A *course* is what players call a level: one map, or one world of maps. This gives the index of each one's first
    /// map, in the order that they are played.
    pub fn courses(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.levels.len())
            .filter(|index| *index == 0 || self.levels[index - 1].course != self.levels[*index].course)
    }

    pub fn has_many_courses(&self) -> bool {
        self.levels.first().map(|first| first.course) != self.levels.last().map(|last| last.course)
    }

    /// The first map of the course that the map with this index belongs to.
    pub fn start_of_course(&self, level: usize) -> usize {
        self.courses().take_while(|first| *first <= level).last().unwrap_or(0)
    }

    /// Whether the ending leads to the title. Any other game goes on after it.
    pub fn ends_for_good(&self) -> bool {
        self.has_many_courses() || self.media.screens.contains_key("credits")
    }

    /// Where a [`Link::Level`](crate::Link::Level) with this text leads from a map. After the last course there is nothing.
    pub fn level_after(&self, from: usize, name: &str) -> Option<usize> {
        self.course_named(name).or_else(|| self.courses().find(|first| *first > from))
    }

    /// The map that `name` is the path or the bare name of, in any letter case.
    pub fn course_named(&self, name: &str) -> Option<usize> {
        let name = name.trim().replace('\\', "/").to_lowercase();
        let by = |key: fn(&Level) -> &str| self.levels.iter().position(|level| key(level).to_lowercase() == name);
        by(|level| &level.name).or_else(|| by(Level::file_name)).or_else(|| by(Level::bare_name))
    }
}

/// Where a run begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub level: usize,
    /// Replaces the level's spawn.
    pub feet: Option<Point>,
    /// Its checkpoint, if it has one, comes before the two above.
    pub progress: Arc<Progress>,
}

#[derive(Debug, thiserror::Error)]
#[error("the saved state does not fit this game: {0}")]
pub struct RestoreError(pub String);

pub trait Game: Send + Sync {
    fn catalogue(&self) -> Catalogue;

    fn start(&self, content: &Content, start: &Start) -> Box<dyn State>;

    /// The inverse of [`State::to_bytes`]. The bytes may come from a stranger.
    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError>;

    /// The inverse of [`State::describe`], which may be that of an older version of this game's code.
    fn adopt(&self, content: &Content, description: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        self.restore(content, description)
    }
}

/// All that changes during a run.
pub trait State: Send {
    /// Advances one tick.
    fn update(&mut self, content: &Content, inputs: &Inputs);

    /// The same, and names each phase of the tick as it ends, for the editor's profiler.
    fn update_in_phases(&mut self, content: &Content, inputs: &Inputs, _stopwatch: &mut dyn Stopwatch) {
        self.update(content, inputs);
    }

    fn draw(&self, content: &Content, view: &View) -> Frame;

    fn audio(&self, content: &Content, view: &View) -> Audio;

    fn progress(&self) -> Arc<Progress>;

    /// Whether the players have reached the game's ending.
    fn has_ended(&self) -> bool;

    /// The players who are present, by id.
    fn players(&self) -> Vec<PlayerReport>;

    /// The things in a level that are solid now, apart from its ground.
    fn blocks(&self, content: &Content, level: usize) -> Vec<Block>;

    /// What scripts have printed, and why any have stopped, from this tick on. Older messages may be forgotten.
    fn messages_since(&self, _tick: u32) -> Vec<ScriptMessage> {
        Vec::new()
    }

    /// The scripts that are running in a level.
    fn inspect(&self, _content: &Content, _level: usize) -> Vec<RunningScript> {
        Vec::new()
    }

    /// What the solver cannot see from the players and the progress. Without it, it solves fewer puzzles.
    fn clues(&self, _content: &Content) -> Clues {
        Clues::default()
    }

    fn fork(&self) -> Box<dyn State>;

    fn to_bytes(&self) -> Vec<u8>;

    /// Bytes that name each field, so that code with other fields can take the state over.
    fn describe(&self) -> Vec<u8> {
        self.to_bytes()
    }

    /// Covers the whole state.
    fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.to_bytes())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    /// Whether the players have finished a level, and wait for the next.
    pub is_leaving: bool,
    pub facts: Vec<Clue>,
}

/// A coarse fact about the world near the players, such as where a crate has been pushed. The solver explores each place
/// again for each new fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub key: u64,
    /// Places that are fewer widths of a hero apart than this count as one.
    pub reach: u8,
    /// How far along it is toward something, as a boss's wounds are.
    pub headway: u8,
}

impl Clue {
    /// `what` names the kind of fact, and `values` tell it from others of that kind.
    pub fn new<const N: usize>(what: &str, values: [i32; N]) -> Self {
        let seed = xxhash_rust::xxh3::xxh3_64(what.as_bytes());
        Self {
            key: xxhash_rust::xxh3::xxh3_64_with_seed(values.map(i32::to_le_bytes).as_flattened(), seed),
            reach: 3,
            headway: 0,
        }
    }

    pub fn with_headway(self, headway: u32) -> Self {
        Self { headway: headway.min(255) as u8, ..self }
    }
}

/// The platform's clock, which a game can press but not read. `()` is one that is off.
pub trait Stopwatch {
    /// The time since the last lap belongs to `phase`.
    fn lap(&mut self, _phase: &str) {}

    /// For a phase that was timed elsewhere.
    fn add(&mut self, _phase: &str, _time: Duration) {}
}

impl Stopwatch for () {}

/// What only drawing may know.
#[derive(Clone, Copy, Debug, Default)]
pub struct View<'a> {
    /// The ids of the players at this screen.
    pub local_players: &'a [u8],
    /// How far from the previous tick to the latest, in 1/256ths.
    pub blend: i32,
    pub shows_map: bool,
    /// Whether a menu is drawn over the picture, which should then have little to read.
    pub is_under_a_menu: bool,
    /// More of the level that is to be drawn, beyond what the camera shows. The editor asks for it.
    pub also_draws: Rect,
    /// An index of [`Media::languages`].
    pub language: usize,
    pub comforts: Comforts,
}

/// The effects that a player can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comforts {
    pub shake: bool,
    pub hit_pause: bool,
    pub squash: bool,
    pub rumble: bool,
}

impl Default for Comforts {
    fn default() -> Self {
        Self { shake: true, hit_pause: true, squash: true, rumble: true }
    }
}

/// What is to be heard. It lists the last few ticks' cues and not only the newest, so that the platform can tell the
/// ones that it has played from those that a rollback brought to light.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audio {
    pub cues: Vec<Cue>,
    /// A file of [`Media::audio`].
    pub music: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub sound: String,
    pub tick: u32,
    /// Tells apart the things that make one sound.
    pub source: u32,
    /// From -256, the left, to 256.
    pub pan: i32,
    /// The ticks for which a game on one machine stands still after it. The platform does that, so no run depends on it.
    pub pause: u8,
    /// How hard gamepads shake, in percent.
    pub rumble: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerReport {
    pub id: u8,
    pub level: usize,
    pub body: Body,
    /// The values that the game's [`Catalogue::meters`] name, in their order.
    pub meters: [i32; 4],
    /// Whether they are out of the game until something brings them back.
    pub is_down: bool,
    /// How often they have been sent back to the checkpoint.
    pub deaths: u32,
}
