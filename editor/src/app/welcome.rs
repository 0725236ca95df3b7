//! What shows while no project is open.

use crate::commands::menus::file::{NEW_PROJECT, OPEN};
use crate::dialogs::open::open_path;
use crate::state::action::{Action, JobKind, PanelContext};
use crate::theme::GO;
use crate::widgets::with_icon;
use eframe::egui::{self, Atom, Button, Color32, RichText, Ui, vec2};
use lucide_icons::Icon;
use talus_workbench::{PROJECT_FILE, Starter, create_project, file_name};

const MOST_RECENT: usize = 6;

pub(crate) fn show(ui: &mut Ui, context: &mut PanelContext) {
    egui::CentralPanel::default_margins().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space((ui.available_height() - 420.0).max(0.0) / 2.5);
            ui.label(RichText::new(with_icon(Icon::Mountain, "Talus")).size(44.0).strong());
            ui.label(RichText::new("Paint a level, give its tiles heightmaps, and press F5.").size(15.0).weak());
            ui.add_space(24.0);
            match context.jobs.iter().find(|job| job.kind == JobKind::OpeningProject) {
                Some(job) => _ = ui.label(format!("{}…", job.label)),
                None => show_choices(ui, context),
            }
        });
    });
}

fn wide_button(text: RichText) -> Button<'static> {
    Button::new((Atom::grow(), text.size(15.0), Atom::grow())).min_size(vec2(280.0, 36.0))
}

fn show_choices(ui: &mut Ui, context: &mut PanelContext) {
    let state = context.state;
    let sample = state.environment.documents_folder.join("talus-sample");
    let text = RichText::new(with_icon(Icon::Play, "Open the sample")).color(Color32::WHITE);
    let response = ui.add(wide_button(text).fill(GO)).accessible_name("Open the sample");
    if response.on_hover_text(format!("Your copy goes to {}", sample.display())).clicked() {
        context.send(Action::perform(move || {
            if !sample.join(PROJECT_FILE).exists() {
                create_project(&sample, Starter::SAMPLE)?;
            }
            Ok(Action::LoadProject(sample))
        }));
    }
    for command in [NEW_PROJECT, OPEN] {
        if ui.add(wide_button(with_icon(command.icon, command.label).into())).accessible_name(command.label).clicked() {
            context.send(command.deferred());
        }
    }
    ui.add_space(12.0);
    ui.weak("Or drop a Tiled map or a project folder on this window.");
    ui.add_space(12.0);
    for path in state.preferences.recent.iter().filter(|path| path.exists()).take(MOST_RECENT) {
        if ui.link(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
            context.send(open_path(state, path));
        }
    }
}
