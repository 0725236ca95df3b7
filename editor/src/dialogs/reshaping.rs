//! Dialogs that resize a map, shift its layers, and move objects between those.

use crate::dialogs::form::{footer, size_row};
use crate::dialogs::plan::Plan;
use crate::state::action::{Action, Dialog, DialogKind, EditorAction, Reply};
use crate::state::editor::Editor;
use crate::widgets::{button_row, dialog_button, hint, list_row, pair, row};
use anyhow::{Context, anyhow};
use eframe::egui::{self, Button, Ui, vec2};
use talus_document::{LayerKind, MAX_CELLS_A_SIDE};
use talus_sim::{CellRect, Size};
use talus_workbench::{FileKind, Workbench};

const SHIFTS: std::ops::RangeInclusive<i32> = -MAX_CELLS_A_SIDE..=MAX_CELLS_A_SIDE;

/// `anchor` counts halves of the map from its left and from its top.
fn anchor_grid(ui: &mut Ui, anchor: &mut Option<[i32; 2]>) {
    egui::Grid::new("anchor").spacing([2.0, 2.0]).min_col_width(26.0).show(ui, |ui| {
        for (y, upright) in (0..).zip(["top", "middle", "bottom"]) {
            for (x, across) in (0..).zip(["left", "centre", "right"]) {
                let name = format!("The {upright} {across}");
                let button = Button::new("").selected(*anchor == Some([x, y])).min_size(vec2(26.0, 22.0));
                if ui.add(button).accessible_name(&*name).on_hover_text(name).clicked() {
                    *anchor = Some([x, y]);
                }
            }
            ui.end_row();
        }
    });
}

/// Keeps `area` of the current map, and moves the map in every world that may list it.
fn resize_to(editor: &Editor, area: CellRect) -> Action {
    let bench = &editor.bench;
    let named = bench.project.opened.iter().chain(&bench.configuration().start);
    let mut worlds: Vec<_> = named.filter(|path| FileKind::of(path) == Some(FileKind::World)).cloned().collect();
    worlds.extend(editor.listing.of_kind(FileKind::World).cloned());
    worlds.sort();
    worlds.dedup();
    Action::try_call(move |bench| {
        bench.resize_map(area, &worlds).map_err(|fault| anyhow!(fault.cause))?;
        bench.select_none();
        Ok(())
    })
}

pub(crate) fn crop(editor: &Editor) -> Option<Action> {
    Some(resize_to(editor, editor.bench.tab()?.selection.cells.bounds()))
}

pub(crate) fn resize(bench: &Workbench) -> Option<Dialog> {
    let mut size = bench.tab()?.baked.map.area;
    // Platformers grow up and to the right.
    let mut anchor = Some([0, 2]);
    let mut offset = [0, 0];
    let mut plan = Plan::default();
    let dialog = Dialog::new("Resize map", move |ui, context| {
        let editor = context.state.open_editor()?;
        let baked = editor.bench.baked().context("No map is open")?;
        let old = baked.map.area;
        size_row(ui, "Map", &mut size.width, &mut size.height, MAX_CELLS_A_SIDE, "cells");
        row(ui, "Keep in place", |ui| anchor_grid(ui, &mut anchor));
        if let Some([x, y]) = anchor {
            offset = [(size.width - old.width) * x / 2, (size.height - old.height) * y / 2];
        }
        if let Some(typed) = pair(ui, "Offset", ["across", "down"], offset, SHIFTS) {
            offset = typed;
            anchor = None;
        }
        let area = CellRect::new(-offset[0], -offset[1], size.width, size.height);
        if area.intersection(old) != old {
            hint(ui, "Tiles outside the new size are cut off. Objects stay.");
        }
        plan.preview(
            context,
            &editor.bench,
            area,
            || editor.bench.edit("Resize the map"),
            move |edit, _| baked.resize(edit, area),
        );
        plan.show_progress(ui);
        footer(ui, "Resize", || Ok(resize_to(editor, area)))
    });
    Some(dialog.of_kind(DialogKind::Preview))
}

pub(crate) fn offset() -> Dialog {
    let mut shift = [0, 0];
    let mut wraps = false;
    let mut plan = Plan::default();
    let dialog = Dialog::new("Offset the chosen layers", move |ui, context| {
        let bench = &context.state.open_editor()?.bench;
        let tab = bench.tab().context("No map is open")?;
        shift = pair(ui, "Cells", ["across", "down"], shift, SHIFTS).unwrap_or(shift);
        if !tab.baked.map.is_infinite {
            ui.checkbox(&mut wraps, "What leaves on one side comes in on the other");
        }
        let baked = tab.baked.clone();
        let selection = tab.selection.clone();
        let by = Size::new(shift[0], shift[1]);
        plan.preview(
            context,
            bench,
            (shift, wraps),
            || bench.edit("Offset layers"),
            move |edit, _| baked.offset_layers(edit, &selection, by, wraps),
        );
        plan.show_progress(ui);
        footer(ui, "Offset", || Ok(EditorAction::CommitStep(plan.ready()?.edit.clone()).into()))
    });
    dialog.of_kind(DialogKind::Preview)
}

pub(crate) fn move_to_layer() -> Dialog {
    Dialog::new("Move to layer", |ui, context| {
        let bench = &context.state.open_editor()?.bench;
        let tab = bench.tab().context("No map is open")?;
        let mut reply = Reply::StayOpen;
        let layers = tab
            .baked
            .map
            .layers
            .iter()
            .rev()
            .filter(|layer| matches!(layer.kind, LayerKind::Objects { .. }) && !layer.look.locked);
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            let mut rows = Vec::new();
            for layer in layers {
                let row = list_row(ui, layer.name(), &format!("To {}", layer.name()), false);
                if row.clicked() {
                    let mut edit = bench.edit("Move objects to a layer");
                    tab.baked.move_objects_to_layer(&mut edit, &tab.selection.objects, layer.id());
                    reply = Reply::Confirm(EditorAction::CommitStep(edit).into());
                }
                rows.push(row);
            }
            crate::keyboard::walk(ui, &rows);
        });
        Ok(if button_row(ui, |ui| ui.add(dialog_button("Cancel")).clicked()) { Reply::Close } else { reply })
    })
}
