//! The tileset's tiles, to pick from.

use crate::app::{Request, command_button};
use crate::commands::Command;
use crate::editor::Desk;
use crate::graphics::Graphics;
use crate::theme::{ACCENT, MARK};
use crate::widgets::{canvas, choice, hint, icon_button, icon_text_button, icon_toggle, outline, with_icon};
use eframe::egui::{self, Align, Color32, Layout, Painter, Pos2, Response, Ui, Vec2, vec2};
use lucide_icons::Icon;
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect};
use talus_workbench::{Insertable, Sheet, Stamp, Tool};

/// In points: tiles are shown at least this large at first, and a collection's in slots of at most this size.
const SMALLEST: f32 = 20.0;
const SLOT: f32 = 64.0;

#[derive(Default)]
pub(super) struct State {
    /// In doublings of the size that fits.
    zoom: f32,
    anchor: Option<CellPos>,
    /// The first picked tile, so that a pick from elsewhere can be scrolled to.
    first: Option<u32>,
}

/// A tileset laid out on screen.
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
        let (tile, ids) = (sheet.tileset.tile_size, (sheet.columns() == 0).then(|| sheet.ids().collect::<Vec<_>>()));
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

    fn cell_of(&self, id: u32) -> Option<CellPos> {
        let index = self.ids.as_ref().map_or(Some(id as usize), |ids| ids.binary_search(&id).ok())? as i32;
        Some(CellPos::new(index % self.cells.width, index / self.cells.width))
    }

    pub(super) fn area_of(&self, cell: CellPos) -> egui::Rect {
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
        self.seen(painter).for_each(|(_, area)| {
            _ = painter.rect_filled(area.shrink(0.5), 0.0, Color32::from_gray(if self.ids.is_some() { 70 } else { 58 }))
        });
        let areas: Vec<_> = self
            .seen(painter)
            .map(|(id, area)| (id, graphics.paint_tile(painter, area.shrink(0.5), self.sheet, id)))
            .collect();
        areas
            .into_iter()
            .filter(|_| with_shapes)
            .for_each(|(id, area)| graphics.paint_shape(painter, area, self.sheet, id));
    }
}

fn header(ui: &mut Ui, desk: &mut Desk, baked: &talus_workbench::Baked) {
    ui.spacing_mut().item_spacing.x = 1.0;
    let more = ui.menu_button(Icon::Ellipsis.unicode().to_string(), |ui| {
        let commands = [
            Command::NewTileset,
            Command::NewBlockout,
            Command::AddTileset,
            Command::TraceTileset,
            Command::SwapTileset,
            Command::RemoveTileset,
        ];
        let clicked = commands
            .map(Command::entry)
            .into_iter()
            .filter(|entry| ui.button(with_icon(entry.icon, entry.label)).clicked());
        desk.requests.extend(clicked.map(|entry| Request::Command(entry.command)));
    });
    more.response.accessible_name("Tileset commands").on_hover_text("Tileset commands");
    command_button(ui, Command::NewTileset, false, desk.requests);
    desk.preferences.palette_shapes ^=
        icon_toggle(ui, Icon::Layers2, "Show all shapes", desk.preferences.palette_shapes).clicked();
    let steps = f32::from(icon_button(ui, Icon::ZoomIn, "Larger tiles"))
        - f32::from(icon_button(ui, Icon::ZoomOut, "Smaller tiles"));
    desk.editor.panels.palette.zoom += steps / 2.0;
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let current = desk.editor.slot().map_or("No tileset".into(), |slot| slot.name().to_owned());
        if let Some(slot) = choice(ui, "Tileset", &current, baked.tiles.0.iter().map(|slot| slot.name()))
            .map(|index| &baked.tiles.0[index])
        {
            desk.editor.bench.toolbox.tileset =
                Some(slot.sheet.as_ref().map_or(baked.key(slot.node.id()), |sheet| sheet.key.clone()));
        }
    });
}

