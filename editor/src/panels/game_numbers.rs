//! The rows of the Game panel that are numbers. They show in cells and seconds, at the project's own scale.

use crate::state::action::{Action, PanelContext};
use crate::widgets::{choice, flag, hint, number, row, small_icon, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use talus_sim::{PIXEL, Parameter, Settings, TICKS_PER_SECOND, Unit};
use talus_workbench::{JumpShape, Setting, Workbench};

/// The height of the open map's cells, or else of those that the scale suits.
fn cell_height(bench: &Workbench) -> f64 {
    let suited = 32 * bench.configuration().settings.scale / PIXEL;
    bench.tab().map_or(suited, |tab| tab.baked.map.cell.height).into()
}

/// What a value of the file is multiplied by to be shown, and the unit that it then has.
fn shown_unit(parameter: &Parameter, bench: &Workbench) -> (f64, &'static str) {
    let scale = f64::from(bench.configuration().settings.scale) / f64::from(PIXEL);
    let cells = scale / f64::from(PIXEL) / cell_height(bench);
    let rate = f64::from(TICKS_PER_SECOND);
    match parameter.unit {
        Unit::Pixels if parameter.section == "camera" => (1.0, "px"),
        Unit::Pixels => (scale, "px"),
        Unit::Speed => (cells * rate, "cells/s"),
        Unit::Acceleration => (cells * rate * rate, "cells/s²"),
        Unit::Ticks => (1.0 / rate, "s"),
        // The label of a count says what is counted.
        Unit::Flag | Unit::Of(_) => (1.0, ""),
    }
}

fn to_hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn parameter_row(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext, parameter: &Parameter, default: i32) {
    let Parameter { section, key, label, unit, .. } = *parameter;
    let value = bench.configuration().settings.get(parameter);
    if unit == Unit::Flag {
        ui.label(label).on_hover_text(format!("{section}.{key}"));
        if flag(ui, label, &mut (value == 1)) {
            context
                .commit(bench.project.set_parameter(parameter, Some(1 - value).filter(|toggled| *toggled != default)));
        }
        return;
    }
    ui.label(label).on_hover_text(format!(
        "In talus.toml, {section}.{key} is {value}, in {}. The default is {default}.",
        unit.name()
    ));
    let (factor, unit_name) = shown_unit(parameter, bench);
    let least = *parameter.range.start();
    let most = *parameter.range.end();
    let mut shown = to_hundredths(f64::from(value) * factor);
    let pace = (f64::from(default) / 100.0).max(0.1) * factor;
    if number(ui, label, &mut shown, f64::from(least) * factor..=f64::from(most) * factor, pace) {
        let stored = ((shown / factor).round() as i32).clamp(least, most);
        context.commit(bench.project.set_parameter(parameter, Some(stored)));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.weak(unit_name);
        if value != default && small_icon(ui, Icon::RotateCcw, &format!("Reset {label}")) {
            context.commit(bench.project.set_parameter(parameter, None));
        }
    });
}

pub(crate) fn section_rows(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext, section: &str) {
    let catalogue = &bench.project.schema.catalogue;
    let defaults = bench.configuration().settings.defaults(catalogue);
    egui::Grid::new(section).num_columns(3).min_col_width(16.0).show(ui, |ui| {
        for parameter in catalogue.parameters_in(section) {
            parameter_row(ui, bench, context, parameter, defaults.get(parameter));
            ui.end_row();
        }
    });
}

pub(crate) fn preset(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext) {
    let presets = &bench.project.schema.catalogue.presets;
    let chosen = &bench.configuration().settings.preset;
    let Some(current) = presets.iter().find(|preset| preset.name == chosen).or(presets.first()) else { return };
    if let Some(index) = row(ui, "Preset", |ui| choice(ui, "Preset", current.name, presets.iter().map(|own| own.name)))
    {
        context.commit(bench.project.set_preset(&presets[index], chosen));
    }
    hint(ui, current.help);
}

pub(crate) fn jump(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext) {
    let settings: &Settings = &bench.configuration().settings;
    let shape = JumpShape::of(&settings.scaled_movement());
    let cell = cell_height(bench);
    let rate = f64::from(TICKS_PER_SECOND);
    let height = f64::from(shape.height());
    let ticks = shape.top as f64;
    row(ui, "A full jump", |ui| {
        let mut cells = to_hundredths(height / cell);
        if number(ui, "Jump height", &mut cells, 0.1..=100.0, 0.02) {
            context.commit(bench.project.set_jump(settings, cells * cell, ticks));
        }
        ui.weak("cells high after");
        let mut seconds = to_hundredths(ticks / rate);
        if number(ui, "Time to the top", &mut seconds, 0.05..=4.0, 0.004) {
            context.commit(bench.project.set_jump(settings, height, seconds * rate));
        }
        ui.weak("s");
    });
    let mut is_shown = context.state.preferences.shapes_jump;
    if row(ui, "", |ui| ui.checkbox(&mut is_shown, "Drag its arc on the map")).changed() {
        context.send(Action::prefer(|preferences| preferences.shapes_jump ^= true));
    }
}

pub(crate) fn surfaces(ui: &mut Ui, bench: &Workbench, context: &mut PanelContext) {
    hint(ui, "What tiles and zones of each kind change: keys of [movement], as in gravity=20 jump=150%.");
    for (role, built_in) in &bench.project.schema.catalogue.surfaces {
        // The text as it is typed may not yet be valid, so it is read from the file and not from the settings.
        let written = bench.configuration().plan.surfaces.get(*role);
        let mut changes = written.map_or(*built_in, String::as_str).to_owned();
        row(ui, *role, |ui| {
            if written.is_some() && small_icon(ui, Icon::RotateCcw, &format!("Reset {role}")) {
                context.commit(bench.project.set("Reset a surface", &[(&["surfaces", role], Setting::Unset)]));
            }
            if text(ui, &format!("Changes of {role}"), &mut changes) {
                context.commit(bench.project.set("Edit a surface", &[(&["surfaces", role], Setting::Text(&changes))]));
            }
        });
    }
}
