//! Commands as controls.

use crate::commands::command::Command;
use crate::state::action::PanelContext;
use crate::widgets::{icon_toggle, with_icon};
use eframe::egui::{Button, RichText, Ui};

/// A button with only the command's icon.
pub(crate) fn icon_button(ui: &mut Ui, context: &mut PanelContext, command: Command) {
    ui.add_enabled_ui(command.is_enabled(context.state), |ui| {
        let mut response = icon_toggle(ui, command.icon, command.label, command.is_checked(context.state));
        if !command.keys.is_empty() {
            response = response.on_hover_text(RichText::new(command.shortcut_text(ui.ctx())).weak());
        }
        if response.clicked() {
            context.send(command.deferred());
        }
    });
}

/// A button with the command's icon, label and keys. `place` starts its name, since a command can be in several menus.
pub(crate) fn menu_item(ui: &mut Ui, context: &mut PanelContext, command: Command, place: &str) {
    let button = Button::new(with_icon(command.icon, command.label))
        .shortcut_text(command.shortcut_text(ui.ctx()))
        .selected(command.is_checked(context.state));
    let response = ui.add_enabled(command.is_enabled(context.state), button);
    if response.accessible_name(format!("{place}: {}", command.label)).clicked() {
        context.send(command.deferred());
    }
}
