//! A block of tiles to paint with. It brings its tilesets along, so it works in any map.

use crate::{Baked, Edit, Sheet, TileKey, Tiles};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Flip, Gid, Grid, Point, Size};

#[derive(Clone)]
pub struct Stamp {
    /// From 0,0, numbered as `tiles` says.
    pub(crate) cells: Grid,
    pub area: CellRect,
    tiles: Tiles,
}

impl Stamp {
    /// `None` if no cell has a tile.
    pub(crate) fn new(cells: impl IntoIterator<Item = (CellPos, Gid)>, tiles: &Tiles) -> Option<Self> {
        let cells: Vec<_> = cells.into_iter().filter(|(_, gid)| !gid.is_empty()).collect();
        let bounds = cells.iter().map(|(cell, _)| CellRect::spanning(*cell, *cell)).reduce(CellRect::union)?;
        let cells = cells.into_iter().map(|(cell, gid)| (cell.moved(-bounds.x, -bounds.y), gid)).collect();
        Some(Self { cells, area: bounds.moved(-bounds.x, -bounds.y), tiles: tiles.clone() })
    }

    /// Tiles picked from a palette: each one's place, and its id.
    pub fn of_tiles(sheet: &Arc<Sheet>, picked: impl IntoIterator<Item = (CellPos, u32)>) -> Option<Self> {
        Self::new(picked.into_iter().map(|(cell, id)| (cell, Gid(id + 1))), &Tiles::of_sheet(sheet.clone()))
    }

    /// Each cell's tile, where its tileset is known.
    pub fn tiles(&self) -> impl Iterator<Item = (CellPos, TileKey, Flip)> {
        self.cells.iter().filter_map(|(cell, gid)| {
            self.tiles.find(gid.tile()).map(|(sheet, id)| (cell, sheet.key_of(id), gid.flip()))
        })
    }

    pub(crate) fn first_tile(&self) -> Option<(&Arc<Sheet>, u32, Flip)> {
        self.cells.iter().find_map(|(_, gid)| self.tiles.find(gid.tile()).map(|(sheet, id)| (sheet, id, gid.flip())))
    }

    pub fn flipped(&self, flip: Flip) -> Self {
        let shown = flip.size(Size::new(self.area.width, self.area.height));
        let area = CellRect::new(0, 0, shown.width, shown.height);
        let cells = area.positions().map(|cell| {
            let source = flip.source_pixel(Point::new(cell.x, cell.y), shown);
            (cell, self.cells.get(CellPos::new(source.x, source.y)).flipped(flip))
        });
        Self { cells: cells.collect(), area, tiles: self.tiles.clone() }
    }

    /// Its cells as the map numbers them, once the edit has given the map their tilesets.
    pub(crate) fn cells_in(&self, baked: &Baked, edit: &mut Edit) -> Option<Grid> {
        let mut used = BTreeMap::<u32, (Arc<Sheet>, u32)>::new();
        for (tile, (sheet, id)) in
            self.cells.iter().filter_map(|(_, gid)| Some((gid.tile(), self.tiles.find(gid.tile())?)))
        {
            let (_, count) = used.entry(tile - id).or_insert_with(|| (sheet.clone(), 0));
            *count = (id + 1).max(*count);
        }
        let firsts: BTreeMap<_, _> =
            used.keys().copied().zip(baked.adopt(edit, &used.values().cloned().collect::<Vec<_>>())?).collect();
        // The tiles of a missing tileset keep their numbers in the map that they came from, and mean nothing elsewhere.
        let is_home = |tile: u32| {
            self.tiles.slot_of(tile).map(|slot| slot.node.id()) == baked.tiles.slot_of(tile).map(|slot| slot.node.id())
        };
        Some(talus_document::mapped_cells(&self.cells, |gid| match self.tiles.find(gid.tile()) {
            Some((_, id)) => gid.with_tile(firsts[&(gid.tile() - id)] + id),
            None => {
                if is_home(gid.tile()) {
                    gid
                } else {
                    Gid::EMPTY
                }
            }
        }))
    }

    /// The probability of the tile in `cell`, as the map's version of its tileset has it.
    pub(super) fn weight(&self, cell: CellPos, current: &Tiles) -> f64 {
        let found = self.tiles.find(self.cells.get(cell).tile());
        found
            .and_then(|(sheet, id)| current.sheet(&sheet.key).unwrap_or(sheet).tileset.tiles.get(&id))
            .map_or(1.0, |tile| tile.probability)
    }
}
