//! The panels around the map. Each is a function of the [`crate::editor::Desk`].

mod animation;
mod character;
mod game;
mod heightmap;
mod inspector;
mod layers;
mod lists;
mod media;
mod minimap;
mod objects;
mod palette;
mod properties;
mod shape_canvas;
mod terrain;
mod world;

pub(crate) use animation::show as animation;
pub(crate) use character::show as character;
pub(crate) use game::show as game;
pub(crate) use heightmap::{brush_options, show as heightmap, tracing_options};
pub(crate) use inspector::show as inspector;
pub(crate) use layers::show as layers;
pub(crate) use lists::{files, history, outline, problems};
pub(crate) use media::file_choice;
pub(crate) use minimap::show as minimap;
pub(crate) use objects::show as objects;
pub(crate) use palette::{SheetGrid, show as palette};
pub(crate) use terrain::show as terrain;
pub(crate) use world::{WorldView, show as world};

use crate::editor::Editor;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use talus_workbench::{NodeKey, Sheet, Slot, TileKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LeftTab {
    Layers,
    Outline,
    Files,
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum RightTab {
    Collision,
    Terrain,
    Animation,
    Objects,
    Character,
    Game,
}

/// What the panels remember between frames.
#[derive(Default)]
pub(crate) struct Panels {
    /// Maps whose message about a missing floor was dismissed.
    pub(crate) quiet_maps: Vec<PathBuf>,
    /// Tilesets whose new width has been asked about, with their columns.
    pub(crate) asked_widths: HashSet<(NodeKey, u32)>,
    pub(crate) heightmap: heightmap::State,
    character: character::State,
    palette: palette::State,
    inspector: inspector::State,
    minimap: minimap::State,
    outline_filter: String,
    is_marking_terrain: bool,
    animated: Option<TileKey>,
}

impl Editor {
    /// The tileset that the palette shows, which may be missing.
    pub(crate) fn slot(&self) -> Option<Slot> {
        let (slots, chosen) = (&self.bench.tab()?.baked.tiles.0, self.bench.toolbox.tileset.as_ref());
        let is_chosen = |slot: &&Slot| {
            chosen.is_some_and(|key| {
                key.node == slot.node.id() || slot.sheet.as_ref().is_some_and(|sheet| sheet.key == *key)
            })
        };
        slots.iter().find(is_chosen).or(slots.first()).cloned()
    }

    pub(crate) fn sheet(&self) -> Option<Arc<Sheet>> {
        self.slot()?.sheet
    }

    /// The ids of the stamp's tiles in the palette's tileset, in reading order.
    pub(crate) fn picked(&self) -> Vec<u32> {
        let Some((sheet, stamp)) = self.sheet().zip(self.bench.toolbox.stamp.as_ref()) else { return Vec::new() };
        let mut picked: Vec<_> = stamp
            .tiles()
            .filter(|(_, tile, _)| tile.tileset == sheet.key)
            .map(|(cell, tile, _)| (cell, tile.id))
            .collect();
        let mut seen = HashSet::new();
        picked.sort_unstable();
        picked.into_iter().map(|(_, id)| id).filter(|id| seen.insert(*id)).collect()
    }
}
