//! A block of tiles to paint with. It brings its tilesets along, so it works in any map.

use super::Piece;
use crate::{Baked, Edit, Sheet, TileKey, Tiles};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Flip, Gid, Grid, Point, Size};

/// `area` begins at 0,0, and so does the one that is returned.
pub(super) fn flipped_cells(cells: &Grid, area: CellRect, flip: Flip) -> (Grid, CellRect) {
    let shown = flip.size(Size::new(area.width, area.height));
    let area = CellRect::new(0, 0, shown.width, shown.height);
    let flipped = area.positions().map(|cell| {
        let source = flip.source_pixel(Point::new(cell.x, cell.y), shown);
        (cell, cells.get(CellPos::new(source.x, source.y)).flipped(flip))
    });
    (flipped.collect(), area)
}

/// The numbers that tiles from elsewhere have in a map.
pub(super) struct Numbering<'a> {
    from: &'a Tiles,
    to: &'a Tiles,
    /// Each tileset's first number there, by its first number where the tiles come from.
    firsts: BTreeMap<u32, u32>,
}

impl<'a> Numbering<'a> {
    /// Gives the map the tilesets of the `used` tiles. `None` if it has no room for them.
    pub(super) fn new(
        from: &'a Tiles,
        used: impl Iterator<Item = Gid>,
        baked: &'a Baked,
        edit: &mut Edit,
    ) -> Option<Self> {
        let mut sheets = BTreeMap::<u32, (Arc<Sheet>, u32)>::new();
        for gid in used {
            if let Some((sheet, id)) = from.find(gid.tile()) {
                let (_, count) = sheets.entry(gid.tile() - id).or_insert_with(|| (sheet.clone(), 0));
                *count = (id + 1).max(*count);
            }
        }
        let firsts = baked.adopt(edit, &Vec::from_iter(sheets.values().cloned()))?;
        Some(Self { from, to: &baked.tiles, firsts: sheets.into_keys().zip(firsts).collect() })
    }

    pub(super) fn of(&self, gid: Gid) -> Gid {
        let slot_in = |tiles: &Tiles| tiles.slot_of(gid.tile()).map(|slot| slot.node.id());
        match self.from.find(gid.tile()) {
            Some((_, id)) => gid.with_tile(self.firsts[&(gid.tile() - id)] + id),
            // The tiles of a missing tileset keep their numbers in the map that they came from, and mean nothing elsewhere.
            None if slot_in(self.from) == slot_in(self.to) => gid,
            None => Gid::EMPTY,
        }
    }
}

#[derive(Clone)]
pub struct Stamp {
    /// From 0,0, numbered as `tiles` says.
    pub(crate) cells: Grid,
    pub area: CellRect,
    tiles: Tiles,
    /// If it is a piece of several layers. It then has no cells of its own.
    pub piece: Option<Arc<Piece>>,
}

impl Stamp {
    /// `None` if no cell has a tile.
    pub(crate) fn new(cells: impl IntoIterator<Item = (CellPos, Gid)>, tiles: &Tiles) -> Option<Self> {
        let cells: Vec<_> = cells.into_iter().filter(|(_, gid)| !gid.is_empty()).collect();
        let bounds = cells.iter().map(|(cell, _)| CellRect::spanning(*cell, *cell)).reduce(CellRect::union)?;
        let cells = cells.into_iter().map(|(cell, gid)| (cell.moved(-bounds.x, -bounds.y), gid)).collect();
        Some(Self { cells, area: bounds.moved(-bounds.x, -bounds.y), tiles: tiles.clone(), piece: None })
    }

    pub(crate) fn of_piece(piece: Piece) -> Self {
        Self { cells: Grid::default(), area: piece.area, tiles: Tiles::default(), piece: Some(Arc::new(piece)) }
    }

    /// Tiles picked from a palette: each one's place, and its id.
    pub fn of_tiles(sheet: &Arc<Sheet>, picked: impl IntoIterator<Item = (CellPos, u32)>) -> Option<Self> {
        Self::new(picked.into_iter().map(|(cell, id)| (cell, Gid(id + 1))), &Tiles::of_sheets([sheet.clone()]))
    }

    /// Each cell's tile, where its tileset is known.
    pub fn tiles(&self) -> impl Iterator<Item = (CellPos, TileKey, Flip)> {
        self.cells.iter().filter_map(|(cell, gid)| {
            self.tiles.find(gid.tile()).map(|(sheet, id)| (cell, sheet.key_of(id), gid.flip()))
        })
    }

    /// Each cell's tileset, and its number as if that were the only one.
    pub(crate) fn cells_by_sheet(&self) -> impl Iterator<Item = (CellPos, &Arc<Sheet>, Gid)> {
        self.cells.iter().filter_map(|(cell, gid)| {
            self.tiles.find(gid.tile()).map(|(sheet, id)| (cell, sheet, gid.with_tile(id + 1)))
        })
    }

    pub(crate) fn first_tile(&self) -> Option<(&Arc<Sheet>, u32, Flip)> {
        self.cells.iter().find_map(|(_, gid)| self.tiles.find(gid.tile()).map(|(sheet, id)| (sheet, id, gid.flip())))
    }

    pub fn flipped(&self, flip: Flip) -> Self {
        let (cells, area) = flipped_cells(&self.cells, self.area, flip);
        let piece = self.piece.as_ref().map(|piece| Arc::new(piece.flipped(flip)));
        Self { cells, area, tiles: self.tiles.clone(), piece }
    }

    /// Its cells as the map numbers them, once the edit has given the map their tilesets.
    pub(crate) fn cells_in(&self, baked: &Baked, edit: &mut Edit) -> Option<Grid> {
        let numbering = Numbering::new(&self.tiles, self.cells.iter().map(|(_, gid)| gid), baked, edit)?;
        Some(talus_document::mapped_cells(&self.cells, |gid| numbering.of(gid)))
    }

    /// The probability of the tile in `cell`, as the map's version of its tileset has it.
    pub(super) fn weight(&self, cell: CellPos, current: &Tiles) -> f64 {
        let found = self.tiles.find(self.cells.get(cell).tile());
        found
            .and_then(|(sheet, id)| current.sheet(&sheet.key).unwrap_or(sheet).tileset.tiles.get(&id))
            .map_or(1.0, |tile| tile.probability)
    }
}
