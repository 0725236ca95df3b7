//! The rows of the Game panel that name files or list things: music, sounds and achievements.

use crate::controls::FileChoice;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, hint, icon_text_button, number, row, small_icon, text};
use eframe::egui::Ui;
use lucide_icons::Icon;
use talus_sim::Media;
use talus_workbench::{AchievementPlan, FileKind, MediaPlan, Project, Setting};

/// A row that sets `keys` of the settings to one of the project's files.
fn file_row(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, keys: &[&str], choice: &FileChoice) {
    let project = &editor.bench.project;
    if let Some(setting) = choice.show(ui, project, &editor.listing) {
        context.commit(project.set(&format!("Set {}", keys.join(".")), &[(keys, setting)]));
    }
}

pub(crate) fn music(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    hint(ui, "WAV, Ogg and MP3 files in the project's folder are offered. They loop.");
    let mut music_row = |label, none, key: &str| {
        let current = editor.bench.configuration().plan.music.get(key);
        file_row(ui, editor, context, &["music", key], &FileChoice { label, none, current, kinds: &[FileKind::Sound] });
    };
    if let Some(tab) = editor.bench.tab() {
        music_row("This map", "As other maps", &tab.baked.level.name);
    }
    for (key, label) in editor.bench.project.schema.catalogue.all_occasions() {
        music_row(label, "None", key);
    }
    row(ui, "Volume", |ui| volume(ui, editor, context, Media::MUSIC));
}

fn volume(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, name: &str) {
    let mut percent = editor.bench.configuration().plan.volumes.get(name).copied().unwrap_or(100);
    if number(ui, &format!("Volume of {name}"), &mut percent, 0..=MediaPlan::LOUDEST, 0.5) {
        let setting = if percent == 100 { Setting::Unset } else { Setting::Integer(percent.into()) };
        context.commit(editor.bench.project.set("Set a volume", &[(&["volumes", name], setting)]));
    }
    ui.weak("%");
}

pub(crate) fn sounds(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let project = &editor.bench.project;
    let files = || editor.listing.of_kind(FileKind::Sound);
    for (name, _) in &project.schema.catalogue.sounds {
        let current = editor.bench.configuration().plan.sounds.get(*name).map_or("Built in", String::as_str);
        row(ui, *name, |ui| {
            if small_icon(ui, Icon::Play, &format!("Hear {name}")) {
                context.send(EditorAction::PreviewSound(name));
            }
            volume(ui, editor, context, name);
            let options = ["Built in", MediaPlan::NO_SOUND]
                .map(String::from)
                .into_iter()
                .chain(files().map(|path| project.name_of(path)));
            let setting = match choice(ui, name, current, options) {
                None => return,
                Some(0) => Setting::Unset,
                Some(index) => index
                    .checked_sub(2)
                    .and_then(|index| files().nth(index))
                    .map_or(Setting::Text(MediaPlan::NO_SOUND), |path| Setting::File(path)),
            };
            context.commit(project.set("Choose a sound", &[(&["sounds", name], setting)]));
        });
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
