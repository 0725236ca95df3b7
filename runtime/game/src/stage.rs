//! One level as it stands on one tick: all that the things in it read and never change.

use crate::ground::Ground;
use crate::program::Programs;
use crate::rules::{Moves, Rules, changes_of_roles};
use std::sync::Arc;
use talus_sim::{Angle, Content, Level, Movement, MovementChanges, PIXEL, Point, Rect, Settings, Subpixels};

/// Levels lie within this many pixels of their origin, which keeps subpixels inside an `i32`.
const FARTHEST: u32 = 6_000_000;

pub(crate) fn is_near_origin(pixels: Point) -> bool {
    pixels.x.unsigned_abs().max(pixels.y.unsigned_abs()) <= FARTHEST
}

/// Where feet stand.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Spot {
    pub(crate) level: usize,
    /// `None` is the level's spawn.
    pub(crate) feet: Option<Point>,
}

/// The project's numbers at its scale, and its scripts.
#[derive(Debug)]
pub(crate) struct Numbers {
    pub(crate) scale: i32,
    pub(crate) movement: Movement,
    pub(crate) moves: Moves,
    pub(crate) rules: Rules,
    /// By role.
    pub(crate) surfaces: Vec<MovementChanges>,
    pub(crate) programs: Arc<Programs>,
}

#[derive(Clone, Copy)]
pub(crate) struct Time {
    /// Since the run began.
    pub(crate) tick: u32,
    /// What travelling and timed things go by. It starts again with each level, so that every try meets the same.
    pub(crate) clock: u32,
}

impl Numbers {
    pub(crate) fn of(settings: &Settings, programs: Arc<Programs>) -> Self {
        Self {
            programs,
            scale: settings.scale,
            movement: settings.scaled_movement(),
            moves: Moves::read(settings),
            rules: Rules::read(settings).with_hearts(),
            surfaces: changes_of_roles(settings),
        }
    }

    /// A length or a speed at the project's scale.
    pub(crate) fn scaled(&self, value: i32) -> i32 {
        (i64::from(value) * i64::from(self.scale) / i64::from(PIXEL)).clamp(-1 << 22, 1 << 22) as i32
    }
}

pub(crate) struct Stage<'a> {
    pub(crate) content: &'a Content,
    /// Of the level in the content.
    pub(crate) index: usize,
    /// As the designer made it. Its tiles as they stand are in `ground`.
    pub(crate) level: &'a Level,
    pub(crate) ground: &'a Ground,
    pub(crate) settings: &'a Settings,
    pub(crate) numbers: &'a Numbers,
    pub(crate) movement: &'a Movement,
    pub(crate) moves: &'a Moves,
    pub(crate) rules: &'a Rules,
    pub(crate) tick: u32,
    /// See [`Time::clock`].
    pub(crate) clock: u32,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(
        content: &'a Content,
        index: usize,
        ground: &'a Ground,
        numbers: &'a Numbers,
        time: Time,
    ) -> Self {
        let Numbers { movement, moves, rules, .. } = numbers;
        Self {
            content,
            index,
            level: &content.levels[index],
            ground,
            settings: &content.settings,
            numbers,
            movement,
            moves,
            rules,
            tick: time.tick,
            clock: time.clock,
        }
    }

    /// A length or a speed at the project's scale.
    pub(crate) fn scaled(&self, value: i32) -> i32 {
        self.numbers.scaled(value)
    }

    /// Whatever is further than this from a player is neither seen nor heard by them.
    pub(crate) fn surroundings(&self, position: Point) -> Rect {
        let screen = self.settings.camera.screen();
        Rect::spanning(position, position).grown(screen.width.max(screen.height))
    }

    /// The frame of a four-frame loop.
    pub(crate) fn beat(&self, ticks_a_frame: u32) -> u32 {
        self.tick / ticks_a_frame % 4
    }

    /// A quick shift from side to side, if the thing is shaking.
    pub(crate) fn tremble(&self, is_shaking: bool) -> Subpixels {
        let side = self.beat(1) as i32 / 2 * 2 - 1;
        Subpixels::new(i32::from(is_shaking) * side * self.scaled(PIXEL).max(PIXEL / 2), 0)
    }

    /// A gentle rise and fall. Things with other seeds are out of step.
    pub(crate) fn bob(&self, seed: u32) -> Subpixels {
        let angle = Angle::degrees(((self.tick % 90 + seed % 90 * 13) * 4) as i32);
        Subpixels::new(0, self.scaled(angle.sin(2) * PIXEL))
    }
}
