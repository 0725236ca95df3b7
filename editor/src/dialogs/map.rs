//! Dialogs that change a whole map.

use crate::dialogs::form::footer;
use crate::dialogs::plan::Plan;
use crate::graphics::Graphics;
use crate::sheet_grid::SheetGrid;
use crate::state::action::{Action, Dialog, DialogKind, EditorAction, Job};
use crate::state::editor::Editor;
use crate::state::question::Question;
use crate::theme::ACCENT;
use crate::widgets::{choice, outline, plural, row};
use anyhow::{Context, ensure};
use eframe::egui::{self, Ui};
use std::sync::Arc;
use talus_workbench::{Baked, NodeKey, Notice, Sheet, Workbench};

fn sheet_choice(ui: &mut Ui, label: &str, baked: &Baked, index: &mut usize) -> Option<Arc<Sheet>> {
    let names: Vec<_> = baked.tiles.sheets().map(|sheet| sheet.tileset.name()).collect();
    if let Some(chosen) = row(ui, label, |ui| choice(ui, label, names.get(*index).unwrap_or(&""), &names)) {
        *index = chosen;
    }
    baked.tiles.sheets().nth(*index).cloned()
}

/// A tile that is chosen in a dialog, by its tileset's place in the map and its id.
#[derive(Clone, Copy, PartialEq)]
struct TileChoice {
    sheet: usize,
    id: Option<u32>,
}

impl TileChoice {
    fn show(&mut self, ui: &mut Ui, label: &str, baked: &Baked, graphics: &mut Graphics) -> Option<(Arc<Sheet>, u32)> {
        let sheet = sheet_choice(ui, label, baked, &mut self.sheet)?;
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let height = (ui.ctx().content_rect().height() - 300.0).max(160.0) / 2.0;
        egui::ScrollArea::both().id_salt(label).max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let (grid, response, painter) = SheetGrid::allocate(ui, &format!("{label} tile"), &sheet, width, 1.0);
            grid.paint(&painter, graphics, false);
            if let Some(id) = response.interact_pointer_pos().and_then(|pointer| grid.id_in(grid.cell_at(pointer))) {
                self.id = Some(id);
            }
            if let Some((_, area)) = grid.seen(&painter).find(|(id, _)| Some(*id) == self.id) {
                outline(&painter, area, 2.0, ACCENT);
            }
        });
        Some((sheet, self.id?))
    }
}

pub(crate) fn replace_tile(editor: &Editor) -> Option<Dialog> {
    let shown = editor.sheet()?;
    let sheet = editor.bench.tab()?.baked.tiles.sheets().position(|sheet| sheet.key == shown.key)?;
    let mut old = TileChoice { sheet, id: editor.picked().first().copied() };
    let mut new = TileChoice { sheet, id: None };
    let mut plan = Plan::default();
    let dialog = Dialog::new("Replace a tile everywhere", move |ui, context| {
        let bench = &context.state.open_editor()?.bench;
        let baked = bench.baked().context("No map is open")?;
        let old_tile = old.show(ui, "Replace", &baked, context.graphics);
        let new_tile = new.show(ui, "With", &baked, context.graphics);
        let has_both = old_tile.is_some() && new_tile.is_some();
        if let (Some(old_tile), Some(new_tile)) = (old_tile, new_tile) {
            plan.preview(
                context,
                bench,
                (old, new),
                || bench.edit("Replace a tile"),
                move |edit, _| {
                    baked.replace_tile(edit, &old_tile, &new_tile);
                },
            );
            plan.show_progress(ui);
        }
        footer(ui, "Replace all", || {
            ensure!(has_both, "Pick both tiles");
            Ok(EditorAction::CommitStep(plan.ready()?.edit.clone()).into())
        })
    });
    Some(dialog.of_kind(DialogKind::Preview))
}

