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
use talus_sim::{PIXEL, Parameter, Settings, Unit};
use talus_workbench::{Configuration, Workbench, suggested_scale};

fn heading_of(section: &str) -> String {
    if section == "hud" {
        return "HUD".into();
    }
    let mut letters = section.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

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
        row(ui, "Id", |ui| id(ui, bench, context));
        let catalogue = &project.schema.catalogue;
        for name in catalogue.sections() {
            section(ui, &heading_of(name), |ui| {
                egui::Grid::new(name).num_columns(3).min_col_width(16.0).show(ui, |ui| {
                    for parameter in catalogue.all_parameters().filter(|parameter| parameter.section == name) {
                        parameter_row(ui, bench, context, parameter);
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

fn id(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext) {
    let id = &bench.configuration().settings.id;
    if !id.is_empty() {
        ui.weak(id).on_hover_text("Players' saved games are kept under this, whatever the title is. A copy of the project that is to be another game needs another id in talus.toml.");
    } else if ui
        .button("Give the game an id")
        .on_hover_text("Without one, it shares saved games with every game of the same title.")
        .clicked()
    {
        context.commit(bench.project.set_fresh_id());
    }
}

fn parameter_row(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext, parameter: &Parameter) {
    let Parameter { section, key, label, unit, .. } = *parameter;
    let settings = &bench.configuration().settings;
    let default = Settings::new(String::new(), settings.scale).get(parameter);
    let mut value = settings.get(parameter);
    if unit == Unit::Flag {
        ui.label(label).on_hover_text(format!("{section}.{key}"));
        if flag(ui, label, &mut (value == 1)) {
            context
                .commit(bench.project.set_parameter(parameter, Some(1 - value).filter(|toggled| *toggled != default)));
        }
        return;
    }
    let note = match unit {
        Unit::Pixels if section == "camera" => " In the game's pixels.",
        Unit::Pixels | Unit::Speed if section != "camera" => " At a scale of 1.",
        _ => "",
    };
    ui.label(label).on_hover_text(format!("{section}.{key}, in {}.{note} The default is {default}.", unit.name()));
    if number(ui, label, &mut value, parameter.range.clone(), (f64::from(default) / 100.0).max(0.1)) {
        context.commit(bench.project.set_parameter(parameter, Some(value)));
    }
    ui.horizontal(|ui| {
        if value != default && small_icon(ui, Icon::RotateCcw, &format!("Reset {label}")) {
            context.commit(bench.project.set_parameter(parameter, None));
        }
        // The label of a count says what is counted.
        if !matches!(unit, Unit::Of(_)) {
            ui.weak(unit.name().trim_end_matches(" a tick"));
        }
    });
}
