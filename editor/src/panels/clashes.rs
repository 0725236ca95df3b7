//! The clashes that wait for an answer, file by file and place by place, each with both sides to choose from.

use crate::graphics::Graphics;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::comparison::concerns;
use crate::state::editor::Editor;
use crate::theme::CLASH;
use crate::widgets::{hint, is_answered, plural, with_icon};
use eframe::egui::{self, Align, Atom, AtomExt, Button, Color32, Layout, Response, RichText, Ui, Vec2, vec2};
use lucide_icons::Icon;
use talus_document::{Clash, Side, Spot};
use talus_sim::CellRect;
use talus_workbench::{Baked, Cause, Conflict};

const ROW_HEIGHT: f32 = 30.0;
const THUMBNAIL: f32 = 22.0;
/// A place's picture shows so many of its cells.
const MOST_PICTURED_CELLS: usize = 3;

#[derive(Default)]
pub(crate) struct Clashes;

impl Panel for Clashes {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let mut is_peeking = false;
        for conflict in editor.bench.conflicts() {
            let map = editor.bench.tab().map(|tab| &*tab.baked).filter(|map| concerns(conflict, map));
            let mut list = ConflictList { editor, conflict, map, is_peeking: false };
            ui.push_id((&conflict.path, conflict.cause == Cause::Git), |ui| list.show(ui, context));
            is_peeking |= list.is_peeking && map.is_some();
            ui.add_space(6.0);
        }
        if is_peeking != editor.comparison.is_peeking {
            context.send(EditorAction::PeekAtTheirs(is_peeking));
        }
    }
}

fn explanation(cause: Cause) -> &'static str {
    match cause {
        Cause::Reload => {
            "Another program changed these places, where you have unsaved edits. All other changes of both are kept."
        }
        Cause::Recovery => {
            "These places changed on disk after the edits that you recovered. All other changes of both are kept."
        }
        Cause::Git => {
            "Two branches changed these places. Mine is the branch that was merged into. Save when you have chosen."
        }
        Cause::Deleted => "It was deleted or renamed, and you have unsaved edits to it.",
        Cause::Unreadable => {
            "What is on disk cannot be read, so your edits cannot be merged with it. If you replace it, a copy is kept beside it."
        }
    }
}

struct ConflictList<'a> {
    editor: &'a Editor,
    conflict: &'a Conflict,
    /// The current map, if the conflict is in it or in one of its tilesets.
    map: Option<&'a Baked>,
    /// Whether the pointer is over a button that would choose their side.
    is_peeking: bool,
}

