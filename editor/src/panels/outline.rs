//! The map's objects, as a tree by layer.

use crate::commands::buttons::menu_items;
use crate::commands::menus::edit::{COPY, CUT, DELETE};
use crate::commands::menus::objects::{CREATE_TEMPLATE, DUPLICATE, MOVE_TO_LAYER};
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::ACCENT;
use crate::widgets::{hint, icon_button, list_row, outline, small_icon};
use eframe::egui::{RichText, ScrollArea, Sense, TextEdit, Ui};
use lucide_icons::Icon;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use talus_document::{Layer, LayerKind, NodeId};
use talus_workbench::{Baked, Placed, Tab};

/// What a row carries while it is dragged: the selected objects.
struct DraggedObjects;

/// An object layer, with its objects that pass the filter, topmost first.
struct Branch {
    layer: NodeId,
    objects: Vec<Arc<Placed>>,
}

#[derive(Default)]
pub(crate) struct Outline {
    /// The map and the filter that `branches` were found by. They are kept, since a map may have a hundred thousand objects.
    listed: Option<(Arc<Baked>, String)>,
    branches: Vec<Branch>,
    folded: HashSet<NodeId>,
    /// The object that was last clicked without Shift, where a range begins.
    anchor: Option<NodeId>,
}

fn select(objects: impl IntoIterator<Item = NodeId>, seen: Option<NodeId>) -> EditorAction {
    EditorAction::SelectObjects { objects: objects.into_iter().collect(), seen }
}

/// Objects that are dropped on any row of a layer move into that layer.
fn take_drop(ui: &Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer, row: &eframe::egui::Response) {
    if row.dnd_hover_payload::<DraggedObjects>().is_some() {
        outline(ui.painter(), row.rect, 1.5, ACCENT);
    }
    if row.dnd_release_payload::<DraggedObjects>().is_some() {
        context.change("Move objects to a layer", |edit| {
            _ = tab.baked.move_objects_to_layer(edit, &tab.selection.objects, layer.id())
        });
    }
}

impl Panel for Outline {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Open a map to see its objects.") };
        let is_current =
            |(map, filter): &(Arc<Baked>, String)| map.has_same_objects(&tab.baked) && *filter == editor.outline_filter;
        if !self.listed.as_ref().is_some_and(is_current) {
            self.list(editor, tab);
        }
        ui.horizontal(|ui| {
            let mut filter = editor.outline_filter.clone();
            let field = TextEdit::singleline(&mut filter)
                .hint_text("Find an object")
                .desired_width(ui.available_width() - 34.0);
            if ui.add(field).accessible_name("Find an object").changed() {
                context.send(EditorAction::SetOutlineFilter(filter));
            }
            if icon_button(ui, Icon::ListChecks, "Select all that are listed") {
                context.send(select(self.selectable(tab), None));
            }
        });
        if tab.baked.objects().next().is_none() {
            return hint(ui, "This map has no objects. Place some from the Objects tab.");
        }
        if self.branches.is_empty() {
            return hint(ui, "No object has that in its name or class.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let count = self.branches.iter().map(|branch| self.rows_of(branch)).sum();
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ui.spacing().interact_size.y, count, |ui, rows| {
            for row in rows {
                ui.push_id(row, |ui| ui.horizontal(|ui| self.show_row(ui, context, tab, row)));
            }
        });
    }
}

impl Outline {
    fn list(&mut self, editor: &Editor, tab: &Tab) {
        let layers = tab.baked.map.layers.iter().rev().filter(|layer| matches!(layer.kind, LayerKind::Objects { .. }));
        let mut objects = editor.outlined_objects().peekable();
        self.branches.clear();
        for layer in layers.map(Layer::id) {
            let own = std::iter::from_fn(|| objects.next_if(|(own, _)| own.id() == layer));
            let objects = Vec::from_iter(own.map(|(_, placed)| placed.clone()));
            if !objects.is_empty() || editor.outline_filter.trim().is_empty() {
                self.branches.push(Branch { layer, objects });
            }
        }
        self.listed = Some((tab.baked.clone(), editor.outline_filter.clone()));
    }

