//! Dialogs that change a whole map.

use super::create::pair;
use super::{Dialog, Plan, Question, footer};
use crate::editor::Editor;
use crate::panels::SheetGrid;
use crate::theme::ACCENT;
use crate::widgets::{choice, hint, outline, plural, row};
use anyhow::Context;
use eframe::egui::{self, Button, Ui, vec2};
use std::sync::Arc;
use talus_sim::CellRect;
use talus_workbench::{Baked, NodeKey, Notice, Progress, Sheet, Workbench};

const NOT_READY: &str = "Wait for the preview";

pub(super) fn resize(bench: &Workbench) -> Option<Dialog> {
    let old = bench.tab()?.baked.map.area;
    // Platformers grow up and to the right.
    let (mut width, mut height, mut anchor) = (old.width, old.height, (0, 2));
    Some(Dialog::new("Resize map", move |ui, shell| {
        pair(ui, "Map", &mut width, &mut height, talus_document::MAX_CELLS_A_SIDE, "cells");
        row(ui, "Keep in place", |ui| {
            egui::Grid::new("anchor").spacing([2.0, 2.0]).min_col_width(26.0).show(ui, |ui| {
                for (y, upright) in (0..).zip(["top", "middle", "bottom"]) {
                    for (x, across) in (0..).zip(["left", "centre", "right"]) {
                        let name = format!("The {upright} {across}");
                        if ui
                            .add(Button::new("").selected(anchor == (x, y)).min_size(vec2(26.0, 22.0)))
                            .accessible_name(&*name)
                            .on_hover_text(name)
                            .clicked()
                        {
                            anchor = (x, y);
                        }
                    }
                    ui.end_row();
                }
            });
        });
        if width < old.width || height < old.height {
            hint(ui, "Tiles outside the new size are cut off. Objects stay.");
        }
        footer(ui, "Resize", || {
            let area =
                CellRect::new((old.width - width) * anchor.0 / 2, (old.height - height) * anchor.1 / 2, width, height);
            shell
                .bench()?
                .change("Resize the map", |baked, edit| baked.resize(edit, area))
                .transpose()
                .map(drop)
                .map_err(|fault| anyhow::anyhow!(fault.cause))
        })
    }))
}

fn sheet_choice(ui: &mut Ui, label: &str, baked: &Baked, index: &mut usize) -> Option<Arc<Sheet>> {
    let names: Vec<_> = baked.tiles.sheets().map(|sheet| sheet.tileset.name()).collect();
    *index = row(ui, label, |ui| choice(ui, label, names.get(*index).unwrap_or(&""), &names)).unwrap_or(*index);
    baked.tiles.sheets().nth(*index).cloned()
}

pub(super) fn replace_tile(editor: &Editor) -> Dialog {
    let shown = editor
        .sheet()
        .zip(editor.bench.tab())
        .and_then(|(own, tab)| tab.baked.tiles.sheets().position(|sheet| sheet.key == own.key))
        .unwrap_or(0);
    let mut sides = [("Replace", shown, editor.picked().first().copied()), ("With", shown, None)];
    let mut planned = Plan(None);
    let dialog = Dialog::new("Replace a tile everywhere", move |ui, shell| {
        let (baked, mut tiles) = (shell.bench()?.baked().context("No map is open")?, Vec::new());
        for (label, index, id) in &mut sides {
            let Some(sheet) = sheet_choice(ui, label, &baked, index) else { continue };
            let width = ui.available_width() - ui.spacing().scroll.allocated_width();
            let height = (ui.ctx().content_rect().height() - 300.0).max(160.0) / 2.0;
            egui::ScrollArea::both().id_salt(&label).max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let (grid, response, painter) = SheetGrid::allocate(ui, &format!("{label} tile"), &sheet, width, 1.0);
                grid.paint(&painter, &mut shell.graphics, false);
                *id = response.interact_pointer_pos().and_then(|pointer| grid.id_in(grid.cell_at(pointer))).or(*id);
                grid.seen(&painter)
                    .filter(|(own, _)| Some(*own) == *id)
                    .for_each(|(_, area)| outline(&painter, area, 2.0, ACCENT));
            });
            tiles.extend(id.map(|id| (sheet, id)));
        }
        let bench = shell.bench()?;
        let (mut edit, options) = (bench.edit("Replace a tile"), (sides, bench.revision()));
        let plan = <[_; 2]>::try_from(tiles).ok().map(|[old, new]| {
            planned.by_job(options, shell, move || {
                baked.replace_tile(&mut edit, &old, &new);
                edit
            })
        });
        let bench = shell.bench()?;
        bench.preview(plan.flatten().cloned());
        footer(ui, "Replace all", || Ok(_ = bench.commit(plan.context("Pick both tiles")?.context(NOT_READY)?.clone())))
    });
    dialog.previewing()
}

