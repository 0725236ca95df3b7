//! Dialogs that repair a tileset, and write an embedded one to a file.

use crate::dialogs::form::{ask_path, footer, size_row, unused_path};
use crate::dialogs::picker::Picker;
use crate::graphics::{Graphics, fitted};
use crate::state::action::{Action, Dialog, EditorAction};
use crate::widgets::{color, flag, hint, number, row};
use anyhow::Context;
use eframe::egui::{self, Color32, Ui, vec2};
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{Color, Image, Rect};
use talus_workbench::{FileKind, Sheet, TilesetPlan};

/// The image with the lines along which it would be cut.
fn cutting_preview(ui: &mut Ui, graphics: &mut Graphics, image: &Image, plan: &TilesetPlan) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), egui::Sense::hover());
    let size = image.size();
    let painter = ui.painter();
    let area = fitted(room, image.size());
    painter.rect_filled(area, 0.0, Color32::from_gray(58));
    graphics.paint_image(painter, area, image, Rect::of_size(size));
    let scale = area.width() / size.width as f32;
    let cuts = |length: i32, tile: i32| {
        let starts = (plan.margin..=length - tile)
            .step_by((tile + plan.spacing) as usize)
            .filter(move |_| tile as f32 * scale >= 3.0);
        starts.flat_map(move |start| [start, start + tile]).map(move |at| at as f32 * scale)
    };
    let stroke = (1.0, Color32::from_white_alpha(60));
    for x in cuts(size.width, plan.tile.width) {
        painter.vline(area.left() + x, area.y_range(), stroke);
    }
    for y in cuts(size.height, plan.tile.height) {
        painter.hline(area.x_range(), area.top() + y, stroke);
    }
}

pub(crate) fn cutting_rows(ui: &mut Ui, graphics: &mut Graphics, image: Option<&Image>, plan: &mut TilesetPlan) {
    if let Some(image) = image {
        cutting_preview(ui, graphics, image, plan);
    }
    size_row(ui, "Tile", &mut plan.tile.width, &mut plan.tile.height, 16_384, "px");
    row(ui, "Margin", |ui| {
        number(ui, "Margin", &mut plan.margin, 0..=1024, 0.1);
        ui.label("   Spacing");
        number(ui, "Spacing", &mut plan.spacing, 0..=1024, 0.1);
        ui.label("   Colour key");
        if flag(ui, "Colour key", &mut plan.color_key.is_some()) {
            let corner =
                image.map_or(Color::rgb(0xff00ff), |image| Color(image.pixel(Default::default())).with_alpha(255));
            plan.color_key = plan.color_key.xor(Some(corner));
        }
        if let Some(key) = &mut plan.color_key {
            color(ui, "Transparent colour", key);
        }
    });
}

pub(crate) fn edit(sheet: &Sheet) -> Option<Dialog> {
    let mut plan = sheet.cutting()?;
    let key = sheet.key.clone();
    let mut source = Picker::existing("Image", key.file.parent()?, |kind| FileKind::PICTURES.contains(&kind));
    source.set(plan.image.as_ref()?);
    source.stop_browsing();
    let mut loaded: Option<(PathBuf, Option<Arc<Image>>)> = None;
    Some(Dialog::new(&format!("The image of \"{}\"", sheet.tileset.name()), move |ui, context| {
        let bench = &context.state.open_editor()?.bench;
        source.show(ui);
        let path = source.path();
        if loaded.as_ref().is_none_or(|(known, _)| *known != path) {
            let image = path.is_file().then(|| bench.project.image(&path).ok()).flatten();
            if image.is_some() {
                source.stop_browsing();
            }
            loaded = Some((path.clone(), image));
        }
        plan.image = Some(path);
        cutting_rows(ui, context.graphics, loaded.as_ref().and_then(|(_, image)| image.as_deref()), &mut plan);
        hint(ui, "Every cell keeps its tile's number, in all the maps that use this tileset.");
        footer(ui, "Change it", || {
            let mut edit = bench.edit("Change a tileset's image");
            bench.sheet(&key).context("The tileset is no longer in this map")?.recut(&mut edit, &plan)?;
            Ok(EditorAction::CommitStep(edit).into())
        })
    }))
}

pub(crate) fn export(sheet: &Sheet) -> Option<Dialog> {
    let key = sheet.key.clone();
    let stem = sheet.tileset.name().replace(|letter: char| !letter.is_alphanumeric(), "-");
    let picker = Picker::new("Tileset file", &unused_path(key.file.parent()?, &stem, "tsx"));
    Some(ask_path("Export the tileset", "Export", picker, move |_, picker| {
        let path = picker.file("tsx")?;
        let key = key.clone();
        let export = Action::try_call(move |bench| {
            let sheet = bench.sheet(&key).context("The tileset is no longer in this map")?;
            bench.change("Export a tileset", |baked, edit| baked.export_tileset(edit, &sheet, &path)).transpose()?;
            bench.toolbox.stamp = None;
            Ok(())
        });
        Ok(export.then(EditorAction::ListFilesAgain))
    }))
}
