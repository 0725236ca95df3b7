//! The game's font, its languages, and every text that it shows with what that becomes in one of them.

use crate::controls::FileChoice;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, flag, hint, number, pair, row, small_icon, text};
use eframe::egui::{self, RichText, TextEdit, Ui};
use lucide_icons::Icon;
use std::collections::BTreeMap;
use talus_workbench::{FONT_SIZES, FileKind, FontPlan, Lettering, Setting, source_texts, usual_font_size};

/// With more, the search field narrows them down.
const MOST_SHOWN: usize = 300;

#[derive(Default)]
pub(crate) struct Words {
    new_language: String,
    search: String,
}

fn font_rows(ui: &mut Ui, plan: &FontPlan, editor: &Editor, context: &mut PanelContext) {
    let configuration = editor.bench.configuration();
    let mut set = |key: &str, setting: Setting| {
        context.commit(editor.bench.project.set("Edit the font", &[(&["font", key], setting)]))
    };
    if plan.is_sheet() {
        let known =
            if let Lettering::Sheet(font) = &configuration.lettering { font.images.values().next() } else { None };
        let usual = known.map(|sheet| plan.frame_in(sheet.size())).map_or([8, 8], |size| [size.width, size.height]);
        if let Some(frame) = pair(ui, "Frame", ["width", "height"], plan.frame.unwrap_or(usual), 1..=512) {
            set("frame", Setting::Pair(frame));
        }
        let mut letters = plan.letters();
        if row(ui, "Its letters", |ui| text(ui, "Letters of the sheet", &mut letters)) {
            set("letters", Setting::Text(&letters));
        }
    } else {
        let mut size = plan.size.unwrap_or(usual_font_size(configuration.settings.camera.height));
        if row(ui, "Size", |ui| number(ui, "Font size", &mut size, FONT_SIZES, 0.1)) {
            set("size", Setting::Integer(size));
        }
        let mut is_smooth = plan.smooth.unwrap_or(true);
        if row(ui, "Smooth", |ui| flag(ui, "Smooth letters", &mut is_smooth)) {
            set("smooth", Setting::Flag(is_smooth));
        }
    }
    let mut has_outline = plan.outline.unwrap_or(true);
    if row(ui, "Outline", |ui| flag(ui, "Outlined letters", &mut has_outline)) {
        set("outline", Setting::Flag(has_outline));
    }
}

impl Words {
    fn language_rows(
        &mut self,
        ui: &mut Ui,
        names: &[&str],
        chosen: usize,
        editor: &Editor,
        context: &mut PanelContext,
    ) {
        let project = &editor.bench.project;
        let mut list: Vec<_> = names.iter().map(|name| (*name).to_owned()).collect();
        row(ui, "Language", |ui| {
            if chosen > 0 && small_icon(ui, Icon::Trash2, &format!("Remove {}", names[chosen])) {
                list.remove(chosen);
                let changes =
                    [(&["languages"][..], Setting::Texts(list.clone())), (&["words", names[chosen]], Setting::Unset)];
                context.commit(project.set("Remove a language", &changes));
            }
            if let Some(index) = choice(ui, "Language", names[chosen], names) {
                context.send(EditorAction::ChooseLanguage(index));
            }
        });
        row(ui, "Add one", |ui| {
            ui.add(TextEdit::singleline(&mut self.new_language).hint_text("Its own name").desired_width(120.0))
                .accessible_name("Name of a new language");
            let name = self.new_language.trim().to_owned();
            let add = ui.add_enabled(!name.is_empty() && !names.contains(&&*name), egui::Button::new("Add"));
            if add.accessible_name("Add the language").clicked() {
                self.new_language.clear();
                list.push(name);
                context.send(EditorAction::ChooseLanguage(list.len() - 1));
                context.commit(project.set("Add a language", &[(&["languages"], Setting::Texts(list))]));
            }
        });
    }

    fn text_rows(&mut self, ui: &mut Ui, language: &str, editor: &Editor, context: &mut PanelContext) {
        let project = &editor.bench.project;
        let Some(content) = editor.checked_content() else {
            return hint(ui, "The texts show once the game has no errors.");
        };
        ui.add(TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(f32::INFINITY))
            .accessible_name("Search the texts");
        let none = BTreeMap::new();
        let said = editor.bench.configuration().plan.words.get(language).unwrap_or(&none);
        let mut texts = source_texts(content, &project.schema.catalogue);
        // What the game no longer says is listed too, so that it can be moved over or cleared.
        texts.extend(Vec::from_iter(said.keys().filter(|text| !texts.contains(text)).cloned()));
        let wanted = self.search.to_lowercase();
        let has_it = |text: &String| text.to_lowercase().contains(&wanted);
        texts.retain(|text| has_it(text) || said.get(text).is_some_and(has_it));
        for source in texts.iter().take(MOST_SHOWN) {
            ui.add(egui::Label::new(RichText::new(source).weak()).wrap());
            let mut own = said.get(source).cloned().unwrap_or_default();
            if text(ui, &format!("In place of {source}"), &mut own) {
                let setting = if own.is_empty() { Setting::Unset } else { Setting::Text(&own) };
                context.commit(project.set("Edit the words", &[(&["words", language, source], setting)]));
            }
        }
        if texts.len() > MOST_SHOWN {
            hint(ui, &format!("Search to find {} more.", texts.len() - MOST_SHOWN));
        }
    }
}

impl Panel for Words {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let project = &editor.bench.project;
        let plan = &editor.bench.configuration().plan;
        let current = plan.font.as_ref().map(|font| &font.file);
        let font = FileChoice { label: "Font", none: "Built in", current, kinds: &[FileKind::Font, FileKind::Image] };
        if let Some(file) = font.show(ui, project, &editor.listing) {
            context.commit(project.set("Choose the font", &[(&["font"], Setting::Unset), (&["font", "file"], file)]));
        }
        match &plan.font {
            Some(font) => font_rows(ui, font, editor, context),
            None => {
                hint(ui, "TTF and OTF files in the project's folder are offered, and pictures as sheets of letters.")
            }
        }
        ui.separator();
        let names = plan.language_names();
        let chosen = if editor.language < names.len() { editor.language } else { 0 };
        self.language_rows(ui, &names, chosen, editor, context);
        hint(ui, "Type under a text to replace it in this language, which Play and the Screens tab then show.");
        ui.push_id(chosen, |ui| self.text_rows(ui, names[chosen], editor, context));
    }
}
