//! The list of the map's objects.

use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, list_row};
use eframe::egui::{RichText, ScrollArea, TextEdit, Ui};
use std::sync::Arc;
use talus_document::{Layer, NodeId};
use talus_workbench::{Baked, Placed};

#[derive(Default)]
pub(crate) struct Outline {
    filter: String,
    /// The map that `rows` were found in. They are kept, since a map may have a hundred thousand objects.
    listed: Option<Arc<Baked>>,
    /// The objects that pass the filter, topmost first, each with its layer.
    rows: Vec<(NodeId, Arc<Placed>)>,
}

impl Panel for Outline {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Open a map to see its objects.") };
        let field = TextEdit::singleline(&mut self.filter).hint_text("Find an object").desired_width(f32::INFINITY);
        let has_new_filter = ui.add(field).accessible_name("Find an object").changed();
        if has_new_filter || !self.listed.as_ref().is_some_and(|listed| listed.has_same_objects(&tab.baked)) {
            self.list(&tab.baked);
        }
        if tab.baked.objects().next().is_none() {
            return hint(ui, "This map has no objects. Place some from the Objects tab.");
        }
        if self.rows.is_empty() {
            return hint(ui, "No object has that in its name or class.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ui.spacing().interact_size.y, self.rows.len(), |ui, rows| {
            for (layer, placed) in &self.rows[rows] {
                if let Some(layer) = tab.baked.map.layer(*layer) {
                    show_row(ui, context, layer, placed, tab.selection.objects.contains(&placed.id()));
                }
            }
        });
    }
}

impl Outline {
    fn list(&mut self, map: &Arc<Baked>) {
        let wanted = self.filter.trim().to_lowercase();
        let passes = |placed: &Placed| wanted.is_empty() || placed.description().to_lowercase().contains(&wanted);
        let found = map.objects().rev().filter(|(_, placed)| passes(placed));
        self.rows = found.map(|(layer, placed)| (layer.id(), placed.clone())).collect();
        self.listed = Some(map.clone());
    }
}

fn show_row(ui: &mut Ui, context: &mut PanelContext, layer: &Layer, placed: &Placed, is_selected: bool) {
    let name = placed.description();
    let is_shown = placed.object.visible && layer.look.visible;
    let text = if is_shown { RichText::new(&name) } else { RichText::new(&name).weak() };
    let row = ui.add_enabled_ui(!layer.look.locked, |ui| list_row(ui, text, &name, is_selected)).inner;
    if row.on_hover_text(format!("In layer \"{}\"", layer.name())).clicked() {
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        context.send(EditorAction::SelectObject { object: placed.id(), adds });
    }
}
