//! The collision of the picked tiles: brushes, presets and whole-shape actions around the canvas.

use crate::commands::menus::map::TRACE_TILESET;
use crate::controls::{brush_options, tracing_options};
use crate::graphics::Graphics;
use crate::panels::panel::Panel;
use crate::panels::shape_canvas::ShapeCanvas;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::from_egui;
use crate::widgets::{choice, flag, hint, icon_button, icon_text_button, icon_toggle, number, plural, row};
use eframe::egui::{self, Ui, vec2};
use lucide_icons::Icon;
use talus_sim::{Color, Direction, Flip, Point, Size};
use talus_workbench::table::SOLIDITY;
use talus_workbench::{Canvas, Mask, Preset, ShapeAction, ShapeSource, Solidity};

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
pub(crate) struct Heightmap {
    canvas: ShapeCanvas,
    copied: Option<Mask>,
    /// Whether an action treats the picked tiles as one shape.
    as_one: bool,
}

impl Panel for Heightmap {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let bench = &editor.bench;
        let Some(canvas) = bench.tab().and_then(|tab| bench.canvas(&tab.baked)) else {
            hint(ui, "Pick tiles above, or right-click one in the map, to shape their collision.");
            if editor.sheet().is_some()
                && icon_text_button(ui, Icon::ScanLine, "Trace the whole tileset from its art…").clicked()
            {
                context.send(TRACE_TILESET.deferred());
            }
            return;
        };
        let room = ui.available_height();
        solidity(ui, context, &canvas);
        if let Some(layer) = bench.tab().and_then(|tab| tab.baked.layer_that_ignores_shapes(tab.selection.layer?)) {
            ui.colored_label(
                ui.visuals().warn_fg_color,
                format!("Layer \"{layer}\" does not use tiles' shapes; see its Collision."),
            );
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            if let Some(brush) = brush_options(ui, bench.toolbox.brush, "") {
                context.send(EditorAction::SetBrush(brush));
            }
        });
        if canvas.is_drawable() {
            self.canvas.show(ui, bench, context, &canvas, (room - CONTROLS_HEIGHT).max(200.0), &caption(&canvas));
        } else {
            hint(
                ui,
                &format!("{}: too many pixels to draw on at once. The buttons below still work.", caption(&canvas)),
            );
        }
        let preset = ui.horizontal_wrapped(|ui| presets(ui, context.graphics)).inner;
        let transformation = ui.horizontal_wrapped(|ui| self.transformations(ui, editor, &canvas)).inner;
        let tracing = ui.horizontal_wrapped(|ui| sources(ui, editor, context, &canvas)).inner;
        if let Some(action) = preset.or(transformation).or(tracing) {
            let mut edit = bench.edit(action.label());
            let mut drafts = bench.toolbox.drafts.clone();
            canvas.act(&mut edit, &mut drafts, &action, self.as_one);
            context.send(EditorAction::CommitShapes(edit, drafts));
        }
        row(ui, "Own angle", |ui| angle(ui, context, &canvas));
        if let Some(tracing) = tracing_options(ui, editor.tracing_for(canvas.sheet.tileset.tile_size)) {
            context.send(EditorAction::SetTracing(tracing));
        }
    }
}

impl Heightmap {
    fn transformations(&mut self, ui: &mut Ui, editor: &Editor, canvas: &Canvas) -> Option<ShapeAction> {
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
        let mut chosen = None;
        for (icon, name, action) in buttons {
            if icon_button(ui, icon, name) {
                chosen = Some(action);
            }
        }
        if ui.add_enabled_ui(canvas.is_drawable(), |ui| icon_button(ui, Icon::Copy, "Copy the shape")).inner {
            self.copied = Some(canvas.drawn(&editor.bench.toolbox.drafts));
        }
        if ui.add_enabled_ui(self.copied.is_some(), |ui| icon_button(ui, Icon::ClipboardPaste, "Paste the shape")).inner
        {
            chosen = self.copied.clone().map(ShapeAction::Paste);
        }
        if canvas.tiles.len() > 1 {
            self.as_one ^= icon_toggle(ui, Icon::Group, "Treat the picked tiles as one shape", self.as_one).clicked();
        }
        chosen
    }
}

fn preset_button(ui: &mut Ui, graphics: &mut Graphics, preset: Preset, name: &str) -> bool {
    let response = ui.add_sized(vec2(23.0, 23.0), egui::Button::new("")).accessible_name(name).on_hover_text(name);
    let size = Size::new(36, 36);
    let ink = from_egui(ui.visuals().text_color());
    let mask = std::cell::LazyCell::new(|| preset.mask(size, 0));
    graphics.paint_pixels(ui.painter(), response.rect.shrink(3.0), (name, ink), size, |at| {
        if mask.get(at) { ink } else { Color::BLACK.with_alpha(50) }
    });
    response.clicked()
}

fn presets(ui: &mut Ui, graphics: &mut Graphics) -> Option<ShapeAction> {
    ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
    let mut chosen = None;
    for (preset, name) in PRESETS {
        if preset_button(ui, graphics, preset, name) {
            chosen = Some(ShapeAction::Preset(preset));
        }
    }
    chosen
}

/// The buttons that take a shape from the art, or give it back to the collision image and to Tiled's shapes.
fn sources(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, canvas: &Canvas) -> Option<ShapeAction> {
    let is_traced = icon_text_button(ui, Icon::ScanLine, "From the art").clicked();
    if ui.button("Whole tileset…").clicked() {
        context.send(TRACE_TILESET.deferred());
    }
    let help = "Removes the heightmaps. The collision image or Tiled's shapes then count again.";
    if ui.button("Remove").on_hover_text(help).accessible_name("Remove heightmaps").clicked() {
        context.change("Remove heightmaps", |edit| canvas.remove_heightmaps(edit));
    }
    is_traced.then(|| ShapeAction::FromArt(editor.tracing_for(canvas.sheet.tileset.tile_size)))
}

fn solidity(ui: &mut Ui, context: &mut PanelContext, canvas: &Canvas) {
    let first = canvas.sheet.solidity(canvas.tiles[0].0);
    let is_mixed = canvas.tiles.iter().any(|(id, _)| canvas.sheet.solidity(*id) != first);
    let current = if is_mixed { "Mixed" } else { SOLIDITY.choices[first as usize].1 };
    let labels = SOLIDITY.choices.iter().map(|(_, label)| label);
    if let Some(index) = row(ui, SOLIDITY.label, |ui| choice(ui, SOLIDITY.label, current, labels)) {
        context.change("Set solidity", |edit| canvas.set_solidity(edit, Solidity::ALL[index]));
    }
}

fn angle(ui: &mut Ui, context: &mut PanelContext, canvas: &Canvas) {
    let angle = canvas.sheet.angle(canvas.tiles[0].0);
    let mut is_own = angle.is_some();
    let mut degrees = angle.map_or(0.0, |angle| f64::from(angle.quarter_degrees()) / 4.0);
    let is_toggled = flag(ui, "Own angle", &mut is_own);
    let is_typed = is_own && number(ui, "Angle", &mut degrees, 0.0..=359.75, 0.25);
    if is_toggled || is_typed {
        context.change("Set an angle", |edit| canvas.set_angle(edit, is_own.then_some(degrees)));
    }
    ui.weak(if is_own { "degrees; 45 rises to the right" } else { "It follows the shape" });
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