pub(super) fn swap_tileset() -> Dialog {
    let (mut from, mut to, mut planned) = (0, 1, Plan(None));
    let dialog = Dialog::new("Swap a tileset by its shapes", move |ui, shell| {
        let bench = shell.bench()?;
        let baked = bench.baked().context("No map is open")?;
        hint(
            ui,
            "Each tile of the first is replaced by the tile of the second, flipped if need be, that collides most like it. One-way tiles match only one-way tiles, and ground whose shapes the second lacks is laid again from those it has.",
        );
        let (old, new) = sheet_choice(ui, "From", &baked, &mut from)
            .zip(sheet_choice(ui, "To", &baked, &mut to))
            .context("The map needs two tilesets")?;
        let mut edit = bench.edit("Swap a tileset");
        let plan = planned.by_job((from, to, bench.revision()), shell, move || {
            let counts = (from != to).then(|| baked.swap_tileset(&mut edit, &old, &new)).flatten().unwrap_or_default();
            (edit, counts)
        });
        ui.label(plan.map_or("Matching the shapes…".into(), |(_, (swapped, left))| {
            format!("{} will be swapped. {left} have no match, and stay.", plural(*swapped as usize, "cell"))
        }));
        let (bench, edit) = (shell.bench()?, plan.map(|(edit, _)| edit.clone()));
        bench.preview(edit.clone());
        footer(ui, "Swap", || edit.map(|edit| _ = bench.commit(edit)).context(NOT_READY))
    });
    dialog.previewing()
}

pub(super) fn remove_tileset(editor: &Editor) -> Option<Dialog> {
    let slot = editor.slot()?;
    let text = format!(
        "\"{}\" leaves this map, with every cell and object that uses it. No file is deleted, and you can undo this.",
        slot.name()
    );
    let question = Question::new("Remove the tileset?", text, slot).answer("Remove it", |shell, slot| {
        shell.bench()?.change("Remove a tileset", |baked, edit| baked.remove_tileset(edit, slot.node.id()));
        shell.bench()?.toolbox.stamp = None;
        Ok(())
    });
    Some(question.or("Cancel"))
}

pub(crate) fn remove_tiles(sheet: Arc<Sheet>, ids: Vec<u32>) -> Dialog {
    let text = format!(
        "{} will leave \"{}\". Cells and objects that use them, in any map, will show as missing.",
        plural(ids.len(), "tile"),
        sheet.tileset.name()
    );
    let question =
        Question::new("Remove the tiles?", text, (sheet, ids)).answer("Remove them", |shell, (sheet, ids)| {
            shell.bench()?.change("Remove tiles", |_, edit| sheet.remove_tiles(edit, &ids));
            shell.bench()?.toolbox.stamp = None;
            Ok(())
        });
    question.or("Cancel")
}

pub(super) fn current_sheet(bench: &Workbench, key: &NodeKey) -> anyhow::Result<Arc<Sheet>> {
    bench.tab().and_then(|tab| tab.baked.tiles.sheet(key).cloned()).context("The tileset is no longer in this map")
}

/// Once for each new width of a tileset's image.
pub(crate) fn renumber(editor: &mut Editor) -> Option<Dialog> {
    let (baked, asked) = (editor.bench.baked()?, &mut editor.panels.asked_widths);
    let sheet = baked
        .tiles
        .sheets()
        .find(|sheet| sheet.old_columns().is_some() && asked.insert((sheet.key.clone(), sheet.columns())))?;
    let text = format!(
        "The image of \"{}\" now has {} columns of tiles, not {}, which gives its tiles other numbers.\n\nRenumbering keeps every tile, with its heightmaps, where it was in all the project's maps.",
        sheet.tileset.name(),
        sheet.columns(),
        sheet.old_columns()?,
    );
    let question = Question::new("Renumber the tiles?", text, sheet.key.clone()).answer("Renumber", |shell, key| {
        let (sheet, mut snapshot) = (current_sheet(shell.bench()?, &key)?, shell.bench()?.snapshot());
        let read = move |progress: &Progress| Ok(snapshot.read_users_of(&sheet, progress).map(|_| snapshot)?);
        shell.start_job("Reading the project's maps".into(), read, move |shell, snapshot| {
            let bench = shell.bench()?;
            bench.absorb(snapshot);
            let edit = bench.project.renumber(&*current_sheet(bench, &key)?)?;
            bench.commit(edit);
            (bench.toolbox.stamp, bench.toolbox.stored_stamps) = Default::default();
            bench.notices.push(Notice::Done(format!("Renumbered; {} to save", plural(bench.unsaved().len(), "file"))));
            Ok(())
        });
        Ok(())
    });
    let question = question.answer("Keep the numbers", |shell, key| {
        let sheet = current_sheet(shell.bench()?, &key)?;
        shell.bench()?.change("Accept the image's size", |_, edit| sheet.accept_image_size(edit));
        Ok(())
    });
    Some(question.or("Later"))
}
