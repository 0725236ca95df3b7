//! The collision of the picked tiles: brushes, presets and whole-shape actions around the canvas.

use super::shape_canvas;
use crate::app::Request;
use crate::commands::Command;
use crate::editor::Desk;
use crate::graphics::Graphics;
use crate::theme::from_egui;
use crate::widgets::{choice, flag, hint, icon_button, icon_text_button, icon_toggle, number, plural, row};
use eframe::egui::{self, Slider, Ui, vec2};
use lucide_icons::Icon;
use talus_sim::{Color, Direction, Flip, Point, Size};
use talus_workbench::{Brush, BrushKind, Canvas, Mask, Preset, ShapeAction, ShapeSource, Solidity, Tracing};

const PRESETS: [(Preset, &str); 14] = [
    (Preset::Empty, "Empty"),
    (Preset::Full, "Full"),
    (Preset::Half(Direction::Down), "Lower half"),
    (Preset::Half(Direction::Right), "Right half"),
    (Preset::Ledge, "Ledge"),
    (Preset::RAMP, "45° slope"),
    (Preset::Slope { run: 2, part: 0 }, "1:2 slope, part 1"),
    (Preset::Slope { run: 2, part: 1 }, "1:2 slope, part 2"),
    (Preset::Slope { run: 4, part: 0 }, "1:4 slope, part 1"),
    (Preset::Slope { run: 4, part: 1 }, "1:4 slope, part 2"),
    (Preset::Slope { run: 4, part: 2 }, "1:4 slope, part 3"),
    (Preset::Slope { run: 4, part: 3 }, "1:4 slope, part 4"),
    (Preset::Hollow, "Quarter circle, hollow"),
    (Preset::Round, "Quarter circle, round"),
];
/// The height that the rows above and just below the canvas take.
const CONTROLS_HEIGHT: f32 = 164.0;

#[derive(Default)]
pub(crate) struct State {
    pub(super) stroke: Option<(Brush, Vec<Point>)>,
    tracing: Option<Tracing>,
    copied: Option<Mask>,
    as_one: bool,
}

impl State {
    /// At first, the smoothing suits tiles of this size.
    pub(crate) fn tracing(&mut self, tile: Size) -> &mut Tracing {
        self.tracing.get_or_insert(Tracing { threshold: 128, smoothing: (tile.width / 8).clamp(1, 16) })
    }
}

/// `place` ends each button's name.
pub(crate) fn brush_options(ui: &mut Ui, brush: &mut Brush, place: &str) {
    let kinds = [
        (BrushKind::Heights, Icon::ChartColumn, "Drag heights"),
        (BrushKind::Line, Icon::Slash, "Line"),
        (BrushKind::Arc, Icon::Spline, "Arc"),
        (BrushKind::Pencil, Icon::Pencil, "Pencil"),
        (BrushKind::Eraser, Icon::Eraser, "Rub out"),
    ];
    for (kind, icon, name) in kinds {
        if icon_toggle(ui, icon, &format!("{name}{place}"), brush.kind == kind).clicked() {
            brush.kind = kind;
        }
    }
    ui.separator();
    if matches!(brush.kind, BrushKind::Pencil | BrushKind::Eraser) {
        ui.label("Width ");
        number(ui, &format!("Pencil width{place}"), &mut brush.width, 1..=64, 0.1);
        return;
    }
    let sides = [
        (Direction::Up, Icon::ArrowDownToLine, "top"),
        (Direction::Down, Icon::ArrowUpToLine, "bottom"),
        (Direction::Left, Icon::ArrowRightToLine, "left"),
        (Direction::Right, Icon::ArrowLeftToLine, "right"),
    ];
    for (side, icon, name) in sides {
        if icon_toggle(ui, icon, &format!("From the {name}{place}"), brush.side == side).clicked() {
            brush.side = side;
        }
    }
}

