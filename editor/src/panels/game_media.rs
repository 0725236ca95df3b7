//! The rows of the Game panel that name files or list things: title art, music, sounds and achievements.

use crate::controls::FileChoice;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{choice, hint, icon_text_button, number, row, small_icon, text};
use eframe::egui::Ui;
use lucide_icons::Icon;
use talus_workbench::{AchievementPlan, FileKind, Project, Setting};

/// A row that sets `keys` of the settings to one of the project's files.
fn file_row(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, keys: &[&str], choice: &FileChoice) {
    let project = &editor.bench.project;
    if let Some(setting) = choice.show(ui, project, &editor.listing) {
        context.commit(project.set(&format!("Set {}", keys.join(".")), &[(keys, setting)]));
    }
}

pub(crate) fn title_art(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let current = editor.bench.configuration().plan.title_art.as_ref();
    let choice = FileChoice { label: "Title art", none: "The first map", current, kind: FileKind::Image };
    file_row(ui, editor, context, &["title_art"], &choice);
}

pub(crate) fn music(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    hint(ui, "WAV and Ogg files in the project's folder are offered. They loop.");
    let mut music_row = |label, none, key: &str| {
        let current = editor.bench.configuration().plan.music.get(key);
        file_row(ui, editor, context, &["music", key], &FileChoice { label, none, current, kind: FileKind::Sound });
    };
    if let Some(tab) = editor.bench.tab() {
        music_row("This map", "As other maps", &tab.baked.level.name);
    }
    for (key, label) in editor.bench.project.schema.catalogue.all_occasions() {
        music_row(label, "None", key);
    }
}

pub(crate) fn sounds(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    for (name, _) in &editor.bench.project.schema.catalogue.sounds {
        let current = editor.bench.configuration().plan.sounds.get(*name);
        let choice = FileChoice { label: name, none: "Built in", current, kind: FileKind::Sound };
        file_row(ui, editor, context, &["sounds", name], &choice);
    }
}

pub(crate) fn achievements(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let project = &editor.bench.project;
    let all = &editor.bench.configuration().plan.achievements;
    for (id, plan) in all {
        ui.push_id(id, |ui| achievement(ui, context, project, id, plan.clone()));
        ui.separator();
    }
    if icon_text_button(ui, Icon::Trophy, "Add an achievement").clicked() {
        let id =
            (1..).map(|number| format!("achievement_{number}")).find(|id| !all.contains_key(id)).unwrap_or_default();
        let first_count = project.schema.catalogue.counts.first().copied().unwrap_or("signal ");
        let title = (&["achievements", &id, "title"][..], Setting::Text("New achievement"));
        let when = (&["achievements", &id, "when"][..], Setting::Text(first_count));
        context.commit(project.set("Add an achievement", &[title, when]));
    }
}

fn achievement(ui: &mut Ui, context: &mut PanelContext, project: &Project, id: &str, mut plan: AchievementPlan) {
    ui.horizontal(|ui| {
        ui.strong(id);
        if small_icon(ui, Icon::Trash2, &format!("Remove {id}")) {
            context.commit(project.set("Remove an achievement", &[(&["achievements", id], Setting::Unset)]));
        }
    });
    let mut set = |key: &str, setting: Setting| {
        context.commit(project.set("Edit an achievement", &[(&["achievements", id, key], setting)]));
    };
    if row(ui, "Title", |ui| text(ui, &format!("Title of {id}"), &mut plan.title)) {
        set("title", Setting::Text(&plan.title));
    }
    if row(ui, "Description", |ui| text(ui, &format!("Description of {id}"), &mut plan.description)) {
        set("description", Setting::Text(&plan.description));
    }

    // It is earned by a count, or by an item or a signal with a name.
    let counts = &project.schema.catalogue.counts;
    let kinds = [&counts[..], &["item", "signal"]].concat();
    let (kind, name) = plan.when.split_once(' ').unwrap_or((&plan.when, ""));
    let mut name = name.to_owned();
    let when = |kind: &str, name: &str| if counts.contains(&kind) { kind.to_owned() } else { format!("{kind} {name}") };
    if let Some(index) = row(ui, "Earned by", |ui| choice(ui, &format!("What earns {id}"), kind, &kinds)) {
        set("when", Setting::Text(&when(kinds[index], &name)));
    }
    if counts.contains(&kind) {
        let mut count = plan.at_least.unwrap_or(1);
        if row(ui, "At least", |ui| number(ui, &format!("Count for {id}"), &mut count, 1..=1_000_000, 0.2)) {
            set("at_least", Setting::Integer(count as i32));
        }
    } else if row(ui, "Named", |ui| text(ui, &format!("Name for {id}"), &mut name)) {
        set("when", Setting::Text(&when(kind, &name)));
    }
}
