//! What shows while no project is open.

use super::{Request, Shell};
use crate::commands::Command;
use crate::widgets::with_icon;
use eframe::egui::{self, Button, Color32, RichText, Ui, vec2};
use lucide_icons::Icon;
use talus_workbench::{PROJECT_FILE, Starter, create_project, file_name};

pub(super) fn show(ui: &mut Ui, shell: &mut Shell) {
    egui::CentralPanel::default_margins().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space((ui.available_height() - 420.0).max(0.0) / 2.5);
            ui.label(RichText::new(with_icon(Icon::Mountain, super::NAME)).size(44.0).strong());
            ui.label(RichText::new("Paint a level, give its tiles heightmaps, and press F5.").size(15.0).weak());
            ui.add_space(24.0);
            if let Some(job) = shell.jobs.last() {
                ui.label(format!("{}…", job.label));
                return;
            }
            let button = |text: RichText| {
                Button::new((egui::Atom::grow(), text.size(15.0), egui::Atom::grow())).min_size(vec2(280.0, 36.0))
            };
            let sample = shell.environment.documents_folder.join("talus-sample");
            let text = RichText::new(with_icon(Icon::Play, "Open the sample")).color(Color32::WHITE);
            if ui
                .add(button(text).fill(crate::theme::GO))
                .accessible_name("Open the sample")
                .on_hover_text(format!("Your copy goes to {}", sample.display()))
                .clicked()
            {
                match if sample.join(PROJECT_FILE).exists() { Ok(()) } else { create_project(&sample, Starter::Sample) }
                {
                    Ok(()) => shell.requests.push(Request::Open(sample)),
                    Err(error) => shell.report(Err(error.into())),
                }
            }
            for entry in [Command::NewProject, Command::Open].map(Command::entry) {
                if ui.add(button(with_icon(entry.icon, entry.label).into())).accessible_name(entry.label).clicked() {
                    shell.requests.push(Request::Command(entry.command));
                }
            }
            ui.add_space(12.0);
            ui.label(RichText::new("Or drop a Tiled map or a project folder on this window.").weak());
            ui.add_space(12.0);
            for path in shell.preferences.recent.iter().filter(|path| path.exists()).take(6) {
                if ui.link(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                    shell.requests.push(Request::Open(path.clone()));
                }
            }
        });
    });
}
