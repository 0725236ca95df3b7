//! Searching the whole project. A click goes to what was found.

use crate::panels::panel::Panel;
use crate::state::action::{Action, EditorAction, Job, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, list_row, plural};
use eframe::egui::{Button, Key, ScrollArea, TextEdit, Ui};
use std::sync::{Arc, OnceLock};
use talus_workbench::{Found, MOST_FOUND, Query};

#[derive(Default)]
pub(crate) struct Search {
    text: String,
    /// Of the last search. It is set when that has ended.
    found: Arc<OnceLock<Vec<Found>>>,
    /// The count of requests for the keyboard that it has met.
    requests: u64,
}

impl Search {
    fn start(&mut self, query: Query, editor: &Editor, context: &mut PanelContext) {
        self.found = Arc::default();
        let mut snapshot = editor.bench.snapshot();
        let found = self.found.clone();
        context.send(Action::StartJob(Job::new("Searching", move |progress| {
            let results = snapshot.search(query, progress);
            Ok(Action::call(move |_| _ = found.set(results)))
        })));
    }

    fn show_query(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let field = TextEdit::singleline(&mut self.text).hint_text("A name, class, signal or value");
        let field = ui.add(field.desired_width(220.0)).accessible_name("Search for");
        let requests = context.state.window.search_requests;
        if !ui.is_sizing_pass() && std::mem::replace(&mut self.requests, requests) != requests {
            field.request_focus();
        }
        let has_text = !self.text.trim().is_empty();
        let is_entered = has_text && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.add_enabled(has_text, Button::new("Find")).clicked() || is_entered {
            self.start(Query::Text(self.text.clone()), editor, context);
        }
        let picked = editor.picked();
        if ui.add_enabled(!picked.is_empty(), Button::new("Find the picked tiles")).clicked()
            && let Some(sheet) = editor.sheet()
        {
            self.start(Query::Tiles(sheet.clone(), picked), editor, context);
        }
        match self.found.get().map(Vec::len) {
            Some(MOST_FOUND) => hint(ui, &format!("The first {MOST_FOUND}")),
            Some(count) => hint(ui, &plural(count, "result")),
            None => {}
        }
    }
}

impl Panel for Search {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        ui.horizontal_wrapped(|ui| self.show_query(ui, editor, context));
        let Some(all) = self.found.get() else { return };
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ui.spacing().interact_size.y, all.len(), |ui, rows| {
            for found in &all[rows] {
                let text = format!("{}: {}", editor.bench.project.name_of(&found.file), found.text);
                if list_row(ui, &text, &text, false).clicked() {
                    context.send(EditorAction::GoToFound(found.clone()));
                }
            }
        });
    }
}
