//! The list of layers, the top one first.

use crate::app::{Request, command_button};
use crate::commands::Command;
use crate::editor::Desk;
use crate::theme::ACCENT;
use crate::widgets::{hint, small_icon, with_icon};
use eframe::egui::{self, Align, Button, Layout, Response, RichText, Ui, vec2};
use lucide_icons::Icon;
use talus_document::{Layer, LayerKind, NodeId};
use talus_workbench::{Baked, LayerPlace};

const INDENT: f32 = 26.0;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(baked) = desk.editor.bench.baked() else { return hint(ui, "Open a map to see its layers.") };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let commands = [
            Command::NewTileLayer,
            Command::NewObjectLayer,
            Command::NewImageLayer,
            Command::NewGroup,
            Command::DuplicateLayer,
            Command::RemoveLayer,
        ];
        commands.into_iter().for_each(|command| command_button(ui, command, false, desk.requests));
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 1.0);
        if baked.map.layers.is_empty() {
            hint(ui, "This map has no layers. Add a tile layer to paint on.");
        }
        rows(ui, desk, &baked, None);
    });
}

fn rows(ui: &mut Ui, desk: &mut Desk, baked: &Baked, group: Option<NodeId>) {
    for layer in baked.map.layers.iter().rev().filter(|layer| layer.groups.last().map(|group| group.id()) == group) {
        let fold = ui.make_persistent_id(("folded", layer.id()));
        let mut is_folded = ui.data(|data| data.get_temp(fold)).unwrap_or(false);
        ui.push_id(layer.id(), |ui| ui.horizontal(|ui| row(ui, desk, baked, layer, &mut is_folded)));
        ui.data_mut(|data| data.insert_temp(fold, is_folded));
        if matches!(layer.kind, LayerKind::Group) && !is_folded {
            rows(ui, desk, baked, Some(layer.id()));
        }
    }
}

fn row(ui: &mut Ui, desk: &mut Desk, baked: &Baked, layer: &Layer, is_folded: &mut bool) {
    let (name, key, own) = (layer.name(), baked.key(layer.id()), layer.own);
    ui.add_space(INDENT * layer.groups.len().min(4) as f32);
    let icon = match layer.kind {
        LayerKind::Tiles(_) => Icon::Grid3x3,
        LayerKind::Objects { .. } => Icon::Shapes,
        LayerKind::Image { .. } => Icon::Image,
        LayerKind::Group => {
            *is_folded ^= small_icon(
                ui,
                if *is_folded { Icon::ChevronRight } else { Icon::ChevronDown },
                &format!("Fold {name}"),
            );
            Icon::Folder
        }
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let lock = ui.scope(|ui| {
            ui.set_opacity(if own.locked { 1.0 } else { 0.35 });
            small_icon(
                ui,
                if own.locked { Icon::Lock } else { Icon::LockOpen },
                &format!("{} {name}", if own.locked { "Unlock" } else { "Lock" }),
            )
        });
        if lock.inner {
            desk.change_node(if own.locked { "Unlock a layer" } else { "Lock a layer" }, &key, |node| {
                node.set_unless("locked", u8::from(!own.locked), "0")
            });
        }
        if small_icon(
            ui,
            if own.visible { Icon::Eye } else { Icon::EyeOff },
            &format!("{} {name}", if own.visible { "Hide" } else { "Show" }),
        ) {
            desk.change_node(if own.visible { "Hide a layer" } else { "Show a layer" }, &key, |node| {
                node.set_unless("visible", u8::from(!own.visible), "1")
            });
        }
        let (text, is_chosen) = (
            RichText::new(with_icon(icon, name)),
            desk.editor.bench.tab().is_some_and(|tab| tab.selection.layer == Some(layer.id())),
        );
        let button =
            Button::selectable(is_chosen, (if layer.look.visible { text } else { text.weak() }, egui::Atom::grow()))
                .truncate();
        let response = ui
            .add(button.min_size(vec2(ui.available_width(), 0.0)).sense(egui::Sense::click_and_drag()))
            .accessible_name(format!("Layer {name}"));
        if response.clicked() || response.secondary_clicked() {
            desk.editor.bench.choose_layer(Some(layer.id()));
            desk.editor.panels.inspector.show_layer(response.double_clicked());
        }
        response.context_menu(|ui| {
            let entries = [Command::DuplicateLayer, Command::RaiseLayer, Command::LowerLayer, Command::RemoveLayer]
                .map(Command::entry);
            desk.requests.extend(
                entries
                    .into_iter()
                    .filter(|entry| ui.button(with_icon(entry.icon, entry.label)).clicked())
                    .map(|entry| Request::Command(entry.command)),
            );
        });
        response.dnd_set_drag_payload(layer.id());
        if let Some((dragged, place)) = drop_place(ui, &response, layer) {
            desk.change("Move a layer", |edit| _ = baked.move_layer(edit, dragged, place));
        }
    });
}

/// Marks where a dragged layer would go, and returns that when it is dropped.
fn drop_place(ui: &Ui, response: &Response, layer: &Layer) -> Option<(NodeId, LayerPlace)> {
    let (dragged, area) =
        (*response.dnd_hover_payload::<NodeId>().filter(|dragged| **dragged != layer.id())?, response.rect);
    let (place, mark) = match ui.ctx().pointer_latest_pos()?.y < area.center().y {
        true => (LayerPlace::Above(layer.id()), area.with_max_y(area.top())),
        false if matches!(layer.kind, LayerKind::Group) => (LayerPlace::Inside(layer.id()), area),
        false => (LayerPlace::Below(layer.id()), area.with_min_y(area.bottom())),
    };
    ui.painter().rect_stroke(mark, 2.0, (1.5, ACCENT), egui::StrokeKind::Middle);
    response.dnd_release_payload::<NodeId>().map(|_| (dragged, place))
}
