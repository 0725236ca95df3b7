//! The steps of the map or the world that shows: the user's own, and other programs' changes among them.

use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, list_row, with_icon};
use eframe::egui::{Align, Label, Layout, RichText, ScrollArea, Ui};
use lucide_icons::Icon;
use talus_workbench::{Author, HistoryEntry};

#[derive(Default)]
pub(crate) struct History;

impl Panel for History {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let entries = editor.bench.history();
        if entries.is_empty() {
            return hint(
                ui,
                "Your edits will be listed here, with changes by other programs. Click an edit to go back to it.",
            );
        }
        let last_done =
            entries.iter().rfind(|entry| entry.author == Author::User && !entry.is_undone).map(|entry| entry.id);
        let list = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
        list.show_rows(ui, ui.spacing().interact_size.y, entries.len() + 1, |ui, rows| {
            for number in rows {
                let entry = number.checked_sub(1).map(|index| &entries[index]);
                if let Some(entry) = entry.filter(|entry| entry.author == Author::AnotherProgram) {
                    outside_change(ui, context, entry, number);
                    continue;
                }
                let step = entry.map(|entry| entry.id);
                let label = entry.map_or("Before my edits", |entry| entry.label);
                let is_undone = entry.is_some_and(|entry| entry.is_undone);
                let text = if is_undone { RichText::new(label).weak() } else { RichText::new(label) };
                if list_row(ui, text, &format!("Step {number}: {label}"), step == last_done).clicked() {
                    context.send(EditorAction::TravelTo(step));
                }
            }
        });
    }
}

fn outside_change(ui: &mut Ui, context: &mut PanelContext, entry: &HistoryEntry, number: usize) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let help = "Undo leaves another program's change alone. This takes it back, as an edit of yours.";
            if ui.small_button("Revert").accessible_name(format!("Revert step {number}")).on_hover_text(help).clicked()
            {
                context.send(EditorAction::RevertStep(entry.id));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(ui.spacing().button_padding.x);
                ui.add(Label::new(RichText::new(with_icon(Icon::HardDriveDownload, entry.label)).italics()).truncate());
            });
        });
    });
}
