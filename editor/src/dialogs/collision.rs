//! Dialogs that give a whole map or tileset its collision, previewed first.

use crate::controls::tracing_options;
use crate::dialogs::form::footer;
use crate::dialogs::plan::Plan;
use crate::sheet_grid::SheetGrid;
use crate::state::action::{Dialog, DialogKind, EditorAction};
use crate::state::editor::Editor;
use crate::widgets::{hint, plural};
use anyhow::Context;
use eframe::egui::{self, Ui};
use talus_document::format_number;
use talus_sim::PIXEL;
use talus_workbench::{Canvas, ShapeAction, SolidChoice, SolidMeaning, Workbench, suggested_scale};

fn is_property(choice: &SolidChoice) -> bool {
    matches!(choice.meaning, SolidMeaning::Property(_))
}

fn solid_choices(ui: &mut Ui, choices: &[SolidChoice], chosen: &mut [bool]) {
    for (index, choice) in choices.iter().enumerate() {
        let count = plural(choice.count as usize, if choice.is_objects { "object" } else { "cell" });
        let noun = if is_property(choice) { "Tiles with" } else { "Layer" };
        let has_changed = ui.checkbox(&mut chosen[index], format!("{noun} \"{}\" ({count})", choice.name)).changed();
        // A map names one property.
        if has_changed && is_property(choice) {
            for other in (0..choices.len()).filter(|other| *other != index && is_property(&choices[*other])) {
                chosen[other] = false;
            }
        }
    }
}

pub(crate) fn choose_solid(bench: &Workbench) -> Option<Dialog> {
    let baked = bench.baked()?;
    let choices = baked.solid_choices();
    let stand_in = baked.likely_spawn().cloned();
    let cell = baked.map.cell;
    let scale = Some(suggested_scale(cell)).filter(|scale| *scale != bench.configuration().settings.scale);
    let mut chosen: Vec<_> = (0..choices.len()).map(|index| index == 0).collect();
    let mut places_spawn = true;
    let mut sets_scale = true;
    let mut plan = Plan::default();
    let dialog = Dialog::new("Choose what is solid", move |ui, context| {
        let bench = &context.state.open_editor()?.bench;
        hint(
            ui,
            "Tiles that have a collision shape keep it. The others that you choose become full blocks. The map shows the result.",
        );
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| solid_choices(ui, &choices, &mut chosen));
        ui.separator();
        if let Some(placed) = &stand_in {
            let name = if placed.object.name().is_empty() { placed.class() } else { placed.object.name() };
            ui.checkbox(&mut places_spawn, format!("Start at \"{name}\""));
        }
        if let Some(scale) = scale {
            let factor = format_number(f64::from(scale) / f64::from(PIXEL));
            let text = format!("Scale the player by {factor} for {} px cells", cell.height);
            ui.checkbox(&mut sets_scale, text).on_hover_text("This is kept in talus.toml");
        }

        let baked = bench.baked().context("No map is open")?;
        let meanings = choices.iter().zip(&chosen).filter(|(_, is_chosen)| **is_chosen);
        let meanings: Vec<_> = meanings.map(|(choice, _)| choice.meaning.clone()).collect();
        let feet = stand_in.as_ref().filter(|_| places_spawn).map(|placed| placed.feet());
        let start = || {
            let scaled = scale.filter(|_| sets_scale).and_then(|scale| bench.project.set_scale(scale));
            scaled.unwrap_or_else(|| bench.edit("")).labelled("Choose what is solid")
        };
        plan.preview(context, bench, (chosen.clone(), places_spawn, sets_scale), start, move |edit, _| {
            for meaning in &meanings {
                baked.make_solid(edit, meaning);
            }
            if let Some(feet) = feet {
                baked.place_spawn(edit, feet);
            }
        });
        plan.show_progress(ui);
        match plan.get().map(|planned| planned.has_floor) {
            Some(true) => _ = ui.label("With this, the spawn has a floor."),
            Some(false) => _ = ui.colored_label(ui.visuals().warn_fg_color, "With this, the spawn still has no floor."),
            None => {}
        }
        footer(ui, "Make it solid", || Ok(EditorAction::CommitStep(plan.ready()?.edit.clone()).into()))
    });
    Some(dialog.of_kind(DialogKind::CollisionPreview))
}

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
