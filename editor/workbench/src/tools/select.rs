//! Selecting cells, and dragging the selected ones elsewhere.

use super::region::{self, Painter};
use super::{Button, Modifiers, Refusal, Selection, Stamp, Tool, ToolContext};
use crate::{Baked, Edit};
use talus_sim::{CellRect, Gid, Grid};

const SELECTED: Gid = Gid(1);

impl Selection {
    pub(crate) fn select_area(&mut self, area: CellRect) {
        Painter { grid: &mut self.cells, area, selected: None }.fill(&region::rectangle(area), |_| Some(SELECTED));
    }
}

pub(crate) fn selected_stamp(baked: &Baked, selection: &Selection) -> Option<Stamp> {
    let grid = baked.map.layer(selection.layer?)?.grid()?;
    Stamp::new(selection.cells.iter().map(|(cell, _)| (cell, grid.get(cell))), &baked.tiles)
}

pub(crate) fn erase_selected(baked: &Baked, selection: &Selection, edit: &mut Edit) -> Option<()> {
    let layer = baked.map.layer(selection.layer?).filter(|layer| !layer.look.locked && layer.node.grid().is_some())?;
    let cells = edit.node(&baked.key(layer.id()))?.cells_mut(None);
    selection.cells.iter().for_each(|(cell, _)| cells.grid.set(cell, Gid::EMPTY));
    Some(())
}

impl ToolContext<'_> {
    /// Shift adds, Ctrl subtracts, and both intersect.
    pub(super) fn select_cells(&mut self) -> Result<(), Refusal> {
        let ((_, grid), first) = (self.tile_layer()?, self.cell_at(self.gesture.first()));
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
        let (area, old) = (self.paintable(), self.selection.cells.clone());
        if shift == ctrl {
            self.selection.cells = Grid::default();
        }
        let mut painter = Painter { grid: &mut self.selection.cells, area, selected: (shift && ctrl).then_some(&old) };
        painter.fill(&runs, |_| Some(if ctrl && !shift { Gid::EMPTY } else { SELECTED }));
        Ok(())
    }

    /// With Alt, a copy moves. The selection stops at the map's edges, so that no tile falls off.
    fn move_selected(&mut self, grid: &Grid) -> Result<(), Refusal> {
        let (is_copy, area) = (self.gesture.modifiers.alt, self.paintable());
        self.label(if is_copy { "Copy tiles" } else { "Move tiles" });
        let selected = std::mem::take(&mut self.selection.cells);
        let (first, last, bounds) = (
            self.cell_at(self.gesture.first()),
            self.cell_at(self.gesture.last()),
            selected.bounds().intersection(area),
        );
        let x = (last.x - first.x).min(area.right() - bounds.right()).max(area.x - bounds.x);
        let y = (last.y - first.y).min(area.bottom() - bounds.bottom()).max(area.y - bounds.y);
        let mut painter = self.painter()?;
        selected.iter().filter(|_| !is_copy).for_each(|(cell, _)| painter.set(cell, Gid::EMPTY));
        for (cell, gid) in selected.iter().map(|(cell, _)| (cell, grid.get(cell))).filter(|(_, gid)| !gid.is_empty()) {
            painter.set(cell.moved(x, y), gid);
        }
        self.selection.cells = selected.iter().map(|(cell, mark)| (cell.moved(x, y), mark)).collect();
        Ok(())
    }
}