impl ConflictList<'_> {
    fn show(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let name = self.editor.bench.project.name_of(&self.conflict.path);
        let clashes = self.conflict.clashes();
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(with_icon(Icon::GitMerge, &name)).strong().color(CLASH));
            ui.label(format!("has {} to settle.", plural(clashes.len(), "place")));
            if clashes.len() > 1 {
                for (side, label) in [(Side::Ours, "Keep all mine"), (Side::Theirs, "Take all theirs")] {
                    let response = ui.button(label).accessible_name(format!("{label} in {name}"));
                    self.answer_on_click(&response, context, side, || self.conflict.places());
                }
            }
            if self.map.is_some() && !self.conflict.cause.is_about_writing() {
                ui.separator();
                ui.weak("The map shows");
                for (side, label) in [(Side::Ours, "mine"), (Side::Theirs, "theirs")] {
                    let is_shown = self.editor.comparison.shows_theirs == (side == Side::Theirs);
                    if ui.selectable_label(is_shown, label).accessible_name(format!("Show {label}")).clicked() {
                        context.send(EditorAction::Compare(side));
                    }
                }
            }
        });
        hint(ui, explanation(self.conflict.cause));
        for (number, clash) in (1..).zip(clashes) {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            // A merge can have thousands, so only those in view are laid out.
            if ui.is_rect_visible(egui::Rect::from_min_size(ui.cursor().min, size).expand(4.0 * ROW_HEIGHT)) {
                let layout = Layout::left_to_right(Align::Center);
                ui.push_id(&clash.place, |ui| {
                    ui.allocate_ui_with_layout(size, layout, |ui| self.row(ui, context, &name, number, clash))
                });
            } else {
                ui.allocate_space(size);
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, context: &mut PanelContext, file: &str, number: usize, clash: &Clash) {
        let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
        let size = vec2(width, ROW_HEIGHT);
        let is_chosen = self.editor.comparison.is_chosen(self.conflict, clash);
        let atoms =
            (RichText::new(number.to_string()).color(CLASH), clash.place.as_str().atom_shrink(true), Atom::grow());
        let place = ui.add_sized(size, Button::selectable(is_chosen, atoms).truncate());
        if place.accessible_name(format!("Go to {} in {file}", clash.place)).on_hover_text(&clash.place).clicked() {
            context.send(EditorAction::GoToClash(self.conflict.clone(), clash.place.clone()));
        }
        let theirs = self.map.and_then(|map| self.editor.comparison.theirs_of(map)).map(|theirs| &**theirs);
        let sides =
            [(Side::Ours, "Keep mine", &clash.ours, self.map), (Side::Theirs, "Take theirs", &clash.theirs, theirs)];
        for (side, verb, value, map) in sides {
            let pictures = map.zip(clash.spot).map(|(map, spot)| tiles_at(map, spot)).unwrap_or_default();
            let room = Atom::default().atom_size(vec2(pictures.len() as f32 * (THUMBNAIL + 1.0), THUMBNAIL));
            let atoms =
                (RichText::new(format!("{verb}:")).strong(), value.as_str().atom_shrink(true), Atom::grow(), room);
            let response = ui.add_sized(size, Button::new(atoms).truncate());
            let response =
                response.accessible_name(format!("{verb} at {} in {file}", clash.place)).on_hover_text(value);
            paint_pictures(ui, context.graphics, response.rect, &pictures);
            self.answer_on_click(&response, context, side, || vec![clash.place.clone()]);
            self.is_peeking |= side == Side::Theirs && response.hovered();
        }
    }

    fn answer_on_click(
        &self,
        response: &Response,
        context: &mut PanelContext,
        side: Side,
        places: impl FnOnce() -> Vec<String>,
    ) {
        if is_answered(response) {
            context.send(EditorAction::Answer { conflict: self.conflict.clone(), places: places(), side });
        }
    }
}

struct Picture<'a> {
    sheet: &'a talus_workbench::Sheet,
    id: u32,
    with_shape: bool,
}

/// The first few different tiles that a version of the map has at a clash.
fn tiles_at(map: &Baked, spot: Spot) -> Vec<Picture<'_>> {
    match spot {
        Spot::Cells { layer, area } => {
            let Some(grid) = map.map.layer(layer).and_then(|layer| layer.grid()) else { return Vec::new() };
            let corner = CellRect { width: area.width.min(8), height: area.height.min(8), ..area };
            let mut tiles: Vec<_> = corner.positions().map(|cell| grid.get(cell).tile()).collect();
            tiles.dedup();
            let found = tiles.into_iter().filter_map(|tile| map.tiles.find(tile)).take(MOST_PICTURED_CELLS);
            found.map(|(sheet, id)| Picture { sheet, id, with_shape: false }).collect()
        }
        Spot::Tile { tileset, id } => {
            let sheets = map.tiles.sheets().filter(|sheet| sheet.key.node == tileset);
            sheets.map(|sheet| Picture { sheet, id, with_shape: true }).collect()
        }
        Spot::Object(_) | Spot::Layer(_) => Vec::new(),
    }
}

/// Draws them at the right end of `button`.
fn paint_pictures(ui: &Ui, graphics: &mut Graphics, button: egui::Rect, pictures: &[Picture]) {
    for (from_right, picture) in pictures.iter().rev().enumerate() {
        let centre = button.right_center() - vec2(4.0 + THUMBNAIL / 2.0 + from_right as f32 * (THUMBNAIL + 1.0), 0.0);
        let room = egui::Rect::from_center_size(centre, Vec2::splat(THUMBNAIL));
        ui.painter().rect_filled(room, 0.0, Color32::from_gray(58));
        let area = graphics.paint_tile(ui.painter(), room, picture.sheet, picture.id);
        if picture.with_shape {
            graphics.paint_shape(ui.painter(), area, picture.sheet, picture.id);
        }
    }
}
