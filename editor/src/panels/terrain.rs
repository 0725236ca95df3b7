//! A tileset's terrains: choosing one to paint, and marking which tiles have it.

use super::SheetGrid;
use crate::editor::Desk;
use crate::theme::to_egui;
use crate::widgets::{choice, color, hint, icon_button, icon_text_button, number, row, small_icon, text, with_icon};
use eframe::egui::{self, Button, Color32, Painter, Rect, Response, Ui, vec2};
use lucide_icons::Icon;
use talus_document::{WangColor, WangKind, WangSet};
use talus_sim::Color;
use talus_workbench::{Sheet, TerrainPick, Tool};

const NEW_COLORS: [u32; 6] = [0x4cd964, 0xff9500, 0x5ac8fa, 0xff2d55, 0xaf52de, 0xffcc00];
const MOST_COLORS: usize = 254;
/// The middle of each of a tile's places, in halves of its size, clockwise from the top edge.
const PLACES: [(f32, f32); 8] =
    [(1.0, 0.0), (2.0, 0.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0), (0.0, 2.0), (0.0, 1.0), (0.0, 0.0)];

fn pick_in(desk: &Desk, sheet: &Sheet) -> TerrainPick {
    let own = desk
        .editor
        .bench
        .toolbox
        .terrain
        .clone()
        .filter(|pick| pick.tileset == sheet.key && pick.set < sheet.tileset.wang_sets.len());
    own.unwrap_or(TerrainPick { tileset: sheet.key.clone(), set: 0, color: 1 })
}

fn new_color(count: usize) -> WangColor {
    WangColor {
        name: format!("Terrain {}", count + 1),
        color: Color::rgb(NEW_COLORS[count % NEW_COLORS.len()]),
        probability: 1.0,
        tile: None,
    }
}

fn place_area(tile: Rect, place: usize, kind: WangKind) -> Rect {
    let (x, y) = PLACES[place];
    let side = |half: f32| {
        if half == 1.0 {
            0.34
        } else if kind == WangKind::Corner {
            0.9
        } else {
            0.64
        }
    };
    Rect::from_center_size(tile.min + tile.size() * vec2(x, y) / 2.0, tile.size() * vec2(side(x), side(y)))
        .intersect(tile)
}

/// In the palette: shows the marks, and lets the left button set them and the right one clear them.
pub(super) fn mark(desk: &mut Desk, grid: &SheetGrid, response: &Response, painter: &Painter) {
    let pick = pick_in(desk, grid.sheet);
    let Some(set) = grid.sheet.tileset.wang_sets.get(pick.set) else { return };
    let places = || (0..8).filter(|place| set.kind.uses(*place));
    for (area, colors) in grid.seen(painter).filter_map(|(id, area)| Some((area, set.tiles.get(&id)?))) {
        for (place, color) in
            places().filter_map(|place| Some((place, set.colors.get(usize::from(colors[place]).checked_sub(1)?)?)))
        {
            painter.rect_filled(place_area(area, place, set.kind), 0.0, to_egui(color.color).gamma_multiply(0.6));
        }
    }
    let spot = |point: egui::Pos2| {
        let (cell, area) = (grid.cell_at(point), grid.area_of(grid.cell_at(point)));
        let distance = |place: &usize| place_area(area, *place, set.kind).center().distance(point);
        Some((
            grid.id_in(cell).filter(|_| response.rect.contains(point))?,
            places().min_by(|a, b| distance(a).total_cmp(&distance(b)))?,
            area,
        ))
    };
    if let Some((_, place, area)) = response.hover_pos().and_then(spot) {
        crate::widgets::outline(painter, place_area(area, place, set.kind), 1.0, Color32::WHITE);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        let (mut marked, clears) =
            (set.clone(), response.secondary_clicked() || response.ctx.input(|input| input.pointer.secondary_down()));
        // Back along this frame's movement, so that a quick drag skips nothing.
        let moved = response.drag_delta();
        for (id, place, _) in
            (0..=moved.length() as u32).filter_map(|back| spot(pointer - moved.normalized() * back as f32))
        {
            marked.tiles.entry(id).or_default()[place] =
                if clears { 0 } else { pick.color.min(set.colors.len() as u8) };
        }
        if marked != *set {
            desk.change_node("Mark terrain", &grid.sheet.key, |tileset| marked.write(tileset, pick.set));
        }
    }
}

