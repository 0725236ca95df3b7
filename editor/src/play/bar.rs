//! The timeline under a running game.

use super::{Play, Run};
use crate::app::{Request, command_button};
use crate::commands::Command;
use crate::editor::Desk;
use crate::playtests::clock;
use crate::widgets::{icon_text_button, icon_toggle};
use eframe::egui::{Align, Layout, Panel, RichText, Slider, Ui};
use lucide_icons::Icon;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (Some(Play { run: Run::Local(local), .. }), requests) = (&mut desk.editor.play, &mut *desk.requests) else {
        return;
    };
    Panel::bottom("timeline").show(ui, |ui| {
        ui.add_space(4.0);
        if let Some(message) = &local.fault {
            let text = format!("The game's code panicked, and the run is paused at its last good tick: {message}");
            ui.colored_label(ui.visuals().error_fg_color, text);
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            command_button(ui, Command::StepBack, false, requests);
            let pause = icon_toggle(
                ui,
                if local.is_paused { Icon::Play } else { Icon::Pause },
                Command::Pause.entry().label,
                false,
            );
            requests.extend(pause.clicked().then_some(Request::Command(Command::Pause)));
            command_button(ui, Command::StepOn, false, requests);
            command_button(ui, Command::SlowMotion, local.slowness > 1, requests);
            if local.slowness > 1 {
                ui.weak(format!("1/{}", local.slowness));
            }
            let (span, mut tick) = (local.timeline.span(), local.timeline.tick());
            ui.label(RichText::new(clock(tick)).monospace()).on_hover_text(format!("Tick {tick} of {}", span.end()));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                command_button(ui, Command::LiveEdit, local.shows_map, requests);
                ui.add_enabled_ui(!local.timeline.is_at_end(), |ui| {
                    let button = icon_text_button(ui, Command::TakeOver.entry().icon, "Take over");
                    let button =
                        button.on_hover_text("Play on from here, and forget the rest. So does any of the game's keys.");
                    requests.extend(button.clicked().then_some(Request::Command(Command::TakeOver)));
                });
                ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(24.0);
                if ui
                    .add(Slider::new(&mut tick, span).show_value(false).trailing_fill(true).smart_aim(false))
                    .accessible_name("Timeline")
                    .changed()
                {
                    local.seek(tick);
                }
            });
        });
        ui.add_space(2.0);
    });
}
