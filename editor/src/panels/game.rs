//! The project's settings. They take effect at once, also while the game runs.

use super::media;
use crate::app::Request;
use crate::commands::Command;
use crate::editor::Desk;
use crate::widgets::{choice, flag, hint, number, row, small_icon, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use std::collections::BTreeSet;
use talus_document::{Kind, format_number};
use talus_sim::{KNOBS, PIXEL, Settings};
use talus_workbench::{Alias, Configuration, Edit, FileKind, Project, Setting, Workbench, suggested_scale};

/// Each is a section of the file, its heading, and a note on its numbers.
const SECTIONS: [(&str, &str, &str); 6] = [
    ("rules", "Rules", ""),
    ("abilities", "Abilities", ""),
    ("hud", "HUD", ""),
    ("movement", "Movement", " At a scale of 1."),
    ("body", "Body", " At a scale of 1."),
    ("camera", "Camera", " In the game's pixels."),
];

pub(super) fn section(ui: &mut Ui, heading: &str, add: impl FnOnce(&mut Ui)) {
    egui::CollapsingHeader::new(heading).show_unindented(ui, add);
}

fn knobs(
    ui: &mut Ui,
    project: &Project,
    settings: &Settings,
    (section, note): (&str, &str),
    edits: &mut Vec<Option<Edit>>,
) {
    let defaults = Settings::new(String::new(), settings.scale);
    egui::Grid::new(section).num_columns(3).min_col_width(16.0).show(ui, |ui| {
        for knob in KNOBS.iter().filter(|knob| knob.section == section) {
            let (mut value, default) = ((knob.get)(settings), (knob.get)(&defaults));
            if knob.is_flag() {
                ui.label(knob.label).on_hover_text(format!("{section}.{}", knob.key));
                let toggled = Some(1 - value).filter(|toggled| *toggled != default);
                edits.extend(flag(ui, knob.label, &mut (value == 1)).then(|| project.set_knob(knob, toggled)));
                ui.end_row();
                continue;
            }
            ui.label(knob.label)
                .on_hover_text(format!("{section}.{}, in {}.{note} The default is {default}.", knob.key, knob.unit));
            if number(ui, knob.label, &mut value, knob.range.clone(), (f64::from(default) / 100.0).max(0.1)) {
                edits.push(project.set_knob(knob, Some(value)));
            }
            ui.horizontal(|ui| {
                let is_reset = value != default && small_icon(ui, Icon::RotateCcw, &format!("Reset {}", knob.label));
                edits.extend(is_reset.then(|| project.set_knob(knob, None)));
                if section != "rules" {
                    ui.weak(knob.unit.trim_end_matches(" a tick"));
                }
            });
            ui.end_row();
        }
    });
}

/// The classes in this map that the game does not know, and those that have been mapped.
fn other_classes(ui: &mut Ui, bench: &Workbench, edits: &mut Vec<Option<Edit>>) {
    let (schema, mapped, baked) = (&bench.project.schema, &bench.configuration().plan.classes, bench.baked());
    let written = baked.iter().flat_map(|baked| baked.objects()).map(|(_, placed)| placed.class());
    let is_unknown = |class: &&str| !class.is_empty() && *class != Alias::SCENERY && schema.class(class).is_none();
    let names: BTreeSet<_> = written.filter(is_unknown).chain(mapped.keys().map(String::as_str)).collect();
    hint(
        ui,
        if names.is_empty() {
            "Classes in this map that the game does not know are listed here."
        } else {
            "Choose what each class of another game is in this one."
        },
    );
    let options: Vec<_> =
        ["Not mapped", Alias::SCENERY].into_iter().chain(schema.classes.iter().map(|class| class.name)).collect();
    for name in names {
        let current = mapped.get(name).map_or(options[0], Alias::class);
        if let Some(index) = row(ui, name, |ui| choice(ui, &format!("Class for {name}"), current, &options)) {
            let setting = if index == 0 { Setting::Unset } else { Setting::Text(options[index]) };
            edits.push(bench.project.set("Map a class", &[(&["classes", name], setting)]));
        }
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (editor, mut edits) = (&*desk.editor, Vec::new());
    let (bench, project) = (&editor.bench, &editor.bench.project);
    let Configuration { settings, start, problems, .. } = bench.configuration();
    for problem in problems {
        ui.colored_label(
            ui.visuals().error_fg_color,
            format!("{}: {}", problem.place(&project.folder), problem.message),
        );
    }
    if start.is_none() && project.opened.is_some() {
        hint(ui, "A change here makes a talus.toml beside the map when you save.");
    }
    let mut title = settings.title.clone();
    if row(ui, "Title", |ui| text(ui, "Title", &mut title)) {
        edits.push(project.set_title(&title));
    }
    let starts: Vec<_> = editor
        .listing
        .iter()
        .filter(|(_, kind)| matches!(kind, FileKind::Tiled(Kind::Map) | FileKind::World))
        .map(|(path, _)| path)
        .collect();
    let current =
        start.as_ref().or(project.opened.as_ref()).map_or("The first map".into(), |start| project.name_of(start));
    if let Some(index) =
        row(ui, "Starts in", |ui| choice(ui, "Starts in", &current, starts.iter().map(|path| project.name_of(path))))
    {
        edits.push(project.set_start(starts[index]));
    }
    edits.push(media::title_art(ui, editor));
    row(ui, "Scale", |ui| {
        let mut scale = f64::from(settings.scale) / f64::from(PIXEL);
        if number(ui, "Scale", &mut scale, 0.25..=8.0, 0.01) {
            edits.push(project.set_scale((scale * f64::from(PIXEL)).round() as i32));
        }
        let suggestion = bench.tab().map(|tab| (tab.baked.map.cell, suggested_scale(tab.baked.map.cell)));
        if let Some((cell, suggested)) = suggestion.filter(|(_, scale)| *scale != settings.scale) {
            let label =
                format!("Use {} for {} px cells", format_number(f64::from(suggested) / f64::from(PIXEL)), cell.height);
            edits.extend(ui.button(label).clicked().then(|| project.set_scale(suggested)));
        }
    });
    for (name, heading, note) in SECTIONS {
        section(ui, heading, |ui| knobs(ui, project, settings, (name, note), &mut edits));
    }
    section(ui, "Music", |ui| media::music(ui, editor, &mut edits));
    section(ui, "Sounds", |ui| media::sounds(ui, editor, &mut edits));
    section(ui, "Achievements", |ui| media::achievements(ui, bench, &mut edits));
    section(ui, "Classes", |ui| {
        other_classes(ui, bench, &mut edits);
        desk.requests.extend(
            ui.button("Write the classes for Tiled").clicked().then_some(Request::Command(Command::ShareClasses)),
        );
    });
    edits.into_iter().flatten().for_each(|edit| desk.commit(edit));
}