    fn rows_of(&self, branch: &Branch) -> usize {
        if self.folded.contains(&branch.layer) { 1 } else { 1 + branch.objects.len() }
    }

    /// In the order of the list.
    fn selectable(&self, tab: &Tab) -> Vec<NodeId> {
        let open = self
            .branches
            .iter()
            .filter(|branch| tab.baked.map.layer(branch.layer).is_some_and(|layer| !layer.look.locked));
        open.flat_map(|branch| &branch.objects).map(|placed| placed.id()).collect()
    }

    fn show_row(&mut self, ui: &mut Ui, context: &mut PanelContext, tab: &Tab, mut row: usize) {
        let mut index = 0;
        while let Some(rest) = self.branches.get(index).and_then(|branch| row.checked_sub(self.rows_of(branch))) {
            row = rest;
            index += 1;
        }
        let Some(layer) = self.branches.get(index).and_then(|branch| tab.baked.map.layer(branch.layer)) else { return };
        match row.checked_sub(1).map(|row| self.branches[index].objects[row].clone()) {
            Some(placed) => self.show_object(ui, context, tab, layer, &placed),
            None => self.show_layer(ui, context, tab, layer, index),
        }
    }

    /// A click selects its objects, and objects that are dropped on it move into it.
    fn show_layer(&mut self, ui: &mut Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer, index: usize) {
        let icon = if self.folded.contains(&layer.id()) { Icon::ChevronRight } else { Icon::ChevronDown };
        if small_icon(ui, icon, &format!("Fold {}", layer.name())) && !self.folded.remove(&layer.id()) {
            self.folded.insert(layer.id());
        }
        let objects = &self.branches[index].objects;
        let text = RichText::new(format!("{} ({})", layer.name(), objects.len())).strong();
        let row = ui
            .add_enabled_ui(!layer.look.locked, |ui| list_row(ui, text, &format!("Objects of {}", layer.name()), false))
            .inner;
        if row.clicked() {
            context.send(select(objects.iter().map(|placed| placed.id()), None));
        }
        take_drop(ui, context, tab, layer, &row);
    }

    /// What is selected after a click on `clicked`. Ctrl adds one or takes it away, and Shift adds a range.
    fn after_click(&mut self, ui: &Ui, tab: &Tab, clicked: NodeId) -> BTreeSet<NodeId> {
        let held = ui.input(|input| input.modifiers);
        let listed = self.selectable(tab);
        let place_of = |id: Option<NodeId>| listed.iter().position(|own| Some(*own) == id);
        if let (true, Some(first), Some(last)) = (held.shift, place_of(self.anchor), place_of(Some(clicked))) {
            return listed[first.min(last)..=first.max(last)].iter().chain(&tab.selection.objects).copied().collect();
        }
        self.anchor = Some(clicked);
        if held.command || held.shift { &tab.selection.objects ^ &BTreeSet::from([clicked]) } else { [clicked].into() }
    }

    fn show_object(&mut self, ui: &mut Ui, context: &mut PanelContext, tab: &Tab, layer: &Layer, placed: &Placed) {
        let id = placed.id();
        let name = placed.description();
        let is_selected = tab.selection.objects.contains(&id);
        let is_shown = placed.object.visible && layer.look.visible;
        let text = if is_shown { RichText::new(&name) } else { RichText::new(&name).weak() };
        ui.add_space(30.0);
        let row = ui
            .add_enabled_ui(!layer.look.locked, |ui| list_row(ui, text, &name, is_selected).interact(Sense::DRAG))
            .inner;
        if row.clicked() {
            context.send(select(self.after_click(ui, tab, id), Some(id)));
        } else if !is_selected && (row.secondary_clicked() || row.drag_started()) {
            context.send(select([id], None));
        }
        row.dnd_set_drag_payload(DraggedObjects);
        if !is_selected {
            take_drop(ui, context, tab, layer, &row);
        }
        row.context_menu(|ui| {
            menu_items(ui, context, &[MOVE_TO_LAYER, CUT, COPY, DUPLICATE, DELETE, CREATE_TEMPLATE], "Listed")
        });
    }
}