/// A drag picks a block. Ctrl-click adds a tile or takes it away.
fn pick(desk: &mut Desk, sheet: &Arc<Sheet>, grid: &SheetGrid, response: &Response, picked: &[u32]) {
    let Some(pointer) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked() || response.is_pointer_button_down_on() || response.drag_stopped())
    else {
        desk.editor.panels.palette.anchor = None;
        return;
    };
    let (cell, (origin, adds)) =
        (grid.cell_at(pointer), response.ctx.input(|input| (input.pointer.press_origin(), input.modifiers.command)));
    let anchor = *desk.editor.panels.palette.anchor.get_or_insert(origin.map_or(cell, |origin| grid.cell_at(origin)));
    let cells: BTreeSet<_> = match adds {
        true if response.clicked() => {
            &picked.iter().filter_map(|id| grid.cell_of(*id)).collect() ^ &BTreeSet::from([cell])
        }
        true => return,
        false => CellRect::spanning(anchor, cell).positions().collect(),
    };
    let toolbox = &mut desk.editor.bench.toolbox;
    (toolbox.tileset, toolbox.stamp) = (
        Some(sheet.key.clone()),
        Stamp::of_tiles(sheet, cells.into_iter().filter_map(|cell| Some((cell, grid.id_in(cell)?)))),
    );
    match toolbox.tool {
        Tool::Insert => toolbox.insertable = Insertable::Tile,
        Tool::Fill | Tool::Shapes | Tool::Collision => {}
        Tool::Slope if anchor != cell || adds => {}
        _ => desk.editor.bench.choose_tool(Tool::Stamp),
    }
    desk.editor.panels.palette.first = desk.editor.picked().first().copied();
    response.ctx.request_repaint();
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some((baked, shown)) = desk.editor.bench.tab().map(|tab| (tab.baked.clone(), tab.shown.clone())) else {
        return hint(ui, "Open a map to see its tiles.");
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| header(ui, desk, &baked)));
    let Some(sheet) = desk.editor.sheet() else {
        if desk.editor.slot().is_some() {
            return hint(
                ui,
                "This tileset cannot be read; Problems says why. Its cells keep their numbers, and come back with it.",
            );
        }
        hint(ui, "This map has no tileset yet. Make one from an image, or start with plain blocks and slopes.");
        let entries = [Command::NewTileset, Command::NewBlockout, Command::AddTileset].map(Command::entry).into_iter();
        let clicked = entries.filter(|entry| {
            ui.button(with_icon(entry.icon, entry.label)).accessible_name(format!("Start: {}", entry.label)).clicked()
        });
        return desk.requests.extend(clicked.map(|entry| Request::Command(entry.command)));
    };
    let picked = desk.editor.picked();
    if sheet.tileset.image.is_none() {
        ui.horizontal(|ui| {
            if icon_text_button(ui, Icon::ImagePlus, "Add images…").clicked() {
                desk.requests.push(Request::Dialog(crate::dialogs::add_images(sheet.clone())));
            }
            if ui
                .add_enabled_ui(!picked.is_empty(), |ui| icon_text_button(ui, Icon::ImageMinus, "Remove picked…"))
                .inner
                .clicked()
            {
                desk.requests.push(Request::Dialog(crate::dialogs::remove_tiles(sheet.clone(), picked.clone())));
            }
        });
    }
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    egui::ScrollArea::both().id_salt(&sheet.key).auto_shrink(false).show(ui, |ui| {
        let state = &mut desk.editor.panels.palette;
        let (grid, response, painter) =
            SheetGrid::allocate(ui, "Tiles", shown.tiles.sheet(&sheet.key).unwrap_or(&sheet), width, state.zoom.exp2());
        state.zoom = (state.zoom
            + if response.hovered() { ui.input(egui::InputState::zoom_delta).log2() } else { 0.0 })
        .clamp(-1.5, 3.0);
        if std::mem::replace(&mut state.first, picked.first().copied()) != state.first {
            state
                .first
                .and_then(|id| grid.cell_of(id))
                .into_iter()
                .for_each(|cell| ui.scroll_to_rect(grid.area_of(cell), None));
        }
        grid.paint(&painter, desk.graphics, desk.preferences.palette_shapes);
        if desk.editor.panels.is_marking_terrain && desk.preferences.right_tab == super::RightTab::Terrain {
            return super::terrain::mark(desk, &grid, &response, &painter);
        }
        let chosen: BTreeSet<_> = picked.iter().collect();
        for (id, area) in grid.seen(&painter) {
            if sheet.tileset.tiles.get(&id).is_some_and(|tile| !tile.animation.is_empty()) {
                painter.circle(area.right_bottom() - Vec2::splat(4.0), 2.5, MARK, (1.0, Color32::BLACK));
            }
            if chosen.contains(&id) {
                painter.rect_filled(area, 0.0, ACCENT.gamma_multiply(0.25));
                outline(&painter, area, 1.5, ACCENT);
            }
        }
        if let Some((cell, id)) =
            response.hover_pos().map(|pointer| grid.cell_at(pointer)).and_then(|cell| Some((cell, grid.id_in(cell)?)))
        {
            outline(&painter, grid.area_of(cell), 1.0, Color32::WHITE);
            response.clone().on_hover_text_at_pointer(format!("Tile {id}"));
        }
        pick(desk, &sheet, &grid, &response, &picked);
    });
}