pub(crate) fn remove_tileset(editor: &Editor) -> Option<Dialog> {
    let slot = editor.slot()?;
    let text = format!(
        "\"{}\" leaves this map, with every cell and object that uses it. No file is deleted, and you can undo this.",
        slot.name()
    );
    let element = slot.node.id();
    let remove = Action::call(move |bench| {
        bench.change("Remove a tileset", |baked, edit| baked.remove_tileset(edit, element));
        bench.toolbox.stamp = None;
    });
    Some(Question::new("Remove the tileset?", text, remove).answer("Remove it", |remove| remove).or("Cancel"))
}

pub(crate) fn remove_tiles(sheet: Arc<Sheet>, ids: Vec<u32>) -> Dialog {
    let text = format!(
        "{} will leave \"{}\". Cells and objects that use them, in any map, will show as missing.",
        plural(ids.len(), "tile"),
        sheet.tileset.name()
    );
    let remove = Action::call(move |bench| {
        bench.change("Remove tiles", |_, edit| sheet.remove_tiles(edit, &ids));
        bench.toolbox.stamp = None;
    });
    Question::new("Remove the tiles?", text, remove).answer("Remove them", |remove| remove).or("Cancel")
}

/// The tileset as it is now, if its image still has another width than it says.
fn widened_sheet(bench: &Workbench, key: &NodeKey) -> anyhow::Result<Arc<Sheet>> {
    let sheet = bench.sheet(key).context("The tileset is no longer in this map")?;
    ensure!(sheet.old_columns().is_some(), "\"{}\" fits its image again, so nothing was changed", sheet.tileset.name());
    Ok(sheet)
}

fn renumber(key: NodeKey) -> Action {
    Action::Plan(Box::new(move |state| {
        let bench = &state.open_editor()?.bench;
        let sheet = widened_sheet(bench, &key)?;
        let map = bench.tab().context("No map is open")?.baked.path.clone();
        let mut snapshot = bench.snapshot();
        Ok(Action::StartJob(Job::new("Renumbering the project's maps", move |progress| {
            let edit = snapshot.renumber(&sheet, progress)?;
            snapshot.bake_with(&edit, &map)?;
            Ok(Action::try_call(move |bench| {
                bench.absorb(snapshot);
                // A tile that was painted meanwhile has its new number already.
                ensure!(bench.commit_if_current(edit), "A map changed while it was being renumbered; renumber again");
                bench.toolbox.stamp = None;
                bench.toolbox.stored_stamps = Default::default();
                bench
                    .notices
                    .push(Notice::Done(format!("Renumbered; {} to save", plural(bench.unsaved().len(), "file"))));
                Ok(())
            }))
        })))
    }))
}

fn keep_numbers(key: NodeKey) -> Action {
    Action::try_call(move |bench| {
        let sheet = widened_sheet(bench, &key)?;
        bench.change("Accept the image's size", |_, edit| sheet.accept_image_size(edit));
        Ok(())
    })
}

/// Asks once for each new width of a tileset's image.
pub(crate) fn offer_to_renumber(editor: &Editor) -> Option<Action> {
    let width_of = |sheet: &Sheet| (sheet.key.clone(), sheet.columns());
    let is_due = |sheet: &&Arc<Sheet>| sheet.old_columns().is_some() && !editor.asked_widths.contains(&width_of(sheet));
    let sheet = editor.bench.tab()?.baked.tiles.sheets().find(is_due)?;
    let text = format!(
        "The image of \"{}\" now has {} columns of tiles, not {}, which gives its tiles other numbers.\n\nRenumbering keeps every tile, with its heightmaps, where it was in all the project's maps.",
        sheet.tileset.name(),
        sheet.columns(),
        sheet.old_columns()?,
    );
    let question = Question::new("Renumber the tiles?", text, sheet.key.clone());
    let question = question.answer("Renumber", renumber).answer("Keep the numbers", keep_numbers).or("Later");
    Some(Action::from(EditorAction::NoteAskedWidth(Some(width_of(sheet)))).then(question))
}
