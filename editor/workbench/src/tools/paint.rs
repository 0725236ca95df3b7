//! The stamp, the eraser, the two fills, and picking tiles from the map.

use super::region::{self, Run};
use super::{NO_ROOM, Refusal, Stamp, Tool, ToolContext, chance, weighted};
use talus_sim::{CellPos, CellRect, Gid, Grid};

const NO_STAMP: Refusal = "Pick tiles in the tileset, or right-click one in the map";
/// A larger fill is not previewed under a hovering pointer.
const MOST_PREVIEWED: usize = 20_000;

/// The stamp in the map's numbers.
struct Ink {
    cells: Grid,
    area: CellRect,
    /// In random mode, the tiles and their weights.
    random: Option<Vec<(Gid, f64)>>,
    seed: u64,
}

impl Ink {
    /// The stamp repeats from `origin`.
    fn at(&self, cell: CellPos, origin: CellPos) -> Option<Gid> {
        let repeated = || {
            CellPos::new(
                (cell.x - origin.x).rem_euclid(self.area.width),
                (cell.y - origin.y).rem_euclid(self.area.height),
            )
        };
        self.random
            .as_ref()
            .map_or_else(|| Some(self.cells.get(repeated())), |tiles| weighted(tiles, chance(self.seed, cell)).copied())
            .filter(|gid| !gid.is_empty())
    }
}

