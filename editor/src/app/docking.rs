//! Which panels each dock has, and the tabs by which the user moves and hides them.

use crate::keyboard;
use crate::panels::TABLE;
use crate::panels::panel::Row;
use crate::state::action::{Action, PanelContext};
use crate::state::docks::Dock;
use crate::state::shared::State;
use crate::theme::ACCENT;
use crate::widgets::{outline, small_icon, tab, tab_row, tag};
use eframe::egui::{self, Align2, Color32, DragAndDrop, Id, LayerId, Order, Rect, Response, Sense, Ui, vec2};
use lucide_icons::Icon;

/// What a tab carries while it is dragged.
struct DraggedPanel(&'static str);

pub(crate) fn hides_panels(state: &State) -> bool {
    let shows_the_game =
        state.editor.as_ref().and_then(|editor| editor.play.as_ref()).is_some_and(|play| !play.shows_map());
    state.editor.is_some()
        && state.window.shows_only_the_map != (shows_the_game && state.preferences.plays_in_whole_window)
}

fn is_shown(row: &Row, state: &State, height: f32) -> bool {
    state.preferences.panels.shown.get(row.name).copied().unwrap_or(height >= row.least_window_height)
}

/// The tabs of a dock in a window of this height.
pub(crate) fn rows_in(dock: Dock, state: &State, height: f32) -> Vec<&'static Row> {
    let shows_world = state.editor.as_ref().is_some_and(|editor| editor.world.is_some());
    let is_there = |row: &&Row| state.preferences.panels.docks.get(row.name).copied().unwrap_or(row.dock) == dock;
    TABLE
        .iter()
        .filter(is_there)
        .filter(|row| is_shown(row, state, height) && !(shows_world && row.leaves_with_the_map))
        .collect()
}

/// In each dock, the panel that was last brought to the front, or else the first.
pub(crate) fn panels_in_front(state: &State, height: f32) -> Vec<&'static str> {
    let rank =
        |row: &&Row| state.preferences.panels.in_front.iter().position(|name| name == row.name).unwrap_or(usize::MAX);
    let fronts = Dock::NAMED.iter().filter_map(|(dock, _)| rows_in(*dock, state, height).into_iter().min_by_key(rank));
    fronts.map(|row| row.name).collect()
}

fn put(name: &'static str, dock: Dock) -> Action {
    Action::prefer(move |own| own.panels.put(name, dock))
}

fn hide(name: &'static str) -> Action {
    Action::prefer(move |own| own.panels.hide(name))
}

/// Returns the tab that is in front.
pub(crate) fn show_tabs(ui: &mut Ui, dock: Dock, rows: &[&Row], context: &mut PanelContext) -> Option<Response> {
    let mut front = None;
    tab_row(ui, |ui| {
        for &&Row { name, .. } in rows {
            let response = tab(ui, name, context.shows_panel(name), Sense::click_and_drag());
            response.dnd_set_drag_payload(DraggedPanel(name));
            if response.clicked() {
                context.send(Action::ShowPanel(name));
            }
            response.context_menu(|ui| {
                for (other, place) in Dock::NAMED {
                    if ui.add_enabled(other != dock, egui::Button::new(place)).clicked() {
                        context.send(put(name, other));
                    }
                }
                ui.separator();
                if ui.button(format!("Hide {name}")).clicked() {
                    context.send(hide(name));
                }
            });
            if context.shows_panel(name) {
                if dock == Dock::BelowTheMap && small_icon(ui, Icon::X, &format!("Close {name}")) {
                    context.send(hide(name));
                }
                front = Some(response);
            }
        }
    });
    front
}

/// While a tab is dragged: where it can go. `docks` are those that show, and the others are offered over `centre`.
pub(crate) fn show_targets(ui: &Ui, docks: &[(Dock, Rect)], centre: Rect, context: &mut PanelContext) {
    let Some((dragged, pointer)) = DragAndDrop::payload::<DraggedPanel>(ui.ctx()).zip(ui.ctx().pointer_latest_pos())
    else {
        return;
    };
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("dock targets")));
    let anchors = [
        Align2::LEFT_TOP,
        Align2::LEFT_CENTER,
        Align2::LEFT_BOTTOM,
        Align2::RIGHT_TOP,
        Align2::RIGHT_CENTER,
        Align2::RIGHT_BOTTOM,
        Align2::CENTER_BOTTOM,
    ];
    for ((dock, place), anchor) in Dock::NAMED.into_iter().zip(anchors) {
        let shown = docks.iter().find(|(own, _)| *own == dock).map(|(_, area)| *area);
        let area = shown.unwrap_or(anchor.align_size_within_rect(vec2(110.0, 90.0), centre.shrink(6.0)));
        let is_pointed_at = area.contains(pointer);
        painter.rect_filled(area.shrink(2.0), 4.0, ACCENT.gamma_multiply(if is_pointed_at { 0.45 } else { 0.12 }));
        outline(&painter, area.shrink(2.0), 1.0, ACCENT);
        tag(&painter, area.center(), Align2::CENTER_CENTER, place, Color32::WHITE);
        if is_pointed_at && ui.input(|input| input.pointer.any_released()) {
            context.send(put(dragged.0, dock));
        }
    }
    tag(&painter, pointer + vec2(12.0, 12.0), Align2::LEFT_TOP, dragged.0, Color32::WHITE);
}

/// A switch for each panel.
pub(crate) fn show_menu(ui: &mut Ui, context: &mut PanelContext) {
    let mut rows = Vec::new();
    ui.spacing_mut().item_spacing.y = 1.0;
    for row in TABLE.iter().filter(|row| row.dock != Dock::Fixed) {
        let mut is_on = is_shown(row, context.state, ui.ctx().content_rect().height());
        let response = ui.checkbox(&mut is_on, row.name).accessible_name(format!("Panel {}", row.name));
        if response.changed() {
            context.send(if is_on { Action::ShowPanel(row.name) } else { hide(row.name) });
        }
        rows.push(response);
    }
    keyboard::walk(ui, &rows);
}
