//! One level as it stands on one tick: all that the things in it read and never change.

use std::borrow::Cow;
use talus_sim::{Content, Gid, LayerContent, Level, Movement, PIXEL, Point, Progress, Rect, Rules, Settings};

/// Levels lie within this many pixels of their origin, which keeps subpixels inside an `i32`.
const FARTHEST: u32 = 6_000_000;

pub(crate) fn is_near_origin(pixels: Point) -> bool {
    pixels.x.unsigned_abs().max(pixels.y.unsigned_abs()) <= FARTHEST
}

pub(crate) struct Stage<'a> {
    pub(crate) content: &'a Content,
    pub(crate) index: usize,
    /// Without the tiles that have been collected or broken.
    pub(crate) level: Cow<'a, Level>,
    pub(crate) settings: &'a Settings,
    pub(crate) rules: &'a Rules,
    pub(crate) movement: Movement,
    pub(crate) tick: u32,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(content: &'a Content, index: usize, progress: &Progress, tick: u32) -> Self {
        let (settings, level) = (&content.settings, cleared(&content.levels[index], progress));
        Self { content, index, level, settings, rules: &settings.rules, movement: settings.scaled_movement(), tick }
    }

    /// A length or a speed at the project's scale.
    pub(crate) fn scaled(&self, value: i32) -> i32 {
        (i64::from(value) * i64::from(self.settings.scale) / i64::from(PIXEL)).clamp(-1 << 22, 1 << 22) as i32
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
}

pub(crate) fn cleared<'a>(level: &'a Level, progress: &Progress) -> Cow<'a, Level> {
    let Some(cells) = progress.maps.get(&level.name).map(|map| &map.cells).filter(|cells| !cells.is_empty()) else {
        return Cow::Borrowed(level);
    };
    let mut level = level.clone();
    for layer in &mut level.roles {
        for (_, cell) in cells.iter().filter(|(id, _)| *id == layer.id) {
            // A designer may since have painted something else there.
            if layer.roles.get(layer.cells.get(*cell).tile()).is_some() {
                layer.cells.set(*cell, Gid::EMPTY);
            }
        }
        if let Some(solid) = layer.solid {
            level.solids[solid].cells = layer.cells.clone();
        }
        if let Some(LayerContent::Tiles(tiles)) = layer.drawn.map(|drawn| &mut level.layers[drawn].content) {
            tiles.cells = layer.cells.clone();
        }
    }
    Cow::Owned(level)
}
