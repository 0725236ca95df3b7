//! Selecting cells, and dragging the selected ones elsewhere.

use super::Piece;
use super::region::{self, Painter};
use super::{Button, Modifiers, Refusal, Selection, Stamp, Tool, ToolContext};
use crate::{Baked, Edit, Placed};
use std::collections::BTreeSet;
use talus_document::{Layer, LayerKind, NodeId};
use talus_sim::{CellPos, CellRect, Class, Gid, Grid};

const SELECTED: Gid = Gid(1);

impl Selection {
    pub(crate) fn select_area(&mut self, area: CellRect) {
        Painter { grid: &mut self.cells, area, selected: None }.fill(&region::rectangle(area), |_| Some(SELECTED));
    }

    /// Whether it is of several layers, and so of their objects too.
    pub fn spans_layers(&self, baked: &Baked) -> bool {
        let current = self.layer.and_then(|id| baked.map.layer(id));
        !self.more_layers.is_empty() || current.is_some_and(|layer| matches!(layer.kind, LayerKind::Group))
    }

    /// Whether it is chosen itself, or lies in a group that is.
    pub fn has_layer(&self, layer: &Layer) -> bool {
        let is_chosen = |id: NodeId| self.layer == Some(id) || self.more_layers.contains(&id);
        is_chosen(layer.id()) || layer.groups.iter().any(|group| is_chosen(group.id()))
    }

    /// Those that can be edited, bottom first.
    pub(crate) fn chosen_layers<'a>(&self, baked: &'a Baked) -> Vec<&'a Layer> {
        baked.map.layers.iter().filter(|layer| self.has_layer(layer) && !layer.look.locked).collect()
    }

    /// The objects of the chosen layers whose middles lie in the selected cells, with the paths that they follow.
    pub(crate) fn objects_in_cells(&self, baked: &Baked) -> BTreeSet<NodeId> {
        let layers = self.chosen_layers(baked);
        let all = || layers.iter().flat_map(|layer| baked.objects_in(layer.id()));
        let is_inside = |placed: &Placed| !self.cells.get(baked.map.cell.cell_at(placed.area().centre())).is_empty();
        let paths = all()
            .filter(|placed| is_inside(placed))
            .filter_map(|placed| placed.object.node.property(Class::PATH)?.value().parse().ok());
        let paths: BTreeSet<u32> = paths.collect();
        all()
            .filter(|placed| is_inside(placed) || paths.contains(&placed.object.id))
            .map(|placed| placed.id())
            .collect()
    }

    pub(crate) fn invert_cells(&mut self, area: CellRect) {
        let old = std::mem::take(&mut self.cells);
        let mut painter = Painter { grid: &mut self.cells, area, selected: None };
        painter.fill(&region::rectangle(area), |cell| old.get(cell).is_empty().then_some(SELECTED));
    }
}

/// The stamp of what is selected, with the cell that its first was in.
pub(crate) fn selected_stamp(baked: &Baked, selection: &Selection) -> Option<(Stamp, CellPos)> {
    if selection.spans_layers(baked) {
        return Some((Stamp::of_piece(Piece::of_selection(baked, selection)?), selection.cells.bounds().corner()));
    }
    let grid = baked.map.layer(selection.layer?)?.grid()?;
    let cells: Grid = selection.cells.iter().map(|(cell, _)| (cell, grid.get(cell))).collect();
    Some((Stamp::new(cells.iter(), &baked.tiles)?, cells.bounds().corner()))
}

pub(super) fn erase_cells(baked: &Baked, selection: &Selection, cells: &[CellPos], edit: &mut Edit) {
    for layer in selection.chosen_layers(baked).into_iter().filter(|layer| layer.node.grid().is_some()) {
        let Some(node) = edit.node(&baked.key(layer.id())) else { continue };
        let grid = &mut node.cells_mut(None).grid;
        for cell in cells {
            grid.set(*cell, Gid::EMPTY);
        }
    }
}

pub(crate) fn erase_selected(baked: &Baked, selection: &Selection, edit: &mut Edit) {
    erase_cells(baked, selection, &Vec::from_iter(selection.cells.iter().map(|(cell, _)| cell)), edit);
    if selection.spans_layers(baked) {
        baked.remove_objects(edit, &selection.objects_in_cells(baked));
    }
}