impl ToolContext<'_> {
    fn ink(&mut self) -> Result<Ink, Refusal> {
        let (layer, _) = self.tile_layer()?;
        let stamp = self.toolbox.stamp.as_ref().ok_or(NO_STAMP)?;
        if stamp.piece.is_some() {
            return Err("Only the stamp tool can place a piece of several layers");
        }
        let means_something = |(_, sheet, gid): (_, &std::sync::Arc<crate::Sheet>, Gid)| {
            let id = gid.tile() - 1;
            sheet.own_shape(id).is_some()
                || sheet
                    .tileset
                    .tiles
                    .get(&id)
                    .is_some_and(|tile| !tile.node.class().is_empty() || tile.node.property("role").is_some())
        };
        if layer.node.property(crate::sketch::NAME).is_some() && !stamp.cells_by_sheet().any(means_something) {
            return Err(
                "These tiles have no shape. Click a material in the Rules tab, or choose a layer of art to place them by hand",
            );
        }
        let cells = stamp.cells_in(self.baked, &mut self.edit).ok_or(NO_ROOM)?;
        let random = self
            .toolbox
            .is_random
            .then(|| cells.iter().map(|(cell, gid)| (gid, stamp.weight(cell, &self.baked.tiles))).collect());
        Ok(Ink {
            area: if random.is_some() { CellRect::new(0, 0, 1, 1) } else { stamp.area },
            cells,
            random,
            seed: self.toolbox.seed,
        })
    }

    /// A piece is placed once, where the gesture ends, since each copy has objects of its own.
    fn stamp_piece(&mut self, piece: &super::Piece) -> Result<(), Refusal> {
        self.label("Stamp a piece");
        let cell = self.cell_at(self.gesture.last());
        let area = piece.area.moved(cell.x - piece.area.width / 2, cell.y - piece.area.height / 2);
        self.frame(area);
        piece.place(self.baked, &mut self.edit, area.corner())
    }

    pub(super) fn stamp(&mut self) -> Result<(), Refusal> {
        if let Some(piece) = self.toolbox.stamp.as_ref().and_then(|stamp| stamp.piece.clone()) {
            return self.stamp_piece(&piece);
        }
        self.label("Paint");
        let path = self.cells_passed();
        let ink = self.ink()?;
        let footprint = |cell: &CellPos| ink.area.moved(cell.x - ink.area.width / 2, cell.y - ink.area.height / 2);
        if let Some(cell) = path.last() {
            self.frame(footprint(cell));
        }
        let mut painter = self.painter()?;
        for area in path.iter().map(footprint) {
            painter.fill(&region::rectangle(area), |cell| ink.at(cell, area.corner()));
        }
        Ok(())
    }

    pub(super) fn erase(&mut self) -> Result<(), Refusal> {
        self.label("Erase");
        let path = self.cells_passed();
        let is_hover = self.gesture.button.is_none();
        if let Some(cell) = path.last() {
            self.frame(CellRect::spanning(*cell, *cell));
        }
        if self.selection.spans_layers(self.baked) {
            let is_allowed =
                |cell: &CellPos| self.selection.cells.is_empty() || !self.selection.cells.get(*cell).is_empty();
            let passed = Vec::from_iter(path.into_iter().filter(|cell| !is_hover && is_allowed(cell)));
            super::select::erase_cells(self.baked, &self.selection, &passed, &mut self.edit);
            return Ok(());
        }
        let mut painter = self.painter()?;
        let erased = Vec::from_iter(path.into_iter().filter(|cell| !is_hover && painter.allows(*cell)));
        for cell in &erased {
            painter.set(*cell, Gid::EMPTY);
        }
        self.mend_terrain_around(&erased)
    }

    /// An infinite map is filled and searched only as far as it has been painted.
    pub(super) fn searchable(&self) -> CellRect {
        let painted = self.baked.map.cell.cells_under(self.baked.level.bounds).union(self.selection.cells.extent());
        if self.baked.map.is_infinite { painted.intersection(self.paintable()) } else { self.paintable() }
    }

    fn fill_runs(&mut self, runs: &[Run], origin: CellPos) -> Result<(), Refusal> {
        let ink = self.ink()?;
        self.painter()?.fill(runs, |cell| ink.at(cell, origin));
        Ok(())
    }

    pub(super) fn fill(&mut self) -> Result<(), Refusal> {
        self.label("Fill");
        let (_, grid) = self.tile_layer()?;
        let cell = self.cell_at(self.gesture.last());
        self.frame(CellRect::spanning(cell, cell));
        let most = if self.gesture.button.is_some() { usize::MAX } else { MOST_PREVIEWED };
        let runs = region::flood(grid, self.searchable(), cell, most).unwrap_or_default();
        self.fill_runs(&runs, CellPos::default())
    }

    /// The rectangle that the gesture spans; with Shift, a square.
    pub(super) fn dragged_cells(&self, may_be_square: bool) -> CellRect {
        let (first, last) = (self.cell_at(self.gesture.first()), self.cell_at(self.gesture.last()));
        let side = (last.x - first.x).abs().max((last.y - first.y).abs());
        let toward = |change: i32| if change < 0 { -1 } else { 1 };
        let square = first.moved(side * toward(last.x - first.x), side * toward(last.y - first.y));
        CellRect::spanning(first, if may_be_square && self.gesture.modifiers.shift { square } else { last })
    }

    pub(super) fn fill_shape(&mut self) -> Result<(), Refusal> {
        self.label("Fill a shape");
        let area = self.dragged_cells(true);
        self.frame(area);
        let shape = if self.toolbox.draws_ellipses { region::ellipse(area) } else { region::rectangle(area) };
        if self.fill_with_terrain(&shape)? { Ok(()) } else { self.fill_runs(&shape, area.corner()) }
    }

    /// A click on a cell that is empty in this layer takes the top layer that has a tile there.
    pub(super) fn capture(&mut self) -> Result<(), Refusal> {
        let area = self.dragged_cells(false);
        self.frame(area);
        if self.selection.spans_layers(self.baked) && area.area() > 1 {
            let mut captured = super::Selection { cells: Grid::default(), ..self.selection.clone() };
            captured.select_area(area);
            let piece = super::Piece::of_selection(self.baked, &captured).ok_or("There is nothing here to pick")?;
            self.toolbox.stamp = Some(Stamp::of_piece(piece));
            self.toolbox.tool = Tool::Stamp;
            return Ok(());
        }
        let own = self.tile_layer().ok().map(|(layer, _)| layer);
        let others = self.baked.map.layers.iter().rev().filter(|layer| layer.look.visible && area.area() == 1);
        let found = own.into_iter().chain(others).find_map(|layer| {
            let grid = layer.grid()?;
            let area = if own.is_some_and(|own| own.id() == layer.id()) {
                area
            } else {
                let [x, y] = self.gesture.last();
                let cell = self.baked.map.cell.cell_at(crate::bake::rounded([
                    (x - layer.look.offset[0]).floor(),
                    (y - layer.look.offset[1]).floor(),
                ]));
                CellRect::spanning(cell, cell)
            };
            Some((
                layer.id(),
                Stamp::new(
                    area.intersection(grid.extent()).positions().map(|cell| (cell, grid.get(cell))),
                    &self.baked.tiles,
                )?,
            ))
        });
        let (layer, stamp) = found.ok_or("There is no tile here to pick")?;
        self.toolbox.tileset = stamp.first_tile().map(|(sheet, ..)| sheet.key.clone()).or(self.toolbox.tileset.take());
        self.selection.layer = Some(layer);
        self.toolbox.stamp = Some(stamp);
        if matches!(self.toolbox.tool, Tool::Eraser | Tool::Slope) {
            self.toolbox.tool = Tool::Stamp;
        }
        Ok(())
    }
}
