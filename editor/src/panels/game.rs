//! The project's settings. They take effect at once, also while the game runs.

use crate::commands::table::{ADOPT, SHARE_CLASSES};
use crate::panels::game_media;
use crate::panels::panel::Panel;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{choice, flag, hint, number, row, section, small_icon, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use talus_document::format_number;
use talus_sim::{KNOBS, Knob, PIXEL, Settings};
use talus_workbench::{Configuration, Workbench, suggested_scale};

/// A section of the settings file.
struct Section {
    name: &'static str,
    heading: &'static str,
    /// Said of each of its numbers.
    note: &'static str,
    shows_units: bool,
}

const SECTIONS: [Section; 6] = [
    Section { name: "rules", heading: "Rules", note: "", shows_units: false },
    Section { name: "abilities", heading: "Abilities", note: "", shows_units: true },
    Section { name: "hud", heading: "HUD", note: "", shows_units: true },
    Section { name: "movement", heading: "Movement", note: " At a scale of 1.", shows_units: true },
    Section { name: "body", heading: "Body", note: " At a scale of 1.", shows_units: true },
    Section { name: "camera", heading: "Camera", note: " In the game's pixels.", shows_units: true },
];

#[derive(Default)]
pub(crate) struct GameSettings;

impl Panel for GameSettings {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let bench = &editor.bench;
        let project = &bench.project;
        let Configuration { settings, start, problems, .. } = &**bench.configuration();
        for problem in problems {
            ui.colored_label(
                ui.visuals().error_fg_color,
                format!("{}: {}", problem.place(&project.folder), problem.message),
            );
        }
        if project.schema.is_bare {
            hint(ui, &format!("A change here makes {} when you save.", project.settings_path().display()));
        }
        let mut title = settings.title.clone();
        if row(ui, "Title", |ui| text(ui, "Title", &mut title)) {
            context.commit(project.set_title(&title));
        }
        let current =
            start.as_ref().or(project.opened.as_ref()).map_or("The first map".into(), |start| project.name_of(start));
        let names = editor.listing.maps_and_worlds().map(|path| project.name_of(path));
        if let Some(index) = row(ui, "Starts in", |ui| choice(ui, "Starts in", &current, names)) {
            context.commit(editor.listing.maps_and_worlds().nth(index).and_then(|start| project.set_start(start)));
        }
        game_media::title_art(ui, editor, context);
        row(ui, "Scale", |ui| scale(ui, bench, context));
        for own in &SECTIONS {
            section(ui, own.heading, |ui| {
                egui::Grid::new(own.name).num_columns(3).min_col_width(16.0).show(ui, |ui| {
                    for knob in KNOBS.iter().filter(|knob| knob.section == own.name) {
                        knob_row(ui, bench, context, own, knob);
                        ui.end_row();
                    }
                });
            });
        }
        section(ui, "Music", |ui| game_media::music(ui, editor, context));
        section(ui, "Sounds", |ui| game_media::sounds(ui, editor, context));
        section(ui, "Achievements", |ui| game_media::achievements(ui, editor, context));
        section(ui, "Classes", |ui| {
            hint(ui, "Another game's layers, tiles and objects are given their meanings by adopting its maps.");
            if ui.button(ADOPT.label).clicked() {
                context.send(ADOPT.deferred());
            }
            if ui.button(SHARE_CLASSES.label).clicked() {
                context.send(SHARE_CLASSES.deferred());
            }
        });
    }
}

fn scale(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext) {
    let current = bench.configuration().settings.scale;
    let as_factor = |scale: i32| f64::from(scale) / f64::from(PIXEL);
    let mut factor = as_factor(current);
    if number(ui, "Scale", &mut factor, 0.25..=8.0, 0.01) {
        context.commit(bench.project.set_scale((factor * f64::from(PIXEL)).round() as i32));
    }
    let Some(cell) = bench.tab().map(|tab| tab.baked.map.cell) else { return };
    let suggested = suggested_scale(cell);
    if suggested != current
        && ui.button(format!("Use {} for {} px cells", format_number(as_factor(suggested)), cell.height)).clicked()
    {
        context.commit(bench.project.set_scale(suggested));
    }
}

fn knob_row(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext, section: &Section, knob: &Knob) {
    let settings = &bench.configuration().settings;
    let default = (knob.get)(&Settings::new(String::new(), settings.scale));
    let mut value = (knob.get)(settings);
    let key = format!("{}.{}", section.name, knob.key);
    if knob.is_flag() {
        ui.label(knob.label).on_hover_text(key);
        if flag(ui, knob.label, &mut (value == 1)) {
            context.commit(bench.project.set_knob(knob, Some(1 - value).filter(|toggled| *toggled != default)));
        }
        return;
    }
    ui.label(knob.label).on_hover_text(format!("{key}, in {}.{} The default is {default}.", knob.unit, section.note));
    if number(ui, knob.label, &mut value, knob.range.clone(), (f64::from(default) / 100.0).max(0.1)) {
        context.commit(bench.project.set_knob(knob, Some(value)));
    }
    ui.horizontal(|ui| {
        if value != default && small_icon(ui, Icon::RotateCcw, &format!("Reset {}", knob.label)) {
            context.commit(bench.project.set_knob(knob, None));
        }
        if section.shows_units {
            ui.weak(knob.unit.trim_end_matches(" a tick"));
        }
    });
}
