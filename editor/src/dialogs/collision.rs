//! The dialog that traces a whole tileset's collision, previewed first.

use crate::controls::tracing_options;
use crate::dialogs::form::footer;
use crate::dialogs::plan::Plan;
use crate::sheet_grid::SheetGrid;
use crate::state::action::{Dialog, DialogKind, EditorAction};
use crate::state::editor::Editor;
use crate::widgets::plural;
use anyhow::Context;
use eframe::egui;
use talus_workbench::{Canvas, ShapeAction};

pub(crate) fn trace_tileset(editor: &Editor) -> Option<Dialog> {
    let key = editor.sheet()?.key.clone();
    let mut keeps_shapes = true;
    let mut uses_collision_image = true;
    let mut plan = Plan::default();
    let dialog = Dialog::new("Trace collision", move |ui, context| {
        let editor = context.state.open_editor()?;
        let bench = &editor.bench;
        let sheet = bench.sheet(&key).context("The tileset is no longer in this map")?;
        let tracing = editor.tracing_for(sheet.tileset.tile_size);
        if let Some(tracing) = tracing_options(ui, tracing) {
            context.send(EditorAction::SetTracing(tracing));
        }
        let has_collision_image = sheet.collision_picture(0).is_some();
        if has_collision_image {
            ui.checkbox(&mut uses_collision_image, "Trace the collision image instead of the art");
        }
        ui.checkbox(&mut keeps_shapes, "Leave tiles that have a shape of their own");

        let is_from_image = uses_collision_image && has_collision_image;
        let action =
            if is_from_image { ShapeAction::FromCollisionImage(tracing) } else { ShapeAction::FromArt(tracing) };
        let label = action.label();
        let traced = sheet.clone();
        let mut drafts = bench.toolbox.drafts.clone();
        plan.preview(
            context,
            bench,
            (tracing, keeps_shapes, is_from_image),
            || bench.edit(label),
            move |edit, progress| {
                let canvas = Canvas::whole(traced, keeps_shapes);
                let count = canvas.map_or(0, |canvas| canvas.act_on_each(edit, &mut drafts, &action, progress));
                (drafts, count)
            },
        );

        let shown = bench.tab().and_then(|tab| tab.shown.tiles.sheet(&key)).unwrap_or(&sheet);
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let height = (ui.ctx().content_rect().height() - 340.0).max(120.0);
        egui::ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let (grid, _, painter) = SheetGrid::allocate(ui, "Traced tiles", shown, width, 1.0);
            grid.paint(&painter, context.graphics, true);
        });
        plan.show_progress(ui);
        if let Some((_, count)) = plan.get().map(|planned| &planned.findings) {
            ui.label(format!("{} will change.", plural(*count, "tile")));
        }
        footer(ui, "Apply", || {
            let planned = plan.ready()?;
            let (drafts, _) = &planned.findings;
            Ok(EditorAction::CommitShapes(planned.edit.clone(), drafts.clone()).into())
        })
    });
    Some(dialog.of_kind(DialogKind::CollisionPreview))
}