impl ToolContext<'_> {
    /// Shift adds, Ctrl subtracts, and both intersect.
    pub(super) fn select_cells(&mut self) -> Result<(), Refusal> {
        let nothing = Grid::default();
        let grid = match self.tile_layer() {
            Ok((_, grid)) => grid,
            Err(_) if self.selection.spans_layers(self.baked) => &nothing,
            Err(refusal) => return Err(refusal),
        };
        let first = self.cell_at(self.gesture.first());
        let Modifiers { shift, ctrl, .. } = self.gesture.modifiers;
        let is_plain = !shift && !ctrl;
        let runs = match (self.gesture.button, self.toolbox.tool) {
            (None, _) => {
                self.frame(CellRect::spanning(first, first));
                return Ok(());
            }
            (Some(Button::Secondary), _) => Vec::new(),
            _ if is_plain && self.gesture.is_drag() && !self.selection.cells.get(first).is_empty() => {
                return self.move_selected(grid);
            }
            (_, Tool::Wand) => region::flood(grid, self.searchable(), first, usize::MAX).unwrap_or_default(),
            (_, Tool::SameTile) => region::matching(grid, self.searchable(), grid.get(first)),
            _ if is_plain && !self.gesture.is_drag() && !self.selection.cells.is_empty() => Vec::new(),
            _ => region::rectangle(self.dragged_cells(false)),
        };
        let area = self.paintable();
        let old = self.selection.cells.clone();
        if shift == ctrl {
            self.selection.cells = Grid::default();
        }
        let mut painter = Painter { grid: &mut self.selection.cells, area, selected: (shift && ctrl).then_some(&old) };
        painter.fill(&runs, |_| Some(if ctrl && !shift { Gid::EMPTY } else { SELECTED }));
        Ok(())
    }

    /// With Alt, a copy moves. The selection stops at the map's edges, so that no tile falls off.
    fn move_selected(&mut self, grid: &Grid) -> Result<(), Refusal> {
        let is_copy = self.gesture.modifiers.alt;
        let area = self.paintable();
        self.label(if is_copy { "Copy tiles" } else { "Move tiles" });
        let selected = std::mem::take(&mut self.selection.cells);
        let first = self.cell_at(self.gesture.first());
        let last = self.cell_at(self.gesture.last());
        let bounds = selected.bounds().intersection(area);
        let x = (last.x - first.x).min(area.right() - bounds.right()).max(area.x - bounds.x);
        let y = (last.y - first.y).min(area.bottom() - bounds.bottom()).max(area.y - bounds.y);
        let moved = selected.iter().map(|(cell, mark)| (cell.moved(x, y), mark)).collect();
        if self.selection.spans_layers(self.baked) {
            let old = Selection { cells: selected, ..self.selection.clone() };
            self.selection.cells = moved;
            return self.move_across_layers(&old, x, y, is_copy);
        }
        let mut painter = self.painter()?;
        for (cell, _) in selected.iter().filter(|_| !is_copy) {
            painter.set(cell, Gid::EMPTY);
        }
        for (cell, gid) in selected.iter().map(|(cell, _)| (cell, grid.get(cell))).filter(|(_, gid)| !gid.is_empty()) {
            painter.set(cell.moved(x, y), gid);
        }
        self.selection.cells = moved;
        Ok(())
    }

    /// Objects that are moved keep their ids, so that whatever names them still does.
    fn move_across_layers(&mut self, old: &Selection, x: i32, y: i32, is_copy: bool) -> Result<(), Refusal> {
        let baked = self.baked;
        if is_copy {
            let Some(piece) = Piece::of_selection(baked, old) else { return Ok(()) };
            return piece.place(baked, &mut self.edit, old.cells.bounds().corner().moved(x, y));
        }
        let cells = Vec::from_iter(old.cells.iter().map(|(cell, _)| cell));
        erase_cells(baked, old, &cells, &mut self.edit);
        for layer in old.chosen_layers(baked) {
            let Some((grid, node)) = layer.node.grid().zip(self.edit.node(&baked.key(layer.id()))) else { continue };
            let new = node.cells_mut(None);
            let mut painter =
                Painter { area: new.area.unwrap_or(baked.paintable), grid: &mut new.grid, selected: None };
            for cell in cells.iter().filter(|cell| !grid.get(**cell).is_empty()) {
                painter.set(cell.moved(x, y), grid.get(*cell));
            }
        }
        let shift = [x * baked.map.cell.width, y * baked.map.cell.height].map(f64::from);
        baked.move_objects(&mut self.edit, &old.objects_in_cells(baked), shift);
        Ok(())
    }
}
