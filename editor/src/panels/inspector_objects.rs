//! The inspector's page for the selected objects, and for a template that has been opened.

use crate::commands::buttons::icon_button;
use crate::commands::menus::objects::OF_INSTANCES;
use crate::panels::form::Form;
use crate::panels::properties::Properties;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, icon_text_button, plural, row, small_icon, text};
use eframe::egui::{self, RichText, Ui};
use lucide_icons::Icon;
use std::collections::BTreeSet;
use std::path::Path;
use talus_document::{Node, ObjectShape};
use talus_sim::Class;
use talus_workbench::table::{self, SOLIDITY};
use talus_workbench::{Baked, Placed, ProjectScript, Schema, Scope, Wearer, file_name};

/// The buttons that lead from one object to its path and to its sprite.
fn shortcuts(ui: &mut Ui, context: &mut PanelContext, class: &Class, placed: &Placed, baked: &Baked) {
    let Some(entity) = class.entities_in(&baked.level).find(|entity| entity.id == placed.object.id) else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let lacks_a_path = entity.properties.contains_key(Class::PATH) && entity.points.is_empty();
        if lacks_a_path && icon_text_button(ui, Icon::Waypoints, "Draw a path").clicked() {
            context.send(EditorAction::DrawPath(placed.id()));
        }
        if let Some(bench) = context.state.bench().filter(|_| class.scripted_as.is_some())
            && icon_text_button(ui, Icon::FileCode, "Its script").clicked()
        {
            let is_its_own = |script: &&ProjectScript| script.path.file_stem().is_some_and(|stem| stem == class.name);
            let script = bench.configuration().scripts.iter().find(is_its_own);
            context.send(EditorAction::ShowScript(script.map(|script| (script.path.clone(), None))));
        }
        if let Some(name) = class.sprite_of(entity)
            && icon_text_button(ui, Icon::PersonStanding, "Its sprite").clicked()
        {
            context.send(Action::ShowPanel("Sprites").then(EditorAction::ChooseWearer(Wearer::Named(name.into()))));
        }
    });
}

/// The rows that an object and a template share, apart from the properties.
fn attributes(form: &mut Form, schema: &Schema, node: &Node, has_position: bool) {
    form.text("Name", "name");
    let classes = schema.classes.iter().map(|class| class.name).chain(schema.defaults.keys().map(String::as_str));
    form.class(BTreeSet::from_iter(classes).into_iter());
    if has_position {
        form.numbers("Position", &["x", "y"], 0.0, -4e6..=4e6, 1.0);
    }
    if ["point", "polygon", "polyline"].iter().all(|shape| node.child(shape).is_none()) {
        form.numbers("Size", &["width", "height"], 0.0, 0.0..=1e6, 1.0);
    }
    form.numbers("Rotation", &["rotation"], 0.0, -360.0..=360.0, 1.0);
    form.flag("Visible", "visible", true);
}

fn template(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked, path: &Path, node: &Node) {
    ui.horizontal(|ui| {
        if small_icon(ui, Icon::ArrowLeft, "Back to the selected objects") {
            context.send(EditorAction::OpenTemplate(None));
        }
        ui.add(egui::Label::new(RichText::new(file_name(path)).strong()).truncate());
    });
    hint(ui, "A change goes to every instance in every map, unless that has a value of its own.");
    let schema = &*editor.bench.project.schema;
    // An instance knows what else gives defaults: its tile, or a rule in the settings.
    let instance = baked.instance_of(path).filter(|placed| placed.raw.class().is_empty());
    let scope = instance.map(|placed| Scope::of_object(schema, placed, &baked.path));
    let mut inherited = scope
        .as_ref()
        .map_or_else(|| Vec::from_iter(schema.defaults_of(node.class()).map(|own| &**own)), Scope::inherited);
    inherited.retain(|own| own.id() != node.id());
    let class = schema.class(instance.map_or(node.class(), |placed| placed.class()));

    let mut form = Form::new(ui, node, None);
    attributes(&mut form, schema, node, false);
    let properties = Properties { editor, baked, file: path, schema, class, hidden: &[], scopes: &[] };
    form.changes.add_property(properties.show(form.ui, node, &inherited));
    if !form.changes.is_empty() {
        context.change("Edit a template", |edit| {
            if let Some(root) = edit.root(path) {
                form.changes.apply(root.child_or_new("object"));
            }
        });
    }
}

pub(super) fn show(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
    if let Some((path, node)) =
        editor.template.as_ref().and_then(|path| Some((path, editor.bench.template_object(path)?)))
    {
        return template(ui, editor, context, baked, path, node);
    }
    let selected = editor.bench.selected_objects();
    let schema = &*editor.bench.project.schema;
    let Some(placed) = selected.first() else {
        return hint(ui, "Select an object (O), or place one from the Objects tab.");
    };
    let class = schema.class(placed.class());
    match (selected.len(), class) {
        (1, Some(class)) => hint(ui, class.help),
        (1, None) => hint(ui, &format!("Object {}", placed.object.id)),
        (count, _) => hint(ui, &format!("{}. A change goes to all.", plural(count, "object"))),
    }
    if let Some(subject) = placed.ruled_as() {
        hint(ui, &format!("talus.toml has a rule for it: {subject}."));
    }
    if let Some(template) = placed.raw.get("template") {
        row(ui, "Template", |ui| ui.add(egui::Label::new(file_name(template.as_ref())).truncate()));
        row(ui, "", |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for command in OF_INSTANCES {
                icon_button(ui, context, command);
            }
        });
    }
    if let Some(class) = class.filter(|_| selected.len() == 1) {
        shortcuts(ui, context, class, placed, baked);
    }

    let mut form = Form::new(ui, &placed.object.node, placed.template.as_ref().map(|_| &*placed.raw));
    form.others = selected[1..].iter().map(|other| &*other.object.node).collect();
    attributes(&mut form, schema, &placed.object.node, true);
    if let ObjectShape::Text(mut words) = placed.object.shape.clone()
        && row(form.ui, "Text", |ui| text(ui, "Text", &mut words))
    {
        form.changes.push(move |node| node.child_or_new("text").text.clone_from(&words));
    }
    let scopes = Vec::from_iter(selected.iter().map(|placed| Scope::of_object(schema, placed, &baked.path)));
    let mut hidden: Vec<_> = table::HEIGHTMAPS.iter().map(|declared| declared.name).collect();
    if class.is_some_and(|class| class.name == "solid") {
        form.property(&SOLIDITY, &scopes[0]);
        hidden.push(SOLIDITY.name);
    }
    let properties = Properties { editor, baked, file: &baked.path, schema, class, hidden: &hidden, scopes: &scopes };
    form.changes.add_property(properties.show(form.ui, &placed.raw, &scopes[0].inherited()));
    if !form.changes.is_empty() {
        let ids = selected.iter().map(|placed| placed.id()).collect();
        context.change("Edit objects", |edit| baked.change_objects(edit, &ids, |_, node| form.changes.apply(node)));
    }
}
