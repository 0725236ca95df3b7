//! Commands as controls.

use crate::commands::command::Command;
use crate::state::action::PanelContext;
use crate::widgets::{icon_toggle, with_icon};
use eframe::egui::{Button, Response, RichText, Ui};

/// A button with only the command's icon.
pub(crate) fn icon_button(ui: &mut Ui, context: &mut PanelContext, command: Command) {
    ui.add_enabled_ui(command.is_enabled(context.state), |ui| {
        let mut response = icon_toggle(ui, command.icon, command.label, command.is_checked(context.state));
        if !command.keys_in(&context.state.preferences).is_empty() {
            response = response.on_hover_text(RichText::new(command.shortcut_text(context.state, ui.ctx())).weak());
        }
        if response.clicked() {
            context.send(command.deferred());
        }
    });
}

/// A button with the command's icon, label and keys. `place` starts its name, since a command can be in several menus.
pub(crate) fn menu_item(ui: &mut Ui, context: &mut PanelContext, command: Command, place: &str) -> Response {
    let button = Button::new(with_icon(command.icon, command.label))
        .shortcut_text(command.shortcut_text(context.state, ui.ctx()))
        .selected(command.is_checked(context.state));
    let response = ui.add_enabled(command.is_enabled(context.state), button);
    let response = response.accessible_name(format!("{place}: {}", command.label));
    if response.clicked() {
        context.send(command.deferred());
        // A click closes a menu by itself, and a key does not.
        if eframe::egui::containers::menu::is_in_menu(ui) {
            ui.close();
        }
    }
    response
}

/// Commands in a menu that has popped up.
pub(crate) fn menu_items(ui: &mut Ui, context: &mut PanelContext, commands: &[Command], place: &str) {
    let rows = Vec::from_iter(commands.iter().map(|command| menu_item(ui, context, *command, place)));
    crate::keyboard::walk(ui, &rows);
}
