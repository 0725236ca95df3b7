//! The pane in which one script is edited. While it is open it takes the place of the right column.

use crate::panels::panel::Panel;
use crate::panels::script_text::ScriptText;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, icon_text_button, small_icon};
use eframe::egui::{self, Align, Id, Label, Layout, RichText, ScrollArea, Sense, Ui};
use lucide_icons::Icon;
use talus_sim::{ScriptWord, WordKind};
use talus_workbench::{Insertable, Problem, ProjectScript, Wearer, file_name, word_at};

/// The rest are in the list of problems.
const MOST_LISTED: usize = 3;

#[derive(Default)]
pub(crate) struct ScriptEditor {
    field: ScriptText,
    /// The last request for a line that has been followed.
    followed_request: u64,
    shows_reference: bool,
}

fn word_row(ui: &mut Ui, word: &ScriptWord) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(word.signature()).monospace().strong());
        ui.label(word.help.replace('`', ""));
        if let Some(kinds) = word.only_in {
            ui.weak(format!("Only in: {}", kinds.to_lowercase()));
        }
    });
}

fn reference(ui: &mut Ui, words: &[ScriptWord]) {
    for topic in words.chunk_by(|a, b| a.topic == b.topic) {
        egui::CollapsingHeader::new(topic[0].topic).default_open(topic[0].kind == WordKind::Handler).show(ui, |ui| {
            for word in topic {
                word_row(ui, word);
            }
        });
    }
}

impl ScriptEditor {
    fn heading(&mut self, ui: &mut Ui, script: &ProjectScript, editor: &Editor, context: &mut PanelContext) {
        let scripts = &editor.bench.configuration().scripts;
        let label_of = |script: &ProjectScript| {
            let mark = if editor.bench.unsaved().contains(&script.path) { " *" } else { "" };
            format!("{}{mark}", file_name(&script.path))
        };
        let name = script.path.file_stem().unwrap_or_default().to_string_lossy();
        let class = editor.bench.project.schema.class(&name).filter(|class| class.scripted_as.is_some());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if small_icon(ui, Icon::X, "Close the script") {
                context.send(EditorAction::ShowScript(None));
            }
            ui.toggle_value(&mut self.shows_reference, "Reference");
            if let Some(class) = class {
                if let Some((sprite, _)) = class.sprites.first()
                    && icon_text_button(ui, Icon::PersonStanding, "Sprite").clicked()
                {
                    let wearer = EditorAction::ChooseWearer(Wearer::Named((*sprite).into()));
                    context.send(Action::ShowPanel("Sprites").then(wearer));
                }
                if icon_text_button(ui, Icon::SquarePlus, "Place").on_hover_text("Then click the map").clicked() {
                    context.send(EditorAction::ChooseInsertable(Insertable::Class(class.name)));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(index) = choice(ui, "Script", &label_of(script), scripts.iter().map(label_of)) {
                    context.send(EditorAction::ShowScript(Some((scripts[index].path.clone(), None))));
                }
            });
        });
    }

    /// The script's problems, and the help for the word at the cursor.
    fn footer(&mut self, ui: &mut Ui, text: &str, words: &[ScriptWord], problems: &[&Problem], is_playing: bool) {
        for problem in problems.iter().take(MOST_LISTED) {
            let color = if problem.is_error() { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color };
            let place = problem.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
            let label = Label::new(RichText::new(format!("{place}{}", problem.message)).color(color));
            if ui.add(label.sense(Sense::CLICK)).clicked() {
                self.field.wanted_line = problem.line.map(|line| line as u32);
            }
        }
        if is_playing && problems.iter().any(|problem| problem.is_error()) {
            ui.weak("The game plays on with the last version that had no error.");
        }
        if let Some(word) = word_at(text, self.field.cursor, words) {
            word_row(ui, word);
        }
    }
}

impl Panel for ScriptEditor {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(script) = editor.open_script() else { return };
        let (request, line) = editor.script_line;
        if std::mem::replace(&mut self.followed_request, request) != request {
            self.field.wanted_line = line;
            self.shows_reference = false;
        }
        let words = &editor.bench.project.schema.catalogue.script_words;
        let problems = &editor.bench.configuration().problems;
        let file = editor.bench.project.name_of(&script.path);
        let has_stopped = editor.running_scripts().iter().any(|own| own.is_stopped && own.file == file);
        let failure =
            editor.script_messages().into_iter().rfind(|own| has_stopped && own.is_failure && own.file == file);
        let failure = failure.map(|own| Problem {
            line: Some(own.line as usize),
            ..Problem::warning(&script.path, format!("it has stopped: {}", own.text))
        });
        let problems = Vec::from_iter(problems.iter().filter(|problem| problem.file == script.path).chain(&failure));
        ui.horizontal(|ui| self.heading(ui, script, editor, context));

        let bare = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(0, 4));
        if self.shows_reference {
            let lower = egui::Panel::bottom("reference").resizable(true).default_size(ui.available_height() / 2.0);
            lower
                .frame(bare)
                .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| reference(ui, words)));
        } else {
            egui::Panel::bottom("script help").resizable(false).frame(bare).show(ui, |ui| {
                ui.set_min_height(44.0);
                self.footer(ui, &script.text, words, &problems, editor.play.is_some());
            });
        }

        let mut text = script.text.clone();
        let id = Id::unique(&script.path);
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 3.0, ui.visuals().extreme_bg_color);
        ScrollArea::both()
            .id_salt(id)
            .auto_shrink(false)
            .show(ui, |ui| self.field.show(ui, id, &mut text, words, &problems));
        if text != script.text {
            context.commit(editor.bench.project.rewrite_script(&script.path, &text));
        }
    }
}
