//! The status bar, and the failures that float over the map.

use crate::commands::menus::file::SAVE;
use crate::commands::menus::play::TRUST_CODE;
use crate::commands::menus::view::SHOW_PROBLEMS;
use crate::state::action::{Action, PanelContext, RunningJob};
use crate::state::editor::Editor;
use crate::widgets::{plural, small_icon, with_icon};
use eframe::egui::{self, Align, Button, Color32, Label, Layout, Panel, Response, RichText, Ui};
use lucide_icons::Icon;
use talus_sim::Point;

const MOST_NAMED_FILES: usize = 20;

pub(crate) fn show_bar(ui: &mut Ui, context: &mut PanelContext) {
    Panel::bottom("status").exact_size(27.0).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(editor) = &context.state.editor {
                show_problem_count(ui, editor, context);
                show_unsaved_count(ui, editor, context);
                show_code(ui, editor, context);
                ui.weak(readout(editor));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| match context.jobs.last() {
                Some(job) => show_job(ui, job, context),
                None => show_message(ui, context),
            });
        });
    });
}

fn flat_button(ui: &mut Ui, icon: Icon, text: &str, color: Color32) -> Response {
    let button = Button::new(RichText::new(with_icon(icon, text)).color(color)).frame_when_inactive(false);
    ui.add(button).accessible_name(text)
}

fn show_problem_count(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let response = if editor.problems.is_empty() {
        flat_button(ui, Icon::CircleCheck, "No problems", ui.visuals().weak_text_color())
    } else {
        let has_errors = editor.problems.iter().any(|problem| problem.is_error());
        let color = if has_errors { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color };
        flat_button(ui, Icon::TriangleAlert, &plural(editor.problems.len(), "problem"), color)
    };
    if response.clicked() {
        context.send(SHOW_PROBLEMS.deferred());
    }
}

fn show_unsaved_count(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let unsaved = editor.bench.unsaved();
    if unsaved.is_empty() {
        return;
    }
    let names: Vec<_> = unsaved.iter().take(MOST_NAMED_FILES).map(|path| editor.bench.project.name_of(path)).collect();
    let text = format!("{} unsaved", plural(unsaved.len(), "file"));
    let response = flat_button(ui, Icon::Save, &text, ui.visuals().text_color());
    if response.on_hover_text(format!("Click to save:\n{}", names.join("\n"))).clicked() {
        context.send(SAVE.deferred());
    }
}

fn show_code(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    if editor.code.is_building() {
        ui.label("Building the game's code…");
    } else if editor.code.awaits_trust() {
        let response =
            flat_button(ui, Icon::ShieldAlert, "The project's code is not running", ui.visuals().warn_fg_color);
        if response.on_hover_text("The built-in game plays until you trust it").clicked() {
            context.send(TRUST_CODE.deferred());
        }
    }
}

/// The tile, the cell and the pixel under the pointer, and the zoom.
fn readout(editor: &Editor) -> String {
    let (Some(tab), Some(lens)) = (editor.bench.tab(), editor.viewport.lens) else { return String::new() };
    let mut parts = Vec::new();
    if let Some([x, y]) = editor.viewport.pointer {
        let layer = tab.selection.layer.and_then(|id| tab.baked.map.layer(id));
        let [left, top] = layer.map_or([0.0; 2], |layer| layer.look.offset);
        let cell = tab.baked.map.cell.cell_at(Point::new((x - left).floor() as i32, (y - top).floor() as i32));
        if let Some((_, id)) = layer.and_then(|layer| tab.baked.tiles.find(layer.grid()?.get(cell).tile())) {
            parts.push(format!("tile {id}"));
        }
        parts.push(format!("cell {}, {}", cell.x, cell.y));
        parts.push(format!("px {}, {}", x.floor(), y.floor()));
    }
    let percent = lens.camera.zoom * 100.0;
    let decimals = usize::from(percent < 10.0);
    parts.push(format!("{percent:.decimals$}%"));
    parts.join("   ")
}