pub(crate) fn tracing_options(ui: &mut Ui, tracing: &mut Tracing) {
    row(ui, "Least alpha", |ui| {
        ui.add(Slider::new(&mut tracing.threshold, 1..=255))
            .accessible_name("Least alpha")
            .on_hover_text("Fainter pixels are not solid")
    });
    row(ui, "Smoothing", |ui| {
        ui.add(Slider::new(&mut tracing.smoothing, 0..=16).suffix(" px"))
            .accessible_name("Smoothing")
            .on_hover_text("Tufts and roots up to this wide are left out")
    });
}

fn preset_button(ui: &mut Ui, graphics: &mut Graphics, preset: Preset, name: &str) -> bool {
    let response = ui.add_sized(vec2(23.0, 23.0), egui::Button::new("")).accessible_name(name).on_hover_text(name);
    let (size, ink) = (Size::new(36, 36), from_egui(ui.visuals().text_color()));
    let mask = std::cell::LazyCell::new(|| preset.mask(size, 0));
    graphics.paint_pixels(ui.painter(), response.rect.shrink(3.0), (name, ink), size, |at| {
        if mask.get(at) { ink } else { Color::BLACK.with_alpha(50) }
    });
    response.clicked()
}

fn actions(ui: &mut Ui, desk: &mut Desk, canvas: &Canvas) -> Option<ShapeAction> {
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
        action = PRESETS
            .into_iter()
            .filter(|(preset, name)| preset_button(ui, desk.graphics, *preset, name))
            .last()
            .map(|(preset, _)| ShapeAction::Preset(preset));
    });
    let state = &mut desk.editor.panels.heightmap;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        let shift = |x, y| ShapeAction::Shift(Point::new(x, y));
        let buttons = [
            (Icon::FlipVertical2, "Flip the shape horizontally", ShapeAction::Flip(Flip::HORIZONTAL)),
            (Icon::FlipHorizontal2, "Flip the shape vertically", ShapeAction::Flip(Flip::VERTICAL)),
            (Icon::RotateCcw, "Rotate the shape left", ShapeAction::Flip(Flip::ANTICLOCKWISE)),
            (Icon::RotateCw, "Rotate the shape right", ShapeAction::Flip(Flip::CLOCKWISE)),
            (Icon::Contrast, "Invert the shape", ShapeAction::Invert),
            (Icon::MoveLeft, "Shift left", shift(-1, 0)),
            (Icon::MoveRight, "Shift right", shift(1, 0)),
            (Icon::MoveUp, "Shift up", shift(0, -1)),
            (Icon::MoveDown, "Shift down", shift(0, 1)),
        ];
        action = buttons
            .into_iter()
            .filter(|(icon, name, _)| icon_button(ui, *icon, name))
            .last()
            .map(|(.., action)| action)
            .or(action.take());
        if ui.add_enabled_ui(canvas.is_drawable(), |ui| icon_button(ui, Icon::Copy, "Copy the shape")).inner {
            state.copied = Some(canvas.drawn(&desk.editor.bench.toolbox.drafts));
        }
        if ui
            .add_enabled_ui(state.copied.is_some(), |ui| icon_button(ui, Icon::ClipboardPaste, "Paste the shape"))
            .inner
        {
            action = state.copied.clone().map(ShapeAction::Paste);
        }
        if canvas.tiles.len() > 1 {
            state.as_one ^= icon_toggle(ui, Icon::Group, "Treat the picked tiles as one shape", state.as_one).clicked();
        }
    });
    let tracing = *state.tracing(canvas.sheet.tileset.tile_size);
    ui.horizontal_wrapped(|ui| {
        if icon_text_button(ui, Icon::ScanLine, "From the art").clicked() {
            action = Some(ShapeAction::FromArt(tracing));
        }
        if ui.button("Whole tileset…").clicked() {
            desk.requests.push(Request::Command(Command::TraceTileset));
        }
        if ui
            .button("Remove")
            .on_hover_text("Removes the heightmaps. The collision image or Tiled's shapes then count again.")
            .accessible_name("Remove heightmaps")
            .clicked()
        {
            desk.change("Remove heightmaps", |edit| canvas.remove_heightmaps(edit));
        }
    });
    action
}

