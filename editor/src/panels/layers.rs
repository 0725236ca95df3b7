//! The list of layers, the top one first.

use crate::commands::buttons::{icon_button, menu_items};
use crate::commands::menus::layer::{ALL_LAYERS, DUPLICATE_LAYER, NEW_LAYERS, OF_A_LAYER, REMOVE_LAYER};
use crate::panels::panel::Panel;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::ACCENT;
use crate::widgets::{hint, small_icon, with_icon};
use eframe::egui::{self, Align, Button, Layout, Response, RichText, Ui, vec2};
use lucide_icons::Icon;
use std::collections::HashSet;
use talus_document::{Layer, LayerKind, NodeId};
use talus_workbench::{LayerPlace, Tab};

const INDENT: f32 = 26.0;
const DEEPEST_INDENT: usize = 4;

#[derive(Default)]
pub(crate) struct Layers {
    folded_groups: HashSet<NodeId>,
}

impl Panel for Layers {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Open a map to see its layers.") };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for command in NEW_LAYERS.into_iter().chain([DUPLICATE_LAYER, REMOVE_LAYER, ALL_LAYERS]) {
                icon_button(ui, context, command);
            }
        });
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 1.0);
            if tab.baked.map.layers.is_empty() {
                hint(ui, "This map has no layers. Add a tile layer to paint on.");
            }
            self.rows(ui, context, tab, None);
        });
    }
}

impl Layers {
    fn rows(&mut self, ui: &mut Ui, context: &mut PanelContext, tab: &Tab, group: Option<NodeId>) {
        let is_in_group = |layer: &&Layer| layer.groups.last().map(|group| group.id()) == group;
        for layer in tab.baked.map.layers.iter().rev().filter(is_in_group) {
            ui.push_id(layer.id(), |ui| ui.horizontal(|ui| self.row(ui, context, tab, layer)));
            if matches!(layer.kind, LayerKind::Group) && !self.folded_groups.contains(&layer.id()) {
                self.rows(ui, context, tab, Some(layer.id()));
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer) {
        ui.add_space(INDENT * layer.groups.len().min(DEEPEST_INDENT) as f32);
        if matches!(layer.kind, LayerKind::Group) {
            let icon = if self.folded_groups.contains(&layer.id()) { Icon::ChevronRight } else { Icon::ChevronDown };
            if small_icon(ui, icon, &format!("Fold {}", layer.name())) && !self.folded_groups.remove(&layer.id()) {
                self.folded_groups.insert(layer.id());
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            switches(ui, context, tab, layer);
            name(ui, context, tab, layer);
        });
    }
}

fn switches(ui: &mut Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer) {
    let key = tab.baked.key(layer.id());
    let (icon, verb) = if layer.own.locked { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
    let lock = ui.scope(|ui| {
        ui.set_opacity(if layer.own.locked { 1.0 } else { 0.35 });
        small_icon(ui, icon, &format!("{verb} {}", layer.name()))
    });
    if lock.inner {
        context.change_node(&format!("{verb} a layer"), &key, |node| {
            node.set_unless("locked", u8::from(!layer.own.locked), "0")
        });
    }
    let (icon, verb) = if layer.own.visible { (Icon::Eye, "Hide") } else { (Icon::EyeOff, "Show") };
    if small_icon(ui, icon, &format!("{verb} {}", layer.name())) {
        context.change_node(&format!("{verb} a layer"), &key, |node| {
            node.set_unless("visible", u8::from(!layer.own.visible), "1")
        });
    }
}

fn name(ui: &mut Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer) {
    let icon = match layer.kind {
        LayerKind::Tiles(_) => Icon::Grid3x3,
        LayerKind::Objects { .. } => Icon::Shapes,
        LayerKind::Image { .. } => Icon::Image,
        LayerKind::Group => Icon::Folder,
    };
    let text = RichText::new(with_icon(icon, layer.name()));
    let text = if layer.look.visible { text } else { text.weak() };
    let is_current_of_several = tab.selection.layer == Some(layer.id()) && !tab.selection.more_layers.is_empty();
    let text = if is_current_of_several { text.underline() } else { text };
    let button = Button::selectable(tab.selection.has_layer(layer), (text, egui::Atom::grow())).truncate();
    let button = button.min_size(vec2(ui.available_width(), 0.0)).sense(egui::Sense::click_and_drag());
    let response = ui.add(button).accessible_name(format!("Layer {}", layer.name()));
    let id = layer.id();
    let held = ui.input(|input| input.modifiers);
    if response.clicked() && (held.command || held.shift) {
        context.send(Action::call(move |bench| bench.choose_more_layers(id, held.shift)));
    } else if response.clicked() || (response.secondary_clicked() && !tab.selection.more_layers.contains(&id)) {
        context.send(EditorAction::ChooseLayer { layer: layer.id(), renames: response.double_clicked() });
    }
    response.context_menu(|ui| menu_items(ui, context, &OF_A_LAYER, "This layer"));
    response.dnd_set_drag_payload(layer.id());
    if let Some((dragged, place)) = drop_place(ui, &response, layer) {
        context.change("Move a layer", |edit| _ = tab.baked.move_layer(edit, dragged, place));
    }
}

/// Marks where a dragged layer would go, and returns that when it is dropped.
fn drop_place(ui: &Ui, response: &Response, layer: &Layer) -> Option<(NodeId, LayerPlace)> {
    let dragged = *response.dnd_hover_payload::<NodeId>().filter(|dragged| **dragged != layer.id())?;
    let area = response.rect;
    let (place, mark) = if ui.ctx().pointer_latest_pos()?.y < area.center().y {
        (LayerPlace::Above(layer.id()), area.with_max_y(area.top()))
    } else if matches!(layer.kind, LayerKind::Group) {
        (LayerPlace::Inside(layer.id()), area)
    } else {
        (LayerPlace::Below(layer.id()), area.with_min_y(area.bottom()))
    };
    ui.painter().rect_stroke(mark, 2.0, (1.5, ACCENT), egui::StrokeKind::Middle);
    response.dnd_release_payload::<NodeId>().map(|_| (dragged, place))
}
