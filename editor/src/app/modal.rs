//! Draws the dialog that is in front, and acts on its reply.

use crate::state::action::{Dialog, EditorAction, PanelContext, Reply};
use crate::state::apply::apply;
use crate::state::shell::Shell;
use eframe::egui::{self, Align2, Color32, Key, Modal};

const WIDTH: f32 = 480.0;
const PREVIEW_WIDTH: f32 = 340.0;

/// As of the last frame.
pub(crate) fn preview_area(egui: &egui::Context, dialog: &Dialog) -> Option<egui::Rect> {
    egui.memory(|memory| memory.area_rect(egui::Id::unique(&dialog.title))).filter(|_| dialog.is_preview())
}

pub(crate) fn show(egui: &egui::Context, dialog: &mut Dialog, context: &mut PanelContext) -> Reply {
    let id = egui::Id::unique(&dialog.title);
    let modal = Modal::new(id).frame(egui::Frame::popup(&egui.global_style()).inner_margin(16));
    // In the foreground, where egui puts it, a click would raise it over its own drop-down lists.
    let area = Modal::default_area(id).order(egui::Order::Middle);
    let modal = if dialog.is_preview() {
        modal.area(area.anchor(Align2::RIGHT_TOP, [-6.0, 64.0])).backdrop_color(Color32::from_black_alpha(20))
    } else {
        let top = (egui.content_rect().height() - 560.0).clamp(8.0, 120.0);
        modal.area(area.anchor(Align2::CENTER_TOP, [0.0, top]))
    };
    let is_escaped = !crate::keyboard::had_popup(egui) && egui.input(|input| input.key_pressed(Key::Escape));
    let shown = modal.show(egui, |ui| {
        ui.set_width(if dialog.is_preview() { PREVIEW_WIDTH } else { WIDTH });
        ui.heading(&dialog.title);
        ui.add_space(6.0);
        let reply = (dialog.body)(ui, context).unwrap_or_else(|error| {
            dialog.error = Some(error.to_string());
            Reply::StayOpen
        });
        if let Some(error) = &dialog.error {
            ui.colored_label(ui.visuals().error_fg_color, error);
        }
        reply
    });
    if is_escaped { Reply::Close } else { shown.inner }
}

/// `index` is that of the dialog that has replied. Others may have been opened in front of it since.
pub(crate) fn take_reply(shell: &mut Shell, index: usize, reply: Reply) {
    let action = match reply {
        Reply::StayOpen => return,
        Reply::Close => None,
        Reply::Confirm(action) => Some(action),
    };
    shell.context.request_repaint();
    let mut dialog = shell.dialogs.remove(index);
    if dialog.is_preview() {
        _ = apply(shell, EditorAction::Preview(None).into());
    }
    if let Some(action) = action
        && let Err(error) = apply(shell, action)
    {
        dialog.error = Some(error.to_string());
        shell.dialogs.insert(index, dialog);
    }
}
