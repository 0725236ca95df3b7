//! What frames the work: the menus, the toolbar, the status bar and failure messages.

use super::{Request, Shell};
use crate::commands::{COMMANDS, Command, MENUS, TOOLS};
use crate::panels::brush_options;
use crate::theme;
use crate::widgets::{icon_toggle, plural, small_icon, with_icon};
use eframe::egui::{self, Align, Button, Color32, Layout, Panel, RichText, Ui};
use lucide_icons::Icon;
use talus_workbench::Tool;

const NEWS_SECONDS: f64 = 5.0;

pub(crate) fn command_button(ui: &mut Ui, command: Command, is_on: bool, requests: &mut Vec<Request>) {
    let response = icon_toggle(ui, command.entry().icon, command.entry().label, is_on);
    let shortcut = command.shortcut_text(ui.ctx());
    if (if shortcut.is_empty() { response } else { response.on_hover_text(RichText::new(shortcut).weak()) }).clicked() {
        requests.push(Request::Command(command));
    }
}

fn buttons(ui: &mut Ui, shell: &mut Shell, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        ui.add_enabled_ui(shell.can(command), |ui| {
            command_button(ui, command, shell.is_on(command) == Some(true), &mut shell.requests)
        });
    }
}

fn menu(ui: &mut Ui, shell: &mut Shell, name: &str) {
    let mut group = 0;
    for entry in COMMANDS.iter().filter(|entry| entry.menu == name) {
        if std::mem::replace(&mut group, entry.group) != entry.group {
            ui.separator();
        }
        let button =
            Button::new(with_icon(entry.icon, entry.label)).shortcut_text(entry.command.shortcut_text(ui.ctx()));
        let button = button.selected(shell.is_on(entry.command) == Some(true));
        if ui
            .add_enabled(shell.can(entry.command), button)
            .accessible_name(format!("{name}: {}", entry.label))
            .clicked()
        {
            shell.requests.push(Request::Command(entry.command));
        }
        if entry.command == Command::Open && !shell.preferences.recent.is_empty() {
            ui.menu_button(with_icon(Icon::History, "Open recent"), |ui| {
                let clicked =
                    shell.preferences.recent.iter().filter(|path| ui.button(path.display().to_string()).clicked());
                shell.requests.extend(clicked.cloned().map(Request::Open));
            });
        }
    }
}

fn toolbar(ui: &mut Ui, shell: &mut Shell) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let is_playing = shell.editor.as_ref().is_some_and(|editor| editor.play.is_some());
    let (icon, label, fill) = if is_playing {
        (Icon::Square, "Stop", Color32::from_rgb(0xb8, 0x3a, 0x3a))
    } else {
        (Icon::Play, "Play", theme::GO)
    };
    let play = Button::new(RichText::new(with_icon(icon, label)).color(Color32::WHITE))
        .fill(fill)
        .min_size(egui::vec2(72.0, 24.0));
    if ui
        .add_enabled(shell.can(Command::Play), play)
        .accessible_name(format!("{label} the game"))
        .on_hover_text("F5")
        .clicked()
    {
        shell.requests.push(Request::Command(Command::Play));
    }
    ui.separator();
    buttons(ui, shell, [Command::Save, Command::Undo, Command::Redo]);
    for group in TOOLS.chunk_by(|a, b| a.0.entry().group == b.0.entry().group) {
        ui.separator();
        buttons(ui, shell, group.iter().map(|(command, ..)| *command));
    }
    ui.separator();
    let stamp_options =
        [Command::FlipAcross, Command::FlipOver, Command::RotateLeft, Command::RotateRight, Command::Random];
    let Some(toolbox) = shell.editor.as_mut().map(|editor| &mut editor.bench.toolbox) else { return };
    match toolbox.tool {
        Tool::Stamp | Tool::Fill => buttons(ui, shell, stamp_options),
        Tool::Shapes => {
            for (icon, name, is_ellipse) in [(Icon::Square, "Rectangles", false), (Icon::Circle, "Ellipses", true)] {
                if icon_toggle(ui, icon, name, toolbox.draws_ellipses == is_ellipse).clicked() {
                    toolbox.draws_ellipses = is_ellipse;
                }
            }
            buttons(ui, shell, stamp_options);
        }
        Tool::Collision => brush_options(ui, &mut toolbox.brush, " on the map"),
        Tool::Objects | Tool::Insert | Tool::Spawn => {
            buttons(ui, shell, [Command::Snap].into_iter().chain(stamp_options.into_iter().take(4)))
        }
        _ => {}
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        buttons(
            ui,
            shell,
            if is_playing {
                &[Command::ShowSensors, Command::Mute, Command::ShowProfiler][..]
            } else {
                &[Command::ShowWorld, Command::Fit, Command::ShowArcs, Command::ShowCollision, Command::ShowGrid]
            }
            .iter()
            .copied(),
        );
    });
}

