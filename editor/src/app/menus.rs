//! The menu bar and the toolbar. Both are drawn from the table of commands.

use crate::app::docking;
use crate::commands::buttons::{icon_button, menu_item};
use crate::commands::command::{Command, Menu, Submenu};
use crate::commands::menus::edit::{
    FLIP_ACROSS, FLIP_OVER, RANDOM, REDO, ROTATE_LEFT, ROTATE_RIGHT, SAVE_PREFAB, UNDO,
};
use crate::commands::menus::file::SAVE;
use crate::commands::menus::layer::ALL_LAYERS;
use crate::commands::menus::objects::SNAP;
use crate::commands::menus::play::{MUTE, PLAY, SHOW_ARCS, SHOW_PROFILER, SHOW_SENSORS};
use crate::commands::menus::view::{FIT, ONLY_THE_MAP, SHOW_COLLISION, SHOW_GRID, SHOW_WORLD};
use crate::commands::table::{MENUS, TOOLS};
use crate::controls::brush_options;
use crate::dialogs::open::open_path;
use crate::keyboard;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::GO;
use crate::widgets::{icon_toggle, with_icon};
use eframe::egui::{self, Align, Button, Color32, Key, Layout, Panel, Popup, Response, RichText, Ui};
use lucide_icons::Icon;
use talus_workbench::{ToolOptions, Toolbox};

const STOP: Color32 = Color32::from_rgb(0xb8, 0x3a, 0x3a);
const STAMP_OPTIONS: &[Command] = &[FLIP_ACROSS, FLIP_OVER, ROTATE_LEFT, ROTATE_RIGHT, RANDOM];

#[derive(Default)]
pub(crate) struct MenuBar {
    /// The count of requests for the keyboard that it has met.
    requests: u64,
}

impl MenuBar {
    pub(crate) fn show(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        Panel::top("menus").show(ui, |ui| {
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 6.0;
                let buttons =
                    MENUS.iter().map(|menu| ui.menu_button(menu.name, |ui| show_menu(ui, menu, context)).response);
                let buttons: Vec<_> = buttons.collect();
                self.follow_keys(ui, &buttons, context.state.window.menu_requests);
                if docking::hides_panels(context.state) {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| icon_button(ui, context, ONLY_THE_MAP));
                }
            });
            if let Some(editor) = context.state.editor.as_ref().filter(|_| !docking::hides_panels(context.state)) {
                ui.horizontal(|ui| show_toolbar(ui, editor, context));
                ui.add_space(2.0);
            }
        });
    }

    /// Left and Right go from the open menu to the next.
    fn follow_keys(&mut self, ui: &Ui, buttons: &[Response], requests: u64) {
        let is_open = |button| Popup::is_id_open(ui.ctx(), Popup::default_response_id(button));
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        let next = match buttons.iter().position(is_open) {
            _ if std::mem::replace(&mut self.requests, requests) != requests => 0,
            Some(open) if is_pressed(Key::ArrowRight) => (open + 1) % buttons.len(),
            Some(open) if is_pressed(Key::ArrowLeft) => (open + buttons.len() - 1) % buttons.len(),
            _ => return,
        };
        Popup::open_id(ui.ctx(), Popup::default_response_id(&buttons[next]));
        keyboard::focus(&buttons[next]);
    }
}

fn recent_projects(ui: &mut Ui, context: &mut PanelContext) {
    let mut rows = Vec::new();
    for path in &context.state.preferences.recent {
        let row = ui.button(path.display().to_string());
        if row.clicked() {
            context.send(open_path(context.state, path));
            ui.close();
        }
        rows.push(row);
    }
    keyboard::walk(ui, &rows);
}

fn show_menu(ui: &mut Ui, menu: &Menu, context: &mut PanelContext) {
    let state = context.state;
    let mut rows = Vec::new();
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, group) in menu.groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        rows.extend(group.iter().map(|command| menu_item(ui, context, *command, menu.name)));
        let (icon, name, show): (_, _, fn(&mut Ui, &mut PanelContext)) = match menu
            .submenu
            .filter(|(group, _)| *group == index)
        {
            Some((_, Submenu::RecentProjects)) if !state.preferences.recent.is_empty() => {
                (Icon::History, "Open recent", recent_projects)
            }
            Some((_, Submenu::Panels)) if state.editor.is_some() => (Icon::PanelsTopLeft, "Panels", docking::show_menu),
            _ => continue,
        };
        let row = ui.menu_button(with_icon(icon, name), |ui| show(ui, context)).response;
        rows.push(row.accessible_name(format!("{}: {name}", menu.name)));
    }
    keyboard::walk(ui, &rows);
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
    if play
        .accessible_name(format!("{label} the game"))
        .on_hover_text(PLAY.shortcut_text(context.state, ui.ctx()))
        .clicked()
    {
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
            buttons(ui, context, &[ONLY_THE_MAP, SHOW_SENSORS, MUTE, SHOW_PROFILER]);
        } else {
            buttons(ui, context, &[ONLY_THE_MAP, SHOW_WORLD, FIT, SHOW_ARCS, SHOW_COLLISION, SHOW_GRID]);
        }
    });
}

fn show_tool_options(ui: &mut Ui, toolbox: &Toolbox, context: &mut PanelContext) {
    match toolbox.tool.info().options {
        ToolOptions::None => {}
        ToolOptions::Selecting => buttons(ui, context, &[ALL_LAYERS, SAVE_PREFAB]),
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
