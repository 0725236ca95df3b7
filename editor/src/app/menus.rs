//! The menu bar and the toolbar. Both are drawn from the table of commands.

use crate::commands::buttons::{icon_button, menu_item};
use crate::commands::command::{Command, Menu};
use crate::commands::table::{
    FIT, FLIP_ACROSS, FLIP_OVER, MENUS, MUTE, PLAY, RANDOM, REDO, ROTATE_LEFT, ROTATE_RIGHT, SAVE, SHOW_ARCS,
    SHOW_COLLISION, SHOW_GRID, SHOW_PROFILER, SHOW_SENSORS, SHOW_WORLD, SNAP, TOOLS, UNDO,
};
use crate::controls::brush_options;
use crate::dialogs::open::open_path;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::GO;
use crate::widgets::{icon_toggle, with_icon};
use eframe::egui::{self, Align, Button, Color32, Layout, Panel, RichText, Ui};
use lucide_icons::Icon;
use talus_workbench::{ToolOptions, Toolbox};

const STOP: Color32 = Color32::from_rgb(0xb8, 0x3a, 0x3a);
const STAMP_OPTIONS: &[Command] = &[FLIP_ACROSS, FLIP_OVER, ROTATE_LEFT, ROTATE_RIGHT, RANDOM];

pub(crate) fn show(ui: &mut Ui, context: &mut PanelContext) {
    Panel::top("menus").show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for menu in MENUS.iter() {
                ui.menu_button(menu.name, |ui| show_menu(ui, menu, context));
            }
        });
        if let Some(editor) = &context.state.editor {
            ui.horizontal(|ui| show_toolbar(ui, editor, context));
            ui.add_space(2.0);
        }
    });
}

fn show_menu(ui: &mut Ui, menu: &Menu, context: &mut PanelContext) {
    let state = context.state;
    for (index, group) in menu.groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for command in group {
            menu_item(ui, context, *command, menu.name);
        }
        if menu.recent_group == Some(index) && !state.preferences.recent.is_empty() {
            ui.menu_button(with_icon(Icon::History, "Open recent"), |ui| {
                for path in &state.preferences.recent {
                    if ui.button(path.display().to_string()).clicked() {
                        context.send(open_path(state, path));
                    }
                }
            });
        }
    }
}

fn buttons(ui: &mut Ui, context: &mut PanelContext, commands: &[Command]) {
    for command in commands {
        icon_button(ui, context, *command);
    }
}

fn show_toolbar(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let is_playing = editor.play.is_some();
    let (icon, label, fill) = if is_playing { (Icon::Square, "Stop", STOP) } else { (Icon::Play, "Play", GO) };
    let text = RichText::new(with_icon(icon, label)).color(Color32::WHITE);
    let play =
        ui.add_enabled(PLAY.is_enabled(context.state), Button::new(text).fill(fill).min_size(egui::vec2(72.0, 24.0)));
    if play.accessible_name(format!("{label} the game")).on_hover_text(PLAY.shortcut_text(ui.ctx())).clicked() {
        context.send(PLAY.deferred());
    }
    ui.separator();
    buttons(ui, context, &[SAVE, UNDO, REDO]);
    for group in TOOLS.iter() {
        ui.separator();
        buttons(ui, context, group);
    }
    ui.separator();
    show_tool_options(ui, &editor.bench.toolbox, context);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_playing {
            buttons(ui, context, &[SHOW_SENSORS, MUTE, SHOW_PROFILER]);
        } else {
            buttons(ui, context, &[SHOW_WORLD, FIT, SHOW_ARCS, SHOW_COLLISION, SHOW_GRID]);
        }
    });
}

fn show_tool_options(ui: &mut Ui, toolbox: &Toolbox, context: &mut PanelContext) {
    match toolbox.tool.info().options {
        ToolOptions::None => {}
        ToolOptions::Stamp => buttons(ui, context, STAMP_OPTIONS),
        ToolOptions::Shapes => {
            for (icon, name, is_ellipse) in [(Icon::Square, "Rectangles", false), (Icon::Circle, "Ellipses", true)] {
                if icon_toggle(ui, icon, name, toolbox.draws_ellipses == is_ellipse).clicked() {
                    context.send(EditorAction::DrawEllipses(is_ellipse));
                }
            }
            buttons(ui, context, STAMP_OPTIONS);
        }
        ToolOptions::Brush => {
            if let Some(brush) = brush_options(ui, toolbox.brush, " on the map") {
                context.send(EditorAction::SetBrush(brush));
            }
        }
        ToolOptions::Objects => buttons(ui, context, &[SNAP, FLIP_ACROSS, FLIP_OVER, ROTATE_LEFT, ROTATE_RIGHT]),
    }
}