fn colors(ui: &mut Ui, desk: &mut Desk, sheet: &Sheet, set: &mut WangSet, pick: &mut TerrainPick) {
    let mut removed = None;
    for (index, own) in (1..=u8::MAX).zip(&mut set.colors) {
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                let name = format!("terrain {index}");
                let share = |colors: &[u8; 8]| colors.iter().filter(|color| **color == index).count();
                let most_of_it = set
                    .tiles
                    .iter()
                    .rev()
                    .filter(|(_, colors)| share(colors) > 0)
                    .max_by_key(|(_, colors)| share(colors));
                let brush = Button::new(Icon::Paintbrush.unicode().to_string()).selected(pick.color == index);
                let brush = ui.add(brush.min_size(vec2(34.0, 34.0))).accessible_name(format!("Paint {name}"));
                if let Some(id) = own.tile.or(most_of_it.map(|(id, _)| *id)) {
                    desk.graphics.paint_tile(ui.painter(), brush.rect.shrink(4.0), sheet, id);
                }
                if brush.on_hover_text("Paint this terrain").clicked() {
                    pick.color = index;
                    desk.editor.bench.choose_tool(Tool::Terrain);
                }
                color(ui, &format!("Colour of {name}"), &mut own.color);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    removed = removed.or(small_icon(ui, Icon::Trash2, &format!("Remove {name}")).then_some(index));
                    number(ui, &format!("Probability of {name}"), &mut own.probability, 0.0..=1000.0, 0.01);
                    text(ui, &format!("Name of {name}"), &mut own.name);
                });
            });
        });
    }
    if let Some(index) = removed {
        set.colors.remove(usize::from(index) - 1);
        set.tiles
            .values_mut()
            .flatten()
            .for_each(|color| *color = if *color == index { 0 } else { *color - u8::from(*color > index) });
        pick.color = pick.color.min(set.colors.len() as u8);
    }
    ui.horizontal_wrapped(|ui| {
        if ui
            .add(Button::selectable(pick.color == 0, with_icon(Icon::Eraser, "No terrain")))
            .accessible_name("No terrain")
            .clicked()
        {
            pick.color = 0;
            desk.editor.bench.choose_tool(Tool::Terrain);
        }
        if set.colors.len() < MOST_COLORS && icon_text_button(ui, Icon::Plus, "Add a terrain").clicked() {
            set.colors.push(new_color(set.colors.len()));
            pick.color = set.colors.len() as u8;
        }
        let is_marking = &mut desk.editor.panels.is_marking_terrain;
        *is_marking ^= ui
            .add(Button::new(with_icon(Icon::Highlighter, "Mark tiles")).selected(*is_marking))
            .accessible_name("Mark tiles")
            .clicked();
    });
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(sheet) = desk.editor.sheet() else { return hint(ui, "Terrains belong to a tileset. Add one first.") };
    let (sets, mut pick) = (&sheet.tileset.wang_sets, pick_in(desk, &sheet));
    let mut wants_new = sets.is_empty()
        && {
            hint(
                ui,
                "A terrain set says which corners or edges of each tile are grass, rock and so on. The terrain brush then picks the tiles that join.",
            );
            icon_text_button(ui, Icon::Plus, "New terrain set").clicked()
        };
    if let Some(old) = sets.get(pick.set) {
        let (mut set, index) = (old.clone(), pick.set);
        let is_removed = ui.horizontal(|ui| {
            pick.set = choice(ui, "Terrain set", &set.name, sets.iter().map(|set| &set.name)).unwrap_or(pick.set);
            wants_new = icon_button(ui, Icon::Plus, "New terrain set");
            icon_button(ui, Icon::Trash2, "Remove this terrain set")
        });
        row(ui, "Name", |ui| text(ui, "Name of the terrain set", &mut set.name));
        let kinds = ["Corners", "Edges", "Corners and edges"];
        set.kind = row(ui, "Joins at", |ui| choice(ui, "Joins at", kinds[set.kind as usize], kinds))
            .map_or(set.kind, |kind| WangKind::ALL[kind]);
        ui.separator();
        colors(ui, desk, &sheet, &mut set, &mut pick);
        if desk.editor.panels.is_marking_terrain {
            hint(ui, "Drag over the tileset above to mark the chosen terrain. The right button clears.");
        }
        if is_removed.inner {
            desk.change_node("Remove a terrain set", &sheet.key, |tileset| WangSet::remove(tileset, index));
        } else if set != *old {
            desk.change_node("Edit terrains", &sheet.key, |tileset| set.write(tileset, index));
        }
    }
    if wants_new {
        let set = WangSet {
            name: format!("Set {}", sets.len() + 1),
            kind: WangKind::Corner,
            colors: vec![new_color(0)],
            tiles: Default::default(),
        };
        desk.change_node("Add a terrain set", &sheet.key, |tileset| {
            // Terrains in the old form are listed last, so they must become a set before one can follow them.
            sets.last()
                .filter(|_| tileset.child("terraintypes").is_some())
                .into_iter()
                .for_each(|old| old.write(tileset, sets.len() - 1));
            set.write(tileset, sets.len());
        });
        (pick.set, pick.color, desk.editor.panels.is_marking_terrain) = (sets.len(), 1, true);
    }
    desk.editor.bench.toolbox.terrain = Some(pick);
}
