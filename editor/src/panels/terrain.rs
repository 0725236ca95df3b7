//! A tileset's terrains: editing them, and choosing one to paint.

use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, color, hint, icon_button, icon_text_button, number, row, small_icon, text, with_icon};
use eframe::egui::{self, Button, Ui, vec2};
use lucide_icons::Icon;
use talus_document::{WangColor, WangKind, WangSet};
use talus_sim::Color;
use talus_workbench::{Sheet, TerrainPick, Tool};

const NEW_COLORS: [u32; 6] = [0x4cd964, 0xff9500, 0x5ac8fa, 0xff2d55, 0xaf52de, 0xffcc00];
const MOST_COLORS: usize = 254;
const KINDS: [&str; 3] = ["Corners", "Edges", "Corners and edges"];

#[derive(Default)]
pub(crate) struct Terrain;

impl Panel for Terrain {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(sheet) = editor.sheet() else { return hint(ui, "Terrains belong to a tileset. Add one first.") };
        let mut pick = editor.terrain_in(sheet);
        if pick.set < sheet.tileset.wang_sets.len() {
            set_editor(ui, editor, context, sheet, &mut pick);
        } else {
            hint(
                ui,
                "A terrain set says which corners or edges of each tile are grass, rock and so on. The terrain brush then picks the tiles that join.",
            );
            if icon_text_button(ui, Icon::Plus, "New terrain set").clicked() {
                add_set(context, sheet, &mut pick);
            }
        }
        if editor.bench.toolbox.terrain.as_ref() != Some(&pick) {
            context.send(EditorAction::ChooseTerrain(pick));
        }
    }
}

/// The terrain that is added to a set with so many.
fn new_color(count: usize) -> WangColor {
    let color = Color::rgb(NEW_COLORS[count % NEW_COLORS.len()]);
    WangColor { name: format!("Terrain {}", count + 1), color, probability: 1.0, tile: None, element: None }
}

fn add_set(context: &mut PanelContext, sheet: &Sheet, pick: &mut TerrainPick) {
    let sets = &sheet.tileset.wang_sets;
    let name = format!("Set {}", sets.len() + 1);
    let set = WangSet { name, kind: WangKind::Corner, colors: vec![new_color(0)], tiles: Default::default() };
    context.change_node("Add a terrain set", &sheet.key, |tileset| {
        // Terrains in the old form are listed last, so they must become a set before one can follow them.
        if let Some(old) = sets.last().filter(|_| tileset.child("terraintypes").is_some()) {
            old.write(tileset, sets.len() - 1);
        }
        set.write(tileset, sets.len());
    });
    pick.set = sets.len();
    pick.color = 1;
    context.send(EditorAction::MarkTerrain(true));
}

fn set_editor(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, sheet: &Sheet, pick: &mut TerrainPick) {
    let sets = &sheet.tileset.wang_sets;
    let index = pick.set;
    let mut set = sets[index].clone();
    ui.horizontal(|ui| {
        if let Some(chosen) = choice(ui, "Terrain set", &set.name, sets.iter().map(|set| &set.name)) {
            pick.set = chosen;
        }
        if icon_button(ui, Icon::Plus, "New terrain set") {
            add_set(context, sheet, pick);
        }
        if icon_button(ui, Icon::Trash2, "Remove this terrain set") {
            context.change_node("Remove a terrain set", &sheet.key, |tileset| WangSet::remove(tileset, index));
        }
    });
    row(ui, "Name", |ui| text(ui, "Name of the terrain set", &mut set.name));
    if let Some(kind) = row(ui, "Joins at", |ui| choice(ui, "Joins at", KINDS[set.kind as usize], KINDS)) {
        set.kind = WangKind::ALL[kind];
    }
    ui.separator();
    let mut removed = None;
    for terrain in (1..=u8::MAX).take(set.colors.len()) {
        let shown =
            ui.push_id(terrain, |ui| ui.horizontal(|ui| terrain_row(ui, context, sheet, &mut set, terrain, pick)));
        if shown.inner.inner {
            removed = Some(terrain);
        }
    }
    if let Some(terrain) = removed {
        set.remove_color(terrain);
        pick.color = pick.color.min(set.colors.len() as u8);
    }
    ui.horizontal_wrapped(|ui| buttons(ui, editor, context, &mut set, pick));
    if editor.is_marking_terrain {
        hint(ui, "Drag over the tileset above to mark the chosen terrain. The right button clears.");
    }
    if set != sets[index] {
        context.change_node("Edit terrains", &sheet.key, |tileset| set.write(tileset, index));
    }
}

/// The tile that stands for a terrain: its own, or else the first that has the most of it.
fn tile_of(set: &WangSet, terrain: u8) -> Option<u32> {
    let share = |numbers: &[u8; 8]| numbers.iter().filter(|number| **number == terrain).count();
    let having = set.tiles.iter().rev().filter(|(_, numbers)| share(numbers) > 0);
    set.colors[usize::from(terrain) - 1].tile.or(having.max_by_key(|(_, numbers)| share(numbers)).map(|(id, _)| *id))
}

/// `terrain` counts from 1. Returns whether it is to be removed.
fn terrain_row(
    ui: &mut Ui,
    context: &mut PanelContext,
    sheet: &Sheet,
    set: &mut WangSet,
    terrain: u8,
    pick: &mut TerrainPick,
) -> bool {
    let name = format!("terrain {terrain}");
    let brush = Button::new(Icon::Paintbrush.unicode().to_string()).selected(pick.color == terrain);
    let brush = ui.add(brush.min_size(vec2(34.0, 34.0))).accessible_name(format!("Paint {name}"));
    if let Some(id) = tile_of(set, terrain) {
        context.graphics.paint_tile(ui.painter(), brush.rect.shrink(4.0), sheet, id);
    }
    if brush.on_hover_text("Paint this terrain").clicked() {
        pick.color = terrain;
        context.send(EditorAction::ChooseTool(Tool::Terrain));
    }
    let own = &mut set.colors[usize::from(terrain) - 1];
    color(ui, &format!("Colour of {name}"), &mut own.color);
    let rest = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let is_removed = small_icon(ui, Icon::Trash2, &format!("Remove {name}"));
        number(ui, &format!("Probability of {name}"), &mut own.probability, 0.0..=1000.0, 0.01);
        text(ui, &format!("Name of {name}"), &mut own.name);
        is_removed
    });
    rest.inner
}

fn buttons(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, set: &mut WangSet, pick: &mut TerrainPick) {
    let eraser = Button::selectable(pick.color == 0, with_icon(Icon::Eraser, "No terrain"));
    if ui.add(eraser).accessible_name("No terrain").clicked() {
        pick.color = 0;
        context.send(EditorAction::ChooseTool(Tool::Terrain));
    }
    if set.colors.len() < MOST_COLORS && icon_text_button(ui, Icon::Plus, "Add a terrain").clicked() {
        set.colors.push(new_color(set.colors.len()));
        pick.color = set.colors.len() as u8;
    }
    let marker = Button::new(with_icon(Icon::Highlighter, "Mark tiles")).selected(editor.is_marking_terrain);
    if ui.add(marker).accessible_name("Mark tiles").clicked() {
        context.send(EditorAction::MarkTerrain(!editor.is_marking_terrain));
    }
}
