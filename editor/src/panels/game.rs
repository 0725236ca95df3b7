//! The project's settings. They take effect at once, also while the game runs.

use crate::commands::menus::file::SHARE_CLASSES;
use crate::commands::menus::map::ADOPT;
use crate::panels::panel::Panel;
use crate::panels::{game_levels, game_media, game_numbers};
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{hint, number, row, section, text};
use eframe::egui::Ui;
use talus_document::format_number;
use talus_sim::{PIXEL, title_of};
use talus_workbench::{Configuration, Workbench, suggested_scale};

fn heading_of(section: &str) -> String {
    if section == "hud" { "HUD".into() } else { title_of(section) }
}

#[derive(Default)]
pub(crate) struct GameSettings;

impl Panel for GameSettings {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let bench = &editor.bench;
        let project = &bench.project;
        let Configuration { settings, problems, .. } = &**bench.configuration();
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
        game_levels::show(ui, editor, context);
        row(ui, "Scale", |ui| scale(ui, bench, context));
        row(ui, "Id", |ui| id(ui, bench, context));
        game_numbers::preset(ui, bench, context);
        game_numbers::jump(ui, bench, context);
        for name in project.schema.catalogue.sections() {
            section(ui, &heading_of(name), |ui| game_numbers::section_rows(ui, bench, context, name));
        }
        section(ui, "Surfaces", |ui| game_numbers::surfaces(ui, bench, context));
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
