//! The list of the map's objects.

use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, list_row};
use eframe::egui::{RichText, ScrollArea, TextEdit, Ui};

#[derive(Default)]
pub(crate) struct Outline {
    filter: String,
}

impl Panel for Outline {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Open a map to see its objects.") };
        ui.add(TextEdit::singleline(&mut self.filter).hint_text("Find an object").desired_width(f32::INFINITY))
            .accessible_name("Find an object");
        let wanted = self.filter.trim().to_lowercase();
        let mut objects: Vec<_> = tab.baked.objects().rev().collect();
        if objects.is_empty() {
            return hint(ui, "This map has no objects. Place some from the Objects tab.");
        }
        if !wanted.is_empty() {
            objects.retain(|(_, placed)| placed.description().to_lowercase().contains(&wanted));
        }
        if objects.is_empty() {
            return hint(ui, "No object has that in its name or class.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ui.spacing().interact_size.y,
            objects.len(),
            |ui, rows| {
                for (layer, placed) in &objects[rows] {
                    let name = placed.description();
                    let is_shown = placed.object.visible && layer.look.visible;
                    let text = if is_shown { RichText::new(&name) } else { RichText::new(&name).weak() };
                    let is_selected = tab.selection.objects.contains(&placed.id());
                    let row = ui.add_enabled_ui(!layer.look.locked, |ui| list_row(ui, text, &name, is_selected)).inner;
                    if row.on_hover_text(format!("In layer \"{}\"", layer.name())).clicked() {
                        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
                        context.send(EditorAction::SelectObject { object: placed.id(), adds });
                    }
                }
            },
        );
    }
}
