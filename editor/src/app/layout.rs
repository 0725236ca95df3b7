//! Where the docks are in the window, and which panel each one shows.

use crate::commands::table::SHOW_PROFILER;
use crate::panels::TABLE;
use crate::panels::panel::{self, Dock, Row};
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::preferences::Preferences;
use crate::viewport::Centre;
use crate::widgets::{small_icon, tabs, with_icon};
use eframe::egui::{self, Button, CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use lucide_icons::Icon;
use std::path::Path;
use talus_workbench::file_name;

/// A lower window has no minimap.
const HEIGHT_FOR_MINIMAP: f32 = 620.0;
const PADDED: Frame = Frame { inner_margin: Margin::symmetric(8, 6), ..Frame::NONE };

/// The panels of one open project.
pub(crate) struct Layout {
    pub(crate) editor_id: u64,
    /// One for each row of the table.
    panels: Vec<Box<dyn panel::Panel>>,
    centre: Centre,
}

/// The panel that is in front in each dock: the one that was last brought there, or else the dock's first.
pub(crate) fn panels_in_front(preferences: &Preferences) -> Vec<&'static str> {
    let rank = |row: &&Row| preferences.front_panels.iter().position(|name| name == row.name).unwrap_or(usize::MAX);
    let is_in_front = |row: &&Row| {
        let front = TABLE.iter().filter(|other| other.dock == row.dock).min_by_key(rank);
        front.is_some_and(|front| front.name == row.name)
    };
    TABLE.iter().filter(is_in_front).map(|row| row.name).collect()
}

/// A dock at the top or the bottom of its column, whose height the user can drag.
fn resizable(panel: Panel, default: f32, least: f32, most: f32) -> Panel {
    panel.resizable(true).default_size(default).size_range(least..=most.max(least))
}

impl Layout {
    pub(crate) fn new(editor: &Editor) -> Self {
        Self { editor_id: editor.id, panels: TABLE.iter().map(|row| (row.make)()).collect(), centre: Centre::default() }
    }

    /// Returns the area that is left between the docks.
    pub(crate) fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) -> egui::Rect {
        show_profiler(ui, editor, context);
        let bare = Frame::NONE.fill(ui.visuals().panel_fill);
        let width = ui.available_width();
        let height = ui.available_height();

        let left = resizable(Panel::left("left"), (width * 0.2).min(264.0), 240.0, width * 0.3);
        left.frame(bare).show(ui, |ui| {
            let lists = resizable(Panel::top("lists"), height * 0.34, 120.0, height * 0.6);
            lists.frame(PADDED).show(ui, |ui| self.show_dock(ui, Dock::Lists, editor, context));
            if editor.world.is_some() {
                return;
            }
            if height >= HEIGHT_FOR_MINIMAP {
                let minimap = resizable(Panel::bottom("minimap"), 104.0, 40.0, height * 0.3);
                minimap.frame(PADDED).show(ui, |ui| self.show_dock(ui, Dock::Minimap, editor, context));
            }
            let dock =
                if editor.watched.is_some() && editor.local_play().is_some() { Dock::Watch } else { Dock::Inspector };
            CentralPanel::no_frame().frame(PADDED).show(ui, |ui| self.show_dock(ui, dock, editor, context));
        });

        if editor.open_script().is_some() {
            let script = resizable(Panel::right("script"), (width * 0.42).min(720.0), 340.0, width * 0.6);
            script
                .frame(PADDED.fill(ui.visuals().panel_fill))
                .show(ui, |ui| self.show_dock(ui, Dock::Script, editor, context));
        } else {
            let right = resizable(Panel::right("right"), (width * 0.27).min(376.0), 300.0, width * 0.45);
            right.frame(bare).show(ui, |ui| {
                let palette = resizable(Panel::top("palette"), height * 0.4, 120.0, height * 0.75);
                palette.frame(PADDED).show(ui, |ui| self.show_dock(ui, Dock::Palette, editor, context));
                CentralPanel::no_frame()
                    .frame(PADDED)
                    .show(ui, |ui| self.show_dock(ui, Dock::Details, editor, context));
            });
        }

        if editor.has_console && editor.local_play().is_some() {
            let console = resizable(Panel::bottom("console"), 96.0, 40.0, height * 0.5);
            console.show(ui, |ui| self.show_dock(ui, Dock::Console, editor, context));
        }
        if context.state.preferences.problems {
            let problems = resizable(Panel::bottom("problems"), 140.0, 60.0, height * 0.6);
            problems.show(ui, |ui| self.show_dock(ui, Dock::Problems, editor, context));
        }
        if editor.bench.conflicts().next().is_some() {
            let clashes = resizable(Panel::bottom("clashes"), (height * 0.3).min(220.0), 90.0, height * 0.6);
            let frame = PADDED.fill(ui.visuals().panel_fill);
            clashes.frame(frame).show(ui, |ui| self.show_dock(ui, Dock::Clashes, editor, context));
        }
        Panel::top("maps").show(ui, |ui| {
            ScrollArea::horizontal().show(ui, |ui| ui.horizontal(|ui| show_map_tabs(ui, editor, context)));
        });
        CentralPanel::no_frame().frame(bare).show(ui, |ui| self.centre.show(ui, editor, context)).response.rect
    }

    fn show_dock(&mut self, ui: &mut Ui, dock: Dock, editor: &Editor, context: &mut PanelContext) {
        let Some(index) = TABLE.iter().position(|row| row.dock == dock && context.shows_panel(row.name)) else {
            return;
        };
        let row = &TABLE[index];
        let names: Vec<_> = TABLE.iter().filter(|row| row.dock == dock).map(|row| (row.name, row.name)).collect();
        if names.len() > 1
            && let Some(name) = tabs(ui, &row.name, &names)
        {
            context.send(Action::ShowPanel(name));
        }
        let panel = &mut self.panels[index];
        ui.add_enabled_ui(!row.is_for_maps || editor.world.is_none(), |ui| {
            if row.is_scrolled {
                ScrollArea::vertical()
                    .id_salt(row.name)
                    .auto_shrink(false)
                    .show(ui, |ui| panel.show(ui, editor, context));
            } else {
                ui.push_id(row.name, |ui| panel.show(ui, editor, context));
            }
        });
        ui.take_available_space();
    }
}