fn status(ui: &mut Ui, shell: &mut Shell) {
    let now = shell.now();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(editor) = &shell.editor {
            let errors = editor.problems.iter().filter(|problem| problem.is_error()).count();
            let (icon, text, color) = match editor.problems.len() {
                0 => (Icon::CircleCheck, "No problems".into(), ui.visuals().weak_text_color()),
                count => (
                    Icon::TriangleAlert,
                    plural(count, "problem"),
                    if errors > 0 { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color },
                ),
            };
            if ui
                .add(Button::new(RichText::new(with_icon(icon, &text)).color(color)).frame_when_inactive(false))
                .accessible_name(text)
                .clicked()
            {
                shell.requests.push(Request::Command(Command::ShowProblems));
            }
            let unsaved = Vec::from_iter(editor.bench.unsaved().iter().map(|path| editor.bench.project.name_of(path)));
            if !unsaved.is_empty() {
                let button = Button::new(with_icon(Icon::Save, &format!("{} unsaved", plural(unsaved.len(), "file"))))
                    .frame_when_inactive(false);
                let response = ui
                    .add(button)
                    .on_hover_text(format!("Click to save:\n{}", unsaved[..unsaved.len().min(20)].join("\n")));
                shell.requests.extend(response.clicked().then_some(Request::Command(Command::Save)));
            }
            if editor.code.is_building() {
                ui.label("Building the game's code…");
            } else if editor.code.awaits_trust() {
                let button = Button::new(
                    RichText::new(with_icon(Icon::ShieldAlert, "The project's code is not running"))
                        .color(ui.visuals().warn_fg_color),
                );
                let response =
                    ui.add(button.frame_when_inactive(false)).accessible_name("The project's code is not running");
                shell.requests.extend(
                    response
                        .on_hover_text("The built-in game plays until you trust it")
                        .clicked()
                        .then_some(Request::Command(Command::TrustCode)),
                );
            }
            ui.label(RichText::new(editor.viewport.readout(&editor.bench)).weak());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let text = match (
                shell.jobs.last(),
                shell.news.as_ref().filter(|(_, since)| now < since + NEWS_SECONDS),
                &shell.editor,
            ) {
                (Some(job), ..) => {
                    match job.progress.counts() {
                        Some((done, total)) => {
                            let bar =
                                egui::ProgressBar::new(done as f32 / total as f32).text(format!("{done} of {total}"));
                            ui.add(bar.desired_width(140.0).animate(true))
                        }
                        None => ui.spinner(),
                    };
                    ui.label(format!("{}… {:.0} s", job.label, now - job.began));
                    shell.jobs.pop_if(|_| ui.small_button("Cancel").accessible_name("Cancel the job").clicked());
                    return;
                }
                (_, Some((text, since)), _) => {
                    ui.ctx().request_repaint_after_secs((since + NEWS_SECONDS - now) as f32);
                    RichText::new(text)
                }
                (.., Some(editor)) => editor.bench.advice.map_or(RichText::new(editor.help()).weak(), |advice| {
                    RichText::new(advice).color(ui.visuals().warn_fg_color)
                }),
                _ => return,
            };
            ui.add(egui::Label::new(text).truncate());
        });
    });
}

pub(super) fn bars(ui: &mut Ui, shell: &mut Shell) {
    Panel::top("menus").show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            MENUS.iter().for_each(|name| _ = ui.menu_button(*name, |ui| menu(ui, shell, name)));
        });
        if shell.editor.is_some() {
            ui.horizontal(|ui| toolbar(ui, shell));
            ui.add_space(2.0);
        }
    });
    Panel::bottom("status").exact_size(27.0).show(ui, |ui| status(ui, shell));
}

pub(super) fn failures(ui: &Ui, shell: &mut Shell) {
    let now = shell.now();
    shell.failures.retain(|(_, until)| now < *until);
    let Some(soonest) = shell.failures.iter().map(|(_, until)| *until).reduce(f64::min) else { return };
    ui.ctx().request_repaint_after_secs((soonest - now) as f32);
    egui::Area::new(egui::Id::unique("failures"))
        .anchor(egui::Align2::CENTER_BOTTOM, [0.0, -40.0])
        .order(egui::Order::Tooltip)
        .show(ui.ctx(), |ui| {
            ui.set_max_width(560.0);
            shell.failures.retain_mut(|(text, until)| {
                let frame = egui::Frame::popup(ui.style()).stroke((1.0, ui.visuals().error_fg_color)).inner_margin(10);
                let shown = frame.show(ui, |ui| {
                    ui.horizontal(|ui| {
                        let is_dismissed = small_icon(ui, Icon::X, "Dismiss");
                        ui.add(egui::Label::new(&*text).wrap().selectable(true));
                        !is_dismissed
                    })
                });
                // It stays while it is being read.
                if shown.response.contains_pointer() {
                    *until = until.max(now + 1.0);
                }
                shown.inner.inner
            });
        });
}
