//! Where the docks are in the window, and which panel each one shows.

use crate::app::docking;
use crate::commands::menus::play::SHOW_PROFILER;
use crate::panels::TABLE;
use crate::panels::panel;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::docks::Dock;
use crate::state::editor::Editor;
use crate::viewport::Centre;
use crate::widgets::{small_icon, with_icon};
use eframe::egui::{self, Button, CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use lucide_icons::Icon;
use std::path::Path;
use talus_workbench::file_name;

const PADDED: Frame = Frame { inner_margin: Margin::symmetric(8, 6), ..Frame::NONE };

/// The panels of one open project.
pub(crate) struct Layout {
    pub(crate) editor_id: u64,
    /// One for each row of the table.
    panels: Vec<Box<dyn panel::Panel>>,
    centre: Centre,
    /// The docks of this frame, and the tab that is in front in each.
    docks: Vec<(Dock, egui::Rect)>,
    tabs: Vec<egui::Response>,
    /// The count of requests to give the next panel the keyboard that it has met.
    panel_requests: u64,
}

/// A dock at the top or the bottom of its column, whose height the user can drag.
fn resizable(panel: Panel, default: f32, least: f32, most: f32) -> Panel {
    panel.resizable(true).default_size(default).size_range(least..=most.max(least))
}

impl Layout {
    pub(crate) fn new(editor: &Editor) -> Self {
        Self {
            editor_id: editor.id,
            panels: TABLE.iter().map(|row| (row.make)()).collect(),
            centre: Centre::default(),
            docks: Vec::new(),
            tabs: Vec::new(),
            panel_requests: 0,
        }
    }

    /// Returns the area that is left between the docks.
    pub(crate) fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) -> egui::Rect {
        show_profiler(ui, editor, context);
        self.docks.clear();
        self.tabs.clear();
        if !docking::hides_panels(context.state) {
            self.show_docks(ui, editor, context);
        }
        if editor.bench.conflicts().next().is_some() {
            let height = ui.available_height();
            let clashes = resizable(Panel::bottom("clashes"), (height * 0.3).min(220.0), 90.0, height * 0.6);
            clashes
                .frame(PADDED.fill(ui.visuals().panel_fill))
                .show(ui, |ui| self.show_panel(ui, "Clashes", editor, context));
        }
        let bare = Frame::NONE.fill(ui.visuals().panel_fill);
        let centre =
            CentralPanel::no_frame().frame(bare).show(ui, |ui| self.centre.show(ui, editor, context)).response.rect;
        docking::show_targets(ui, &self.docks, centre, context);
        self.follow_keys(ui, context.state.window.panel_requests);
        centre
    }

    fn follow_keys(&mut self, ui: &Ui, requests: u64) {
        if std::mem::replace(&mut self.panel_requests, requests) == requests || self.tabs.is_empty() {
            return;
        }
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let current =
            focused.and_then(|control| self.docks.iter().position(|(_, area)| area.contains(control.rect.center())));
        crate::keyboard::focus(&self.tabs[current.map_or(0, |index| (index + 1) % self.tabs.len())]);
    }

    fn show_docks(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let (width, height) = (ui.available_width(), ui.available_height());
        let id = |name: &str| egui::Id::unique((name, context.state.preferences.panels.resets));
        let left = resizable(Panel::left(id("left")), (width * 0.2).min(264.0), 240.0, width * 0.4);
        let right = resizable(Panel::right(id("right")), (width * 0.27).min(376.0), 300.0, width * 0.45);
        let script = resizable(Panel::right(id("script")), (width * 0.42).min(720.0), 340.0, width * 0.6);
        let below = resizable(Panel::bottom(id("below")), 170.0, 80.0, height * 0.6);
        let padded = PADDED.fill(ui.visuals().panel_fill);

        self.show_column(ui, left, Dock::LEFT, editor, context);
        if editor.open_script().is_some() {
            script.frame(padded).show(ui, |ui| self.show_panel(ui, "Script", editor, context));
        } else {
            self.show_column(ui, right, Dock::RIGHT, editor, context);
        }
        if editor.has_console && editor.local_play().is_some() {
            let console = resizable(Panel::bottom("console"), 96.0, 40.0, height * 0.5);
            console.show(ui, |ui| self.show_panel(ui, "Console", editor, context));
        }
        if has_panels(ui, Dock::BelowTheMap, context) {
            below.frame(padded).show(ui, |ui| self.show_dock(ui, Dock::BelowTheMap, editor, context));
        }
        Panel::top("maps").show(ui, |ui| {
            ScrollArea::horizontal().show(ui, |ui| ui.horizontal(|ui| show_map_tabs(ui, editor, context)));
        });
    }

    /// The middle dock takes what the others leave. Without that, the first one does.
    fn show_column(
        &mut self,
        ui: &mut Ui,
        column: Panel,
        docks: [Dock; 3],
        editor: &Editor,
        context: &mut PanelContext,
    ) {
        let [top, middle, bottom] = docks.map(|dock| Some(dock).filter(|dock| has_panels(ui, *dock, context)));
        let Some(main) = middle.or(top).or(bottom) else { return };
        let height = ui.available_height();
        let resets = context.state.preferences.panels.resets;
        column.frame(Frame::NONE.fill(ui.visuals().panel_fill)).show(ui, |ui| {
            if let Some(dock) = top.filter(|dock| *dock != main) {
                let share = if dock == Dock::LeftTop { 0.34 } else { 0.42 };
                let panel =
                    resizable(Panel::top(egui::Id::unique((dock, resets))), height * share, 100.0, height * 0.75);
                panel.frame(PADDED).show(ui, |ui| self.show_dock(ui, dock, editor, context));
            }
            if let Some(dock) = bottom.filter(|dock| *dock != main) {
                let usual = if dock == Dock::LeftBottom { 128.0 } else { height * 0.3 };
                let panel = resizable(Panel::bottom(egui::Id::unique((dock, resets))), usual, 60.0, height * 0.6);
                panel.frame(PADDED).show(ui, |ui| self.show_dock(ui, dock, editor, context));
            }
            CentralPanel::no_frame().frame(PADDED).show(ui, |ui| self.show_dock(ui, main, editor, context));
        });
    }

    fn show_dock(&mut self, ui: &mut Ui, dock: Dock, editor: &Editor, context: &mut PanelContext) {
        let rows = docking::rows_in(dock, context.state, ui.ctx().content_rect().height());
        let area = ui.max_rect().expand(6.0);
        let Some((front, tab)) =
            rows.iter().find(|row| context.shows_panel(row.name)).zip(docking::show_tabs(ui, dock, &rows, context))
        else {
            return;
        };
        self.docks.push((dock, area));
        self.tabs.push(tab);
        let is_watching = front.name == "Inspector" && editor.watched.is_some() && editor.local_play().is_some();
        self.show_panel(ui, if is_watching { "Watch" } else { front.name }, editor, context);
    }

    fn show_panel(&mut self, ui: &mut Ui, name: &str, editor: &Editor, context: &mut PanelContext) {
        let Some((index, row)) = TABLE.iter().enumerate().find(|(_, row)| row.name == name) else { return };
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

fn has_panels(ui: &Ui, dock: Dock, context: &PanelContext) -> bool {
    !docking::rows_in(dock, context.state, ui.ctx().content_rect().height()).is_empty()
}

fn show_profiler(ui: &Ui, editor: &Editor, context: &mut PanelContext) {
    let mut is_open = context.state.preferences.profiler;
    let keyframes = editor.local_play().map(|local| local.timeline.keyframe_count());
    let window = egui::Window::new(SHOW_PROFILER.label).open(&mut is_open).resizable(false).collapsible(false);
    let corner = ui.max_rect().left_top() + egui::vec2(280.0, 44.0);
    window.default_pos(corner).show(ui.ctx(), |ui| context.profiler.show(ui, keyframes));
    if is_open != context.state.preferences.profiler {
        context.send(Action::prefer(|preferences| preferences.profiler = false));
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
