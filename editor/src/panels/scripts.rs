//! The list of the project's scripts, and what they hold and print while the game runs.

use crate::commands::menus::file::NEW_SCRIPT;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::local_play::PlayControl;
use crate::widgets::{hint, icon_text_button, list_row, row, small_icon, with_icon};
use eframe::egui::{Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;
use talus_build::clock;
use talus_workbench::file_name;

#[derive(Default)]
pub(crate) struct Scripts;

impl Panel for Scripts {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let configuration = editor.bench.configuration();
        if icon_text_button(ui, NEW_SCRIPT.icon, NEW_SCRIPT.label).clicked() {
            context.send(NEW_SCRIPT.deferred());
        }
        if configuration.scripts.is_empty() {
            hint(ui, "A script makes a new enemy, move or rule. Start from one of the examples.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let running = editor.running_scripts();
        for script in &configuration.scripts {
            let name = file_name(&script.path);
            let mark = if editor.bench.unsaved().contains(&script.path) { " *" } else { "" };
            let mut text = RichText::new(with_icon(Icon::FileCode, &format!("{name}{mark}")));
            if configuration.problems.iter().any(|problem| problem.file == script.path && problem.is_error()) {
                text = text.color(ui.visuals().error_fg_color);
            }
            if list_row(ui, text, &name, editor.script.as_ref() == Some(&script.path)).clicked() {
                context.send(EditorAction::ShowScript(Some((script.path.clone(), None))));
                // A script of the whole game has nothing to click on in the picture.
                let file = editor.bench.project.name_of(&script.path);
                if let Some(first) = running.iter().find(|own| own.file == file) {
                    context.send(EditorAction::Watch(Some((file, first.id))));
                }
            }
        }
    }
}

/// The state and the variables of one running script, at the tick that shows.
#[derive(Default)]
pub(crate) struct Watch;

impl Panel for Watch {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some((file, id)) = &editor.watched else { return };
        ui.horizontal(|ui| {
            if small_icon(ui, Icon::X, "Stop watching") {
                context.send(EditorAction::Watch(None));
            }
            if ui.link(file_name(file.as_ref())).clicked() {
                context.send(EditorAction::ShowScript(Some((editor.bench.project.path_of(file), None))));
            }
        });
        let Some(own) = editor.running_scripts().into_iter().find(|own| (&own.file, &own.id) == (file, id)) else {
            return hint(ui, "It is not there at this tick.");
        };
        if own.is_stopped {
            ui.colored_label(ui.visuals().error_fg_color, "It has stopped. Mend its script, and it goes on.");
        }
        for (name, value) in &own.values {
            row(ui, name, |ui| ui.add(Label::new(RichText::new(value).monospace()).truncate()));
        }
    }
}

/// What scripts have printed up to the tick that shows, and why any have stopped.
#[derive(Default)]
pub(crate) struct Console;

impl Panel for Console {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let messages = editor.script_messages();
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
        list.show_rows(ui, ui.spacing().interact_size.y, messages.len(), |ui, rows| {
            for message in &messages[rows] {
                ui.horizontal(|ui| {
                    let when = ui.link(clock(message.tick)).on_hover_text(format!("Go to tick {}", message.tick));
                    if when.accessible_name(format!("Go to tick {}", message.tick)).clicked() {
                        context.send(EditorAction::ControlPlay(PlayControl::Seek(message.tick)));
                    }
                    if ui.link(format!("{}:{}", file_name(message.file.as_ref()), message.line)).clicked() {
                        let path = editor.bench.project.path_of(&message.file);
                        context.send(EditorAction::ShowScript(Some((path, Some(message.line)))));
                    }
                    let text = match message.is_failure {
                        true => RichText::new(format!("Stopped: {}", message.text)).color(ui.visuals().error_fg_color),
                        false => RichText::new(message.text.replace('\n', " ")),
                    };
                    ui.add(Label::new(text).truncate());
                });
            }
        });
    }
}
