//! What is remembered of a project from one opening to the next: its tabs, their layers, and the stamps.

use super::Workbench;
use crate::{Progress, Sheet, Stamp, Tiles};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{CellPos, Gid};

/// A larger stamp is not kept.
const MOST_CELLS: usize = 4096;

#[derive(Clone, Serialize, Deserialize)]
struct RememberedTab {
    map: PathBuf,
    /// By Tiled's ids, the current one first.
    layers: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
enum RememberedStamp {
    Prefab(PathBuf),
    /// The file and the name of each tileset, and for each cell its place, its tileset's index, and its id with its flips.
    Tiles(Vec<(PathBuf, String)>, Vec<(i32, i32, usize, u32)>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    tabs: Vec<RememberedTab>,
    current: Option<PathBuf>,
    world: Option<PathBuf>,
    /// The one in hand, and then the stored ones.
    stamps: Vec<Option<RememberedStamp>>,
}

impl RememberedStamp {
    fn of(stamp: &Stamp) -> Option<Self> {
        if let Some(piece) = &stamp.piece {
            return piece.is_prefab.then(|| Self::Prefab(piece.source.clone()));
        }
        let mut sheets = Vec::new();
        let mut cells = Vec::new();
        for (cell, sheet, gid) in stamp.cells_by_sheet().take(MOST_CELLS + 1) {
            let name = (sheet.key.file.clone(), sheet.tileset.name().to_owned());
            let index = sheets.iter().position(|known| *known == name).unwrap_or(sheets.len());
            if index == sheets.len() {
                sheets.push(name);
            }
            cells.push((cell.x, cell.y, index, gid.0));
        }
        (cells.len() <= MOST_CELLS).then_some(Self::Tiles(sheets, cells))
    }
}

impl Workbench {
    pub fn remembered(&self) -> Remembered {
        let of_tab = |tab: &super::Tab| {
            let chosen = tab.selection.layer.iter().chain(&tab.selection.more_layers);
            let layers = chosen.filter_map(|id| tab.baked.map.layer(*id)?.node.get("id")).map(String::from).collect();
            RememberedTab { map: tab.baked.path.clone(), layers }
        };
        let stamps = [&self.toolbox.stamp].into_iter().chain(&self.toolbox.stored_stamps);
        Remembered {
            tabs: self.tabs.iter().map(of_tab).collect(),
            current: self.tab().map(|tab| tab.baked.path.clone()),
            world: self.world.clone(),
            stamps: stamps.map(|stamp| RememberedStamp::of(stamp.as_ref()?)).collect(),
        }
    }

    fn sheet_named(&mut self, (file, name): &(PathBuf, String)) -> Option<Arc<Sheet>> {
        let mut open = self.tabs.iter().flat_map(|tab| tab.baked.tiles.sheets());
        let known = open.find(|sheet| sheet.key.file == *file && sheet.tileset.name() == name).cloned();
        known.or_else(|| {
            Sheet::of_file(&mut self.project.files, &self.project.schema, file.is_file().then_some(file)?, None).ok()
        })
    }

    fn stamp_of(&mut self, remembered: &RememberedStamp) -> Option<Stamp> {
        match remembered {
            RememberedStamp::Prefab(path) => self.stamp_of_prefab(path.is_file().then_some(path)?).ok(),
            RememberedStamp::Tiles(names, cells) => {
                let tiles =
                    Tiles::of_sheets(names.iter().map(|name| self.sheet_named(name)).collect::<Option<Vec<_>>>()?);
                let cells = cells.iter().filter_map(|(x, y, sheet, bits)| {
                    let gid = Gid(*bits);
                    Some((
                        CellPos::new(*x, *y),
                        gid.with_tile(tiles.0.get(*sheet)?.first_gid + gid.tile().checked_sub(1)?),
                    ))
                });
                Stamp::new(cells, &tiles)
            }
        }
    }

    /// Whatever is no longer there is passed over. A map or a world that was asked for by name stays in front.
    pub fn restore(&mut self, remembered: &Remembered, progress: &Progress) {
        let first = self.tab().map(|tab| tab.baked.path.clone());
        for tab in progress.through(Vec::from_iter(remembered.tabs.iter().filter(|tab| tab.map.is_file()))) {
            let Some(baked) = self.open_map(&tab.map).ok().and_then(|()| self.baked()) else { continue };
            let with_id = |id: &String| baked.map.layers.iter().find(|layer| layer.node.get("id") == Some(id));
            let mut layers = tab.layers.iter().filter_map(with_id).map(|layer| layer.id());
            self.choose_layer(layers.next());
            for layer in layers {
                self.choose_more_layers(layer, false);
            }
        }
        let is_asked_for = self.project.opened.is_some();
        if let Some(first) = &first
            && !is_asked_for
            && self.tabs.len() > 1
            && remembered.tabs.iter().all(|tab| tab.map != *first)
        {
            self.close_tab(first);
        }
        let front = if is_asked_for { first.as_ref() } else { remembered.current.as_ref() };
        if let Some(map) = front.filter(|map| map.is_file()) {
            _ = self.open_map(map);
        }
        self.show_world(remembered.world.clone().filter(|world| world.is_file() && !is_asked_for));

        let mut stamps =
            Vec::from_iter(remembered.stamps.iter().map(|stamp| self.stamp_of(stamp.as_ref()?))).into_iter();
        let toolbox = &mut self.toolbox;
        for slot in [&mut toolbox.stamp].into_iter().chain(&mut toolbox.stored_stamps) {
            *slot = stamps.next().flatten();
        }
        toolbox.tileset = toolbox.stamp.as_ref().and_then(Stamp::first_tile).map(|(sheet, ..)| sheet.key.clone());
    }
}