fn show_profiler(ui: &Ui, editor: &Editor, context: &mut PanelContext) {
    let mut is_open = context.state.preferences.profiler;
    let keyframes = editor.local_play().map(|local| local.timeline.keyframe_count());
    let window = egui::Window::new(SHOW_PROFILER.label).open(&mut is_open).resizable(false).collapsible(false);
    let corner = ui.max_rect().left_top() + egui::vec2(280.0, 44.0);
    window.default_pos(corner).show(ui.ctx(), |ui| context.profiler.show(ui, keyframes));
    if is_open != context.state.preferences.profiler {
        context.send(Action::Prefer(|preferences| preferences.profiler = false));
    }
}

fn show_map_tabs(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let current = context.state.tab().map(|tab| &tab.baked.path);
    for tab in editor.bench.tabs() {
        let path = &tab.baked.path;
        if show_tab(ui, editor, path, Icon::Map, current == Some(path), context) {
            context.send(EditorAction::CloseMap(path.clone()));
        }
    }
    if let Some(world) = &editor.world
        && show_tab(ui, editor, &world.path, Icon::Globe, true, context)
    {
        context.send(EditorAction::ShowWorld(None));
    }
}

/// Returns whether it is to be closed.
fn show_tab(
    ui: &mut Ui,
    editor: &Editor,
    path: &Path,
    icon: Icon,
    is_current: bool,
    context: &mut PanelContext,
) -> bool {
    let name = file_name(path);
    let mark = if editor.bench.unsaved().iter().any(|unsaved| unsaved == path) { " *" } else { "" };
    let button = Button::selectable(is_current, with_icon(icon, &format!("{name}{mark}")));
    let response = ui.add(button).accessible_name(format!("{name} tab")).on_hover_text(path.display().to_string());
    let is_closed = small_icon(ui, Icon::X, &format!("Close {name}")) || response.middle_clicked();
    if response.clicked() && !is_current {
        context.send(EditorAction::OpenMap(path.into()));
    }
    ui.add_space(6.0);
    is_closed
}
