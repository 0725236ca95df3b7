//! The project's settings. They take effect at once, also while the game runs.

use crate::editor::Desk;
use crate::widgets::{choice, hint, number, row, small_icon, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use talus_document::{Kind, format_number};
use talus_sim::{KNOBS, PIXEL, Settings};
use talus_workbench::{Configuration, FileKind, suggested_scale};

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (bench, mut edits) = (&desk.editor.bench, Vec::new());
    let (project, Configuration { mut settings, start, problems }) = (&bench.project, bench.configuration().clone());
    problems.iter().for_each(|problem| {
        _ = ui.colored_label(
            ui.visuals().error_fg_color,
            format!("{}: {}", problem.place(&project.folder), problem.message),
        )
    });
    if start.is_none() && project.opened.is_some() {
        hint(ui, "A change here makes a talus.toml beside the map when you save.");
    }
    if row(ui, "Title", |ui| text(ui, "Title", &mut settings.title)) {
        edits.push(project.set_title(&settings.title));
    }
    let starts: Vec<_> = desk
        .editor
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
    row(ui, "Scale", |ui| {
        let mut scale = f64::from(settings.scale) / f64::from(PIXEL);
        if number(ui, "Scale", &mut scale, 0.25..=8.0, 0.01) {
            edits.push(project.set_scale((scale * f64::from(PIXEL)).round() as i32));
        }
        if let Some((cell, suggested)) = bench
            .tab()
            .map(|tab| (tab.baked.map.cell, suggested_scale(tab.baked.map.cell)))
            .filter(|(_, scale)| *scale != settings.scale)
        {
            let label =
                format!("Use {} for {} px cells", format_number(f64::from(suggested) / f64::from(PIXEL)), cell.height);
            edits.extend(ui.button(label).clicked().then(|| project.set_scale(suggested)));
        }
    });
    let defaults = Settings::new(String::new(), settings.scale);
    for (section, heading, note) in [
        ("movement", "Movement", "At a scale of 1"),
        ("body", "Body", "At a scale of 1"),
        ("camera", "Camera", "In the game's pixels"),
    ] {
        egui::CollapsingHeader::new(heading).default_open(true).show_unindented(ui, |ui| {
            egui::Grid::new(section).num_columns(3).min_col_width(16.0).show(ui, |ui| {
                for knob in KNOBS.iter().filter(|knob| knob.section == section) {
                    let (mut value, default) = ((knob.get)(&settings), (knob.get)(&defaults));
                    ui.label(knob.label).on_hover_text(format!(
                        "{section}.{}, in {}. {note}. The default is {default}.",
                        knob.key, knob.unit
                    ));
                    if number(ui, knob.label, &mut value, knob.range.clone(), (f64::from(default) / 100.0).max(0.1)) {
                        edits.push(project.set_knob(knob, Some(value)));
                    }
                    ui.horizontal(|ui| {
                        edits.extend(
                            (value != default && small_icon(ui, Icon::RotateCcw, &format!("Reset {}", knob.label)))
                                .then(|| project.set_knob(knob, None)),
                        );
                        ui.weak(knob.unit.trim_end_matches(" a tick"));
                    });
                    ui.end_row();
                }
            });
        });
    }
    edits.into_iter().flatten().for_each(|edit| desk.commit(edit));
}
