//! A tileset laid out on screen, for the palette and for dialogs.

use crate::graphics::Graphics;
use crate::widgets::canvas;
use eframe::egui::{self, Color32, Painter, Pos2, Response, Ui, Vec2, vec2};
use talus_sim::{CellPos, CellRect};
use talus_workbench::Sheet;

/// In points: tiles are shown at least this large at first, and a collection's in slots of at most this size.
const SMALLEST: f32 = 20.0;
const SLOT: f32 = 64.0;

pub(crate) struct SheetGrid<'a> {
    pub(crate) sheet: &'a Sheet,
    /// Of a collection, whose ids have gaps.
    ids: Option<Vec<u32>>,
    cells: CellRect,
    pitch: Vec2,
    corner: Pos2,
}

impl<'a> SheetGrid<'a> {
    pub(crate) fn allocate(
        ui: &mut Ui,
        name: &str,
        sheet: &'a Sheet,
        width: f32,
        zoom: f32,
    ) -> (Self, Response, Painter) {
        let tile = sheet.tileset.tile_size;
        let ids = (sheet.columns() == 0).then(|| sheet.ids().collect::<Vec<_>>());
        let (columns, count, pitch) = match &ids {
            Some(ids) => {
                let slot = (tile.width.max(tile.height) as f32).clamp(SLOT / 2.0, SLOT) * zoom;
                (((width / slot) as i32).max(1), ids.len() as i32, Vec2::splat(slot))
            }
            None => {
                let across = ((width / sheet.columns() as f32).clamp(SMALLEST, SLOT) * zoom).floor();
                (
                    sheet.columns() as i32,
                    sheet.id_limit() as i32,
                    vec2(across, (across * tile.height as f32 / tile.width as f32).round().max(2.0)),
                )
            }
        };
        let cells = CellRect::new(0, 0, columns, (count + columns - 1) / columns);
        let (response, painter) = canvas(ui, name, pitch * vec2(cells.width as f32, cells.height as f32));
        (Self { sheet, ids, cells, pitch, corner: response.rect.min }, response, painter)
    }

    pub(crate) fn cell_at(&self, point: Pos2) -> CellPos {
        let cell = ((point - self.corner) / self.pitch).floor();
        CellPos::new(
            (cell.x as i32).min(self.cells.width - 1).max(0),
            (cell.y as i32).min(self.cells.height - 1).max(0),
        )
    }

    pub(crate) fn id_in(&self, cell: CellPos) -> Option<u32> {
        let index = (cell.y * self.cells.width + cell.x) as u32;
        self.ids
            .as_ref()
            .map_or(Some(index).filter(|id| *id < self.sheet.id_limit()), |ids| ids.get(index as usize).copied())
    }

    pub(crate) fn cell_of(&self, id: u32) -> Option<CellPos> {
        let index = self.ids.as_ref().map_or(Some(id as usize), |ids| ids.binary_search(&id).ok())? as i32;
        Some(CellPos::new(index % self.cells.width, index / self.cells.width))
    }

    pub(crate) fn area_of(&self, cell: CellPos) -> egui::Rect {
        egui::Rect::from_min_size(self.corner + self.pitch * vec2(cell.x as f32, cell.y as f32), self.pitch)
    }

    /// The tiles that show, each with its place.
    pub(crate) fn seen(&self, painter: &Painter) -> impl Iterator<Item = (u32, egui::Rect)> {
        let cells = CellRect::spanning(self.cell_at(painter.clip_rect().min), self.cell_at(painter.clip_rect().max));
        cells.positions().filter_map(|cell| Some((self.id_in(cell)?, self.area_of(cell))))
    }

    pub(crate) fn paint(&self, painter: &Painter, graphics: &mut Graphics, with_shapes: bool) {
        let whole = self
            .area_of(CellPos::default())
            .union(self.area_of(CellPos::new(self.cells.width - 1, self.cells.height - 1)));
        painter.rect_filled(whole, 0.0, Color32::from_gray(32));
        // Each kind of thing together, so that egui draws it in one call.
        let backdrop = Color32::from_gray(if self.ids.is_some() { 70 } else { 58 });
        for (_, area) in self.seen(painter) {
            painter.rect_filled(area.shrink(0.5), 0.0, backdrop);
        }
        let mut pictures = Vec::new();
        for (id, area) in self.seen(painter) {
            pictures.push((id, graphics.paint_tile(painter, area.shrink(0.5), self.sheet, id)));
        }
        if with_shapes {
            for (id, area) in pictures {
                graphics.paint_shape(painter, area, self.sheet, id);
            }
        }
    }
}
