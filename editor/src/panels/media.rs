//! The rows of the Game panel that name files or list things: title art, music, sounds and achievements.

use crate::editor::Editor;
use crate::widgets::{choice, hint, icon_text_button, number, row, small_icon, text};
use eframe::egui::Ui;
use lucide_icons::Icon;
use talus_workbench::{Edit, FileKind, Setting, Workbench};

/// A choice among the project's files of one kind. Returns what was clicked, as a setting.
pub(crate) fn file_choice<'a>(
    ui: &mut Ui,
    editor: &'a Editor,
    (label, none): (&str, &str),
    current: Option<&String>,
    kind: FileKind,
) -> Option<Setting<'a>> {
    let files = || editor.listing.iter().filter(|(_, own)| *own == kind).map(|(path, _)| path);
    let options = std::iter::once(none.to_owned()).chain(files().map(|path| editor.bench.project.name_of(path)));
    let index = row(ui, label, |ui| choice(ui, label, current.map_or(none, String::as_str), options))?;
    Some(index.checked_sub(1).and_then(|index| files().nth(index)).map_or(Setting::Unset, |path| Setting::File(path)))
}

fn project_file(
    ui: &mut Ui,
    editor: &Editor,
    labels: (&str, &str),
    keys: &[&str],
    current: Option<&String>,
    kind: FileKind,
) -> Option<Edit> {
    let setting = file_choice(ui, editor, labels, current, kind)?;
    editor.bench.project.set(&format!("Set {}", keys.join(".")), &[(keys, setting)])
}

pub(super) fn title_art(ui: &mut Ui, editor: &Editor) -> Option<Edit> {
    let current = editor.bench.configuration().plan.title_art.as_ref();
    project_file(ui, editor, ("Title art", "The first map"), &["title_art"], current, FileKind::Image)
}

pub(super) fn music(ui: &mut Ui, editor: &Editor, edits: &mut Vec<Option<Edit>>) {
    hint(ui, "WAV and Ogg files in the project's folder are offered. They loop.");
    let (bench, map) = (&editor.bench, editor.bench.tab().map(|tab| tab.baked.level.name.as_str()));
    let occasions =
        [("Other maps", "default"), ("Title screen", "title"), ("Boss fights", "boss"), ("Ending", "ending")];
    for (label, key) in map.map(|map| ("This map", map)).into_iter().chain(occasions) {
        edits.push(project_file(
            ui,
            editor,
            (label, if label == "This map" { "As other maps" } else { "None" }),
            &["music", key],
            bench.configuration().plan.music.get(key),
            FileKind::Sound,
        ));
    }
}

pub(super) fn sounds(ui: &mut Ui, editor: &Editor, edits: &mut Vec<Option<Edit>>) {
    for (name, _) in &editor.bench.project.schema.catalogue.sounds {
        let current = editor.bench.configuration().plan.sounds.get(*name);
        edits.push(project_file(ui, editor, (name, "Built in"), &["sounds", name], current, FileKind::Sound));
    }
}

pub(super) fn achievements(ui: &mut Ui, bench: &Workbench, edits: &mut Vec<Option<Edit>>) {
    let (project, all) = (&bench.project, &bench.configuration().plan.achievements);
    let counts = &project.schema.catalogue.counts;
    for (id, plan) in all {
        let set = |key: &str, setting| project.set("Edit an achievement", &[(&["achievements", id, key], setting)]);
        let mut plan = plan.clone();
        ui.push_id(id, |ui| {
            ui.horizontal(|ui| {
                ui.strong(id);
                let is_removed = small_icon(ui, Icon::Trash2, &format!("Remove {id}"));
                edits.extend(
                    is_removed
                        .then(|| project.set("Remove an achievement", &[(&["achievements", id], Setting::Unset)])),
                );
            });
            let is_retitled = row(ui, "Title", |ui| text(ui, &format!("Title of {id}"), &mut plan.title));
            let is_described =
                row(ui, "Description", |ui| text(ui, &format!("Description of {id}"), &mut plan.description));
            let (kind, name) = plan.when.split_once(' ').unwrap_or((&plan.when, ""));
            let (kinds, mut name, mut count) =
                ([&counts[..], &["item", "signal"]].concat(), name.to_owned(), plan.at_least.unwrap_or(1));
            let chosen = row(ui, "Earned by", |ui| choice(ui, &format!("What earns {id}"), kind, &kinds))
                .map(|index| kinds[index]);
            let is_renamed =
                !counts.contains(&kind) && row(ui, "Named", |ui| text(ui, &format!("Name for {id}"), &mut name));
            if counts.contains(&kind)
                && row(ui, "At least", |ui| number(ui, &format!("Count for {id}"), &mut count, 1..=1_000_000, 0.2))
            {
                edits.push(set("at_least", Setting::Integer(count as i32)));
            }
            let kind = chosen.unwrap_or(kind);
            let when = if counts.contains(&kind) { kind.to_owned() } else { format!("{kind} {name}") };
            let texts = [
                (is_retitled, "title", &plan.title),
                (is_described, "description", &plan.description),
                (chosen.is_some() || is_renamed, "when", &when),
            ];
            for (_, key, value) in texts.into_iter().filter(|(has_changed, ..)| *has_changed) {
                edits.push(project.set("Edit an achievement", &[(&["achievements", id, key], Setting::Text(value))]));
            }
        });
        ui.separator();
    }
    if icon_text_button(ui, Icon::Trophy, "Add an achievement").clicked() {
        let id =
            (1..).map(|number| format!("achievement_{number}")).find(|id| !all.contains_key(id)).unwrap_or_default();
        let [title, when] = ["title", "when"].map(|key| ["achievements", &id, key]);
        let first_count = counts.first().copied().unwrap_or("signal ");
        edits.push(project.set(
            "Add an achievement",
            &[(&title, Setting::Text("New achievement")), (&when, Setting::Text(first_count))],
        ));
    }
}