fn show_job(ui: &mut Ui, job: &RunningJob, context: &mut PanelContext) {
    if let Some((done, total)) = job.progress.counts() {
        let bar = egui::ProgressBar::new(done as f32 / total as f32).text(format!("{done} of {total}"));
        ui.add(bar.desired_width(140.0).animate(true));
    } else {
        ui.spinner();
    }
    let seconds = ui.input(|input| input.time) - job.began;
    ui.label(format!("{}… {seconds:.0} s", job.label));
    if ui.small_button("Cancel").accessible_name("Cancel the job").clicked() {
        context.send(Action::CancelJob(job.progress.clone()));
    }
}

/// The latest news, or else why the tool refuses, or else how it works.
fn show_message(ui: &mut Ui, context: &PanelContext) {
    let text = if let Some(news) = &context.state.messages.news {
        RichText::new(&news.text)
    } else if let Some(editor) = &context.state.editor {
        match editor.bench.advice {
            Some(advice) => RichText::new(advice).color(ui.visuals().warn_fg_color),
            None => RichText::new(help(editor)).weak(),
        }
    } else {
        return;
    };
    ui.add(Label::new(text).truncate());
}

fn help(editor: &Editor) -> String {
    if editor.play.as_ref().is_some_and(|play| !play.shows_map()) {
        game_keys(editor)
    } else if editor.world.is_some() {
        "Drag a map to place it, and double-click to open it. Ctrl moves by pixels instead of cells.".into()
    } else if editor.bench.tab().is_some() {
        editor.bench.toolbox.tool.info().help.into()
    } else {
        String::new()
    }
}

fn game_keys(editor: &Editor) -> String {
    let settings = &editor.bench.configuration().settings;
    let catalogue = &editor.bench.project.schema.catalogue;
    let is_local = editor.local_play().is_some();
    let mut keys = vec!["Arrows move.".to_owned(), "Space jumps.".to_owned()];
    let is_offered = |button: &&talus_sim::Button| {
        editor.play.as_ref().is_some_and(|play| catalogue.is_offered(button, &play.build.content))
    };
    for button in catalogue.buttons.iter().filter(is_offered) {
        if let Some(key) = button.controls[0].split_whitespace().next() {
            keys.push(format!("{}: {}.", key.trim_start_matches("Key").trim_end_matches("Left"), button.name));
        }
    }
    let others = [
        ("M shows the map.", settings.menus.map == 1),
        ("Tab plays the other hero.", is_local && settings.menus.players == 2),
        ("F4 edits.", is_local),
        ("Esc stops.", true),
    ];
    keys.extend(others.into_iter().filter(|(_, is_used)| *is_used).map(|(text, _)| text.to_owned()));
    keys.join(" ")
}

/// They stand at the bottom of `centre`, where they cover no panel that they ask the user to act in.
pub(crate) fn show_failures(ui: &Ui, centre: egui::Rect, context: &mut PanelContext) {
    let failures = &context.state.messages.failures;
    if failures.is_empty() {
        return;
    }
    let now = ui.input(|input| input.time);
    let area = egui::Area::new(egui::Id::unique("failures")).pivot(egui::Align2::CENTER_BOTTOM);
    area.fixed_pos(centre.center_bottom() - egui::vec2(0.0, 44.0)).order(egui::Order::Tooltip).show(ui.ctx(), |ui| {
        ui.set_max_width(560.0);
        for failure in failures {
            let frame = egui::Frame::popup(ui.style()).stroke((1.0, ui.visuals().error_fg_color)).inner_margin(10);
            let shown = frame.show(ui, |ui| ui.horizontal(|ui| show_failure(ui, &failure.text)).inner);
            let is_dismissed = shown.inner;
            let is_being_read = shown.response.contains_pointer();
            if is_dismissed {
                context.send(Action::ShowFailureFor(failure.text.clone(), 0.0));
            } else if is_being_read && failure.until < now + 1.0 {
                context.send(Action::ShowFailureFor(failure.text.clone(), 2.0));
            }
        }
    });
}

/// Returns whether it was dismissed.
fn show_failure(ui: &mut Ui, text: &str) -> bool {
    let is_dismissed = small_icon(ui, Icon::X, "Dismiss");
    ui.add(Label::new(text).wrap().selectable(true));
    is_dismissed
}
