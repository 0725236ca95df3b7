//! Dialogs that give a whole map or tileset its collision, previewed first.

use super::{Dialog, Plan, footer};
use crate::editor::Editor;
use crate::panels::{SheetGrid, tracing_options};
use crate::widgets::{hint, plural};
use anyhow::Context;
use eframe::egui;
use talus_document::format_number;
use talus_sim::PIXEL;
use talus_workbench::{Canvas, ShapeAction, SolidMeaning, Workbench, suggested_scale};

pub(super) fn choose_solid(bench: &Workbench) -> Option<Dialog> {
    let baked = bench.baked()?;
    let (choices, stand_in) = (baked.solid_choices(), baked.likely_spawn().cloned());
    let mut chosen: Vec<_> = (0..choices.len()).map(|index| index == 0).collect();
    let scale = Some(suggested_scale(baked.map.cell)).filter(|scale| *scale != bench.configuration().settings.scale);
    let (mut places_spawn, mut sets_scale, mut planned) = (true, true, Plan(None));
    let dialog = Dialog::new("Choose what is solid", move |ui, shell| {
        let editor = shell.editor()?;
        let bench = &mut editor.bench;
        hint(
            ui,
            "Tiles that have a collision shape keep it. The others that you choose become full blocks. The map shows the result.",
        );
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for (index, choice) in choices.iter().enumerate() {
                let (is_property, count) = (
                    matches!(choice.meaning, SolidMeaning::Property(_)),
                    plural(choice.count as usize, if choice.is_objects { "object" } else { "cell" }),
                );
                let label = if is_property {
                    format!("Tiles with \"{}\" ({count})", choice.name)
                } else {
                    format!("Layer \"{}\" ({count})", choice.name)
                };
                // A map names one property.
                if ui.checkbox(&mut chosen[index], label).changed() && is_property {
                    (0..choices.len())
                        .filter(|other| *other != index && matches!(choices[*other].meaning, SolidMeaning::Property(_)))
                        .for_each(|other| chosen[other] = false);
                }
            }
        });
        ui.separator();
        if let Some(placed) = &stand_in {
            ui.checkbox(
                &mut places_spawn,
                format!(
                    "Start at \"{}\"",
                    if placed.object.name().is_empty() { placed.class() } else { placed.object.name() }
                ),
            );
        }
        if let Some(scale) = scale {
            let text = format!(
                "Scale the player by {} for {} px cells",
                format_number(f64::from(scale) / f64::from(PIXEL)),
                baked.map.cell.height
            );
            ui.checkbox(&mut sets_scale, text).on_hover_text("This is kept in talus.toml");
        }
        let (edit, has_floor) =
            planned.for_options((chosen.clone(), places_spawn, sets_scale, bench.revision()), || {
                let mut edit = scale
                    .filter(|_| sets_scale)
                    .and_then(|scale| bench.project.set_scale(scale))
                    .unwrap_or(bench.edit(""))
                    .labelled("Choose what is solid");
                choices
                    .iter()
                    .zip(&chosen)
                    .filter(|(_, is_chosen)| **is_chosen)
                    .for_each(|(choice, _)| baked.make_solid(&mut edit, &choice.meaning));
                stand_in
                    .iter()
                    .filter(|_| places_spawn)
                    .for_each(|placed| _ = baked.place_spawn(&mut edit, placed.feet()));
                bench.preview(Some(edit.clone()));
                ui.ctx().request_repaint();
                (edit, bench.tab().is_some_and(|tab| tab.shown.playable(&bench.configuration().settings).1.has_floor))
            });
        bench.preview(Some(edit.clone()));
        editor.viewport.picture.must_show_collision = true;
        match has_floor {
            true => ui.label("With this, the spawn has a floor."),
            false => ui.colored_label(ui.visuals().warn_fg_color, "With this, the spawn still has no floor."),
        };
        footer(ui, "Make it solid", || Ok(_ = bench.commit(edit.clone())))
    });
    Some(dialog.previewing())
}

pub(super) fn trace_tileset(editor: &Editor) -> Option<Dialog> {
    let key = editor.sheet()?.key.clone();
    let (mut keeps_shapes, mut uses_collision_image, mut planned) = (true, true, Plan(None));
    let dialog = Dialog::new("Trace collision", move |ui, shell| {
        let editor = shell.editor.as_mut().context("The project has been closed")?;
        let sheet = super::map::current_sheet(&editor.bench, &key)?;
        let tracing = editor.panels.heightmap.tracing(sheet.tileset.tile_size);
        tracing_options(ui, tracing);
        let has_collision_image = sheet.collision_picture(0).is_some();
        if has_collision_image {
            ui.checkbox(&mut uses_collision_image, "Trace the collision image instead of the art");
        }
        ui.checkbox(&mut keeps_shapes, "Leave tiles that have a shape of their own");
        let (bench, options) =
            (&mut editor.bench, (*tracing, keeps_shapes, uses_collision_image && has_collision_image));
        let (edit, drafts, count) = planned.for_options((options, bench.revision()), || {
            let action =
                if options.2 { ShapeAction::FromCollisionImage(options.0) } else { ShapeAction::FromArt(options.0) };
            let (mut edit, mut drafts) = (bench.edit(action.label()), bench.toolbox.drafts.clone());
            let count = Canvas::whole(sheet.clone(), keeps_shapes)
                .map_or(0, |canvas| canvas.act(&mut edit, &mut drafts, &action, false));
            ui.ctx().request_repaint();
            (edit, drafts, count)
        });
        bench.preview(Some(edit.clone()));
        editor.viewport.picture.must_show_collision = true;
        let (shown, width) = (
            bench.tab().and_then(|tab| tab.shown.tiles.sheet(&key).cloned()).unwrap_or(sheet),
            ui.available_width() - ui.spacing().scroll.allocated_width(),
        );
        let height = (ui.ctx().content_rect().height() - 340.0).max(120.0);
        egui::ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let (grid, _, painter) = SheetGrid::allocate(ui, "Traced tiles", &shown, width, 1.0);
            grid.paint(&painter, &mut shell.graphics, true);
        });
        ui.label(format!("{} will change.", plural(*count, "tile")));
        footer(ui, "Apply", || {
            bench.commit_shapes(edit.clone(), drafts.clone());
            Ok(())
        })
    });
    Some(dialog.previewing())
}