fn solidity(ui: &mut Ui, desk: &mut Desk, canvas: &Canvas) {
    let (first, names) = (canvas.tiles[0].0, ["Solid", "One-way", "None"]);
    let is_mixed = canvas.tiles.iter().any(|(id, _)| canvas.sheet.solidity(*id) != canvas.sheet.solidity(first));
    if let Some(index) = row(ui, "Solidity", |ui| {
        choice(ui, "Solidity", if is_mixed { "Mixed" } else { names[canvas.sheet.solidity(first) as usize] }, names)
    }) {
        desk.change("Set solidity", |edit| canvas.set_solidity(edit, Solidity::NAMED[index].1));
    }
}

fn surface(ui: &mut Ui, desk: &mut Desk, canvas: &Canvas) {
    row(ui, "Own angle", |ui| {
        let angle = canvas.sheet.angle(canvas.tiles[0].0);
        let (mut is_own, mut degrees) =
            (angle.is_some(), angle.map_or(0.0, |angle| f64::from(angle.quarter_degrees()) / 4.0));
        if flag(ui, "Own angle", &mut is_own) | (is_own && number(ui, "Angle", &mut degrees, 0.0..=359.75, 0.25)) {
            desk.change("Set an angle", |edit| canvas.set_angle(edit, is_own.then_some(degrees)));
        }
        ui.weak(if is_own { "degrees; 45 rises to the right" } else { "It follows the shape" });
    });
    tracing_options(ui, desk.editor.panels.heightmap.tracing(canvas.sheet.tileset.tile_size));
}

fn caption(canvas: &Canvas) -> String {
    let [(id, _)] = canvas.tiles[..] else { return plural(canvas.tiles.len(), "tile") };
    let source = match canvas.sheet.own_shape(id).map(|shape| shape.source) {
        None => "no shape of its own",
        Some(ShapeSource::TiledShapes) => "from Tiled's collision shapes",
        Some(ShapeSource::CollisionImage) => "from the collision image",
        Some(_) => "heightmaps",
    };
    format!("Tile {id}: {source}")
}

/// `room` is the panel's height.
pub(crate) fn show(ui: &mut Ui, desk: &mut Desk, room: f32) {
    let Some(canvas) = desk.editor.bench.baked().and_then(|baked| desk.editor.bench.canvas(&baked)) else {
        hint(ui, "Pick tiles above, or right-click one in the map, to shape their collision.");
        if desk.editor.sheet().is_some()
            && icon_text_button(ui, Icon::ScanLine, "Trace the whole tileset from its art…").clicked()
        {
            desk.requests.push(Request::Command(Command::TraceTileset));
        }
        return;
    };
    solidity(ui, desk, &canvas);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        brush_options(ui, &mut desk.editor.bench.toolbox.brush, "");
    });
    if canvas.is_drawable() {
        shape_canvas::show(ui, desk, &canvas, (room - CONTROLS_HEIGHT).max(200.0), &caption(&canvas));
    } else {
        hint(ui, &format!("{}: too many pixels to draw on at once. The buttons below still work.", caption(&canvas)));
    }
    if let Some(action) = actions(ui, desk, &canvas) {
        let (mut edit, bench) = (desk.editor.bench.edit(action.label()), &mut desk.editor.bench);
        let mut drafts = bench.toolbox.drafts.clone();
        canvas.act(&mut edit, &mut drafts, &action, desk.editor.panels.heightmap.as_one);
        bench.commit_shapes(edit, drafts);
        ui.ctx().request_repaint();
    }
    surface(ui, desk, &canvas);
}
