//! The tileset's tiles, to pick from.

use crate::commands::buttons::{self, menu_item};
use crate::commands::menus::file::{NEW_BLOCKOUT, NEW_TILESET};
use crate::commands::menus::map::{ADD_TILESET, OF_TILESETS};
use crate::dialogs::files::add_images;
use crate::dialogs::map::remove_tiles;
use crate::panels::panel::Panel;
use crate::panels::terrain_marks;
use crate::sheet_grid::SheetGrid;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::{ACCENT, MARK};
use crate::widgets::{choice, hint, icon_button, icon_text_button, icon_toggle, outline};
use eframe::egui::{self, Align, Color32, Layout, Painter, Response, Ui, Vec2};
use lucide_icons::Icon;
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect};
use talus_workbench::{Baked, Sheet, Slot, Stamp};

#[derive(Default)]
pub(crate) struct Palette {
    /// In doublings of the size that fits.
    zoom: f32,
    /// The cell where a drag began.
    anchor: Option<CellPos>,
    /// The first picked tile when it last looked, so that a pick from elsewhere can be scrolled to.
    first_picked: Option<u32>,
}

impl Panel for Palette {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Open a map to see its tiles.") };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.header(ui, editor, context, &tab.baked))
        });
        let Some(sheet) = editor.sheet() else { return without_tileset(ui, editor, context) };
        let picked = editor.picked();
        if sheet.tileset.image.is_none() {
            ui.horizontal(|ui| collection_buttons(ui, context, sheet, &picked));
        }
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        egui::ScrollArea::both().id_salt(&sheet.key).auto_shrink(false).show(ui, |ui| {
            let shown = tab.shown.tiles.sheet(&sheet.key).unwrap_or(sheet);
            let (grid, response, painter) = SheetGrid::allocate(ui, "Tiles", shown, width, self.zoom.exp2());
            if response.hovered() {
                self.zoom += ui.input(egui::InputState::zoom_delta).log2();
            }
            self.zoom = self.zoom.clamp(-1.5, 3.0);
            if self.first_picked != picked.first().copied() {
                self.first_picked = picked.first().copied();
                // A pick that was made here is in view already.
                if let Some(cell) = self.first_picked.and_then(|id| grid.cell_of(id)).filter(|_| self.anchor.is_none())
                {
                    ui.scroll_to_rect(grid.area_of(cell), None);
                }
            }
            grid.paint(&painter, context.graphics, context.state.preferences.palette_shapes);
            if editor.is_marking_terrain && context.shows_panel("Terrain") {
                return terrain_marks::show(editor, context, &grid, &response, &painter);
            }
            paint_marks(&grid, &response, &painter, &picked);
            self.pick(context, sheet, &grid, &response, &picked);
        });
    }
}

impl Palette {
    fn header(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
        ui.spacing_mut().item_spacing.x = 1.0;
        let more = ui.menu_button(Icon::Ellipsis.unicode().to_string(), |ui| {
            buttons::menu_items(ui, context, &[&[NEW_TILESET, NEW_BLOCKOUT][..], &OF_TILESETS].concat(), "Tileset");
        });
        more.response.accessible_name("Tileset commands").on_hover_text("Tileset commands");
        buttons::icon_button(ui, context, NEW_TILESET);
        if icon_toggle(ui, Icon::Layers2, "Show all shapes", context.state.preferences.palette_shapes).clicked() {
            context.send(Action::prefer(|own| own.palette_shapes ^= true));
        }
        if icon_button(ui, Icon::ZoomIn, "Larger tiles") {
            self.zoom += 0.5;
        }
        if icon_button(ui, Icon::ZoomOut, "Smaller tiles") {
            self.zoom -= 0.5;
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let slots = &baked.tiles.0;
            let current = editor.slot().map_or("No tileset", Slot::name);
            if let Some(slot) = choice(ui, "Tileset", current, slots.iter().map(Slot::name)).map(|index| &slots[index])
            {
                let key = slot.sheet.as_ref().map_or(baked.key(slot.node.id()), |sheet| sheet.key.clone());
                context.send(EditorAction::ChooseTileset(key));
            }
        });
    }

    /// A drag picks a block. Ctrl-click adds a tile or takes it away.
    fn pick(
        &mut self,
        context: &mut PanelContext,
        sheet: &Arc<Sheet>,
        grid: &SheetGrid,
        response: &Response,
        picked: &[u32],
    ) {
        let is_picking = response.clicked() || response.is_pointer_button_down_on() || response.drag_stopped();
        let Some(pointer) = response.interact_pointer_pos().filter(|_| is_picking) else {
            self.anchor = None;
            return;
        };
        let cell = grid.cell_at(pointer);
        let origin = response.ctx.input(|input| input.pointer.press_origin());
        let anchor = *self.anchor.get_or_insert(origin.map_or(cell, |origin| grid.cell_at(origin)));
        let adds = response.ctx.input(|input| input.modifiers.command);
        let cells: BTreeSet<_> = if !adds {
            CellRect::spanning(anchor, cell).positions().collect()
        } else if response.clicked() {
            &picked.iter().filter_map(|id| grid.cell_of(*id)).collect() ^ &BTreeSet::from([cell])
        } else {
            return;
        };
        let stamp = Stamp::of_tiles(sheet, cells.into_iter().filter_map(|cell| Some((cell, grid.id_in(cell)?))));
        context.send(EditorAction::PickTiles { tileset: sheet.key.clone(), stamp, is_block: anchor != cell || adds });
    }
}

fn without_tileset(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    if editor.slot().is_some() {
        return hint(
            ui,
            "This tileset cannot be read; Problems says why. Its cells keep their numbers, and come back with it.",
        );
    }
    hint(ui, "This map has no tileset yet. Make one from an image, or start with plain blocks and slopes.");
    for command in [NEW_TILESET, NEW_BLOCKOUT, ADD_TILESET] {
        menu_item(ui, context, command, "Start");
    }
}

fn collection_buttons(ui: &mut Ui, context: &mut PanelContext, sheet: &Arc<Sheet>, picked: &[u32]) {
    if icon_text_button(ui, Icon::ImagePlus, "Add images…").clicked() {
        context.send(add_images(sheet.clone()));
    }
    let remove = ui.add_enabled_ui(!picked.is_empty(), |ui| icon_text_button(ui, Icon::ImageMinus, "Remove picked…"));
    if remove.inner.clicked() {
        context.send(remove_tiles(sheet.clone(), picked.into()));
    }
}

/// Marks the tiles that are animated, picked, or under the pointer.
fn paint_marks(grid: &SheetGrid, response: &Response, painter: &Painter, picked: &[u32]) {
    let picked: BTreeSet<_> = picked.iter().collect();
    for (id, area) in grid.seen(painter) {
        if grid.sheet.tileset.tiles.get(&id).is_some_and(|tile| !tile.animation.is_empty()) {
            painter.circle(area.right_bottom() - Vec2::splat(4.0), 2.5, MARK, (1.0, Color32::BLACK));
        }
        if picked.contains(&id) {
            painter.rect_filled(area, 0.0, ACCENT.gamma_multiply(0.25));
            outline(painter, area, 1.5, ACCENT);
        }
    }
    if let Some(cell) = response.hover_pos().map(|pointer| grid.cell_at(pointer))
        && let Some(id) = grid.id_in(cell)
    {
        outline(painter, grid.area_of(cell), 1.0, Color32::WHITE);
        response.clone().on_hover_text_at_pointer(format!("Tile {id}"));
    }
}
