//! The timeline under a running game.

use crate::commands::buttons::icon_button;

use crate::commands::menus::play::{LIVE_EDIT, PAUSE, SLOW_MOTION, STEP_BACK, STEP_ON, TAKE_OVER};
use crate::state::action::{EditorAction, PanelContext};
use crate::state::local_play::{LocalPlay, PlayControl};
use crate::widgets::icon_text_button;
use eframe::egui::{Align, Layout, Panel, RichText, Slider, Ui};
use lucide_icons::Icon;
use talus_build::clock;

pub(crate) fn show(ui: &mut Ui, local: &LocalPlay, context: &mut PanelContext) {
    Panel::bottom("timeline").show(ui, |ui| {
        ui.add_space(4.0);
        if let Some(message) = &local.fault {
            let text = format!("The game's code crashed, and the run is paused at its last good tick: {message}");
            ui.colored_label(ui.visuals().error_fg_color, text);
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            show_transport(ui, local, context);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| show_slider(ui, local, context));
        });
        ui.add_space(2.0);
    });
}

/// The buttons that step, pause and slow down, and the clock.
fn show_transport(ui: &mut Ui, local: &LocalPlay, context: &mut PanelContext) {
    let pause = if local.is_paused { PAUSE.with_icon(Icon::Play) } else { PAUSE };
    for command in [STEP_BACK, pause, STEP_ON, SLOW_MOTION] {
        icon_button(ui, context, command);
    }
    if local.slowness > 1 {
        ui.weak(format!("1/{}", local.slowness));
    }
    let tick = local.timeline.tick();
    let detail = format!("Tick {tick} of {}", local.timeline.span().end());
    ui.label(RichText::new(clock(tick)).monospace()).on_hover_text(detail);
}

/// It is laid out from the right, so that the slider can take the room that is left.
fn show_slider(ui: &mut Ui, local: &LocalPlay, context: &mut PanelContext) {
    icon_button(ui, context, LIVE_EDIT);
    ui.add_enabled_ui(!local.timeline.is_at_end(), |ui| {
        let button = icon_text_button(ui, TAKE_OVER.icon, "Take over");
        if button.on_hover_text("Play on from here, and forget the rest. So does any of the game's keys.").clicked() {
            context.send(TAKE_OVER.deferred());
        }
    });
    ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(24.0);
    let mut tick = local.timeline.tick();
    let slider = Slider::new(&mut tick, local.timeline.span()).show_value(false).trailing_fill(true).smart_aim(false);
    if ui.add(slider).accessible_name("Timeline").changed() {
        context.send(EditorAction::ControlPlay(PlayControl::Seek(tick)));
    }
}
